"""What a user asks of a stack. It is stored only in a saved plan, which the user keeps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from convergence.store.formats.codec import stored
from convergence.template.model.bundle import Sources


@dataclass(frozen=True)
class Maintenance:
    """Addresses of resources to replace, and of members that go on standby or return from it."""

    replace: Sequence[str] = ()
    standby: Sequence[str] = ()
    returning: Sequence[str] = ()


@dataclass(frozen=True)
class Request:
    sources: Sources
    parameters: Mapping[str, Any] = field(default_factory=dict)
    tags: Sequence[str] = ()
    timeout_mins: int | None = None
    disable_rollback: bool | None = None
    """This and the timeout stay as they are if None."""
    converge: bool = False
    export: Mapping[str, Any] | None = None
    """Data of the things to adopt, or of the snapshot to restore."""
    refuse: Sequence[str] = ()
    """Actions of a plan, `delete` or `replace`, that the update must not take."""
    expected_state: str | None = None
    """The request is refused unless the stack is still as it was when it was planned."""
    restores: int | None = None
    """The revision that it goes back to."""
    maintenance: Maintenance | None = None
    expected_outputs: Sequence[str] | None = None
    """Digests of the outputs of other stacks that its plan read."""


@stored(version=1)
@dataclass(frozen=True)
class SavedPlan:
    """Sealed, since the request holds parameters and files."""

    project: str
    stack_name: str
    request: Request
