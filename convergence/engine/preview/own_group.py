"""Plans of what is asked of a group's own stack: a resize, or a template of its members."""

from convergence.engine.errors import NotFound
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.members import MemberChanges, Moves
from convergence.engine.preview.outcomes import StackPlan
from convergence.engine.preview.walk import Walk
from convergence.engine.steps.group_planner import GroupPlan, GroupPlanner
from convergence.store.formats import GroupState
from convergence.store.model import Stack

_CAUSE = ("the group's members change",)


async def planner_of(context: DryRun, group: LoadedStack) -> GroupPlanner:
    holder = await context.store.row(group.stack.parent_row or 0)
    if holder is None:
        raise NotFound(f"The Stack ({group.stack.name}) could not be found.")
    return GroupPlanner(context, group, holder, fresh=False)


async def walk_members(
    context: DryRun, planned: StackPlan, group_plan: GroupPlan, moves: Moves
) -> None:
    changes = MemberChanges(group_plan, moves, moves, lambda path: _CAUSE, _CAUSE, _CAUSE, [])
    await Walk(context).group(planned, changes)


async def plan_balancers(context: DryRun, group: Stack) -> list[StackPlan]:
    """What a new list of members does to each of the group's load balancers, in its own stack."""
    parent, plans = await context.stack(str(group.parent_id)), []
    for reference in GroupState.of(group).balancers:
        row = await context.find_row(parent, reference)
        loaded = await context.load(row.stack_id) if row else None
        if row and loaded and loaded.defines(row.name):
            plans.append(planned := StackPlan(loaded, loaded))
            planned.outcomes[row.name] = await Walk(context).balancer(planned, row, _CAUSE)
    return plans
