"""Types that store a software config. A config never changes, so every new value replaces."""

import email
from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from email.message import Message
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field, field_validator

from convergence.providers import (
    Attribute,
    Context,
    Done,
    Failure,
    Observed,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
)
from convergence.providers.builtin import software
from convergence.providers.builtin.software import CONFIG, UNGROUPED, Document, Input, Output

# The record has the config's inputs and options too, which the API shows only to members.
_SHOW = {"show": Attribute("The config's whole record.", "map", live=True, secret=True)}


class StoredConfig(Provider):
    """The record's id is the resource's token, so a repeated create makes no second one."""

    attributes = _SHOW | {"config": Attribute("The config, as it is stored.")}

    @abstractmethod
    async def fields(self, context: Context, properties: Any) -> Document:
        """The config to store, less its name."""

    def attributes_of(self, config: Any) -> Document:
        return {"config": config}

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        fields = await self.fields(context, resource.properties)
        fields["name"] = resource.physical_name
        stored = await software.create_config(context.records, fields, resource.token)
        return Done(resource.token, self.attributes_of(stored["config"]))

    async def delete(self, context: Context, resource: Resource[Any]) -> Step:
        await context.records.delete(CONFIG, resource.physical_id or resource.token)
        return Done()

    async def observe(self, context: Context, resource: Resource[Any]) -> Observed | None:
        record = await context.records.get(CONFIG, resource.physical_id or resource.token)
        return Observed(attributes=self.attributes_of(record.body["config"])) if record else None

    async def differences(
        self, context: Context, resource: Resource[Any], unknown: Collection[str]
    ) -> Document:
        """Where several properties make up one field, each of them is reported."""
        stored = await software.get_config(context.records, str(resource.physical_id))
        given = resource.properties.model_dump(by_alias=True, exclude_unset=True, warnings=False)
        own = self.Properties.model_validate(given)
        wanted = await self.fields(context, own)
        return {
            name: "(another value)"
            for name in given
            if (field := name if name in wanted else "config") in wanted
            if _comparable(wanted[field]) != _comparable(stored[field])
        }

    async def attribute(self, context: Context, resource: Resource[Any], name: str) -> Any:
        return await software.shown(context.records, CONFIG, resource.physical_id)

    async def find(self, context: Context, resource: Resource[Any]) -> Sequence[str]:
        return [resource.token] if await context.records.get(CONFIG, resource.token) else []


def _comparable(value: Any) -> Any:
    """An archive has a random boundary. A stored input has every key, and a typed default."""
    if isinstance(value, str) and (message := email.message_from_string(value)).is_multipart():
        return [part.as_string() for part in message.walk() if not part.is_multipart()]
    if isinstance(value, list):
        return [{k: str(v) for k, v in each.items() if v} for each in value] or None
    return value or None


class Interface(Properties):
    inputs: list[Input] | None = None
    """The values that a deployment passes in."""
    outputs: list[Output] | None = None
    """The values that the server reports back."""
    options: dict[str, Any] | None = None
    """Settings for the tool that applies the config."""


class SoftwareConfigProperties(Interface):
    group: Text = UNGROUPED
    """The hook on the server that applies the config, such as `script`."""
    config: Text | None = None
    """The script or manifest."""


class SoftwareConfig(StoredConfig):
    """A script or manifest, for a deployment or for a server's user data."""

    Properties = SoftwareConfigProperties

    async def fields(self, context: Context, properties: Interface) -> Document:
        return properties.plain()


class StructuredConfigProperties(Interface):
    group: Text = UNGROUPED
    """The hook on the server that applies the config, such as `os-apply-config`."""
    config: dict[Any, Any] | None = None
    """The data. A structured deployment fills in each `{get_input: name}`."""


class StructuredConfig(StoredConfig):
    """A software config that is data instead of text."""

    Properties = StructuredConfigProperties
    attributes = _SHOW | {"config": Attribute("The config, as it is stored.", "map")}

    async def fields(self, context: Context, properties: Interface) -> Document:
        return properties.plain()


class ActionConfig(Properties):
    actions: Annotated[list[Text], Field(min_length=1)] = ["CREATE", "UPDATE"]
    """The actions of a deployment that run this config."""
    config: Text | None = None
    """The script or manifest."""
    tool: Text
    """The hook on the server that applies it."""


class SoftwareComponentProperties(Interface):
    configs: Annotated[list[ActionConfig], Field(min_length=1)]
    """The configs; no two may name the same action."""

    @field_validator("configs")
    @classmethod
    def _one_config_an_action(cls, configs: list[ActionConfig]) -> list[ActionConfig]:
        uses = Counter(action for each in configs for action in set(each.actions))
        if repeated := sorted(action for action, count in uses.items() if count > 1):
            raise ValueError(
                "Defining more than one configuration for the same action is not allowed: "
                + ", ".join(repeated)
            )
        return configs


class SoftwareComponent(StoredConfig):
    """The configs for the whole life of a piece of software, one for each action."""

    Properties = SoftwareComponentProperties
    attributes = _SHOW | {
        "config": Attribute("The config, as it is stored.", "map"),
        "configs": Attribute("The configs, each with its actions and tool.", "list"),
    }

    async def fields(self, context: Context, properties: Interface) -> Document:
        fields = properties.plain()
        configs = fields.pop("configs")
        return {**fields, "group": "component", "config": {"configs": configs}}

    def attributes_of(self, config: Any) -> Document:
        return {"config": config, "configs": config["configs"]}


class CloudConfigProperties(Properties):
    cloud_config: dict[Any, Any] | None = None
    """Settings for cloud-init."""


class CloudConfig(StoredConfig):
    """Settings for cloud-init, written out as a `#cloud-config` document."""

    Properties = CloudConfigProperties

    async def fields(self, context: Context, properties: CloudConfigProperties) -> Document:
        text = yaml.dump(properties.cloud_config, Dumper=yaml.CSafeDumper)
        return {"group": UNGROUPED, "config": f"#cloud-config\n{text}"}


class Part(Properties):
    config: Text
    """The part's text, or the id of a software config that holds it."""
    filename: Annotated[Text, Field(pattern=r"^[^\r\n]*$")] | None = None
    """The name under which it is attached."""
    type: Literal["text", "multipart"] = "text"
    """With `multipart`, the text is a message itself and its parts are taken over."""
    subtype: Annotated[Text, Field(pattern=r"^[^\r\n]*$")] | None = None
    """The MIME subtype, such as `x-shellscript`. Without it, the stem of `filename`."""


class MultipartMimeProperties(Properties):
    group: Text = UNGROUPED
    """The hook on the server that applies the config."""
    parts: list[Part] = []
    """The parts, in order."""


class MultipartMime(StoredConfig):
    """Several configs in one MIME message, as cloud-init takes them in user data."""

    Properties = MultipartMimeProperties
    # A part may be given by its id, which does not say whether its text holds a secret.
    attributes = _SHOW | {"config": Attribute("The config, as it is stored.", secret=True)}

    async def fields(self, context: Context, properties: MultipartMimeProperties) -> Document:
        message = MIMEMultipart()
        for part in properties.parts:
            text = await _text_of(context, part)
            if part.type == "multipart":
                for inner in _parts_of(text):
                    message.attach(inner)
            else:
                message.attach(_attachment(text, part))
        return {"group": properties.group, "config": message.as_string()}


async def _text_of(context: Context, part: Part) -> str:
    record = software.is_id(part.config) and await context.records.get(CONFIG, part.config)
    text = (record.body["config"] or "") if record else part.config
    if not isinstance(text, str):
        raise Failure(f"The software config {part.config} is structured, but a part must be text.")
    return text


def _parts_of(text: str) -> Iterator[Message]:
    message = email.message_from_string(text)
    if not message.is_multipart():
        return iter(())
    return (part for part in message.walk() if not part.is_multipart())


def _attachment(text: str, part: Part) -> Message:
    subtype = part.subtype or PurePosixPath(part.filename or "").stem or "plain"
    attachment = MIMEText(text, subtype)
    if part.filename:
        attachment.add_header("Content-Disposition", "attachment", filename=part.filename)
    return attachment
