"""Sizes such as `2.5 GB`, counted exactly."""

import math
import re
from fractions import Fraction
from typing import Any

from convergence.frontends.tosca.source.parser import SIZE_UNITS

SIZE_TYPE = "scalar-unit.size"
BYTE, MIB, GIB = 1, 2**20, 2**30


def whole(size: Any, unit: int) -> int:
    """How many units hold this size. Raises ValueError if it is not one."""
    match = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)\s*([a-z]+)\s*", str(size).lower())
    if not match or match[2] not in SIZE_UNITS:
        raise ValueError(f"{size!r} is not a size, such as '10 GB' or '512 MiB'")
    return math.ceil(Fraction(match[1]) * SIZE_UNITS[match[2]] / unit)
