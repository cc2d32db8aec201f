"""Group commit: the changes of many tasks, written by a handful of statements."""

import math
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import bindparam, select, update

from convergence.planning.graph import EXPANDED, Kind
from convergence.planning.rows import ResourceRow
from convergence.store import tables
from convergence.store.model import LIVE, Event, Stack, State, Task
from convergence.store.sql import Query, among, field_names, select_as
from convergence.store.transaction import Hint, Transaction
from convergence.store.transitions import RowTransition, StackTransition, take
from convergence.store.writes import Write, deletes, inserts, updates, write_backs


@dataclass(frozen=True, slots=True)
class Finish:
    """Release the successors."""

    state: State = State.DONE
    skips_successors: bool = False
    """Have the tasks that follow do nothing, up to the join."""


@dataclass(frozen=True, slots=True)
class Await:
    """Run again when the tasks that count on this one are done."""


@dataclass(frozen=True, slots=True)
class Park:
    until: float | None = None
    hook: str | None = None
    listen: tuple[int, int] | None = None
    """A row's id and the count of its signals that the task has seen."""


@dataclass(frozen=True, slots=True)
class Follow:
    """Run again after a task of another operation, which holds the row."""

    task_id: int
    interrupt_at: float | None = None
    """When to stop waiting for that task to finish by itself."""


@dataclass(frozen=True, slots=True)
class HandOff:
    """Leave the task for a worker that has this cloud, host, type, format or kind of task."""

    site: str


Outcome = Finish | Await | Park | Follow | HandOff

DONE, AWAIT = Finish(), Await()


@dataclass(slots=True)
class Changes:
    """All that one step of one task changes. It is written whole or not at all."""

    task: Task
    """As its worker has it; its kind, resource, checkpoint and `started` are written back."""
    outcome: Outcome | None = None
    """None: the worker goes on with the task."""
    events: list[Event] = field(default_factory=list)
    rows: list[tuple[int, RowTransition]] = field(default_factory=list)
    new_rows: list[ResourceRow] = field(default_factory=list)
    dropped_rows: list[int] = field(default_factory=list)
    stacks: list[tuple[str, StackTransition]] = field(default_factory=list)
    new_stacks: list[Stack] = field(default_factory=list)
    new_tasks: list[Task] = field(default_factory=list)
    awaits: int = 0
    """How many of the new tasks have this one as a successor."""
    blobs: dict[str, bytes] | None = None
    agenda: str | None = None
    strict: int = 0
    expects: ResourceRow | None = None
    """A row that no edge keeps others from: it must still be as it was read."""
    while_live: bool = False
    """For a started task that would become cancellable again: its operation must be going on."""
    then: Callable[[Transaction], Awaitable[None]] | None = None
    """A rare transition, such as the end of an operation, in the same transaction."""
    otherwise: "Changes | None" = None
    """What to commit instead if these are refused as outdated."""

    def change_stack(self, stack: Stack, *transitions: StackTransition) -> None:
        """The stack in memory follows, since the step goes on to work with it."""
        for transition in transitions:
            take(stack, transition)
        if not any(new is stack for new in self.new_stacks):
            self.stacks += [(stack.id, transition) for transition in transitions]

    def change(self, row: ResourceRow, *transitions: RowTransition) -> None:
        self.rows += [(row.id, transition) for transition in transitions]

    @property
    def is_plain(self) -> bool:
        return not (self.then or self.blobs)


class Refusal(Enum):
    FENCED = auto()
    """The task was cancelled, or is another worker's now."""
    OUTDATED = auto()
    """The expected row has changed, or the operation is over."""
    TOO_MANY = auto()
    """The tree would hold more resources than the limit."""


@dataclass(frozen=True, slots=True)
class Accepted:
    kept: tuple[Task, ...] = ()
    """Tasks that these changes released, already claimed for the same worker."""
    interrupted: bool = False


class _Guard(NamedTuple):
    id: int
    signals: int
    version: int
    task_id: int | None


_ACCEPTED = Accepted()
_FEW = 16
"""Changes for which a round trip costs more than reading whole rows."""
_MOST_KEPT = 16
"""A larger fan-out is worth sharing with other workers."""
_SCHEDULE = (
    *("kind", "resource_id", "checkpoint", "started", "interrupted", "retries"),
    *("state", "pending", "successors", "due", "owner", "attempt", "site", "hook", "topic"),
    *("released_by", "began_at", "ended_at"),
)
_LOCKED = select_as(Task, tables.tasks).where(among(tables.tasks.c.id, "ids")).with_for_update()
_FENCED_BY = "id", "state", "owner", "attempt", "pending", "successors", "interrupted"
_TASKS, _FENCES = Query(_LOCKED), Query(_LOCKED.with_only_columns(*tables.tasks.c[_FENCED_BY]))
_FIELDS = attrgetter(*field_names(Task))
_GUARDS = Query(
    select(*tables.resources.c[_Guard._fields]).where(among(tables.resources.c.id, "ids"))
)
_ENDED = Query(
    select(tables.operations.c.id).where(
        among(tables.operations.c.id, "ids"), tables.operations.c.finished_at.is_not(None)
    )
)
_COUNT_STRICT = Query(
    update(tables.operations)
    .where(tables.operations.c.id == bindparam("operation"))
    .values(strict=tables.operations.c.strict + bindparam("passes"))
)


class GroupCommit:
    """One use. The transaction holds the lock of every tree concerned.

    `spare` is how many more tasks the worker may hold than it does; None if it takes no work.
    """

    def __init__(self, transaction: Transaction, *, spare: int | None, max_resources: int) -> None:
        self._tx = transaction
        self._spare = spare
        self._max_resources = max_resources
        self._stored: dict[int, Task] = {}
        self._touched: dict[int, Task] = {}
        self._guards: dict[int, _Guard] = {}
        self._new: list[Task] = []

    async def write(self, batch: Sequence[Changes]) -> list[Accepted | Refusal]:
        await self._read(batch)
        answers = [self._refusal(changes) or self._schedule(changes) for changes in batch]
        accepted = [c for c, a in zip(batch, answers, strict=True) if isinstance(a, Accepted)]
        self._tx.defer(self._writes(accepted))
        await self._store_rarities(accepted)
        for changes in accepted:
            self._tx.log(changes.events)
        for changes in accepted:
            if changes.then:
                await self._tx.write()
                await changes.then(self._tx)
        return list(map(self._without_cancelled, answers)) if self._tx.ended else answers

    def _without_cancelled(self, answer: Accepted | Refusal) -> Accepted | Refusal:
        """A failure in this very batch may have cancelled tasks that were to be kept."""
        if not (isinstance(answer, Accepted) and answer.kept):
            return answer
        ended = self._tx.ended
        return Accepted(tuple(t for t in answer.kept if t.started or t.operation_id not in ended))

    async def _read(self, batch: Sequence[Changes]) -> None:
        await self._lock_tasks(batch)
        row_ids = set()
        for changes in batch:
            if isinstance(changes.outcome, Park) and changes.outcome.listen:
                row_ids.add(changes.outcome.listen[0])
            if changes.expects:
                row_ids.add(changes.expects.id)
        if row_ids:
            found = await self._tx.fetch(_GUARDS, {"ids": row_ids})
            self._guards = {row[0]: _Guard(*row) for row in found}
        if asked := {changes.task.operation_id for changes in batch if changes.while_live}:
            self._tx.ended.update(id for (id,) in await self._tx.fetch(_ENDED, {"ids": asked}))

    async def _lock_tasks(self, batch: Sequence[Changes]) -> None:
        """Those that others affect are read whole, since their own changes may be refused."""
        whole = set()
        if len(batch) > _FEW:
            await self._lock_own([changes.task for changes in batch])
        else:
            # One round trip, unless a task has gained successors since it was claimed.
            whole = {id for c in batch for id in (c.task.id, *_affected(c, c.task))}
            await self._lock_whole(whole)
        held = ((c, self._stored[c.task.id]) for c in batch if c.task.id in self._stored)
        await self._lock_whole({id for c, task in held for id in _affected(c, task)} - whole)

    async def _lock_whole(self, ids: Collection[int]) -> None:
        if ids:
            for row in await self._tx.fetch(_TASKS, {"ids": ids}):
                self._stored[row[0]] = Task(*row)

    async def _lock_own(self, tasks: Sequence[Task]) -> None:
        """Read only what others can have changed. Copies, since this transaction may fail."""
        mine = {task.id: task for task in tasks}
        for row in await self._tx.fetch(_FENCES, {"ids": mine}):
            t = Task(*_FIELDS(mine[row[0]]))
            _, t.state, t.owner, t.attempt, t.pending, t.successors, t.interrupted = row
            self._stored[t.id] = t

    def _refusal(self, changes: Changes) -> Refusal | None:
        if not self._still_holds(changes.task):
            return Refusal.FENCED
        if changes.while_live and changes.task.operation_id in self._tx.ended:
            return Refusal.OUTDATED
        if seen := changes.expects:
            now = self._guards.pop(seen.id, None)
            if now is None or (now.version, now.task_id) != (seen.version, None):
                return Refusal.OUTDATED
        tree = self._tx.trees[changes.task.root_id]
        growth = len(changes.new_rows) - len(changes.dropped_rows)
        # A replacement adds a row but no tasks, and is let through so that a full tree can change.
        if growth > 0 and changes.new_tasks and tree.resources + growth > self._max_resources:
            return Refusal.TOO_MANY
        tree.resources += growth
        return None

    def _still_holds(self, mine: Task) -> bool:
        """The fence."""
        stored = self._stored.get(mine.id)
        return (
            stored is not None
            and stored.state == State.RUNNING
            and (stored.owner, stored.attempt) == (mine.owner, mine.attempt)
        )

    def _schedule(self, changes: Changes) -> Accepted:
        mine, now = changes.task, self._tx.now
        task = self._touched[mine.id] = self._stored[mine.id]
        task.kind, task.resource_id = mine.kind, mine.resource_id
        task.checkpoint, task.started, task.retries = mine.checkpoint, mine.started, mine.retries
        task.pending += changes.awaits
        for new in changes.new_tasks:
            new.inserted_after = task.released_by
        # Copies, since the changes are committed again if another in their batch fails.
        released = [Task(*_FIELDS(new)) for new in changes.new_tasks if new.state == State.READY]
        self._new += [*released, *(new for new in changes.new_tasks if new.state != State.READY)]

        match changes.outcome:
            case None:
                for new in released:
                    self._offer(new, task)
                return Accepted(interrupted=True) if task.interrupted else _ACCEPTED
            case Finish(state, skips):
                task.state, task.ended_at, task.checkpoint = state, now, None
                released += self._count_down(task, skips)
            case Await():
                task.state = State.WAITING
                if not task.pending:
                    released.append(task)
            case Park() as park:
                if not self._park(task, park):
                    released.append(task)
            case Follow() as follow:
                released += self._line_up(task, follow)
            case HandOff(site):
                task.site = site
                self._offer(task, task)

        kept = [released.pop() for _ in range(self._count_kept(len(released)))]
        for other in released:
            self._offer(other, task)
        for each in kept:
            each.state, each.owner, each.attempt = State.RUNNING, mine.owner, each.attempt + 1
            each.due, each.began_at = now, each.began_at or now
            if each is not task:
                each.released_by = task.id
        return Accepted(tuple(kept)) if kept else _ACCEPTED

    def _count_kept(self, released: int) -> int:
        """One takes the place of the task that released it, and the others need spare room.

        What is offered joins the end of the queue. In a large group, every nested stack would
        then be begun before the first could end.
        """
        if self._spare is None or not released:
            return 0
        if released > min(_MOST_KEPT, self._spare + 1):
            return 1
        self._spare -= released - 1
        return released

    def _offer(self, task: Task, cause: Task) -> None:
        task.state, task.due = State.READY, self._tx.now
        if task is not cause:
            task.released_by = cause.id
        self._tx.hints.append(Hint(task.id, task.bulk))

    def _count_down(self, task: Task, skips: bool) -> list[Task]:
        released = []
        for id in task.successor_ids:
            successor = self._stored.get(id)
            if successor is None or successor.state not in LIVE:
                continue
            self._touched[id] = successor
            successor.pending -= 1
            ours = successor.operation_id == task.operation_id
            if skips and ours and successor.kind not in EXPANDED:
                successor.interrupted = True
            if not successor.pending and successor.state in (State.WAITING, State.PARKED):
                released.append(successor)
        return released

    def _park(self, task: Task, park: Park) -> bool:
        """False if what it would sleep through has already happened."""
        if task.interrupted or (park.until or math.inf) <= self._tx.now:
            return False
        if park.listen:
            row_id, seen = park.listen
            if row_id in self._guards and self._guards[row_id].signals != seen:
                return False
            task.topic = row_id
        task.state, task.due, task.hook = State.PARKED, park.until, park.hook
        return True

    def _line_up(self, task: Task, follow: Follow) -> list[Task]:
        holder = self._stored.get(follow.task_id)
        if holder is None or holder.state not in LIVE:
            return [task]
        self._touched[holder.id] = holder
        task.state = State.WAITING
        if task.id not in holder.successor_ids:
            holder.successors = to_json([*holder.successor_ids, task.id]).decode()
            task.pending += 1
        if follow.interrupt_at is None:
            return []
        if follow.interrupt_at > self._tx.now:
            task.state, task.due = State.PARKED, follow.interrupt_at
        elif holder.started and holder.kind not in (Kind.CLEANUP, Kind.DELETE_REPLACED):
            holder.interrupted = True
            if holder.state == State.PARKED:
                holder.topic = None
                return [holder]
        return []

    def _writes(self, batch: Sequence[Changes]) -> Iterator[Write]:
        for tasks in _alike(list(self._touched.values())):
            yield from write_backs(tables.tasks, tasks, _SCHEDULE)
        yield from inserts(tables.tasks, self._new)
        agendas = ((c.task.id, {"agenda": c.agenda or None}) for c in batch if c.agenda is not None)
        yield from updates(tables.tasks, dict(agendas).items())
        yield from inserts(tables.stacks, [s for c in batch for s in c.new_stacks])
        yield from updates(tables.stacks, _merged(c.stacks for c in batch).items())
        yield from inserts(tables.resources, [r for c in batch for r in c.new_rows])
        edits = _merged(c.rows for c in batch)
        dropped = [id for changes in batch for id in changes.dropped_rows]
        for id in dropped:
            edits.pop(id, None)
        yield from deletes(tables.resources, dropped)
        yield from updates(tables.resources, edits.items())

    async def _store_rarities(self, batch: Sequence[Changes]) -> None:
        passes: Counter[int] = Counter()
        for changes in batch:
            if changes.strict:
                passes[changes.task.operation_id] += changes.strict
            if changes.blobs:
                await self._tx.put_blobs(changes.task.root_id, changes.blobs)
        for operation, count in passes.items():
            await self._tx.fetch(_COUNT_STRICT, {"operation": operation, "passes": count})


def _affected(changes: Changes, task: Task) -> Sequence[int]:
    """The other tasks that an outcome changes."""
    match changes.outcome:
        case Finish():
            return task.successor_ids
        case Follow(task_id):
            return [task_id]
    return ()


def _alike(tasks: list[Task]) -> Iterable[list[Task]]:
    """One join among 500 applies makes every column vary, which costs more than a statement."""
    by_state: dict[str, list[Task]] = defaultdict(list)
    for task in tasks if len(tasks) > 100 else ():
        by_state[task.state].append(task)
    return by_state.values() or [tasks]


def _merged(edits: Iterable[Sequence[tuple[Any, Mapping[str, Any]]]]) -> dict[Any, dict[str, Any]]:
    """One edit for each id, in which later values win."""
    by_id: dict[Any, dict[str, Any]] = {}
    for some in edits:
        for id, values in some:
            if id in by_id:
                by_id[id].update(values)
            else:
                by_id[id] = dict(values)
    return by_id
