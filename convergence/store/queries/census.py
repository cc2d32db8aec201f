"""The state of every resource of a tree, kept in memory while someone watches it.

The tree is read once. After that its events say which names to read again, so the cost follows
the changes and not the size.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from sqlalchemy import and_, bindparam, case, func, select

from convergence.planning.rows import FAILED, IN_PROGRESS, Action
from convergence.store import tables
from convergence.store.model import MOVED_FROM, Tree
from convergence.store.queries import findings
from convergence.store.store import Store


class Mark(StrEnum):
    """How a resource stands, in one letter, so that a group is a string."""

    NOT_STARTED = "n"
    IN_PROGRESS = "p"
    DELETING = "d"
    COMPLETE = "c"
    FAILED = "f"
    CANCELLED = "k"
    """FAILED to Heat, but only because its operation was stopped."""
    DRIFTED = "x"
    UNCHANGED = "u"
    """Complete, and not touched by the update under way."""
    STANDBY = "s"
    """A member that is out of service. Only its group's grid tells it from the others."""
    REPLACED = "r"
    """An old incarnation that has yet to be deleted."""


_row, _event, _stack = tables.resources.c, tables.events.c, tables.stacks.c

_MARK = case(
    (~_row.current, Mark.REPLACED.value),
    ((_row.status == FAILED) & findings.was_cancelled(_row.reason), Mark.CANCELLED.value),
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
_in_span = and_(
    _event.root_id == bindparam("root"),
    _event.seq > bindparam("after"),
    _event.seq <= bindparam("until"),
)
_A_MOVE = select(_event.seq).where(_in_span, _event.reason.startswith(MOVED_FROM)).limit(1)
_mentioned = (
    select(_event.stack_id, _event.name, func.min(_event.seq).label("first"))
    .where(_in_span, _event.resource_id.is_not(None))
    .group_by(_event.stack_id, _event.name)
    .subquery()
)
_same_name = and_(_row.stack_id == _mentioned.c.stack_id, _row.name == _mentioned.c.name, _BEGUN)
_MENTIONED = (
    select(_mentioned.c.stack_id, _mentioned.c.name, _MARK, _TOUCHED)
    .outerjoin_from(_mentioned, tables.resources, _same_name)
    .order_by(_mentioned.c.first)
)

_TROUBLES = Mark.DRIFTED, Mark.FAILED
"""What shows on the resources above it. The later outweighs the earlier."""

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
        self._troubled: dict[str, set[tuple[str, str]]] = {mark: set() for mark in _TROUBLES}
        self.below: dict[str, dict[str, str]] = {}
        """By stack and name, the worst mark in the stack that a resource holds, at any depth."""

    async def catch_up(self, tree: Tree, last_drift_check: object) -> None:
        """A check for drift clears marks with no event, so each new one is a reason to read."""
        async with self._turn:
            has_drift = self._totals[Mark.DRIFTED] > 0
            is_outdated = self._seen is None or (has_drift and last_drift_check != self._look)
            has_news = is_outdated or self._seen != tree.last_event
            if is_outdated or self._seen is None:
                await self._read_everything()
                self._seen = tree.last_event
            self._look = last_drift_check
            while self._seen < tree.last_event:
                until = min(self._seen + _AT_ONCE, tree.last_event)
                span = {"root": self._root_id, "after": self._seen, "until": until}
                if await self._store.read(_A_MOVE, span):  # No event names the place that it left.
                    await self._read_everything()
                    self._seen = tree.last_event
                    break
                rows = await self._store.read(_MENTIONED, span)
                if self._replaced:
                    for stack_id, name, *_ in rows:
                        self._replaced.pop((stack_id, name), None)
                self._note(rows)
                self._seen = until
            if has_news:
                self.below = await self._troubles_below()

    async def _troubles_below(self) -> dict[str, dict[str, str]]:
        below: dict[str, dict[str, str]] = defaultdict(dict)
        for mark, troubled in self._troubled.items():
            stacks = {stack_id for stack_id, _ in troubled} - {self._root_id}
            while stacks:
                holders = (await findings.holders(self._store, stacks)).values()
                for stack_id, name in holders:
                    below[stack_id][name] = mark
                stacks = {stack_id for stack_id, _ in holders} - {self._root_id}
        return dict(below)

    def marks(self, stack_id: str) -> Mapping[str, tuple[str, float]]:
        """As in `stacks`, but a resource at rest shows a trouble in what it holds."""
        own = self.stacks.get(stack_id, {})
        shown = {
            name: (mark, own[name][1])
            for name, mark in self.below.get(stack_id, {}).items()
            if name in own and own[name][0] in (Mark.COMPLETE, Mark.CANCELLED)
        }
        return own | shown if shown else own

    def counts(self, tree: Tree) -> dict[str, int]:
        counts = self._totals + Counter({Mark.REPLACED: self._replaced.total()})
        counts[Mark.NOT_STARTED] = tree.resources - counts.total()
        return named(counts.items())

    async def _read_everything(self) -> None:
        rows: Sequence[Any] = await self._store.read(_EVERYTHING, {"root": self._root_id})
        self._seen, self.stacks = None, defaultdict(dict)
        self._totals.clear()
        self._replaced.clear()
        self._troubled = {mark: set() for mark in _TROUBLES}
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
                    self._take_out(stack_id, name, before[0])
                members[name] = mark, touched
                totals[mark] += 1
                if mark in self._troubled:
                    self._troubled[mark].add((stack_id, name))
                current.add((stack_id, name))
        if self._seen is not None and len(current) < len(rows):
            for stack_id, name in {(row[0], row[1]) for row in rows} - current:
                if gone := self.stacks[stack_id].pop(name, None):
                    self._take_out(stack_id, name, gone[0])

    def _take_out(self, stack_id: str, name: str, mark: str) -> None:
        self._totals[mark] -= 1
        if mark in self._troubled:
            self._troubled[mark].discard((stack_id, name))


def named(counts: Iterable[tuple[str, int]]) -> dict[str, int]:
    return {Mark(mark).name.lower(): count for mark, count in counts if count > 0}
