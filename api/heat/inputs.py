"""From the body of a create, an update, a preview or a validation to the engine's request."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from aiohttp import hdrs, web
from pydantic import BaseModel, BeforeValidator, Field, model_validator

from api import auth
from api.exchange import bad_request, conform, services_of
from api.fetching import Fetcher, with_remote_files
from api.heat import files_container
from api.site import SITE
from convergence.engine.commands import submit
from convergence.limits import Limits
from convergence.store.model import Stack
from convergence.template.diagnostics import Diagnostic
from convergence.template.model import environment
from convergence.template.model.bundle import Sources
from convergence.template.model.template import load_template
from convergence.template.syntax.document import parse


def _as_text(document: object) -> object:
    """Indented, so that a diagnostic's line and source mean something."""
    if isinstance(document, dict | list):
        return json.dumps(document, indent=2, ensure_ascii=False)
    return document


def _as_list(tags: object) -> object:
    return [tag for tag in tags.split(",") if tag] if isinstance(tags, str) else tags


def _as_map(parameters: object) -> object:
    """Some languages write an empty map as `[]`. Heat takes that, and any list of pairs."""
    if isinstance(parameters, list) and all(isinstance(pair, list) for pair in parameters):
        with suppress(TypeError, ValueError):
            return dict(parameters)
    return parameters


Parameters = Annotated[dict[str, Any], BeforeValidator(_as_map)]
Document = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | dict[str, Any])]
Tags = Annotated[list[str], BeforeValidator(_as_list, json_schema_input_type=str | list[str])]


class _Lenient(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_means_unset(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


class Body(_Lenient):
    stack_name: str = ""
    template: Document | None = None
    template_url: str | None = None
    parameters: Parameters = {}
    environment: Document | None = None
    environment_files: list[str] = []
    files: dict[str, Document] = {}
    files_container: str | None = None
    timeout_mins: int | None = Field(None, ge=0, lt=2**31)
    disable_rollback: bool | None = None
    tags: Tags | None = None
    converge: bool = False
    clear_parameters: list[str] = []
    adopt_stack_data: Document | None = None
    template_name: str = Field("template", description="What diagnostics call the template.")
    parameters_win: bool = Field(False, description="Over those of `environment_files`.")
    keep_parameters: bool = Field(False, description="Keep the stored ones that are not given.")
    refuse: list[Literal["delete", "replace"]] = Field(
        [], description="Refuse the update if its plan has any of these."
    )

    @property
    def is_empty(self) -> bool:
        """As a PATCH, it only applies again what is stored."""
        given = self.model_dump(exclude_defaults=True, exclude={"stack_name"})
        return given in ({}, {"environment": "{}"})


class _Entry(_Lenient):
    """What the engine reads of an exported resource."""

    resource_id: str | None = Field(None, pattern=r"^[^\x00]*$", max_length=2000)
    resource_data: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    attributes: dict[str, Any] = {}
    resources: dict[str, "_Entry"] = {}


class _Export(_Lenient):
    template: Document | None = None
    environment: Document | None = None
    files: dict[str, Document] = {}
    tags: Tags | None = None
    resources: dict[str, _Entry] = {}


@dataclass(frozen=True)
class Asked:
    request: submit.Request
    warnings: tuple[Diagnostic, ...] = ()
    """About the environments; validation adds those about the templates."""


async def for_create(request: web.Request, body: Body) -> Asked:
    if not body.stack_name:
        raise bad_request("No stack name specified")
    if body.adopt_stack_data is None:
        return await whole(request, body)
    limits = services_of(request).settings
    data = await asyncio.to_thread(
        parse, body.adopt_stack_data, "adopt_stack_data", limits, what="adopt data"
    )
    return await from_export(request, data.data, body)


async def for_update(request: web.Request, body: Body, stack: Stack) -> Asked:
    """A PUT stands alone; a PATCH is laid over what is stored."""
    if not (request.method == hdrs.METH_PATCH or body.keep_parameters):
        return await whole(request, body)
    submit.check_updatable(stack)
    return await amended(request, body, await submit.stored_request(services_of(request), stack))


async def amended(request: web.Request, body: Body, stored: submit.Request) -> Asked:
    """A PATCH keeps all that it leaves out, and `keep_parameters` only the parameters."""
    if request.method == hdrs.METH_PATCH:
        return await laid_over(request, body, stored)
    return await whole(request, body, stored.parameters)


async def from_export(request: web.Request, data: Any, body: Body) -> Asked:
    """An adoption or a restore: the export, with the body laid over it. Its template wins."""
    export = await asyncio.to_thread(conform, _Export, data, "adopt data")
    if not data:
        raise bad_request("Invalid adopt data: it is empty.")
    exported = Body(
        template=export.template or body.template,
        template_url=body.template_url,
        environment=export.environment,
        files=export.files | body.files,
        tags=export.tags,
    )
    base = await whole(request, exported)
    rest = body.model_copy(update={"template": None, "template_url": None})
    asked = await laid_over(request, rest, base.request)
    return Asked(replace(asked.request, export=data), base.warnings + asked.warnings)


async def whole(request: web.Request, body: Body, kept: Mapping[str, Any] | None = None) -> Asked:
    if body.template is None and not body.template_url:
        raise bad_request("No template specified")
    return await laid_over(request, body, submit.Request(Sources(""), kept or {}))


async def laid_over(request: web.Request, body: Body, stored: submit.Request) -> Asked:
    if body.files_container:
        in_swift = await files_container.read(request, body.files_container, skip=body.files)
        body = body.model_copy(update={"files": in_swift | body.files})
    services = services_of(request)
    fetcher, sources = Fetcher(services.settings), stored.sources
    if body.template is not None:
        sources = replace(sources, template=body.template, name=body.template_name)
    elif body.template_url:
        text = await fetcher.text(body.template_url)
        sources = replace(sources, template=text, name=body.template_url)
    sources = replace(sources, files={**sources.files, **body.files})

    merged, kept = await asyncio.to_thread(_merge, body, sources, stored, services.settings)
    parameters = {**kept, **merged.parameters}
    if sources.environment:
        patched = environment.patch(sources.environment, merged.environment)
    else:
        patched = merged.environment
    sources = replace(sources, environment=patched)
    sources = request.app[SITE].apply(sources, auth.forbidden_types(request))
    wanted = submit.Request(
        await with_remote_files(services, fetcher, sources, parameters),
        parameters,
        stored.tags if body.tags is None else body.tags,
        body.timeout_mins,
        body.disable_rollback,
        body.converge,
        refuse=body.refuse,
    )
    return Asked(wanted, tuple(merged.warnings))


def _merge(
    body: Body, sources: Sources, stored: submit.Request, limits: Limits
) -> tuple[environment.Merged, Mapping[str, Any]]:
    """What the body sets, and the stored parameters that outlive it."""
    merged = environment.merge_request(
        sources.template,
        environment=body.environment,
        environment_files=body.environment_files,
        files=sources.files,
        parameters=body.parameters,
        request_wins=body.parameters_win,
        limits=limits,
        template_name=sources.name,
    )
    if not stored.parameters:
        return merged, {}
    declared = load_template(sources.template, sources.name, limits).parameters
    names = declared.keys() - set(body.clear_parameters)
    return merged, {name: value for name, value in stored.parameters.items() if name in names}
