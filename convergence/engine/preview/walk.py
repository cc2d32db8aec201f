"""Goes through a tree as the run would: expand, apply, and into nested stacks and groups."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

import networkx as nx

from convergence.engine.errors import Fault
from convergence.engine.layout import CHUNK
from convergence.engine.operations import Options
from convergence.engine.preview import causes, removals
from convergence.engine.preview.external import spare_external
from convergence.engine.preview.foresight import Foresight
from convergence.engine.preview.members import Survey
from convergence.engine.preview.outcomes import Action, Cause, Outcome, Outlook, Subject
from convergence.engine.preview.rehearsal import Rehearsal, by_turns
from convergence.engine.preview.resources import Applier, unborn
from convergence.engine.services import Frame, off_loop
from convergence.engine.targets import resolve, wants
from convergence.engine.view import View
from convergence.planning.graph import Kind, Plan, Want, converge
from convergence.planning.rows import IN_PROGRESS, Row
from convergence.providers import Failure
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN, is_known

_LEFT_OVER = ("an earlier operation left it behind",)

_Likeness = tuple[str, bool, bool, str | None]
"""Of new members: their definition, whether they are certain or spares, and a name that counts."""


class Checked(Protocol):
    @property
    def view(self) -> View: ...
    @property
    def frame(self) -> Frame: ...
    @property
    def superseded(self) -> Mapping[str, list[dict[str, Any]]]: ...


async def foresee(checked: Checked, stack: Stack | None, *, converge: bool = False) -> Outlook:
    """What a request would do to a stack; with none, to the one that it would create."""
    view, frame = checked.view, checked.frame
    if stack is None:
        outlook = Outlook(unborn(frame), None, ("the stack is new",))
    else:
        before = await view.services.frame(stack)
        outlook = Outlook(frame, before, sure=stack.status != IN_PROGRESS)
    options = Options(converge=converge, superseded=checked.superseded)
    await Walk(Rehearsal(view, frame.stack, options)).template(outlook)
    if stack and frame.bundle.contains("external_id"):
        await spare_external(view, outlook)
    return outlook


class Walk:
    def __init__(self, job: Rehearsal) -> None:
        self._job, self._store = job, job.store
        self._apply = Applier(job, self.template, self.group).apply

    async def template(self, outlook: Outlook) -> None:
        job, frame = self._job, outlook.frame
        stored = (await self._store.bare_rows(frame.stack.id) or []) if outlook.before else []
        skips = job.skips(frame.bundle.has_hooks)
        await job.take_turn()

        def may_skip(row: Row) -> bool:
            owes = job.options.owes_removals((*frame.spec.path, row.name))
            return skips and job.may_skip(row) and not owes

        def expand() -> tuple[Plan, list[list[str]]]:
            wanted = wants(frame, self._store.keyring)
            plan = converge(wanted, stored, may_skip)
            applies = plan.graph.subgraph(node for node in plan.graph if node.kind is Kind.APPLY)
            waves = nx.topological_generations(applies)
            return plan, [sorted(str(node.key) for node in wave) for wave in waves]

        try:
            plan, waves = await off_loop(frame.weight + len(stored), expand)
        except nx.NetworkXUnfeasible:  # Both branches of an unknown condition close a loop.
            outlook.opaque = True
            return
        outlook.vague = not is_known(dict(frame.blueprint.parameters))
        for wave in waves:
            found = await by_turns(lambda name: self._resource(outlook, plan, name), wave)
            outlook.outcomes.update(zip(wave, found, strict=True))
        await self._balance(outlook, plan)

        async def clean_up(row: Row) -> list[tuple[str, Outcome]]:
            is_best = row is plan.rows.get(row.name)
            if is_best and not _hangs_on_a_condition(outlook, row.name):
                return []
            is_stale = row.name in frame.blueprint.resources and not is_best
            cause = _LEFT_OVER if is_stale else causes.why_removed(outlook, row.name)
            return await removals.remove(job, [row], cause, sure=outlook.sure and not is_best)

        leaving = [row for row in stored if outlook.vague or row is not plan.rows.get(row.name)]
        for removed in await by_turns(clean_up, leaving):
            outlook.removals += removed

    async def _resource(
        self, outlook: Outlook, plan: Plan, name: str, rebalanced: Cause = ()
    ) -> Outcome:
        frame, row = outlook.frame, await self._whole(plan.rows.get(name))
        definition, own = frame.blueprint.resources[name], causes.explainer(outlook, name)
        explain = (lambda path: own(path) or rebalanced) if rebalanced else own
        overrides = {"Instances": UNKNOWN} if rebalanced else None
        why_new = () if row else causes.why_added(outlook, name)
        sure = outlook.sure and not _hangs_on_a_condition(outlook, name)
        lookup = await Foresight.of(self._job, outlook, frame.dependencies[name])
        try:
            resolved = await resolve(frame, name, lookup)
        except (Failure, Invalid) as error:
            action = Action.UPDATE if row else Action.CREATE
            cause = why_new or explain(("properties",)) or (f"{name} can't be resolved",)
            text = Fault.of(error, frame.secrets()).text
            return Outcome(
                definition.type, action, action if sure else None, cause, row, error=text
            )
        each, whole = definition.property_expressions, definition.properties
        keys = resolved.properties if isinstance(resolved.properties, dict) else ()
        masked = frozenset(key for key in keys if each.get(key, whole).reads_facade)
        subject = Subject(name, row, resolved, explain, why_new, sure, masked, overrides=overrides)
        subject.forced = self._job.options.owes_removals((*frame.spec.path, name))
        outcome = await self._apply(outlook, subject)
        outcome.has_unknown_id = row is None and definition.has_unknown_external_id
        return outcome

    async def _balance(self, outlook: Outlook, plan: Plan) -> None:
        """A group whose members change gives its load balancers the new list."""
        for name, group in list(outlook.outcomes.items()):
            course = group.inside and group.inside.course
            if not (course and group.inside and any(group.inside.changes())):
                continue
            for balancer in filter(plan.rows.__contains__, course.roster.balancers):
                cause = causes.through(name, group)
                outlook.outcomes[balancer] = await self._resource(outlook, plan, balancer, cause)

    async def group(self, outlook: Outlook, survey: Survey) -> None:
        outlook.course = survey.course
        await self._add_members(outlook, survey)
        moves, steady = survey.moves, survey.steady
        may_go, sure_to_go = set(steady.dropped), set(steady.dropped).intersection(moves.dropped)
        mended = set(moves.mended)
        names = [*moves.changed, *moves.mended]
        for start in range(0, len(names), CHUNK):
            await self._change_members(
                outlook, survey, names[start : start + CHUNK], mended, may_go
            )

        dropped = list(dict.fromkeys([*moves.dropped, *steady.dropped]))
        for start in range(0, len(dropped), CHUNK):
            names = dropped[start : start + CHUNK]
            rows = await self._store.incarnations(outlook.frame.stack.id, names, bare=True)
            for sure, cause in (True, survey.resized), (False, survey.rolled):
                chosen = [row for row in rows if (row.name in sure_to_go) is sure]
                gone = await removals.remove(self._job, chosen, cause, sure=sure and outlook.sure)
                outlook.removals += gone
        for name in set(moves.added).intersection(moves.dropped):
            outlook.removals.append((name, _undone(outlook.outcomes[name])))

    async def _add_members(self, outlook: Outlook, survey: Survey) -> None:
        """Members that are alike are worked out once."""
        course, by_name = survey.course, outlook.frame.maps_by_name

        def sort() -> list[tuple[_Likeness, list[str]]]:
            steady, spares = set(survey.steady.added), set(survey.moves.dropped)
            alike: dict[_Likeness, list[str]] = defaultdict(list)
            for name in survey.moves.added:
                key, apart = course.likeness(name, by_name=by_name)
                alike[key, name in steady, name in spares, apart] += [name]
            return list(alike.items())

        async def add(entry: tuple[_Likeness, list[str]]) -> None:
            (key, sure, is_spare, _), names = entry
            cause = outlook.cause or (survey.resized if sure else survey.rolled)
            if is_spare:
                cause = causes.then(survey.rolled, "a spare stands in meanwhile")
            resolved = course.definitions[key].resolve(names[0])
            subject = Subject(
                names[0], None, resolved, survey.explain, cause, sure and outlook.sure
            )
            outcome = await self._apply(outlook, subject)
            if names[1:]:
                self._job.add(outcome.weight * (len(names) - 1))
            outlook.outcomes.update(dict.fromkeys(names, outcome))

        await by_turns(add, await off_loop(len(survey.moves.added), sort))

    async def _change_members(
        self, outlook: Outlook, survey: Survey, names: list[str], mended: set[str], may_go: set[str]
    ) -> None:
        course = survey.course
        rows = await self._store.incarnations(outlook.frame.stack.id, names, bare=False)
        own = {row.name: row.definition for row in sorted(rows, key=lambda row: row.current)}
        wanted = {}
        for name in names:
            kept = own.get(name) if name in mended else None
            wanted[name] = Want("", kept or course.digest(name))
        plan = await off_loop(len(names), lambda: converge(wanted, rows, lambda row: False))

        async def change(name: str) -> None:
            digest, row = wanted[name].definition, await self._whole(plan.rows.get(name))
            stored = course.definitions.get(digest) or await self._job.member(digest)
            unfinished = ("an earlier operation did not finish",)
            subject = Subject(name, row, stored.resolve(name), survey.explain, unfinished)
            subject.sure, subject.forced = outlook.sure and name not in may_go, name in mended
            outcome = await self._apply(outlook, subject)
            if outcome.action or (row and not row.current):
                outlook.outcomes[name] = outcome

        await by_turns(change, names)
        stale = [row for row in rows if row is not plan.rows.get(row.name)]
        outlook.removals += await removals.remove(self._job, stale, _LEFT_OVER, sure=outlook.sure)

    async def _whole(self, row: Row | None) -> Row | None:
        """With its contents; None if nothing has been made of it."""
        if row is None or row.is_blank:
            return None
        return row if row.contents else await self._store.row(row.id)


def _hangs_on_a_condition(outlook: Outlook, name: str) -> bool:
    blueprint = outlook.frame.blueprint
    return blueprint.outcome(blueprint.template.resources[name].condition) is UNKNOWN


def _undone(made: Outcome) -> Outcome:
    """The delete of something that the same run creates."""
    inner = made.inside.outcomes.items() if made.inside else ()
    former = [(name, _undone(outcome)) for name, outcome in inner]
    least = Action.DELETE if made.least else None
    return replace(
        made, action=Action.DELETE, least=least, differences=(), inside=None, former=former
    )
