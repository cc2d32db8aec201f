"""Stacks, resources and events as Heat's clients read them."""

import re
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from aiohttp import web

from api.heat.paths import href_of, resource_href
from convergence.engine.loaded_stack import LoadedStack
from convergence.planning.rows import ResourceRow
from convergence.store.formats.documents import Author
from convergence.store.model import Event, Stack
from convergence.template.model.blueprint import Identity

Shape = dict[str, Any]

_SEQ_DIGITS = 12


@lru_cache(1024)
def _whole_seconds(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def timestamp(seconds: float | None) -> str | None:
    return None if seconds is None else _whole_seconds(int(seconds))


def links(**hrefs: str) -> list[dict[str, str]]:
    return [{"href": href, "rel": rel} for rel, href in hrefs.items()]


def stack_summary(request: web.Request, stack: Stack) -> Shape:
    return {
        "id": stack.id,
        "links": links(self=href_of(request, stack)),
        "stack_name": stack.name,
        "description": "",
        "stack_status": stack.state,
        "stack_status_reason": stack.reason,
        "creation_time": timestamp(stack.created_at),
        "updated_time": timestamp(stack.updated_at),
        "deletion_time": timestamp(stack.deleted_at),
        "stack_owner": stack.owner,
        "parent": stack.parent_id,
        "stack_user_project_id": stack.project,
        "tags": stack.tag_list or None,
    }


def stack_definition(loaded: LoadedStack, stack: Stack | None = None) -> Shape:
    """What a stack shows beyond its summary and its outputs."""
    stack = stack or loaded.stack
    if loaded.spec.group:
        description = "No description"
        parameters = {
            "OS::stack_id": stack.id,
            "OS::stack_name": stack.name,
            "OS::project_id": stack.project,
        }
    else:
        description = loaded.blueprint.template.description or "No description"
        parameters = loaded.blueprint.shown_parameters()
    return {
        "description": description,
        "template_description": description,
        "parameters": parameters,
        "tags": stack.tag_list,
        "disable_rollback": stack.disable_rollback,
        "timeout_mins": stack.timeout_mins,
        "capabilities": [],
        "notification_topics": [],
    }


def id_in_arn(arn: str, project: str) -> str | None:
    """The stack's id, if this is the ARN of a stack in the project."""
    start = Identity("", "", project).arn.removesuffix("/")
    return arn.rpartition("/")[2] if arn.startswith(start) else None


def dependents(dependencies: Mapping[str, Iterable[str]]) -> Mapping[str, Sequence[str]]:
    """By resource, those that depend on it."""
    found: dict[str, list[str]] = {}
    for name, needs in dependencies.items():
        for needed in needs:
            found.setdefault(needed, []).append(name)
    return found


def resource(
    row: ResourceRow, stack: Stack, href: str, required_by: Sequence[str], nested: str | None
) -> Shape:
    """`href` is that of its stack, and `nested` that of the stack which it holds."""
    shown = {
        "resource_name": row.name,
        "logical_resource_id": row.name,
        "physical_resource_id": row.physical_id or "",
        "resource_type": row.type,
        "resource_status": row.state,
        "resource_status_reason": row.reason,
        "creation_time": timestamp(row.created_at),
        "updated_time": timestamp(row.updated_at or row.created_at),
        "required_by": required_by,
        "links": links(self=resource_href(href, row.name), stack=href)
        + (links(nested=nested) if nested else []),
    }
    if stack.parent_name is not None:
        shown["parent_resource"] = stack.parent_name
    return shown


def attributes(values: Mapping[str, Any]) -> Shape:
    """As in Heat, the service's record of the thing. The declared attributes stand beside it."""
    record = values.get("show")
    return {**values, **record} if isinstance(record, Mapping) else dict(values)


def event_id(root_id: str, seq: int) -> str:
    """Shaped like a UUID: the root's id, with the event's place in the tree for its last part."""
    return f"{root_id[:-_SEQ_DIGITS]}{seq:0{_SEQ_DIGITS}x}"


def event_seq(root_id: str, id: str) -> int | None:
    """None if the id is of no event of this tree."""
    found = re.fullmatch(f"{root_id[:-_SEQ_DIGITS]}([0-9a-f]{{{_SEQ_DIGITS}}})", id)
    return int(found[1], 16) if found else None


def event(event: Event, href: str, top: str | None = None) -> Shape:
    """`href` is that of its stack, and `top` that of the stack whose nested events are listed."""
    id, holder = event_id(event.root_id, event.seq), resource_href(href, event.name)
    return {
        "id": id,
        "event_time": timestamp(event.time),
        "resource_name": event.name,
        "logical_resource_id": event.name,
        "physical_resource_id": event.physical_id,
        "resource_status": f"{event.action}_{event.status}",
        "resource_status_reason": event.reason,
        "links": links(self=f"{holder}/events/{id}", resource=holder, stack=href)
        + (links(root_stack=top) if top else []),
        **(asdict(Author.of(event.author)) if event.author else {}),
    }
