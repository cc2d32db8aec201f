"""What a repair or a resize must leave alone, since a restricted resource would have to follow.

No one is there to read a refusal, so the rest goes ahead without those resources.
"""

from dataclasses import dataclass, field, replace

from convergence.engine.errors import Refused
from convergence.engine.preview import held_back, own_group, protection
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.held_back import HeldBack
from convergence.engine.preview.members import Moves
from convergence.engine.preview.outcomes import Outcome, StackPlan
from convergence.engine.preview.walk import Walk, balancers_to_tell
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import FAILED
from convergence.store.formats import Options
from convergence.store.model import Origin, Stack
from convergence.store.queries import lookups
from convergence.template.model.registry import Registry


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
    loaded = await services.load(group)
    if not loaded.bundle.registry.has_restrictions:
        return ResizeReview()
    view = View(services, await services.store.tree(group.root_id))
    context, planned = DryRun(view, group, Options(), Origin.SIGNAL), StackPlan(loaded, loaded)
    if why := await _restricted_balancer(context, group, loaded.bundle.registry):
        return ResizeReview(refusal=Refused(f"A resize {why}.", "ResourceActionRestricted"))
    group_plan = await (await own_group.planner_of(context, loaded)).plan_resize()
    staying = replace(Moves.of(group_plan, random_names=False), added=[], dropped=[])
    await own_group.walk_members(context, planned, group_plan, staying)
    return ResizeReview(await _held_back(context, planned))


async def _held_back(context: DryRun, root: StackPlan) -> HeldBack:
    registry, held = root.loaded.bundle.registry, HeldBack()
    protection.restricted(outcomes := list(root.walk(root.loaded.spec.path)), registry, registry)
    for address, outcome, why in held_back.restricted(outcomes):
        if causes := list(held_back.causes(root, address)):
            held |= held_back.rows_of(causes, why)
        elif outcome.certain and not _is_broken(outcome):
            # It has yet to follow an earlier change, such as a resize.
            held |= held_back.rows_of(held_back.itself(root, address), why)
    for _, outcome in outcomes:
        group = outcome.inside and outcome.inside.before
        if not (group and balancers_to_tell(context, outcome)):
            continue
        if forbidden := await _restricted_balancer(context, group.stack, registry):
            held |= held_back.rows_of([outcome], forbidden)
    return held


async def _restricted_balancer(context: DryRun, group: Stack, registry: Registry) -> str | None:
    protection.restricted(
        outcomes := await own_group.plan_balancers(context, group), registry, registry
    )
    return next((why for _, _, why in held_back.restricted(outcomes)), None)


def _is_broken(outcome: Outcome) -> bool:
    """The run passes over such a resource by itself."""
    return bool(outcome.row and (outcome.row.drift or outcome.row.status == FAILED))
