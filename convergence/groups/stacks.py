"""Types that run a template given in their properties as a nested stack."""

import os
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from convergence.providers import Attribute, Text, Updatable, schema
from convergence.providers.openstack.stack_context import StackContext
from convergence.providers.schema import Child, ResourceType
from convergence.template.model.bundle import Bundle, Sources


class StackType(ResourceType, ABC):
    @abstractmethod
    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        """The one template, with its parameters."""

    @abstractmethod
    def timeout_mins(self, properties: Any) -> float | None:
        """The stack's own limit on a create or an update."""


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
        """Another region or cloud to run the stack in."""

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


def runs_elsewhere(kind: object, properties: Mapping[str, Any], sources: Sources) -> bool:
    """Whether it is an `OS::Heat::Stack` for another region or cloud. Values may be unknown."""
    if not (isinstance(kind, HeatStack) and isinstance(context := properties.get("context"), dict)):
        return False
    here = sources.region or os.environ.get("OS_REGION_NAME", "RegionOne")
    region, credential = context.get("region_name"), context.get("credential_secret_id")
    return credential not in (None, "") or region not in (None, "", here)


def sent_along(
    properties: Mapping[str, Any], bundle: Bundle, inside: Collection[str]
) -> dict[str, Any]:
    """The files and the environment that another service needs in order to run a template."""
    # The registry's `resources` are about this tree, and so are the mappings that led here.
    own = bundle.sources.environment.get("resource_registry") or {}
    registry = {name: to for name, to in own.items() if isinstance(to, str) and name not in inside}
    sections = {"resource_registry": registry, "parameter_defaults": bundle.parameter_defaults}
    return {
        "files": {
            key: bundle.sources.files[key] for key in sorted(bundle.files_for(dict(properties)))
        },
        "environment": {name: section for name, section in sections.items() if section},
    }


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
