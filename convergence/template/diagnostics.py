"""Errors and warnings about templates: what is wrong, where it is, and what to try."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal

from convergence.limits import Limits, setting_name
from convergence.template.paths import Path, dotted

Severity = Literal["error", "warning"]

MASK = "******"
FAILED = "StackValidationFailed"
LIMIT_EXCEEDED = "RequestLimitExceeded"

MOST_DIAGNOSTICS = 500

_ERRORS_IN_TEXT = 50
_NAMES_COMPARED = 1000


@dataclass(frozen=True)
class Diagnostic:
    message: str
    severity: Severity = "error"
    file: str | None = None
    line: int | None = None
    column: int | None = None
    """Lines and columns count from 1."""
    path: str = ""
    hint: str | None = None
    source: str | None = None
    """The line's text, unless it may hold a hidden value."""
    kind: str = FAILED
    """The `error.type` of Heat's API."""
    phrase: str | None = None
    """Heat's wording, if it differs from the message. Scripts match on it."""

    @property
    def position(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def as_warning(self) -> "Diagnostic":
        return replace(self, severity="warning")

    def describe(self, *, as_heat: bool = False) -> str:
        text = self.phrase if as_heat and self.phrase else self.message
        if self.position:
            text += f" ({self.position})"
        return f"{text}; {self.hint}" if self.hint else text


class Invalid(Exception):
    """A template, environment or value was rejected. The diagnostics say why."""

    def __init__(self, diagnostics: Diagnostic | Iterable[Diagnostic]) -> None:
        self.diagnostics = (
            (diagnostics,) if isinstance(diagnostics, Diagnostic) else tuple(diagnostics)
        )
        super().__init__(self.diagnostics)

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def kind(self) -> str:
        return self.errors[0].kind

    @property
    def message(self) -> str:
        """The first error's message with no position, as an `output_error` shows it."""
        return self.errors[0].message

    def __str__(self) -> str:
        first, *others = self.errors
        lines = [first.describe(as_heat=True)]
        lines += [other.describe() for other in others[:_ERRORS_IN_TEXT]]
        if len(others) > _ERRORS_IN_TEXT:
            lines.append(f"and {len(others) - _ERRORS_IN_TEXT} more errors")
        return "\n".join(lines)


class Findings(list[Diagnostic]):
    """Collects the diagnostics of a file, and raises `Invalid` once there are too many."""

    def append(self, found: Diagnostic) -> None:
        if len(self) < MOST_DIAGNOSTICS:
            super().append(found)
        elif found.severity == "error":
            raise Invalid([*self, found])


class TemplateError(Exception):
    """An error in a value, raised by code that does not know its position or if it is hidden.

    Values go in `quoted`, one for each `{}` of the text, so that they can be masked.
    """

    def __init__(
        self, text: str, *quoted: Any, kind: str = FAILED, hint: str | None = None
    ) -> None:
        super().__init__(text)
        self.text, self.quoted, self.kind, self.hint = text, quoted, kind, hint

    def message(self, *, hidden: bool = False) -> str:
        start, *pieces = self.text.split("{}", len(self.quoted))
        shown = (MASK if hidden else brief(value) for value in self.quoted)
        return start + "".join(value + piece for value, piece in zip(shown, pieces, strict=False))


def over_limit(what: str, limits: Limits, field: str) -> TemplateError:
    return TemplateError(
        f"Request limit exceeded: {what} ({setting_name(field)} is {getattr(limits, field)}).",
        kind=LIMIT_EXCEEDED,
    )


def property_phrase(path: Path, message: str) -> str:
    """Heat's wording for an invalid property, including the fields that Heat leaves empty."""
    return f"Property error: : {dotted(path)}: : {message}"


def brief(value: Any, width: int = 200) -> str:
    text = str(value)
    return text if len(text) <= width else text[:width] + "..."


def nearest(name: object, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    from rapidfuzz import fuzz, process  # Only a mistake needs it.

    found = process.extractOne(
        brief(name),
        list(islice(names, _NAMES_COMPARED)),
        scorer=fuzz.ratio,
        processor=str.lower,
        score_cutoff=100 * cutoff,
    )
    return found[0] if found else None


def did_you_mean(name: object, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    found = nearest(name, names, cutoff)
    return f"did you mean '{found}'?" if found else None


def one_of(name: object, names: Iterable[str]) -> str | None:
    """A hint that gives the closest name, or else lists the choices if there are few."""
    choices = list(names)
    listed = f"expected one of: {', '.join(choices)}" if 0 < len(choices) <= 12 else None
    return did_you_mean(name, choices) or listed
