"""Waiting without sleeping: the end of a wait is kept as the action's progress."""

import time
from typing import Any

from convergence.providers import Pending, Resource

LONGEST_NAP = 3600.0
"""How long an endless wait stays parked before it is asked again."""


def pause(
    resource: Resource[Any], seconds: float, physical_id: str | None = None
) -> Pending | None:
    """What is left of a wait that began with this action, if anything. Negative is for ever."""
    if not seconds and resource.progress is None:
        return None
    if seconds < 0:
        return Pending(LONGEST_NAP, physical_id=physical_id)
    now = time.time()
    end = resource.progress or now + seconds
    if now < end:
        return Pending(min(end - now, LONGEST_NAP), end, physical_id)
    return None
