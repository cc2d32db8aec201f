"""Neutron's security groups, in EC2's terms."""

from convergence.providers import Diff, Text
from convergence.providers.openstack.base.fields import Fields, InPlace
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.neutron.security import RuleSet


class Ec2Rule(Fields):
    CidrIp: Text | None = None
    FromPort: int | None = None
    ToPort: int | None = None
    IpProtocol: Text | None = None
    SourceSecurityGroupId: Text | None = None
    SourceSecurityGroupName: Text | None = None


class Ec2GroupProperties(Fields):
    GroupDescription: Text
    VpcId: Text | None = None
    """Not used: a security group belongs to its project, not to a network."""
    SecurityGroupIngress: InPlace[list[Ec2Rule] | None] = None
    SecurityGroupEgress: InPlace[list[Ec2Rule] | None] = None


class Ec2SecurityGroup(RuleSet[Ec2GroupProperties]):
    """A Neutron security group, in EC2's terms."""

    Properties = Ec2GroupProperties
    rule_properties = ("SecurityGroupIngress", "SecurityGroupEgress")

    async def body(self, job: Job[Ec2GroupProperties]) -> Json:
        return {"name": job.resource.physical_name}

    async def changes(self, job: Job[Ec2GroupProperties], diff: Diff) -> Json:
        return {}

    def description(self, job: Job[Ec2GroupProperties]) -> str | None:
        return job.properties.GroupDescription

    async def fixed_properties(self, job: Job[Ec2GroupProperties], thing: Json) -> Json:
        return {"GroupDescription": thing["description"]}

    async def rule(self, job: Job[Ec2GroupProperties], property: str, entry: Ec2Rule) -> Json:
        source = entry.SourceSecurityGroupId or entry.SourceSecurityGroupName
        # In EC2, -1 stands for any.
        low, high = (None if port == -1 else port for port in (entry.FromPort, entry.ToPort))
        return {
            "direction": "ingress" if property == "SecurityGroupIngress" else "egress",
            "ethertype": "IPv4",
            "protocol": None if entry.IpProtocol in (None, "-1") else str(entry.IpProtocol).lower(),
            "port_range_min": low,
            "port_range_max": high,
            "remote_ip_prefix": None if source else entry.CidrIp,
            "remote_group_id": await job.resolve("neutron.security_group", source)
            if source
            else None,
        }


TYPES = {"AWS::EC2::SecurityGroup": Ec2SecurityGroup}
