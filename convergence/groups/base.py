"""What the engine asks of a group's type. Every answer is a pure function of its properties."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from convergence.cached_property import cached_property
from convergence.groups.policies import CommonPolicy, LenientPolicy
from convergence.providers.schema import ResourceType

Path = tuple[str | int, ...]


@dataclass(frozen=True, eq=False)
class Member:
    """A member's definition, already resolved in the stack that holds the group."""

    type: str
    properties: Mapping[str, Any] = field(default_factory=dict)
    metadata: Mapping[str, Any] = field(default_factory=dict)
    index_var: str | None = None

    def properties_of(self, name: str) -> dict[str, Any]:
        own = self._given.copy()
        for key in self.varying:
            own[key] = _fill(own[key], str(self.index_var), name)
        return own

    def written(self, name: str) -> dict[str, Any]:
        """As it would stand in a template."""
        sections = {"properties": self.properties_of(name), "metadata": self.metadata}
        return {"type": self.type} | {key: value for key, value in sections.items() if value}

    @cached_property
    def varying(self) -> frozenset[str]:
        """The properties in which members of this one definition still differ, by their index."""
        index, given = self.index_var, self._given.items()
        return frozenset(key for key, value in given if index and _fill(value, index, "") != value)

    @cached_property
    def common(self) -> dict[str, Any]:
        """The properties that all members of this definition have alike."""
        return {key: value for key, value in self._given.items() if key not in self.varying}

    @cached_property
    def _given(self) -> dict[str, Any]:
        return {key: value for key, value in self.properties.items() if value is not None}


def _fill(value: Any, placeholder: str, name: str) -> Any:
    if isinstance(value, str):
        return value.replace(placeholder, name)
    if isinstance(value, dict):
        return {key: _fill(item, placeholder, name) for key, item in value.items()}
    if isinstance(value, list):
        return [_fill(item, placeholder, name) for item in value]
    return value


@dataclass(frozen=True)
class Pace:
    """How fast a group may change."""

    batch_size: int = 1
    min_in_service: int = 0
    pause: float = 0


@dataclass(frozen=True)
class Sizes:
    minimum: int
    maximum: int
    desired: int | None = None
    cooldown: float = 0


@dataclass(frozen=True)
class Reading:
    """How to work out one of a group's attributes from its members."""

    shape: Literal["list", "map", "one", "joined", "size", "removed"]
    attribute: str | None = None
    """What to read of each member; None for its reference."""
    member_path: Path = ()
    path: Path = ()
    """Into the result."""
    member: str | int | None = None
    """For `one`: a name, or a position."""

    def written(self, names: Sequence[str]) -> Any:
        """As the value of an output in a template that has these members."""

        def of(name: object) -> dict[str, Any]:
            if self.attribute is None:
                return {"get_resource": name}
            return {"get_attr": [name, self.attribute, *self.member_path]}

        if self.shape == "one":
            return of(self.member)
        return {name: of(name) for name in names} if self.shape == "map" else [*map(of, names)]


def output_name(*steps: str | int) -> str:
    return ", ".join(map(str, steps))


def single_member(attribute: str, path: Path) -> Reading | None:
    """The reading of `resource.NAME` or `resource.NAME.ATTRIBUTE`."""
    prefix, dot, rest = attribute.partition(".")
    if prefix != "resource" or not dot:
        return None
    name, _, inner = rest.partition(".")
    if not inner and path:
        inner, path = str(path[0]), path[1:]
    return Reading("one", inner or None, path, member=name)


def whole_number(value: object, default: int) -> int:
    """A size from a property that is still unchecked."""
    try:
        return max(int(value if isinstance(value, float) else str(value)), 0)
    except (ValueError, OverflowError):
        return default


class GroupType(ResourceType, ABC):
    any_attribute = True
    UpdatePolicy: ClassVar[type[CommonPolicy]] = LenientPolicy
    definition_key: ClassVar[str | None] = None
    """The property that has a member's type, properties and metadata, if one has."""
    fixed_outputs: ClassVar[Mapping[str, Reading]] = {"refs_map": Reading("map")}
    """The outputs that the group's own stack always has."""

    @abstractmethod
    def reading(self, attribute: str, path: Path) -> Reading:
        """Raises ValueError if there is no such attribute."""

    @abstractmethod
    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        """The output, if any, that the group's own stack has when a template reads an attribute.

        In Heat that is how attributes reach the stack above, and other programs read them too.
        """

    def is_null_when_empty(self, reading: Reading) -> bool:
        """Whether reading one member of a group that has none gives null, and not an error."""
        return False

    def rolling(self, properties: Any, policy: Any) -> Pace | None:
        """The pace at which members take a new definition, if they do so by turns."""
        return None


class NamedGroup(GroupType):
    """Its properties say which members it has."""

    @abstractmethod
    def members(self, properties: Any, removed: Collection[str]) -> dict[str, Member]: ...

    def spares(self, properties: Any, removed: Collection[str]) -> Iterator[str]:
        """Names for members that stand in, during a rolling update, for those being changed."""
        return iter(())

    def creating(self, policy: Any) -> Pace | None:
        return None

    def is_chain(self, properties: Any) -> bool:
        """Whether each member waits for the one before."""
        return False

    def removals(self, properties: Any) -> tuple[Sequence[str], bool]:
        """Names or references of members to remove, and whether earlier removals stand."""
        return (), True

    def order(self, name: str) -> Any:
        return len(name), name


class ScalingGroup(GroupType):
    """Its members are alike and have random names, and signals change their number."""

    adjustment_names: ClassVar[Mapping[str, str]] = {}
    """What its policies call each kind of resize. Empty for a group that has no cooldown."""

    @abstractmethod
    def sizes(self, properties: Any) -> Sizes: ...

    @abstractmethod
    def member(self, properties: Any, launch: Member | None, reference: str) -> Member: ...

    def launch_configuration(self, properties: Any) -> str | None:
        return None

    def balancers(self, properties: Any) -> Sequence[str]:
        """Resources whose `Instances` property follows the members."""
        return ()
