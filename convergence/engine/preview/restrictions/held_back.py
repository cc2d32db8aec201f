"""Which resources must stay as they are, so that no restricted action is asked for."""

from collections.abc import Iterable, Iterator, Sequence

from convergence.engine.preview.outcomes import Action, Outcome, StackPlan, below
from convergence.engine.preview.restrictions import protection
from convergence.store.formats.documents import Address
from convergence.template.model.expression import Expression

HeldBack = dict[int, str]
"""By row, what its change would lead to."""


def restricted(root: StackPlan) -> Iterator[tuple[Address, Outcome]]:
    return (entry for entry in root.walk(root.loaded.spec.path) if entry[1].is_restricted)


def why(address: Address, outcome: Outcome) -> str:
    what = f"{protection.would(outcome)} {'/'.join(address)}"
    return f"{what}, which its restricted_actions forbid"


def to_spare(root: StackPlan, address: Address, outcome: Outcome) -> HeldBack:
    """A restricted resource, and the new things that it would have to follow."""
    trail = _trail(root, address)
    itself = [planned.outcomes[name] for planned, name in trail[-1:]]
    return rows_of([*itself, *_followed(trail)], why(address, outcome))


def rows_of(outcomes: Iterable[Outcome], reason: str) -> HeldBack:
    """With all that would change inside them."""
    within = (each for _, each in below((), (("", outcome) for outcome in outcomes)))
    return {each.row.id: reason for each in within if each.row and each.action}


def _trail(root: StackPlan, address: Address) -> list[tuple[StackPlan, str]]:
    """The resources that are applied on the way down. For one that is deleted, it ends above."""
    trail: list[tuple[StackPlan, str]] = []
    planned: StackPlan | None = root
    for name in address[len(root.loaded.spec.path) :]:
        if planned is None or name not in planned.outcomes:
            break
        trail.append((planned, name))
        outcome = planned.outcomes[name]
        planned = None if outcome.action is Action.REPLACE else outcome.inside
    return trail


def _followed(trail: Sequence[tuple[StackPlan, str]]) -> Iterator[Outcome]:
    """In the resource's own stack, and above it for as long as parameters bring news."""
    for planned, name in reversed(trail):
        if not planned.loaded.spec.group:
            yield from _read_by(planned, _expressions(planned, name))
        if not planned.vague:
            return


def _expressions(planned: StackPlan, name: str) -> list[Expression]:
    definition = planned.loaded.blueprint.resources[name]
    return [definition.properties, definition.metadata]


def _read_by(planned: StackPlan, expressions: list[Expression]) -> Iterator[Outcome]:
    """The new things that they read, directly or through resources that change with those."""
    seen: set[str] = set()
    while expressions:
        for name in expressions.pop().resources - seen:
            seen.add(name)
            if (outcome := planned.outcomes.get(name)) and outcome.action:
                expressions += _expressions(planned, name)
                yield from _renewed(outcome)


def _renewed(outcome: Outcome) -> Iterator[Outcome]:
    """What gets a new id that shows outside. A repair in place brings back the old values."""
    inside = outcome.inside
    inner = inside.outcomes.values() if inside else ()
    # What comes or goes may have no row to hold back, so the resource that holds it stands in.
    is_reshaped = inside and (inside.opaque or inside.removals or not all(e.row for e in inner))
    if is_reshaped or outcome.action in (Action.CREATE, Action.REPLACE):
        yield outcome
    elif inside is None or inside.group_plan or inside.loaded.bundle.contains("resource."):
        for each in inner:  # An attribute such as `resource.net` reads past the outputs.
            yield from _renewed(each)
    else:
        outputs = inside.loaded.blueprint.outputs.values()
        yield from _read_by(inside, [output.value for output in outputs])
