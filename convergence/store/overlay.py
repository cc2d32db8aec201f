"""The store as it would be after some moves, for a plan. Nothing can be written through it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from convergence.planning.rows import ResourceRow
from convergence.store.model import Stack
from convergence.store.sql import Query
from convergence.store.store import ROWS_BY_ID, Store


@dataclass
class PartOfTree:
    """Stacks and rows in memory, which stand in for the stored ones. The rows have no contents."""

    stacks: dict[str, Stack] = field(default_factory=dict)
    named: dict[str, dict[str, list[ResourceRow]]] = field(default_factory=dict)
    """By stack and name. A stack that is here has all of its rows here."""
    rows: dict[int, ResourceRow] = field(default_factory=dict)

    def rows_of(self, stack_id: str) -> list[ResourceRow]:
        return [row for rows in self.named[stack_id].values() for row in rows]


class Overlay(Store):
    def __init__(self, store: Store, part: PartOfTree) -> None:
        super().__init__(store.database, store.keyring, process=0)
        self._part = part

    async def incarnations(
        self, stack_id: str, names: Sequence[str], *, bare: bool
    ) -> list[ResourceRow]:
        if (named := self._part.named.get(stack_id)) is None:
            return await super().incarnations(stack_id, names, bare=bare)
        return await self._copies((row for name in names for row in named.get(name, ())), bare)

    async def all_rows(self, stack_id: str, *, bare: bool = False) -> list[ResourceRow]:
        if stack_id not in self._part.named:
            return await super().all_rows(stack_id, bare=bare)
        return await self._copies(self._part.rows_of(stack_id), bare)

    async def _copies(self, rows: Iterable[ResourceRow], bare: bool) -> list[ResourceRow]:
        if bare:
            return list(rows)
        return list((await self._rows_by_id(ROWS_BY_ID, [row.id for row in rows])).values())

    async def _rows_by_id(self, query: Query, ids: list[int]) -> dict[int, ResourceRow]:
        found = await super()._rows_by_id(query, ids)
        for id in filter(self._part.rows.__contains__, ids):
            stored = found.get(id) or self._part.rows[id]
            found[id] = replace(self._part.rows[id], contents=stored.contents, inbox=stored.inbox)
        return found

    async def _stacks_by_id(self, ids: list[str]) -> dict[str, Stack]:
        found = await super()._stacks_by_id(ids)
        return found | {id: replace(own) for id in ids if (own := self._part.stacks.get(id))}

    async def _rows_of_stacks(self, ids: list[str]) -> dict[str, list[ResourceRow]]:
        own: Mapping[str, list[ResourceRow]] = {
            id: self._part.rows_of(id) for id in ids if id in self._part.named
        }
        return {**await super()._rows_of_stacks(ids), **own}

    async def _rows_by_name(
        self, keys: list[tuple[str, str]]
    ) -> dict[tuple[str, str], ResourceRow]:
        named = self._part.named
        others = [key for key in keys if key[0] not in named]
        own = (row for id, name in keys for row in named.get(id, {}).get(name, ()) if row.current)
        found = {(row.stack_id, row.name): row for row in await self._copies(own, bare=False)}
        return found | (await super()._rows_by_name(others) if others else {})
