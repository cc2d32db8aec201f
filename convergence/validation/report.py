"""The result of a validation pass."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from convergence.template.diagnostics import LIMIT_EXCEEDED, MOST_DIAGNOSTICS, Diagnostic, Invalid


@dataclass(frozen=True)
class Question:
    """A custom constraint to look up in the cloud, and the diagnostic to report if it fails."""

    constraint: str
    value: Any
    diagnostic: Diagnostic


class StopValidation(Exception):
    """Ends a pass early, because a limit was hit or there are too many errors."""


@dataclass
class Report:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    structural: int = 0
    strict: int = 0
    questions: list[Question] = field(default_factory=list)
    _seen: set[tuple[str, str]] = field(default_factory=set, repr=False)

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "warning"]

    def raise_errors(self) -> None:
        if self.errors:
            raise Invalid(self.diagnostics)

    def add(self, found: Diagnostic, *, is_error: bool = True) -> None:
        """Record a finding once. A limit is always an error, comes first, and halts the pass."""
        if found.kind == LIMIT_EXCEEDED:
            self.diagnostics.insert(0, found)
            raise StopValidation
        if (found.position, found.message) in self._seen:
            return
        is_full = len(self.diagnostics) >= MOST_DIAGNOSTICS
        if is_error and found.severity == "error":
            self.diagnostics.append(found)
            if is_full:
                raise StopValidation
        elif not is_full:
            self.diagnostics.append(found.as_warning())
        self._seen.add((found.position, found.message))

    def extend(self, diagnostics: Iterable[Diagnostic], *, is_error: bool = True) -> None:
        for found in diagnostics:
            self.add(found, is_error=is_error)
