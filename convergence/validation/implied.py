"""Dependencies that types imply though nothing in the template states them."""

from collections.abc import Mapping
from typing import Any

from convergence.providers.abilities import Sibling
from convergence.providers.catalog import Catalog
from convergence.template.diagnostics import Invalid
from convergence.template.model.blueprint import Blueprint
from convergence.template.syntax.nodes import Uncreated


class _ByName(Uncreated):
    def reference(self, name: str) -> Any:
        return name


def dependencies(blueprint: Blueprint, catalog: Catalog) -> Mapping[str, frozenset[str]]:
    """What each resource requires. An implied edge that would close a cycle is dropped."""
    requires = {name: definition.requires for name, definition in blueprint.resources.items()}
    types = _implementations(blueprint)
    # `getattr` is much faster than `isinstance` with a protocol.
    implying = {
        name: imply
        for name, type in types.items()
        if (imply := getattr(catalog.get(type), "implied_dependencies", None))
    }
    if not implying:
        return requires
    by_name = siblings(blueprint)
    by_type: dict[str, list[Sibling]] = {}
    for sibling in by_name.values():
        by_type.setdefault(sibling.type, []).append(sibling)
    for name, imply in implying.items():
        for other in imply(by_name[name], by_type):
            if other in requires and not _leads_to(requires, other, name):
                requires[name] |= {other}
    return requires


def siblings(blueprint: Blueprint) -> dict[str, Sibling]:
    found = {}
    for name, type in _implementations(blueprint).items():
        try:
            properties = blueprint.evaluate(blueprint.resources[name].properties, _ByName())
        except Invalid:  # Reported when the resource itself is checked.
            properties = {}
        found[name] = Sibling(name, type, properties if isinstance(properties, dict) else {})
    return found


def _implementations(blueprint: Blueprint) -> dict[str, str]:
    implementation, path, inside = blueprint.bundle.implementation, blueprint.path, blueprint.inside
    return {
        name: implementation(definition.type, (*path, name), inside=inside)
        for name, definition in blueprint.resources.items()
    }


def _leads_to(requires: Mapping[str, frozenset[str]], start: str, goal: str) -> bool:
    seen, pending = {start}, [start]
    while pending and goal not in seen:
        fresh = requires[pending.pop()] - seen
        seen |= fresh
        pending += fresh
    return goal in seen
