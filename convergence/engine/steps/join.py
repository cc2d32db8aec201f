"""The join step: a stack is complete, and with it the resource that holds it."""

import time
from collections.abc import Mapping
from dataclasses import replace

from convergence.engine.errors import Fault
from convergence.engine.events import stack_reason
from convergence.engine.lifecycle import drift_checks, endings, operations, rollouts
from convergence.engine.resolve import snapshots
from convergence.engine.resolve.values import has_own_reference, template_reference
from convergence.engine.runtime.journal import move_row, move_stack
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import gates, heat_leftovers
from convergence.engine.steps.cleanup import forget
from convergence.planning.rows import COMPLETE, CONVERGING, FAILED, Action, ResourceRow
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes, Finish
from convergence.store.formats.codec import to_text
from convergence.store.formats.documents import Rollout
from convergence.store.formats.tasks import Expanding
from convergence.store.model import Origin, Stack, State
from convergence.store.queries import locked, lookups
from convergence.store.transaction import Transaction

_FAILURES_LISTED = 10
_LONGEST_REASON = 4000


async def join(run: TaskRun, phase: Expanding) -> Changes:
    context, changes = run.context, Changes(run.task, DONE)
    loading = run.store.row(run.task.resource_id or 0)
    stack = await context.stack(phase.stack)
    row, is_scope = await loading, stack.id == context.operation.stack_id
    if context.keeps_statuses:
        return end_check(run, {}) if is_scope else changes
    if stack.status == FAILED:  # Something in it has failed, and a group above has taken that.
        return Changes(run.task, Finish(State.CANCELLED, skips_successors=True))
    if stack.action == Action.CHECK and (failures := await _failed_checks(run, stack)):
        return await _fail_check(run, stack, None if is_scope else row, failures)

    if is_scope and not stack.parent_id:
        await snapshots.before_end(context, stack, context.options)
        if stack.action == Action.DELETE:
            await heat_leftovers.delete(context.services, stack, retain=context.options.retain)
    said = await _tolerated(run, phase, stack)
    changes.change_stack(stack, *_closing(run, phase, stack))
    reason = said and not is_scope and f"{stack_reason(stack.action, COMPLETE)}, but {said}"
    move_stack(changes, stack, stack.action, COMPLETE, reason or None)
    if said:
        changes.then = lambda tx: _tell_operation(run, tx, said)
    if is_scope and row and stack.action == Action.DELETE:
        # Its parent still has the resource, which is now as if it had never been made.
        blank = ResourceRow(
            run.store.new_id(), row.root_id, row.stack_id, row.name, row.type, time.time()
        )
        changes.dropped_rows.append(row.id)
        changes.new_rows.append(replace(blank, current=row.current))
    if is_scope or row is None:
        changes.then = lambda tx: _complete(run, tx, stack, said)
        return changes

    loaded = await run.load(row.stack_id)
    if stack.action == Action.DELETE:
        forget(changes, loaded, row)
    else:
        if stack.action in CONVERGING:
            joined = to.StackJoined(requires=phase.requires, version=row.version + 1)
            changes.change(row, joined, *await _alias(run, stack, row))
        move_row(changes, loaded.stack, row, row.action, COMPLETE)
    return gates.finish(run, changes, loaded, row)


async def _tolerated(run: TaskRun, phase: Expanding, group: Stack) -> str:
    """Note the members that a group completes without, and say which they are."""
    if phase.group_state is None or not (rollout := Rollout.of(group)).failed:
        return ""
    phase.group_state.tolerated = sorted(rollout.failed)
    return rollouts.describe_tolerated((await run.load(group.id)).spec.path, rollout)


async def _tell_operation(run: TaskRun, tx: Transaction, said: str) -> None:
    if said and (live := await operations.under_way(tx, run.task.root_id, run.task.operation_id)):
        reason = "; ".join(filter(None, (live.reason, said)))
        await tx.change(live, to.Explained(reason=reason[:_LONGEST_REASON]))


def _closing(run: TaskRun, phase: Expanding, stack: Stack) -> list[to.StackTransition]:
    now, state, operation = time.time(), phase.group_state, run.context.operation
    if stack.action == Action.DELETE:
        return [to.Deleted(deleted_at=now)]
    if state is None:
        return []
    saved = to.GroupStateSaved(group_state=to_text(state))
    resize = run.context.options.resize if operation.stack_id == stack.id else None
    if not (state.sizes and (resize or operation.origin == Origin.USER)):
        return [saved]
    seconds = (resize.cooldown if resize else None) or state.sizes.cooldown
    until = max(stack.cooldown_until or 0, now + seconds if seconds else 0)
    return [saved, to.CooldownBegun(cooldown_until=until)]


async def _alias(run: TaskRun, stack: Stack, row: ResourceRow) -> list[to.RowTransition]:
    if not has_own_reference(run.context.kind(row)):
        return []
    child, contents = await run.load(stack.id), run.store.contents(row)
    reference, data = await template_reference(run.context, child)
    aliased = to.Aliased(alias=run.store.keyring.digest(reference))
    if (reference, data) == (contents.reference, contents.data):
        return [aliased]
    contents.reference, contents.data = reference, data
    return [aliased, to.Resealed(contents=run.store.seal(contents))]


async def _complete(run: TaskRun, tx: Transaction, stack: Stack, tolerated: str) -> None:
    await _tell_operation(run, tx, tolerated)
    tree = tx.trees[stack.root_id]
    if stack.parent_id:
        await locked.mark_holders_scaled(tx, stack)
    elif stack.action in CONVERGING:
        await tx.change(tree, to.Succeeded(good_sources=stack.sources, good_spec=stack.spec))
        if tree.diverged:
            await tx.change(tree, to.Diverged(diverged=False))
    elif stack.action == Action.DELETE:
        await tx.change(tree, to.ChecksScheduled(check_every=None, check_at=None))
    await endings.complete(run.context.services, tx, stack.root_id, run.task.operation_id)


def end_check(run: TaskRun, held_back: Mapping[int, str]) -> Changes:
    async def end(tx: Transaction) -> None:
        services, root_id = run.context.services, run.task.root_id
        await endings.complete(services, tx, root_id, run.task.operation_id)
        if run.context.options.repair:
            await drift_checks.repair_if_needed(services, tx, run.context.operation, held_back)

    return Changes(run.task, DONE, then=end)


async def _failed_checks(run: TaskRun, stack: Stack) -> str:
    reasons, count = await lookups.failures(run.store, stack.id, _FAILURES_LISTED)
    more = count - len(reasons)
    return "; ".join(reasons) + (f"; and {more} more" if more else "")


async def _fail_check(
    run: TaskRun, stack: Stack, row: ResourceRow | None, failures: str
) -> Changes:
    """A check goes on along the branches that do not need this stack."""
    changes = Changes(run.task, Finish(skips_successors=True))
    reason = f"Resource CHECK failed: {failures}"

    async def fail(tx: Transaction) -> None:
        if operation := await operations.under_way(tx, stack.root_id, run.task.operation_id):
            await endings.fail(run.context.services, tx, operation, reason)

    if row is None:
        changes.then = fail
    else:
        move_stack(changes, stack, Action.CHECK, FAILED, reason)
        fault = Fault("CheckFailed", failures).under(row.name)
        parent = (await run.load(row.stack_id)).stack
        move_row(changes, parent, row, Action.CHECK, FAILED, str(fault))
    return changes
