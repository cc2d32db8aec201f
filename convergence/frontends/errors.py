"""The error that a front end raises for bad input."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """A file as the user would name it, and a line in it."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class FrontendError(Exception):
    """The input can't become a template. `str()` is the whole message."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)
        self.message = message
        self.file = place.file if place else None
        self.line = place.line if place else None
