"""JSON in columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import attrgetter
from typing import Any, Self

from pydantic_core import from_json, to_json

from convergence.store.model import Stack


@dataclass(frozen=True)
class Spec:
    """Which of the tree's templates a stack runs, and with what."""

    parameters: Mapping[str, Any] = field(default_factory=dict)
    template: str | None = None
    """A key of the files; None for the root's template."""
    inline: str | None = None
    group: str | None = None
    """For a group's stack, which has no template: the group's type."""
    path: tuple[str, ...] = ()
    """Names of the resources from the root down to this stack."""
    inside: tuple[str, ...] = ()
    """Types of the provider resources on that path."""
    hidden: tuple[str, ...] = ()
    facade: Mapping[str, Any] | None = None
    text_is_secret: bool = False
    """The inline template may be made from a secret."""
    settings: Mapping[str, Any] | None = None
    """For a root: the stack's other fields that this revision set, for a rollback to restore."""

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> Self:
        tuples: dict[str, Any] = {key: tuple(stored[key]) for key in ("path", "inside", "hidden")}
        return cls(**{**stored, **tuples})


@dataclass(frozen=True)
class Options:
    """What an operation is to do, beyond its action."""

    fallback: tuple[str, Mapping[str, Any]] | None = None
    """The sources and spec that a rollback would go to."""
    converge: bool = False
    """Compare with what is really there."""
    retain: bool = False
    """Forget resources instead of deleting them."""
    interrupt: bool = False
    """Don't wait for what a cancelled operation left running."""
    export: str | None = None
    """Digest of the export to adopt or restore."""
    snapshot: str | None = None
    repair: bool = False
    resize: Mapping[str, Any] | None = None
    size_before: int | None = None
    """What the rollback of a resize goes back to."""
    as_last_applied: bool = False
    """For a repair after an update that did not end well, which it must not carry on."""
    external_ids: Sequence[str] = ()
    """Things that the revision's external resources name, and that no cleanup may delete."""
    superseded: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    """By the path of a group, what updates that this one superseded asked of it, oldest first."""
    removals: Mapping[str, list[str]] = field(default_factory=dict)
    inherited_removals: Mapping[str, list[str]] = field(default_factory=dict)

    def owes_removals(self, path: tuple[str, ...]) -> bool:
        """Whether a group at or below the path has inherited some, so must not be skipped."""
        return any(
            key.startswith(path_key(path)) and any(each["removals"] for each in requests)
            for key, requests in self.superseded.items()
        )


def path_key(path: tuple[str, ...]) -> str:
    return "".join(f"{name}/" for name in path)


@dataclass
class GroupState:
    member: str | None = None
    """Digest of the definition that new members get, if they all get the same."""
    reach: str | None = None
    """Digest of the files and mappings that the members were last applied with."""
    settled: bool = False
    """The last change came to its end, so every member is as the rest of this says."""
    rolling: bool = False
    """A roll has begun and not ended, so outdated members are not meant to stay."""
    count: int = 0
    removed: list[str] = field(default_factory=list)
    matched: dict[str, str] = field(default_factory=dict)
    """By digest, references in removal policies, and the names that they stood for."""
    sizes: dict[str, Any] | None = None
    balancers: list[str] = field(default_factory=list)
    planned_by: int | None = None
    """The operation that last decided which members there are."""

    @classmethod
    def of(cls, group: Stack) -> Self:
        return cls(**from_json(group.group_state or "{}"))

    def text(self) -> str:
        return to_json(self).decode()


@dataclass(slots=True)
class Contents:
    """The values of a row. Any of them may be secret, so they are stored sealed."""

    properties: dict[str, Any] = field(default_factory=dict)
    metadata: dict[str, Any] = field(default_factory=dict)
    update_policy: dict[str, Any] = field(default_factory=dict)
    depends_on: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    """Properties made from secrets."""
    overrides: dict[str, Any] = field(default_factory=dict)
    """Properties that a group sets: a load balancer's members."""
    external: bool = False
    released: bool = False
    """It has handed something over to a replacement, and must take it back to serve again."""
    reference: Any = None
    attributes: dict[str, Any] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)
    """Properties that the last update or replacement changed."""
    in_doubt: dict[str, Any] = field(default_factory=dict)
    """Values that the thing may have in place of those in `properties`."""
    aborted: bool = False
    """An update was cut short, which says nothing against the thing."""
    marked: bool = False
    """A user has marked it unhealthy."""

    @property
    def secrets(self) -> list[Any]:
        return [[self.properties.get(name), self.in_doubt.get(name)] for name in self.hidden]

    @property
    def holds_old_url(self) -> bool:
        """It was adopted with a signed URL of the stack that it came from."""
        return bool(self.in_doubt) and not self.aborted

    def plain(self) -> dict[str, Any]:
        values = _CONTENTS(self)
        return dict(compress(zip(self.__slots__, values, strict=True), values))


_CONTENTS = attrgetter(*Contents.__slots__)
