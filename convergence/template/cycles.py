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
            yield [edge[0] for edge in networkx.find_cycle(graph.subgraph(tangle), start)]
