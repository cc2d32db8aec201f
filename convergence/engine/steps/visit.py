"""The visit step: check, suspend, resume or snapshot one row."""

import time
from dataclasses import replace

from convergence.engine.errors import scrub
from convergence.engine.events import as_warning, row_event, warning_event
from convergence.engine.runtime.driver import Parked, ProviderDriver
from convergence.engine.runtime.journal import move_row, move_stack
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import gates
from convergence.engine.steps.expand import expand_visit
from convergence.planning.drift import (
    HELD_BACK,
    describe_drift,
    is_backing_off,
    why_not_repaired,
)
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, Action, ResourceRow
from convergence.providers import Failure, Snapshots, Suspends
from convergence.providers.abilities import can
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes
from convergence.store.formats.tasks import Visiting
from convergence.store.model import Origin, Stack
from convergence.store.queries import locked


async def visit(run: TaskRun) -> Changes:
    task, row, context = run.task, await run.row(), run.context
    action, changes = context.operation.action, Changes(task)
    if row is None:
        return Changes(task, DONE)
    stack = (await run.load(task.stack_id)).stack
    if context.options.as_last_applied:
        return await expand_visit(run, changes, await context.stack(str(row.physical_id)))
    if elsewhere := gates.missing_provider(run, row):
        return elsewhere
    if context.operation.origin == Origin.DRIFT_CHECK:
        return await _check_for_drift(run, stack, row)

    phase = run.journal.phase
    if not isinstance(phase, Visiting):
        if held := gates.other_holder(run, row):
            return held
        _check_state(row, action)
        move_row(changes, stack, row, action, IN_PROGRESS)
        if row.nested:
            child = await context.stack(str(row.physical_id))
            move_stack(changes, child, action, IN_PROGRESS)
            return await expand_visit(run, changes, child)
        phase = run.journal.phase = Visiting()
    driver = ProviderDriver(run, stack, row)
    if not task.started:
        await run.journal.declare(changes, has_effects=driver.provider.has_effects)
    warning = await _check(driver) if action == Action.CHECK else None
    if action != Action.CHECK and (parked := await _act(driver, phase, action)):
        return parked
    driver.contents.marked = False
    changes = Changes(task, DONE, rows=[(row.id, driver.reported())])
    move_row(
        changes, stack, row, action, COMPLETE, as_warning(warning) if warning else "state changed"
    )
    return changes


def _check_state(row: ResourceRow, action: Action) -> None:
    if row.contents is None or row.unanswered:
        raise Failure("The resource was never created.")
    may_be_retried = row.action in (Action.SUSPEND, Action.RESUME, action)
    if action != Action.CHECK and row.status == FAILED and not may_be_retried:
        raise Failure(f"State {row.state} invalid for {action.lower()}", kind="Error")


async def _check(driver: ProviderDriver) -> str | None:
    """A warning, if the thing is sound and there is one."""
    seen = await driver.observe()
    if seen is None or seen.fault:
        raise Failure(str(describe_drift(driver.contents, seen)), kind="CheckFailed")
    return seen.warning and scrub(seen.warning, driver.run.secrets)


async def _act(driver: ProviderDriver, phase: Visiting, action: Action) -> Parked:
    provider = driver.provider
    if action == Action.SNAPSHOT:
        if can(provider, Snapshots):
            return await driver.drive(phase, provider.snapshot)
    elif can(provider, Suspends):
        method = provider.suspend if action == Action.SUSPEND else provider.resume
        return await driver.drive(phase, method)
    return None


async def _check_for_drift(run: TaskRun, stack: Stack, row: ResourceRow) -> Changes:
    """Note how the thing differs from its row. No status moves, so no one is held up."""
    if row.nested:
        child = await run.context.stack(str(row.physical_id))
        if row.state != "CHECK_FAILED" or child.status == FAILED:  # Else it is marked as a whole.
            return await expand_visit(run, Changes(run.task), child)
    nothing = Changes(run.task, DONE)
    if row.task_id is not None:
        return nothing
    has_failed = row.status == FAILED
    drift, warning = (f"it is {row.state}", None) if has_failed else await _look(run, stack, row)
    # If someone else has acted on the row meanwhile, what we saw is out of date.
    changes = Changes(run.task, DONE, expects=row, otherwise=nothing)
    if drift != row.drift or (row.repairs and not drift):
        repairs = to.RepairsCounted(repairs=row.repairs if drift else 0)
        changes.change(row, to.DriftNoted(drift=drift), repairs)
    if drift and drift != row.drift:
        kind, contents = run.context.kind(row), run.store.contents(row)
        restricted = (await run.load(stack.id)).restrictions_within(row)
        advice = why_not_repaired(kind, replace(row, drift=drift), contents, restricted)
        said = f"Drift: {drift}. {advice}" if advice else f"Drift: {drift}"
        changes.events.append(row_event(stack, row, Action.CHECK, FAILED, said))
    is_still_held_back = drift and (row.warning or "").startswith(HELD_BACK)
    if warning != row.warning and not is_still_held_back:
        changes.change(row, to.WarningNoted(warning=warning))
        if warning:
            changes.events.append(warning_event(stack, row, warning))
    if drift and not is_backing_off(row, run.context.tree.check_every, time.time()):
        changes.change(row, to.Invalidated(generation=row.generation + 1))
        changes.then = lambda tx: locked.invalidate_holders(tx, stack)
    return changes if changes.rows else nothing


async def _look(run: TaskRun, stack: Stack, row: ResourceRow) -> tuple[str | None, str | None]:
    """The drift, and the warning."""
    driver = ProviderDriver(run, stack, row)
    if driver.contents.external:
        return None, None
    seen = await driver.observe()
    drift, warning = describe_drift(driver.contents, seen), seen.warning if seen else None
    return drift and scrub(drift, run.secrets), warning and scrub(warning, run.secrets)
