"""What a takeover reports."""

from dataclasses import dataclass
from enum import StrEnum


class State(StrEnum):
    READY = "ready"
    MOVED = "moved"
    ALREADY_MOVED = "already moved"
    FORGOTTEN = "forgotten"
    LEFT = "left"


@dataclass(frozen=True)
class Outcome:
    """What became of one root stack."""

    project: str
    id: str
    name: str
    state: State
    reason: str | None = None
    adopt_file: str | None = None
