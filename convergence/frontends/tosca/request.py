"""A translation in the form that is sent to the engine."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Hot:
    template: str
    files: dict[str, str]
    """Member templates and scripts, by the names that the templates use."""
    parameters: dict[str, Any]
    """The given values, converted as their parameters need."""
    warnings: tuple[str, ...]
