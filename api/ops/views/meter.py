"""How far an operation is.

Its tasks are made as it goes: a nested stack's when its turn comes, and a group's a batch at a
time. Those still to come are counted in advance, or progress would fall with each expansion.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from cachetools import LRUCache

from api.ops.progress import Json
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE, CONVERGING
from convergence.providers import Provider
from convergence.store.formats import Spec
from convergence.store.formats.codec import from_text
from convergence.store.formats.tasks import ChangeMembers, Expanding, GroupAgenda, read_checkpoint
from convergence.store.model import LIVE, Operation, State, Task
from convergence.store.queries import findings, progress
from convergence.template.diagnostics import Invalid
from convergence.validation import sizes_below

Path = tuple[str, ...]

_MOST_GROUPS = 50
_MOST_PLACES = 200
_ANY_MEMBER = "0"
_ALMOST = 0.99


class _Totals(NamedTuple):
    """A group's agenda, as running totals before each of its steps and after the last."""

    stack: str
    members: list[int]
    batches: list[int]
    below_each: int
    """About how many resources a member holds."""


@dataclass
class _Known:
    """What earlier readings of an operation have worked out."""

    agendas: dict[int, _Totals] = field(default_factory=dict)
    by_template: Mapping[Path, int] | None = None
    by_place: dict[tuple[Any, ...], int] = field(default_factory=dict)
    has_tasks: bool = False
    is_laid_out: bool = False
    """No stack is left to be expanded."""
    fraction: float = 0


class Meter:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._known: MutableMapping[int, _Known] = LRUCache(1000)
        self._simple_types: set[str] = set()
        """Those that hold no stack, as far as they have been met. To list all would import all."""

    async def read(self, operation: Operation) -> Json:
        known = self._known.setdefault(operation.id, _Known())
        # Before the tasks: a stack that is expanded in between then counts twice, and not never.
        may_expand = not (known.is_laid_out or operation.finished_at)
        estimated = await self._in_unexpanded_stacks(operation, known) if may_expand else 0
        states: Counter[str] = Counter()
        barriers = []
        for state, barrier, count in await progress.tasks_by_state(self._store, operation.id):
            states[state] += count
            if barrier and state in LIVE:
                barriers.append(barrier)
        batches = {}
        groups = barriers and await progress.tasks_by_id(self._store, barriers[:_MOST_GROUPS])
        for task in groups or ():
            phase = read_checkpoint(task, self._store.keyring).at
            if isinstance(phase, Expanding) and (
                totals := await self._totals(operation, known, task)
            ):
                step = min(phase.position, len(totals.members) - 1)
                to_come = totals.members[-1] - totals.members[step]
                states[State.WAITING] += to_come
                estimated += to_come * totals.below_each
                if (last := totals.batches[-1]) > 1:
                    batches[totals.stack] = {"batch": max(totals.batches[step], 1), "of": last}
        states[State.WAITING] += estimated
        done, total = states[State.DONE], states.total()
        # An estimate can be too low, such as for a count that an attribute gives.
        known.fraction = max(known.fraction, min(done / max(total, 1), _ALMOST))
        known.is_laid_out |= known.has_tasks and not estimated
        known.has_tasks = total > 1
        return {
            "operation": str(operation.id),
            "done": done,
            "total": total,
            "estimated": estimated,
            "fraction": 1 if operation.status == COMPLETE else round(known.fraction, 4),
            "states": +states,
            "batches": batches,
        }

    async def _totals(self, operation: Operation, known: _Known, task: Task) -> _Totals | None:
        if task.id not in known.agendas and (text := await self._store.agenda(task.id)):
            agenda = from_text(GroupAgenda, text)
            steps = [step if isinstance(step, ChangeMembers) else None for step in agenda.steps]
            sizes = (len(step.changes) if step else 0 for step in steps)
            ends = (bool(step and not step.more) for step in steps)
            members, batches = ([*accumulate(each, initial=0)] for each in (sizes, ends))
            below = await self._by_template(operation, known, agenda.stack, _ANY_MEMBER)
            known.agendas[task.id] = _Totals(agenda.stack, members, batches, below)
        return known.agendas.get(task.id)

    async def _in_unexpanded_stacks(self, operation: Operation, known: _Known) -> int:
        store, estimate = self._store, 0
        places = await progress.unexpanded(store, operation.id, self._simple_types, _MOST_PLACES)
        for *place, count, sample in places:
            if tuple(place) not in known.by_place and (row := await store.row(sample)):
                type = row.implementation or row.type
                if isinstance(self._services.catalog.get(type), Provider):
                    self._simple_types.add(type)
                held = row.physical_id if row.nested else None
                size = await findings.count_below(store, row.root_id, held) if held else 0
                if operation.action in CONVERGING:
                    wanted = await self._by_template(operation, known, row.stack_id, row.name)
                    size = max(size, wanted)
                known.by_place[tuple(place)] = size
            estimate += count * known.by_place.get(tuple(place), 0)
        return estimate

    async def _by_template(
        self, operation: Operation, known: _Known, stack_id: str, name: str
    ) -> int:
        if known.by_template is None:
            known.by_template = await self._measure_template(operation.root_id)
        if (stack := await self._store.stack(stack_id)) is None:
            return 0
        path: Path = ()
        for step in (*self._store.unseal(Spec, stack.spec).path, name):
            is_known = (*path, step) in known.by_template
            path = (*path, step if is_known else _ANY_MEMBER)
        return known.by_template.get(path, 0)

    async def _measure_template(self, root_id: str) -> Mapping[Path, int]:
        if (root := await self._store.stack(root_id)) is None:
            return {}
        loaded = await self._services.load(root)
        try:
            return await asyncio.to_thread(lambda: sizes_below(loaded.blueprint, loaded.catalog))
        except Invalid:
            return {}


def seconds_left(operation: Operation, measured: Json) -> float | None:
    """At the pace so far, which says little while most of the work is only foreseen."""
    done, total = measured["done"], measured["total"]
    if operation.finished_at or not 0 < done < total:
        return None
    if measured["estimated"] > total / 2 and not measured["batches"]:
        return None
    return float(round((time.time() - operation.created_at) * (total - done) / done, 1))
