"""The definition of an intrinsic function, and argument checks that many functions share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from convergence.limits import Limits
from convergence.template.budget import Budget
from convergence.template.diagnostics import TemplateError, one_of
from convergence.template.unknown import UNKNOWN

Check = Callable[[Any, Limits], None]


class UsageError(TemplateError):
    """The arguments have the wrong shape. The caller adds the function's usage to the message."""


def any_arguments(arguments: Any, limits: Limits) -> None:
    """The check of a function whose arguments Heat looks at only when it runs."""


@dataclass(frozen=True)
class Function:
    name: str
    usage: str
    description: str
    apply: Callable[[Any, Budget], Any] | None = None
    """None for functions that read the stack. Each of those has its own node class."""
    check: Check = any_arguments
    """Runs when the template is read, with UNKNOWN for nested calls, and again on the values."""
    ordered: bool = False
    """Whether the order of keys in the arguments can change the result."""


def a_list(least: int, most: int | None = None) -> Check:
    def check(arguments: Any, limits: Limits) -> None:
        items(arguments, least, most)

    return check


def items(arguments: Any, least: int = 0, most: int | None = None) -> list[Any]:
    if not isinstance(arguments, list):
        raise UsageError("expected a list")
    if len(arguments) < least or (most is not None and len(arguments) > most):
        span = f"at least {least}" if most is None else f"{least} to {most}"
        raise UsageError(f"expected {least if least == most else span} items, not {len(arguments)}")
    return arguments


def keys(arguments: Any, *required: str, allowed: tuple[str, ...] | None = None) -> None:
    if not isinstance(arguments, dict):
        raise UsageError("expected a map")
    for key in arguments:
        if allowed is not None and key not in allowed:
            raise UsageError("unknown key '{}'", key, hint=one_of(key, allowed))
    for key in required:
        if key not in arguments:
            raise UsageError(f"'{key}' is missing")


_NOUNS = {str: "a string", list: "a list", dict: "a map", bool: "a boolean", type(None): "null"}


def expect(value: Any, kind: type, what: str) -> Any:
    if value is not UNKNOWN and not isinstance(value, kind):
        raise UsageError(
            f"{what} must be {_NOUNS[kind]}, not {_NOUNS.get(type(value), 'a number')}"
        )
    return value
