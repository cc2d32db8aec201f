"""Goes through a tree as the run would: expand, apply, and into nested stacks and groups."""

from collections import defaultdict
from dataclasses import replace

import networkx as nx

from convergence.engine.errors import Fault
from convergence.engine.preview import causes, removals
from convergence.engine.preview.dry_run import DryRun, by_turns
from convergence.engine.preview.lookup import PlannedLookup
from convergence.engine.preview.members import UNFINISHED, MemberChanges
from convergence.engine.preview.outcomes import Action, Cause, Outcome, StackPlan, Subject
from convergence.engine.preview.refactoring import Refactorer
from convergence.engine.preview.resources import Applier
from convergence.engine.resolve import values
from convergence.engine.resolve.targets import resolve, resolve_member, wants
from convergence.engine.resolve.view import View
from convergence.engine.steps.layout import CHUNK
from convergence.engine.threads import off_loop
from convergence.planning.graph import Kind, Plan, Want, converge
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.store.formats.documents import path_key
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN, is_known

_LEFT_OVER = ("an earlier operation left it behind",)

_Likeness = tuple[str, bool, bool, str | None]
"""Of new members: their definition, whether they are certain or spares, and a name that counts."""


class Walk:
    """With no refactorer, it leaves the `moved` and `import` sections aside."""

    def __init__(self, context: DryRun, refactorer: Refactorer | None = None) -> None:
        self._context, self._store, self._refactorer = context, context.store, refactorer
        self.warnings: list[str] = []
        self._apply = Applier(context, self.template, self.group).apply

    async def template(self, planned: StackPlan) -> None:
        context, loaded = self._context, planned.loaded
        if self._refactorer:
            await self._refactorer.take_up(planned)
        stored = (await self._store.bare_rows(loaded.stack.id) or []) if planned.before else []
        await context.take_turn()

        def expand() -> tuple[Plan, list[list[str]]]:
            wanted = wants(loaded, self._store.keyring)
            plan = converge(wanted, stored, lambda row: context.may_skip(loaded, row))
            applies = plan.graph.subgraph(node for node in plan.graph if node.kind is Kind.APPLY)
            waves = nx.topological_generations(applies)
            return plan, [sorted(str(node.key) for node in wave) for wave in waves]

        try:
            plan, waves = await off_loop(loaded.weight + len(stored), expand)
        except nx.NetworkXUnfeasible:  # Both branches of an unknown condition close a loop.
            planned.opaque = True
            return
        planned.vague = not is_known(dict(loaded.blueprint.parameters))
        for wave in waves:
            found = await by_turns(
                lambda name: self._resource(planned, name, plan.rows.get(name)), wave
            )
            planned.outcomes.update(zip(wave, found, strict=True))
        await self._balance(planned, plan)

        async def clean_up(row: ResourceRow) -> list[tuple[str, Outcome]]:
            is_best = row is plan.rows.get(row.name)
            if is_best and not _hangs_on_a_condition(planned, row.name):
                return []
            is_stale = row.name in loaded.blueprint.resources and not is_best
            cause = _LEFT_OVER if is_stale else causes.why_removed(planned, row.name)
            return await removals.remove(context, [row], cause, sure=planned.sure and not is_best)

        leaving = [row for row in stored if planned.vague or row is not plan.rows.get(row.name)]
        for removed in await by_turns(clean_up, leaving):
            planned.removals += removed

    async def _resource(
        self, planned: StackPlan, name: str, stored: ResourceRow | None, rebalanced: Cause = ()
    ) -> Outcome:
        loaded, row = planned.loaded, await self._whole(stored)
        definition, own = loaded.blueprint.resources[name], causes.explainer(planned, name)
        explain = (lambda path: own(path) or rebalanced) if rebalanced else own
        overrides = {"Instances": UNKNOWN} if rebalanced else None
        why_new = () if row else causes.why_added(planned, name)
        sure = planned.sure and not _hangs_on_a_condition(planned, name)
        lookup = await PlannedLookup.of(self._context, planned, loaded.dependencies[name])
        try:
            resolved = await resolve(loaded, name, lookup)
        except (Failure, Invalid) as error:
            action = Action.UPDATE if row else Action.CREATE
            cause = why_new or explain(("properties",)) or (f"{name} can't be resolved",)
            text = Fault.of(error, loaded.secrets()).text
            return Outcome(
                definition.type, action, action if sure else None, cause, row, error=text
            )
        each, whole = definition.property_expressions, definition.properties
        keys = resolved.properties if isinstance(resolved.properties, dict) else ()
        masked = frozenset(key for key in keys if each.get(key, whole).reads_facade)
        subject = Subject(name, row, resolved, explain, why_new, sure, masked, overrides=overrides)
        subject.placeholder = _placeholder(stored)
        outcome = await self._apply(planned, subject)
        outcome.has_unknown_id = row is None and definition.has_unknown_external_id
        outcome.has_unknown_condition = _hangs_on_a_condition(planned, name)
        return outcome

    async def _balance(self, planned: StackPlan, plan: Plan) -> None:
        """A group whose members change gives its load balancers the new list."""
        for name, group in list(planned.outcomes.items()):
            for reference in balancers_to_tell(self._context, group):
                found = await self._context.find_row(planned.loaded.stack, reference)
                is_here = found and found.stack_id == planned.loaded.stack.id
                if found and is_here and (row := plan.rows.get(found.name)):
                    cause = causes.through(name, group)
                    planned.outcomes[row.name] = await self.balancer(planned, row, cause)

    async def balancer(self, planned: StackPlan, row: ResourceRow, cause: Cause) -> Outcome:
        return await self._resource(planned, row.name, row, cause)

    async def group(self, planned: StackPlan, changes: MemberChanges) -> None:
        planned.group_plan = changes.group_plan
        self.warnings += changes.warnings
        await self._add_members(planned, changes)
        moves, steady = changes.moves, changes.steady
        may_go, sure_to_go = set(steady.dropped), set(steady.dropped).intersection(moves.dropped)
        mended = set(moves.mended)
        names = [*moves.changed, *moves.mended]
        for start in range(0, len(names), CHUNK):
            await self._change_members(
                planned, changes, names[start : start + CHUNK], mended, may_go
            )

        dropped = list(dict.fromkeys([*moves.dropped, *steady.dropped]))
        for start in range(0, len(dropped), CHUNK):
            names = dropped[start : start + CHUNK]
            rows = await self._store.incarnations(planned.loaded.stack.id, names, bare=True)
            for sure, cause in (True, changes.resized), (False, changes.rolled):
                chosen = [row for row in rows if (row.name in sure_to_go) is sure]
                gone = await removals.remove(
                    self._context, chosen, cause, sure=sure and planned.sure
                )
                planned.removals += gone
        for name in set(moves.added).intersection(moves.dropped):
            planned.removals.append((name, _undone(planned.outcomes[name])))

    async def _add_members(self, planned: StackPlan, changes: MemberChanges) -> None:
        """Members that are alike are worked out once."""
        group_plan, here = changes.group_plan, path_key(planned.loaded.spec.path)
        has_imports = any(key.startswith(here) for key in self._context.imports)
        by_name, visible = planned.loaded.maps_by_name or has_imports, planned.loaded.spec.visible

        def sort() -> list[tuple[_Likeness, list[str]]]:
            steady, spares = set(changes.steady.added), set(changes.moves.dropped)
            alike: dict[_Likeness, list[str]] = defaultdict(list)
            for name in changes.moves.added:
                key, apart = group_plan.likeness(name, by_name=by_name)
                alike[key, name in steady, name in spares, apart] += [name]
            return list(alike.items())

        async def add(entry: tuple[_Likeness, list[str]]) -> None:
            (key, sure, is_spare, _), names = entry
            cause = planned.cause or (changes.resized if sure else changes.rolled)
            if is_spare:
                cause = causes.then(changes.rolled, "a spare stands in meanwhile")
            resolved = resolve_member(group_plan.definitions[key], names[0], visible)
            subject = Subject(
                names[0], None, resolved, changes.explain, cause, sure and planned.sure
            )
            outcome = await self._apply(planned, subject)
            if names[1:]:
                self._context.add(outcome.weight * (len(names) - 1))
            planned.outcomes.update(dict.fromkeys(names, outcome))

        await by_turns(add, await off_loop(len(changes.moves.added), sort))

    async def _change_members(
        self,
        planned: StackPlan,
        changes: MemberChanges,
        names: list[str],
        mended: set[str],
        may_go: set[str],
    ) -> None:
        group_plan = changes.group_plan
        rows = await self._store.incarnations(planned.loaded.stack.id, names, bare=False)
        own = {row.name: row.own_definition for row in sorted(rows, key=lambda row: row.current)}
        wanted = {}
        for name in names:
            kept = own.get(name) if name in mended else None
            wanted[name] = Want("", kept or group_plan.digest(name))
        plan = await off_loop(len(names), lambda: converge(wanted, rows, lambda row: False))

        async def change(name: str) -> None:
            digest, row = wanted[name].definition, await self._whole(plan.rows.get(name))
            stored = group_plan.definitions.get(digest) or (await self._context.member(digest))[0]
            is_newest = digest == group_plan.digest(name)
            resolved = resolve_member(
                stored, name, planned.loaded.spec.visible if is_newest else ()
            )
            subject = Subject(name, row, resolved, changes.explain)
            subject.placeholder = _placeholder(plan.rows.get(name))
            if row is None:
                subject.why_new = changes.resized if subject.placeholder else UNFINISHED
            subject.sure, subject.forced = planned.sure and name not in may_go, name in mended
            outcome = await self._apply(planned, subject)
            if outcome.action or (row and not row.current):
                planned.outcomes[name] = outcome

        await by_turns(change, names)
        stale = [row for row in rows if row is not plan.rows.get(row.name)]
        planned.removals += await removals.remove(
            self._context, stale, _LEFT_OVER, sure=planned.sure
        )

    async def _whole(self, row: ResourceRow | None) -> ResourceRow | None:
        """With its contents; None if nothing has been made of it."""
        if row is None or row.is_blank or row.is_placeholder:
            return None
        return row if row.contents else await self._store.row(row.id)


def balancers_to_tell(view: View, group: Outcome) -> list[str]:
    """Those to whom it may give another list of members."""
    inside = group.inside
    if not (inside and (group_plan := inside.group_plan) and group_plan.state.balancers):
        return []
    comes_or_goes = group_plan.puts_or_drops
    comes_or_goes |= any(each.name == "(standby)" for each in group.differences)
    if comes_or_goes or any(_gets_a_new_reference(view, each) for each in inside.outcomes.values()):
        return list(filter(is_known, group_plan.state.balancers))
    return []


def _gets_a_new_reference(view: View, member: Outcome) -> bool:
    row, new = member.row, member.reference
    return bool(new) and not (row and new == values.reference(view, row, view.store.contents(row)))


def _placeholder(row: ResourceRow | None) -> ResourceRow | None:
    return row if row and row.is_placeholder else None


def _hangs_on_a_condition(planned: StackPlan, name: str) -> bool:
    blueprint = planned.loaded.blueprint
    return blueprint.outcome(blueprint.template.resources[name].condition) is UNKNOWN


def _undone(made: Outcome) -> Outcome:
    """The delete of something that the same run creates."""
    inner = made.inside.outcomes.items() if made.inside else ()
    former = [(name, _undone(outcome)) for name, outcome in inner]
    least = Action.DELETE if made.least else None
    return replace(
        made, action=Action.DELETE, least=least, differences=(), inside=None, former=former
    )
