"""The steps that remove things: cleanup of a row, and the sweep for latecomers."""

import time

from sqlalchemy import select

from convergence.engine import gates
from convergence.engine.actor import Actor
from convergence.engine.expand import expand_delete
from convergence.engine.run import Run, move_row, move_stack
from convergence.engine.services import Frame
from convergence.planning.graph import Kind
from convergence.planning.rows import COMPLETE, IN_PROGRESS, Contents, Row
from convergence.providers import Provider, Snapshots
from convergence.providers.abilities import can
from convergence.store import tables
from convergence.store.commit import DONE, Changes, Park


async def cleanup(run: Run) -> None:
    task, row = run.task, await run.row()
    if row is None or (task.kind == Kind.TIDY and row.current):
        return await run.commit(Changes(task, DONE))
    frame = await run.frame(task.stack_id)
    stack, changes = frame.stack, Changes(task)
    retain = row.policy == "Retain" or run.input.get("retain") or run.job.options.retain

    if not task.started:
        gates.wait_for_holder(run, row, interrupt=True)
        if row.is_blank:
            return await run.commit(Changes(task, DONE, dropped_rows=[row.id]))
        gates.pre_hook(run, frame, row, "DELETE")
        run.note = {"back_up": True} if row.policy == "Snapshot" and row.physical_id else {}
        move_row(changes, stack, row, "DELETE", IN_PROGRESS)
        if row.nested:
            child = await run.job.stack(str(row.physical_id))
            move_stack(changes, child, "DELETE", IN_PROGRESS)
            return await expand_delete(run, changes, child, retain=bool(retain))

    if row.contents and not retain and (task.started or not await _is_claimed(run, frame, row)):
        gates.require_provider(run, row)
        actor = Actor(run, stack, row)
        if not task.started:
            await run.declare(changes, has_effects=actor.provider.has_effects)
            changes = Changes(task)
        await _delete(run, actor)
    forget(changes, frame, row)
    return await gates.finish(run, changes, frame, row)


async def _is_claimed(run: Run, frame: Frame, row: Row) -> bool:
    """Whether another resource of the tree has the same thing, or is about to."""
    job, id = run.job, row.physical_id
    if id is None or job.operation.action == "DELETE":
        return False
    if id in job.options.external_ids:
        return True
    kind = job.services.catalog.get(row.implementation or "")
    has_natural_key = isinstance(kind, Provider) and kind.natural_key
    if not (has_natural_key or (job.keeps_sizes and frame.bundle.contains("external_id"))):
        return False
    others = await job.rows_with_physical_id(id) or ()
    return any(o.id != row.id and o.implementation == row.implementation for o in others)


async def _delete(run: Run, actor: Actor) -> None:
    if run.note.get("back_up") and can(actor.provider, Snapshots):
        await actor.drive("snapshot", actor.provider.snapshot)
        del run.note["back_up"]
        await run.commit(actor.changes())
    await actor.delete()


def forget(changes: Changes, frame: Frame, row: Row) -> None:
    move_row(changes, frame.stack, row, "DELETE", COMPLETE)
    changes.dropped_rows.append(row.id)


async def sweep(run: Run) -> None:
    """Delete all that bears a row's token, except the thing that the row has."""
    then = Row(**run.note["row"])
    gates.require_provider(run, then)
    actor = Actor(run, await run.job.stack(then.stack_id), then, Contents(**run.note["contents"]))
    found = await actor.find()
    # Read after the find: whatever was found is by now either the row's or in its task's hands.
    row = await run.store.row(then.id)
    if found and row and row.task_id and row.physical_id is None:
        return await run.commit(Changes(run.task, Park(time.time() + 2)))
    if found:
        own = row.physical_id if row else await _last_physical_id(run, then)
        await actor.discard([id for id in found if id != own])
    return await run.commit(Changes(run.task, DONE))


async def _last_physical_id(run: Run, row: Row) -> str | None:
    """A row that is gone may have retained its thing, of which only its events still tell."""
    event = tables.events.c
    of_row = event.stack_id == row.stack_id, event.resource_id == row.id
    last = select(event.physical_id).where(*of_row).order_by(event.seq.desc()).limit(1)
    return next((id for (id,) in await run.store.read(last)), None)
