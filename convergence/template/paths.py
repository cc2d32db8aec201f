"""Paths into lists and maps."""

from collections.abc import Iterable
from typing import Any

from convergence.template.unknown import UNKNOWN

Path = tuple[str | int, ...]


def dotted(path: Iterable[str | int]) -> str:
    return ".".join(map(str, path))


def select(value: Any, path: Iterable[Any]) -> Any:
    """Follows the path of a `get_attr`. A missing key or index gives null."""
    return _follow(value, path, missing=None, text_indexes=False)


def select_parameter(value: Any, path: Iterable[Any]) -> Any:
    """Follows the path of a `get_param`. "1" works as an index, and a missing step gives ''."""
    return _follow(value, path, missing="", text_indexes=True)


def _follow(value: Any, path: Iterable[Any], *, missing: Any, text_indexes: bool) -> Any:
    for step in path:
        if value is UNKNOWN or step is UNKNOWN:
            return UNKNOWN
        if not isinstance(step, str | int):
            return missing
        try:
            if isinstance(value, dict):
                value = value[str(step)]  # A key written as a number was loaded as text.
            else:
                value = value[int(step) if text_indexes else step]
        except (LookupError, TypeError, ValueError):
            return missing
    return value
