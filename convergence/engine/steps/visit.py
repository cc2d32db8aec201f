"""The visit step: check, suspend, resume or snapshot one row."""

from contextlib import suppress
from dataclasses import replace

from convergence.engine.errors import scrub
from convergence.engine.events import row_event
from convergence.engine.lifecycle.operations import bump_generation
from convergence.engine.resolve.drift import (
    ASK_FOR_A_NEW_ONE,
    describe_drift,
    is_left_to_users,
    on_hold,
)
from convergence.engine.runtime.driver import ProviderDriver
from convergence.engine.runtime.run import Outdated, TaskRun, move_row, move_stack
from convergence.engine.steps import gates
from convergence.engine.steps.expand import expand_visit
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, ResourceRow
from convergence.providers import Failure, Snapshots, Suspends
from convergence.providers.abilities import can
from convergence.store.commit import DONE, Changes
from convergence.store.model import Origin, Stack

_UPDATE_IT = "An update gives it the new one."


async def visit(run: TaskRun) -> None:
    task, row, action = run.task, await run.row(), run.context.operation.action
    if row is None:
        return await run.commit(Changes(task, DONE))
    stack = (await run.load(task.stack_id)).stack
    if run.context.options.as_last_applied:
        return await expand_visit(run, Changes(task), await run.context.stack(str(row.physical_id)))
    if run.context.operation.origin == Origin.DRIFT_CHECK:
        return await _watch(run, stack, row)

    gates.require_provider(run, row)
    if not task.started:
        gates.wait_for_holder(run, row)
        _check_state(row, action)
        changes = Changes(task)
        move_row(changes, stack, row, action, IN_PROGRESS)
        if row.nested:
            child = await run.context.stack(str(row.physical_id))
            move_stack(changes, child, action, IN_PROGRESS)
            return await expand_visit(run, changes, child)
    driver = ProviderDriver(run, stack, row)
    if not task.started:
        await run.declare(changes, has_effects=driver.provider.has_effects)
    await _act(driver, action)
    driver.contents.marked = False
    changes = Changes(task, DONE)
    move_row(changes, stack, row, action, COMPLETE, **driver.values())
    return await run.commit(changes)


def _check_state(row: ResourceRow, action: str) -> None:
    if row.contents is None or row.unanswered:
        raise Failure("The resource was never created.")
    if (
        action != "CHECK"
        and row.status == FAILED
        and row.action not in ("SUSPEND", "RESUME", action)
    ):
        raise Failure(f"State {row.state} invalid for {action.lower()}", kind="Error")


async def _act(driver: ProviderDriver, action: str) -> None:
    provider = driver.provider
    if action == "CHECK":
        seen = await driver.observe()
        if seen is None or seen.fault:
            raise Failure(str(describe_drift(driver.contents, seen)), kind="CheckFailed")
    elif action == "SNAPSHOT":
        if can(provider, Snapshots):
            await driver.drive(action, provider.snapshot)
    elif can(provider, Suspends):
        await driver.drive(action, provider.suspend if action == "SUSPEND" else provider.resume)


async def _watch(run: TaskRun, stack: Stack, row: ResourceRow) -> None:
    """Note how the thing differs from its row. No status moves, so no one is held up."""
    changes = Changes(run.task)
    if row.nested:
        child = await run.context.stack(str(row.physical_id))
        if row.state != "CHECK_FAILED" or child.status == FAILED:  # Else it is marked as a whole.
            return await expand_visit(run, changes, child)
    if row.task_id is None:
        drift = f"it is {row.state}" if row.status == FAILED else await _look(run, stack, row)
        if drift != row.drift or (row.repairs and not drift):
            values = {"drift": drift, "repairs": row.repairs if drift else 0}
            changes.rows.append((row.id, values))
        if drift and drift != row.drift:
            said, kind = f"Drift: {drift}", run.services.catalog.get(row.implementation or "")
            contents = run.store.contents(row)
            if is_left_to_users(kind, replace(row, drift=drift), contents):
                said += ". " + (_UPDATE_IT if contents.holds_old_url else ASK_FOR_A_NEW_ONE)
            changes.events.append(row_event(stack, row, "CHECK", FAILED, said))
        if drift and not on_hold(run.context.tree, row):
            changes.rows.append((row.id, {"generation": row.generation + 1}))
            changes.then = lambda tx: bump_generation(tx, stack)
    changes.outcome, changes.expects = DONE, row if changes.rows else None
    with suppress(Outdated):
        return await run.commit(changes)
    return await run.commit(Changes(run.task, DONE))  # Someone else has acted on it since.


async def _look(run: TaskRun, stack: Stack, row: ResourceRow) -> str | None:
    gates.require_provider(run, row)
    driver = ProviderDriver(run, stack, row)
    if driver.contents.external:
        return None
    drift = describe_drift(driver.contents, await driver.observe())
    return drift and scrub(drift, run.secrets)
