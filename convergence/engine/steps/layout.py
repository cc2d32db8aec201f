"""A graph becomes task rows, each with a count of predecessors and a list of successors."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import networkx as nx
from pydantic_core import to_json

from convergence.engine.runtime.run import TaskRun
from convergence.engine.threads import off_loop
from convergence.planning.graph import Kind, Node, Plan, Want
from convergence.planning.rows import ResourceRow
from convergence.store.commit import AWAIT, Changes
from convergence.store.model import State, Task

CHUNK = 2000
"""Tasks that one transaction inserts, which bounds how long it holds the tree's lock."""

BULK_FROM = 128
"""A graph of this many tasks goes to the bulk queue, with all that is nested in it."""


class Entry(NamedTuple):
    """A task that is numbered but not yet stored."""

    id: int
    kind: str
    row_id: int
    input: str | None
    pending: int
    successors: list[int]
    new_row: Sequence[str] | None
    """The name and type of a row to insert with it."""


def number(
    run: TaskRun,
    plan: Plan,
    wanted: Mapping[str, Want],
    describe: Callable[[Node], Mapping[str, Any] | None],
) -> list[Entry]:
    """Successors come first, so that however many are stored, none lacks its successors."""
    graph, new_id = plan.graph, run.store.new_id
    order = list(nx.topological_sort(graph)) if graph.number_of_edges() else list(graph)[::-1]
    ids = {node: new_id() for node in order}
    pending, successors, entries = dict(graph.in_degree), dict(graph.adjacency()), []
    for node in reversed(order):
        row_id, new_row = node.key, None
        if isinstance(row_id, str):
            row = plan.rows.get(row_id)
            new_row = None if row else (row_id, wanted[row_id].type)
            row_id = row.id if row else new_id()
        given = describe(node)
        if new_row:
            given = {**(given or {}), "new": new_row}
        if "turn" in run.input:
            given = {**(given or {}), "turn": run.input["turn"]}
        entries.append(
            Entry(
                ids[node],
                node.kind,
                row_id,
                to_json(given).decode() if given else None,
                pending[node],
                [ids[successor] for successor in successors[node]],
                new_row,
            )
        )
    return entries


def add(
    run: TaskRun, changes: Changes, stack_id: str, entries: Sequence[Entry], bulk: bool
) -> None:
    """Tasks that nothing else waits for count down the running task, which will be their join."""
    mine, now = run.task, time.time()
    to_join = f"[{mine.id}]"
    for entry in entries:
        task = Task(entry.id, mine.operation_id, mine.root_id, stack_id, entry.kind, entry.row_id)
        task.input, task.pending, task.bulk = entry.input, entry.pending, bulk or mine.bulk
        task.successors = to_json(entry.successors).decode() if entry.successors else to_join
        changes.awaits += not entry.successors
        if not entry.pending:
            task.state = State.READY
        changes.new_tasks.append(task)
        if entry.new_row:
            name, type = entry.new_row
            changes.new_rows.append(
                ResourceRow(entry.row_id, mine.root_id, stack_id, name, type, now)
            )


def flip(changes: Changes, plan: Plan) -> None:
    changes.rows += ((row.id, {"current": not row.current}) for row in plan.flipped)


async def lay_out(
    run: TaskRun,
    changes: Changes,
    stack_id: str,
    plan: Plan,
    wanted: Mapping[str, Want] | None = None,
    describe: Callable[[Node], Mapping[str, Any] | None] = lambda node: None,
) -> None:
    """Commit the changes with a stack's tasks, and turn the running task into their join."""
    entries = await off_loop(len(plan.graph), lambda: number(run, plan, wanted or {}, describe))
    flip(changes, plan)
    run.note["stack"] = stack_id
    if len(entries) > CHUNK:
        changes.agenda = await off_loop(len(entries), lambda: to_json(entries).decode())
        run.note["inserted"] = 0
    await _insert(run, changes, entries)


async def insert_rest(run: TaskRun) -> None:
    """Go on from where an earlier attempt stopped."""
    agenda = await run.store.agenda(run.task.id)
    await _insert(run, Changes(run.task), [Entry(*entry) for entry in agenda])


async def _insert(run: TaskRun, changes: Changes, entries: Sequence[Entry]) -> None:
    note, bulk = run.note, len(entries) >= BULK_FROM
    while len(entries) - (start := note.get("inserted", 0)) > CHUNK:
        add(run, changes, note["stack"], entries[start : start + CHUNK], bulk)
        run.task.kind, note["inserted"] = Kind.INSERT, start + CHUNK
        await run.commit(changes)
        changes = Changes(run.task)
    add(run, changes, note["stack"], entries[start:], bulk)
    if note.pop("inserted", None):
        changes.agenda = ""
    run.task.kind, changes.outcome = Kind.JOIN, AWAIT
    await run.commit(changes)
