"""The second half of an apply: commit the intent to create or update, and carry it out."""

import time
from dataclasses import replace

from convergence.engine.events import row_event
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.reading import shown_values
from convergence.engine.runtime.driver import Parked, ProviderDriver
from convergence.engine.runtime.journal import move_row
from convergence.engine.runtime.run import TaskRun
from convergence.engine.runtime.waiter import Interrupted
from convergence.engine.steps import gates
from convergence.engine.steps.intent import Intent, begin_create, begin_update
from convergence.planning.decide import Decision, diff
from convergence.planning.rows import COMPLETE, Action
from convergence.providers import HandsOver, Replace
from convergence.providers.abilities import can
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes, Park
from convergence.store.formats.tasks import Creating, Releasing, Searching, Starting, Updating


async def create(run: TaskRun, intent: Intent, decision: Decision) -> Changes:
    old, target, journal = intent.row, intent.target, run.journal
    hands_over = bool(old.contents) and can(run.context.kind(old), HandsOver)
    changes, row = begin_create(run, intent, decision)
    driver = ProviderDriver(run, intent.loaded.stack, row, target.contents, target.properties)
    journal.phase = Creating(crashes=run.task.deaths)
    if hands_over:
        journal.phase = Releasing(old_row=old.id)
        released = to.Resealed(contents=run.store.seal(replace(intent.have, released=True)))
        changes.change(old, released, to.Invalidated(generation=old.generation + 1))
    elif run.task.deaths and not driver.provider.natural_key:
        # It has outlived a worker, and a failover may have lost an earlier intent: look once.
        journal.phase = Searching(until=0)
    if has_effects := driver.provider.has_effects or hands_over:
        row.unanswered = True
        changes.change(row, driver.reported())
    await journal.declare(changes, has_effects=has_effects)
    return await carry_out(run, intent.loaded, driver)


async def update(run: TaskRun, intent: Intent, decision: Decision) -> Changes:
    before = dict(decision.diff.before)
    run.journal.phase = Updating(
        contents=intent.target.contents, before=before, applied=intent.applied()
    )
    changes = begin_update(run, intent, intent.repairs(run))
    driver = ProviderDriver(run, intent.loaded.stack, intent.row, intent.have)
    await run.journal.declare(changes, has_effects=driver.provider.has_effects)
    return await carry_out(run, intent.loaded, driver)


async def carry_out(run: TaskRun, loaded: LoadedStack, driver: ProviderDriver) -> Changes:
    """The intent is committed, whether by us or by a worker that has died since."""
    row, phase, result = driver.row, run.journal.phase, Changes(run.task)
    if isinstance(phase, Updating):
        if unfinished := await _update_in_place(run, driver, phase):
            return unfinished
        result.change(row, phase.applied)
    elif (isinstance(phase, Releasing) and (parked := await _release(run, loaded, phase))) or (
        parked := await driver.create()
    ):
        return parked
    result.change(row, driver.reported(), to.Changed(version=row.version + 1))
    move_row(result, loaded.stack, row, row.action, COMPLETE)
    return gates.finish(run, result, loaded, row)


async def _release(run: TaskRun, loaded: LoadedStack, phase: Releasing) -> Parked:
    changes = Changes(run.task)
    if old := await run.store.row(phase.old_row):
        driver = ProviderDriver(run, loaded.stack, old)
        if can(driver.provider, HandsOver):
            if parked := await driver.drive(phase, driver.provider.release):
                return parked
            changes = driver.changes()
    run.journal.phase = Creating(crashes=run.task.deaths)
    await run.journal.commit(changes)
    return None


async def _update_in_place(run: TaskRun, driver: ProviderDriver, phase: Updating) -> Changes | None:
    provider, have, want = driver.provider, driver.contents, phase.contents
    found = diff(have, want, phase.before)
    run.secrets += want.secrets
    try:
        if have.released and can(provider, HandsOver):
            if parked := await driver.drive(phase, provider.take_back):
                return parked
            have.released = False
            await run.journal.commit(driver.changes())
        driver.properties = provider.Properties.model_validate(want.properties)
        driver.metadata = want.metadata
        if parked := await driver.drive(phase, provider.update, found):
            return parked
    except Replace:
        return _start_over_as_replacement(run, driver)
    except Interrupted:
        # The thing may have the old values or the new, and the next update goes on from either.
        have.in_doubt = {key: want.properties.get(key) for key in found.changed} | have.in_doubt
        have.aborted, have.hidden = True, sorted({*have.hidden, *want.hidden})
        have.attempted = shown_values(want, found.changed)
        run.on_failure.append(driver.reported())
        raise
    except Exception:
        noted = replace(have, attempted=shown_values(want, found.changed))
        run.on_failure.append(to.Resealed(contents=run.store.seal(noted)))
        raise
    made = {"reference": have.reference, "attributes": have.attributes, "data": have.data}
    driver.contents = replace(want, changed=sorted(found.changed), imported=have.imported, **made)
    return None


def _start_over_as_replacement(run: TaskRun, driver: ProviderDriver) -> Changes:
    run.journal.phase, run.task.started = Starting(past_hook=True, must_replace=True), False
    freed = driver.row.id, to.UpdateRefused(status=COMPLETE, task_id=None, definition=None)
    ended = row_event(driver.stack, driver.row, Action.UPDATE, COMPLETE)
    # A later operation has planned with the rows as they are, so then it must do the replacing.
    if_superseded = Changes(run.task, DONE, [ended], [freed])
    again = Park(time.time())
    return Changes(run.task, again, rows=[freed], while_live=True, otherwise=if_superseded)
