"""Resource types: their schemas in Heat's terms, and templates that stand in for them."""

import asyncio
import inspect
from collections.abc import Iterator, Mapping
from typing import Any

import regex
from aiohttp import web

from api import auth
from api.errors import Forbidden
from api.exchange import bad_request, flag, reply, services_of
from api.heat import support
from api.heat.paths import PROJECT
from api.heat.shapes import Shape
from api.site import SITE
from convergence.engine.errors import NotFound, Refused
from convergence.limits import Limits
from convergence.providers.schema import Change, Constraint, ResourceType, changes_of
from convergence.template.diagnostics import TemplateError, did_you_mean
from convergence.template.functions import sandbox
from convergence.template.model.registry import refusal_by_policy

routes = web.RouteTableDef()

_TYPES = f"{PROJECT}/resource_types"
_HEAT_TYPES = {
    "object": "map",
    "array": "list",
    **{name: name for name in ("string", "number", "integer", "boolean")},
}
"""By JSON Schema's names. A value that may have several types is shown with the first."""
_BOUNDS = {
    "range": {"minimum": "min", "ge": "min", "maximum": "max", "le": "max"},
    "length": {"minLength": "min", "minItems": "min", "maxLength": "max", "maxItems": "max"},
}
_PARAMETER_TYPES = {
    "map": ("json", "Json"),
    "list": ("comma_delimited_list", "CommaDelimitedList"),
    "number": ("number", "Number"),
    "integer": ("number", "Number"),
    "boolean": ("boolean", "Boolean"),
    "string": ("string", "String"),
    "any": ("json", "Json"),
}
"""In HOT, and in CloudFormation's format."""


def property_schemas(kind: ResourceType) -> dict[str, Shape]:
    model = kind.Properties
    schema, changes = model.model_json_schema(), changes_of(model)
    shown = _fields(schema, schema.get("$defs", {}))
    for name, field in model.model_fields.items():
        key = field.alias or name
        shown[key]["update_allowed"] = changes[key] is Change.IN_PLACE
        shown[key]["immutable"] = changes[key] is Change.REFUSE
        for mark in field.metadata:
            if isinstance(mark, Constraint):
                shown[key].setdefault("constraints", []).append({"custom_constraint": mark.name})
    return shown


def _fields(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> dict[str, Shape]:
    return {
        name: _value(field, definitions) | {"required": name in schema.get("required", ())}
        for name, field in schema.get("properties", {}).items()
    }


def _value(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> Shape:
    forms = {form.get("type"): {**form, **schema} for form in _alternatives(schema, definitions)}
    type = next((name for name in _HEAT_TYPES if name in forms), None)
    schema = forms[type] if type else schema
    constraints: list[Shape] = [
        {name: bounds}
        for name, keys in _BOUNDS.items()
        if (bounds := {keys[key]: schema[key] for key in keys if key in schema})
    ]
    if "enum" in schema or "const" in schema:
        constraints.append({"allowed_values": schema.get("enum") or [schema["const"]]})
    if "pattern" in schema:
        constraints.append({"allowed_pattern": schema["pattern"]})
    items = schema.get("items")
    inner = {"*": _value(items, definitions)} if items else _fields(schema, definitions)
    shown = {
        "type": _HEAT_TYPES[type] if type else "any",
        "description": schema.get("description"),
        "default": schema.get("default"),
        "constraints": constraints or None,
        "schema": inner or None,
    }
    return {key: value for key, value in shown.items() if value is not None}


def _alternatives(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> Iterator[Any]:
    if "$ref" in schema:
        yield definitions[schema["$ref"].rpartition("/")[2]]
    elif "anyOf" in schema:
        for option in schema["anyOf"]:
            yield from _alternatives(option, definitions)
    else:
        yield schema


def _kind(request: web.Request) -> tuple[str, ResourceType]:
    catalog, name = services_of(request).catalog, request.match_info["type"]
    if refusal := refusal_by_policy(auth.forbidden_types(request), name):
        raise Forbidden(refusal)
    if of_the_site := request.app[SITE].types.get(name):
        return name, of_the_site
    if name in catalog.refusals:
        message = f"The resource type {name} is not available: {catalog.refusals[name]}"
        raise Refused(message, "ResourceTypeUnavailable")
    if name not in catalog:
        hint = did_you_mean(name, catalog, 0.8)
        raise NotFound(
            f"The Resource Type ({name}) could not be found{f'; {hint}' if hint else '.'}"
        )
    return name, catalog[name]


def _starting_with(pattern: str, names: list[str], limits: Limits) -> list[str]:
    try:
        return [name for name in names if sandbox.matches(f"(?:{pattern}).*", name, limits)]
    except (TemplateError, regex.error) as error:
        why = error.message() if isinstance(error, TemplateError) else error
        raise bad_request(f"Invalid name filter: {why}") from None


@routes.get(_TYPES)
@auth.needs("stacks:list_resource_types")
async def list_types(request: web.Request) -> web.Response:
    """List resource types, less those that Heat hides."""
    services, query = services_of(request), request.query
    status = query.get("support_status", "").upper()
    if status and status not in support.STATUSES:
        raise Refused(f"Invalid support status and should be one of {support.STATUSES}", "Invalid")
    kinds, forbidden = (
        {**services.catalog, **request.app[SITE].types},
        auth.forbidden_types(request),
    )
    names = [
        name for name in sorted(kinds) if support.is_listed(name, status, query.get("version"))
    ]
    names = [name for name in names if not refusal_by_policy(forbidden, name)]
    if pattern := query.get("name"):
        names = await asyncio.to_thread(_starting_with, pattern, names, services.settings)
    if not flag(request, "with_description"):
        return reply({"resource_types": names})
    shown = [{"resource_type": name, "description": inspect.getdoc(kinds[name])} for name in names]
    return reply({"resource_types": shown})


@routes.get(_TYPES + "/{type}")
@auth.needs("stacks:resource_schema")
async def show_type(request: web.Request) -> web.Response:
    """Show a type's properties and attributes."""
    name, kind = _kind(request)
    shown = {
        "resource_type": name,
        "properties": property_schemas(kind),
        "attributes": {
            key: {"description": attribute.description, "type": attribute.type}
            for key, attribute in kind.attributes.items()
        },
        "support_status": support.shown(name),
    }
    if flag(request, "with_description"):
        shown["description"] = inspect.getdoc(kind) or ""
    return reply(shown)


@routes.get(_TYPES + "/{type}/template")
@auth.needs("stacks:generate_template")
async def type_template(request: web.Request) -> web.Response:
    """Write a template that has a type's properties as parameters, and attributes as outputs."""
    type, kind = _kind(request)
    writers = {"cfn": _cfn_template, "hot": _hot_template}
    format = request.query.get("template_type", "cfn")
    if format not in writers:
        raise bad_request(f'Invalid template type "{format}", valid types are: cfn, hot.')
    return reply(writers[format](type.rpartition("::")[2], type, kind))


def _hot_template(name: str, type: str, kind: ResourceType) -> Shape:
    schemas = property_schemas(kind)
    parameters = {
        key: {word: schema[word] for word in ("description", "default") if word in schema}
        | {"type": _PARAMETER_TYPES[schema["type"]][0]}
        | ({"constraints": schema["constraints"]} if "constraints" in schema else {})
        for key, schema in schemas.items()
    }
    return {
        "heat_template_version": "2016-10-14",
        "description": f"Initial template of {name}",
        "parameters": parameters,
        "resources": {name: {"type": type, "properties": {k: {"get_param": k} for k in schemas}}},
        "outputs": {
            key: {"description": attribute.description, "value": {"get_attr": [name, key]}}
            for key, attribute in kind.attributes.items()
        },
    }


def _cfn_template(name: str, type: str, kind: ResourceType) -> Shape:
    schemas = property_schemas(kind)
    parameters = {
        key: {word.title(): schema[word] for word in ("description", "default") if word in schema}
        | {"Type": _PARAMETER_TYPES[schema["type"]][1]}
        for key, schema in schemas.items()
    }
    properties = {
        key: {"Fn::Split": [",", {"Ref": key}]} if schema["type"] == "list" else {"Ref": key}
        for key, schema in schemas.items()
    }
    return {
        "HeatTemplateFormatVersion": "2012-12-12",
        "Description": f"Initial template of {name}",
        "Parameters": parameters,
        "Resources": {name: {"Type": type, "Properties": properties}},
        "Outputs": {
            key: {"Description": attribute.description, "Value": {"Fn::GetAtt": [name, key]}}
            for key, attribute in kind.attributes.items()
        },
    }
