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

_READERS: dict[str, TypeAdapter[Any]] = {
    "string": TypeAdapter(Text),
    "number": TypeAdapter(Number),
    "comma_delimited_list": TypeAdapter(list[Any]),
    "json": TypeAdapter(dict[Any, Any]),
    "boolean": TypeAdapter(bool),
}


class ValueProperties(Properties):
    type: Annotated[
        Literal["string", "number", "comma_delimited_list", "json", "boolean"] | None, Updatable
    ] = None
    """What `value` is checked against. Without it, anything goes."""
    value: Annotated[Any, Updatable]
    """The value to hold."""

    @model_validator(mode="before")
    @classmethod
    def _null_means_unset(cls, given: object) -> object:
        """Here null is a value like any other."""
        return given

    @field_validator("value")
    @classmethod
    def _check_type(cls, value: object, info: ValidationInfo) -> object:
        if value is not None and (type := info.data.get("type")):
            _READERS[type].validate_python(value)
        return value


class Value(Provider):
    """Gives a name to the result of an expression, so that it is written once."""

    has_effects = False
    Properties = ValueProperties
    attributes = {"value": Attribute("The property `value`, as it was given.", "any")}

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

    has_effects = False
    Properties = IgnoredProperties
    any_attribute = True

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        return Done(resource.token)

    async def attribute(self, context: Context, resource: Resource[Any], name: str) -> None:
        return None
