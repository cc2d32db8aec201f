"""Pausing, resuming and aborting the change that is under way in a group."""

from convergence.engine.commands import actions
from convergence.engine.errors import Conflict, NotFound
from convergence.engine.lifecycle import operations, rollouts
from convergence.engine.resolve import addresses
from convergence.engine.services import Services
from convergence.planning.rows import CONVERGING, IN_PROGRESS
from convergence.store.formats.documents import Rollout
from convergence.store.model import Operation, Stack
from convergence.store.transaction import Transaction


async def _group_at(services: Services, root: Stack, address: str) -> Stack:
    group = await addresses.stack_at(services.store, root, address)
    if group.group_state is None:
        raise NotFound(f"Stack {root.name} has no group at {address}.")
    return group


async def _under_way(tx: Transaction, group: Stack, only: int | None) -> Operation:
    is_changing = group.status == IN_PROGRESS and group.action in CONVERGING
    operation = await operations.under_way(tx, group.root_id, group.operation_id or 0)
    if not (is_changing and operation and only in (None, operation.id)):
        which = "No change" if only is None else "That change"
        raise Conflict(f"{which} to {group.parent_name} is {'not ' * bool(only)}under way.")
    return operation


async def set_paused(
    services: Services, root: Stack, address: str, *, paused: bool, only: int | None = None
) -> Operation:
    """With `only`, nothing is done to any other operation."""
    id = (await _group_at(services, root, address)).id
    async with services.store.transaction(root.id) as tx:
        operation = await _under_way(tx, group := await tx.stack(id), only)
        is_paused = Rollout.of(group).paused_at is not None
        if paused and not is_paused:
            await rollouts.pause(tx, operation, group)
        elif is_paused and not paused:
            await rollouts.resume(tx, operation, group)
        elif not paused:
            raise Conflict(f"The change to {address} is not paused.")
        return operation


async def abort(
    services: Services, root: Stack, address: str, only: int | None = None
) -> Operation:
    """Cancel with a rollback, which finds the members that were not reached as they should be."""
    id = (await _group_at(services, root, address)).id
    async with services.store.transaction(root.id) as tx:
        operation = await _under_way(tx, await tx.stack(id), only)
    await actions.cancel(services, root, roll_back=True, only=operation.id)
    return operation
