"""Rarer needs. A provider has an ability by having its methods."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, Protocol, TypeGuard, TypeVar, cast, runtime_checkable

from convergence.providers.interface import Context, Diff, Resource, Step

A = TypeVar("A")


@runtime_checkable
class DecidesReplacement(Protocol):
    def needs_replace(self, properties: Any, diff: Diff) -> bool:
        """Whether to replace though every changed property is `Updatable`.

        Pure, since plans call it. It is asked even when the diff is empty.
        """


@runtime_checkable
class ReplacesLate(Protocol):
    async def may_replace(self, context: Context, resource: Resource[Any]) -> bool:
        """Whether `update` might raise `Replace`. Plans ask, so that they can warn of it."""


@runtime_checkable
class SurvivesFailure(Protocol):
    async def is_sound(self, context: Context, resource: Resource[Any]) -> bool:
        """Whether a FAILED resource may stay and be updated, instead of being replaced."""


@runtime_checkable
class ChecksImport(Protocol):
    async def differences(
        self, context: Context, resource: Resource[Any], unknown: Collection[str]
    ) -> Mapping[str, Any]:
        """Live values that differ from the properties, of those that `observe` leaves out.

        An import is refused if there are any. In a plan, the `unknown` properties are None, and
        those of them that would be compared count as different.
        """


@runtime_checkable
class ImportsData(Protocol):
    async def import_data(self, context: Context, resource: Resource[Any]) -> Mapping[str, Any]:
        """The private data that a resource starts with if it imports the thing."""


@runtime_checkable
class SharesThings(Protocol):
    def kind_of_thing(self) -> Hashable:
        """The same for types whose ids name the same things, such as a network and a VPC."""


@runtime_checkable
class KnowsItsId(Protocol):
    async def true_id(self, context: Context, resource: Resource[Any]) -> str | None:
        """The id that a create would have stored, where others lead to the same thing."""


@runtime_checkable
class HasParts(Protocol):
    async def parts(self, context: Context, resource: Resource[Any]) -> Collection[str]:
        """The ids of other things that it changes and deletes, such as a server's ports."""


class Wholes(NamedTuple):
    """The resources that may have a thing among their `parts`."""

    physical_ids: Sequence[str] = ()
    types: tuple[str, ...] = ()
    """Where the thing has no sign of its whole, each resource of these in the project is asked."""


@runtime_checkable
class MayBeAPart(Protocol):
    async def wholes(self, context: Context, resource: Resource[Any]) -> Wholes: ...


@runtime_checkable
class HandsOver(Protocol):
    """For things that hold what their replacement needs, as a server holds its ports."""

    async def release(self, context: Context, resource: Resource[Any]) -> Step:
        """Let go, before the replacement is created."""

    async def take_back(self, context: Context, resource: Resource[Any]) -> Step:
        """Undo `release` on a rollback, from whoever holds the things now."""


@dataclass(frozen=True, slots=True)
class Sibling:
    """A resource of the same template, before anything is created."""

    name: str
    type: str
    properties: Mapping[str, Any]
    """As far as they are known. `get_resource: x` reads as the string `x`."""


@runtime_checkable
class ImpliesDependencies(Protocol):
    def implied_dependencies(
        self, own: Sibling, by_type: Mapping[str, Sequence[Sibling]]
    ) -> Sequence[str]:
        """Names of resources that must exist first though nothing refers to them."""


@dataclass(frozen=True, slots=True)
class Received:
    """A signal was taken."""

    reason: str
    """For the event."""
    record: Any = None
    """Appended to `Resource.signals`, unless None."""
    keep: int | None = None
    """Forget all but this many of the latest records. For types that get signals without end."""


@dataclass(frozen=True, slots=True)
class Resize:
    """A signal asks for a group to be resized."""

    group: str
    """The group's reference."""
    kind: Literal["change", "exact", "percent"]
    amount: float
    min_step: int | None = None
    cooldown: float | None = None


@runtime_checkable
class TakesSignals(Protocol):
    async def signal(
        self, context: Context, resource: Resource[Any], body: Any
    ) -> Received | Resize:
        """Runs in the API. A `Failure` refuses the signal."""


@runtime_checkable
class DerivesAttributes(Protocol):
    async def attribute(self, context: Context, resource: Resource[Any], name: str) -> Any:
        """Asked for live attributes in place of `observe`, and for undeclared ones."""


@runtime_checkable
class ServesMetadata(Protocol):
    async def served_metadata(self, context: Context, resource: Resource[Any]) -> Mapping[str, Any]:
        """The metadata that the API gives out, if there is more to it than the template's."""


@runtime_checkable
class Suspends(Protocol):
    async def suspend(self, context: Context, resource: Resource[Any]) -> Step: ...

    async def resume(self, context: Context, resource: Resource[Any]) -> Step: ...


@runtime_checkable
class Snapshots(Protocol):
    """Also what makes `deletion_policy: Snapshot` valid."""

    async def snapshot(self, context: Context, resource: Resource[Any]) -> Step:
        """Back the thing up, and say where in `data`."""

    def restored(self, properties: Mapping[str, Any], data: Mapping[str, Any]) -> Mapping[str, Any]:
        """Properties that would create the thing from the backup that `data` names."""

    async def discard_snapshot(self, context: Context, data: Mapping[str, Any]) -> None: ...


@dataclass(frozen=True, slots=True)
class Quota:
    limit: int
    used: int


@runtime_checkable
class UsesQuota(Protocol):
    """Plans ask, so that they can warn. Their context has no resource, and so no signed URLs."""

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> Mapping[str, int]:
        """How much one such thing takes of each quota, by a name such as `compute cores`.

        At any depth, a value that is not known yet is an object of none of JSON's types.
        """

    async def quota(self, context: Context, name: str) -> Quota | None:
        """One of those quotas as it stands; None if there is no limit."""


def can(kind: object, ability: Callable[..., A]) -> TypeGuard[A]:
    """`isinstance` for abilities, which is slow enough on protocols to be worth remembering."""
    return _has(cast(Hashable, type(kind)), ability)


@cache
def _has(kind: type, ability: type) -> bool:
    return issubclass(kind, ability)
