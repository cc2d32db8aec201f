"""Leave alone, update in place, or replace?"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from convergence.planning.rows import FAILED, ResourceRow, Values
from convergence.providers import DecidesReplacement, Diff, Properties
from convergence.providers.abilities import can
from convergence.providers.schema import Change, ResourceType, changes_of


class Verdict(StrEnum):
    KEEP = "keep"
    CREATE = "create"
    UPDATE = "update"
    REPLACE = "replace"
    REFUSE = "refuse"
    LEAVE = "leave"
    """It needs replacing, which only a user may ask for."""


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    diff: Diff = Diff()  # noqa: RUF009 (immutable)
    why: str = ""


class Wanted(Protocol):
    """What a resource should be."""

    kind: ResourceType | None
    properties: Properties | None
    policy: str
    external_id: str | None

    @property
    def contents(self) -> Values: ...


CREATE = Decision(Verdict.CREATE)


def diff(have: Values, want: Values, live: Mapping[str, Any] | None = None) -> Diff:
    """Compare resolved values; `live` ones stand in for those stored."""
    before, after = have.properties, want.properties
    if live or have.in_doubt:
        doubts = {key: value for key, value in have.in_doubt.items() if value != after.get(key)}
        before = {**before, **doubts, **(live or {})}
    changed = (key for key in before.keys() | after.keys() if before.get(key) != after.get(key))
    return Diff(
        frozenset(changed).union(have.in_doubt),
        metadata_changed=have.metadata != want.metadata,
        update_policy_changed=have.update_policy != want.update_policy,
        before=before,
    )


def decide(
    row: ResourceRow,
    have: Values,
    had: ResourceType | None,
    want: Wanted,
    *,
    sound: bool = False,
    live: Mapping[str, Any] | None = None,
) -> Decision:
    """Heat's rules, in Heat's order. `sound` says that a FAILED row's thing can still be used."""
    if row.is_blank:
        return CREATE
    if type(had) is not type(want.kind):
        return Decision(Verdict.REPLACE, why="its type changed")
    if row.status == FAILED and not sound:
        return Decision(Verdict.REPLACE, why=f"it is {row.state}")

    found = diff(have, want.contents, live)
    if want.kind is not None:
        changes = changes_of(want.kind.Properties)
        if frozen := _names(found, changes, Change.REFUSE):
            return Decision(
                Verdict.REFUSE, found, f"Update to properties {frozen} is not supported"
            )
        if fixed := _names(found, changes, Change.REPLACE):
            return Decision(Verdict.REPLACE, found, f"{fixed} can't change in place")
        if can(want.kind, DecidesReplacement) and want.kind.needs_replace(want.properties, found):
            return Decision(Verdict.REPLACE, found, "its type asks for it")

    rewired = row.policy != want.policy or have.depends_on != want.contents.depends_on
    stale = found or rewired or row.status == FAILED
    return Decision(Verdict.UPDATE if stale else Verdict.KEEP, found)


def _names(found: Diff, changes: Mapping[str, Change], effect: Change) -> str:
    # A model that takes any property (`OS::Heat::None`) has no rule for them.
    return ", ".join(sorted(k for k in found.changed if changes.get(k, Change.IN_PLACE) is effect))
