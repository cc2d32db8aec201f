"""A placeholder for a value that is not known yet."""

from enum import Enum
from typing import Final


class Unknown(Enum):
    UNKNOWN = "unknown"

    def __repr__(self) -> str:
        return "<unknown>"

    __str__ = __repr__


UNKNOWN: Final = Unknown.UNKNOWN
_SHORT = 32


def is_a_long_list_of_text(value: object) -> bool:
    """Such as a group's `refs`, which each member of another group may be given whole."""
    return type(value) is list and len(value) > _SHORT and set(map(type, value)) == {str}


def is_known(value: object) -> bool:
    """Whether there is no UNKNOWN in the value, at any depth."""
    if isinstance(value, dict):
        return all(map(is_known, value.values()))
    if isinstance(value, list | tuple):
        return is_a_long_list_of_text(value) or all(map(is_known, value))
    return value is not UNKNOWN
