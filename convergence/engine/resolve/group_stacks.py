"""What Heat's clients read of a group: its stack's template and outputs, and its metadata.

In Heat a group writes a template for its members. Here none is stored, so all this is worked out
from the members when it is asked for.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import values
from convergence.engine.resolve.view import View, stored_properties
from convergence.engine.services import Services
from convergence.groups.base import GroupType, NamedGroup, Path, Reading, ScalingGroup
from convergence.groups.named import ResourceChain
from convergence.planning.rows import IN_PROGRESS, ResourceRow
from convergence.store.formats import GroupState, StoredMember
from convergence.store.model import Origin, Stack
from convergence.template.model.blueprint import Blueprint


async def outputs(view: View, group: LoadedStack) -> dict[str, Reading]:
    """How to work out each output of a group's stack."""
    kind, name = _kind(group), str(group.stack.parent_name)
    parent = await view.load(str(group.stack.parent_id))
    if parent.spec.group:
        above = (await outputs(view, parent)).values()
        read = [
            (r.attribute, r.member_path) for r in above if r.attribute and r.member in (None, name)
        ]
    else:
        read = await parent.work_out(lambda: list(_attributes_read(parent.blueprint, name, kind)))
    found: dict[str, Reading] = {}
    for attribute, path in read:
        with suppress(ValueError):  # Whoever reads the attribute is told what is wrong with it.
            found |= kind.outputs_for(attribute, path)
    return {
        key: reading
        for key, reading in (found | dict(kind.fixed_outputs)).items()
        if reading.member is None
        or await view.store.current_row((group.stack.id, str(reading.member)))
    }


def _attributes_read(parent: Blueprint, name: str, kind: GroupType) -> Iterator[tuple[str, Path]]:
    for arguments in parent.attribute_reads(name):
        attributes = arguments[:1] or kind.attributes
        yield from ((str(attribute), arguments[1:]) for attribute in attributes)


async def output(view: View, group: LoadedStack, reading: Reading) -> values.Value:
    """Unlike a scaling group's attributes, it covers members that have failed."""
    rows = await _members(view, group)
    if reading.member is not None:
        chosen = [row for row in rows if row.name == reading.member]
        return next(iter(await values.read_members(view, chosen, reading)), values.NOTHING)
    found = await values.read_members(view, rows, reading)
    return values.gathered([row.name for row in rows], found, reading)


async def template(view: View, group: LoadedStack) -> Mapping[str, Any]:
    """It holds the members' real values, hidden or not, since a client may send it back."""
    definitions: dict[str, StoredMember] = {}
    resources = {}
    for row in await _members(view, group, bare=True):
        if digest := row.own_definition or GroupState.of(group.stack).member:
            if digest not in definitions:
                definitions[digest] = view.store.unseal(
                    StoredMember, await view.store.blob(row.root_id, digest)
                )
            resources[row.name] = definitions[digest].member.written(row.name)
    for name, needs in (await dependencies(view.services, group)).items():
        if name in resources:
            resources[name]["depends_on"] = needs
    names = list(resources)
    written = {key: {"value": r.written(names)} for key, r in (await outputs(view, group)).items()}
    sections = {"resources": resources, "outputs": written}
    return {"heat_template_version": "2015-04-30"} | {k: v for k, v in sections.items() if v}


async def dependencies(services: Services, group: LoadedStack) -> dict[str, list[str]]:
    """By member, the one that it waits for. Only the members of a chain have any."""
    kind = _kind(group)
    if not isinstance(kind, ResourceChain):
        return {}
    holder = await services.store.row(group.stack.parent_row or 0)
    if holder is None or holder.contents is None:
        return {}
    properties = stored_properties(kind, services.store.contents(holder))
    assert isinstance(properties, kind.Properties)
    names = kind.members(properties, ()) if kind.is_chain(properties) else ()
    return {name: [before] for before, name in pairwise(names)}


async def scaling_metadata(view: View, kind: ScalingGroup, stack: Stack) -> dict[str, Any]:
    """Whether a signal is resizing the group, and when and why its last cooldown ends."""
    if not kind.adjustment_names:
        return {}
    operation = await view.store.operation(stack.operation_id) if stack.operation_id else None
    resize = None
    if operation and operation.origin == Origin.SIGNAL and operation.stack_id == stack.id:
        resize = view.store.options(operation).resize
    is_scaling = resize is not None and stack.status == IN_PROGRESS
    if stack.cooldown_until is None:
        return {"scaling_in_progress": is_scaling}
    why = f"ExactCapacity : {stack.size}"
    if resize:
        why = f"{kind.adjustment_names[resize.kind]} : {resize.amount:g}"
    seconds = max(stack.cooldown_until, stack.updated_at or stack.created_at)
    end = datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None).isoformat()
    return {"cooldown_end": {end: why}, "scaling_in_progress": is_scaling}


def _kind(group: LoadedStack) -> GroupType:
    kind = group.catalog[str(group.spec.group)]
    assert isinstance(kind, GroupType)
    return kind


async def _members(view: View, group: LoadedStack, *, bare: bool = False) -> list[ResourceRow]:
    kind = _kind(group)
    rows = [row for row in await view.store.all_rows(group.stack.id, bare=bare) if row.current]
    if isinstance(kind, NamedGroup):
        return sorted(rows, key=lambda row: kind.order(row.name))
    return sorted(rows, key=lambda row: (row.created_at, row.id))
