"""Groups whose properties name their members: ResourceGroup, ResourceChain, deployment groups."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from convergence.groups.base import (
    Member,
    NamedGroup,
    Pace,
    Path,
    Reading,
    output_name,
    single_member,
    whole_number,
)
from convergence.groups.policies import CommonPolicy
from convergence.groups.removals import GroupRequest
from convergence.providers import Attribute, Properties, Text, Updatable, schema
from convergence.providers.schema import Child


class Batched(Properties):
    max_batch_size: Annotated[int, Field(ge=1)] = 1
    """Members that change at a time."""
    pause_time: Annotated[float, Field(ge=0)] = 0
    """Seconds between batches."""

    def pace(self) -> Pace:
        return Pace(self.max_batch_size, pause=self.pause_time)


class Rolling(Batched):
    min_in_service: Annotated[int, Field(ge=0)] = 0
    """Members that are never changing."""

    def pace(self) -> Pace:
        return Pace(self.max_batch_size, self.min_in_service, self.pause_time)


class GroupPolicy(CommonPolicy):
    rolling_update: Rolling | None = None
    batch_create: Batched | None = None


class DeploymentPolicy(CommonPolicy):
    rolling_update: Batched | None = None
    batch_create: Batched | None = None


class MemberDefinition(Properties):
    type: str
    properties: dict[str, Any] = Field(default_factory=dict)
    metadata: dict[str, Any] = Field(default_factory=dict)


def sample(definition: object, index_var: object = None) -> Iterator[Child]:
    """The first member of a definition that is still unchecked."""
    if isinstance(definition, dict) and isinstance(definition.get("type"), str):
        given = definition.get("properties") or {}
        if isinstance(given, dict):
            placeholder = index_var if isinstance(index_var, str) else None
            member = Member(definition["type"], given, index_var=placeholder)
            yield Child(member.type, member.properties_of("0"), varying=member.varying)


def _by_member(attribute: str, path: Path) -> Reading:
    if attribute == "refs":
        return Reading("list", path=path)
    if attribute == "attributes":
        if not path:
            raise ValueError("'attributes' must be followed by the name of a member's attribute")
        return Reading("map", str(path[0]), path[1:])
    return single_member(attribute, path) or Reading("list", attribute, path)


class PacedGroup(NamedGroup):
    def rolling(self, properties: Any, policy: GroupPolicy | DeploymentPolicy) -> Pace | None:
        return policy.rolling_update.pace() if policy.rolling_update else None

    def creating(self, policy: GroupPolicy | DeploymentPolicy) -> Pace | None:
        return policy.batch_create.pace() if policy.batch_create else None


class RemovalPolicy(Properties):
    resource_list: list[Text] = Field(default_factory=list)
    """Names or references of members."""


class ResourceGroup(PacedGroup):
    """Copies of one resource, named 0, 1, 2 and so on."""

    definition_key = "resource_def"

    class Properties(schema.Properties):
        count: Annotated[int, Field(ge=0), Updatable] = 1
        """How many members there are."""
        index_var: Annotated[Text, Field(min_length=3)] = "%index%"
        """Text that becomes the member's name wherever it stands in a property's value."""
        resource_def: Annotated[MemberDefinition, Updatable]
        """The type, properties and metadata of a member."""
        removal_policies: Annotated[list[RemovalPolicy], Updatable] = Field(default_factory=list)
        """Members to remove. Their names are not used again."""
        removal_policies_mode: Annotated[Literal["append", "update"], Updatable] = "append"
        """Whether the list adds to earlier ones or takes their place."""

    UpdatePolicy = GroupPolicy

    attributes = {
        "refs": Attribute("The members' references.", "list"),
        "refs_map": Attribute("The members' references, by name.", "map"),
        "attributes": Attribute("One attribute of every member, by the member's name.", "map"),
        "removed_rsrc_list": Attribute("Names that removal policies have retired.", "list"),
    }

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        if self.size(properties):
            yield from sample(
                properties.get("resource_def"), properties.get("index_var", "%index%")
            )

    def size(self, properties: Mapping[str, Any]) -> int:
        return whole_number(properties.get("count"), 1)

    def members(self, properties: Properties, removed: Collection[str]) -> dict[str, Member]:
        given = properties.resource_def
        member = Member(given.type, given.properties, given.metadata, properties.index_var)
        return dict.fromkeys(self.names(properties.count, removed), member)

    def names(self, size: int, removed: Collection[str]) -> Iterator[str]:
        return islice(self._free_names(removed), size)

    def spares(self, properties: Properties, removed: Collection[str]) -> Iterator[str]:
        return islice(self._free_names(removed), properties.count, None)

    def _free_names(self, removed: Collection[str]) -> Iterator[str]:
        retired = set(removed)
        return (name for name in map(str, count()) if name not in retired)

    def removals(self, properties: Properties) -> tuple[Sequence[str], bool]:
        listed = [entry for policy in properties.removal_policies for entry in policy.resource_list]
        return listed, properties.removal_policies_mode == "append"

    def asked(self, properties: Mapping[str, Any], operation: int) -> GroupRequest:
        """What unchecked properties ask of the group's membership, as far as it is known."""
        policies, size = properties.get("removal_policies"), properties.get("count", 1)
        policies = policies if isinstance(policies, list) else []
        lists = (policy.get("resource_list") for policy in policies if isinstance(policy, dict))
        entries = (entry for listed in lists if isinstance(listed, list) for entry in listed)
        return GroupRequest(
            [str(entry) for entry in entries if isinstance(entry, str | int)],
            appends=properties.get("removal_policies_mode") != "update",
            count=int(str(size)) if str(size).isdecimal() else None,
            operation=operation,
        )

    def reading(self, attribute: str, path: Path) -> Reading:
        if attribute == "refs_map":
            return Reading("map", path=path)
        if attribute == "removed_rsrc_list":
            return Reading("removed", path=path)
        return _by_member(attribute, path)

    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        if attribute == "refs":
            return {attribute: Reading("list")}
        reading = self.reading(attribute, path)
        return {output_name(attribute, *path): reading} if reading.attribute else {}

    def is_null_when_empty(self, reading: Reading) -> bool:
        return reading.attribute is not None


class ResourceChain(NamedGroup):
    """Resources of several types that share their properties and run one after another."""

    class Properties(schema.Properties):
        resources: Annotated[list[str], Updatable]
        """The type of each member, in order."""
        concurrent: bool = False
        """Run the members side by side instead."""
        resource_properties: dict[str, Any] = Field(default_factory=dict)
        """Given to every member."""

    attributes = {
        "refs": Attribute("The members' references.", "list"),
        "attributes": Attribute("One attribute of every member, by the member's name.", "map"),
    }
    fixed_outputs = {}

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        types = properties.get("resources")
        for type in types if isinstance(types, list) else ():
            yield from sample({"type": type, "properties": properties.get("resource_properties")})

    def members(self, properties: Properties, removed: Collection[str]) -> dict[str, Member]:
        alike = {
            type: Member(type, properties.resource_properties) for type in properties.resources
        }
        return {str(index): alike[type] for index, type in enumerate(properties.resources)}

    def is_chain(self, properties: Properties) -> bool:
        return not properties.concurrent

    def reading(self, attribute: str, path: Path) -> Reading:
        return _by_member(attribute, path)

    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        return {output_name(attribute, *path): replace(_by_member(attribute, path), path=())}


Action = Literal["CREATE", "UPDATE", "DELETE", "SUSPEND", "RESUME"]


class DeploymentProperties(Properties):
    servers: Annotated[dict[str, Text], Updatable]
    """The id of each server, under the name that its deployment gets."""
    config: Annotated[Text | None, Updatable] = None
    """The software config to deploy."""
    input_values: Annotated[dict[str, Any] | None, Updatable] = None
    """Values for the config's inputs."""
    actions: Annotated[list[Action], Updatable] = ["CREATE", "UPDATE"]
    """The actions of the stack at which it is deployed."""
    name: Annotated[Text | None, Updatable] = None
    """Orders the deployments of one server."""
    signal_transport: Text = "CFN_SIGNAL"
    """How a server reports back."""


class SoftwareDeploymentGroup(PacedGroup):
    """One software deployment for each of several servers."""

    member_type: ClassVar[str] = "OS::Heat::SoftwareDeployment"
    Properties = DeploymentProperties

    UpdatePolicy = DeploymentPolicy

    attributes = {
        "deploy_stdouts": Attribute("What each deployment printed, by name.", "map"),
        "deploy_stderrs": Attribute("Each deployment's error output, by name.", "map"),
        "deploy_status_codes": Attribute("Each deployment's exit status, by name.", "map"),
    }
    fixed_outputs = {}

    def size(self, properties: Mapping[str, Any]) -> int:
        servers = properties.get("servers")
        return len(servers) if isinstance(servers, dict) else 1

    def members(self, properties: Any, removed: Collection[str]) -> dict[str, Member]:
        shared = dict(properties)
        servers = shared.pop("servers")
        return {
            name: Member(self.member_type, shared | {"server": server})
            for name, server in servers.items()
        }

    def reading(self, attribute: str, path: Path) -> Reading:
        if attribute in self.attributes:
            return Reading("map", attribute.removesuffix("s"), path=path)
        return single_member(attribute, path) or Reading("map", attribute, path=path)

    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        name = attribute.removesuffix("s") if attribute in self.attributes else attribute
        return {output_name("attributes", name): Reading("map", name)}


class StructuredDeploymentGroup(SoftwareDeploymentGroup):
    """One structured deployment for each of several servers."""

    member_type = "OS::Heat::StructuredDeployment"

    class Properties(DeploymentProperties):
        input_key: Text = "get_input"
        """The key that marks an input in the config."""
        input_values_validate: Literal["LAX", "STRICT"] = "LAX"
        """Whether an input without a value is an error."""
