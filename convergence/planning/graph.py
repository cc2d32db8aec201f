"""From what is wanted and what is stored to a graph of tasks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

import networkx as nx

from convergence.planning.rows import FAILED, Action, ResourceRow


class Kind(StrEnum):
    """What a task does."""

    EXPAND = "expand"
    APPLY = "apply"
    CLEANUP = "cleanup"
    """Delete a row."""
    DELETE_REPLACED = "tidy"
    """Delete a row, if its apply replaced it."""
    VISIT = "visit"
    """Check, suspend, resume or snapshot a row."""
    INSERT = "insert"
    """An expand that has more of its graph to store."""
    GROUP = "group"
    """An expand that is taking a group through its batches."""
    JOIN = "join"
    DELETE_DUPLICATES = "sweep"
    """Look for things that an unanswered create made late."""


EXPANDED = (Kind.INSERT, Kind.GROUP, Kind.JOIN)
"""What a task becomes once it has expanded a stack."""


class Node(NamedTuple):
    kind: Kind
    key: str | int
    """A name for an apply, else a row's id."""


if TYPE_CHECKING:
    Graph = nx.DiGraph[Node]
else:
    Graph = nx.DiGraph


@dataclass(frozen=True, slots=True)
class Want:
    type: str
    definition: str
    requires: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Plan:
    graph: Graph
    """An edge points from a task to one that waits for it."""
    rows: Mapping[str, ResourceRow] = field(default_factory=dict)
    """The row that each wanted name goes on from, if it has one."""
    flipped: Sequence[ResourceRow] = ()
    """Rows whose `current` must be turned over."""


def best_row(rows: Iterable[ResourceRow], want: Want) -> ResourceRow | None:
    """The row to go on from. A rollback finds the survivor of its own definition this way."""

    def merit(row: ResourceRow) -> tuple[int, float]:
        score = 10 * (row.definition == want.definition and row.action != Action.INIT) + row.current
        score -= 50 * (row.action == Action.DELETE) + 30 * (row.status == FAILED)
        return score - 5 * (row.action == Action.INIT), row.updated_at or row.created_at

    # A half-deleted thing is lost, but a half-deleted stack has survivors worth keeping.
    usable = [row for row in rows if row.action != Action.DELETE or row.nested]
    return max(usable, key=merit, default=None)


def converge(
    wanted: Mapping[str, Want],
    stored: Sequence[ResourceRow],
    may_skip: Callable[[ResourceRow], bool],
) -> Plan:
    """Apply what is wanted and not yet so; then clean up what is left over."""
    named: dict[str, list[ResourceRow]] = defaultdict(list)
    for row in stored:
        named[row.name].append(row)
    best = {
        name: chosen
        for name, rows in named.items()
        if name in wanted and (chosen := best_row(rows, wanted[name]))
    }

    graph = Graph()
    graph.add_nodes_from(Node(Kind.APPLY, name) for name in wanted)
    graph.add_edges_from(
        (Node(Kind.APPLY, needed), Node(Kind.APPLY, name))
        for name, want in wanted.items()
        for needed in want.requires
    )
    if best:
        # A dropped node has only dropped nodes upstream, so no order is lost with it.
        for node in list(nx.topological_sort(graph)):
            name = str(node.key)
            if not graph.in_degree(node) and _unchanged(name, wanted[name], best, may_skip):
                graph.remove_node(node)
    if stored:
        _add_cleanups(graph, stored, best)

    flipped = [r for r in stored if r.name in wanted and r.current != (r is best.get(r.name))]
    return Plan(graph, best, flipped)


def _unchanged(
    name: str, want: Want, best: Mapping[str, ResourceRow], may_skip: Callable[[ResourceRow], bool]
) -> bool:
    row = best.get(name)
    return (
        row is not None
        and row.current
        and row.definition == want.definition
        and may_skip(row)
        and row.required == {best[needed].id: best[needed].stamp for needed in want.requires}
    )


def _add_cleanups(
    graph: Graph, stored: Sequence[ResourceRow], best: Mapping[str, ResourceRow]
) -> None:
    cleanups: dict[int, Node] = {}
    for row in stored:
        apply = Node(Kind.APPLY, row.name)
        if row is not best.get(row.name):
            cleanups[row.id] = Node(Kind.CLEANUP, row.id)
        elif apply in graph and not row.is_blank:
            cleanups[row.id] = Node(Kind.DELETE_REPLACED, row.id)
        else:
            continue
        graph.add_node(cleanups[row.id])
        # What was replaced before it ever worked must not wait for a success, or it would pile up.
        is_debris = not (row.has_served or row.is_blank) and cleanups[row.id].kind is Kind.CLEANUP
        if apply in graph and not is_debris:
            edge = apply, cleanups[row.id]
            # Its successor may need its name or address, so a delete under way ends first.
            graph.add_edge(*(reversed(edge) if _going(row) else edge))

    # These edges come from rows, because two templates may disagree on who needs whom.
    going = {row.id for row in stored if _going(row)}
    edges = [
        (cleanups[row.id], cleanups[needed])
        for row in stored
        if row.id in cleanups and row.requires != "{}"
        for needed in row.required
        if needed in cleanups and needed not in going
    ]
    graph.add_edges_from(_acyclic(edges))


def _going(row: ResourceRow) -> bool:
    return row.action == Action.DELETE and row.task_id is not None


def _acyclic(edges: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Rows of interrupted updates hold old and new needs at once, which can close a loop."""
    graph = Graph(edges)
    if nx.is_directed_acyclic_graph(graph):
        return edges
    loop_of = nx.condensation(graph).graph["mapping"]
    return [(first, then) for first, then in edges if loop_of[first] != loop_of[then]]


def visit_all(
    stored: Sequence[ResourceRow], *, ordered: bool = True, backwards: bool = False
) -> Plan:
    """Visit every current row that has been made."""
    rows = [row for row in stored if row.current and row.action != Action.INIT]
    visits = {row.id: Node(Kind.VISIT, row.id) for row in rows}
    graph = Graph()
    graph.add_nodes_from(visits.values())
    if ordered:
        edges = [
            (visits[needed], visits[row.id])
            for row in rows
            for needed in row.required
            if needed in visits
        ]
        graph.add_edges_from(_acyclic([(b, a) for a, b in edges] if backwards else edges))
    return Plan(graph)


def restore(stored: Sequence[ResourceRow]) -> Plan:
    """Apply the rows that have drifted as they last were, and look into nested stacks for more."""
    current = {row.id: row for row in stored if row.current}
    graph, rows = Graph(), {}
    for row in current.values():
        # Its stored values would name a thing that is lost too, or has been replaced since.
        is_stranded = any(id not in current or current[id].drift for id in row.required)
        if row.drift and row.has_succeeded and not is_stranded and not row.nested:
            graph.add_edge(Node(Kind.APPLY, row.name), Node(Kind.DELETE_REPLACED, row.id))
            rows[row.name] = row
        elif row.nested and row.generation != row.observed_generation:
            graph.add_node(Node(Kind.VISIT, row.id))
    return Plan(graph, rows)
