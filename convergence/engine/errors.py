"""Why a request is refused, and why a resource failed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from convergence.limits import Limits, setting_name
from convergence.providers import Failure
from convergence.template.diagnostics import Invalid

MASK = "******"


class Refused(Exception):
    """The request is sound, but can't be met. `kind` is Heat's name for the error."""

    def __init__(self, message: str, kind: str = "NotSupported") -> None:
        super().__init__(message)
        self.kind = kind


class NotFound(Refused):
    def __init__(self, message: str, kind: str = "EntityNotFound") -> None:
        super().__init__(message, kind)


class Conflict(Refused):
    def __init__(self, message: str, kind: str = "ActionInProgress") -> None:
        super().__init__(message, kind)


class Objection(Failure):
    """It fails a run. A request whose plan foresees it is refused before anything is touched."""


@dataclass(frozen=True)
class Fault:
    """A failure, with the path to the resource where it began."""

    kind: str
    text: str
    path: tuple[str, ...] = ()

    @classmethod
    def of(cls, error: BaseException, secrets: Iterable[object] = ()) -> Self:
        named = isinstance(error, Failure | Invalid | Refused)
        kind = getattr(error, "kind", None) if named else None
        return cls(kind or type(error).__name__, scrub(str(error), secrets))

    def under(self, name: str) -> Self:
        return replace(self, path=(name, *self.path))

    def __str__(self) -> str:
        steps = (f"resources[{n}]" if n.isdigit() else f"resources.{n}" for n in self.path)
        where = ".".join(steps)
        return ": ".join(part for part in (self.kind, where, self.text) if part)


def scrub(text: str, secrets: Iterable[object]) -> str:
    """Make text fit to store: clouds and libraries quote the values that they dislike."""
    for secret in sorted(set(_leaves(list(secrets))), key=len, reverse=True):
        text = text.replace(secret, MASK).replace(repr(secret)[1:-1], MASK)
    return text[:8000].replace("\0", "\\0").encode(errors="backslashreplace").decode()


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    # Masking every "a" or "1" would hide the message and give the secret away.
    elif value is not None and not isinstance(value, bool) and len(str(value)) > 2:
        yield str(value)


def too_many_resources(limits: Limits) -> Failure:
    limit = f"{limits.max_resources} resources ({setting_name('max_resources')})"
    return Failure(f"A tree of stacks may hold {limit}.", kind="RequestLimitExceeded")


def too_deep(limits: Limits) -> Failure:
    limit = f"{limits.max_nested_depth} ({setting_name('max_nested_depth')})"
    return Failure(f"Recursion depth exceeds {limit}.", kind="RequestLimitExceeded")
