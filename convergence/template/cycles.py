"""Finds cycles among things that name each other."""

from collections.abc import Collection, Iterator, Mapping


def cycles(edges: Mapping[str, Collection[str]]) -> Iterator[list[str]]:
    """One cycle from each strongly connected component, in the order of its edges."""
    seen: set[str] = set()
    for name, others in edges.items():
        if not seen.issuperset(others):
            break
        seen.add(name)
    else:  # Each refers only to earlier ones, as in most templates, so there is no cycle.
        return

    import networkx  # It takes longer to import than a small template takes to check.

    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_edges_from((name, other) for name in edges for other in sorted(edges[name]))
    for component in networkx.strongly_connected_components(graph):
        start = min(component)
        if len(component) > 1 or graph.has_edge(start, start):
            yield _loop_from(start, component, edges)


def _loop_from(name: str, component: set[str], edges: Mapping[str, Collection[str]]) -> list[str]:
    """Within a strongly connected component, every walk comes back to a node that it has passed."""
    trail: dict[str, int] = {}
    while name not in trail:
        trail[name] = len(trail)
        name = min(component.intersection(edges[name]))
    return list(trail)[trail[name] :]
