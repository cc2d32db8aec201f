"""A small catalog, so that these tests depend on no real provider."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from convergence.providers.catalog import Catalog
from convergence.providers.schema import (
    Attribute,
    Child,
    Constraint,
    Properties,
    ResourceType,
    Text,
)
from convergence.settings import Settings
from convergence.validation import validate_submission
from tests.template.binding import bind


class Nic(Properties):
    network: Annotated[Text, Constraint("neutron.network")]
    address: Annotated[Text, Constraint("ip_addr")] | None = None


class Vm(ResourceType):
    class Properties(Properties):
        image: Annotated[Text | None, Constraint("glance.image")] = None
        volume: Text | None = None
        cores: int = Field(1, le=8)
        tier: Literal["gold", "silver"] = "gold"
        nics: list[Nic] = []
        tags: str | list[str] = ""

        @model_validator(mode="after")
        def _one_source(self):
            if self.image and self.volume:
                raise ValueError(f"give an image or a volume, not {self.image} and a volume")
            return self

    attributes = {"address": Attribute("Its address.")}


class Box(ResourceType):
    class Properties(Properties):
        value: Any

    any_attribute = True


class Rolling(Properties):
    batch: int = 1


class Group(ResourceType):
    class Properties(Properties):
        count: int
        member: dict[str, Any]

    UpdatePolicy = Rolling

    def children(self, properties):
        member = properties.get("member")
        if isinstance(member, dict) and isinstance(member.get("type"), str):
            yield Child(member["type"], member.get("properties", {}), member.get("template"))

    def size(self, properties):
        return count if isinstance(count := properties.get("count"), int) else 1


class Follower(ResourceType):
    def implied_dependencies(self, own, by_type):
        return [sibling.name for sibling in by_type.get("Box", ())]

    def check_siblings(self, own, by_name):
        return None if len(by_name) > 1 else "there is nothing to follow"


class SmallCatalog(Catalog):
    def __init__(self):
        super().__init__(Settings(), sources=())
        for kind in (Vm, Box, Group, Follower):
            self.add(kind.__name__, kind)
        self.add("Retired", "its service was retired")


CATALOG = SmallCatalog()


def validate(text, given=None, *, strict=True, **options):
    return validate_submission(bind(text, given, **options), CATALOG, strict=strict)


def resource(type, **properties):
    return {"type": type, "properties": properties}


def messages(diagnostics):
    return "\n".join(found.describe() for found in diagnostics)
