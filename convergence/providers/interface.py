"""What the engine asks of a provider, and what a provider may answer."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from convergence.providers.schema import Properties, ResourceType

P = TypeVar("P", bound=Properties, covariant=True)
T = TypeVar("T")

NAME_IN_HEAT = "name_in_heat"
"""In the data of a resource that was taken over from Heat: the physical name that Heat gave it."""


@dataclass(frozen=True, slots=True)
class Resource(Generic[P]):
    """One incarnation of a resource, as a provider sees it."""

    name: str
    type: str
    """The provider's type, after the registry."""
    physical_name: str
    """`<stack>-<resource>-<12 characters>`; it never changes."""
    token: str
    """A UUID of this incarnation alone. Put it on the thing, so that `find` can tell it."""
    properties: P
    metadata: Mapping[str, Any] = field(default_factory=dict)
    physical_id: str | None = None
    attributes: Mapping[str, Any] = field(default_factory=dict)
    data: Mapping[str, Any] = field(default_factory=dict)
    """What the provider keeps for itself, for the life of the resource."""
    progress: Any = None
    """From the last `Pending` of this action; None on its first call."""
    signals: Sequence[Any] = ()
    """The `record` of every signal so far, oldest first."""
    signal_cursor: tuple[int, int] | None = field(default=None, repr=False, compare=False)
    """For the engine, which tells by it whether a signal has come since this was read."""


@dataclass(frozen=True, slots=True)
class Done:
    """The action is over. A field left at None keeps what is stored."""

    physical_id: str | None = None
    attributes: Mapping[str, Any] | None = None
    data: Mapping[str, Any] | None = None
    reference: str | None = None
    """What `get_resource` gives, if not the physical id."""


@dataclass(frozen=True, slots=True)
class Pending:
    """Store this, and call the same method again in `after` seconds."""

    after: float
    progress: Any = True
    physical_id: str | None = None
    data: Mapping[str, Any] | None = None
    for_signal: bool = False
    """Come back sooner if a signal arrives."""
    signal_to: Resource[Any] | None = None
    """Whose signal: this resource's, or that of one which `Context.lookup` gave. A step that
    waits for a signal and does not say whose is called again every few seconds."""


Step = Done | Pending


@dataclass(frozen=True, slots=True)
class Observed:
    """What is really there."""

    properties: Mapping[str, Any] = field(default_factory=dict)
    """Live values of the properties that can be read back, spelt as the resource has them."""
    attributes: Mapping[str, Any] | None = None
    fault: str | None = None
    """Why the thing is of no use, if it is in error."""
    warning: str | None = None
    """What a check should tell though it is not drift, so that no repair changes it."""


@dataclass(frozen=True, slots=True)
class Diff:
    """How two resolved definitions differ. True if they do."""

    changed: frozenset[str] = frozenset()
    """Top-level properties, by their names in templates."""
    metadata_changed: bool = False
    update_policy_changed: bool = False
    before: Mapping[str, Any] = field(default_factory=dict)
    """The properties as they were."""

    @property
    def properties_changed(self) -> bool:
        return bool(self.changed)

    def __bool__(self) -> bool:
        return self.properties_changed or self.metadata_changed or self.update_policy_changed


class Failure(Exception):
    """The action failed, and a `create` that raises this made nothing new.

    After any other exception in `create` the engine assumes that something may exist, and looks
    for it with `find` before it forgets the resource.
    """

    def __init__(self, message: str, *, kind: str = "ResourceFailure", retry: bool = False):
        super().__init__(message)
        self.kind = kind
        """The word that starts the status reason."""
        self.retry = retry
        """Whether a create (after deleting what it made) or a delete may be tried again."""


class Replace(Exception):
    """Raised by `update`, before it has changed anything, if only a replacement will do."""


class Unanswered(Exception):
    """A request to create got no answer. The engine waits, calls `find`, and goes on."""


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    key: str | None
    body: Mapping[str, Any]
    created_at: float
    updated_at: float | None = None
    version: object = field(default=None, repr=False, compare=False)
    """Differs after every write."""


class Records(Protocol):
    """A project's documents that outlive stacks, such as software configs and deployments."""

    async def put(
        self, kind: str, id: str, body: Mapping[str, Any], key: str | None = None
    ) -> None:
        """Insert or overwrite."""

    async def replace(self, kind: str, record: Record, body: Mapping[str, Any]) -> bool:
        """Overwrite a record, unless it has been changed or deleted since it was read."""

    async def get(self, kind: str, id: str) -> Record | None: ...

    async def list(self, kind: str, key: str | None = None) -> Sequence[Record]:
        """Oldest first."""

    async def delete(self, kind: str, id: str) -> None: ...


class Context(Protocol):
    """What a provider may use during one call."""

    @property
    def project(self) -> str: ...

    @property
    def stack_id(self) -> str: ...

    @property
    def stack_name(self) -> str: ...

    @property
    def stack_action(self) -> str: ...

    @property
    def records(self) -> Records: ...

    @property
    def signal_url(self) -> str:
        """A signed URL that takes a POST or PUT for this resource, with no token."""

    @property
    def metadata_url(self) -> str:
        """A signed URL that serves this resource's metadata, with no token."""

    @property
    def public_url(self) -> str:
        """Where servers reach the API, with no version and no final slash."""

    @property
    def max_signal_bytes(self) -> int:
        """The limit on all the signals of one resource, for types that fetch their own."""

    def derive_secret(self, *names: str) -> str:
        """32 hex digits that can't be guessed. In one project, equal names give equal secrets."""

    async def cloud(self) -> Any:
        """The stack's OpenStack cloud; a `Failure` that says what to set if there is none."""

    async def lookup(self, reference: str) -> Resource[Any] | None:
        """Another resource of this tree of stacks, by its reference, physical id or name."""

    async def once(self, key: Hashable, ask: Callable[[], Awaitable[T]]) -> T:
        """Ask once for each key in this operation, however many resources want the answer."""


class Provider(ResourceType, ABC):
    """One type of resource. Calls are short, and any of them may be repeated after a crash."""

    has_effects: ClassVar[bool] = True
    """False if all that there is of the thing is what the engine stores. With nothing outside to
    lose or double, an action that is done at once then takes one commit instead of two."""
    holds_data: ClassVar[bool] = False
    """Whether a new thing would lack what users have put in the old one, as a volume would. One
    that is lost or in error is then reported, and replaced only if a user marks it unhealthy."""
    site: ClassVar[Literal["cloud", "host"] | None] = None
    """What a resource stays pinned to, so that only workers that reach it act on it."""
    request_timeout: ClassVar[float] = 0.0
    """How long after a `create` call began its thing may still appear."""
    natural_key: ClassVar[bool] = False
    """Whether `find` goes by properties because the thing can't carry a token."""

    @abstractmethod
    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        """Make the thing; or, if `resource.physical_id` is set, see it through."""

    async def update(self, context: Context, resource: Resource[Any], diff: Diff) -> Step:
        """Bring the thing to `resource.properties`. Only `Updatable` ones have changed."""
        return Done()

    async def delete(self, context: Context, resource: Resource[Any]) -> Step:
        """Remove the thing. One that is already gone is a success."""
        return Done()

    async def observe(self, context: Context, resource: Resource[Any]) -> Observed | None:
        """Read the thing; None if it is gone."""
        return Observed()

    async def find(self, context: Context, resource: Resource[Any]) -> Sequence[str]:
        """The physical ids of all that unanswered `create` calls for this resource made."""
        return ()
