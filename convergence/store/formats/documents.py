"""What is stored of resources, stacks and operations. `tasks.py` has what is stored of tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from convergence.groups.base import Member, Sizes
from convergence.groups.policies import FailureLimits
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
    imported: bool = False
    """It was not made here, so a rollback may make it an external resource again."""
    shared: str | None = None
    """Digest of the member's definition that has the rest of `properties`."""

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
    visible: tuple[str, ...] = ()
    """For a group whose definition holds a secret: the members' properties that hold none."""
    shared: str | None = None
    """Digest of the member's definition that has the rest of `parameters`."""


@dataclass(frozen=True)
class Revision:
    sources: str
    """Digest of the templates, files and environment."""
    spec: Spec


@stored(version=1)
@dataclass(frozen=True)
class Author:
    """Who asked for an operation, by which road, and in which request."""

    user: str | None = None
    road: str | None = None
    request_id: str | None = None

    @classmethod
    def of(cls, text: str | None) -> Self:
        return from_text(cls, text) if text else cls()


Address = tuple[str, ...]
"""The names from the root down to a resource."""


@stored(version=1)
@dataclass(frozen=True)
class Refactoring:
    """What a revision did that its template alone would not undo."""

    moves: Sequence[tuple[Address, Address]] = ()
    """From where to where, in order."""
    imported: Sequence[str] = ()
    """Physical ids. A rollback lets go of these things, and does not delete them."""

    def __bool__(self) -> bool:
        return bool(self.moves or self.imported)

    def then(self, later: "Refactoring") -> "Refactoring":
        return Refactoring([*self.moves, *later.moves], [*self.imported, *later.imported])

    @property
    def moves_back(self) -> list[tuple[Address, Address]]:
        """A move that the next one undid needs no undoing."""
        back: list[tuple[Address, Address]] = []
        for old, new in reversed(self.moves):
            if back[-1:] == [(old, new)]:
                back.pop()
            else:
                back.append((new, old))
        return back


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
    since_fallback: Refactoring = field(default_factory=Refactoring)
    """What a rollback has to undo."""
    imports: Mapping[str, str] = field(default_factory=dict)
    """By `path_key` of a resource, the thing that it is to take over."""
    retained: frozenset[int] = frozenset()
    """Rows whose things a delete leaves."""
    replaced: frozenset[int] = frozenset()
    """Rows that a user has asked to have replaced."""
    standby: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By the id of a group's stack, the members that are to be on standby from now on."""
    revisited: frozenset[int] = frozenset()
    """Rows that are not skipped although their definitions are unchanged, with their holders."""
    held_back: Mapping[int, str] = field(default_factory=dict)
    """Rows that are left as they are, each with the restricted action that it would lead to."""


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
    failures: FailureLimits | None = None
    tolerated: list[str] = field(default_factory=list)
    """Members that failed in the last change, which completed without them."""
    standby: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, group: Stack) -> Self:
        return from_text(cls, group.group_state) if group.group_state else cls()


@stored(version=1)
@dataclass
class Rollout:
    """`stacks.rollout`: how one operation's change to a group is going. Kept under the lock."""

    operation: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    """By member, why it has failed. One that is being tried again is not among them."""
    retried: dict[str, int] = field(default_factory=dict)
    paused_at: float | None = None
    checkpoint: tuple[int, int] | None = None
    """If that is why it is paused: the members that have changed, and those to change in all."""

    @classmethod
    def of(cls, group: Stack) -> Self:
        """What an earlier operation has left is of no account."""
        found = from_text(cls, group.rollout) if group.rollout else None
        is_current = found is not None and found.operation == group.operation_id
        return found if found and is_current else cls(group.operation_id or 0)


@stored(version=1, upgrades={0: first_release.member})
@dataclass(frozen=True)
class StoredMember:
    """A blob, sealed: a member's definition, stored once for all members that share it."""

    member: Member
    hidden: bool
