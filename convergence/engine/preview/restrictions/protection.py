"""What a plan may not delete: by `restricted_actions`, or because the request says so."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from convergence.engine.errors import Refused
from convergence.engine.preview.outcomes import Action, Outcome, StackPlan
from convergence.store.formats.documents import Address
from convergence.template.model.registry import Registry

Outcomes = Iterable[tuple[Address, Outcome]]


def _is_opaque(outcome: Outcome) -> bool:
    return bool(outcome.inside and outcome.inside.opaque and outcome.inside.before)


def would(outcome: Outcome) -> str:
    return f"{'would' if outcome.certain else 'might'} {outcome.action}"


def restricted(
    outcomes: Outcomes,
    stored: Registry,
    asked: Registry,
    moves_back: Sequence[tuple[Address, Address]] = (),
) -> list[Refused]:
    """Mark what may not go. The stored restriction counts, at the address that it has now."""
    refusals = []
    for address, outcome in outcomes:
        row, goes = outcome.row, outcome.action in (Action.DELETE, Action.REPLACE)
        if not (row and row.current and row.has_served and (goes or _is_opaque(outcome))):
            continue
        present = address
        for new, old in moves_back:
            present = (*old, *present[len(new) :]) if present[: len(new)] == new else present
        places, shown = ((stored, present), (asked, address)), "/".join(address)
        if goes and any("delete" in r.marks(at, "restricted_actions") for r, at in places):
            what = f"This {would(outcome)} {shown}"
        elif not goes and any(registry.protects_inside(at) for registry, at in places):
            what = f"It is not yet known what {shown} will hold, so this might delete a resource"
        else:
            continue
        outcome.error, outcome.objection = "delete is restricted for resource.", None
        outcome.is_restricted = True
        refusals.append(restriction_refusal(what))
    return refusals


def in_stored_stack(planned: StackPlan) -> list[Refused]:
    """For a plan that brings no new restrictions."""
    registry = planned.loaded.bundle.registry
    return restricted(planned.walk(planned.loaded.spec.path), registry, registry)


def restriction_refusal(what: str) -> Refused:
    why = f"{what}, whose restricted_actions has delete. Lift that in an update of its own."
    return Refused(why, "ResourceActionRestricted")


def left_behind(
    moves: Iterable[tuple[Address, Address, str]], asked: Registry
) -> Iterator[Refused]:
    """A restriction that still names the old address would be lifted unawares."""
    for old, new, _ in moves:
        if asked.protects_within(old) and not asked.protects_within(new):
            was, will = "/".join(old), "/".join(new)
            why = f"moved: {was} would lose its protection. Give {will} its restricted_actions."
            yield Refused(why, "ResourceActionRestricted")


def refused_by_request(outcomes: Outcomes, actions: Collection[str]) -> Iterator[Refused]:
    for address, outcome in outcomes:
        shown = "/".join(address)
        # A spare that comes and goes in one rollout has no row.
        if outcome.row and outcome.action in actions:
            why = f"This {would(outcome)} {shown}, and the request refuses any {outcome.action}."
            yield Refused(why, "ResourceActionRestricted")
        elif _is_opaque(outcome):
            why = f"It is not yet known what {shown} will hold, and the request refuses any"
            yield Refused(f"{why} {' or '.join(actions)}.", "ResourceActionRestricted")
