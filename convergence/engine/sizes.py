"""Estimates of the memory that values take."""

import sys
from typing import Any

from convergence.limits import Limits
from convergence.template.budget import Budget

_BYTES_A_VALUE = 64
_NO_LIMITS = Limits(
    max_values=sys.maxsize, max_request_bytes=sys.maxsize, max_data_depth=sys.maxsize
)


def size_of(value: Any) -> int:
    """About its bytes, once no part of it is shared any more."""
    counted = Budget(_NO_LIMITS)
    counted.admit(value)
    return counted.characters + _BYTES_A_VALUE * counted.values
