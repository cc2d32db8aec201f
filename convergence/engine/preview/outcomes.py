"""A plan is a tree: an outlook for each stack, with an outcome for each resource that changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Resolved, Target
from convergence.engine.resolve.values import Value
from convergence.engine.steps.group_planner import GroupPlan
from convergence.planning.rows import ResourceRow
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
    error: str | None = None
    """Why the run would fail here."""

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
    external_ids: Sequence[str] = ()
    """For a root: things that it would delete, had the revision not named them as external."""

    def changes(self) -> Iterator[Outcome]:
        yield from (outcome for outcome in self.outcomes.values() if outcome.action)
        yield from (outcome for _, outcome in self.removals)
