"""How a resource type describes its properties and attributes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator
from pydantic_core import PydanticCustomError


class Change(Enum):
    """What a new value for a top-level property does. Without a mark, it replaces."""

    IN_PLACE = "in place"
    REPLACE = "replace"
    REFUSE = "refuse"


Updatable = Change.IN_PLACE
Immutable = Change.REFUSE


@dataclass(frozen=True)
class Constraint:
    """Marks a value, at any depth, for one of Heat's custom constraints: `glance.image`."""

    name: str


@dataclass(frozen=True)
class Ignored:
    """Marks a top-level property that has no effect here. A template that sets it is warned."""

    why: str


def _text(value: object) -> object:
    return str(value) if isinstance(value, int | float) else value


def _number(value: object) -> object:
    if not isinstance(value, str | int | float):
        raise PydanticCustomError("number_type", "Input should be a number")
    if not isinstance(value, str):
        return value
    for convert in (int, float):
        try:
            return convert(value)
        except ValueError:
            continue
    raise PydanticCustomError("number_parsing", "Input should be a number")


Text = Annotated[str, BeforeValidator(_text)]
"""A string that, as in Heat, may be written as a number or a boolean."""

Number = Annotated[int | float, BeforeValidator(_number)]


class Properties(BaseModel):
    """The base of a type's properties, and of the maps nested in them."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        protected_namespaces=(),
        use_attribute_docstrings=True,
        hide_input_in_errors=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _null_means_unset(cls, given: object) -> object:
        if isinstance(given, dict) and None in given.values():
            optional = _optional(cls)
            return {k: v for k, v in given.items() if v is not None or k not in optional}
        return given

    def plain(self) -> dict[str, Any]:
        """The values under their names in templates, with defaults applied."""
        dump = type(self).__pydantic_serializer__.to_python  # `model_dump` takes twice as long.
        return dump(self, mode="json", by_alias=True)  # type: ignore[no-any-return]


@cache
def _optional(model: type[Properties]) -> frozenset[str]:
    fields = model.model_fields.items()
    return frozenset(field.alias or name for name, field in fields if not field.is_required())


@cache
def changes_of(model: type[Properties]) -> Mapping[str, Change]:
    """Each property's name in templates, and what changing it does."""
    return {
        field.alias or name: next(
            (mark for mark in field.metadata if isinstance(mark, Change)), Change.REPLACE
        )
        for name, field in model.model_fields.items()
    }


@dataclass(frozen=True)
class Attribute:
    description: str
    type: str = "string"
    live: bool = False
    """Read from `observe` at each use, not from what is stored."""
    secret: bool = False
    """Kept out of events, plans and logs, as is every value made from it."""


@dataclass(frozen=True)
class Child:
    """A resource that a group holds, or a template that a stack type runs."""

    type: str
    properties: Mapping[str, Any]
    template: str | None = None
    """Text of the template, for types that take it as a property."""
    varying: frozenset[str] = frozenset()
    """Properties that differ from one member to the next."""


class ResourceType:
    """What validation knows of a type. The class's docstring is its description."""

    UpdatePolicy: ClassVar[type[Properties] | None] = None
    Properties: ClassVar[type[Properties]] = Properties
    attributes: ClassVar[Mapping[str, Attribute]] = {}
    any_attribute: ClassVar[bool] = False
    """Whether `get_attr` may name attributes beyond those declared."""
    setting: ClassVar[str | None] = None
    """A boolean setting that must be on for the type to exist."""

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        """Samples of what the type nests. The properties are unchecked and may be unknown."""
        return iter(())

    def size(self, properties: Mapping[str, Any]) -> int:
        """How many times over it holds its `children`, as far as the properties tell."""
        return 1
