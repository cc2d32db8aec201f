"""Types that hold a value, or nothing at all."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, TypeAdapter, ValidationInfo, field_validator, model_validator

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Number,
    Observed,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)

# Each type's reader, and what a null becomes.
_TYPES: dict[str, tuple[TypeAdapter[Any], object]] = {
    "string": (TypeAdapter(Text), ""),
    "number": (TypeAdapter(Number), 0),
    "comma_delimited_list": (TypeAdapter(list[Any]), []),
    "json": (TypeAdapter(dict[Any, Any]), {}),
    "boolean": (TypeAdapter(bool), False),
}


class ValueProperties(Properties):
    type: Annotated[
        Literal["string", "number", "comma_delimited_list", "json", "boolean"] | None, Updatable
    ] = None
    """What `value` is checked against and converted to. Without it, anything goes."""
    value: Annotated[Any, Updatable]
    """The value to hold."""

    @model_validator(mode="before")
    @classmethod
    def _null_means_unset(cls, given: object) -> object:
        """Here null is a value like any other."""
        return given

    @field_validator("value")
    @classmethod
    def _convert(cls, value: object, info: ValidationInfo) -> object:
        if info.data.get("type") is None:
            return value
        reader, empty = _TYPES[info.data["type"]]
        return reader.validate_python(empty if value is None else value)


class Value(Provider):
    """Gives a name to the result of an expression, so that it is written once."""

    Properties = ValueProperties
    attributes = {"value": Attribute("The property `value`, converted to its `type`.", "any")}

    async def create(self, context: Context, resource: Resource[ValueProperties]) -> Step:
        return Done(resource.physical_name, {"value": resource.properties.value})

    async def update(
        self, context: Context, resource: Resource[ValueProperties], diff: Diff
    ) -> Step:
        return Done(attributes={"value": resource.properties.value})

    async def observe(self, context: Context, resource: Resource[ValueProperties]) -> Observed:
        return Observed(attributes={"value": resource.properties.value})


class IgnoredProperties(Properties):
    model_config = ConfigDict(extra="ignore")


class Nothing(Provider):
    """Stands in for any type: it takes all properties, does nothing, and every attribute is null.

    Map a type to it in the resource registry to turn that type off.
    """

    Properties = IgnoredProperties
    any_attribute = True

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        return Done(resource.token)

    async def attribute(self, context: Context, resource: Resource[Any], name: str) -> None:
        return None
