"""A plan is a tree: an outlook for each stack, with an outcome for each resource that changes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from convergence.engine.errors import Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Resolved, Target
from convergence.engine.resolve.values import Value
from convergence.engine.resolve.view import View
from convergence.engine.steps.group_planner import GroupPlan
from convergence.planning.rows import ResourceRow
from convergence.providers import Failure
from convergence.store.formats import Options
from convergence.store.formats.documents import Address, Refactoring
from convergence.template.paths import Path

Cause = tuple[str, ...]
"""Steps from an input to a change, each of which leads to the next."""

Explain = Callable[[Path], Cause]
"""Why a part of a definition, such as `("properties", "image")`, changes; empty if it does not."""


class Action(StrEnum):
    CREATE = "create"
    UPDATE = "update"
    REPLACE = "replace"
    DELETE = "delete"
    ADOPT = "adopt"
    """It comes to stand for a thing that its `external_id` names, and which is left alone."""
    IMPORT = "import"
    MOVE = "move"


class Difference(NamedTuple):
    name: str
    values: tuple[Any, Any] | None = None
    """Before and after, where they are shown."""
    replaces: bool = False


@dataclass(slots=True)
class Subject:
    """A resource that the run would apply."""

    name: str
    row: ResourceRow | None
    """None if nothing has been made."""
    resolved: Resolved
    explain: Explain
    why_new: Cause = ()
    sure: bool = True
    """Whether the run is sure to come to it."""
    masked: frozenset[str] = frozenset()
    """More properties than `resolved.hidden` that may hold a secret."""
    forced: bool = False
    """Its nested stack is not skipped, however little has changed."""
    overrides: Mapping[str, Any] | None = None
    placeholder: ResourceRow | None = None
    """For one that is yet to be made: the row whose stack has what was moved into it."""


@dataclass(slots=True)
class Outcome:
    """Like members of a group share one."""

    type: str
    action: Action | None
    """The most that may happen; None if the resource stays as it is."""
    least: Action | None
    """What happens if every unknown value turns out to be what it was."""
    cause: Cause = ()
    row: ResourceRow | None = None
    target: Target | None = None
    masked: frozenset[str] = frozenset()
    differences: Sequence[Difference] = ()
    reference: Value | None = None
    """None if the row's still holds."""
    inside: "StackPlan | None" = None
    """The stack that it will hold."""
    former: Sequence[tuple[str, "Outcome"]] = ()
    """What is deleted with the stack that it holds now."""
    held_members: bool = False
    """Whether `former` are a group's members."""
    retained: bool = False
    has_unknown_id: bool = False
    """It is a new external resource, whose id only the run will know."""
    has_unknown_condition: bool = False
    error: str | None = None
    """Why the run would fail here."""
    objection: Failure | None = None
    """That error, if it is also a ground to refuse the request."""
    is_restricted: bool = False
    """Whether that error is one of `restricted_actions`."""

    @property
    def certain(self) -> bool:
        return self.action == self.least

    @property
    def weight(self) -> int:
        """How many resources it adds to the tree."""
        inner = self.inside.outcomes.values() if self.inside else ()
        return (self.action is Action.CREATE) + sum(outcome.weight for outcome in inner)


@dataclass(slots=True)
class StackPlan:
    loaded: LoadedStack
    """The stack as it will be."""
    before: LoadedStack | None
    """None if the stack is to be created."""
    cause: Cause = ()
    """Why a new stack is made."""
    explain: Explain | None = None
    """Of the definition of the resource that holds the stack."""
    sure: bool = True
    """Whether the run is sure to come to the stack."""
    vague: bool = False
    """Some of its inputs are unknown, and with them what the run may skip."""
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    removals: list[tuple[str, Outcome]] = field(default_factory=list)
    group_plan: GroupPlan | None = None
    """For a group."""
    opaque: bool = False
    """What the stack will hold is unknown."""

    def changes(self) -> Iterator[Outcome]:
        yield from (outcome for outcome in self.outcomes.values() if outcome.action)
        yield from (outcome for _, outcome in self.removals)

    def walk(self, path: Address = ()) -> Iterator[tuple[Address, Outcome]]:
        """Every outcome at any depth. Like new members share one, which comes once."""
        distinct = {id(each): (name, each) for name, each in reversed(self.outcomes.items())}
        return below(path, [*reversed(distinct.values()), *self.removals])


def below(
    path: Address, outcomes: Iterable[tuple[str, Outcome]]
) -> Iterator[tuple[Address, Outcome]]:
    for name, outcome in outcomes:
        yield (address := (*path, name)), outcome
        yield from below(address, outcome.former)
        if outcome.inside:
            yield from outcome.inside.walk(address)


@dataclass(slots=True)
class RootPlan(StackPlan):
    """With what the operation needs to know if it is to do the same."""

    view: View | None = None
    """Of the tree after its moves."""
    options: Options = field(default_factory=Options)
    refactoring: Refactoring = field(default_factory=Refactoring)
    moves: list[tuple[Address, Address, str]] = field(default_factory=list)
    """Those that were asked for, each with the resource's type."""
    outputs_read: list[str] = field(default_factory=list)
    """Digests of the outputs of other stacks that it went by."""
    only_restrictions: str | None = None
    """If it stores new restrictions and applies nothing, why."""
    refusals: list[Refused] = field(default_factory=list)
    """Why the request would not be taken."""
    warnings: list[str] = field(default_factory=list)
