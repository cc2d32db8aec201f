"""What counts as drift, and which of it a repair may put right."""

from collections.abc import Collection
from typing import Any

from convergence.planning.rows import FAILED, Action, ResourceRow, Values
from convergence.providers import Observed, Provider

ASK_FOR_A_NEW_ONE = "Its type holds data, so it is replaced only if it is marked unhealthy."
HELD_BACK = "is left as it is, since its repair "
"""Begins the warning of a resource that a repair holds back."""

_LONGEST_BACKOFF = 3600.0
_CHANGED = "changed: "


def drifted_values(stored: Values, seen: Observed) -> dict[str, Any]:
    """Live values that differ from those applied. A property left unset may be anything."""
    return {
        name: value
        for name, value in seen.properties.items()
        if stored.properties.get(name) not in (None, value)
    }


def holds_old_url(stored: Values) -> bool:
    """Whether it was adopted with a signed URL of the stack that it came from."""
    return bool(stored.in_doubt) and not stored.aborted


def describe_drift(stored: Values, seen: Observed | None) -> str | None:
    if seen is None:
        return "gone"
    if seen.fault:
        return seen.fault
    if holds_old_url(stored):
        return f"holds a signed URL from before its adoption: {', '.join(sorted(stored.in_doubt))}"
    names = sorted(drifted_values(stored, seen))
    return _CHANGED + ", ".join(names) if names else None


def guards_data(kind: object, row: ResourceRow, stored: Values) -> bool:
    """Whether the thing may hold data, and no user has asked for a new one."""
    never_served = row.status == FAILED and row.action in (Action.CREATE, Action.ADOPT)
    return isinstance(kind, Provider) and kind.holds_data and not (stored.marked or never_served)


def why_not_repaired(
    kind: object, row: ResourceRow, stored: Values, restricted: Collection[str]
) -> str | None:
    """For drift that is only reported, since to put it right might destroy something."""
    if holds_old_url(stored):
        return "An update gives it the new one."
    is_lost = not (row.drift or _CHANGED).startswith(_CHANGED)
    if is_lost and guards_data(kind, row, stored):
        return ASK_FOR_A_NEW_ONE
    # One whose own action has failed may yet be mended in place.
    if row.drift and row.has_succeeded:
        for action in ("replace", "delete") if is_lost else ("update",):
            if action in restricted:
                return f"It is not repaired, since {action} is restricted for it."
    return None


def is_backing_off(row: ResourceRow, check_every: float | None, now: float) -> bool:
    """After two repairs that did not last, each further one waits twice as long."""
    if row.repairs < 2 or check_every is None:
        return False
    backoff = min(check_every * 2.0 ** min(row.repairs - 1, 30), _LONGEST_BACKOFF)
    return now < (row.updated_at or row.created_at) + backoff
