"""Which resources must stay as they are, so that a restricted one has nothing to follow."""

from collections.abc import Iterable, Iterator

from convergence.engine.preview import protection
from convergence.engine.preview.outcomes import Action, Outcome, StackPlan, below
from convergence.store.formats.documents import Address

HeldBack = dict[int, str]
"""By row, what its change would lead to."""


def restricted(outcomes: protection.Outcomes) -> Iterator[tuple[Address, Outcome, str]]:
    for address, outcome in outcomes:
        if outcome.is_restricted:
            what = f"{protection.would(outcome)} {'/'.join(address)}"
            yield address, outcome, f"{what}, which its restricted_actions forbid"


def rows_of(outcomes: Iterable[Outcome], why: str) -> HeldBack:
    """With all that would change inside them."""
    within = (each for _, each in below((), (("", outcome) for outcome in outcomes)))
    return {each.row.id: f"that {why}" for each in within if each.row and each.action}


def itself(root: StackPlan, address: Address) -> list[Outcome]:
    """For a resource that is deleted, it is the one that holds it."""
    return [planned.outcomes[name] for planned, name in _trail(root, address)[-1:]]


def causes(root: StackPlan, address: Address) -> Iterator[Outcome]:
    """The new things that a resource depends on, in its own stack or through parameters."""
    for planned, name in reversed(_trail(root, address)):
        for needed in () if planned.loaded.spec.group else _changes_before(planned, name):
            yield from _renewed(needed)
        if not planned.vague:
            return


def _trail(root: StackPlan, address: Address) -> list[tuple[StackPlan, str]]:
    """The resources that are applied on the way down to an address."""
    trail: list[tuple[StackPlan, str]] = []
    planned: StackPlan | None = root
    for name in address[len(root.loaded.spec.path) :]:
        if planned is None or name not in planned.outcomes:
            break
        trail.append((planned, name))
        outcome = planned.outcomes[name]
        planned = None if outcome.action is Action.REPLACE else outcome.inside
    return trail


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
