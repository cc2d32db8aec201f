"""What a repair or a resize must leave alone, since a restricted resource would have to follow.

No one is there to read a refusal, so the rest goes ahead without those resources.
"""

from dataclasses import dataclass, field, replace

from convergence.engine.errors import Refused
from convergence.engine.preview import own_group
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.members import Moves
from convergence.engine.preview.outcomes import Outcome, StackPlan
from convergence.engine.preview.restrictions import held_back, protection
from convergence.engine.preview.restrictions.held_back import HeldBack
from convergence.engine.preview.walk import Walk, balancers_to_tell
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import FAILED, IN_PROGRESS
from convergence.store.formats import Options
from convergence.store.formats.documents import Address
from convergence.store.model import Origin, Stack
from convergence.store.queries import lookups


@dataclass(frozen=True)
class ResizeReview:
    held_back: HeldBack = field(default_factory=dict)
    """Members that the resize would otherwise mend."""
    refusal: Refused | None = None


async def review_repair(services: Services, root_id: str) -> HeldBack:
    view = View(services, await services.store.tree(root_id))
    loaded = await view.load(root_id)
    root, tree = loaded.stack, view.tree
    # A repair that only puts back the values last applied makes nothing follow.
    if not loaded.bundle.registry.has_restrictions or root.spec != tree.good_spec or tree.diverged:
        return {}
    if root.status != FAILED and not await lookups.drifted_rows(view.store, root_id):
        return {}
    context, planned = DryRun(view, root, Options(), Origin.REPAIR), StackPlan(loaded, loaded)
    await Walk(context).template(planned)
    return await _held_back(context, planned)


async def review_resize(services: Services, group: Stack) -> ResizeReview:
    """It holds for any size: new members restrict nothing, and protected ones never leave."""
    view = View(services, await services.store.tree(group.root_id))
    # An update that is under way has given its restrictions to the root first.
    loaded, root = await services.load(group), await view.load(group.root_id)
    if not (loaded.bundle.registry.has_restrictions or root.bundle.registry.has_restrictions):
        return ResizeReview()
    held, obstacle = await _review_balancers(view, group)
    if obstacle:
        return ResizeReview(refusal=Refused(f"A resize {obstacle}.", "ResourceActionRestricted"))
    if group.status == IN_PROGRESS:  # Its members will be others by the time that this begins.
        return ResizeReview(held)
    context, planned = DryRun(view, group, Options(), Origin.SIGNAL), StackPlan(loaded, loaded)
    group_plan = await (await own_group.planner_of(context, loaded)).plan_resize()
    staying = replace(Moves.of(group_plan, random_names=False), added=[], dropped=[])
    await own_group.walk_members(context, planned, group_plan, staying)
    return ResizeReview(held | await _held_back(context, planned))


async def _held_back(view: View, root: StackPlan) -> HeldBack:
    protection.in_stored_stack(root)
    held = HeldBack()
    for address, outcome in held_back.restricted(root):
        held |= held_back.to_spare(root, address, outcome)
    for _, outcome in root.walk():
        group = outcome.inside and outcome.inside.before
        if group and balancers_to_tell(view, outcome):
            _, obstacle = await _review_balancers(view, group.stack)
            held |= held_back.rows_of([outcome], obstacle) if obstacle else {}
    return held


async def _review_balancers(view: View, group: Stack) -> tuple[HeldBack, str | None]:
    """What is broken in them and must stay so, and why they can't take new members even then."""

    async def restricted(held: HeldBack) -> list[tuple[StackPlan, Address, Outcome]]:
        context = DryRun(view, group, Options(held_back=held), Origin.SIGNAL)
        plans = await own_group.plan_balancers(context, group)
        for planned in plans:
            protection.in_stored_stack(planned)
        return [(planned, *entry) for planned in plans for entry in held_back.restricted(planned)]

    held = HeldBack()
    for planned, address, outcome in (found := await restricted({})):
        is_inside = len(address) > len(planned.loaded.spec.path) + 1
        if is_inside and outcome.row and (outcome.row.drift or outcome.row.status == FAILED):
            held |= held_back.rows_of([outcome], held_back.why(address, outcome))
    left = await restricted(held) if held else found
    return held, next((held_back.why(address, outcome) for _, address, outcome in left), None)
