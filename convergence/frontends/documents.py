"""Loads files with the engine's own loader, and records the position of every key."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from convergence.frontends.errors import FrontendError, Place
from convergence.limits import Limits
from convergence.template.diagnostics import Invalid
from convergence.template.syntax import document as loader

_DECIMAL = re.compile(r"(?:&\S+\s+)?(\d+\.\d+)(?![\w.:])")


class Located(dict[str, Any]):
    """A mapping that knows the place of each key, even when they come from several files."""

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place


class _Decimal(float):
    """A float that keeps its text. To YAML 8.10 is 8.1, but as versions they differ."""

    spelling: str


def spelling(value: Any) -> str:
    """A scalar as text. A number is spelt as it was in its file."""
    return value.spelling if isinstance(value, _Decimal) else str(value)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise FrontendError(f"cannot read it: {reason}", Place(str(path))) from error


def decode(content: bytes, name: str) -> str:
    with _reported(name):
        return loader.decode(content, name)


def parse(
    content: bytes, name: str, limits: Limits | None = None, warnings: list[str] | None = None
) -> Any:
    """YAML or JSON, with every mapping a `Located`. Repeated keys are added to `warnings`."""
    with _reported(name):
        document = loader.parse(loader.decode(content, name), name, limits or Limits())
    if warnings is not None:
        warnings += (f"{Place(name, each.line)}: {each.message}" for each in document.warnings)
    lines = document.text.splitlines()

    def located(value: Any, path: tuple[str | int, ...]) -> Any:
        if isinstance(value, dict):
            mapping = Located()
            for key, item in value.items():
                line = document.locate((*path, key), at_key=True).line
                mapping.put(key, located(item, (*path, key)), Place(name, line))
            return mapping
        if isinstance(value, list):
            return [located(item, (*path, index)) for index, item in enumerate(value)]
        if isinstance(value, float):
            line, column = document.locate(path)
            written = _DECIMAL.match(lines[line - 1], column - 1)
            if written and float(written[1]) == value:
                value = _Decimal(value)
                value.spelling = written[1]
        return value

    return located(document.data, ())


@contextmanager
def _reported(name: str) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        fault = error.errors[0]
        message = fault.message.removeprefix(f"Error parsing template {name}: ")
        message = f"{message} ({fault.hint})" if fault.hint else message
        raise FrontendError(message, Place(name, fault.line)) from error
