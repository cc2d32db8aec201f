"""The reply to `POST /validate`."""

from collections.abc import Iterable, Mapping
from typing import Any

from convergence.providers.catalog import Catalog
from convergence.template.diagnostics import Invalid, TemplateError
from convergence.template.model.blueprint import Blueprint
from convergence.template.model.registry import TEMPLATE_SUFFIXES
from convergence.template.model.template import Template
from convergence.validation.kinds import Kind, kind_of, nests


def describe(
    blueprint: Blueprint, catalog: Catalog, *, show_nested: bool = False
) -> dict[str, Any]:
    """The parameters and environment of a template that has passed validation."""
    environment = blueprint.bundle.sources.environment
    types = (definition.type for definition in blueprint.resources.values())
    return {
        **_stack(blueprint, catalog if show_nested else None),
        "Environment": {
            "event_sinks": environment.get("event_sinks") or [],
            "parameter_defaults": blueprint.bundle.parameter_defaults,
            "parameters": dict(blueprint.given),
            "resource_registry": shown_registry(environment, types),
        },
    }


def shown_registry(environment: Mapping[str, Any], types: Iterable[str]) -> dict[str, Any]:
    """Heat shows each template that a stack uses as a type as mapped to itself."""
    templates = {type: type for type in types if type.endswith(TEMPLATE_SUFFIXES)}
    return {"resources": {}, **templates, **(environment.get("resource_registry") or {})}


def _stack(blueprint: Blueprint, catalog: Catalog | None) -> dict[str, Any]:
    shown = blueprint.template.describe(blueprint.given, blueprint.bundle.parameter_defaults)
    if catalog is None:
        return shown
    nested = {}
    for name, definition in blueprint.resources.items():
        values = blueprint.peek(definition.properties.root)
        if found := _resource(blueprint, catalog, definition.type, values, (*blueprint.path, name)):
            nested[name] = found
    return shown | {"NestedParameters": nested} if nested else shown


def _resource(
    parent: Blueprint, catalog: Catalog, type: str, values: Any, path: tuple[str, ...]
) -> dict[str, Any] | None:
    bundle = parent.bundle
    given = values if isinstance(values, Mapping) else {}
    try:
        kind: Kind = kind_of(type, path, parent.inside, bundle, catalog)
    except (TemplateError, Invalid):  # The member of an empty group, which validation skips.
        return None
    if not nests(kind) or len(path) > bundle.limits.max_nested_depth:
        return None
    if isinstance(kind, Template):
        if type in parent.inside:
            return None
        inside = (*parent.inside, type)
        child = Blueprint(bundle, kind, given, parent.identity, path=path, inside=inside)
        return {"Type": type, **_stack(child, catalog)}
    members = {
        str(index): found
        for index, member in enumerate(kind.children(given))
        if member.template is None
        and (
            found := _resource(parent, catalog, member.type, member.properties, (*path, str(index)))
        )
    }
    shown = {"Type": type, "Description": "No description", "Parameters": {}}
    return shown | {"NestedParameters": members} if members else shown
