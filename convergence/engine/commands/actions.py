"""What users may do to a stack besides giving it a template."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from convergence.engine.commands import nested, reviews
from convergence.engine.commands.submit import Caller, check_exists, check_root
from convergence.engine.errors import Conflict, NotFound, Refused
from convergence.engine.events import stack_reason
from convergence.engine.lifecycle import drift_checks, endings, operations, resizes
from convergence.engine.preview import RootPlan, plan_removal
from convergence.engine.resolve import addresses, snapshots
from convergence.engine.resolve.snapshots import SNAPSHOT
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, FAILED, IN_PROGRESS, Action
from convergence.providers import Record
from convergence.store import transitions as to
from convergence.store.formats import Options
from convergence.store.model import Operation, Origin, Stack
from convergence.store.records import ProjectRecords
from convergence.store.transaction import Transaction

MOST_SNAPSHOTS = 32


async def _root(tx: Transaction, stack: Stack) -> Stack:
    check_root(stack)
    root = await tx.stack(stack.id)
    check_root(root)
    return root


async def _begin(
    services: Services, tx: Transaction, root: Stack, action: Action, options: Options
) -> Operation:
    await nested.make_way(tx, root, action)
    operation = operations.draft(services.store, tx, root, action, options)
    return await operations.begin(services.store, tx, root, operation)


def _require_rest(root: Stack) -> None:
    if root.status == IN_PROGRESS:
        raise Conflict(f"Stack {root.name} already has an action ({root.action}) in progress.")


async def plan_delete(services: Services, stack: Stack, retained: Sequence[str] = ()) -> RootPlan:
    """`retained` are the addresses of resources whose things stay."""
    store, view = services.store, View(services, await services.store.tree(stack.root_id))
    await reviews.require_deletable(store.read, stack)
    rows = await store.all_rows(stack.id, bare=True)
    ids = await _rows_at(services, stack, retained)
    return await plan_removal(view, await services.load(stack), rows, ids)


async def _rows_at(services: Services, root: Stack, given: Sequence[str]) -> frozenset[int]:
    """With those that they have replaced, since a delete may have failed on one of these."""
    store, ids = services.store, set[int]()
    for address in given:
        above, _, name = address.rpartition("/")
        stack = await addresses.stack_at(store, root, above)
        if not (rows := await store.incarnations(stack.id, [name], bare=True)):
            raise NotFound(f"Stack {root.name} has no resource at {address}.")
        ids.update(row.id for row in rows)
    return frozenset(ids)


async def delete(
    services: Services, stack: Stack, *, retain: bool = False, retained: Sequence[str] = ()
) -> Operation:
    """`retain` leaves every thing, and `retained` those at these addresses."""
    while True:
        check_exists(seen := stack)
        if stack.parent_id:
            await nested.require_unprotected(services, stack)
        options = Options(retain=retain, retained=await _rows_at(services, stack, retained))
        if not retain and (await services.load(stack)).bundle.registry.has_protection:
            is_going = stack.state == "DELETE_IN_PROGRESS" and not retained
            if not is_going:
                reviews.accepted(await plan_delete(services, stack, retained))
        async with services.store.transaction(stack.root_id) as tx:
            check_exists(stack := await tx.stack(stack.id))
            if stack.state == "DELETE_IN_PROGRESS" and (
                running := await operations.under_way(tx, stack.root_id, stack.operation_id or 0)
            ):
                given = operations.options_if_readable(services.store, running)
                if retain <= given.retain and options.retained <= given.retained:
                    return running
                options = replace(
                    options,
                    retain=retain or given.retain,
                    retained=options.retained | given.retained,
                )
            if (stack.sources, stack.status) == (seen.sources, seen.status):
                await reviews.require_deletable(tx.execute, stack)
                return await _begin(services, tx, stack, Action.DELETE, options)


async def abandon(services: Services, stack: Stack) -> Mapping[str, Any]:
    """Hand back the stack's data, and forget its resources without deleting them."""
    check_root(stack)
    _require_rest(stack)
    tree = await services.store.tree(stack.id)
    view = View(services, tree)
    data = await snapshots.export(view, await view.load(stack.id))
    async with services.store.transaction(stack.id) as tx:
        busy = [op for op in await tx.open_operations(stack.id) if op.origin != Origin.DRIFT_CHECK]
        if busy or tx.trees[stack.id].last_event != tree.last_event:
            raise Conflict(f"Stack {stack.name} is changing, so its data would be out of date.")
        await reviews.require_deletable(tx.execute, root := await _root(tx, stack))
        await _begin(services, tx, root, Action.DELETE, Options(retain=True))
    return data


async def visit(services: Services, stack: Stack, action: Action) -> Operation | None:
    """CHECK, SUSPEND or RESUME. None if there is nothing to do."""
    async with services.store.transaction(stack.root_id) as tx:
        root = await _root(tx, stack)
        _require_rest(root)
        if action == Action.SUSPEND and root.state == "SUSPEND_COMPLETE":
            return None
        if root.action == Action.DELETE or (
            action == Action.RESUME and root.action not in (Action.SUSPEND, action)
        ):
            raise Refused(f"State {root.state} invalid for {action.lower()}.")
        await _require_no_resize(tx, root)
        return await _begin(services, tx, root, action, Options())


async def _require_no_resize(tx: Transaction, root: Stack) -> None:
    """Only an update or a delete would finish what a superseded change below the root began."""
    if any(op.stack_id != root.id for op in await tx.open_operations(root.id)):
        raise Conflict(f"Stack {root.name} has a group that is being resized or changed.")


async def renew_trust(services: Services, stack: Stack, caller: Caller) -> None:
    """Act as this caller from now on, since the user who last changed the stack may have left."""
    async with services.store.transaction(stack.root_id) as tx:
        tree = tx.trees[stack.root_id]
        if caller.credential and caller.cloud == tree.cloud:
            sealed = services.store.keyring.seal(caller.credential)
            await tx.change(tree, to.TrustRenewed(cloud=tree.cloud, credential=sealed))


async def cancel(
    services: Services, stack: Stack, *, roll_back: bool, only: int | None = None
) -> None:
    """Stop what is under way in a stack, or in the stacks below it; or `only` that operation."""
    allowed = (Action.UPDATE,) if roll_back else (Action.CREATE, Action.UPDATE, Action.ROLLBACK)
    async with services.store.transaction(stack.root_id) as tx:
        check_exists(stack := await tx.stack(stack.id))
        running = [
            operation
            for operation in await tx.open_operations(stack.root_id)
            if operation.status == IN_PROGRESS and operation.lineage.startswith(stack.lineage)
            if operation.action in allowed and only in (None, operation.id)
        ]
        if only is not None and not await operations.under_way(tx, stack.root_id, only):
            raise Conflict("That operation is over, so nothing was cancelled.")
        if not running:
            raise Refused(f"Cancelling update when stack is {stack.state} is not supported.")
        for operation in running:
            if operation.origin == Origin.SIGNAL:
                await resizes.cancel(services.store, tx, operation, roll_back=roll_back)
                await endings.begin_queued(services, tx, stack.root_id)
            else:
                await tx.change(operation, to.Cancelled(cancelled=True))
                reason = stack_reason(operation.action, FAILED)
                await endings.fail(services, tx, operation, reason, roll_back=roll_back)


async def check_for_drift(services: Services, stack: Stack, *, repair: bool) -> Operation:
    """Observe every resource. A repair, if one is wanted and needed, is the next operation."""
    async with services.store.transaction(stack.root_id) as tx:
        root = await _root(tx, stack)
        _require_rest(root)
        if root.action in (Action.SUSPEND, Action.DELETE):
            raise Refused(f"State {root.state} invalid for a check.")
        return await drift_checks.begin(services.store, tx, root, repair=repair)


async def take_snapshot(services: Services, stack: Stack, name: str | None) -> dict[str, Any]:
    check_root(stack)
    records, id = ProjectRecords(services.store, stack.project), str(uuid.uuid4())
    if len(await records.list(SNAPSHOT, stack.id)) >= MOST_SNAPSHOTS:
        raise Refused(f"A stack may have {MOST_SNAPSHOTS} snapshots.", "RequestLimitExceeded")
    async with services.store.transaction(stack.id) as tx:
        root = await _root(tx, stack)
        _require_rest(root)
        if root.action in (Action.SUSPEND, Action.DELETE):
            raise Refused(f"State {root.state} invalid for a snapshot.")
        await _require_no_resize(tx, root)
        operation = await _begin(services, tx, root, Action.SNAPSHOT, Options(snapshot=id))
        body = {"name": name, "operation": operation.id, "data": None}
        await records.put_in(tx, SNAPSHOT, id, body, stack.id)
    return await _describe(services, Record(id, stack.id, body, operation.created_at))


async def list_snapshots(services: Services, stack: Stack) -> list[dict[str, Any]]:
    found = await ProjectRecords(services.store, stack.project).list(SNAPSHOT, stack.id)
    return [await _describe(services, record) for record in found]


async def snapshot(services: Services, stack: Stack, id: str) -> dict[str, Any]:
    record = await ProjectRecords(services.store, stack.project).get(SNAPSHOT, id)
    if record is None or record.key != stack.id:
        raise NotFound(f"The Snapshot ({id}) for Stack ({stack.name}) could not be found.")
    return await _describe(services, record)


async def delete_snapshot(services: Services, stack: Stack, id: str) -> None:
    shown = await snapshot(services, stack, id)
    if shown["status"] == IN_PROGRESS:
        raise Refused("Deleting in-progress snapshot is not supported.")
    view = View(services, await services.store.tree(stack.root_id))
    await snapshots.discard_backups(view, stack, shown["data"] or {})
    await ProjectRecords(services.store, stack.project).delete(SNAPSHOT, id)


async def _describe(services: Services, record: Record) -> dict[str, Any]:
    """Its status is that of the operation that took it; purged operations were over long ago."""
    body = record.body
    status, reason = (COMPLETE if body["data"] else FAILED), body.get("reason", "")
    if operation := await services.store.operation(body["operation"]):
        status, reason = (status if operation.finished_at else IN_PROGRESS), operation.reason
    return {
        "id": record.id,
        "name": body["name"],
        "action": Action.CREATE,
        "status": status,
        "status_reason": reason or stack_reason(Action.SNAPSHOT, status),
        "data": body["data"],
        "created_at": record.created_at,
    }
