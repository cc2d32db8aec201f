"""Every change that is made to a stored row, by name. The keys of each are the columns it sets."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from convergence.planning.rows import Action, Status

# Resources


class Moved(TypedDict):
    """A task holds the row for as long as it is in progress."""

    action: Action
    status: Status
    reason: str
    task_id: int | None


class Applied(TypedDict):
    """The row stands for this definition, so an update that has the same one may skip it."""

    type: str
    implementation: str
    policy: str
    definition: str | None
    requires: str
    observed_generation: int
    drift: str | None


class CreateBegun(TypedDict):
    site: str | None


class UpdateBegun(TypedDict):
    """Until it ends, the row needs both what it needed and what it will need."""

    requires: str
    updated_at: float


class Reported(TypedDict):
    """What the provider has told of the thing so far."""

    physical_id: str | None
    alias: str | None
    unanswered: bool
    contents: bytes


class Answered(TypedDict):
    """A create has failed, and promises that it made nothing."""

    unanswered: bool


class Changed(TypedDict):
    """Its reference or attributes may be new, so what depends on it is applied again."""

    version: int


class Resealed(TypedDict):
    contents: bytes


class Invalidated(TypedDict):
    """Something other than its template has changed it, so no update may skip it."""

    generation: int


class Reconciled(TypedDict):
    observed_generation: int


class Designated(TypedDict):
    """The name now means this row, or no longer does."""

    current: bool


class Replaced(TypedDict):
    current: bool
    updated_at: float
    version: int


class UpdateRefused(TypedDict):
    """The provider has changed nothing, and asks for a replacement."""

    status: Status
    task_id: None
    definition: None


class RepairsCounted(TypedDict):
    repairs: int


class DriftNoted(TypedDict):
    drift: str | None


class WarningNoted(TypedDict):
    warning: str | None


class StackAttached(TypedDict):
    nested: bool
    physical_id: str


class StackEntered(TypedDict):
    """The stack that the row holds is being brought to these values."""

    contents: bytes
    fingerprint: str | None


class SizesRestored(TypedDict):
    scaled: bool


class StackJoined(TypedDict):
    requires: str
    version: int


class Aliased(TypedDict):
    alias: str


class Signalled(TypedDict):
    inbox: bytes | None
    signals: int


class IntentRestored(TypedDict):
    implementation: str
    site: str | None
    policy: str
    contents: bytes


class Readdressed(TypedDict):
    stack_id: str
    name: str
    definition: str | None
    made_in: str | None
    made_as: str | None


class Rewired(TypedDict):
    """What it needed, or what needed it, is now in another stack."""

    requires: str


RowTransition = (
    Moved
    | Applied
    | CreateBegun
    | UpdateBegun
    | Reported
    | Answered
    | Changed
    | Resealed
    | Invalidated
    | Reconciled
    | Designated
    | Replaced
    | UpdateRefused
    | RepairsCounted
    | DriftNoted
    | WarningNoted
    | StackAttached
    | StackEntered
    | SizesRestored
    | StackJoined
    | Aliased
    | Signalled
    | IntentRestored
    | Readdressed
    | Rewired
)

# Stacks


class StackMoved(TypedDict):
    action: Action
    status: Status
    reason: str
    operation_id: int | None
    deadline: float | None
    """Only a nested stack that is in progress, and has a timeout of its own, has one."""


class Revised(TypedDict):
    sources: str
    spec: bytes
    tags: str
    timeout_mins: int | None
    disable_rollback: bool


class ValuesShared(TypedDict):
    shared: str | None


class Touched(TypedDict):
    updated_at: float


class Resized(TypedDict):
    size: int | None


class GroupStateSaved(TypedDict):
    group_state: str


class CooldownBegun(TypedDict):
    cooldown_until: float


class Deleted(TypedDict):
    deleted_at: float


class RolloutSaved(TypedDict):
    rollout: str | None


class DeadlineMoved(TypedDict):
    deadline: float | None


class Explained(TypedDict):
    reason: str


class Reparented(TypedDict):
    """The resource that holds it, or one above that, has been moved."""

    parent_id: str | None
    parent_name: str | None
    lineage: str
    depth: int
    spec: bytes


StackTransition = (
    StackMoved
    | Revised
    | ValuesShared
    | Touched
    | Resized
    | GroupStateSaved
    | CooldownBegun
    | Deleted
    | RolloutSaved
    | DeadlineMoved
    | Explained
    | Reparented
)

# Trees


class Succeeded(TypedDict):
    good_sources: str
    good_spec: bytes


class Diverged(TypedDict):
    diverged: bool


class ChecksScheduled(TypedDict):
    check_every: float | None
    check_at: float | None


class TrustRenewed(TypedDict):
    cloud: str | None
    credential: bytes | None


class RevisionAdded(TypedDict):
    last_revision: int


TreeTransition = RevisionAdded | Succeeded | Diverged | ChecksScheduled | TrustRenewed

# Operations


class Started(TypedDict):
    """Its time runs from here, and not from when it was queued."""

    status: Status
    deadline: float
    options: bytes


class Cancelled(TypedDict):
    cancelled: bool


class Closed(TypedDict):
    status: Status
    reason: str
    finished_at: float


OperationTransition = Started | Cancelled | Closed | DeadlineMoved | Explained


def take(record: object, transition: Mapping[str, object]) -> None:
    """Have a record in memory follow its row."""
    for name, value in transition.items():
        setattr(record, name, value)
