"""An output of another stack."""

from typing import Annotated, Any

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)


class StackOutputProperties(Properties):
    stack: Annotated[Text, Updatable]
    """The name or id of another stack of the project."""
    output: Annotated[Text, Updatable]
    """The name of one of its outputs."""
    stack_id: Annotated[str | None, Updatable] = None
    """The engine fills this in, whatever a template gives."""
    value: Annotated[Any, Updatable] = None
    """The engine fills this in too, so that a plan shows when it changes."""


class StackOutput(Provider):
    """Reads an output of another stack, which can't be deleted or drop that output meanwhile."""

    has_effects = False
    Properties = StackOutputProperties
    attributes = {"value": Attribute("The output, as it was at the last update.", "any")}

    async def create(self, context: Context, resource: Resource[StackOutputProperties]) -> Step:
        read = resource.properties
        return Done(f"{read.stack_id}/{read.output}", {"value": read.value})

    async def update(
        self, context: Context, resource: Resource[StackOutputProperties], diff: Diff
    ) -> Step:
        return await self.create(context, resource)
