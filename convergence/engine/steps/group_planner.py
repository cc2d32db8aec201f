"""Works out how a group gets from the members it has to those it should have."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from convergence.engine.errors import too_many_resources
from convergence.engine.lifecycle.operations import DEFAULT_TIMEOUT_MINS
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import Target
from convergence.engine.runtime.context import OperationContext
from convergence.engine.services import plain
from convergence.engine.threads import off_loop
from convergence.groups.base import Member, NamedGroup, Pace, ScalingGroup
from convergence.groups.batches import (
    Batch,
    MemberStatus,
    named_batches,
    random_names,
    scaling_batches,
    with_checkpoints,
)
from convergence.groups.named import ResourceGroup
from convergence.groups.policies import CommonPolicy
from convergence.groups.removals import GroupRequest, retire
from convergence.groups.scaling import LAUNCH_CONFIGURATION
from convergence.groups.sizing import after_update
from convergence.planning.rows import COMPLETE, Action, ResourceRow
from convergence.providers import Failure, Provider
from convergence.store.formats import Contents, GroupState, StoredMember
from convergence.store.formats.documents import path_key
from convergence.store.model import Stack
from convergence.store.queries import lookups
from convergence.validation import parse_properties


@dataclass
class GroupPlan:
    state: GroupState
    batches: list[Batch] = field(default_factory=list)
    definitions: dict[str, StoredMember] = field(default_factory=dict)
    """By digest."""
    by_name: dict[str, str] = field(default_factory=dict)
    """Each member's digest, where they differ."""
    existing: frozenset[str] = frozenset()
    size: int | None = None
    pause: float = 0
    rolls: bool = False
    is_chain: bool = False
    unmatched: list[str] = field(default_factory=list)
    """Removals that named no member."""
    outdated: frozenset[str] = frozenset()
    """Members in service that have another definition than they are to have."""
    up_to_date: int = 0
    """How many of the others are in service."""
    changing: int = 0
    """For a rollout with checkpoints: the members that it changes in all."""

    @property
    def puts_or_drops(self) -> bool:
        """Whether any member comes, goes or gets another definition, and is not only mended."""
        return any(batch.put or batch.drop for batch in self.batches)

    def digest(self, name: str) -> str:
        """Of the definition that a member is to have."""
        return self.by_name.get(name) or str(self.state.member)

    def likeness(self, name: str, *, by_name: bool) -> tuple[str, str | None]:
        """A member's definition, and its name too if that sets it apart from the others."""
        key = self.digest(name)
        return key, name if by_name or self.definitions[key].member.varying else None


class GroupPlanner:
    """Reads as little of a group as it can, and has the pure controllers decide."""

    def __init__(
        self, context: OperationContext, group: LoadedStack, row: ResourceRow, *, fresh: bool
    ) -> None:
        self._context, self._group, self._row, self._fresh = context, group, row, fresh
        self._store, self._before = context.store, GroupState.of(group.stack)
        self._undoes = context.operation.action == Action.ROLLBACK
        """A rollback takes away the members that were added last, and not the oldest."""

    async def plan(self, parent: Stack, target: Target) -> GroupPlan:
        kind, properties = target.kind, target.properties
        assert isinstance(kind, NamedGroup | ScalingGroup)
        policy = parse_properties(kind.UpdatePolicy, target.contents.update_policy)
        self._require_room(kind.size(target.contents.properties))
        hidden = bool(target.contents.hidden)
        if isinstance(kind, NamedGroup):
            plan = await self._named(kind, properties, policy, hidden)
        else:
            plan = await self._scaling(parent, kind, properties, policy, hidden)
        timeout = 60 * (parent.timeout_mins or DEFAULT_TIMEOUT_MINS)
        if (pauses := plan.pause * (len(plan.batches) - 1)) >= timeout:
            raise Failure(
                f"The current update policy will result in stack update timeout: its pauses add "
                f"up to {pauses:g} s, and the stack's timeout is {timeout} s.",
                kind="ValueError",
            )
        plan.state.failures = policy.failure_limits()
        if policy.checkpoints and not (self._fresh or self._undoes or self._context.keeps_sizes):
            self._add_checkpoints(plan, policy)
        return plan

    def _add_checkpoints(self, plan: GroupPlan, policy: CommonPolicy) -> None:
        """If members get a new definition, or are stacks whose template or environment is new."""
        state, before = plan.state, self._before
        has_new_files = state.files_digest != before.files_digest and self._may_hold_stacks(plan)
        put = [name for batch in plan.batches for name in batch.put]
        mended = [name for batch in plan.batches for name in batch.mend if has_new_files]
        if not mended and plan.outdated.isdisjoint(put):
            return
        # The same update, sent again, must not take a rollout past the checkpoint that it is at.
        is_carried_on = state.member == before.member and not (before.settled or has_new_files)
        done = plan.up_to_date if is_carried_on else 0
        plan.changing = done + len(put) + len(mended)
        stops = policy.stops(plan.changing)
        plan.batches = with_checkpoints(plan.batches, stops, done, counts_mended=has_new_files)

    def _may_hold_stacks(self, plan: GroupPlan) -> bool:
        types = {stored.member.type for stored in plan.definitions.values()}
        return not all(isinstance(self._group.implementation("0", t).kind, Provider) for t in types)

    async def plan_resize(self) -> GroupPlan:
        """To the size that a signal has stored."""
        plan, digest = GroupPlan(replace(self._before, tolerated=[])), str(self._before.member)
        plan.definitions[digest], _ = await self._context.member(digest)
        return await self._scale(plan, self._group.stack.size or 0, None)

    async def plan_members(self, digests: Mapping[str, str]) -> GroupPlan:
        """To the members that a user has sent in the template of the group's own stack."""
        self._require_room(len(digests))
        state = replace(self._before, count=len(digests), tolerated=[])
        plan = GroupPlan(state, by_name=dict(digests))
        plan.size = None if self._group.stack.size is None else len(digests)
        for digest in set(digests.values()):
            plan.definitions[digest], _ = await self._context.member(digest)
        leaving = [m.name for m in await self._read_members(plan) if m.name not in digests]
        plan.batches = [Batch([*digests], drop=leaving)] if digests or leaving else []
        return plan

    def _require_room(self, size: int) -> None:
        if size > (settings := self._context.services.settings).max_resources:
            raise too_many_resources(settings)

    def _begin(self, members: Sequence[Member], hidden: bool) -> GroupPlan:
        plan, digest = GroupPlan(GroupState()), self._store.keyring.digest
        plan.definitions = {digest(plain(m), hidden): StoredMember(m, hidden) for m in members}
        if len(plan.definitions) == 1:
            plan.state.member = next(iter(plan.definitions))
        reads = [[member.type, member.properties] for member in members]
        plan.state.files_digest = self._group.bundle.files_digest(reads)
        asked = self._context.options.standby
        plan.state.standby = list(asked.get(self._group.stack.id, self._before.standby))
        return plan

    def _is_known_without_reading(self, plan: GroupPlan) -> bool:
        state, before, row, context = plan.state, self._before, self._row, self._context
        if (state.member, state.files_digest) != (before.member, before.files_digest):
            return False
        is_in_doubt = plan.rolls or not before.settled or row.generation != row.observed_generation
        is_in_doubt |= bool(state.standby) or row.id in context.options.revisited
        if state.member is None or is_in_doubt or context.is_thorough(self._group):
            return False
        # What was scaled may be a group inside a member.
        return context.keeps_sizes or not (row.scaled and self._may_hold_stacks(plan))

    async def _scaling(
        self, parent: Stack, kind: ScalingGroup, properties: Any, policy: Any, hidden: bool
    ) -> GroupPlan:
        launch, secret = await self._launch_configuration(parent, kind, properties)
        member = kind.member(properties, launch, self._context.reference_of(self._group.stack))
        sizes, current = kind.sizes(properties), self._group.stack.size
        if current is None and not self._fresh:  # Members have been moved into a new group.
            current = len(await self._store.all_rows(self._group.stack.id, bare=True))
        plan = self._begin([member], hidden or secret)
        plan.state.sizes, plan.state.balancers = sizes, [*kind.balancers(properties)]
        stays = self._context.keeps_sizes and current is not None
        size = current or 0 if stays else after_update(current, sizes)
        if self._context.operation.action == Action.ADOPT:  # It has the size that signals gave it.
            exported = (await self._context.exported(self._group.spec.path)).get("resources")
            size = size if exported is None else len(exported)
        # Only a new definition starts a rolling update; a new policy by itself changes no member.
        rolls = self._before.rolling or plan.state.member != self._before.member
        rolls |= not set(self._before.standby) <= set(plan.state.standby)  # It may have missed one.
        rolling = kind.rolling(properties, policy) if rolls else None
        plan.rolls = rolling is not None and not self._fresh
        return await self._scale(plan, size, rolling)

    async def _scale(self, plan: GroupPlan, size: int, rolling: Pace | None) -> GroupPlan:
        self._require_room(size)
        plan.size = plan.state.count = size
        plan.pause = rolling.pause if rolling else 0
        adopted = await self._context.exported(self._group.spec.path) if self._fresh else {}
        names = chain(adopted.get("resources") or (), random_names())
        must_choose = size < self._before.count and self._group.bundle.registry.has_protection
        if must_choose or not self._is_known_without_reading(plan):
            have, held = await self._read_members(plan), len(plan.state.standby)
            # An update that would drop a protected member is refused; a signal passes it over.
            kept = sum(member.protected for member in have) if self._context.keeps_sizes else 0
            size = max(size - held, kept)
            plan.size = plan.state.count = size + held
            have = have[::-1] if self._undoes and len(have) > size else have
        elif (growth := size - self._before.count) >= 0:
            have, size = [], growth
        else:
            id = self._group.stack.id
            leaving = await lookups.members_by_age(self._store, id, -growth, newest=self._undoes)
            have, size = list(map(MemberStatus, leaving)), 0
        plan.batches = await off_loop(
            len(have) + size, lambda: scaling_batches(have, size, names, rolling)
        )
        return plan

    async def _named(
        self, kind: NamedGroup, properties: Any, policy: Any, hidden: bool
    ) -> GroupPlan:
        own, digest = GroupRequest(*kind.removals(properties)), self._store.keyring.digest
        removed, meaning = await self._retire([*self._missed_requests(), own])
        members = await off_loop(self._before.count, lambda: kind.members(properties, removed))
        plan = self._begin(list(dict.fromkeys(members.values())), hidden)
        state, earlier = plan.state, self._before.matched if own.appends else {}
        state.count, state.removed = len(members), removed
        state.matched = earlier | {digest(e): name for e, name in meaning.items() if e != name}
        state.planned_by = self._context.operation.id
        plan.unmatched = [entry for entry in own.removals if entry not in meaning]
        plan.is_chain = kind.is_chain(properties)
        if state.member is None:
            plan.by_name = {name: digest(plain(member), hidden) for name, member in members.items()}

        if isinstance(kind, ResourceGroup) and self._is_known_without_reading(plan):
            names = kind.names(self._before.count, self._before.removed)
            have = await off_loop(state.count, lambda: list(map(MemberStatus, names)))
            plan.existing = frozenset(member.name for member in have)
        else:
            have = await self._read_members(plan)
        standby = set(state.standby)
        wanted = [name for name in members if name not in standby] if standby else [*members]
        if plan.is_chain:
            # Whether the next member may begin after a failure is decided between batches.
            links = [[name] for name in wanted] if policy.failures else []
            plan.batches = [Batch(put) for put in links or [wanted]]
            plan.batches[-1].drop = [m.name for m in have if m.name not in members]
            return plan
        rolling, creating = kind.rolling(properties, policy), kind.creating(policy)
        pace = rolling if have else creating
        plan.pause = pace.pause if pace else 0
        spares = (name for name in kind.spares(properties, removed) if name not in standby)
        plan.batches = await off_loop(
            len(members) + len(have),
            lambda: named_batches(have, wanted, spares, rolling=rolling, creating=creating),
        )
        return plan

    async def _read_members(self, plan: GroupPlan) -> list[MemberStatus]:
        """Every member that is not on standby, oldest first."""
        if self._fresh:
            return []
        rows = await self._store.all_rows(self._group.stack.id, bare=True)
        files_changed = plan.state.files_digest != self._before.files_digest

        def status(name: str, alike: list[ResourceRow]) -> MemberStatus:
            row = max(alike, key=lambda row: row.current)
            is_settled = len(alike) == 1 and row.current and not files_changed
            return MemberStatus(
                name,
                # One that was moved here is compared by its values, so has no turn in a rollout.
                outdated=row.definition != plan.digest(name) and not row.has_just_moved,
                failed=row.status != COMPLETE or row.action in (Action.INIT, Action.DELETE),
                suspect=row.has_just_moved
                or not (is_settled and self._context.may_skip(self._group, row)),
                protected=self._group.is_protected(row),
            )

        def statuses() -> list[MemberStatus]:
            named: dict[str, list[ResourceRow]] = defaultdict(list)
            for row in sorted(rows, key=lambda row: (not row.current, row.created_at, row.id)):
                named[row.name].append(row)
            plan.existing = frozenset(named)
            plan.state.standby = [name for name in plan.state.standby if named.pop(name, None)]
            found = [status(name, alike) for name, alike in named.items()]
            plan.outdated = frozenset(m.name for m in found if m.outdated and not m.failed)
            plan.up_to_date = sum(not (m.outdated or m.failed) for m in found)
            return found

        return await off_loop(len(rows), statuses)

    def _missed_requests(self) -> Sequence[GroupRequest]:
        """Those of superseded updates that never reached the group."""
        requests = self._context.options.superseded.get(path_key(self._group.spec.path), ())
        operations = [request.operation for request in requests]
        if self._before.planned_by in operations:
            return requests[operations.index(self._before.planned_by) + 1 :]
        return requests

    async def _retire(self, requests: list[GroupRequest]) -> tuple[list[str], Mapping[str, str]]:
        before, digest = self._before, self._store.keyring.digest
        entries = {entry for request in requests for entry in request.removals} - {*before.removed}
        aliases = {digest(entry): entry for entry in entries}
        members = {
            aliases[alias]: before.matched[alias] for alias in aliases.keys() & before.matched
        }
        if unknown := entries - members.keys():
            for row in await lookups.members_known_as(self._store, self._group.stack.id, unknown):
                for entry in unknown & {row.name, row.physical_id, aliases.get(row.alias or "")}:
                    members.setdefault(entry, row.name)
        return retire(requests, before.removed, math.inf if self._fresh else before.count, members)

    async def _launch_configuration(
        self, parent: Stack, kind: ScalingGroup, properties: Any
    ) -> tuple[Member | None, bool]:
        """What members are launched with, and whether any of it is secret."""
        if (reference := kind.launch_configuration(properties)) is None:
            server = getattr(properties, "InstanceId", None)
            return (await self._like_a_server(parent, server) if server else None), False
        if (contents := await self._context.launch_configuration(parent, reference)) is None:
            message = f"LaunchConfigurationName ({reference}) is not a launch configuration."
            raise Failure(message, kind="StackValidationFailed")
        given = {k: v for k, v in contents.properties.items() if v is not None}
        given = {**contents.data.get("inherited", {}), **given}
        given.pop("InstanceId", None)
        return Member(LAUNCH_CONFIGURATION, given, contents.metadata), bool(contents.hidden)

    async def _like_a_server(self, parent: Stack, server: str) -> Member:
        """A launch configuration stores nothing outside, so one is made up on the spot."""
        context = self._context
        provider = context.services.catalog[LAUNCH_CONFIGURATION]
        assert isinstance(provider, Provider)
        row = replace(self._row, implementation=LAUNCH_CONFIGURATION, physical_id=None)
        resource = context.resource(parent, row, Contents({"InstanceId": server}))
        made = await provider.create(ResourceContext(context, parent, row), resource)
        return Member(LAUNCH_CONFIGURATION, (made.data or {})["inherited"])
