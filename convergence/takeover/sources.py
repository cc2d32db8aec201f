"""The templates, files and environment of a tree, as its owner would send them again."""

import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from convergence.engine.errors import Refused
from convergence.limits import Limits
from convergence.providers.openstack.retired import NOTHING, PLACEHOLDERS
from convergence.takeover.heat.model import HeatTree
from convergence.template.diagnostics import Invalid
from convergence.template.model.bundle import Sources
from convergence.template.syntax.document import parse

Fetch = Callable[[str], Awaitable[str]]
"""Refuses a URL that the operator has not allowed."""


def sources_of(tree: HeatTree) -> Sources:
    root = tree.root.template
    # Heat adds a template that it has fetched to the files of the stack that needed it.
    shared = {id(stack.template.files): stack.template.files for stack in tree.stacks.values()}
    files = {key: text for each in shared.values() for key, text in each.items()} | {**root.files}
    files = _templates_at_urls(tree) | files
    texts = {k: text if isinstance(text, str) else json.dumps(text) for k, text in files.items()}
    environment = own_environment(root.environment)
    if placeholders := dict.fromkeys(sorted(PLACEHOLDERS & _types(tree)), NOTHING):
        environment["resource_registry"] = placeholders | environment.get("resource_registry", {})
    return Sources(json.dumps(root.data, indent=2), files=texts, environment=environment)


async def with_fetched_texts(
    sources: Sources, tree: HeatTree, fetch: Fetch, limits: Limits
) -> Sources:
    """The next update fetches each `TemplateURL`, and would take another spelling for a change."""
    files = dict(sources.files)
    for url, stored in _templates_at_urls(tree).items():
        if url not in tree.root.template.files:
            with suppress(Refused, Invalid):
                if parse(text := await fetch(url), url, limits).data == stored:
                    files[url] = text
    return replace(sources, files=files)


def _templates_at_urls(tree: HeatTree) -> dict[str, Any]:
    """Heat fetches a `TemplateURL` each time, and keeps it only as the nested stack's template."""
    return {
        url: tree.stacks[str(each.physical_id)].template.data
        for each in sorted(tree.resources(), key=lambda each: each.id)
        if each.physical_id in tree.stacks and (url := each.properties.get("TemplateURL"))
    }


def own_environment(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Without what Heat has added: empty sections, and templates that are mapped to themselves."""
    registry = stored.get("resource_registry") or {}
    own = {name: target for name, target in registry.items() if target not in (name, {})}
    return {k: section for k, section in {**stored, "resource_registry": own}.items() if section}


def _types(tree: HeatTree) -> set[str]:
    templates = {id(each.template): each.template for each in tree.resources()}
    templates |= {id(stack.template): stack.template for stack in tree.stacks.values()}
    written = (each.definition(name) for each in templates.values() for name in each.resources)
    return {str(definition.get("type")) for definition in written}
