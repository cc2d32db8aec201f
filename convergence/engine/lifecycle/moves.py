"""Moves: rows get other addresses, and their things are not touched.

They are worked out in memory, so that a plan can look at the result. A submission or a rollback
then stores them in the transaction that begins its operation, which is an ordinary update.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from pydantic_core import to_json

from convergence.engine.events import row_event
from convergence.planning.rows import COMPLETE, Action, ResourceRow, requirements
from convergence.store import transitions as to
from convergence.store.formats import Spec
from convergence.store.formats.documents import Address
from convergence.store.model import MOVED_FROM, Stack
from convergence.store.overlay import PartOfTree
from convergence.store.queries import relocation
from convergence.store.queries.links import Read
from convergence.store.store import Store
from convergence.store.transaction import Transaction

Move = tuple[Address, Address]
DISPLACED = ".displaced"
"""Ends the name of a row that had to make room. No template has it, so it is cleaned up."""
_NO_TEMPLATE = '{"heat_template_version": "2021-04-16"}'
_STALE = -1
"""A stamp that no row has."""


async def carry_out(
    store: Store, tx: Transaction, root_id: str, moves: Sequence[Move]
) -> list[Move]:
    """Returns those that were made."""
    if not moves:
        return []
    mover = Mover(store, tx.execute, root_id, store.new_id)
    await mover.read_ahead(address for move in moves for address in move)
    for old, new in moves:
        await mover.move(old, new)
    await mover.save(tx)
    return mover.made


class Mover:
    def __init__(self, store: Store, read: Read, root_id: str, new_id: Callable[[], int]) -> None:
        self._store, self._read, self._root_id, self._new_id = store, read, root_id, new_id
        self.tree = PartOfTree()
        self.made: list[Move] = []
        self._moved: dict[int, Address] = {}
        """By row, where it came from."""
        self._changed_rows: set[int] = set()
        self._invalidated: set[int] = set()
        self._changed_stacks: set[str] = set()
        self._placeholders: list[ResourceRow] = []
        self._dropped: list[int] = []
        self._needing: dict[int, list[ResourceRow]] = defaultdict(list)
        self._children: dict[str | None, dict[str, Stack]] | None = None

    async def read_ahead(self, addresses: Iterable[Address]) -> None:
        """The stacks on the way to these, with two queries for each level."""
        paths = {address[:end] for address in addresses for end in range(len(address))}
        level: dict[Address, str] = {(): self._root_id}
        while level:
            await self._load(set(level.values()))
            level = {
                path: str(holder.physical_id)
                for path in paths
                if path and path[:-1] in level
                if (holder := self._current(level[path[:-1]], path[-1])) and holder.nested
            }

    async def _load(self, stack_ids: set[str]) -> None:
        if not (missing := stack_ids - self.tree.named.keys()):
            return
        stacks = await relocation.stacks(self._read, missing)
        rows = await relocation.rows_of(self._read, missing)
        missing -= self.tree.named.keys()  # A plan goes into many stacks side by side.
        for stack in stacks:
            self.tree.stacks.setdefault(stack.id, stack)
            self.tree.named.setdefault(stack.id, {})
        for row in (row for row in rows if row.stack_id in missing):
            self._add(row)
            for needed in row.required if row.requires != "{}" else ():
                self._needing[needed].append(row)

    def _add(self, row: ResourceRow) -> None:
        self.tree.rows[row.id] = row
        self.tree.named[row.stack_id].setdefault(row.name, []).append(row)

    def _current(self, stack_id: str, name: str) -> ResourceRow | None:
        return next((row for row in self.tree.named[stack_id].get(name, ()) if row.current), None)

    async def _stack_at(self, path: Address) -> Stack | None:
        id = self._root_id
        await self._load({id})
        for name in path:
            if not ((holder := self._current(id, name)) and holder.nested):
                return None
            await self._load({id := str(holder.physical_id)})
        return self.tree.stacks[id]

    async def row_at(self, address: Address) -> ResourceRow | None:
        """None if nothing has been begun there."""
        stack = await self._stack_at(address[:-1])
        rows = self.tree.named[stack.id].get(address[-1], ()) if stack else ()
        begun = (row for row in rows if not row.is_blank)
        return max(begun, key=lambda row: row.current, default=None)

    async def move(self, old: Address, new: Address) -> None:
        """Whatever is in the way is moved aside first, so that going back undoes all of it."""
        if not await self.row_at(old):
            return
        for place in (new[:end] for end in range(1, len(new) + 1)):
            there = await self.row_at(place)
            if there and (place in (old, new) or not (there.nested and there.current)):
                aside = await self._free_address(place)
                await self._carry(place, aside)
                old = (*aside, *old[len(place) :]) if old[: len(place)] == place else old
        await self._carry(old, new)

    async def _free_address(self, near: Address) -> Address:
        for number in count():
            address = (*near[:-1], f"{near[-1]}{f'.{number}' if number else ''}{DISPLACED}")
            if not await self.row_at(address):
                break
        return address

    async def _carry(self, old: Address, new: Address) -> None:
        source = await self._stack_at(old[:-1])
        assert source is not None
        target = await self._stack_made_at(new[:-1])
        self._drop_blank_rows(target, new[-1])
        left, joined = self._holders(source), self._holders(target)
        for row in self.tree.named[source.id].pop(old[-1]):
            if row.made_in is None:
                row.made_in, row.made_as = source.id, to_json([source.name, row.name]).decode()
            row.stack_id, row.name = target.id, new[-1]
            row.definition = _carried(row.definition, old, new)
            self._add(row)
            self._changed_rows.add(row.id)
            self._moved.setdefault(row.id, old)
            if source is not target:
                self._keep_order(row, left, joined)
            if row.nested:
                await self._reparent(str(row.physical_id), target, new)
        for holder in (*left, *joined):
            if holder.id not in self._invalidated:
                holder.generation += 1
                self._invalidated.add(holder.id)
        self.made.append((old, new))

    async def _stack_made_at(self, path: Address) -> Stack:
        """A stack that is yet to be created gets a placeholder, which the update then fills."""
        if stack := await self._stack_at(path):
            return stack
        parent, now = await self._stack_made_at(path[:-1]), time.time()
        self._drop_blank_rows(parent, path[-1])
        holder = ResourceRow(self._new_id(), parent.root_id, parent.id, path[-1], "", now)
        id, name = holder.identify(parent.name)
        holder.nested, holder.physical_id = True, id
        spec = self._store.seal(Spec(inline=_NO_TEMPLATE, path=path))
        lineage, project = f"{parent.lineage}{id}/", parent.project
        stack = Stack(
            id, parent.root_id, project, name, lineage, Action.INIT, parent.sources, spec, now
        )
        stack.status, stack.owner, stack.depth = COMPLETE, parent.owner, parent.depth + 1
        stack.parent_id, stack.parent_row, stack.parent_name = parent.id, holder.id, holder.name
        self._add(holder)
        self._placeholders.append(holder)
        self.tree.stacks[id], self.tree.named[id] = stack, {}
        if self._children is not None:
            self._children[parent.id][id] = stack
        return stack

    def _drop_blank_rows(self, stack: Stack, name: str) -> None:
        self._dropped += (row.id for row in self.tree.named[stack.id].pop(name, ()))

    def _holders(self, stack: Stack) -> list[ResourceRow]:
        """From the root down."""
        stacks = map(self.tree.stacks.__getitem__, stack.ancestry[1:])
        return [self.tree.rows[each.parent_row or 0] for each in stacks]

    def _keep_order(
        self, row: ResourceRow, left: list[ResourceRow], joined: list[ResourceRow]
    ) -> None:
        """Deletes are ordered among siblings, so its needs pass to those that stand for it."""
        pairs = zip([*left, row], [*joined, row], strict=False)
        before, after = next(pair for pair in pairs if pair[0] is not pair[1])
        self._require(after, before.required)
        for dependent in [*self._needing.get(before.id, ())]:
            self._require(dependent, [after.id])
        if before is not row and self._needing.get(row.id):
            self._require(before, [after.id])
        elif before is not row and row.requires != "{}":
            self._require(after, [before.id])

    def _require(self, row: ResourceRow, ids: Iterable[int]) -> None:
        if new := set(ids) - row.required.keys() - {row.id}:
            row.requires = requirements(row.required | dict.fromkeys(new, _STALE))
            self._changed_rows.add(row.id)
            for id in new:
                self._needing[id].append(row)

    async def _reparent(self, stack_id: str, parent: Stack, path: Address) -> None:
        if self._children is None:
            for stack in await relocation.nested_stacks(self._read, self._root_id):
                self.tree.stacks.setdefault(stack.id, stack)
            self._children = defaultdict(dict)
            for stack in self.tree.stacks.values():
                self._children[stack.parent_id][stack.id] = stack
        pending = [(self.tree.stacks[stack_id], parent, path)]
        self._children[pending[0][0].parent_id].pop(stack_id)
        self._children[parent.id][stack_id] = pending[0][0]
        while pending:
            stack, parent, path = pending.pop()
            stack.parent_id, stack.parent_name, stack.depth = parent.id, path[-1], len(path)
            stack.lineage = f"{parent.lineage}{stack.id}/"
            stack.spec = self._store.seal(replace(self._store.unseal(Spec, stack.spec), path=path))
            self._changed_stacks.add(stack.id)
            below = self._children[stack.id].values()
            pending += ((child, stack, (*path, str(child.parent_name))) for child in below)

    async def save(self, tx: Transaction) -> None:
        rows, stacks = self.tree.rows, self.tree.stacks
        edits: dict[int, list[to.RowTransition]] = defaultdict(list)
        for id in self._changed_rows:
            edits[id] += _readdressed(rows[id]), to.Rewired(requires=rows[id].requires)
        for id in self._invalidated:
            edits[id].append(to.Invalidated(generation=rows[id].generation))
        new = [stacks[str(row.physical_id)] for row in self._placeholders], self._placeholders
        reparented = {id: _reparented(stacks[id]) for id in self._changed_stacks}
        await relocation.write(tx, new, (reparented, edits), self._dropped)
        tx.trees[self._root_id].resources += len(self._placeholders) - len(self._dropped)
        for id, old in self._moved.items():
            if (row := rows[id]).current:
                said = MOVED_FROM + "/".join(old)
                tx.log([row_event(stacks[row.stack_id], row, Action.UPDATE, COMPLETE, said)])


def _carried(definition: str | None, old: Address, new: Address) -> str:
    """A row that comes back to where it was applied has that definition again."""
    digest, _, applied_at = (definition or "").partition("@")
    if digest and applied_at == "/".join(new):
        return digest
    return f"{digest}@{applied_at or '/'.join(old)}"


def _readdressed(row: ResourceRow) -> to.Readdressed:
    return to.Readdressed(
        stack_id=row.stack_id,
        name=row.name,
        definition=row.definition,
        made_in=row.made_in,
        made_as=row.made_as,
    )


def _reparented(stack: Stack) -> to.Reparented:
    return to.Reparented(
        parent_id=stack.parent_id,
        parent_name=stack.parent_name,
        lineage=stack.lineage,
        depth=stack.depth,
        spec=stack.spec,
    )
