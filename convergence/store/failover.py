"""A promoted standby may lack the last commits, and the cloud has been called all the same."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Self

import structlog
from sqlalchemy import func, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from convergence.planning.graph import Kind
from convergence.planning.rows import Action, ResourceRow
from convergence.store import tables
from convergence.store.database import Database
from convergence.store.model import Stack, State
from convergence.store.sql import among

log = structlog.get_logger()

_LOST_PROCESSES = 1000
"""More than can have started during the lost commits. They go on using their ranges of ids."""

_installation, _task, _event = tables.installation.c, tables.tasks.c, tables.events.c


async def notice_a_promotion(database: Database, connection: AsyncConnection) -> None:
    """Comes before a process takes ids or a lease. The first to see a new timeline acts on it."""
    # Asked anew, since the process may have met this server while it was still a standby.
    server = database.connections
    if server is None or not (timeline := await connection.scalar(text(server.timeline_query))):
        return
    known = await connection.scalar(select(_installation.timeline).with_for_update())
    if known != timeline:
        await connection.execute(update(tables.installation).values(timeline=timeline))
    if known in (None, timeline):
        return
    processes = _installation.processes + _LOST_PROCESSES
    await connection.execute(update(tables.installation).values(processes=processes))
    # Any of these may have run. A task that has outlived a worker looks before it creates.
    unclaimed = among(_task.state, (State.WAITING, State.READY, State.PARKED))
    await connection.execute(
        update(tables.tasks)
        .where(unclaimed, _task.kind == Kind.APPLY)
        .values(deaths=_task.deaths + 1)
    )
    log.warning("a standby has been promoted; unless it was synchronous, commits may be lost")


@dataclass(slots=True)
class SentCreate:
    """What a worker remembers of a create, in case the database forgets it."""

    at: float
    stack_id: str
    stack: str
    row_id: int
    resource: str
    type: str
    token: str
    physical_id: str | None = None

    @classmethod
    def of(cls, stack: Stack, row: ResourceRow, token: str) -> Self:
        return cls(time.time(), stack.id, stack.name, row.id, row.name, row.type, token)


async def forgotten(database: Database, creates: Sequence[SentCreate]) -> list[SentCreate]:
    """Those whose intent is not there. Its event tells, since that outlasts the row."""
    lost, stack_id = [], attrgetter("stack_id")
    for stack, group in groupby(sorted(creates, key=stack_id), stack_id):
        some = list(group)
        found = await database.read(
            select(_event.resource_id, func.min(_event.time))
            .where(_event.stack_id == stack, among(_event.resource_id, [c.row_id for c in some]))
            .where(_event.action != Action.INIT)
            .group_by(_event.resource_id)
        )
        began = dict(found)
        lost += [c for c in some if c.row_id not in began or began[c.row_id] > c.at]
    return lost
