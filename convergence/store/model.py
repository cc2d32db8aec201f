"""What the tables hold, besides resource rows. Times are seconds since the epoch."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic_core import from_json

from convergence.planning.graph import Kind
from convergence.planning.rows import IN_PROGRESS, Action, Status


@dataclass(slots=True)
class Tree:
    """What a root stack and all below it share. Whoever changes the tree locks this row."""

    id: str
    project: str
    last_event: int = 0
    resources: int = 0
    cloud: str | None = None
    credential: bytes | None = None
    public_url: str = ""
    good_sources: str | None = None
    good_spec: bytes | None = None
    """With `good_sources`, the last revision that succeeded: the target of a rollback."""
    check_every: float | None = None
    check_at: float | None = None
    diverged: bool | None = None
    """A nested stack has been changed by itself since the root's last revision succeeded."""
    last_revision: int | None = None
    """None for a tree that an earlier release, or Heat, has stored and no one has updated."""


@dataclass(slots=True)
class Stack:
    id: str
    root_id: str
    project: str
    name: str
    lineage: str
    """The ids from the root down to this stack, each followed by a slash."""
    action: Action
    sources: str
    """Digest of the templates, files and environment."""
    spec: bytes
    """Sealed: which of the templates this stack runs, and with which parameters."""
    created_at: float
    status: Status = IN_PROGRESS
    reason: str = ""
    operation_id: int | None = None
    parent_id: str | None = None
    parent_row: int | None = None
    parent_name: str | None = None
    """The name of the resource that holds this stack."""
    depth: int = 0
    owner: str | None = None
    tags: str = ""
    """Each tag between commas."""
    timeout_mins: int | None = None
    disable_rollback: bool = True
    group_state: str | None = None
    """JSON, for a group: what it knows of its members without reading them."""
    size: int | None = None
    """The size that a scaling group has, or is heading for."""
    cooldown_until: float | None = None
    updated_at: float | None = None
    deleted_at: float | None = None
    deadline: float | None = None
    """While a nested stack with a timeout of its own is in progress: when it runs out."""
    rollout: str | None = None
    """JSON, for a group: its failed members, and whether it is paused."""
    shared: str | None = None
    """Keeps from a purge the definition that its spec and its holder's contents leave out."""

    @property
    def state(self) -> str:
        return f"{self.action}_{self.status}"

    @property
    def tag_list(self) -> list[str]:
        return self.tags.strip(",").split(",") if self.tags else []

    @property
    def ancestry(self) -> list[str]:
        """The ids from the root down to this stack."""
        return self.lineage.split("/")[:-1]


class Origin(StrEnum):
    """Who asked for an operation. Only a user's supersedes others."""

    USER = "user"
    SIGNAL = "signal"
    DRIFT_CHECK = "watch"
    """A check for drift, which leaves statuses alone."""
    REPAIR = "repair"
    MAINTENANCE = "maintenance"
    """A replacement or a standby. It applies the stored revision, and leaves groups their sizes."""


QUEUED, SUPERSEDED = Status.QUEUED, Status.SUPERSEDED


@dataclass(slots=True)
class Operation:
    id: int
    root_id: str
    stack_id: str
    """Its scope is this stack and all below it."""
    lineage: str
    action: Action
    origin: Origin
    options: bytes
    created_at: float
    deadline: float
    status: Status = IN_PROGRESS
    reason: str = ""
    cancelled: bool = False
    structural: int = 0
    strict: int = 0
    finished_at: float | None = None
    author: str | None = None
    """JSON: who asked for it."""
    revision: int | None = None
    """The number of the revision that it brings the root to."""


@dataclass(slots=True)
class RevisionRow:
    """An entry of a root's history. It outlasts its operation, whose id it has."""

    id: int
    root_id: str
    number: int
    action: Action
    status: Status
    created_at: float
    sources: str
    spec: bytes
    note: str = ""
    author: str | None = None
    refactoring: str | None = None
    """JSON: the moves and imports that it made."""


class State(StrEnum):
    WAITING = "waiting"
    """For `pending` other tasks."""
    READY = "ready"
    RUNNING = "running"
    PARKED = "parked"
    """For a time, a signal or a hook."""
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


LIVE = (State.WAITING, State.READY, State.RUNNING, State.PARKED)
MOVED_FROM = "Moved from "
"""Begins the reason of the event that a move leaves at the new address."""


@dataclass(slots=True)
class Task:
    id: int
    operation_id: int
    root_id: str
    stack_id: str
    """The stack that holds its resource."""
    kind: Kind
    resource_id: int | None = None
    input: str | None = None
    """JSON, fixed when the task is made."""
    state: State = State.WAITING
    pending: int = 0
    successors: str = "[]"
    bulk: bool = False
    due: float | None = None
    """When it became ready, or when a parked task will."""
    owner: str | None = None
    attempt: int = 0
    """Counts claims; with `owner` it fences results."""
    deaths: int = 0
    """Leases that ended while it ran, and failovers that may have lost its commits."""
    kills: int = 0
    """Workers that died while it was their only suspect. The quarantine works it out."""
    started: bool = False
    """It has committed an intent, so it can be interrupted but not cancelled."""
    interrupted: bool = False
    site: str | None = None
    hook: str | None = None
    topic: int | None = None
    """The row whose signals wake it."""
    checkpoint: bytes | None = None
    """Sealed: how far it has come."""
    released_by: int | None = None
    began_at: float | None = None
    ended_at: float | None = None
    inserted_after: int | None = None
    """What had released the task that inserted this one, such as the end of the batch before."""
    retries: int | None = None
    """How often its provider was asked to begin again."""

    @property
    def successor_ids(self) -> list[int]:
        ids: list[int] = from_json(self.successors)
        return ids


@dataclass(slots=True)
class Event:
    root_id: str
    stack_id: str
    name: str
    """Of the resource, or of the stack for its own events."""
    type: str
    physical_id: str | None
    action: Action
    status: Status
    reason: str
    resource_id: int | None = None
    """None for a stack's own event."""
    seq: int = 0
    """The order in the tree, without gaps. It and `time` are set under the tree's lock."""
    time: float = 0.0
    author: str | None = None
    """JSON, on the event with which an operation begins: who asked for it."""
