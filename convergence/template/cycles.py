"""Finds cycles among things that name each other."""

from collections.abc import Collection, Iterator, Mapping


def cycles(edges: Mapping[str, Collection[str]]) -> Iterator[list[str]]:
    """One cycle from each tangle, in the order of its edges."""
    seen: set[str] = set()
    for name, others in edges.items():
        if not seen.issuperset(others):
            break
        seen.add(name)
    else:  # Each names only earlier ones, as in most templates.
        return

    import networkx  # It takes longer to import than a small template takes to check.

    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_edges_from((name, other) for name in edges for other in sorted(edges[name]))
    for tangle in networkx.strongly_connected_components(graph):
        start = min(tangle)
        if len(tangle) > 1 or graph.has_edge(start, start):
            yield _loop_from(start, tangle, edges)


def _loop_from(name: str, tangle: set[str], edges: Mapping[str, Collection[str]]) -> list[str]:
    """Within a tangle every walk goes on until it meets itself."""
    trail: dict[str, int] = {}
    while name not in trail:
        trail[name] = len(trail)
        name = min(tangle.intersection(edges[name]))
    return list(trail)[trail[name] :]
