"""The join step: a stack is complete, and with it the resource that holds it."""

import time
from typing import Any

from sqlalchemy import func, select

from convergence.engine.errors import Fault
from convergence.engine.lifecycle import drift_checks, operations
from convergence.engine.lifecycle.operations import CONVERGING
from convergence.engine.resolve import snapshots
from convergence.engine.resolve.values import output
from convergence.engine.runtime.run import TaskRun, move_row, move_stack
from convergence.engine.steps import gates
from convergence.engine.steps.cleanup import forget
from convergence.groups.stacks import HeatStack
from convergence.planning.rows import COMPLETE, FAILED, ResourceRow
from convergence.store import tables
from convergence.store.commit import DONE, Changes, Finish
from convergence.store.formats import GroupState
from convergence.store.model import Origin, Stack
from convergence.store.transaction import Transaction

_STAND_IN = "OS::stack_id"
"""A template with this output is referred to by its value."""
_FAILURES_LISTED = 10


async def join(run: TaskRun) -> None:
    operation, changes = run.context.operation, Changes(run.task, DONE)
    loading = run.store.row(run.task.resource_id or 0)
    stack = await run.context.stack(run.note["stack"])
    row, is_scope = await loading, stack.id == operation.stack_id
    if run.context.keeps_statuses:
        if is_scope:
            changes.then = lambda tx: drift_checks.conclude(run, tx)
        return await run.commit(changes)
    if stack.action == "CHECK" and (fault := await _failed_checks(run, stack)):
        return await _fail_check(run, stack, row, fault)

    if is_scope and not stack.parent_id:
        await snapshots.before_end(run, stack)
    move_stack(changes, stack, stack.action, COMPLETE, None, **_closing_values(run, stack))
    if is_scope or row is None:
        changes.then = lambda tx: _complete(run, tx, stack)
        return await run.commit(changes)

    loaded = await run.load(row.stack_id)
    if stack.action == "DELETE":
        forget(changes, loaded, row)
    else:
        values = await _result(run, stack, row) if stack.action in CONVERGING else {}
        move_row(changes, loaded.stack, row, row.action, COMPLETE, **values)
    return await gates.finish(run, changes, loaded, row)


def _closing_values(run: TaskRun, stack: Stack) -> dict[str, Any]:
    now = time.time()
    if stack.action == "DELETE":
        return {"deleted_at": now}
    if "roster" not in run.note:
        return {}
    stack.group_state = run.note["roster"]
    values: dict[str, Any] = {"group_state": stack.group_state}
    sizes, operation = GroupState.of(stack).sizes, run.context.operation
    signalled = run.context.options.resize if operation.stack_id == stack.id else None
    if sizes and (signalled or operation.origin == Origin.USER):
        seconds = (signalled or {}).get("cooldown") or sizes["cooldown"]
        values["cooldown_until"] = max(stack.cooldown_until or 0, now + seconds if seconds else 0)
    return values


async def _result(run: TaskRun, stack: Stack, row: ResourceRow) -> dict[str, Any]:
    values = {"requires": run.note["requires"], "version": row.version + 1}
    if stack.group_state or isinstance(run.context.kind(row), HeatStack):
        return values  # These are referred to by the stack's id.
    child, contents = await run.load(stack.id), run.store.contents(row)
    contents.reference, contents.data = child.blueprint.identity.arn, {}
    if _STAND_IN in child.blueprint.outputs:
        stand_in = await output(run.context, child, _STAND_IN)
        if stand_in.value is not None:
            contents.reference, contents.data = (
                stand_in.value,
                {"secret_reference": stand_in.secret},
            )
    alias = run.store.keyring.digest(contents.reference)
    return values | {"contents": run.store.sealed(contents), "alias": alias}


async def _complete(run: TaskRun, tx: Transaction, stack: Stack) -> None:
    tree = tx.trees[stack.root_id]
    if stack.parent_id:
        await operations.mark_scaled(tx, stack)
    elif stack.action in CONVERGING:
        await tx.edit(tables.trees, tree, good_sources=stack.sources, good_spec=stack.spec)
    elif stack.action == "DELETE":
        await tx.edit(tables.trees, tree, check_at=None)
    await operations.complete(run.services, tx, stack.root_id, run.task.operation_id)


async def _failed_checks(run: TaskRun, stack: Stack) -> str | None:
    column = tables.resources.c
    found = await run.store.read(
        select(column.reason, func.count().over())
        .where(column.stack_id == stack.id, column.current, column.status == FAILED)
        .order_by(column.name)
        .limit(_FAILURES_LISTED)
    )
    if not found:
        return None
    more = found[0][1] - len(found)
    return "; ".join(reason for reason, _ in found) + (f"; and {more} more" if more else "")


async def _fail_check(run: TaskRun, stack: Stack, row: ResourceRow | None, failures: str) -> None:
    """A check goes on along the branches that do not need this stack."""
    changes, reason = Changes(run.task, Finish(poison=True)), f"Resource CHECK failed: {failures}"
    if row is None:

        async def fail(tx: Transaction) -> None:
            if operation := await operations.under_way(tx, stack.root_id, run.task.operation_id):
                await operations.fail(run.services, tx, operation, reason)

        changes.then = fail
    else:
        move_stack(changes, stack, "CHECK", FAILED, reason)
        fault = Fault("CheckFailed", failures).under(row.name)
        parent = (await run.load(row.stack_id)).stack
        move_row(changes, parent, row, "CHECK", FAILED, str(fault))
    await run.commit(changes)
