"""A graph becomes task rows, each with a count of predecessors and a list of successors."""

import time
from collections.abc import Callable, Mapping, Sequence

import networkx as nx
from pydantic_core import to_json

from convergence.engine.runtime.run import TaskRun
from convergence.engine.threads import off_loop
from convergence.planning.graph import Kind, Node, Plan, Want
from convergence.planning.rows import ResourceRow
from convergence.store import transitions as to
from convergence.store.commit import AWAIT, Changes
from convergence.store.formats.codec import from_text, to_text
from convergence.store.formats.tasks import Expanding, GraphAgenda, PlannedTask, TaskInput
from convergence.store.model import State, Task

CHUNK = 2000
"""Tasks that one transaction inserts, which bounds how long it holds the tree's lock."""

BULK_FROM = 128
"""A graph of this many tasks goes to the bulk queue, with all that is nested in it."""

Describe = Callable[[Node], TaskInput | None]


def number(
    run: TaskRun, plan: Plan, wanted: Mapping[str, Want], describe: Describe
) -> list[PlannedTask]:
    """Successors come first, so that however many are stored, none lacks its successors."""
    graph, new_id, turn = plan.graph, run.store.new_id, run.input.turn
    order = list(nx.topological_sort(graph)) if graph.number_of_edges() else list(graph)[::-1]
    ids = {node: new_id() for node in order}
    pending, successors, tasks = dict(graph.in_degree), dict(graph.adjacency()), []
    for node in reversed(order):
        row_id, new_row = node.key, None
        if isinstance(row_id, str):
            row = plan.rows.get(row_id)
            new_row = None if row else (row_id, wanted[row_id].type)
            row_id = row.id if row else new_id()
        given = describe(node)
        if new_row or turn:
            given = given or TaskInput()
            given.new, given.turn = new_row, turn
        following = [ids[successor] for successor in successors[node]]
        text = to_text(given) if given else None
        tasks.append(
            PlannedTask(ids[node], node.kind, row_id, text, pending[node], following, new_row)
        )
    return tasks


def add(changes: Changes, stack_id: str, tasks: Sequence[PlannedTask], bulk: bool) -> None:
    """Tasks that nothing else waits for count down the running task, which will be their join."""
    mine, now = changes.task, time.time()
    to_join = f"[{mine.id}]"
    for each in tasks:
        task = Task(each.id, mine.operation_id, mine.root_id, stack_id, each.kind, each.row_id)
        task.input, task.pending, task.bulk = each.input, each.pending, bulk or mine.bulk
        task.successors = to_json(each.successors).decode() if each.successors else to_join
        changes.awaits += not each.successors
        if not each.pending:
            task.state = State.READY
        changes.new_tasks.append(task)
        if new := each.new_row:
            changes.new_rows.append(ResourceRow(each.row_id, mine.root_id, stack_id, *new, now))


def designate_current_rows(changes: Changes, plan: Plan) -> None:
    changes.rows += ((row.id, to.Designated(current=not row.current)) for row in plan.flipped)


async def lay_out(
    run: TaskRun,
    phase: Expanding,
    changes: Changes,
    plan: Plan,
    wanted: Mapping[str, Want] | None = None,
    describe: Describe = lambda node: None,
) -> Changes:
    """Add a stack's tasks to the changes, and turn the running task into their join."""
    tasks = await off_loop(len(plan.graph), lambda: number(run, plan, wanted or {}, describe))
    designate_current_rows(changes, plan)
    if len(tasks) > CHUNK:
        changes.agenda = await off_loop(len(tasks), lambda: to_text(GraphAgenda(tasks)))
    run.journal.phase = phase
    return await _insert(run, phase, changes, tasks)


async def insert_rest(run: TaskRun, phase: Expanding) -> Changes:
    """Go on from where an earlier attempt stopped."""
    text = await run.store.agenda(run.task.id) or ""
    agenda = await off_loop(CHUNK, lambda: from_text(GraphAgenda, text))
    return await _insert(run, phase, Changes(run.task), agenda.tasks)


async def _insert(
    run: TaskRun, phase: Expanding, changes: Changes, tasks: Sequence[PlannedTask]
) -> Changes:
    bulk = len(tasks) >= BULK_FROM
    while len(tasks) - (start := phase.position) > CHUNK:
        add(changes, phase.stack, tasks[start : start + CHUNK], bulk)
        run.task.kind, phase.position = Kind.INSERT, start + CHUNK
        await run.journal.commit(changes)
        changes = Changes(run.task)
    add(changes, phase.stack, tasks[start:], bulk)
    if start:
        changes.agenda = ""
    run.task.kind, changes.outcome = Kind.JOIN, AWAIT
    return changes
