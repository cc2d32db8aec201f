"""A stack's revisions, and how two of them differ. No secret shows here, for any role."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from difflib import unified_diff
from itertools import islice
from typing import Any

import yaml
from aiohttp import web
from pydantic_core import from_json

from api import auth
from api.exchange import bad_request, encode, number, reply, services_of
from api.heat.sources import masked_environment, without_defaults
from api.openapi import described
from api.ops.scope import STACK, root_of
from api.site import users_files
from convergence.engine.commands import revisions
from convergence.engine.errors import MASK, scrub
from convergence.engine.lifecycle.history import refactored_by
from convergence.engine.loaded_stack import LoadedStack
from convergence.store.formats.documents import Author
from convergence.store.model import RevisionRow
from convergence.template.diagnostics import Invalid
from convergence.template.model.environment import SECTIONS
from convergence.template.model.template import Template
from convergence.template.syntax.document import parse
from convergence.template.syntax.versions import VERSION_KEYS

routes = web.RouteTableDef()

Json = dict[str, Any]
_NAMES_LISTED = 5
_LINES_COMPARED, _LINES_SHOWN = 20_000, 2000


@routes.get(f"{STACK}/history")
@auth.needs("events:index")
@described(query={"limit": "How many to list; all that are kept if not given."})
async def history(request: web.Request) -> web.Response:
    """Revisions, newest first: who asked for each, how it ended, and what it changed."""
    services, root = services_of(request), await root_of(request)
    kept, limit = await revisions.kept(services, root), number(request, "limit")
    listed, after = [], await revisions.load(services, root, kept[0])
    for position, revision in enumerate(kept[:limit]):
        earlier = kept[position + 1 : position + 2]
        before = await revisions.load(services, root, earlier[0]) if earlier else None
        changes = await asyncio.to_thread(_summary, revision, before, after)
        listed.append(_entry(revision) | {"current": not position, "changes": changes})
        after = before or after
    return reply({"revisions": listed})


def _entry(revision: RevisionRow) -> Json:
    return {
        "revision": revision.number,
        **asdict(Author.of(revision.author)),
        "operation": str(revision.id),
        "action": revision.action,
        "status": revision.status,
        "note": revision.note,
        "created_at": revision.created_at,
    }


def _summary(revision: RevisionRow, before: LoadedStack | None, after: LoadedStack) -> list[str]:
    new, refactoring = _resources(after), refactored_by([revision])
    if before is None:
        return [f"{len(new):,} resource{'' if len(new) == 1 else 's'}"]
    old, files = _resources(before), _changed(*map(_texts, (before, after)))
    lists = {
        "moved": [f"{'/'.join(a)} to {'/'.join(b)}" for a, b in refactoring.moves],
        "imported": list(refactoring.imported),
        "added": [name for name in new if name not in old],
        "removed": [name for name in old if name not in new],
        "edited": [name for name in _changed(old, new) if name in old and name in new],
        "parameters": _changed(before.blueprint.parameters, after.blueprint.parameters),
        "files": files,
        "environment": _changed(*(each.bundle.sources.environment for each in (before, after))),
        "settings": _changed(_settings(before), _settings(after)),
    }
    return [f"{what}: {_some(names)}" for what, names in lists.items() if names]


def _some(names: list[str]) -> str:
    more = len(names) - _NAMES_LISTED
    return ", ".join(names[:_NAMES_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    return [name for name in {**before, **after} if before.get(name) != after.get(name)]


def _resources(loaded: LoadedStack) -> Mapping[str, Any]:
    template = loaded.blueprint.template
    return template.data.get(template.version.word("resources")) or {}


def _settings(loaded: LoadedStack) -> Json:
    stack = loaded.stack
    return {
        "tags": stack.tag_list,
        "timeout_mins": stack.timeout_mins,
        "rollback": not stack.disable_rollback,
    }


def _texts(loaded: LoadedStack) -> dict[str, str]:
    sources = loaded.bundle.sources
    return {"template": sources.template, **users_files(sources)}


@routes.get(f"{STACK}/diff")
@auth.needs("stacks:template")
@described(query={"from": "A revision.", "to": "Another; the newest if not given."})
async def diff(request: web.Request) -> web.Response:
    """How two revisions differ. A reader is told which files do, and not how."""
    services, root = services_of(request), await root_of(request)
    kept, start, end = (
        await revisions.kept(services, root),
        *(number(request, k) for k in ("from", "to")),
    )
    if start is None:
        raise bad_request("Say which revision to compare with, in `from`.")
    ends = [revisions.numbered(kept, n) for n in (start, kept[0].number if end is None else end)]
    before, after = [await revisions.load(services, root, revision) for revision in ends]
    found = await asyncio.to_thread(_differences, before, after, auth.is_reader(request))
    return reply({"from": ends[0].number, "to": ends[1].number, **found})


def _differences(before: LoadedStack, after: LoadedStack, for_reader: bool) -> Json:
    both = before, after
    hidden = {name for each in both for t in _templates(each).values() for name in t.hidden}
    old, new = (each.blueprint.parameters for each in both)
    parameters = [
        {"name": name}
        | {
            side: MASK if name in hidden and name in values else values.get(name)
            for side, values in (("before", old), ("after", new))
        }
        for name in _changed(old, new)
    ]
    old, new = map(_settings, both)
    settings = [{"name": n, "before": old[n], "after": new[n]} for n in _changed(old, new)]
    # No line of the text tells where a hidden default ends, so such a file is shown from its data.
    templates = (item for each in both for item in _templates(each).items())
    rewritten = {name for name, template in templates if not hidden.isdisjoint(_defaults(template))}
    # Heat and its clients turn a template into JSON, and every line of that differs from the YAML.
    old, new = map(_texts, both)
    rewritten |= {name for name in old.keys() & new if _is_json(old[name]) != _is_json(new[name])}
    shown = [_shown_lines(each, hidden, rewritten) for each in both]
    names = _changed(old, new)
    if before.bundle.sources.environment != after.bundle.sources.environment:
        names.append("environment")
    files = [
        {"name": name, "patch": None if for_reader else _patch(*(s.get(name, []) for s in shown))}
        for name in names
    ]
    return {"parameters": parameters, "settings": settings, "files": files}


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _templates(loaded: LoadedStack) -> dict[str, Template]:
    found = {}
    for name, text in _texts(loaded).items():
        if any(key in text for key in VERSION_KEYS):
            with suppress(Invalid):
                found[name] = loaded.bundle.inline(text, name)
    return found


def _shown_lines(
    loaded: LoadedStack, hidden: set[str], rewritten: set[str]
) -> dict[str, list[str]]:
    """By file. An environment file shows only through the environment that it is merged into."""
    templates = _templates(loaded)
    defaults = (_defaults(template) for template in templates.values())
    given = loaded.spec.parameters, loaded.bundle.parameter_defaults, *defaults
    secrets = [values.get(name) for values in given for name in hidden]
    shown = {}
    for name, text in _texts(loaded).items():
        if name in templates and name in rewritten:
            text = _as_yaml(without_defaults(templates[name], hidden))
        if name in templates or not _is_environment(text, loaded):
            shown[name] = [scrub(line, secrets) for line in text.splitlines()]
    environment = masked_environment(loaded, for_reader=True)
    del environment["parameters"]
    masked = environment["parameter_defaults"]
    masked.update(dict.fromkeys(hidden & masked.keys(), MASK))
    return shown | {"environment": _as_yaml(environment).splitlines()}


def _defaults(template: Template) -> Json:
    return {name: each.default for name, each in template.parameters.items() if each.has_default}


def _as_yaml(data: Mapping[str, Any]) -> str:
    return yaml.safe_dump(from_json(encode(data)), allow_unicode=True, sort_keys=False)


def _is_environment(text: str, loaded: LoadedStack) -> bool:
    with suppress(Invalid):
        data = (
            parse(text, "file", loaded.bundle.limits).data
            if "parameter" in text or "event_sinks" in text
            else None
        )
        return isinstance(data, dict) and not data.keys().isdisjoint(SECTIONS)
    return False


def _patch(before: list[str], after: list[str]) -> list[str]:
    hunks = unified_diff(before[:_LINES_COMPARED], after[:_LINES_COMPARED], lineterm="", n=2)
    lines = list(islice(hunks, 2, _LINES_SHOWN + 3))
    is_cut = len(lines) > _LINES_SHOWN or max(len(before), len(after)) > _LINES_COMPARED
    return lines[:_LINES_SHOWN] + ["..."] * is_cut
