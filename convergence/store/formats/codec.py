"""Turns a stored dataclass into JSON and back.

Two neighbouring releases share a database, so a change to a format follows one of two rules:

- A new field that the earlier release may ignore, and drop, needs only a default.
- Any other change raises the format's version. The earlier release then gets `TooNew`, and
  leaves the work to a process that understands it.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields
from functools import cached_property
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic_core import from_json, to_json

T = TypeVar("T")

_VERSION = "v"


class TooNew(Exception):
    """A later release has stored this."""

    def __init__(self, name: str, version: int) -> None:
        super().__init__(f"A later release has stored version {version} of the format {name}.")
        self.site = f"format:{name}:{version}"
        """Names the workers that can read it."""


class Format:
    def __init__(self, model: Any, version: int, upgrades: Mapping[int, Callable[[Any], Any]]):
        self.model, self.version, self.upgrades = model, version, upgrades
        self.defaults = [(field.name, _default(field)) for field in fields(model)]

    @cached_property
    def validate(self) -> Callable[[Any], Any]:
        return TypeAdapter(self.model).validator.validate_python


FORMATS: dict[type, Format] = {}


def stored(
    version: int, upgrades: Mapping[int, Callable[[Any], Any]] | None = None
) -> Callable[[type[T]], type[T]]:
    """Register a dataclass. `upgrades[n]` turns the JSON of version n into that of n + 1.

    The first release wrote no version, which counts as 0.
    """

    def register(model: type[T]) -> type[T]:
        with_config(ConfigDict(coerce_numbers_to_str=True))(model)
        FORMATS[model] = Format(model, version, upgrades or {})
        return model

    return register


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def encode(document: object) -> dict[str, Any]:
    """Fields that have their default are left out."""
    format = FORMATS[type(document)]
    encoded = {_VERSION: format.version}
    for name, default in format.defaults:
        if (value := getattr(document, name)) != default:
            encoded[name] = value
    return encoded


def decode(model: type[T], data: Any) -> T:
    format = FORMATS[model]
    version = data.get(_VERSION, 0) if isinstance(data, dict) else 0
    if version > format.version:
        raise TooNew(model.__name__, version)
    for older in range(version, format.version):
        if upgrade := format.upgrades.get(older):
            data = upgrade(data)
    document: T = format.validate(data)
    return document


def to_text(document: object) -> str:
    return to_json(encode(document)).decode()


def from_text(model: type[T], text: str) -> T:
    return decode(model, from_json(text))


def can_read(name_and_version: str) -> bool:
    """For the site that `TooNew` gives."""
    name, _, version = name_and_version.partition(":")
    return any(m.__name__ == name and f.version >= int(version) for m, f in FORMATS.items())


def build_validators() -> None:
    """They are otherwise built on first use, which suits a short command and not a server."""
    for format in FORMATS.values():
        _ = format.validate
