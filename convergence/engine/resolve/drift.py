"""What counts as drift, and when a resource that keeps failing is tried again."""

import math
import time
from collections.abc import Iterable
from typing import Any

from convergence.engine.errors import Refused
from convergence.planning.rows import FAILED, ResourceRow
from convergence.providers import Observed, Provider
from convergence.store.formats import Contents
from convergence.store.model import Tree

LONGEST_BACKOFF = 3600.0
ASK_FOR_A_NEW_ONE = "Its type holds data, so it is replaced only if it is marked unhealthy."
_CHANGED = "changed: "
_TAG = "converge-every="


def drifted_values(stored: Contents, seen: Observed) -> dict[str, Any]:
    """Live values that differ from those applied. A property left unset may be anything."""
    return {
        name: value
        for name, value in seen.properties.items()
        if stored.properties.get(name) not in (None, value)
    }


def describe_drift(stored: Contents, seen: Observed | None) -> str | None:
    if seen is None:
        return "gone"
    if seen.fault:
        return seen.fault
    if stored.holds_old_url:
        return f"holds a signed URL from before its adoption: {', '.join(sorted(stored.in_doubt))}"
    names = sorted(drifted_values(stored, seen))
    return _CHANGED + ", ".join(names) if names else None


def guards_data(kind: object, row: ResourceRow, stored: Contents) -> bool:
    """Whether the thing may hold data, and no user has asked for a new one."""
    never_served = row.status == FAILED and row.action in ("CREATE", "ADOPT")
    return isinstance(kind, Provider) and kind.holds_data and not (stored.marked or never_served)


def is_left_to_users(kind: object, row: ResourceRow, stored: Contents) -> bool:
    """Whether its drift is only reported, since to put it right might destroy something."""
    is_lost = not (row.drift or _CHANGED).startswith(_CHANGED)
    return stored.holds_old_url or (is_lost and guards_data(kind, row, stored))


def has_succeeded(row: ResourceRow) -> bool:
    """Whether its stored values are those of an action that ended well."""
    return row.task_id is None and (row.status != FAILED or row.action == "CHECK")


def on_hold(tree: Tree, row: ResourceRow) -> bool:
    """After two repairs that did not last, each further one waits twice as long."""
    if row.repairs < 2 or tree.check_every is None:
        return False
    backoff = min(tree.check_every * 2.0 ** min(row.repairs - 1, 30), LONGEST_BACKOFF)
    return time.time() < (row.updated_at or row.created_at) + backoff


def check_period(tags: Iterable[str]) -> float | None:
    for tag in tags:
        if tag.startswith(_TAG):
            try:
                seconds = float(tag.removeprefix(_TAG))
            except ValueError:
                seconds = math.nan
            if not 0 < seconds < math.inf:
                message = f"The tag {tag!r} must give a number of seconds above 0."
                raise Refused(message, "StackValidationFailed")
            return seconds
    return None
