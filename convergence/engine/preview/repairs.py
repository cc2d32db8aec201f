"""What a repair or a resize must leave alone, since a restricted resource would have to follow.

No one is there to read a refusal, so the rest goes ahead without those resources.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from convergence.engine.errors import Refused
from convergence.engine.preview import own_group, protection
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.members import Moves
from convergence.engine.preview.outcomes import Action, Outcome, StackPlan, below
from convergence.engine.preview.walk import Walk, balancers_to_tell
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import FAILED
from convergence.store.formats import Options
from convergence.store.formats.documents import Address
from convergence.store.model import Origin, Stack
from convergence.store.queries import lookups
from convergence.template.model.registry import Registry

HeldBack = dict[int, str]
"""By row, what its change would lead to."""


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
    registry, path, held = root.loaded.bundle.registry, root.loaded.spec.path, HeldBack()

    def hold(causes: Iterable[Outcome], why: str) -> None:
        for _, each in below((), (("", cause) for cause in causes)):
            if each.row and each.action:
                held.setdefault(each.row.id, f"that {why}")

    outcomes = list(root.walk(path))
    for address, outcome, why in _restricted(outcomes, registry):
        trail = list(_trail(root, address[len(path) :]))
        if causes := list(_followed_by(trail)):
            hold(causes, why)
        elif trail and outcome.certain and not _is_broken(outcome):
            # It has yet to follow an earlier change, such as a resize.
            planned, name = trail[-1]
            hold([planned.outcomes[name]], why)
    for _, outcome in outcomes:
        group = outcome.inside and outcome.inside.before
        if not (group and balancers_to_tell(context, outcome)):
            continue
        if forbidden := await _restricted_balancer(context, group.stack, registry):
            hold([outcome], forbidden)
    return held


def _restricted(
    outcomes: list[tuple[Address, Outcome]], registry: Registry
) -> Iterator[tuple[Address, Outcome, str]]:
    protection.restricted(outcomes, registry, registry)
    for address, outcome in outcomes:
        if outcome.is_restricted:
            what = f"{protection.would(outcome)} {'/'.join(address)}"
            yield address, outcome, f"{what}, which its restricted_actions forbid"


async def _restricted_balancer(context: DryRun, group: Stack, registry: Registry) -> str | None:
    found = _restricted(await own_group.plan_balancers(context, group), registry)
    return next((why for _, _, why in found), None)


def _is_broken(outcome: Outcome) -> bool:
    """The run passes over such a resource by itself."""
    return bool(outcome.row and (outcome.row.drift or outcome.row.status == FAILED))


def _trail(root: StackPlan, address: Address) -> Iterator[tuple[StackPlan, str]]:
    """The resources that lead down to an address. For one that is deleted, it ends above it."""
    planned: StackPlan | None = root
    for name in address:
        if planned is None or name not in planned.outcomes:
            return
        yield planned, name
        planned = planned.outcomes[name].inside


def _followed_by(trail: list[tuple[StackPlan, str]]) -> Iterator[Outcome]:
    """The new things that the trail's last resource depends on, here or through parameters."""
    for planned, name in reversed(trail):
        for needed in () if planned.loaded.spec.group else _changes_before(planned, name):
            yield from _renewed(needed)
        if not planned.vague:
            return


def _changes_before(planned: StackPlan, name: str) -> Iterator[Outcome]:
    seen, names = {name}, [name]
    while names:
        for needed in planned.loaded.dependencies[names.pop()] - seen:
            seen.add(needed)
            if (outcome := planned.outcomes.get(needed)) and outcome.action:
                names.append(needed)
                yield outcome


def _renewed(outcome: Outcome) -> Iterator[Outcome]:
    """What gets a new id. A repair in place only brings back values that were there before."""
    inside = outcome.inside
    inner = inside.outcomes.values() if inside else ()
    # What comes or goes may have no row to hold back, so the resource that holds it stands in.
    is_reshaped = inside and (inside.opaque or inside.removals or not all(e.row for e in inner))
    if is_reshaped or outcome.action in (Action.CREATE, Action.REPLACE):
        yield outcome
    else:
        for each in inner:
            yield from _renewed(each)
