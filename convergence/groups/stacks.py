"""Types that run a template given in their properties as a nested stack."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field, field_validator

from convergence.providers import Attribute, Properties, Text, Updatable, schema
from convergence.providers.schema import Child, ResourceType


class StackType(ResourceType, ABC):
    @abstractmethod
    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        """The one template, with its parameters."""

    @abstractmethod
    def timeout_mins(self, properties: Any) -> float | None:
        """The stack's own limit on a create or an update."""


class StackContext(Properties):
    region_name: Text | None = None
    credential_secret_id: Text | None = None
    ca_cert: Text | None = None
    insecure: bool = False

    @field_validator("region_name")
    @classmethod
    def _own_region(cls, region: str) -> str:
        own = os.environ.get("OS_REGION_NAME", "RegionOne")
        if region != own:
            raise ValueError(
                f"only stacks in this region ({own}, from OS_REGION_NAME) are supported"
            )
        return region

    @field_validator("credential_secret_id")
    @classmethod
    def _own_cloud(cls, secret: str) -> str:
        raise ValueError("stacks in another cloud are not supported")


class HeatStack(StackType):
    """A stack made from the text of a template."""

    class Properties(schema.Properties):
        template: Annotated[Text, Updatable]
        """The template."""
        parameters: Annotated[dict[str, Any], Updatable] = Field(default_factory=dict)
        """Values for its parameters."""
        timeout: Annotated[int | None, Updatable] = None
        """Minutes that a create or an update may take. The root stack's timeout applies too."""
        context: Annotated[StackContext | None, Updatable] = None
        """Where the stack runs, which must be here."""

    attributes = {
        "stack_name": Attribute("The name of the stack."),
        "outputs": Attribute("Its outputs, by name.", "map"),
    }

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        text, parameters = properties.get("template"), properties.get("parameters") or {}
        if isinstance(text, str) and isinstance(parameters, dict):
            yield Child("OS::Heat::Stack", parameters, template=text)

    def timeout_mins(self, properties: Properties) -> float | None:
        return properties.timeout


class CloudFormationStack(StackType):
    """A stack made from the template at a URL. Its outputs are the attributes `Outputs.NAME`."""

    class Properties(schema.Properties):
        TemplateURL: Annotated[Text, Updatable]
        """A key of the request's files, or an allowed URL."""
        Parameters: Annotated[dict[str, Any], Updatable] = Field(default_factory=dict)
        """Values for its parameters."""
        TimeoutInMinutes: Annotated[float | None, Updatable] = None
        """Minutes that a create or an update may take. The root stack's timeout applies too."""

    any_attribute = True

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        url, parameters = properties.get("TemplateURL"), properties.get("Parameters") or {}
        if isinstance(url, str) and isinstance(parameters, dict):
            yield Child(url, parameters)

    def timeout_mins(self, properties: Properties) -> float | None:
        return properties.TimeoutInMinutes
