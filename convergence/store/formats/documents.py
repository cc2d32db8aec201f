"""What is stored of resources, stacks and operations. `tasks.py` has what is stored of tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from convergence.groups.base import Member, Sizes
from convergence.groups.removals import GroupRequest
from convergence.providers import Resize
from convergence.store.formats import first_release
from convergence.store.formats.codec import from_text, stored
from convergence.store.model import Stack
from convergence.template.model.bundle import Sources

stored(version=1)(Sources)


@stored(version=1)
@dataclass(slots=True)
class Contents:
    """`resources.contents`: the values of a row. Any of them may be secret, so they are sealed."""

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
    attempted: dict[str, Any] = field(default_factory=dict)
    """What the last update would have changed, had it not failed. Hidden values are masked."""
    in_doubt: dict[str, Any] = field(default_factory=dict)
    """Values that the thing may have in place of those in `properties`."""
    aborted: bool = False
    """An update was cut short, which says nothing against the thing."""
    marked: bool = False
    """A user has marked it unhealthy."""

    @property
    def secrets(self) -> list[Any]:
        return [[self.properties.get(name), self.in_doubt.get(name)] for name in self.hidden]


@dataclass(frozen=True)
class StackSettings:
    tags: str
    timeout_mins: int | None
    disable_rollback: bool

    @classmethod
    def of(cls, stack: Stack) -> Self:
        return cls(stack.tags, stack.timeout_mins, stack.disable_rollback)


@stored(version=1)
@dataclass(frozen=True)
class Spec:
    """`stacks.spec`, sealed: which of the tree's templates a stack runs, and with what."""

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
    settings: StackSettings | None = None
    """For a root: the stack's other fields that this revision set, for a rollback to restore."""


@dataclass(frozen=True)
class Revision:
    sources: str
    """Digest of the templates, files and environment."""
    spec: Spec


@stored(version=1, upgrades={0: first_release.options})
@dataclass(frozen=True)
class Options:
    """`operations.options`, sealed: what an operation is to do, beyond its action."""

    fallback: Revision | None = None
    """What a rollback would go to."""
    converge: bool = False
    """Compare with what is really there."""
    retain: bool = False
    """Forget resources instead of deleting them."""
    interrupt: bool = False
    """Wait only briefly for what a cancelled operation left running."""
    export: str | None = None
    """Digest of the export to adopt or restore."""
    snapshot: str | None = None
    repair: bool = False
    as_last_applied: bool = False
    """For a repair after an update that did not end well, or a nested stack's own, which it must
    neither carry on nor undo."""
    resize: Resize | None = None
    size_before: int | None = None
    """What the rollback of a resize goes back to."""
    size_after: int | None = None
    start_event: int | None = None
    """The number of the event with which a resize began, by which notifications find it."""
    members: Mapping[str, str] | None = None
    """For an update of a group's stack by itself: the digest of each member's definition."""
    external_ids: Sequence[str] = ()
    """Things that the revision's external resources name, and that no cleanup may delete."""
    superseded: Mapping[str, list[GroupRequest]] = field(default_factory=dict)
    """By `path_key` of a group, what the updates that this one superseded asked of it."""


def path_key(path: tuple[str, ...]) -> str:
    return "".join(f"{name}/" for name in path)


@stored(version=1, upgrades={0: first_release.group_state})
@dataclass
class GroupState:
    """`stacks.group_state`: what a group knows of its members without reading them."""

    member: str | None = None
    """Digest of the definition that new members get, if they all get the same."""
    files_digest: str | None = None
    """Of the files and mappings that the members were last applied with."""
    settled: bool = False
    """The last change came to its end, so every member is as the rest of this says."""
    rolling: bool = False
    """A rolling update has begun and not ended, so outdated members are not meant to stay."""
    count: int = 0
    removed: list[str] = field(default_factory=list)
    matched: dict[str, str] = field(default_factory=dict)
    """By digest, references in removal policies, and the names that they stood for."""
    sizes: Sizes | None = None
    balancers: list[str] = field(default_factory=list)
    planned_by: int | None = None
    """The operation that last decided which members there are."""

    @classmethod
    def of(cls, group: Stack) -> Self:
        return from_text(cls, group.group_state) if group.group_state else cls()


@stored(version=1, upgrades={0: first_release.member})
@dataclass(frozen=True)
class StoredMember:
    """A blob, sealed: a member's definition, stored once for all members that share it."""

    member: Member
    hidden: bool
