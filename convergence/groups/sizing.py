"""How large a scaling group should be."""

import math

from convergence.groups.base import Sizes
from convergence.providers import Resize


def clamp(size: int, sizes: Sizes) -> int:
    return max(sizes.minimum, min(size, sizes.maximum))


def after_update(current: int | None, sizes: Sizes) -> int:
    """An update that sets no size leaves the group at the one it has."""
    return clamp(sizes.desired or current or 0, sizes)


def after_signal(current: int, request: Resize, sizes: Sizes) -> int:
    match request.kind:
        case "exact":
            wanted = int(request.amount)
        case "change":
            wanted = current + int(request.amount)
        case "percent":
            wanted = current + _percent_step(current, request.amount, request.min_step or 0)
    return clamp(wanted, sizes)


def _percent_step(current: int, percent: float, min_step: int) -> int:
    exact = abs(current * percent / 100)
    # Towards zero, except that a small group must still move.
    step = math.ceil(exact) if exact < 1 else math.floor(exact)
    return int(math.copysign(max(step, min_step), percent)) if percent else 0
