"""Moves one project.

Its stacks are copied while Heat still serves them. Then its writes are held, what Heat has changed
meanwhile is copied again, and the project is switched over. So writes wait only for that last part.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import structlog

from convergence.providers.builtin.software import DEPLOYMENT
from convergence.store import takeovers
from convergence.store.database import Unavailable
from convergence.store.queries import event_feed
from convergence.store.store import Store
from convergence.store.takeovers import TakenOver
from convergence.takeover import copies, history
from convergence.takeover.errors import CannotStart, NotReady
from convergence.takeover.heat.database import HeatDatabase
from convergence.takeover.heat.model import TreeSummary
from convergence.takeover.lease import Lease, ProjectUnavailable, wait_until
from convergence.takeover.outcomes import Outcome, State
from convergence.takeover.trees import Converter

log = structlog.get_logger()

_IN_PROGRESS = "it is in progress in Heat"
_NAME_TAKEN = "its project already has a stack of that name here"

OnProgress = Callable[[TreeSummary, int, int], None]
"""Gets a stack that is about to be read, its number, and how many its project has."""


class ProjectMove:
    def __init__(
        self, heat: HeatDatabase, converter: Converter, project: str, on_progress: OnProgress
    ) -> None:
        self._heat, self._converter, self._project = heat, converter, project
        self._on_progress, self._settings = on_progress, converter.scratch.settings
        self._moves_whole = bool(self._settings.heat_url)
        """Requests are passed on by project, so a project can't be in both engines."""
        self._lease: Lease | None = None
        """None in a dry run."""
        self._outcomes: dict[str, Outcome] = {}
        self._copied: dict[str, TakenOver] = {}
        self._served: frozenset[str] = frozenset()
        """Copies that an earlier run has switched over."""
        self._own_roots: dict[str, str] = {}
        """The names of the project's live stacks here, by id."""
        self._refused: dict[str, str] = {}
        """The versions of the trees that could not be converted."""

    async def rehearse(self, store: Store | None) -> list[Outcome]:
        """`store` is None if there is no installation yet."""
        if store:
            await self._read_own(store)
        await self._go_through(await self._summaries())
        if reason := self._reason_to_hold_back():
            self._amend(State.READY, State.READY, reason)
        if store:
            await self._note_changed_deployments(store)
        return list(self._outcomes.values())

    async def run(self, store: Store) -> list[Outcome]:
        lease = self._lease = Lease(store, self._project, self._settings)
        try:
            async with lease.held():
                await self._move(lease)
                await self._note_changed_deployments(store)
        except ProjectUnavailable as error:
            self._amend(State.MOVED, State.LEFT, str(error))
            for summary in await self._summaries():
                if summary.id not in self._outcomes:
                    self._note(summary.id, summary.name, State.LEFT, str(error))
            if not self._outcomes:
                raise CannotStart(f"project {self._project}: {error}") from None
        return list(self._outcomes.values())

    async def _move(self, lease: Lease) -> None:
        was_moved = await self._read_own(lease.store)
        await self._go_through(await self._summaries())
        if was_moved and not self._with(State.MOVED):
            return
        if not (self._moves_whole and self._refused):
            await lease.hold_writes()
            await self._go_through(await self._summaries_at_rest())
            # Writes under other projects' ids are held only for a stack that has a copy.
            if await lease.wait_for_writes():
                await self._go_through(await self._summaries_at_rest())
                await lease.wait_for_writes()
            self._note_late_changes(await self._summaries())
        if reason := self._reason_to_hold_back():
            self._amend(State.MOVED, State.LEFT, reason)
        left = {outcome.id for outcome in self._with(State.LEFT)}
        if left and not self._with(State.MOVED):
            await lease.let_writes_go_on()
            await self._discard(left)
            return
        await self._discard(left)
        if not was_moved:
            await self._copy_software(lease)
        async with lease.transaction(moved=True, holding=False):
            pass

    async def _read_own(self, store: Store) -> bool:
        """Says whether the project has moved."""
        is_moved = (await takeovers.project_state(store, self._project)).is_moved
        self._copied = await copies.origins(store, self._project)
        self._own_roots = await takeovers.live_roots(store, self._project)
        self._served = frozenset(self._copied if is_moved else ())
        return is_moved

    async def _summaries(self) -> list[TreeSummary]:
        return await asyncio.to_thread(self._heat.summaries, self._project)

    async def _summaries_at_rest(self) -> list[TreeSummary]:
        """With writes held, what Heat is doing comes to an end."""
        found: list[TreeSummary] = []

        async def is_at_rest() -> bool:
            found[:] = await self._summaries()
            return not any(summary.is_busy for summary in found)

        await wait_until(
            is_at_rest, self._settings.takeover_wait_seconds if self._moves_whole else 0
        )
        return found

    async def _go_through(self, summaries: Sequence[TreeSummary]) -> None:
        """Copy each tree whose copy is missing or out of date."""
        in_heat = {summary.id for summary in summaries}
        self._outcomes = {id: each for id, each in self._outcomes.items() if id in in_heat}
        await self._discard(self._copied.keys() - in_heat)
        for id in self._copied.keys() & self._own_roots.keys() - in_heat:
            self._note(id, self._own_roots[id], State.LEFT, "Heat has deleted it since it was read")
        for number, summary in enumerate(summaries, 1):
            id, name, origin = summary.id, summary.name, self._copied.get(summary.id)
            is_same = origin is not None and origin.heat_version == summary.version
            if id in self._served and is_same:
                self._note(id, name, State.ALREADY_MOVED)
            elif id in self._served:
                self._note(id, name, State.LEFT, "Heat has changed it since it moved")
            elif summary.is_busy:
                self._refused.pop(id, None)
                self._note(id, name, State.LEFT, _IN_PROGRESS)
            elif self._refused.get(id) != summary.version:
                if not is_same:
                    self._on_progress(summary, number, len(summaries))
                reason = None if is_same else await self._try_to_copy(summary)
                success = State.MOVED if self._lease else State.READY
                self._note(id, name, State.LEFT if reason else success, reason)

    async def _try_to_copy(self, summary: TreeSummary) -> str | None:
        """Says why it could not."""
        self._refused.pop(summary.id, None)
        try:
            return None if await self._copy(summary) else _IN_PROGRESS
        except (CannotStart, ProjectUnavailable, Unavailable):
            raise
        except NotReady as error:
            reason = str(error)
        except Exception as error:  # One stack's odd records must not stop the rest.
            log.error("a stack could not be converted", stack=summary.id, exc_info=error)
            reason = f"its records could not be converted ({type(error).__name__})"
        self._refused[summary.id] = summary.version
        return reason

    async def _copy(self, summary: TreeSummary) -> bool:
        """False if Heat has begun to change it."""
        if any(id != summary.id and name == summary.name for id, name in self._own_roots.items()):
            raise NotReady(_NAME_TAKEN)
        heat = await asyncio.to_thread(self._heat.tree, self._project, summary.id)
        if heat is None:
            return False
        records, origin = await self._converter.convert(heat)
        if (lease := self._lease) and records.tree:
            await self._discard([heat.id])
            if heat.id in self._copied:
                raise NotReady("it has changed both in Heat and here")
            async with lease.transaction() as tx:
                await takeovers.insert_tree(lease.store, tx, records.tree, records)
                await event_feed.skip_on_bus(tx, heat.id, records.tree.last_event)
            self._copied[heat.id], self._own_roots[heat.id] = origin, origin.name
        return True

    async def _copy_software(self, lease: Lease) -> None:
        async for kind, page in copies.software_pages(self._heat, self._project):
            new = history.records(kind, page)
            new += copies.as_copied(lease.store, page) if kind == DEPLOYMENT else []
            async with lease.transaction() as tx:
                await takeovers.insert_records(lease.store, tx, self._project, new, overwrite=False)

    async def _note_changed_deployments(self, store: Store) -> None:
        """A stack that is still in Heat may change its own."""
        is_moved = (await takeovers.project_state(store, self._project)).is_moved
        if is_moved and not (self._with(State.LEFT) or self._with(State.READY)):
            changed = await copies.changed_deployments(store, self._heat, self._project, "in Heat")
            self._outcomes |= {each.id: each for each in changed}

    def _note_late_changes(self, summaries: Sequence[TreeSummary]) -> None:
        """Only a request that went round us can have made them."""
        now = {summary.id: summary for summary in summaries}
        for each in self._with(State.MOVED):
            if each.id not in now or now[each.id].version != self._copied[each.id].heat_version:
                self._note(each.id, each.name, State.LEFT, "Heat changed it while it was read")
        for id in now.keys() - self._outcomes.keys():
            self._note(id, now[id].name, State.LEFT, "Heat made it while its project was read")

    async def _discard(self, ids: Iterable[str]) -> None:
        """Forget copies that are not to be served. One that has been used here is kept."""
        if (lease := self._lease) is None:
            return
        for id in (self._copied.keys() & ids) - self._served:
            async with lease.transaction() as tx:
                if await copies.is_unchanged(lease.store, tx, id, self._copied[id]):
                    await copies.forget(tx, self._project, id, self._copied.pop(id))
                    self._own_roots.pop(id, None)

    def _reason_to_hold_back(self) -> str | None:
        left = [each for each in self._with(State.LEFT) if each.id not in self._served]
        if self._moves_whole and left:
            return f"its project moves whole, and {left[0].name} is not ready"
        return None

    def _with(self, state: State) -> list[Outcome]:
        return [outcome for outcome in self._outcomes.values() if outcome.state is state]

    def _note(self, id: str, name: str, state: State, reason: str | None = None) -> None:
        self._outcomes[id] = Outcome(self._project, id, name, state, reason)

    def _amend(self, old: State, new: State, reason: str) -> None:
        for outcome in self._with(old):
            self._outcomes[outcome.id] = replace(outcome, state=new, reason=reason)
