"""Walking plain template data."""

from collections.abc import Callable, Iterator
from typing import Any


def as_list(value: Any) -> list[Any]:
    """For the places where a template may give one item, several or none."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def dig(value: Any, *keys: str) -> Any:
    """What is under these keys, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def call_of(value: Any) -> tuple[str, Any]:
    """A function's name and argument; the name is empty if the value is not shaped like a call."""
    if isinstance(value, dict) and len(value) == 1:
        return next(iter(value.items()))
    return "", None


def calls(value: Any) -> Iterator[tuple[str, Any]]:
    """Every key and its value, at any depth."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield key, item
            yield from calls(item)
    elif isinstance(value, list):
        for item in value:
            yield from calls(item)


def rewrite(value: Any, change: Callable[[dict[str, Any]], Any]) -> Any:
    """A copy in which each mapping, innermost first, is replaced by `change(mapping)`."""
    if isinstance(value, dict):
        return change({key: rewrite(item, change) for key, item in value.items()})
    if isinstance(value, list):
        return [rewrite(item, change) for item in value]
    return value


def subject(argument: Any) -> str | None:
    """The name in a reference, which is either `NAME` or `[NAME, path...]`."""
    name = argument[0] if isinstance(argument, list) and argument else argument
    return name if isinstance(name, str) else None
