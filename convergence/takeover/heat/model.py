"""What Heat has stored, decrypted. Times are seconds since the epoch."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class HeatTemplate:
    """One revision of one stack."""

    data: Mapping[str, Any]
    files: Mapping[str, str]
    environment: Mapping[str, Any]
    """Without `parameters`."""
    parameters: Mapping[str, Any]

    @property
    def resources(self) -> Mapping[str, Any]:
        return self.data.get("resources") or self.data.get("Resources") or {}

    def definition(self, name: str) -> Mapping[str, Any]:
        """A resource as it is written, in either language, with keys such as `deletionpolicy`."""
        written = self.resources.get(name) or {}
        return {key.lower().replace("_", ""): value for key, value in written.items()}


@dataclass(frozen=True)
class HeatResource:
    id: int
    uuid: str
    name: str
    action: str
    status: str
    reason: str
    physical_id: str | None
    created_at: float
    updated_at: float | None
    template: HeatTemplate
    """The revision that it was last brought to, which a failure may have left behind."""
    properties: Mapping[str, Any]
    """Resolved, and without defaults."""
    attributes: Mapping[str, Any]
    """Only those that something has asked for, of those that Heat caches."""
    metadata: Mapping[str, Any]
    data: Mapping[str, str]
    requires: Sequence[int]
    is_replaced: bool


@dataclass(frozen=True)
class HeatStack:
    id: str
    name: str
    action: str
    status: str
    reason: str
    owner: str | None
    tags: Sequence[str]
    timeout_mins: int | None
    disable_rollback: bool
    created_at: float
    updated_at: float | None
    template: HeatTemplate
    trust_id: str | None
    user_project: str | None
    """The Keystone project of its stack users."""
    resources: Sequence[HeatResource]


@dataclass(frozen=True, slots=True)
class HeatEvent:
    stack_id: str
    name: str
    type: str
    physical_id: str | None
    action: str
    status: str
    reason: str
    time: float


@dataclass(frozen=True)
class HeatDocument:
    """A software config, a deployment or a snapshot. Its body has the keys of Heat's API."""

    id: str
    body: Mapping[str, Any]
    created_at: float
    updated_at: float | None = None
    belongs_to: str | None = None
    """A derived config's deployment, a deployment's server, or a snapshot's stack."""


@dataclass(frozen=True)
class HeatTree:
    """A root stack and all below it, as they were at one moment."""

    id: str
    project: str
    version: str
    """A digest that differs once Heat has changed anything in the tree."""
    stacks: Mapping[str, HeatStack] = field(repr=False)
    events: Sequence[HeatEvent] = field(repr=False)
    snapshots: Sequence[HeatDocument] = field(repr=False)
    configs: Sequence[HeatDocument] = field(repr=False)
    """Those that its resources stand for or deploy."""
    deployments: Sequence[HeatDocument] = field(repr=False)

    @property
    def root(self) -> HeatStack:
        return self.stacks[self.id]

    def resources(self) -> Iterator[HeatResource]:
        return (resource for stack in self.stacks.values() for resource in stack.resources)


@dataclass(frozen=True)
class TreeSummary:
    """What can be known of a tree without reading its values."""

    id: str
    name: str
    version: str
    resources: int
    is_busy: bool
