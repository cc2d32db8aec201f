"""The steps that remove things: the cleanup of a row, and the search for duplicates."""

import time

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.runtime.driver import Parked, ProviderDriver
from convergence.engine.runtime.journal import move_row, move_stack
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import gates
from convergence.engine.steps.expand import expand_delete
from convergence.engine.steps.failover import whole_row
from convergence.planning.graph import Kind
from convergence.planning.rows import COMPLETE, IN_PROGRESS, Action, ResourceRow
from convergence.providers import Provider, Snapshots
from convergence.providers.abilities import can
from convergence.store.commit import DONE, Changes, Park
from convergence.store.formats.tasks import BackingUp, Deleting, DeletingDuplicates, Searching
from convergence.store.queries import lookups


async def cleanup(run: TaskRun) -> Changes:
    task, row = run.task, await whole_row(run)
    if row is None or (task.kind == Kind.DELETE_REPLACED and row.current):
        return Changes(task, DONE)
    loaded = await run.load(task.stack_id)
    stack, changes = loaded.stack, Changes(task)
    options = run.context.options
    retain = row.policy == "Retain" or run.input.retain or options.retain
    retain |= row.id in options.retained

    if not task.started:
        if held := gates.other_holder(run, row, interrupt=True):
            return held
        if row.is_blank:
            return Changes(task, DONE, dropped_rows=[row.id])
        if held := gates.pre_hook(run, loaded, row, Action.DELETE):
            return held
        move_row(changes, stack, row, Action.DELETE, IN_PROGRESS)
        if row.nested:
            child = await run.context.stack(str(row.physical_id))
            move_stack(changes, child, Action.DELETE, IN_PROGRESS)
            return await expand_delete(run, changes, child, retain=retain)

    if task.started or (row.contents and not (retain or await _is_claimed(run, loaded, row))):
        if elsewhere := gates.missing_provider(run, row):
            return elsewhere
        driver = ProviderDriver(run, stack, row)
        if not task.started:
            backs_up = row.policy == "Snapshot" and row.physical_id
            run.journal.phase = (
                BackingUp() if backs_up else Searching() if row.unanswered else Deleting()
            )
            await run.journal.declare(changes, has_effects=driver.provider.has_effects)
            changes = Changes(task)
        if parked := await _back_up(run, driver) or await driver.delete():
            return parked
    forget(changes, loaded, row)
    return gates.finish(run, changes, loaded, row)


async def _is_claimed(run: TaskRun, loaded: LoadedStack, row: ResourceRow) -> bool:
    """Whether another resource of the tree has the same thing, or is about to."""
    context, id = run.context, row.physical_id
    if id is None or context.operation.action == Action.DELETE:
        return False
    if id in context.options.external_ids:
        return True
    kind = context.services.catalog.get(row.implementation or "")
    has_natural_key = isinstance(kind, Provider) and kind.natural_key
    if not (has_natural_key or (context.keeps_sizes and loaded.bundle.contains("external_id"))):
        return False
    others = await context.rows_with_physical_id(id) or ()
    return any(o.id != row.id and o.implementation == row.implementation for o in others)


async def _back_up(run: TaskRun, driver: ProviderDriver) -> Parked:
    phase, provider = run.journal.phase, driver.provider
    if isinstance(phase, BackingUp):
        if can(provider, Snapshots) and (parked := await driver.drive(phase, provider.snapshot)):
            return parked
        run.journal.phase = Deleting()
        await run.journal.commit(driver.changes())
    return None


def forget(changes: Changes, loaded: LoadedStack, row: ResourceRow) -> None:
    move_row(changes, loaded.stack, row, Action.DELETE, COMPLETE)
    changes.dropped_rows.append(row.id)


async def delete_duplicates(run: TaskRun, phase: DeletingDuplicates) -> Changes:
    """Delete all that bears a row's token, except the thing that the row has."""
    then, done = phase.row, Changes(run.task, DONE)
    if elsewhere := gates.missing_provider(run, then):
        return elsewhere
    driver = ProviderDriver(run, await run.context.stack(then.stack_id), then, phase.contents)
    if not (found := await driver.find()):
        return done
    # Read after the find: whatever was found is by now either the row's or in its task's hands.
    row = await run.store.row(then.id)
    if row and row.task_id and row.physical_id is None:
        return Changes(run.task, Park(time.time() + 2))
    # A row that is gone may have retained its thing.
    own = row.physical_id if row else await lookups.last_physical_id(run.store, then)
    return await driver.delete_duplicates([id for id in found if id != own]) or done
