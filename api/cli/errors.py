"""The errors that end a command."""

from collections.abc import Mapping, Sequence
from typing import Any


class Problem(Exception):
    """`str()` is all that the user needs to read; the command exits with 1."""


class Unreachable(Problem):
    """The server or its database can't be reached, and may come back."""


class NoRoute(Problem):
    """The URL is wrong, or the server is of an earlier release."""


class Refusal(Problem):
    """The server rejected the request."""

    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(error["message"])
        self.diagnostics: Sequence[Mapping[str, Any]] = error.get("diagnostics") or ()
