"""The OpenAPI document, made from the router, so that no route can be left out of it."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any, TypeVar

from aiohttp import hdrs, web
from pydantic import BaseModel, TypeAdapter

from api.auth import public, rules_of
from api.exchange import Handler, reply
from api.policy.defaults import holder

H = TypeVar("H", bound=Handler)

_SCHEMAS = "#/components/schemas/{model}"
_TAGS = {"heat": "heat", "cfn": "cloudformation"}
"""By the package of a route's handler."""


class Problem(BaseModel):
    type: str
    message: str
    diagnostics: list[dict[str, Any]] = []


class Error(BaseModel):
    code: int
    title: str
    explanation: str
    error: Problem


@dataclass(frozen=True)
class _Description:
    query: Mapping[str, str] = field(default_factory=dict)
    body: Any = None
    returns: Any = None
    status: int = 200
    media: str = "application/json"


_descriptions: dict[Handler, _Description] = {}


def described(
    *,
    query: Mapping[str, str] | None = None,
    body: Any = None,
    returns: Any = None,
    status: int = 200,
    media: str = "application/json",
) -> Callable[[H], H]:
    """What a handler's docstring does not say. Shapes are any types that pydantic knows."""

    def mark(handler: H) -> H:
        _descriptions[handler] = _Description(query or {}, body, returns, status, media)
        return handler

    return mark


class _Document:
    def __init__(self) -> None:
        self.schemas: dict[str, Any] = {}

    def content(self, shape: Any, media: str = "application/json") -> dict[str, Any]:
        schema = {} if shape is None else TypeAdapter(shape).json_schema(ref_template=_SCHEMAS)
        self.schemas |= schema.pop("$defs", {})
        return {"content": {media: {"schema": schema}}}

    def operation(self, route: web.AbstractRoute, path: str) -> dict[str, Any]:
        about, rules = _descriptions.get(route.handler, _Description()), rules_of(route)
        summary, _, details = (inspect.getdoc(route.handler) or "").partition("\n\n")
        text = {"schema": {"type": "string"}}
        parameters = [
            {"name": name, "in": "path", "required": True, **text}
            for name in re.findall(r"{(\w+)}", path)
        ] + [
            {"name": name, "in": "query", "description": meaning, **text}
            for name, meaning in about.query.items()
        ]
        success = {} if about.status in (204, 302) else self.content(about.returns, about.media)
        access = "Takes no token."
        if rules:
            access = f"Takes {holder(rules[0])}, or what the policy says of {' or '.join(rules)}."
        return {
            "summary": summary,
            "description": f"{details} {access}".strip(),
            "tags": [_TAGS.get(route.handler.__module__.split(".")[1], "convergence")],
            "security": [{"token": []}, {"bearer": []}] if rules else [],
            "parameters": parameters,
            **({"requestBody": self.content(about.body)} if about.body else {}),
            "responses": {
                str(about.status): {"description": "Success.", **success},
                "default": {"$ref": "#/components/responses/Error"},
            },
        }


def document(app: web.Application) -> dict[str, Any]:
    made = _Document()
    paths: dict[str, dict[str, Any]] = {}
    for route in app.router.routes():
        resource = route.resource
        if resource and route.method != hdrs.METH_HEAD:
            path = resource.canonical
            if not isinstance(resource, web.StaticResource):
                paths.setdefault(path, {})[route.method.lower()] = made.operation(route, path)
    error = {"description": "A refusal or a fault.", **made.content(Error)}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Convergence", "version": version("convergence")},
        "paths": paths,
        "components": {
            "schemas": made.schemas,
            "responses": {"Error": error},
            "securitySchemes": {
                "token": {"type": "apiKey", "in": "header", "name": "X-Auth-Token"},
                "bearer": {"type": "http", "scheme": "bearer"},
            },
        },
    }


@public
async def serve_document(request: web.Request) -> web.Response:
    """This document."""
    return reply(document(request.app))
