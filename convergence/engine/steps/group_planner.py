"""What a group knows of its members without reading them, and what it must do about them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from sqlalchemy import or_, select

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import StoredMember, Target
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.run import too_many_resources
from convergence.engine.services import plain
from convergence.engine.threads import off_loop
from convergence.groups.base import Member, NamedGroup, Pace, ScalingGroup
from convergence.groups.batches import (
    Batch,
    MemberStatus,
    named_batches,
    random_names,
    scaling_batches,
)
from convergence.groups.named import ResourceGroup
from convergence.groups.scaling import LAUNCH_CONFIGURATION
from convergence.groups.sizing import after_update
from convergence.planning.rows import COMPLETE, ResourceRow
from convergence.providers import Failure, Provider
from convergence.store import tables
from convergence.store.formats import Contents, GroupState, path_key
from convergence.store.model import Stack
from convergence.store.sql import among
from convergence.validation import parse_properties

_row = tables.resources.c


@dataclass
class GroupPlan:
    """How a group gets from the members it has to those it should have."""

    group_state: GroupState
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

    def digest(self, name: str) -> str:
        """Of the definition that a member is to have."""
        return self.by_name.get(name) or str(self.group_state.member)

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
        self._before = GroupState.of(group.stack)
        self._undoes = context.operation.action == "ROLLBACK"
        """A rollback takes away the members that were added last, and not the oldest."""
        self._thorough = not context.skips(group.bundle.has_hooks)

    async def plot(self, parent: Stack, target: Target) -> GroupPlan:
        kind, properties = target.kind, target.properties
        policy = None
        if kind and kind.UpdatePolicy:
            policy = parse_properties(kind.UpdatePolicy, target.contents.update_policy)
        if (
            kind
            and kind.size(target.contents.properties)
            > self._context.services.settings.max_resources
        ):
            raise too_many_resources(self._context.services)
        hidden = bool(target.contents.hidden)
        if isinstance(kind, NamedGroup):
            return await self._named(kind, properties, policy, hidden)
        assert isinstance(kind, ScalingGroup)
        launch, secret = await self._launch_configuration(parent, kind, properties)
        member = kind.member(properties, launch, self._group.stack.id)
        sizes, current = kind.sizes(properties), self._group.stack.size
        group_plan = self._course([member], hidden or secret)
        group_plan.group_state.sizes, group_plan.group_state.balancers = (
            plain(sizes),
            [*kind.balancers(properties)],
        )
        stays = self._context.keeps_sizes and current is not None
        size = current or 0 if stays else after_update(current, sizes)
        # Only a new definition starts a roll; a new policy by itself disturbs no member.
        rolls = self._before.rolling or group_plan.group_state.member != self._before.member
        rolling = kind.rolling(properties, policy) if rolls else None
        group_plan.rolls = rolling is not None and not self._fresh
        return await self._scale(group_plan, size, rolling)

    async def resize(self) -> GroupPlan:
        """To the size that a signal has stored."""
        group_plan = GroupPlan(GroupState.of(self._group.stack))
        digest = str(group_plan.group_state.member)
        group_plan.definitions[digest] = await self._context.member(digest)
        return await self._scale(group_plan, self._group.stack.size or 0, None)

    def _course(self, members: Sequence[Member], hidden: bool) -> GroupPlan:
        group_plan, keyring = GroupPlan(GroupState()), self._context.store.keyring
        for member in members:
            stored = StoredMember(member, hidden)
            group_plan.definitions[keyring.digest(plain(member), hidden)] = stored
        if len(group_plan.definitions) == 1:
            group_plan.group_state.member = next(iter(group_plan.definitions))
        reads = [[member.type, member.properties] for member in members]
        group_plan.group_state.reach = self._group.bundle.files_digest(reads)
        return group_plan

    def _known_without_reading(self, group_plan: GroupPlan) -> bool:
        group_state, before, row = group_plan.group_state, self._before, self._row
        if group_state.member is None or (group_state.member, group_state.reach) != (
            before.member,
            before.reach,
        ):
            return False
        if (
            self._thorough
            or group_plan.rolls
            or not before.settled
            or row.generation != row.observed_generation
        ):
            return False
        if self._context.keeps_sizes or not row.scaled:
            return True
        # What was scaled may be a group inside a member, unless members can hold none.
        type = group_plan.definitions[group_state.member].member.type
        return isinstance(self._group.implementation("0", type).kind, Provider)

    async def _scale(self, group_plan: GroupPlan, size: int, rolling: Pace | None) -> GroupPlan:
        if size > self._context.services.settings.max_resources:
            raise too_many_resources(self._context.services)
        group_plan.size = group_plan.group_state.count = size
        group_plan.pause = rolling.pause if rolling else 0
        adopted = await self._context.exported(self._group.spec.path) if self._fresh else {}
        names = chain(adopted.get("resources") or (), random_names())
        if self._known_without_reading(group_plan):
            growth = size - self._before.count
            have, size = await self._oldest(-growth) if growth < 0 else [], max(growth, 0)
        else:
            have = await self._standings(group_plan)
        if self._undoes and len(have) > size:
            have.reverse()
        group_plan.batches = await off_loop(
            len(have) + size, lambda: scaling_batches(have, size, names, rolling)
        )
        return group_plan

    async def _oldest(self, count: int) -> list[MemberStatus]:
        found = await self._context.store.read(
            select(_row.name)
            .where(_row.stack_id == self._group.stack.id)
            .order_by(*(c.desc() if self._undoes else c for c in (_row.created_at, _row.id)))
            .limit(count)
        )
        return [MemberStatus(name) for (name,) in found]

    async def _named(
        self, kind: NamedGroup, properties: Any, policy: Any, hidden: bool
    ) -> GroupPlan:
        removed, matched, unmatched = await self._removals(kind, properties)
        members = await off_loop(self._before.count, lambda: kind.members(properties, removed))
        group_plan = self._course(list(dict.fromkeys(members.values())), hidden)
        group_state = group_plan.group_state
        group_state.count, group_state.removed, group_state.matched = len(members), removed, matched
        group_state.planned_by = self._context.operation.id
        group_plan.unmatched, group_plan.is_chain = unmatched, kind.is_chain(properties)
        if group_state.member is None:
            keyring = self._context.store.keyring
            group_plan.by_name = {n: keyring.digest(plain(m), hidden) for n, m in members.items()}

        if isinstance(kind, ResourceGroup) and self._known_without_reading(group_plan):
            names = kind.names(self._before.count, self._before.removed)
            have = await off_loop(group_state.count, lambda: list(map(MemberStatus, names)))
            group_plan.existing = frozenset(member.name for member in have)
        else:
            have = await self._standings(group_plan)
        if group_plan.is_chain:
            group_plan.batches = [
                Batch([*members], drop=[m.name for m in have if m.name not in members])
            ]
            return group_plan
        rolling, creating = kind.rolling(properties, policy), kind.creating(policy)
        pace = rolling if have else creating
        group_plan.pause = pace.pause if pace else 0
        spares = kind.spares(properties, removed)
        group_plan.batches = await off_loop(
            len(members) + len(have),
            lambda: named_batches(have, [*members], spares, rolling=rolling, creating=creating),
        )
        return group_plan

    async def _standings(self, group_plan: GroupPlan) -> list[MemberStatus]:
        """Every member, oldest first."""
        if self._fresh:
            return []
        context, group_state = self._context, group_plan.group_state
        rows = await context.store.all_rows(self._group.stack.id, bare=True)
        all_suspect = self._thorough or group_state.reach != self._before.reach

        def standing(name: str, alike: list[ResourceRow]) -> MemberStatus:
            row = max(alike, key=lambda row: row.current)
            return MemberStatus(
                name,
                outdated=row.definition != group_plan.digest(name),
                failed=row.status != COMPLETE or row.action in ("INIT", "DELETE"),
                suspect=all_suspect
                or len(alike) > 1
                or not (row.current and context.may_skip(row)),
            )

        def standings() -> list[MemberStatus]:
            named: dict[str, list[ResourceRow]] = defaultdict(list)
            for row in sorted(rows, key=lambda row: (not row.current, row.created_at, row.id)):
                named[row.name].append(row)
            group_plan.existing = frozenset(named)
            return [standing(name, alike) for name, alike in named.items()]

        return await off_loop(len(rows), standings)

    async def _removals(
        self, kind: NamedGroup, properties: Any
    ) -> tuple[list[str], dict[str, str], list[str]]:
        """The retired names, what the references among the entries stood for, and the misses."""
        entries, appends = kind.removals(properties)
        before, digest = self._before, self._context.store.keyring.digest
        own = {"count": None, "removals": entries, "appends": appends}
        requests = [*self._missed_requests(), own]
        known = {e for request in requests for e in request["removals"]} - {*before.removed}
        meaning = {e: before.matched[digest(e)] for e in known if digest(e) in before.matched}
        if unknown := known - meaning.keys():
            meaning |= await self._members_known_as(unknown)

        # One request after another, as if a worker had come to each before the next was made.
        removed, matched = before.removed, before.matched
        count = math.inf if self._fresh else before.count
        for request in requests:
            asked, retired, planned = request["removals"], set(removed), count + len(removed)
            # A member that the last change was still to insert is a member all the same.
            named = (e for e in asked if e in retired or (e.isdecimal() and int(e) < planned))
            found = {e: meaning[e] for e in asked if e in meaning} | {e: e for e in named}
            if not request["appends"]:
                removed, matched = [], {}
            removed = list(dict.fromkeys([*removed, *(found[e] for e in asked if e in found)]))
            matched = matched | {digest(e): name for e, name in found.items() if e != name}
            count = count if request["count"] is None else request["count"]
        return removed, matched, [entry for entry in entries if entry not in found]

    def _missed_requests(self) -> Sequence[Mapping[str, Any]]:
        """Those of superseded updates that never reached the group."""
        requests = self._context.options.superseded.get(path_key(self._group.spec.path), ())
        operations = [request["operation"] for request in requests]
        if self._before.planned_by in operations:
            return requests[operations.index(self._before.planned_by) + 1 :]
        return requests

    async def _members_known_as(self, entries: set[str]) -> Mapping[str, str]:
        found: dict[str, str] = {}
        aliases = {self._context.store.keyring.digest(entry): entry for entry in entries}
        known_as = among(_row.name, entries), among(_row.physical_id, entries)
        for row in await self._context.store.rows(
            _row.stack_id == self._group.stack.id,
            or_(*known_as, among(_row.alias, aliases)),
            bare=True,
        ):
            for entry in (row.name, row.physical_id, aliases.get(row.alias or "")):
                if entry is not None and entry in entries:
                    found.setdefault(entry, row.name)
        return found

    async def _launch_configuration(
        self, parent: Stack, kind: ScalingGroup, properties: Any
    ) -> tuple[Member | None, bool]:
        """What members are launched with, and whether any of it is secret."""
        context, reference = self._context, kind.launch_configuration(properties)
        if reference is None:
            server = getattr(properties, "InstanceId", None)
            return (await self._like_a_server(parent, server) if server else None), False
        row = await context.find_row(parent, reference)
        if row is None or row.implementation != LAUNCH_CONFIGURATION:
            message = f"LaunchConfigurationName ({reference}) is not a launch configuration."
            raise Failure(message, kind="StackValidationFailed")
        contents = context.store.contents(row)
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
