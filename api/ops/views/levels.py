"""One stack of a tree, to be drawn: a template as a graph, a group as a grid."""

import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from operator import itemgetter
from typing import NamedTuple

from api.ops.progress import Json
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.services import Services
from convergence.groups.named import ResourceGroup
from convergence.planning.rows import COMPLETE, CONVERGING, IN_PROGRESS, ResourceRow
from convergence.store.formats import GroupState
from convergence.store.model import Stack
from convergence.store.queries.census import Census, Mark, named
from convergence.store.queries.findings import is_cancellation

LARGEST_GRAPH = 300
"""A template with more resources is a grid too."""
NAMES_PER_PAGE = 500

_RUNS = re.compile("|".join(f"{mark}+" for mark in Mark))


class Level(NamedTuple):
    shown: Json
    names: Sequence[str] = ()
    """Of a grid's cells. Members that have no name yet come after them."""


async def read(services: Services, census: Census, stack: Stack) -> Level:
    loaded = await services.load(stack)
    shown = {"stack": stack.id, "status": stack.state, "cancelled": _was_cancelled(census, stack)}
    members = census.marks(stack.id)
    if loaded.spec.group or max(len(loaded.blueprint.resources), len(members)) > LARGEST_GRAPH:
        grid = _grid(loaded, members)
        return Level(shown | grid.shown, grid.names)
    rows = [row for row in await services.store.bare_rows(stack.id) or () if row.current]
    inside = {row.name: await _tally(services, census, row) for row in rows if row.nested}
    return Level(shown | _graph(loaded, rows, inside, census.below.get(stack.id, {})))


def _was_cancelled(census: Census, stack: Stack) -> bool:
    held_by = census.marks(stack.parent_id or "").get(stack.parent_name or "")
    return held_by is not None and held_by[0] == Mark.CANCELLED


def _is_going(stack: Stack) -> bool:
    return stack.action == "DELETE"


def _graph(
    loaded: LoadedStack,
    rows: list[ResourceRow],
    inside: Mapping[str, Json],
    below: Mapping[str, str],
) -> Json:
    """The template's resources, and rows that it no longer has."""
    stored = {row.name: row for row in rows}
    wanted = loaded.blueprint.resources
    names = [name for name in wanted if name in stored or not _is_going(loaded.stack)]
    names += sorted(stored.keys() - wanted.keys())
    name_of = {row.id: row.name for row in rows}

    def node(name: str) -> Json:
        row = stored.get(name)
        if name in wanted:
            needs = set(loaded.dependencies[name])
        else:
            needs = {name_of[id] for id in stored[name].required if id in name_of}
        return {
            "name": name,
            "type": wanted[name].type if name in wanted else stored[name].type,
            "status": row.state if row else "INIT_COMPLETE",
            "drifted": bool(row and row.drift) or below.get(name) == Mark.DRIFTED,
            "cancelled": bool(row and is_cancellation(row.reason))
            and below.get(name) != Mark.FAILED,
            "needs": sorted(needs.intersection(names)),
            "inside": inside.get(name),
        }

    return {"kind": "graph", "nodes": [node(name) for name in names]}


async def _tally(services: Services, census: Census, holder: ResourceRow) -> Json:
    """How the resources of a nested stack stand."""
    id = str(holder.physical_id)
    counts = Counter(map(itemgetter(0), census.marks(id).values()))
    is_unfinished = holder.status != COMPLETE and holder.action != "DELETE"
    if is_unfinished and (stack := await services.store.stack(id)):
        loaded = await services.load(stack)
        size = GroupState.of(stack).count if loaded.spec.group else len(loaded.blueprint.resources)
        counts[Mark.NOT_STARTED] = size - counts.total()
    return named(counts.items())


def _grid(loaded: LoadedStack, members: Mapping[str, tuple[str, float]]) -> Level:
    stack, group_state = loaded.stack, GroupState.of(loaded.stack)
    expected = _expected_names(loaded, group_state)
    names = list(expected if members.keys() <= expected.keys() else {**expected, **members})
    if _is_going(stack):
        names = [name for name in names if name in members]

    absent = Mark.NOT_STARTED.value, 0.0
    if standby := members.keys() & group_state.standby:
        members = {**members, **dict.fromkeys(standby, (Mark.STANDBY.value, 0.0))}
    cells = map(members.get, names, repeat(absent))
    since = stack.updated_at if stack.action == "UPDATE" and stack.status != COMPLETE else None
    if since:
        complete, unchanged = Mark.COMPLETE.value, Mark.UNCHANGED.value
        marks = "".join([unchanged if at < since and m == complete else m for m, at in cells])
    else:
        marks = "".join(map(itemgetter(0), cells))
    if not _is_going(stack):
        marks = marks.ljust(group_state.count, Mark.NOT_STARTED)

    sizes = group_state.sizes
    is_rolling = loaded.spec.group and stack.status == IN_PROGRESS and stack.action in CONVERGING
    shown = {
        "kind": "grid",
        "cells": run_lengths(marks),
        "counts": named((mark, marks.count(mark)) for mark in Mark),
        "names": names if len(names) <= NAMES_PER_PAGE else None,
        "names_digest": zlib.crc32("/".join(names).encode()),
        "rollout": str(stack.operation_id) if is_rolling else None,
        "scaling": sizes and {"size": stack.size, "min": sizes.minimum, "max": sizes.maximum},
    }
    return Level(shown, names)


def _expected_names(loaded: LoadedStack, group_state: GroupState) -> Mapping[str, object]:
    """Names known in advance, which keep each cell in its place."""
    if not loaded.spec.group:
        return loaded.blueprint.resources
    kind = loaded.catalog[loaded.spec.group]
    if isinstance(kind, ResourceGroup):
        return _numbered(kind, group_state.count, tuple(group_state.removed))
    return {}


@lru_cache(maxsize=8)
def _numbered(kind: ResourceGroup, count: int, removed: tuple[str, ...]) -> Mapping[str, None]:
    return dict.fromkeys(kind.names(count, removed))


def run_lengths(marks: str) -> str:
    """`cccppn` is `c3p2n1`."""
    return "".join([f"{run[0]}{len(run)}" for run in _RUNS.findall(marks)])
