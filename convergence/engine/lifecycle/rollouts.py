"""A change to a group may be paused, and may go on although members fail."""

from dataclasses import replace

from convergence.engine.errors import Fault
from convergence.engine.events import stack_event
from convergence.engine.lifecycle import operations
from convergence.groups.policies import most_common
from convergence.planning.rows import FAILED, IN_PROGRESS
from convergence.store import transitions as to
from convergence.store.formats import GroupState
from convergence.store.formats.codec import to_text
from convergence.store.formats.documents import Rollout
from convergence.store.model import Operation, Stack
from convergence.store.queries import locked, rollouts
from convergence.store.transaction import Transaction

_OUT_OF_REACH = 1e9
"""Seconds by which a pause puts deadlines off. Resuming brings them back, less the pause."""
_LONGEST_CAUSE = 300


async def _save(tx: Transaction, group: Stack, rollout: Rollout) -> None:
    await tx.change(group, to.RolloutSaved(rollout=to_text(rollout)))


async def pause(
    tx: Transaction, operation: Operation, group: Stack, checkpoint: tuple[int, int] | None = None
) -> None:
    """Members that have begun go on to their end."""
    await _save(tx, group, replace(Rollout.of(group), paused_at=tx.now, checkpoint=checkpoint))
    await rollouts.hold(tx, group)
    await _put_off_deadlines(tx, operation, group, _OUT_OF_REACH)
    where = " at a checkpoint, after {:,} of {:,} members".format(*checkpoint) if checkpoint else ""
    _tell(tx, group, f"Rollout paused{where}")


async def resume(tx: Transaction, operation: Operation, group: Stack) -> None:
    rollout = Rollout.of(group)
    waited = tx.now - (rollout.paused_at or tx.now)
    await _save(tx, group, replace(rollout, paused_at=None, checkpoint=None))
    await rollouts.release(tx, group)
    await _put_off_deadlines(tx, operation, group, waited - _OUT_OF_REACH)
    _tell(tx, group, "Rollout resumed")


def _tell(tx: Transaction, group: Stack, what: str) -> None:
    event = stack_event(group, group.action, IN_PROGRESS, what)
    tx.log([replace(event, author=operations.present_author())])


async def _put_off_deadlines(
    tx: Transaction, operation: Operation, group: Stack, seconds: float
) -> None:
    await tx.change(operation, to.DeadlineMoved(deadline=operation.deadline + seconds))
    for stack in await locked.lineage(tx, group):
        if stack.deadline is not None:
            await tx.change(stack, to.DeadlineMoved(deadline=stack.deadline + seconds))


async def count_retries(tx: Transaction, group_id: str, names: list[str]) -> None:
    group = await tx.stack(group_id)
    rollout = Rollout.of(group)
    for name in names:
        del rollout.failed[name]
        rollout.retried[name] = rollout.retried.get(name, 0) + 1
    await _save(tx, group, rollout)


async def contain(
    tx: Transaction, operation: Operation, stack_id: str, name: str | None, fault: Fault
) -> Fault | None:
    """Fail only the member that a failure is in, if a group around it can take that.

    `name` is the resource that failed, or None if the stack itself did. Returns the fault that
    must fail the operation, if no group can take it.
    """
    failing: list[Stack] = []
    for stack in await locked.lineage(tx, await tx.stack(stack_id)):
        if stack.operation_id != operation.id:
            break
        is_contained = stack.status == FAILED  # Something else in this member has failed already.
        state = GroupState.of(stack)
        if state.failures and name and not is_contained:
            rollout = Rollout.of(stack)
            rollout.failed[name] = fault.text[:_LONGEST_CAUSE]
            await _save(tx, stack, rollout)
            if why := state.failures.why_stop(rollout.failed, rollout.retried, state.count):
                fault = replace(fault, text=fault.text + why)
            is_contained = not why
        if is_contained:
            await operations.fail_stacks(tx, operation, failing, fault, stack_id)
            await locked.invalidate_holders(tx, stack)
            return None
        failing.append(stack)
        name = stack.parent_name
    return fault


def describe_tolerated(path: tuple[str, ...], rollout: Rollout) -> str:
    names = sorted(rollout.failed, key=lambda name: (len(name), name))
    listed = ", ".join(names[:20]) + (f" and {len(names) - 20:,} more" if names[20:] else "")
    error, count = most_common(rollout.failed.values())
    members = "1 member" if len(names) == 1 else f"{len(names):,} members"
    share = "" if count == len(names) else f" for {count:,} of them"
    return f"{members} of {'/'.join(path)} failed: {listed}. The error{share}: {error}"
