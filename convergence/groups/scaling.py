"""Groups that signals resize: both AutoScalingGroups and InstanceGroup."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from convergence.groups.base import (
    Member,
    Pace,
    Path,
    Reading,
    ScalingGroup,
    Sizes,
    output_name,
    single_member,
    whole_number,
)
from convergence.groups.named import MemberDefinition, Rolling, sample
from convergence.groups.policies import CommonPolicy
from convergence.providers import Attribute, Properties, Sibling, Text, Updatable, schema
from convergence.providers.schema import Child

LAUNCH_CONFIGURATION = "AWS::AutoScaling::LaunchConfiguration"
SCALED_RESOURCE = "OS::Heat::ScaledResource"

Size = Annotated[int, Field(ge=0)]


def _check_sizes(sizes: Sizes, minimum: str, maximum: str, desired: str) -> None:
    if sizes.minimum > sizes.maximum:
        raise ValueError(f"{minimum} ({sizes.minimum}) is above {maximum} ({sizes.maximum})")
    if sizes.desired is not None and not sizes.minimum <= sizes.desired <= sizes.maximum:
        raise ValueError(f"{desired} ({sizes.desired}) must be between {minimum} and {maximum}")


class AutoScalingGroup(ScalingGroup):
    """Copies of any resource, whose number scaling policies change."""

    definition_key = "resource"

    class Properties(schema.Properties):
        resource: Annotated[dict[str, Any], Updatable]
        """The type, properties and metadata of a member."""
        min_size: Annotated[Size, Updatable]
        """The fewest members."""
        max_size: Annotated[Size, Updatable]
        """The most members."""
        desired_capacity: Annotated[Size | None, Updatable] = None
        """The size that a create or an update sets."""
        cooldown: Annotated[int | None, Updatable] = None
        """Seconds after a resize during which signals are ignored."""
        rolling_updates: Annotated[Rolling, Updatable] = Field(default_factory=Rolling)
        """How members take a new definition."""

        def sizes(self) -> Sizes:
            return Sizes(self.min_size, self.max_size, self.desired_capacity, self.cooldown or 0)

        @field_validator("resource")
        @classmethod
        def _is_a_definition(cls, given: dict[str, Any]) -> dict[str, Any]:
            if not given.get("type"):
                raise ValueError("a member needs a type")
            # Other keys and empty values mean nothing here, so they may stay as they are.
            MemberDefinition.model_validate(
                {key: given[key] for key in MemberDefinition.model_fields if given.get(key)}
            )
            return given

        @model_validator(mode="after")
        def _sizes_agree(self) -> Self:
            _check_sizes(self.sizes(), "min_size", "max_size", "desired_capacity")
            return self

    attributes = {
        "current_size": Attribute("How many members there are.", "integer"),
        "refs": Attribute("The members' references, oldest first.", "list"),
        "refs_map": Attribute("The members' references, by name.", "map"),
        "outputs": Attribute("One attribute of every member, by the member's name.", "map"),
        "outputs_list": Attribute("One attribute of every member, oldest first.", "list"),
    }
    adjustment_names = {
        "change": "change_in_capacity",
        "exact": "exact_capacity",
        "percent": "percent_change_in_capacity",
    }

    def children(self, properties: Mapping[str, Any]) -> Iterator[Child]:
        return sample(properties.get("resource"))

    def size(self, properties: Mapping[str, Any]) -> int:
        return whole_number(properties.get("desired_capacity") or properties.get("min_size"), 1)

    def implied_dependencies(
        self, own: Sibling, by_type: Mapping[str, Sequence[Sibling]]
    ) -> Sequence[str]:
        """Members that are given a network make ports on it, which need its subnets."""
        given = [
            value for child in self.children(own.properties) for value in child.properties.values()
        ]
        return [
            subnet.name
            for subnet in by_type.get("OS::Neutron::Subnet", ())
            for network in (
                subnet.properties.get("network") or subnet.properties.get("network_id"),
            )
            if isinstance(network, str) and network in given
        ]

    def sizes(self, properties: Properties) -> Sizes:
        return properties.sizes()

    def member(self, properties: Properties, launch: Member | None, reference: str) -> Member:
        given = properties.resource
        return Member(given["type"], given.get("properties") or {}, given.get("metadata") or {})

    def rolling(self, properties: Properties, policy: Any) -> Pace:
        return properties.rolling_updates.pace()

    def reading(self, attribute: str, path: Path) -> Reading:
        if attribute == "current_size":
            return Reading("size")
        shape: Literal["list", "map"] = "map" if attribute in ("refs_map", "outputs") else "list"
        if attribute in ("refs", "refs_map"):
            return Reading(shape, path=path)
        if attribute in ("outputs", "outputs_list") and path:
            return Reading(shape, str(path[0]), path[1:])
        one = single_member(attribute, path)
        if one and str(one.member).isdigit():
            return replace(one, member=int(str(one.member)))
        raise ValueError(f"it has no attribute {attribute!r} of that form")

    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        read = self.reading(attribute, path)
        if read.attribute is None:
            return {}
        name = output_name("outputs", read.attribute, *read.member_path)
        return {name: Reading("map", read.attribute, read.member_path)}


class Tag(Properties):
    Key: Text
    Value: Text


_DURATION = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?")


def _seconds(duration: str) -> int:
    parts = _DURATION.fullmatch(duration)
    if not parts:
        raise ValueError("it must be a duration of the form PT#H#M#S")
    hours, minutes, seconds = (int(part or 0) for part in parts.groups())
    return hours * 3600 + minutes * 60 + seconds


class InstanceRolling(Properties):
    MinInstancesInService: Size = 0
    MaxBatchSize: Annotated[int, Field(ge=1)] = 1
    PauseTime: Text = "PT0S"

    @field_validator("PauseTime")
    @classmethod
    def _at_most_an_hour(cls, duration: str) -> str:
        if _seconds(duration) > 3600:
            raise ValueError("it may be an hour at most")
        return duration

    def pace(self) -> Pace:
        return Pace(self.MaxBatchSize, self.MinInstancesInService, _seconds(self.PauseTime))


class InstancePolicy(CommonPolicy):
    rolling: InstanceRolling | None = Field(None, alias="RollingUpdate")


class AwsPolicy(CommonPolicy):
    rolling: InstanceRolling | None = Field(None, alias="AutoScalingRollingUpdate")


class InstanceProperties(Properties):
    AvailabilityZones: list[Any]
    """Not used to place servers, but a change replaces the group."""
    LoadBalancerNames: list[Text] | None = None
    """Resources whose `Instances` property is kept equal to the members in service."""
    Tags: list[Tag] | None = None
    """Given to every member."""


class LaunchedGroup(ScalingGroup):
    """Its members are servers made from a launch configuration."""

    any_attribute = False
    attributes = {"InstanceList": Attribute("The members' public addresses, joined by commas.")}
    fixed_outputs = {**ScalingGroup.fixed_outputs, "references": Reading("map")}

    def launch_configuration(self, properties: Any) -> str | None:
        name: str | None = properties.LaunchConfigurationName
        return name

    def balancers(self, properties: InstanceProperties) -> Sequence[str]:
        return properties.LoadBalancerNames or ()

    def member(self, properties: Any, launch: Member | None, reference: str) -> Member:
        launch = launch or Member(LAUNCH_CONFIGURATION)
        tags = [dict(tag) for tag in properties.Tags or ()]
        if not any(str(tag["Key"]).startswith("metering.") for tag in tags):
            tags.append({"Key": "metering.groupname", "Value": reference})
        return Member(SCALED_RESOURCE, {**launch.properties, "Tags": tags}, launch.metadata)

    def rolling(self, properties: Any, policy: InstancePolicy | AwsPolicy) -> Pace | None:
        return policy.rolling.pace() if policy.rolling else None

    def reading(self, attribute: str, path: Path) -> Reading:
        if attribute != "InstanceList":
            raise ValueError(f"it has no attribute {attribute!r}")
        return Reading("joined", "PublicIp")

    def outputs_for(self, attribute: str, path: Path) -> Mapping[str, Reading]:
        return {attribute: Reading("map", self.reading(attribute, path).attribute)}

    def implied_dependencies(
        self, own: Sibling, by_type: Mapping[str, Sequence[Sibling]]
    ) -> Sequence[str]:
        named = own.properties.get("LoadBalancerNames")
        siblings = {sibling.name for alike in by_type.values() for sibling in alike}
        listed = named if isinstance(named, list) else ()
        return [name for name in listed if isinstance(name, str) and name in siblings]

    def check_siblings(self, own: Sibling, by_name: Mapping[str, Sibling]) -> str | None:
        named = own.properties.get("LaunchConfigurationName")
        if isinstance(named, str) and named not in by_name:
            return f"LaunchConfigurationName ({named}) must refer to a launch configuration"
        return None


class InstanceGroup(LaunchedGroup):
    """A fixed number of servers made from a launch configuration."""

    class Properties(InstanceProperties):
        LaunchConfigurationName: Annotated[Text, Updatable]
        """A reference to the launch configuration."""
        size: Annotated[Size, Updatable] = Field(alias="Size")
        """How many members there are."""

    UpdatePolicy = InstancePolicy

    def size(self, properties: Mapping[str, Any]) -> int:
        return whole_number(properties.get("Size"), 1)

    def sizes(self, properties: Properties) -> Sizes:
        return Sizes(properties.size, properties.size)


class AwsAutoScalingGroup(LaunchedGroup):
    """Servers made from a launch configuration, whose number scaling policies change."""

    class Properties(InstanceProperties):
        LaunchConfigurationName: Annotated[Text | None, Updatable] = None
        """A reference to the launch configuration."""
        InstanceId: Text | None = None
        """A server to take the configuration from instead."""
        MinSize: Annotated[Size, Updatable]
        """The fewest members."""
        MaxSize: Annotated[Size, Updatable]
        """The most members."""
        DesiredCapacity: Annotated[Size | None, Updatable] = None
        """The size that a create or an update sets."""
        Cooldown: Annotated[int | None, Updatable] = None
        """Seconds after a resize during which signals are ignored."""
        VPCZoneIdentifier: Annotated[list[Text], Field(max_length=1)] | None = None
        """The subnet of the members."""

        def sizes(self) -> Sizes:
            return Sizes(self.MinSize, self.MaxSize, self.DesiredCapacity, self.Cooldown or 0)

        @model_validator(mode="after")
        def _consistent(self) -> Self:
            _check_sizes(self.sizes(), "MinSize", "MaxSize", "DesiredCapacity")
            if bool(self.InstanceId) == bool(self.LaunchConfigurationName):
                raise ValueError("give either InstanceId or LaunchConfigurationName")
            return self

    UpdatePolicy = AwsPolicy
    adjustment_names = {
        "change": "ChangeInCapacity",
        "exact": "ExactCapacity",
        "percent": "PercentChangeInCapacity",
    }

    def size(self, properties: Mapping[str, Any]) -> int:
        return whole_number(properties.get("DesiredCapacity") or properties.get("MinSize"), 1)

    def sizes(self, properties: Properties) -> Sizes:
        return properties.sizes()

    def member(self, properties: Properties, launch: Member | None, reference: str) -> Member:
        member = super().member(properties, launch, reference)
        given = dict(member.properties)
        given["Tags"].append({"Key": "metering.AutoScalingGroupName", "Value": reference})
        if properties.VPCZoneIdentifier:
            given["SubnetId"] = properties.VPCZoneIdentifier[0]
        return replace(member, properties=given)
