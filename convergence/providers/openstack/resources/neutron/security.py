"""Security groups and their rules."""

from abc import abstractmethod
from collections.abc import Hashable, Set
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Cidr, Fields, InPlace, SecurityGroupRef
from convergence.providers.openstack.base.provider import Job, NotYet, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import SECURITY_GROUP_RULES, SECURITY_GROUPS
from convergence.providers.openstack.resources.neutron.base import Neutron

PROTOCOLS = (
    *("ah", "dccp", "egp", "esp", "gre", "icmp", "icmpv6", "igmp", "ospf", "pgm", "rsvp", "sctp"),
    *("ipv6-encap", "ipv6-frag", "ipv6-icmp", "ipv6-nonxt", "ipv6-opts", "ipv6-route"),
    *("tcp", "udp", "udplite", "vrrp"),
)
RULE_KEY = ("direction", "ethertype", "port_range_min", "port_range_max", "remote_group_id")
RULE_FIELDS = (*RULE_KEY, "protocol", "remote_ip_prefix", "remote_address_group_id", "description")
OPEN_EGRESS = [{"direction": "egress", "ethertype": version} for version in ("IPv4", "IPv6")]
"""Neutron's usual defaults, which stand in where a group's own were never seen."""


def _protocol(value: str) -> str:
    if value in PROTOCOLS or (value.isdecimal() and int(value) < 256):
        return value
    raise ValueError(f"must be a number from 0 to 255, or one of {', '.join(sorted(PROTOCOLS))}")


IpProtocol = Annotated[Text, AfterValidator(_protocol)]
PortNumber = Annotated[int, Field(ge=0, le=65535)]


def _traffic(rule: Json) -> Hashable:
    """Equal for rules that match the same packets, however Neutron has respelt them."""
    prefix, protocol = rule.get("remote_ip_prefix") or None, rule.get("protocol")
    with suppress(ValueError):
        network = ip_network(prefix or "", strict=False)
        prefix = str(network) if network.prefixlen else None
    if rule["ethertype"] == "IPv6" and protocol in ("icmp", "icmpv6"):
        protocol = "ipv6-icmp"
    fields = {key: rule.get(key) for key in RULE_KEY}
    if (fields["port_range_min"], fields["port_range_max"]) == (1, 65535):
        fields |= {"port_range_min": None, "port_range_max": None}
    return (*fields.values(), prefix, protocol, rule.get("remote_address_group_id"))


def _meaning(rule: Json) -> Hashable:
    return _traffic(rule), rule.get("description") or ""


class RuleSet(Neutron[P]):
    collection = SECURITY_GROUPS
    rule_properties: ClassVar[frozenset[str]]

    @abstractmethod
    async def rules(self, job: Job[P]) -> list[Json]:
        """Those that the template lists, as Neutron takes them."""

    async def make(self, job: Job[P]) -> Json:
        if job.physical_id is not None and "default_rules" not in job.data:
            # The cloud's operator chose these. They are stored before any is deleted.
            job.data["default_rules"] = [
                {field: rule[field] for field in RULE_FIELDS if rule.get(field) is not None}
                for rule in (await self.settled(job))["security_group_rules"]
            ]
            raise NotYet(pause=False)
        return await super().make(job)

    async def _wanted(self, job: Job[P]) -> dict[Hashable, Json]:
        """The template's rules and Neutron's defaults, less default egress if it lists any."""
        listed = await self.rules(job)
        lists_egress = any(rule["direction"] == "egress" for rule in listed)
        covered = set(map(_traffic, listed))
        defaults = [
            rule
            for rule in job.data.get("default_rules", OPEN_EGRESS)
            if _traffic(rule) not in covered
            and not (lists_egress and rule["direction"] == "egress")
        ]
        return {_meaning(rule): rule | {"security_group_id": job.id} for rule in listed + defaults}

    async def finish(self, job: Job[P], thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        if not changed & self.rule_properties:
            return
        wanted = await self._wanted(job)
        for rule in thing["security_group_rules"]:
            if wanted.pop(_meaning(rule), None) is None:
                await SECURITY_GROUP_RULES.delete(job.cloud, rule["id"])
        if wanted:
            bulk = {"security_group_rules": list(wanted.values())}
            await SECURITY_GROUP_RULES.call(job.cloud, "POST", body=bulk)

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        """A rule that has gone is drift. One more is not: it may be a resource of its own."""
        live = await super().live_properties(job, thing)
        present = set(map(_meaning, thing["security_group_rules"]))
        if not present.issuperset(map(_meaning, await self.rules(job))):
            live |= {name: [] for name in self.rule_properties}
        return live


class RuleFields(Fields):
    description: Text | None = None
    direction: Literal["ingress", "egress"] = "ingress"
    ethertype: Literal["IPv4", "IPv6"] = "IPv4"
    port_range_min: PortNumber | None = None
    port_range_max: PortNumber | None = None
    remote_ip_prefix: Cidr | None = None


class InlineRule(RuleFields):
    wire = {"remote_mode": None}

    protocol: IpProtocol | None = None
    remote_mode: Literal["remote_ip_prefix", "remote_group_id"] = "remote_ip_prefix"
    """Which of the two counts. In the mode `remote_group_id`, no id means this group."""
    remote_group_id: SecurityGroupRef | None = None


class SecurityGroupProperties(Fields):
    wire = {"rules": None}

    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    rules: InPlace[list[InlineRule]] = []
    """They are added to the cloud's default rules. An egress rule removes the default egress."""
    stateful: InPlace[bool | None] = None

    @model_validator(mode="after")
    def _is_not_the_default(self) -> Self:
        if self.name == "default":
            raise ValueError('Security groups cannot be assigned the name "default"')
        return self


class SecurityGroup(RuleSet[SecurityGroupProperties]):
    """Rules for the traffic that may enter and leave ports."""

    Properties = SecurityGroupProperties
    rule_properties = frozenset({"rules"})
    resets = {"description": "", "stateful": True}

    async def rules(self, job: Job[SecurityGroupProperties]) -> list[Json]:
        rules = []
        for inline in job.properties.rules:
            rule = await job.wire(inline)
            if inline.remote_mode == "remote_group_id":
                rule.pop("remote_ip_prefix", None)
                rule.setdefault("remote_group_id", job.id)
            else:
                rule.pop("remote_group_id", None)
            rules.append(rule)
        return rules


class RuleProperties(RuleFields):
    wire = {"security_group": "security_group_id", "remote_group": "remote_group_id"}

    security_group: SecurityGroupRef
    protocol: IpProtocol = "tcp"
    remote_group: SecurityGroupRef | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        self.at_most_one("remote_group", "remote_ip_prefix")
        low, high = self.port_range_min, self.port_range_max
        # For ICMP the two are a type and a code.
        if low is not None and high is not None and low > high and "icmp" not in self.protocol:
            raise ValueError("port_range_min must not be above port_range_max")
        return self


class SecurityGroupRule(Rest[RuleProperties]):
    """One rule, added to a security group."""

    Properties = RuleProperties
    collection = SECURITY_GROUP_RULES
    # A rule's description can't be changed later, so it can't lend its place to a token.
    known_by = NaturalKey(("security_group_id", "protocol", "remote_ip_prefix", *RULE_KEY))
    named = False

    def fits(self, thing: Json, key: Json) -> bool:
        return _traffic(thing) == _traffic(key)

    async def search(self, job: Job[RuleProperties], query: Json) -> list[Json]:
        return await super().search(job, {"security_group_id": query["security_group_id"]})


TYPES = {
    "OS::Neutron::SecurityGroup": SecurityGroup,
    "OS::Neutron::SecurityGroupRule": SecurityGroupRule,
}
