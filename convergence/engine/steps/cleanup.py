"""The steps that remove things: cleanup of a row, and the sweep for latecomers."""

import time

from sqlalchemy import select

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.runtime.driver import ProviderDriver
from convergence.engine.runtime.run import TaskRun, move_row, move_stack
from convergence.engine.steps import gates
from convergence.engine.steps.expand import expand_delete
from convergence.planning.graph import Kind
from convergence.planning.rows import COMPLETE, IN_PROGRESS, ResourceRow
from convergence.providers import Provider, Snapshots
from convergence.providers.abilities import can
from convergence.store import tables
from convergence.store.commit import DONE, Changes, Park
from convergence.store.formats import Contents


async def cleanup(run: TaskRun) -> None:
    task, row = run.task, await run.row()
    if row is None or (task.kind == Kind.DELETE_REPLACED and row.current):
        return await run.commit(Changes(task, DONE))
    loaded = await run.load(task.stack_id)
    stack, changes = loaded.stack, Changes(task)
    retain = row.policy == "Retain" or run.input.get("retain") or run.context.options.retain

    if not task.started:
        gates.wait_for_holder(run, row, interrupt=True)
        if row.is_blank:
            return await run.commit(Changes(task, DONE, dropped_rows=[row.id]))
        gates.pre_hook(run, loaded, row, "DELETE")
        run.note = {"back_up": True} if row.policy == "Snapshot" and row.physical_id else {}
        move_row(changes, stack, row, "DELETE", IN_PROGRESS)
        if row.nested:
            child = await run.context.stack(str(row.physical_id))
            move_stack(changes, child, "DELETE", IN_PROGRESS)
            return await expand_delete(run, changes, child, retain=bool(retain))

    if row.contents and not retain and (task.started or not await _is_claimed(run, loaded, row)):
        gates.require_provider(run, row)
        driver = ProviderDriver(run, stack, row)
        if not task.started:
            await run.declare(changes, has_effects=driver.provider.has_effects)
            changes = Changes(task)
        await _delete(run, driver)
    forget(changes, loaded, row)
    return await gates.finish(run, changes, loaded, row)


async def _is_claimed(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> bool:
    """Whether another resource of the tree has the same thing, or is about to."""
    context, id = run.context, row.physical_id
    if id is None or context.operation.action == "DELETE":
        return False
    if id in context.options.external_ids:
        return True
    kind = context.services.catalog.get(row.implementation or "")
    has_natural_key = isinstance(kind, Provider) and kind.natural_key
    if not (has_natural_key or (context.keeps_sizes and loaded.bundle.contains("external_id"))):
        return False
    others = await context.rows_with_physical_id(id) or ()
    return any(o.id != row.id and o.implementation == row.implementation for o in others)


async def _delete(run: TaskRun, driver: ProviderDriver) -> None:
    if run.note.get("back_up") and can(driver.provider, Snapshots):
        await driver.drive("snapshot", driver.provider.snapshot)
        del run.note["back_up"]
        await run.commit(driver.changes())
    await driver.delete()


def forget(changes: Changes, loaded: LoadedStack, row: ResourceRow) -> None:
    move_row(changes, loaded.stack, row, "DELETE", COMPLETE)
    changes.dropped_rows.append(row.id)


async def sweep(run: TaskRun) -> None:
    """Delete all that bears a row's token, except the thing that the row has."""
    then = ResourceRow(**run.note["row"])
    gates.require_provider(run, then)
    driver = ProviderDriver(
        run, await run.context.stack(then.stack_id), then, Contents(**run.note["contents"])
    )
    found = await driver.find()
    # Read after the find: whatever was found is by now either the row's or in its task's hands.
    row = await run.store.row(then.id)
    if found and row and row.task_id and row.physical_id is None:
        return await run.commit(Changes(run.task, Park(time.time() + 2)))
    if found:
        own = row.physical_id if row else await _last_physical_id(run, then)
        await driver.discard([id for id in found if id != own])
    return await run.commit(Changes(run.task, DONE))


async def _last_physical_id(run: TaskRun, row: ResourceRow) -> str | None:
    """A row that is gone may have retained its thing, of which only its events still tell."""
    event = tables.events.c
    of_row = event.stack_id == row.stack_id, event.resource_id == row.id
    last = select(event.physical_id).where(*of_row).order_by(event.seq.desc()).limit(1)
    return next((id for (id,) in await run.store.read(last)), None)
