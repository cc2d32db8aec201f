"""Validation, and the versions of the template languages."""

import asyncio
import uuid
from typing import Any

from aiohttp import web

from api import auth
from api.errors import shown_diagnostics
from api.exchange import flag, read_body, reply, services_of
from api.heat import inputs
from api.heat.paths import PROJECT
from api.openapi import described
from convergence import validation
from convergence.engine.errors import NotFound
from convergence.template.diagnostics import Diagnostic
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle
from convergence.template.syntax.versions import BY_NAME, VERSIONS

routes = web.RouteTableDef()

_ERROR_CODES = {"99001": "ResourceTypeUnavailable"}
"""The kinds of error that `ignore_errors` can name. Heat has given a code to just this one."""


def _is_forgiven(error: Diagnostic, bundle: Bundle, codes: list[str]) -> bool:
    """Of properties, Heat checks only the names, and only in the root template."""
    if error.message.startswith("Property error"):
        return error.file != bundle.sources.name or ": Unknown Property " not in error.message
    return any(error.kind == _ERROR_CODES[code] for code in codes if code in _ERROR_CODES)


@routes.post(f"{PROJECT}/validate")
@auth.needs("stacks:validate_template")
@described(body=inputs.Body, query={"strict": "Refuse the mistakes that Heat lets pass here."})
async def validate(request: web.Request) -> web.Response:
    """Check a template and describe its parameters, which may be left out."""
    services, show_nested = services_of(request), flag(request, "show_nested")
    strict = flag(request, "strict")
    asked = await inputs.whole(request, await read_body(request, inputs.Body))

    def check() -> dict[str, Any]:
        bundle = Bundle(asked.request.sources, services.settings)
        identity = Identity("stack", str(uuid.uuid4()), request.match_info["project"])
        blueprint = Blueprint(bundle, bundle.template(), asked.request.parameters, identity)
        report = validation.validate_submission(blueprint, services.catalog, strict=False)
        codes = request.query.get("ignore_errors", "").split(",")
        if strict or not all(_is_forgiven(error, bundle, codes) for error in report.errors):
            report.raise_errors()
        shown = validation.describe(blueprint, services.catalog, show_nested=show_nested)
        # Heat's own tests compare the whole reply, so the key is there only if it has to be.
        warnings = shown_diagnostics(
            (*asked.warnings, *(d.as_warning() for d in report.diagnostics))
        )
        return shown | {"warnings": warnings} if warnings else shown

    return reply(await asyncio.to_thread(check))


@routes.get(f"{PROJECT}/template_versions")
@auth.needs("stacks:list_template_versions")
async def list_versions(request: web.Request) -> web.Response:
    """List the template versions."""
    shown = [{"version": v.name, "type": v.format, "aliases": v.alias_names} for v in VERSIONS]
    return reply({"template_versions": shown})


@routes.get(PROJECT + "/template_versions/{version}/functions")
@auth.needs("stacks:list_template_functions")
async def list_functions(request: web.Request) -> web.Response:
    """List the functions of a template version."""
    name = request.match_info["version"]
    if name not in BY_NAME:
        raise NotFound(f"Template with version {name} not found", "NotFound")
    functions = dict(BY_NAME[name].functions)
    if flag(request, "with_condition_func"):
        functions |= BY_NAME[name].condition_functions
    shown = [{"functions": key, "description": f.description} for key, f in functions.items()]
    return reply({"template_functions": shown})
