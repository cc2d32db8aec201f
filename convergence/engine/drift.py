"""What counts as drift, and when a resource that keeps failing is tried again."""

import time
from typing import Any

from convergence.planning.rows import Contents, Row
from convergence.providers import Observed
from convergence.store.model import Tree

LONGEST_BACKOFF = 3600.0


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
    names = sorted(drifted_values(stored, seen))
    return f"changed: {', '.join(names)}" if names else None


def on_hold(tree: Tree, row: Row) -> bool:
    """After two repairs that did not last, each further one waits twice as long."""
    if row.repairs < 2 or tree.check_every is None:
        return False
    backoff = min(tree.check_every * 2.0 ** min(row.repairs - 1, 30), LONGEST_BACKOFF)
    return time.time() < (row.updated_at or row.created_at) + backoff
