"""Everything that can be watched, read once for all who watch it."""

from collections.abc import Awaitable, Callable, Hashable, MutableMapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from cachetools import TTLCache

from api.ops import fleet
from api.ops.progress import Json, Meter, outline, seconds_left, with_tasks
from api.ops.views import levels, resources, timeline
from api.ops.views.pacing import Paced
from convergence.engine.errors import NotFound
from convergence.engine.resolve import addresses
from convergence.engine.resolve.root_cause import root_cause
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import FAILED, IN_PROGRESS
from convergence.store.model import Operation, Origin, Stack, Tree
from convergence.store.queries import progress
from convergence.store.queries.census import Census

T = TypeVar("T")

MOST_STACKS = 200
_MOST_METERS = 20
_MOST_OPERATIONS = 20
_MOST_HOOKS = 10
_MOST_FAILURES = 6


@dataclass(frozen=True)
class Pulse:
    """The little that must be read to know whether a tree has changed."""

    root: Stack
    tree: Tree
    operations: Sequence[Operation]
    """The latest, newest first."""

    @property
    def phase(self) -> Hashable:
        return tuple((operation.id, operation.status) for operation in self.operations)

    @property
    def version(self) -> int | None:
        """None while an operation is open, since tasks also move with no event."""
        resting = all(operation.finished_at for operation in self.operations)
        return self.tree.last_event if resting else None

    @property
    def resize(self) -> Operation | None:
        """An operation under way below the root, which keeps its own status as in Heat."""
        running = (o for o in self.operations if o.stack_id != o.root_id and not o.finished_at)
        return None if self.root.status == IN_PROGRESS else next(running, None)

    @property
    def last_drift_check(self) -> int | None:
        looks = (o.id for o in self.operations if o.origin == Origin.DRIFT_CHECK and o.finished_at)
        return next(looks, None)


class Board:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._paced, self._meter = Paced(), Meter(services.store)
        self._throughput = fleet.Throughput()
        self._censuses: MutableMapping[str, Census] = TTLCache(maxsize=64, ttl=60)

    async def health(self) -> Json:
        return await self._paced("health", lambda: fleet.health(self._store, self._throughput))

    async def overview(self, project: str, search: str) -> Json:
        return await self._paced(
            ("overview", project, search), lambda: self.read_overview(project, search)
        )

    async def read_overview(self, project: str, search: str) -> Json:
        found, total = await progress.roots(self._store, project, search, MOST_STACKS)
        changing = {s.id: s.operation_id for s in found if s.status == IN_PROGRESS}
        resizing = await progress.resizes(self._store, {s.id for s in found} - changing.keys())
        running = islice((changing | resizing).items(), _MOST_METERS)
        measured = {id: await self._measure(operation_id) for id, operation_id in running}
        failures = await progress.recent_failures(self._store, project, _MOST_FAILURES)
        stacks = [
            {
                "id": stack.id,
                "name": stack.name,
                "status": "UPDATE_IN_PROGRESS"
                if stack.id in resizing
                else f"{stack.action}_{stack.status}",
                "resources": stack.resources,
                "changed_at": stack.updated_at or stack.created_at,
                "progress": measured.get(stack.id),
            }
            for stack in found
        ]
        return {
            "stacks": stacks,
            "total": total,
            "failures": [row._asdict() | {"id": str(row.id)} for row in failures],
        }

    async def pulse(self, root_id: str) -> Pulse:
        # Operations first: if one is seen to be over, so is all that it did.
        operations = await progress.operations(self._store, root_id, _MOST_OPERATIONS)
        found = await progress.root_and_tree(self._store, root_id)
        if found is None:
            raise NotFound(f"The Stack ({root_id}) could not be found.")
        return Pulse(*found, operations)

    async def shared_pulse(self, root_id: str) -> Pulse:
        return await self._paced(("pulse", root_id), lambda: self.pulse(root_id))

    async def _shared(self, pulse: Pulse, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        phase = pulse.phase, pulse.root.state
        return await self._paced((pulse.root.id, key), read, phase, pulse.version)

    async def _census(self, pulse: Pulse) -> Census:
        id = pulse.root.id
        census = self._censuses[id] = self._censuses.get(id) or Census(self._store, id)
        await census.catch_up(pulse.tree, pulse.last_drift_check)
        return census

    async def _measure(self, operation_id: int, phase: Hashable = None) -> Json:
        return await self._paced(
            ("meter", operation_id, phase), lambda: self._meter.read(operation_id)
        )

    async def _progress(self, pulse: Pulse, operation: Operation) -> Json:
        # Started tasks outlive a failure, and the reading of a tree at rest must be the last word.
        phase = operation.finished_at and (operation.finished_at, pulse.version)
        measured = await self._measure(operation.id, phase)
        return measured | {"seconds_left": seconds_left(operation, measured)}

    async def summary(self, pulse: Pulse) -> Json:
        return await self._shared(pulse, "summary", lambda: self._summary(pulse))

    async def _summary(self, pulse: Pulse) -> Json:
        root, operations = pulse.root, pulse.operations
        changes = [o for o in operations if o.origin != Origin.DRIFT_CHECK]
        running = [o for o in operations if o.status == IN_PROGRESS]
        latest = next((o for o in changes if o in running), next(iter(running or changes), None))
        hooked = await progress.hooked_tasks(self._store, root.id, _MOST_HOOKS) if running else []
        address = await addresses.of_tasks(self._store, hooked)
        return {
            "id": root.id,
            "name": root.name,
            "status": "UPDATE_IN_PROGRESS" if pulse.resize else root.state,
            "reason": root.reason,
            "tags": root.tag_list,
            "created_at": root.created_at,
            "updated_at": root.updated_at,
            "last_event": pulse.tree.last_event,
            "resources": (await self._census(pulse)).counts(pulse.tree),
            "operation": latest and outline(latest),
            "progress": latest and await self._progress(pulse, latest),
            "cause": await self._standing_cause(root, changes),
            "hooks": [{"address": address[task.id], "hook": task.hook} for task in hooked],
            "operations": [outline(operation) for operation in operations],
        }

    async def _standing_cause(self, root: Stack, changes: Sequence[Operation]) -> Json | None:
        """Of the latest change if it failed, or of the one that it rolls back."""
        if changes and changes[0].action == "ROLLBACK" and changes[0].status != FAILED:
            changes = changes[1:]
        latest = changes[0] if changes else None
        if root.status == FAILED and root.operation_id:
            latest = await self._store.operation(root.operation_id)
        return await root_cause(self._services, latest) if latest else None

    async def events(self, pulse: Pulse) -> Sequence[Json]:
        return await self._shared(
            pulse, "events", lambda: resources.latest_events(self._store, pulse.root.id)
        )

    async def level(self, pulse: Pulse, address: str) -> levels.Level:
        async def read() -> levels.Level:
            stack = await addresses.stack_at(self._store, pulse.root, address)
            return await levels.read(self._services, await self._census(pulse), stack)

        return await self._shared(pulse, ("level", address), read)

    async def resource(self, pulse: Pulse, address: str) -> Json:
        view = View(self._services, pulse.tree)
        return await self._shared(
            pulse, ("resource", address), lambda: resources.detail(view, pulse.root, address)
        )

    async def operation(self, pulse: Pulse, id: str) -> Json:
        async def read() -> Json:
            is_id = id.isascii() and id.isdigit() and len(id) < 19
            operation = await self._store.operation(int(id)) if is_id else None
            if operation is None or operation.root_id != pulse.root.id:
                raise NotFound(f"Stack {pulse.root.name} has no operation {id}.")
            (shown,) = await with_tasks(self._store, [operation])
            scope = await addresses.of_stacks(self._store, [operation.stack_id])
            return {
                **shown,
                **await timeline.read(self._store, operation),
                "scope": scope[operation.stack_id],
                "progress": await self._progress(pulse, operation),
                "cause": await root_cause(self._services, operation),
            }

        return await self._shared(pulse, ("operation", id), read)
