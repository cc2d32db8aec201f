"""What the engine relies on in every provider, checked on an example of its type."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Self

from convergence.providers import ChecksImport, Diff, ImportsData, Pending, Resource, Updatable
from convergence.providers.abilities import KnowsItsId, can
from convergence.providers.schema import changes_of
from convergence.providers.testing.context import Driven, MemoryContext

_MOST_LOST = 20
"""Answers that one action loses."""


@dataclass(frozen=True, eq=False)
class Example:
    """A resource to try a type on.

    At any depth of its values, another example stands for that resource's reference, and is made
    first. A function stands for what it returns when it is given the context.
    """

    type: str
    properties: Mapping[str, Any] = field(default_factory=dict)
    update: Mapping[str, Any] = field(default_factory=dict)
    """New values for properties that change in place. `observe` or `look` must read them."""
    after: Sequence["Example"] = ()
    """What must exist first though no property refers to it."""
    can_revert: bool = True
    """False if the update can't be undone, as a volume can't shrink."""
    can_import: bool = True
    """False if the service keeps nothing that an id could name, as with a signature."""
    can_take_over: bool = True
    """False if a resource needs its private data to change or delete the thing."""
    outlives_delete: bool = False
    """True if a delete only resets the thing, as it does a quota."""
    guest: Callable[[Driven], Awaitable[object]] | None = None
    """Sends a signal, as a guest would, whenever the resource waits for one."""
    look: Callable[[Driven], Awaitable[Mapping[str, Any] | None]] | None = None
    """Reads the updated properties, for a type whose `observe` can't and which so reports no
    drift. It gives None if the thing is gone."""
    update_after: Callable[[str], Sequence["Example"]] | None = None
    """Given the resource's reference, what must exist while it is updated."""


async def check_contract(context: MemoryContext, example: Example) -> None:
    """Take the example through create, update, drift, import and delete, or raise AssertionError.

    The calls of every action are made twice, as if a worker had died before it stored the first
    answer. What the example needs is deleted afterwards, also after a failure.
    """
    async with _Needed(context) as needed:
        properties, update = await needed.values(example), await needed.resolve(example.update)
        resource = context.add(example.type, properties)
        await _create(resource, example)
        if example.can_import:
            await _check_import(resource)
        await _update(resource, update, example)
        await _delete(resource, example)
        if example.can_take_over:
            await _create(second := context.add(example.type, properties), example)
            heir = await _imported(second)
            await _update(heir, update, example)
            await _delete(heir, example)


@asynccontextmanager
async def created(context: MemoryContext, example: Example) -> AsyncIterator[Driven]:
    """The example and all that it needs, for a test of your own. They are deleted afterwards."""
    async with _Needed(context) as needed:
        await needed.resolve(example)
        yield context.resources[-1]


class _Needed:
    """Makes each example that another needs, once."""

    def __init__(self, context: MemoryContext) -> None:
        self._context = context
        self._made: dict[Example, Driven] = {}
        self._before = len(context.resources)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        """Deletes all that the context has got meanwhile."""
        while len(self._context.resources) > self._before:
            await self._context.resources[-1].run("delete")
            self._context.resources.pop()

    async def values(self, example: Example) -> Any:
        await self.resolve(example.after)
        await self.resolve(example.update)
        return await self.resolve(example.properties)

    async def resolve(self, value: Any) -> Any:
        if isinstance(value, Example):
            if value not in self._made:
                await self.resolve(value.after)
                properties = await self.resolve(value.properties)
                self._made[value] = await self._context.create(value.type, properties)
            return self._made[value].reference
        if isinstance(value, Mapping):
            return {key: await self.resolve(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [await self.resolve(item) for item in value]
        return value(self._context) if callable(value) else value


def _require(holds: object, resource: Driven, complaint: str) -> None:
    if not holds:
        raise AssertionError(f"{resource.type}: {complaint}")


async def _create(resource: Driven, example: Example) -> None:
    _require(not await resource.ask("find"), resource, "find gives a thing before any create")
    unstored = []
    while resource.physical_id is None:
        lost = await resource.ask("create")
        if lost.physical_id is not None:
            unstored.append(lost)
        if found := list(await resource.ask("find")):
            _require(found == [lost.physical_id], resource, f"find gives {found} after one create")
            resource.resource = replace(resource.resource, physical_id=found[0], progress=None)
        elif isinstance(step := await resource.step("create"), Pending):
            await _wait(resource, example, step)
        else:
            break
    await _run_each_call_twice(resource, example, "create")
    for lost in unstored:
        if lost.physical_id != resource.physical_id and resource.provider.has_effects:
            stray = replace(resource.resource, physical_id=lost.physical_id, data=lost.data or {})
            twin = Driven(resource.context, resource.provider, stray)
            if await twin.ask("observe") is not None:
                resource.context.resources.append(twin)
                _require(False, resource, "find misses what an unanswered create made")
    await _require_no_drift(resource, "after its create", example)


async def _wait(resource: Driven, example: Example, step: Pending) -> None:
    if step.for_signal and example.guest:
        await example.guest(resource)
    else:
        await asyncio.sleep(step.after)


async def _run_each_call_twice(
    resource: Driven, example: Example, method: str, *arguments: Any
) -> None:
    for calls in count():
        lost = await resource.ask(method, *arguments) if calls < _MOST_LOST else None
        # A service may refuse the same change until this one ends.
        if isinstance(lost, Pending) and not lost.for_signal:
            await asyncio.sleep(lost.after)
        if not isinstance(step := await resource.step(method, *arguments), Pending):
            return
        await _wait(resource, example, step)


async def _drift(resource: Driven, example: Example | None = None) -> dict[str, Any] | None:
    """Live values that differ from those that are set; None if the thing is gone."""
    if (observed := await resource.ask("observe")) is None:
        return None
    _require(observed.fault is None, resource, f"the thing is in error: {observed.fault}")
    if (seen := await example.look(resource) if example and example.look else {}) is None:
        return None
    own, found = resource.properties.plain(), {**observed.properties, **seen}
    return {name: live for name, live in found.items() if own[name] not in (None, live)}


async def _require_no_drift(resource: Driven, when: str, example: Example | None = None) -> None:
    drift = await _drift(resource, example)
    _require(drift == {}, resource, f"observe reports {drift or 'nothing there'} {when}")


async def _imported(resource: Driven) -> Driven:
    """A resource of another stack, which knows only the thing's id and its properties."""
    token = str(uuid.uuid4())
    stranger = Resource(
        resource.name,
        resource.type,
        f"imported-{token[-12:]}",
        token,
        resource.properties,
        physical_id=resource.physical_id,
    )
    imported = Driven(resource.context, resource.provider, stranger)
    if can(resource.provider, ImportsData):
        imported.resource = replace(stranger, data=await imported.ask("import_data"))
    return imported


async def _check_import(resource: Driven) -> None:
    imported = await _imported(resource)
    await _require_no_drift(imported, "to a resource that imports it")
    if can(resource.provider, KnowsItsId):
        id = await imported.ask("true_id")
        _require(id == resource.physical_id, resource, f"true_id gives {id}, not the stored id")
    if can(resource.provider, ChecksImport):
        found = await imported.ask("differences", ())
        _require(not found, resource, f"differences reports {found} of a thing that is as asked")
    # With an `external_id`, properties reach the provider unchecked.
    given = resource.properties.model_dump(mode="json", exclude_unset=True)
    unchecked = resource.provider.Properties.model_construct(**given)
    imported.resource = replace(imported.resource, properties=unchecked)
    _require(await imported.ask("observe"), resource, "observe does not see it by its external_id")


async def _update(resource: Driven, update: Mapping[str, Any], example: Example) -> None:
    if not update:
        return
    async with _Needed(resource.context) as needed:
        await needed.resolve(
            example.update_after(resource.reference) if example.update_after else ()
        )
        await _update_and_revert(resource, update, example)


async def _update_and_revert(resource: Driven, update: Mapping[str, Any], example: Example) -> None:
    # To a resource that still has the old properties, the update is someone else's change.
    unaware = Driven(resource.context, resource.provider, resource.resource)
    diff = resource.change(**update)
    changes = changes_of(resource.provider.Properties)
    in_place = diff.changed == update.keys() and all(changes[name] is Updatable for name in update)
    _require(in_place, resource, "its update must give new values to properties that are Updatable")
    await _run_each_call_twice(resource, example, "update", diff)
    await _require_no_drift(resource, "after its update", example)

    drift = await _drift(unaware)
    if drift is not None and not example.look:
        missed = {name for name in update if diff.before[name] is not None} - drift.keys()
        _require(drift and not missed, resource, f"observe misses a change to {missed or update}")
    if example.can_revert:
        before = resource.properties.plain()
        resource.resource = replace(resource.resource, properties=unaware.properties)
        await _run_each_call_twice(resource, example, "update", Diff(diff.changed, before=before))
        await _require_no_drift(resource, "after its update was undone", example)


async def _delete(resource: Driven, example: Example) -> None:
    await _run_each_call_twice(resource, example, "delete")
    await resource.run("delete")
    if resource.provider.has_effects:
        left = await _drift(resource, example)
        is_gone = left is None or (example.outlives_delete and left)
        _require(is_gone, resource, "the thing is still there after its delete")
