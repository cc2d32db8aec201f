"""The members that a group would add, change and drop, by the run's own planner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import causes
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.judging import Judgement
from convergence.engine.preview.outcomes import Cause, Explain, StackPlan, Subject
from convergence.engine.preview.unknowns import target_with_unknowns
from convergence.engine.resolve.targets import Target
from convergence.engine.steps.group_planner import GroupPlan, GroupPlanner
from convergence.engine.threads import off_loop
from convergence.groups.base import ScalingGroup
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.store.formats import GroupState
from convergence.template.diagnostics import Invalid
from convergence.template.unknown import UNKNOWN, is_known

SIZES = (
    *("count", "desired_capacity", "min_size", "max_size"),
    *("Size", "DesiredCapacity", "MinSize", "MaxSize"),
)
_MEMBERSHIP = (*SIZES, "removal_policies", "removal_policies_mode", "servers", "resources")
UNFINISHED = ("an earlier operation did not finish",)
_LAUNCH = "LaunchConfigurationName"
_DEFINITIONS = ("resource_def", "resource")


@dataclass(frozen=True)
class Moves:
    """A group's batches, all in one."""

    added: list[str]
    changed: list[str]
    mended: list[str]
    dropped: list[str]

    @classmethod
    def of(cls, group_plan: GroupPlan, *, random_names: bool) -> "Moves":
        put = dict.fromkeys(name for batch in group_plan.batches for name in batch.put)
        added = [name for name in put if name not in group_plan.existing]
        shown = {name: f"(new-{n})" for n, name in enumerate(added, 1)} if random_names else {}
        return cls(
            [*shown.values()] or added,
            [name for name in put if name in group_plan.existing],
            [name for batch in group_plan.batches for name in batch.mend if name not in put],
            [shown.get(name, name) for batch in group_plan.batches for name in batch.drop],
        )


@dataclass(frozen=True)
class MemberChanges:
    group_plan: GroupPlan
    moves: Moves
    steady: Moves
    """Those made if unknown values stay what they were, and so whatever they are."""
    explain: Explain
    """Of a member's definition."""
    resized: Cause
    """Why members come or go."""
    rolled: Cause
    """Why members stand in for others."""
    warnings: list[str]


async def plan_members(
    context: DryRun, parent: LoadedStack, subject: Subject, judgement: Judgement, group: StackPlan
) -> MemberChanges | None:
    """None if unknown values decide which members there are."""
    stack, fresh = parent.stack, group.before is None
    row = subject.row or ResourceRow(
        0, stack.root_id, stack.id, subject.name, subject.resolved.type, 0
    )

    async def plan(target: Target) -> tuple[GroupPlan, Moves]:
        group_plan = await GroupPlanner(context, group.loaded, row, fresh=fresh).plan(stack, target)
        scales = isinstance(target.kind, ScalingGroup)
        weight = sum(len(batch.put) for batch in group_plan.batches)
        return group_plan, await off_loop(weight, lambda: Moves.of(group_plan, random_names=scales))

    target, steady_target = judgement.target, judgement.steady
    given = subject.resolved
    if group.opaque or not is_known(given.update_policy):
        return None
    if target is steady_target:
        group_plan, moves = await plan(target)
    else:
        try:
            group_plan, moves = await plan(_as_far_as_known(context, parent, subject, judgement))
        except (Failure, Invalid):
            return None
    members = [stored.member for stored in group_plan.definitions.values()]
    outline: list[Any] = [[m.type, m.index_var] for m in members]
    sections = (section for m in members for section in (m.properties, m.metadata))
    if not is_known(outline) or not all(isinstance(s, dict) for s in sections):
        return None

    steady = moves
    group.vague = not is_known([[m.properties, m.metadata] for m in members])
    if group.vague and not fresh:
        steady = Moves([], [], [], [])
        if steady_target and steady_target is not target:
            _, steady = await plan(steady_target)
    return _explained(subject, target, group_plan, moves, steady, group)


def _as_far_as_known(
    context: DryRun, parent: LoadedStack, subject: Subject, judgement: Judgement
) -> Target:
    given = dict(subject.resolved.properties)
    if given.get(_LAUNCH) is UNKNOWN and judgement.steady:
        had = judgement.steady.contents.properties.get(_LAUNCH)
        given[_LAUNCH] = context.launch_in_place_of.get(had, UNKNOWN)
    if not is_known([given.get(key) for key in (_LAUNCH, "InstanceId", "removal_policies")]):
        raise Failure("Its members are not yet known.")
    return target_with_unknowns(parent, subject.name, replace(subject.resolved, properties=given))


def _explained(
    subject: Subject,
    target: Target,
    group_plan: GroupPlan,
    moves: Moves,
    steady: Moves,
    group: StackPlan,
) -> MemberChanges:
    explain, keys = subject.explain, target.contents.properties
    holder = next((key for key in _DEFINITIONS if key in keys), None)
    rollout = _describe_rollout(subject.name, group_plan, len(moves.changed))

    def of_definition(path: Sequence[str | int]) -> Cause:
        cause = explain(("properties", holder, *path) if holder else ("properties",))
        return causes.then(cause, rollout) if cause and moves.changed else cause

    before = group.before.stack.size if group.before else None
    resized = next(filter(None, (explain(("properties", k)) for k in _MEMBERSHIP if k in keys)), ())
    if not resized and before is not None and before != group_plan.size:
        resized = (f"an update takes {subject.name} from {before} to {group_plan.size} members",)
    rolled = of_definition(())
    return MemberChanges(
        group_plan,
        moves,
        steady,
        of_definition,
        resized or rolled or UNFINISHED,
        rolled or UNFINISHED,
        _undoes_scaling(subject, target, group_plan, group),
    )


def _undoes_scaling(
    subject: Subject, target: Target, group_plan: GroupPlan, group: StackPlan
) -> list[str]:
    if not (group.before and subject.row and subject.row.scaled and group_plan.state.sizes):
        return []
    now, had = group.before.stack.size, GroupState.of(group.before.stack).sizes
    desired = group_plan.state.sizes.desired
    if not (had and had.desired == desired == group_plan.size != now):
        return []
    key = next(
        key for key in SIZES if "desired" in key.lower() and key in target.contents.properties
    )
    return [
        f"{'/'.join(group.loaded.spec.path)} has been scaled to {now:,} members, and its {key} "
        f"takes it back to {desired:,}. Leave {key} out to keep the size that it has."
    ]


def _describe_rollout(name: str, group_plan: GroupPlan, members: int) -> str:
    batches = sum(1 for batch in group_plan.batches if batch.put)
    stops = [f"{b.checkpoint:,}" for b in group_plan.batches if b.checkpoint is not None]
    if members == 1:
        return f"1 member of {name} changes"
    pace = f"roll in {batches:,} batches" if batches > 1 else "change at once"
    waits = f", with a wait after {' and '.join(stops)}" if stops else ""
    return f"{members:,} members of {name} {pace}{waits}"
