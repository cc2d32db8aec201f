"""Unknown values, disguised as text for the code that takes only JSON."""

from collections.abc import Callable
from typing import Any

from convergence.template.unknown import UNKNOWN

VEIL = "\ufdd0"
"""A Unicode noncharacter. Any text that holds it is unknown."""


def veiled(value: Any) -> Any:
    return swap_unknown(value, VEIL)


def unveiled(value: Any) -> Any:
    return _map(value, lambda leaf: UNKNOWN if isinstance(leaf, str) and VEIL in leaf else leaf)


def swap_unknown(value: Any, stand_in: object) -> Any:
    return _map(value, lambda leaf: stand_in if leaf is UNKNOWN else leaf)


def _map(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _map(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_map(item, change) for item in value]
    return change(value)
