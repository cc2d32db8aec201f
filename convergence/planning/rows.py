"""A row is one stored incarnation of a resource; a name can have several."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from hashlib import blake2b
from typing import Any, Protocol

from pydantic_core import from_json, to_json

from convergence.groups.batches import BASE32


class Action(StrEnum):
    """Heat's words. The store hands enums over as plain text, so compare them with `==`."""

    INIT = "INIT"
    CREATE = "CREATE"
    UPDATE = "UPDATE"
    DELETE = "DELETE"
    ROLLBACK = "ROLLBACK"
    ADOPT = "ADOPT"
    RESTORE = "RESTORE"
    CHECK = "CHECK"
    SUSPEND = "SUSPEND"
    RESUME = "RESUME"
    SNAPSHOT = "SNAPSHOT"
    SIGNAL = "SIGNAL"
    """Only events have it."""


class Status(StrEnum):
    IN_PROGRESS = "IN_PROGRESS"
    COMPLETE = "COMPLETE"
    FAILED = "FAILED"
    QUEUED = "QUEUED"
    """Only operations have this and the next."""
    SUPERSEDED = "SUPERSEDED"


IN_PROGRESS, COMPLETE, FAILED = Status.IN_PROGRESS, Status.COMPLETE, Status.FAILED

CONVERGING = (Action.CREATE, Action.UPDATE, Action.ROLLBACK, Action.ADOPT, Action.RESTORE)
"""Actions that bring a stack to a revision."""

TEMPLATE = "template"
"""The implementation of every provider template: one file may stand in for another."""


@dataclass(slots=True)
class ResourceRow:
    id: int
    root_id: str
    stack_id: str
    name: str
    type: str
    """As the template has it."""
    created_at: float
    updated_at: float | None = None
    implementation: str | None = None
    current: bool = True
    """Whether the name means this row, and not one that it replaced."""
    nested: bool = False
    """Whether `physical_id` is the id of a nested stack."""
    action: Action = Action.INIT
    status: Status = COMPLETE
    reason: str = ""
    physical_id: str | None = None
    alias: str | None = None
    """Digest of a reference that is not the physical id, for look-ups."""
    policy: str = "Delete"
    site: str | None = None
    """The cloud or host that holds the thing."""
    task_id: int | None = None
    """The task that is acting on the row."""
    unanswered: bool = False
    """A create was asked for and may have made something that we have no id of."""
    definition: str | None = None
    """Digest of the definition last applied. After a move, `@` and the address where that was."""
    fingerprint: str | None = None
    """Digest of all that went into a nested stack."""
    requires: str = "{}"
    """JSON: the id and stamp of each row that this one was applied against."""
    version: int = 0
    generation: int = 0
    """Counts changes that came by another road than the template, here or below."""
    observed_generation: int = 0
    """What `generation` read when the last apply began."""
    scaled: bool = False
    """A signal resized a group here or below, so the next update has a size to restore."""
    drift: str | None = None
    """What the last drift check found wrong."""
    warning: str | None = None
    """What it found worth telling, and no repair would change."""
    repairs: int = 0
    """Repairs in a row that did not last."""
    signals: int = 0
    inbox: bytes | None = None
    contents: bytes | None = None
    """Sealed `Contents`; None until something is made, and when read for planning."""
    made_in: str | None = None
    """For a row that has been moved: the stack that its thing and its URLs were made in."""
    made_as: str | None = None
    """JSON: the name of that stack, and the row's name there."""

    @property
    def stamp(self) -> int:
        """Moves whenever the reference or attributes may have."""
        return self.version + self.generation

    @property
    def required(self) -> dict[int, int]:
        return {int(id): stamp for id, stamp in from_json(self.requires).items()}

    @property
    def state(self) -> str:
        return f"{self.action}_{self.status}"

    @property
    def is_blank(self) -> bool:
        """Nothing was begun for it, so nothing outside can belong to it.

        A database that fails over may lose a row's intent and keep what followed it.
        """
        return self.action == Action.INIT and self.physical_id is None and not self.unanswered

    @property
    def never_existed(self) -> bool:
        """Nothing was begun for it, or its create failed and made nothing."""
        is_unmade = self.physical_id is None and not self.unanswered
        return self.is_blank or (is_unmade and self.state == "CREATE_FAILED")

    @property
    def has_served(self) -> bool:
        """Whether there is something to lose. A stack that failed may hold things that did not."""
        is_unfinished = self.action in (Action.CREATE, Action.ADOPT) and self.status == FAILED
        return not (self.is_blank or (is_unfinished and not self.nested))

    @property
    def is_placeholder(self) -> bool:
        """It holds a stack that resources were moved into, and has not been applied itself."""
        return self.nested and self.implementation is None

    @property
    def has_just_moved(self) -> bool:
        return "@" in (self.definition or "")

    @property
    def own_definition(self) -> str | None:
        """None if it was last applied at another address, where that digest meant something."""
        return None if self.has_just_moved else self.definition

    @property
    def has_succeeded(self) -> bool:
        """Whether its stored values are those of an action that ended well."""
        return self.task_id is None and (self.status != FAILED or self.action == Action.CHECK)

    @property
    def at_rest(self) -> bool:
        """Made, well, and untouched since it was applied."""
        return (
            self.status == COMPLETE
            and self.action != Action.INIT
            and self.task_id is None
            and self.generation == self.observed_generation
        )

    def identify(self, stack_name: str) -> tuple[str, str]:
        """The row's token and physical name, which follow from its id."""
        stack_name, name = self.first_names(stack_name)
        return _identify(self.root_id, self.id, f"{stack_name}-{name}")

    def first_names(self, stack_name: str) -> tuple[str, str]:
        """Of its stack and itself, as its thing knows them. A move does not change them."""
        return tuple(from_json(self.made_as)) if self.made_as else (stack_name, self.name)


@lru_cache(4096)
def _identify(root_id: str, row_id: int, stem: str) -> tuple[str, str]:
    seed = blake2b(f"{root_id}/{row_id}".encode(), digest_size=28).digest()
    h = seed.hex()
    token = f"{h[:8]}-{h[8:12]}-4{h[13:16]}-a{h[17:20]}-{h[20:32]}"
    return token, f"{stem[:242]}-{seed[16:].translate(BASE32).decode()}"


def requirements(stamps: dict[int, int]) -> str:
    return to_json(stamps).decode() if stamps else "{}"


class Values(Protocol):
    """What decisions read of a row's sealed `Contents`."""

    properties: dict[str, Any]
    metadata: dict[str, Any]
    update_policy: dict[str, Any]
    depends_on: list[str]
    in_doubt: dict[str, Any]
    external: bool
    released: bool
    aborted: bool
    marked: bool
    imported: bool
