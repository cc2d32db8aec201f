"""The state of every resource of a tree, kept in memory while someone watches it.

The tree is read once. After that its events say which names to read again, so the cost follows
the changes and not the size.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import and_, bindparam, case, func, select

from convergence.planning.rows import FAILED, IN_PROGRESS, Action
from convergence.store import tables
from convergence.store.model import Tree
from convergence.store.store import Store


class Mark(StrEnum):
    """How a resource stands, in one letter, so that a group is a string."""

    NOT_STARTED = "n"
    IN_PROGRESS = "p"
    DELETING = "d"
    COMPLETE = "c"
    FAILED = "f"
    DRIFTED = "x"
    UNCHANGED = "u"
    """Complete, and not touched by the update under way."""
    REPLACED = "r"
    """An old incarnation that has yet to be deleted."""


_row, _event, _stack = tables.resources.c, tables.events.c, tables.stacks.c

_MARK = case(
    (~_row.current, Mark.REPLACED.value),
    (_row.status == FAILED, Mark.FAILED.value),
    ((_row.status == IN_PROGRESS) & (_row.action == Action.DELETE), Mark.DELETING.value),
    (_row.status == IN_PROGRESS, Mark.IN_PROGRESS.value),
    (_row.drift.is_not(None), Mark.DRIFTED.value),
    (_row.id.is_not(None), Mark.COMPLETE.value),
)
_TOUCHED = func.coalesce(_row.updated_at, _row.created_at)
# Rows that are not begun come and go with no event, so they are counted by subtraction.
_BEGUN = _row.action != Action.INIT

_EVERYTHING = (
    select(_row.stack_id, _row.name, _MARK, _TOUCHED)
    .where(_BEGUN, _row.stack_id.in_(select(_stack.id).where(_stack.root_id == bindparam("root"))))
    .order_by(_row.created_at, _row.id)
)
_mentioned = (
    select(_event.stack_id, _event.name, func.min(_event.seq).label("first"))
    .where(_event.root_id == bindparam("root"), _event.resource_id.is_not(None))
    .where(_event.seq > bindparam("after"), _event.seq <= bindparam("until"))
    .group_by(_event.stack_id, _event.name)
    .subquery()
)
_same_name = and_(_row.stack_id == _mentioned.c.stack_id, _row.name == _mentioned.c.name, _BEGUN)
_MENTIONED = (
    select(_mentioned.c.stack_id, _mentioned.c.name, _MARK, _TOUCHED)
    .outerjoin_from(_mentioned, tables.resources, _same_name)
    .order_by(_mentioned.c.first)
)

_AT_ONCE = 10_000
"""Events or rows between two turns of the loop."""


class Census:
    def __init__(self, store: Store, root_id: str) -> None:
        self._store, self._root_id = store, root_id
        self._turn = asyncio.Lock()
        self._seen: int | None = None
        self._look: object = None
        self._replaced: Counter[tuple[str, str]] = Counter()
        self._totals: Counter[str] = Counter()
        self.stacks: dict[str, dict[str, tuple[str, float]]] = defaultdict(dict)
        """By stack and name, oldest first: a mark, and when the resource was last changed."""

    async def catch_up(self, tree: Tree, last_drift_check: object) -> None:
        """`last_look` names the latest finished look for drift, which clears marks silently."""
        async with self._turn:
            has_drift = self._totals[Mark.DRIFTED] > 0
            if self._seen is None or (has_drift and last_drift_check != self._look):
                await self._read_everything()
                self._seen = tree.last_event
            self._look = last_drift_check
            while self._seen < tree.last_event:
                until = min(self._seen + _AT_ONCE, tree.last_event)
                span = {"root": self._root_id, "after": self._seen, "until": until}
                rows = await self._store.read(_MENTIONED, span)
                if self._replaced:
                    for stack_id, name, *_ in rows:
                        self._replaced.pop((stack_id, name), None)
                self._note(rows)
                self._seen = until

    def counts(self, tree: Tree) -> dict[str, int]:
        counts = self._totals + Counter({Mark.REPLACED: self._replaced.total()})
        counts[Mark.NOT_STARTED] = tree.resources - counts.total()
        return named(counts.items())

    async def _read_everything(self) -> None:
        rows: Sequence[Any] = await self._store.read(_EVERYTHING, {"root": self._root_id})
        self._seen, self.stacks = None, defaultdict(dict)
        self._totals.clear()
        self._replaced.clear()
        for start in range(0, len(rows), _AT_ONCE):
            self._note(rows[start : start + _AT_ONCE])
            await asyncio.sleep(0)

    def _note(self, rows: Sequence[Any]) -> None:
        totals, current = self._totals, set()
        for stack_id, name, mark, touched in rows:
            if mark == Mark.REPLACED:
                self._replaced[stack_id, name] += 1
            elif mark:
                members = self.stacks[stack_id]
                if before := members.get(name):
                    totals[before[0]] -= 1
                members[name] = mark, touched
                totals[mark] += 1
                current.add((stack_id, name))
        if self._seen is not None and len(current) < len(rows):
            for stack_id, name in {(row[0], row[1]) for row in rows} - current:
                if gone := self.stacks[stack_id].pop(name, None):
                    totals[gone[0]] -= 1


def named(counts: Iterable[tuple[str, int]]) -> dict[str, int]:
    return {Mark(mark).name.lower(): count for mark, count in counts if count > 0}
