"""An update that stores new `restricted_actions`, and applies nothing.

An ordinary one would replace a protected resource that is broken, and so be refused. Its
restriction could then be neither set nor lifted.
"""

from convergence.engine.events import stack_event, stack_reason
from convergence.engine.lifecycle import endings
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, Action
from convergence.store import transitions as to
from convergence.store.model import Operation, Stack
from convergence.store.queries import locked
from convergence.store.transaction import Transaction


async def end_at_once(
    services: Services, tx: Transaction, operation: Operation, before: Stack, why: str
) -> None:
    """In the transaction that has begun it. `before` is the root as it was until then."""
    root, tree = await tx.stack(before.id), tx.trees[before.id]
    await locked.replace_sources(tx, root.id, before.sources, root.sources)
    if before.spec != tree.good_spec:
        reason = f"The last update is still not complete, and {why}"
        return await endings.fail(services, tx, operation, reason)
    await locked.cancel_unstarted_tasks(tx, operation)
    reason = stack_reason(Action.UPDATE, COMPLETE)
    moved = to.StackMoved(
        action=Action.UPDATE,
        status=COMPLETE,
        reason=reason,
        operation_id=operation.id,
        deadline=None,
    )
    await tx.change(root, moved)
    await tx.change(tree, to.Succeeded(good_sources=root.sources, good_spec=root.spec))
    await tx.change(operation, to.Explained(reason=why))
    tx.log([stack_event(root, Action.UPDATE, COMPLETE, f"{reason}, but {why}")])
    return await endings.complete(services, tx, root.id, operation.id)
