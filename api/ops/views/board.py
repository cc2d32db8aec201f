"""Everything that can be watched, read once for all who watch it."""

import time
from collections.abc import Awaitable, Callable, Hashable, MutableMapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from cachetools import TTLCache

from api.ops import fleet
from api.ops.progress import Json, outline, with_tasks
from api.ops.views import causes, levels, overview, resources, search, timeline
from api.ops.views.meter import Meter, seconds_left
from api.ops.views.pacing import Paced
from convergence.engine.errors import NotFound
from convergence.engine.lifecycle.operations import options_if_readable
from convergence.engine.resolve import addresses
from convergence.engine.resolve.root_cause import root_cause
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import FAILED, IN_PROGRESS, Action
from convergence.store.model import Operation, Origin, Stack, State, Tree
from convergence.store.queries import findings, progress, rollouts
from convergence.store.queries.census import Census

T = TypeVar("T")

_MOST_OPERATIONS = 20
_MOST_CHECKS = 3
_MOST_HOOKS = 10
_MOST_DRIFTED = 100
_SECONDS_BETWEEN_SEARCHES = 5


@dataclass(frozen=True)
class Pulse:
    """The little that must be read to know whether a tree has changed."""

    root: Stack
    tree: Tree
    operations: Sequence[Operation]
    """The latest, newest first."""

    @property
    def phase(self) -> Hashable:
        """A deadline moves when a rollout is paused or resumed, through any server."""
        return tuple((each.id, each.status, each.deadline) for each in self.operations)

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
    def last_drift_check(self) -> Operation | None:
        checks = (o for o in self.operations if o.origin == Origin.DRIFT_CHECK and o.finished_at)
        return next(checks, None)


class Board:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._paced, self._meter = Paced(), Meter(services)
        self._throughput = fleet.Throughput()
        self._censuses: MutableMapping[str, Census] = TTLCache(maxsize=64, ttl=60)
        self._acted_at: MutableMapping[str, float] = TTLCache(maxsize=1000, ttl=60)

    def refresh(self, root_id: str) -> None:
        """Someone has acted on the tree, and expects to see it at once."""
        self._acted_at[root_id] = time.monotonic()

    async def has_workers(self) -> bool:
        return await self._paced("workers", lambda: progress.has_live_workers(self._store))

    async def health(self) -> Json:
        return await self._paced("health", lambda: fleet.health(self._store, self._throughput))

    async def overview(self, project: str, text: str, status: str | None) -> Json:
        return await self._paced(
            ("overview", project, text, status), lambda: self.read_overview(project, text, status)
        )

    async def read_overview(self, project: str, text: str, status: str | None) -> Json:
        return await overview.read(self._store, self._measure, project, text, status)

    async def found(self, project: str, root_id: str | None, text: str) -> Json:
        return await self._paced(
            ("search", project, root_id, text),
            lambda: search.read(self._store, project, root_id, text),
            version=time.monotonic() // _SECONDS_BETWEEN_SEARCHES,
        )

    async def pulse(self, root_id: str) -> Pulse:
        # Operations first: if one is seen to be over, so is all that it did.
        operations = await progress.operations(
            self._store, root_id, _MOST_OPERATIONS, checks=_MOST_CHECKS
        )
        found = await progress.root_and_tree(self._store, root_id)
        if found is None:
            raise NotFound(f"The Stack ({root_id}) could not be found.")
        return Pulse(*found, operations)

    async def shared_pulse(self, root_id: str) -> Pulse:
        return await self._paced(
            ("pulse", root_id), lambda: self.pulse(root_id), self._acted_at.get(root_id)
        )

    async def _shared(self, pulse: Pulse, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        phase = pulse.phase, pulse.root.state, self._acted_at.get(pulse.root.id)
        return await self._paced((pulse.root.id, key), read, phase, pulse.version)

    async def _census(self, pulse: Pulse) -> Census:
        id = pulse.root.id
        census = self._censuses[id] = self._censuses.get(id) or Census(self._store, id)
        await census.catch_up(pulse.tree, pulse.last_drift_check and pulse.last_drift_check.id)
        return census

    async def _measure(self, operation: Operation, phase: Hashable = None) -> Json:
        return await self._paced(
            ("meter", operation.id, phase), lambda: self._meter.read(operation)
        )

    async def _progress(self, pulse: Pulse, operation: Operation) -> Json:
        # Started tasks outlive a failure, and the reading of a tree at rest must be the last word.
        phase = operation.finished_at and (operation.finished_at, pulse.version)
        measured = await self._measure(operation, phase)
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
        paused = await self._paused(root) if running else []
        measured = latest and await self._progress(pulse, latest)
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
            "operation": latest and self._outline(pulse, latest),
            "progress": measured | {"seconds_left": None} if measured and paused else measured,
            "cause": await self._standing_cause(root, changes),
            "hooks": [{"address": address[task.id], "hook": task.hook} for task in hooked],
            "hooked_by": {address[task.id]: str(task.operation_id) for task in hooked},
            "paused": paused,
            "operations": [self._outline(pulse, operation) for operation in operations],
        }

    async def _paused(self, root: Stack) -> list[Json]:
        found = await rollouts.paused(self._store, root.id)
        address = await addresses.of_stacks(self._store, (group.id for group, _ in found))
        return [
            {"address": address[group.id], "operation": str(rollout.operation)}
            | dict(zip(("reached", "total"), rollout.checkpoint or (None, None), strict=True))
            for group, rollout in found
        ]

    def _outline(self, pulse: Pulse, operation: Operation) -> Json:
        if operation.status != IN_PROGRESS or operation.action != Action.UPDATE:
            return outline(operation)
        options = options_if_readable(self._store, operation)
        # With no good revision a root's fallback is its last one, which failed too.
        is_good = pulse.tree.good_spec is not None or operation.stack_id != operation.root_id
        can_roll_back = bool(options.fallback and is_good) or options.size_before is not None
        return outline(operation) | {"can_roll_back": can_roll_back}

    async def failures(self, pulse: Pulse) -> Json:
        async def read() -> Json:
            has_any = "failed" in (await self._census(pulse)).counts(pulse.tree)
            rows = await findings.failed_rows(self._store, pulse.root.id) if has_any else []
            return await causes.of_resources(self._store, rows)

        return await self._shared(pulse, "failures", read)

    async def drift(self, pulse: Pulse) -> Json:
        async def read() -> Json:
            id, check = pulse.root.id, pulse.last_drift_check
            total = (await findings.drift_counts(self._store, [id])).get(id, 0)
            found = await resources.drift(self._store, id) if total else []
            return {
                "check": check and outline(check),
                "total": total,
                "found": found[:_MOST_DRIFTED],
            }

        return await self._shared(pulse, "drift", read)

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
            has_failures = State.FAILED in shown["tasks"]
            failed = await findings.failure_events(self._store, operation) if has_failures else []
            return {
                **shown,
                **await timeline.read(self._store, operation),
                "failures": await causes.of_resources(self._store, failed),
                "scope": scope[operation.stack_id],
                "progress": await self._progress(pulse, operation),
                "cause": await root_cause(self._services, operation),
            }

        return await self._shared(pulse, ("operation", id), read)
