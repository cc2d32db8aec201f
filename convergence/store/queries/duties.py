"""What a worker's sweeper asks: orphans, timers, deadlines, drift checks and lost hints."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from itertools import compress
from typing import Any

from sqlalchemy import bindparam, exists, select, text, union_all

from convergence.planning.rows import IN_PROGRESS
from convergence.store import tables
from convergence.store.leases import DUE, ORPHANED, Leases, in_scope, is_in
from convergence.store.model import State
from convergence.store.sql import Query
from convergence.store.store import Store

SECONDS_WITHOUT_A_HINT = 0.5
"""How long a ready task may wait for its hint before it is claimed without one."""


class Duty(Enum):
    ORPHANS = auto()
    TIMERS = auto()
    DEADLINES = auto()
    DRIFT_CHECKS = auto()
    INTERRUPTS = auto()
    UNCLAIMED_INTERACTIVE = auto()
    UNCLAIMED_BULK = auto()


_task, _operation, _tree = tables.tasks.c, tables.operations.c, tables.trees.c
_stack = tables.stacks.c
_now = bindparam("now", type_=_task.due.type)

_OVERDUE = union_all(
    select(_operation.root_id, _operation.id, _operation.stack_id).where(
        _operation.finished_at.is_(None),
        _operation.status == IN_PROGRESS,
        _operation.deadline <= _now,
        in_scope(_operation.root_id),
    ),
    select(_stack.root_id, _stack.operation_id, _stack.id).where(
        _stack.deadline <= _now, in_scope(_stack.root_id)
    ),
)
_TO_CHECK = select(_tree.id).where(
    _tree.check_at <= _now, bindparam("root", type_=tables.Key) == ""
)
_INTERRUPTED = select(_task.id).where(
    text("interrupted"), is_in(State.RUNNING), _task.owner == bindparam("worker")
)
_PINNED = Query(select(_task.site).where(is_in(State.READY), _task.site.is_not(None)).distinct())


def _unclaimed(bulk: bool) -> Any:
    old = _task.due <= _now - SECONDS_WITHOUT_A_HINT
    return exists().where(is_in(State.READY), _task.bulk == bulk, old, in_scope(_task.root_id))


# One query says which duties there are, so an idle fleet writes nothing but its leases.
_DUTIES = {
    Duty.ORPHANS: exists().where(*ORPHANED),
    Duty.TIMERS: exists().where(*DUE),
    Duty.DEADLINES: _OVERDUE.exists(),
    Duty.DRIFT_CHECKS: _TO_CHECK.exists(),
    Duty.INTERRUPTS: _INTERRUPTED.exists(),
    Duty.UNCLAIMED_INTERACTIVE: _unclaimed(False),
    Duty.UNCLAIMED_BULK: _unclaimed(True),
}
_WHICH_DUTIES = Query(select(*_DUTIES.values()))

# A process frozen in mid-statement is not idle, so no timeout of the server's would free its locks.
_CUT_OFF_THE_FROZEN = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = 'convergence' "
    "AND usename = current_user AND state = 'active' AND wait_event_type = 'Client' "
    "AND query_start < clock_timestamp() - make_interval(secs => :seconds)"
)


class Duties:
    def __init__(self, store: Store, leases: Leases, worker: str) -> None:
        self._store, self._about_us = store, leases.scope | {"worker": worker}

    async def _read(self, statement: Any) -> Sequence[Any]:
        return await self._store.read(statement, self._about_us | {"now": time.time()})

    async def due(self) -> set[Duty]:
        asked = self._about_us | {"now": time.time()}
        (answers,) = await self._store.database.fetch(_WHICH_DUTIES, asked)
        return set(compress(_DUTIES, answers))

    async def interrupted_tasks(self) -> list[int]:
        return [id for (id,) in await self._read(_INTERRUPTED)]

    async def overdue_operations(self) -> Sequence[tuple[str, int, str]]:
        """The ids of each one's tree, of itself, and of the stack whose time has run out."""
        return await self._read(_OVERDUE)

    async def trees_to_check(self) -> list[str]:
        return [id for (id,) in await self._read(_TO_CHECK)]

    async def sites_asked_for(self) -> list[str]:
        return [site for (site,) in await self._store.database.fetch(_PINNED, {})]

    async def cut_off_frozen_processes(self, seconds: float) -> None:
        if self._store.database.postgres:
            await self._store.read(_CUT_OFF_THE_FROZEN, {"seconds": seconds})
