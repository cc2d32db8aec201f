"""Leave alone, update in place, or replace?"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Protocol

from convergence.planning.drift import ASK_FOR_A_NEW_ONE, drifted_values, guards_data
from convergence.planning.rows import FAILED, ResourceRow, Values
from convergence.providers import DecidesReplacement, Diff, Failure, Observed, Properties, Provider
from convergence.providers.abilities import can
from convergence.providers.schema import Change, ResourceType, changes_of


class Verdict(StrEnum):
    KEEP = "keep"
    CREATE = "create"
    ADOPT = "adopt"
    """Take over a thing that exists."""
    IMPORT = "import"
    """Take over a thing that exists, and then bring it to the template's values."""
    UPDATE = "update"
    REPLACE = "replace"
    ENTER = "enter"
    """Its own values are as they were, but something in its stack may have to change."""
    LEAVE = "leave"
    """It needs replacing, which only a user may ask for."""


@dataclass(frozen=True, slots=True)
class Decision:
    verdict: Verdict
    diff: Diff = Diff()  # noqa: RUF009 (immutable)
    why: str = ""
    refusal: Failure | None = None
    """Why it may not be done after all."""


class Wanted(Protocol):
    """What a resource should be."""

    type: str
    kind: ResourceType | None
    properties: Properties | None
    policy: str
    external_id: str | None
    import_id: str | None

    @property
    def contents(self) -> Values: ...


@dataclass(frozen=True, slots=True)
class Health:
    """What is known of the thing itself."""

    sound: bool = False
    """Its row is FAILED, but it can still be used."""
    live: Mapping[str, Any] | None = None
    """Values that have drifted."""
    lost: str | None = None
    """Why it is of no use."""


@dataclass(frozen=True, slots=True)
class Circumstances:
    """All that a decision rests on, besides the stored and the wanted values."""

    had: ResourceType | None = None
    health: Health = Health()
    restricted: Collection[str] = ()
    """From the environment's `restricted_actions`."""
    adopting: bool = False
    repairing: bool = False
    must_replace: bool = False
    """The provider has refused to update it in place."""
    asked_to_replace: bool = False
    may_skip_stack: bool = False
    """Nothing has changed that goes into the stack which it holds, nor anything in it."""


_KEEP, _CREATE, _ADOPT = Decision(Verdict.KEEP), Decision(Verdict.CREATE), Decision(Verdict.ADOPT)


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


def decide(row: ResourceRow | None, have: Values, want: Wanted, given: Circumstances) -> Decision:
    """What to do with one resource. A run and a plan both ask here, and nowhere else."""
    is_new = row is None or row.is_blank or row.is_placeholder
    if want.import_id and not want.external_id and (not row or row.never_existed or have.external):
        return _for_an_import(row, have, want)
    if isinstance(want.kind, Provider):
        if want.external_id or have.external or given.adopting:
            return _for_a_thing_that_exists(None if is_new else row, have, want)
    elif want.external_id:
        return _refused(_ADOPT, f"{want.type} can't have an external_id.")
    if row is None or is_new:
        return _CREATE

    decision = _with_health(row, have, want, given)
    if decision.verdict is Verdict.UPDATE and given.must_replace:
        decision = replace(decision, verdict=Verdict.REPLACE)
    if given.asked_to_replace and decision.verdict is not Verdict.REPLACE:
        decision = Decision(Verdict.REPLACE, why="a user asked for a new one")
    is_beyond_repair = decision.verdict is Verdict.REPLACE or decision.refusal
    if is_beyond_repair and given.repairing and guards_data(given.had, row, have):
        return Decision(Verdict.LEAVE, why=decision.why)
    if decision.verdict is Verdict.KEEP and row.nested and not given.may_skip_stack:
        return replace(decision, verdict=Verdict.ENTER)
    return restrict(decision, row, given)


def restrict(decision: Decision, row: ResourceRow, given: Circumstances) -> Decision:
    if decision.refusal or not given.restricted:
        return decision
    action: str = decision.verdict
    if action == Verdict.REPLACE and action not in given.restricted and row.has_served:
        action = "delete"  # A replacement deletes the thing that there is.
    if action in given.restricted:
        why = f"{action} is restricted for resource."
        return _refused(decision, why, "ResourceActionRestricted")
    return decision


def _for_an_import(row: ResourceRow | None, have: Values, want: Wanted) -> Decision:
    decision = Decision(Verdict.IMPORT)
    if not (isinstance(want.kind, Provider) and want.kind.has_effects):
        return _refused(decision, f"{want.type} has no thing outside, so none can be imported.")
    if row and have.external and row.physical_id != want.import_id:
        return _refused(decision, f"Its external_id is {row.physical_id}, not {want.import_id}.")
    return decision


def decide_import(
    want: Wanted, seen: Observed | None, others: Mapping[str, Any], unknown: Collection[str] = ()
) -> Decision:
    """How the thing differs from the template. An import may change it, but only in place.

    `others` are the differences in properties that no repair would put back.
    """
    assert want.kind is not None
    if seen is None or seen.fault:
        why = f"is in error: {seen.fault}" if seen else "was not found"
        why = f"{want.type} {want.import_id} {why}."
        return _refused(Decision(Verdict.IMPORT), why, "EntityNotFound")
    values, seen = want.contents, replace(seen, properties={**seen.properties, **others})
    decision = Decision(Verdict.IMPORT, diff(values, values, drifted_values(values, seen)))
    kind, found = want.kind, decision.diff
    effects = changes_of(kind.Properties)
    fixed = [_names(found, effects, effect) for effect in (Change.REPLACE, Change.REFUSE)]

    def asks_to_replace(found: Diff) -> bool:
        return can(kind, DecidesReplacement) and kind.needs_replace(want.properties, found)

    if any(fixed) or (found and asks_to_replace(found)):
        names = ", ".join(filter(None, fixed)) or ", ".join(sorted(found.changed))
        why = f"The import would replace {want.import_id}, since {names} can't change in place."
        return _refused(decision, why)
    if others:
        why = f"An import can't change the {', '.join(others)} of {want.import_id}"
        return _refused(decision, f"{why}. Import it as it is, and then change it.")
    observed = seen.properties.keys() & unknown
    if unknown and asks_to_replace(replace(found, changed=found.changed | observed)):
        return _refused(decision, not_known_yet(want, observed or unknown))
    return decision


def not_known_yet(want: Wanted, names: Collection[str]) -> str:
    why = f"since its {', '.join(sorted(names))} is not known before the run"
    return f"{want.import_id} can't be imported yet, {why}. Make what that refers to first."


def _refused(decision: Decision, why: str, kind: str = "NotSupported") -> Decision:
    return replace(decision, refusal=Failure(why, kind=kind))


def _for_a_thing_that_exists(row: ResourceRow | None, have: Values, want: Wanted) -> Decision:
    if row is None or row.contents is None or (row.status == FAILED and have.external):
        return _ADOPT
    if have.imported and want.external_id == row.physical_id:
        return _ADOPT
    if want.external_id != (row.physical_id if have.external else None):
        why = "Update to property external_id is not supported."
        return _refused(Decision(Verdict.UPDATE), why)
    return _KEEP


def _with_health(row: ResourceRow, have: Values, want: Wanted, given: Circumstances) -> Decision:
    lost = given.health.lost
    if lost and not guards_data(given.had, row, have):
        return Decision(Verdict.REPLACE, why=lost)
    decision = _by_values(row, have, want, given)
    if lost and decision.verdict is Verdict.KEEP:
        return Decision(Verdict.LEAVE, why=lost)
    if lost and decision.verdict is Verdict.UPDATE:
        return _refused(decision, f"It can't be updated, since {lost}. {ASK_FOR_A_NEW_ONE}")
    return decision


def _by_values(row: ResourceRow, have: Values, want: Wanted, given: Circumstances) -> Decision:
    """Heat's rules, in Heat's order."""
    if type(given.had) is not type(want.kind):
        return Decision(Verdict.REPLACE, why="its type changed")
    if row.status == FAILED and not given.health.sound:
        return Decision(Verdict.REPLACE, why=f"it is {row.state}")

    found = diff(have, want.contents, given.health.live)
    if want.kind is not None:
        changes = changes_of(want.kind.Properties)
        if frozen := _names(found, changes, Change.REFUSE):
            why = f"Update to properties {frozen} is not supported"
            return _refused(Decision(Verdict.UPDATE, found), why)
        if fixed := _names(found, changes, Change.REPLACE):
            return Decision(Verdict.REPLACE, found, f"{fixed} can't change in place")
        if can(want.kind, DecidesReplacement) and want.kind.needs_replace(want.properties, found):
            return Decision(Verdict.REPLACE, found, "its type asks for it")

    rewired = row.policy != want.policy or have.depends_on != want.contents.depends_on
    rewired &= not row.has_just_moved  # Its siblings are others now, which is nothing to its thing.
    stale = found or rewired or row.status == FAILED or have.released
    return Decision(Verdict.UPDATE if stale else Verdict.KEEP, found)


def _names(found: Diff, changes: Mapping[str, Change], effect: Change) -> str:
    # A model that takes any property (`OS::Heat::None`) has no rule for them.
    return ", ".join(sorted(k for k in found.changed if changes.get(k, Change.IN_PLACE) is effect))
