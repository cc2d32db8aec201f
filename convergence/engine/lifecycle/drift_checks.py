"""Drift checks and repairs, when they are asked for and every `converge-every` seconds."""

import math
from collections.abc import Iterable, Mapping

import networkx as nx

from convergence.engine.errors import Refused
from convergence.engine.events import warning_event
from convergence.engine.lifecycle import operations
from convergence.engine.resolve import addresses
from convergence.engine.services import Services
from convergence.planning.drift import HELD_BACK, is_backing_off, why_not_repaired
from convergence.planning.rows import COMPLETE, FAILED, Action, ResourceRow
from convergence.store import transitions as to
from convergence.store.formats import Options
from convergence.store.formats.codec import to_text
from convergence.store.formats.documents import Author
from convergence.store.model import Operation, Origin, Stack
from convergence.store.queries import locked
from convergence.store.store import Store
from convergence.store.transaction import Transaction

_TAG = "converge-every="
_SCHEDULE = to_text(Author(road="converge-every"))
_SECONDS_KEPT = 60
"""A check leaves a task for every resource, and says nothing that its events don't."""
UNCHECKED = (Action.SUSPEND, Action.DELETE)


def period(tags: Iterable[str]) -> float | None:
    for tag in tags:
        if tag.startswith(_TAG):
            try:
                seconds = float(tag.removeprefix(_TAG))
            except ValueError:
                seconds = math.nan
            if not 0 < seconds < math.inf:
                message = f"The tag {tag!r} must give a number of seconds above 0."
                raise Refused(message, "StackValidationFailed")
            return seconds
    return None


async def schedule(tx: Transaction, root: Stack) -> None:
    tree, every = tx.trees[root.id], period(root.tag_list)
    if every != tree.check_every:
        next_at = every and tx.now + every
        await tx.change(tree, to.ChecksScheduled(check_every=every, check_at=next_at))


async def begin(
    store: Store, tx: Transaction, root: Stack, *, repair: bool, author: str | None = None
) -> Operation:
    options = Options(repair=repair)
    check = operations.draft(store, tx, root, Action.CHECK, options, Origin.DRIFT_CHECK)
    check.author = author or check.author
    return await operations.begin(store, tx, root, check)


async def begin_those_due(store: Store, tx: Transaction) -> None:
    """Of the trees that the transaction has locked."""
    await locked.forget_drift_checks(tx, tx.trees, before=tx.now - _SECONDS_KEPT)
    for tree in tx.trees.values():
        if tree.check_at is None or (every := tree.check_every) is None or tree.check_at > tx.now:
            continue
        await tx.change(tree, to.ChecksScheduled(check_every=every, check_at=tx.now + every))
        # After a user's update has failed or been cancelled, the next move is the user's.
        root = await tx.stack(tree.id)
        resting = root.spec == tree.good_spec and root.action not in UNCHECKED
        if resting and not await tx.open_operations(tree.id):
            await begin(store, tx, root, repair=True, author=_SCHEDULE)


async def repair_if_needed(
    services: Services, tx: Transaction, check: Operation, held_back: Mapping[int, str]
) -> None:
    """After a check. The repair is queued if a resize is in its way."""
    root = await tx.stack(check.root_id)
    if not (options := await _repair_options(services, tx, root, held_back)):
        return
    others = await tx.open_operations(root.id)
    if not any(other.origin == Origin.REPAIR for other in others):
        repair = operations.draft(services.store, tx, root, Action.UPDATE, options, Origin.REPAIR)
        repair.author = check.author
        if any(operations.is_in_the_way(other, root) for other in others):
            await operations.queue(tx, repair)
        else:
            await operations.begin(services.store, tx, root, repair)


async def begin_queued_repair(
    services: Services, tx: Transaction, root: Stack, queued: Operation
) -> None:
    held_back = operations.options_if_readable(services.store, queued).held_back
    if options := await _repair_options(services, tx, root, held_back):
        queued.options = services.store.seal(options)
        await operations.begin(services.store, tx, root, queued)
    else:
        await operations.close(tx, queued, COMPLETE, "Nothing is left to repair")


async def _restrictions(
    services: Services, root: Stack, rows: list[ResourceRow]
) -> dict[int, frozenset[str]]:
    registry = (await services.load(root)).bundle.registry
    if not registry.has_restrictions:
        return {}
    above = await addresses.paths(services.store, (row.stack_id for row in rows))
    return {
        row.id: registry.restrictions_within((*above[row.stack_id], row.name), nested=row.nested)
        for row in rows
    }


async def _warn_of(tx: Transaction, rows: list[ResourceRow], held_back: Mapping[int, str]) -> None:
    """Once, however many checks find the same."""
    for row in rows:
        if row.id in held_back and row.warning != (warning := HELD_BACK + held_back[row.id]):
            await tx.change(row, to.WarningNoted(warning=warning))
            tx.log([warning_event(await tx.stack(row.stack_id), row, warning)])


async def _reaches_any(tx: Transaction, rows: list[ResourceRow], left: set[int]) -> bool:
    """A repair skips all that depends on what it leaves, and all that this holds."""
    graph: nx.DiGraph[int] = nx.DiGraph()
    read, found = {row.id for row in rows}, rows if left else []
    while found:
        holders = await locked.holders_of(tx, {row.stack_id for row in found})
        for row in found:
            needed = filter(None, (*row.required, holders[row.stack_id]))
            graph.add_edges_from((id, row.id) for id in needed)
        found = await locked.rows(tx, graph.nodes - read)
        read.update(graph)
    skipped = {id for layer in nx.bfs_layers(graph, list(left & graph.nodes)) for id in layer}
    return any(row.id not in skipped for row in rows)


async def _repair_options(
    services: Services, tx: Transaction, root: Stack, held_back: Mapping[int, str]
) -> Options | None:
    """None if there is nothing for a repair to do."""
    tree, rows = tx.trees[root.id], await locked.drifted_rows(tx, root.id)
    is_unfinished = root.spec != tree.good_spec or bool(tree.diverged)
    restricted = await _restrictions(services, root, rows) if rows else {}
    await _warn_of(tx, rows, held_back)

    def is_left(row: ResourceRow) -> bool:
        kind = services.catalog.get(row.implementation or "")
        if why_not_repaired(kind, row, services.store.contents(row), restricted.get(row.id, ())):
            return True
        waits = is_backing_off(row, tree.check_every, tx.now)
        return waits or (is_unfinished and not row.has_succeeded)

    left = {*held_back, *(row.id for row in rows if is_left(row))}
    is_due = await _reaches_any(tx, [row for row in rows if row.id not in left], left)
    is_due |= root.status == FAILED and not (rows or is_unfinished)
    if is_due and root.action not in UNCHECKED:
        return Options(as_last_applied=is_unfinished, held_back=held_back)
    return None
