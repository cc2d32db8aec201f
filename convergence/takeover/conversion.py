"""Works out the records that the engine would have stored for a tree that Heat made.

It goes through the tree as a create would, with the engine's own functions. Where a create would
call a provider, it takes the result from Heat's records. Each resource's properties are resolved
here and compared with those that Heat applied. If they are equal, the resource is recorded as
applied, and no update has anything to do for it. If a failure has left it behind, it is recorded
with Heat's values, and the next update goes on from those.
"""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import networkx as nx
from pydantic_core import to_json

from convergence.engine.errors import Fault, scrub
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.dry_run import DryRun, by_turns
from convergence.engine.resolve import targets
from convergence.engine.resolve.provider_context import ResourceContext
from convergence.engine.resolve.targets import Resolved, Target
from convergence.engine.resolve.values import Lookup, has_own_reference, template_reference
from convergence.engine.services import plain
from convergence.engine.steps.group_planner import GroupPlanner
from convergence.groups.base import GroupType, Member, NamedGroup
from convergence.planning.rows import COMPLETE, FAILED, TEMPLATE, Action, ResourceRow, requirements
from convergence.providers import Provider
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.openstack.retired import NOTHING, PLACEHOLDERS
from convergence.store.formats import Options, Spec, StoredMember
from convergence.store.formats.codec import to_text
from convergence.store.model import Origin, Stack
from convergence.store.takeovers import TreeRecords
from convergence.takeover import haproxy, resource_types
from convergence.takeover.applied import (
    ENGINE_ERRORS,
    Level,
    Wanted,
    as_applied,
    incarnations,
    matching_target,
)
from convergence.takeover.draft import Draft
from convergence.takeover.errors import NotReady
from convergence.takeover.heat.model import HeatResource, HeatStack
from convergence.takeover.signed_urls import AlarmUrls, physical_name
from convergence.template.model.bundle import Bundle

_MADE_ONCE = 1
"""The version, and so the stamp, of a row that has been applied once."""
_EMPTY_TEMPLATE = '{"heat_template_version": "2013-05-23"}'


class _Located(NotReady):
    """Its message names the resource."""


class Conversion:
    def __init__(self, draft: Draft, urls: AlarmUrls) -> None:
        self._draft, self._urls = draft, urls
        self._view, self._store, self._heat = draft.view, draft.store, draft.heat

    async def root(self, loaded: LoadedStack) -> None:
        records = self._draft.records
        await self._template(Level(self._heat.root, loaded, is_strict=True))
        if strays := self._heat.stacks.keys() - {stack.id for stack in records.stacks}:
            name = self._heat.stacks[min(strays)].name
            raise NotReady(f"no resource would hold the nested stack {name} here")
        failed: list[Stack | ResourceRow] = [*records.stacks, *records.rows]
        for each in failed:
            each.reason = scrub(each.reason, self._draft.secrets if each.status == FAILED else ())

    async def _template(self, level: Level) -> None:
        loaded, (current, replaced) = level.loaded, incarnations(level.heat)
        self._draft.secrets += loaded.secrets()
        wants = await loaded.work_out(lambda: targets.wants(loaded, self._store.keyring))
        self._compare_names(level, wants.keys() ^ current.keys())
        await self._draft.add(TreeRecords(stacks=[loaded.stack]))
        rows: dict[str, ResourceRow] = {}

        async def convert(name: str) -> ResourceRow:
            heat, needed = current[name], {each: rows.get(each) for each in wants[name].requires}
            has_same_inputs = all(row and row.at_rest and row.definition for row in needed.values())
            own, lookup = level if has_same_inputs else level.lenient, Lookup(self._view, needed)
            with self._about(level, name):
                try:
                    resolved = await targets.resolve(loaded, name, lookup)
                except ENGINE_ERRORS:
                    if own.must_agree_on(heat):
                        raise
                    return await self._resource(own, heat, None)
                wanted = Wanted(resolved, wants[name].definition, lookup.stamps)
                return await self._resource(own, heat, wanted)

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(wants)
        graph.add_edges_from((each, name) for name in wants for each in wants[name].requires)
        for wave in nx.topological_generations(graph):
            made = await by_turns(convert, [name for name in wave if name in current])
            rows |= {row.name: row for row in made}
            await self._draft.add(TreeRecords(rows=made))
        await self._left_behind(level, [current[n] for n in current.keys() - wants], replaced)

    async def _group(
        self, level: Level, parent: Stack, holder: HeatResource, row: ResourceRow, target: Target
    ) -> None:
        draft, stack, kind = self._draft, level.loaded.stack, target.kind
        current, replaced = incarnations(level.heat)
        context = DryRun(self._view, draft.records.stacks[0], Options(), Origin.USER)
        plan = await GroupPlanner(context, level.loaded, row, fresh=True).plan(parent, target)
        state, definitions = replace(plan.state, planned_by=None), dict(plan.definitions)
        if isinstance(kind, NamedGroup):
            state.removed = list(filter(None, holder.data.get("name_blacklist", "").split(",")))
            names = list(kind.members(target.properties, state.removed))
        else:
            names, stack.size = list(current), len(current)
            stack.cooldown_until = _cooldown_end(holder.metadata)
        self._compare_names(level, current.keys() ^ names)
        state.count = len(names)
        stack.group_state = to_text(state)
        await draft.add(TreeRecords(stacks=[stack]))

        def wanted_by(digest: str, heat: HeatResource) -> Wanted:
            visible = level.loaded.spec.visible if digest == plan.digest(heat.name) else ()
            resolved = targets.resolve_member(definitions[digest], heat.name, visible)
            return Wanted(resolved, digest, draft.required_in_heat(heat, _MADE_ONCE))

        async def convert(heat: HeatResource) -> ResourceRow:
            wanted = wanted_by(plan.digest(heat.name), heat)
            with self._about(level, heat.name):
                may_be_outdated = stack.size is not None and heat.status == COMPLETE
                if may_be_outdated and not matching_target(level.lenient, heat, wanted):
                    # With no policy for rolling updates, members stay as they were launched.
                    had = as_applied(heat, wanted)
                    member = Member(had.type, had.properties, had.metadata)
                    digest = self._store.keyring.digest(plain(member), True)
                    definitions[digest] = StoredMember(member, hidden=True)
                    wanted = wanted_by(digest, heat)
                return await self._resource(level, heat, wanted)

        rows = await by_turns(convert, [current[name] for name in names if name in current])
        blobs = {digest: self._store.seal(each) for digest, each in definitions.items()}
        await draft.add(TreeRecords(rows=rows, blobs=blobs))
        await self._left_behind(level, [current[n] for n in current.keys() - names], replaced)
        are_up_to_date = level.is_strict and definitions.keys() == plan.definitions.keys()
        state.settled = are_up_to_date and stack.id not in draft.unsettled
        stack.group_state = to_text(state)

    def _compare_names(self, level: Level, odd: set[str]) -> None:
        """`odd` are the resources that only one of the engines has in the stack."""
        if odd and level.is_strict and level.heat.status == COMPLETE:
            address = level.address(min(odd))
            raise _Located(
                f"{address}: the plan would not be empty; it would create or delete this"
            )
        if odd or level.heat.status != COMPLETE:
            self._draft.unsettle(level.loaded.stack)

    async def _left_behind(
        self, level: Level, dropped: Sequence[HeatResource], replaced: Sequence[HeatResource]
    ) -> None:
        """What a failed operation has not cleaned up. The next one here does."""

        async def convert(heat: HeatResource) -> ResourceRow:
            with self._about(level, heat.name):
                return await self._resource(level.lenient, heat, None)

        rows = await by_turns(convert, [*dropped, *replaced])
        for row in rows[len(dropped) :]:
            row.current = False
        await self._draft.add(TreeRecords(rows=rows))

    @contextmanager
    def _about(self, level: Level, name: str) -> Iterator[None]:
        try:
            yield
        except _Located:
            raise
        except (NotReady, *ENGINE_ERRORS) as error:
            why = Fault.of(error, self._draft.secrets).text
            raise _Located(f"{level.address(name)}: {why}") from None

    async def _resource(
        self, level: Level, heat: HeatResource, wanted: Wanted | None
    ) -> ResourceRow:
        draft, loaded, applied = self._draft, level.loaded, as_applied(heat, wanted)
        row = draft.new_row(heat, loaded.stack, applied.type)
        draft.secrets += wanted.resolved.secrets if wanted else ()
        if row.is_blank or heat.status == FAILED:
            draft.unsettle(loaded.stack)
        if row.is_blank:
            return row

        found = loaded.implementation_for(heat.name, applied.type, heat.properties)
        row.implementation, row.version = TEMPLATE if found.is_template else found.name, _MADE_ONCE
        _compare_placeholders(heat, applied, found.name)
        if isinstance(found.kind, Provider) and heat.physical_id in self._heat.stacks:
            if found.name != haproxy.LOAD_BALANCER:
                raise NotReady(
                    f"{applied.type} is a nested stack in Heat, but not here; "
                    "update the stack in Heat to use another type in its place"
                )
            await self._dissolve(level, self._heat.stacks[str(heat.physical_id)], row)
        holds_stack = not (found.is_missing or isinstance(found.kind, Provider))
        is_there = heat.physical_id in self._heat.stacks if holds_stack else heat.physical_id
        if heat.status == FAILED and not is_there:  # Its values may be why nothing was made.
            row.physical_id = None
            return row

        if wanted and (target := matching_target(level, heat, wanted)):
            row.definition, row.requires = wanted.definition, requirements(wanted.stamps)
        else:
            draft.unsettle(loaded.stack)
            target = targets.make_target(loaded, heat.name, applied, level.overrides_of(heat))
            row.requires = requirements(draft.required_in_heat(heat, 0))
        row.policy = target.policy
        if holds_stack:
            is_applied = row.definition and heat.status == COMPLETE
            await self._holder(level if is_applied else level.lenient, heat, row, target)
        else:
            await self._thing(level, heat, row, target)
        if (reference := target.contents.reference) is not None:
            row.alias = self._store.keyring.digest(reference)
        row.contents = self._store.seal(target.contents)
        return row

    async def _dissolve(self, level: Level, inner: HeatStack, row: ResourceRow) -> None:
        """The row takes the place of a load balancer's server, whose stack is left as deleted."""
        outer = level.loaded
        spec = Spec(inline=_EMPTY_TEMPLATE, path=(*outer.spec.path, row.name))
        for each in haproxy.stacks_from(self._heat, inner):
            stack = self._draft.new_stack(each, outer.stack.sources, spec, outer.stack)
            stack.action, stack.status, stack.deleted_at = Action.DELETE, COMPLETE, time.time()
            stack.reason = f"What it held is now part of the resource {row.name}"
            await self._draft.add(TreeRecords(stacks=[stack]))
        row.made_in, row.made_as = inner.id, to_json([inner.name, haproxy.SERVER_NAME]).decode()

    async def _thing(
        self, level: Level, heat: HeatResource, row: ResourceRow, target: Target
    ) -> None:
        stack, contents = level.loaded.stack, target.contents
        assert isinstance(target.kind, Provider)
        row.site, contents.external = self._view.site(target.kind), bool(target.external_id)
        contents.data = {**heat.data, NAME_IN_HEAT: physical_name(level.heat, heat)}
        if contents.external:
            return
        context = ResourceContext(self._view, stack, row)
        resource = self._view.resource(stack, row, contents, target.properties)
        stored = await resource_types.convert(
            resource_types.Source(
                self._heat, level.heat, heat, self._urls, target.kind, context, resource
            )
        )
        contents.attributes, contents.data = stored.attributes, stored.data
        contents.reference = stored.reference
        row.physical_id = stored.physical_id or row.physical_id
        if stored.signals:
            row.inbox, row.signals = self._store.keyring.seal(stored.signals), len(stored.signals)
        self._draft.records.records += stored.records

    async def _holder(
        self, level: Level, heat: HeatResource, row: ResourceRow, target: Target
    ) -> None:
        """A resource that holds a stack, and that stack."""
        inner = self._heat.stacks.get(heat.physical_id or "")
        if inner is None:
            raise NotReady("it holds a stack here, but none of this project in Heat")
        below, contents = await self._nested(level, inner, row, target), target.contents
        if isinstance(target.kind, GroupType):
            await self._group(below, level.loaded.stack, heat, row, target)
        else:
            await self._template(below)
        if has_own_reference(target.kind):
            try:
                contents.reference, contents.data = await template_reference(
                    self._view, below.loaded
                )
            except ENGINE_ERRORS:
                if level.is_strict:
                    raise
        row.nested = True
        if level.is_strict:
            row.fingerprint = targets.fingerprint(level.loaded, target, self._store.keyring)
        else:
            self._draft.unsettle(below.loaded.stack)
        row.generation = int(inner.id in self._draft.unsettled)  # So no update skips the way there.

    async def _nested(
        self, level: Level, inner: HeatStack, row: ResourceRow, target: Target
    ) -> Level:
        loaded, spec = level.loaded, targets.child_spec(level.loaded, row.name, target)
        bundle, digest = loaded.bundle, loaded.stack.sources
        if not level.is_strict:
            # The stack may still run an earlier revision, which only Heat's record of it has.
            files = {**bundle.sources.files, **inner.template.files}
            if files != bundle.sources.files:
                bundle = Bundle(replace(bundle.sources, files=files), bundle.limits)
                digest = await self._draft.add_sources(bundle.sources)
            if not spec.group:
                text, parameters = json.dumps(inner.template.data), inner.template.parameters
                spec = replace(spec, template=None, inline=text, parameters=parameters)
        stack = self._draft.new_stack(inner, digest, spec, loaded.stack)
        stack.parent_row, stack.parent_name = row.id, row.name
        child = await LoadedStack(stack, spec, bundle, loaded.catalog).prepared()
        self._view.remember(child, None)
        return Level(inner, child, level.is_strict)


def _compare_placeholders(heat: HeatResource, applied: Resolved, implementation: str) -> None:
    """A retired type was real in earlier releases. Heat marks what it has made nothing for."""
    if heat.data.get("is_placeholder"):
        if implementation != NOTHING:
            raise NotReady(f"Heat made nothing for it, but here {applied.type} is {implementation}")
        return
    # The mark is younger than OS::Heat::None, and an external resource never gets it.
    registry = heat.template.environment.get("resource_registry") or {}
    needs_no_mark = registry.get(applied.type, applied.type) == NOTHING or applied.external_id
    is_real = heat.physical_id or applied.type in PLACEHOLDERS
    if implementation == NOTHING and is_real and not needs_no_mark:
        raise NotReady(
            f"{applied.type} is real in Heat, but would do nothing here; "
            "update the stack in Heat to remove it, or to use another type"
        )


def _cooldown_end(metadata: Mapping[str, Any]) -> float | None:
    ends = (datetime.fromisoformat(end) for end in metadata.get("cooldown_end") or ())
    return max((end.replace(tzinfo=UTC).timestamp() for end in ends), default=None)
