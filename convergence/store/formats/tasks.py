"""What is stored of a task: its input, its agenda, and the checkpoint that survives a crash."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from convergence.planning.graph import Kind
from convergence.planning.rows import ResourceRow
from convergence.store.formats import first_release
from convergence.store.formats.codec import decode, stored
from convergence.store.formats.documents import Contents, GroupState
from convergence.store.keyring import Keyring
from convergence.store.model import Task
from convergence.store.transitions import Applied


@stored(version=1)
@dataclass(slots=True)
class TaskInput:
    """`tasks.input`, fixed when the task is made."""

    definition: str | None = None
    """Digest of the definition to apply."""
    new: tuple[str, str] | None = None
    """The name and type of a row that was inserted with the task."""
    after: tuple[str, ...] = ()
    """In a chain, the member before this one."""
    force: bool = False
    """Enter the member's stack, however little has changed."""
    validated: bool = False
    """Its group has given the member its strict pass."""
    retain: bool = False
    turn: int | None = None
    """Tells apart the updates that one operation gives a load balancer."""


# A task that acts on one resource goes through these phases; docs/architecture.md draws them.


@dataclass(slots=True)
class Starting:
    """No intent is committed, so the task can still be cancelled."""

    phase: Literal["starting"] = field(default="starting", kw_only=True)
    past_hook: bool = False
    must_replace: bool = False
    """The provider has refused to update in place."""
    overrides: dict[str, Any] | None = None
    """For a load balancer, the members that its group gives it."""


@dataclass(slots=True)
class Calling:
    """The base of phases in which a provider's method is called until it is done."""

    progress: Any = None
    """From the provider's last `Pending`."""
    tries: int = 0


@dataclass(slots=True, kw_only=True)
class Releasing(Calling):
    """The row that is being replaced lets go of what its replacement needs."""

    phase: Literal["releasing"] = "releasing"
    old_row: int


@dataclass(slots=True, kw_only=True)
class Creating(Calling):
    phase: Literal["creating"] = "creating"
    crashes: int | None = 0
    """The task's `deaths` when it was last certain that no create had been lost."""


@dataclass(slots=True, kw_only=True)
class Searching(Calling):
    """A create went unanswered, so `find` is called until its thing shows or can't."""

    phase: Literal["searching"] = "searching"
    until: float | None = None


@dataclass(slots=True, kw_only=True)
class Undoing(Calling):
    """A create has failed and may be tried again, once what it made is deleted."""

    phase: Literal["undoing"] = "undoing"


@dataclass(slots=True, kw_only=True)
class Updating(Calling):
    """The row keeps its old values until the provider is done."""

    phase: Literal["updating"] = "updating"
    contents: Contents
    before: dict[str, Any]
    applied: Applied


@dataclass(slots=True, kw_only=True)
class BackingUp(Calling):
    """Before a delete, for `deletion_policy: Snapshot`."""

    phase: Literal["backing up"] = "backing up"


@dataclass(slots=True, kw_only=True)
class Deleting(Calling):
    phase: Literal["deleting"] = "deleting"


@dataclass(slots=True, kw_only=True)
class Visiting(Calling):
    """A check, suspend, resume or snapshot."""

    phase: Literal["visiting"] = "visiting"


@dataclass(slots=True, kw_only=True)
class Finished:
    """The action is over, and the task waits for its post hook to be cleared."""

    phase: Literal["finished"] = "finished"
    dropped_rows: list[int]


@dataclass(slots=True, kw_only=True)
class DeletingDuplicates:
    """Looks once more for what a slow create made late. The row may be gone by then."""

    phase: Literal["deleting duplicates"] = "deleting duplicates"
    row: ResourceRow
    contents: Contents


@dataclass(slots=True, kw_only=True)
class Expanding:
    """The task has laid out a stack's tasks, or some of them, and will be their join."""

    phase: Literal["expanding"] = "expanding"
    stack: str
    position: int = 0
    """How much of its agenda is done: tasks of a graph, or steps of a group."""
    requires: str = "{}"
    """For the resource that holds the stack, once it is complete."""
    group_state: GroupState | None = None
    """For a group, once it is complete."""
    retrying: list[str] = field(default_factory=list)
    """Failed members that have been cleared away, and are to be made again."""
    backed_off: bool = False


Phase = (
    Starting
    | Releasing
    | Creating
    | Searching
    | Undoing
    | Updating
    | BackingUp
    | Deleting
    | Visiting
    | Finished
    | DeletingDuplicates
    | Expanding
)


@stored(version=1)
@dataclass(slots=True)
class Checkpoint:
    """`tasks.checkpoint`, sealed: stored with each commit, so that any worker can go on from it."""

    at: Annotated[Phase, Field(discriminator="phase")]
    survived: int = 0
    """The task's `deaths` when a provider last answered it. Those crashes were not its doing."""


def read_checkpoint(task: Task, keyring: Keyring) -> Checkpoint:
    if not (task.checkpoint or task.started):
        return Checkpoint(Starting())
    data = keyring.open(task.checkpoint) if task.checkpoint else {}
    return decode(Checkpoint, data if "v" in data else first_release.checkpoint(data, task))


class PlannedTask(NamedTuple):
    """A task that is numbered but not yet stored."""

    id: int
    kind: Kind
    row_id: int
    input: str | None
    pending: int
    successors: list[int]
    new_row: tuple[str, str] | None
    """The name and type of a row to insert with it."""


@stored(version=1, upgrades={0: first_release.graph_agenda})
@dataclass
class GraphAgenda:
    """`tasks.agenda`, for a graph that is too large for one transaction."""

    tasks: list[PlannedTask]


class Verb(StrEnum):
    APPLY = "put"
    """Give the member the group's definition, and create it if need be."""
    REAPPLY = "mend"
    """Apply the member again with the definition that it has."""
    DELETE = "drop"


@dataclass(kw_only=True)
class ChangeMembers:
    step: Literal["change"] = "change"
    changes: list[tuple[Verb, str]]
    more: bool
    """The next step is more of the same batch, and does not wait for this one."""
    bulk: bool
    fresh: bool
    """None of the names has a row yet."""


@dataclass(kw_only=True)
class Rebalance:
    step: Literal["rebalance"] = "rebalance"
    without: list[str]
    """Members to leave out of the load balancers."""


@dataclass(kw_only=True)
class Pause:
    step: Literal["pause"] = "pause"
    seconds: float


@dataclass(kw_only=True)
class Retry:
    """Make the failed members again, until none is left that may be."""

    step: Literal["retry"] = "retry"


@dataclass(kw_only=True)
class AwaitResume:
    """A checkpoint of the update policy."""

    step: Literal["await resume"] = "await resume"
    reached: int
    total: int


GroupStep = ChangeMembers | Rebalance | Pause | Retry | AwaitResume


@stored(version=1, upgrades={0: first_release.group_agenda})
@dataclass
class GroupAgenda:
    """`tasks.agenda`, for a group. A step begins when all before it are done."""

    stack: str
    member: str | None
    by_name: dict[str, str]
    """Digests of the members' definitions, where they differ."""
    is_chain: bool
    balancers: list[str]
    steps: list[Annotated[GroupStep, Field(discriminator="step")]]
