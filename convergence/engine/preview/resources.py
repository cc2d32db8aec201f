"""What an apply would do with one resource, and with the stack that it holds."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from convergence.engine.errors import Fault, Objection, scrub, too_deep
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import causes, lookup, members, removals
from convergence.engine.preview.differences import differences
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.judging import Judgement, judge
from convergence.engine.preview.lookup import NOT_YET
from convergence.engine.preview.outcomes import (
    Action,
    Cause,
    Difference,
    Outcome,
    StackPlan,
    Subject,
)
from convergence.engine.preview.refactoring import foresee_import
from convergence.engine.resolve import stack_outputs
from convergence.engine.resolve.targets import child_spec
from convergence.engine.resolve.values import Value, has_own_reference, stack_reference
from convergence.groups.base import GroupType
from convergence.groups.scaling import LAUNCH_CONFIGURATION
from convergence.groups.stacks import HeatStack, StackType
from convergence.planning.decide import Decision, Verdict
from convergence.planning.drift import holds_old_url
from convergence.planning.rows import FAILED
from convergence.providers import Failure, Provider
from convergence.store.formats import Contents, GroupState
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN
from convergence.validation import check_parameters, validate_nested

_ACTIONS = {
    Verdict.KEEP: None,
    Verdict.LEAVE: None,
    Verdict.CREATE: Action.CREATE,
    Verdict.UPDATE: Action.UPDATE,
    Verdict.REPLACE: Action.REPLACE,
    Verdict.ENTER: None,
    Verdict.ADOPT: Action.ADOPT,
    Verdict.IMPORT: Action.IMPORT,
}
_NEW = (Action.CREATE, Action.REPLACE)


@dataclass(frozen=True)
class Applier:
    context: DryRun
    template: Callable[[StackPlan], Awaitable[None]]
    group: Callable[[StackPlan, members.MemberChanges], Awaitable[None]]

    async def apply(self, planned: StackPlan, subject: Subject) -> Outcome:
        await self.context.take_turn()
        row, resolved = subject.row, subject.resolved
        if row and row.id in self.context.options.held_back:
            return Outcome(resolved.type, None, None, row=row)
        have = await self.context.services.whole_contents(row) if row else Contents()
        action = Action.UPDATE if row else Action.CREATE
        outcome = Outcome(resolved.type, action, action, subject.why_new, row)
        self.context.add(row is None)
        try:
            await self._work_out(planned, subject, have, outcome)
        except (Failure, Invalid) as error:
            outcome.error = Fault.of(error, _secrets(subject, have)).text
            outcome.is_restricted = error.kind == "ResourceActionRestricted"
            is_asked_for = outcome.action is Action.IMPORT or (
                row and row.id in self.context.options.replaced
            )
            if isinstance(error, Objection) or (is_asked_for and isinstance(error, Failure)):
                outcome.objection = error
            outcome.action = outcome.action or action
            outcome.cause = outcome.cause or subject.explain(("properties",)) or ("it is faulty",)
            outcome.reference = NOT_YET
        if not subject.sure:
            outcome.least = None
        return outcome

    async def _work_out(
        self, planned: StackPlan, subject: Subject, have: Contents, outcome: Outcome
    ) -> None:
        loaded, row = planned.loaded, subject.row
        subject.resolved.import_id = self.context.import_id(loaded, subject.name)
        if stack_outputs.is_one(loaded, subject.name, subject.resolved):
            subject.resolved = await stack_outputs.filled_in(self.context, subject.resolved)
            self.context.outputs_read.add(
                self.context.store.keyring.digest(subject.resolved.properties)
            )
        judgement = await judge(self.context, loaded, subject, have)
        if judgement.most.verdict is Verdict.IMPORT:
            return await self._import(planned, subject, judgement, outcome)
        target, most, least = judgement.target, judgement.most, judgement.least
        outcome.target, outcome.action = target, _ACTIONS[most.verdict]
        outcome.least = _ACTIONS[least.verdict] if subject.sure else None
        if row and planned.vague and not least.diff and row.status != FAILED:
            outcome.least = None  # Nothing in its values changes, so the run may skip it.
        if outcome.action:
            outcome.masked = subject.masked.union(have.hidden, target.contents.hidden)
            outcome.differences = list(differences(subject, have, judgement, outcome.masked))
            if row:
                outcome.cause = _cause(subject, have, outcome, least if outcome.certain else most)
        if most.refusal:
            raise most.refusal

        if row and row.never_existed and outcome.action is Action.REPLACE:
            outcome.action, outcome.least = Action.CREATE, outcome.least and Action.CREATE
        if outcome.action in (*_NEW, Action.ADOPT):
            outcome.reference = Value(target.external_id or UNKNOWN)
            if target.implementation == LAUNCH_CONFIGURATION:
                expected = self.context.expect_launch(loaded, subject.name, target, row)
                outcome.reference = Value(expected) if outcome.certain else NOT_YET
        if row and outcome.action is Action.REPLACE:
            outcome.retained = row.policy == "Retain"
            if row.nested:
                await removals.empty(self.context, outcome, _within(planned, subject, outcome))
        if not isinstance(target.kind, Provider):
            await self._enter(planned, subject, judgement, outcome)
        return None

    async def _import(
        self, planned: StackPlan, subject: Subject, judgement: Judgement, outcome: Outcome
    ) -> None:
        """Its differences are those between the thing and the template."""
        target, stack = judgement.target, planned.loaded.stack
        outcome.target, outcome.action, outcome.least = target, Action.IMPORT, Action.IMPORT
        outcome.cause = (f"the template imports {target.import_id}",)
        decision = judgement.most
        if not decision.refusal:
            decision = await foresee_import(self.context, stack, subject.name, target)
        outcome.masked = subject.masked.union(target.contents.hidden)
        judged = replace(judgement, most=decision)
        outcome.differences = list(differences(subject, Contents(), judged, outcome.masked))
        outcome.reference = Value(target.import_id)
        if decision.refusal:
            raise decision.refusal

    async def _enter(
        self, planned: StackPlan, subject: Subject, judgement: Judgement, outcome: Outcome
    ) -> None:
        context, loaded, kind = self.context, planned.loaded, judgement.target.kind
        sure = outcome.certain
        if subject.row and outcome.action not in _NEW:
            if judgement.inputs_changed:
                outcome.action = outcome.least = Action.UPDATE
            if not isinstance(subject.resolved.properties, dict):
                outcome.action = Action.UPDATE
            if judgement.most.verdict is Verdict.KEEP and not outcome.action:
                return
            sure = subject.sure and bool(outcome.least or not judgement.may_skip_stack)
        inside = outcome.inside = await self._inner_plan(planned, subject, judgement, outcome)
        inside.sure = sure

        if isinstance(kind, GroupType):
            changes = await members.plan_members(context, loaded, subject, judgement, inside)
            inside.opaque = changes is None
            if changes:
                await self.group(inside, changes)
                _note_standby(outcome, inside, changes.group_plan.state.standby)
        elif not inside.opaque:
            await _check(inside)
            await self.template(inside)

        if outcome.action not in _NEW:
            _conclude(outcome, inside)
        if has_own_reference(kind):
            outcome.reference = await self._reference(outcome, inside)

    async def _inner_plan(
        self, planned: StackPlan, subject: Subject, judgement: Judgement, outcome: Outcome
    ) -> StackPlan:
        loaded, target, limit = planned.loaded, judgement.target, self.context.services.settings
        parent, kind, row = loaded.stack, target.kind, subject.row
        explain, opaque = subject.explain, not isinstance(subject.resolved.properties, dict)
        if isinstance(kind, StackType):
            opaque = not any(kind.children(target.contents.properties))
            explain = causes.under(
                explain, "parameters" if isinstance(kind, HeatStack) else "Parameters"
            )
        spec = loaded.spec if opaque else child_spec(loaded, subject.name, target)
        spec = replace(spec, hidden=tuple(subject.masked.union(spec.hidden)))
        if holder := subject.placeholder or (row if outcome.action not in _NEW else None):
            before = await self.context.services.load(
                await self.context.stack(str(holder.physical_id))
            )
            child = LoadedStack(before.stack, spec, loaded.bundle, loaded.catalog)
            return StackPlan(child, before, explain=explain, opaque=opaque)

        if parent.depth >= limit.max_nested_depth:
            raise too_deep(limit)
        id, name = self.context.new_stack_id(), f"{parent.name}-{subject.name}"
        stack = replace(parent, id=id, name=name, lineage=f"{parent.lineage}{id}/")
        stack.parent_id, stack.parent_name, stack.depth = parent.id, subject.name, parent.depth + 1
        stack.group_state = stack.size = None
        child = LoadedStack(stack, spec, loaded.bundle, loaded.catalog)
        cause = _within(planned, subject, outcome)
        return StackPlan(
            child if opaque or spec.group else unborn(child), None, cause, opaque=opaque
        )

    async def _reference(self, outcome: Outcome, inside: StackPlan) -> Value:
        """That of a template's stack, which may name another resource to stand for it."""
        if inside.opaque or (outcome.action is Action.REPLACE and not outcome.certain):
            return NOT_YET
        blueprint = inside.loaded.blueprint
        if found := await stack_reference(blueprint, partial(lookup.output, self.context, inside)):
            return found
        return Value(blueprint.identity.arn) if inside.before else NOT_YET


def unborn(loaded: LoadedStack) -> LoadedStack:
    """A stack that is yet to be made has no id, and a nested one no name."""
    blueprint = loaded.blueprint
    pseudo = blueprint.template.pseudo_parameters[: 2 if loaded.spec.path else 1]
    vars(blueprint)["values"] = {**blueprint.values, **dict.fromkeys(pseudo, UNKNOWN)}
    return loaded


async def _check(inside: StackPlan) -> None:
    loaded = inside.loaded
    if inside.before and inside.before.stack.action != "INIT":  # Else it is a placeholder.
        return await loaded.work_out(lambda: check_parameters(loaded.blueprint))
    report = await loaded.work_out(lambda: validate_nested(loaded.blueprint, loaded.catalog))
    return report.raise_errors()


def _secrets(subject: Subject, have: Contents) -> list[object]:
    return [*have.secrets, *subject.resolved.secrets]


def _cause(subject: Subject, have: Contents, outcome: Outcome, decision: Decision) -> Cause:
    """Of a change to what exists. A property that forces a replacement speaks first."""
    assert subject.row is not None
    row, found = subject.row, decision.diff
    if decision.why and not found:
        return (scrub(decision.why, _secrets(subject, have)),)
    forcing = {each.name for each in outcome.differences if each.replaces}
    paths = [
        ("properties", name) for name in sorted(found.changed, key=lambda n: (n not in forcing, n))
    ]
    sections = {"metadata": found.metadata_changed, "update_policy": found.update_policy_changed}
    others = [(name,) for name in sections if sections[name]]
    for path in [*paths, *others] or [("depends_on",), ("deletion_policy",)]:
        if cause := subject.explain(path):
            return cause
    if row.status == FAILED:
        return (f"it is {row.state}",)
    if holds_old_url(have):
        return ("it holds a signed URL from before its adoption",)
    if not found:
        return ("its dependencies or its deletion policy changed",)
    names = ", ".join(path[-1] for path in (*paths, *others))
    return (f"{names} {'has drifted' if row.drift else 'is not as the template has it'}",)


def _within(planned: StackPlan, subject: Subject, outcome: Outcome) -> Cause:
    """Why all that a new or replaced stack holds changes. Like members share their causes."""
    if outcome.action is Action.CREATE:
        return outcome.cause
    return causes.through("a member" if planned.loaded.spec.group else subject.name, outcome)


def _note_standby(outcome: Outcome, group: StackPlan, standby: list[str]) -> None:
    """No member changes, but the group's attributes do."""
    had = GroupState.of(group.before.stack).standby if group.before else []
    if had != standby and outcome.action is None:
        outcome.action = outcome.least = Action.UPDATE
        outcome.cause = ("members go on standby or return from it",)
        outcome.differences = [Difference("(standby)", (had, standby))]


def _conclude(outcome: Outcome, inside: StackPlan) -> None:
    """A resource is updated if anything in its stack changes."""
    first = max(inside.changes(), key=lambda change: bool(change.least), default=None)
    if first or inside.opaque:
        outcome.action = Action.UPDATE
    if first and first.least:
        outcome.least = Action.UPDATE
    if outcome.action and not outcome.cause:
        outcome.cause = first.cause if first else ("its template or environment changed",)
