"""Security groups and their rules."""

import asyncio
from abc import abstractmethod
from collections.abc import Collection, Hashable, Mapping, Set
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from convergence.providers import Context, Diff, Text
from convergence.providers.openstack.base.fields import Cidr, Fields, InPlace, SecurityGroupRef
from convergence.providers.openstack.base.provider import Job, NotYet, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import limits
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
RULES_SHOWN = 10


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


def _in_words(rule: Json) -> str:
    low, high = rule.get("port_range_min"), rule.get("port_range_max")
    ports = "" if low is None else f" {low}" if high in (None, low) else f" {low}-{high}"
    remotes = ("remote_ip_prefix", "remote_group_id", "remote_address_group_id")
    remote = next(filter(None, map(rule.get, remotes)), "anywhere")
    way = "from" if rule["direction"] == "ingress" else "to"
    return f"{rule.get('protocol') or 'all traffic'}{ports} {way} {remote} ({rule['id']})"


class RuleSet(Neutron[P]):
    """It deletes only the rules that it has listed, and the default ones. Others' rules stay."""

    collection = SECURITY_GROUPS
    rule_properties: ClassVar[tuple[str, ...]]

    @abstractmethod
    async def rule(self, job: Job[P], property: str, entry: Any) -> Json:
        """An entry of one of the `rule_properties`, as Neutron takes it."""

    async def _listed(self, job: Job[P], properties: P) -> list[Json]:
        return [
            await self.rule(job, name, entry)
            for name in self.rule_properties
            for entry in getattr(properties, name) or ()
        ]

    async def make(self, job: Job[P]) -> Json:
        if job.physical_id is not None and "default_rules" not in job.data:
            # The cloud's operator chose these. They are stored before any is deleted.
            job.data["default_rules"] = [
                {field: rule[field] for field in RULE_FIELDS if rule.get(field) is not None}
                for rule in (await self.settled(job))["security_group_rules"]
            ]
            job.data["listed_rules"] = await self._listed(job, job.properties)
            raise NotYet(pause=False)
        return await super().make(job)

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        if diff.changed.intersection(self.rule_properties) and "list rules" not in job.did:
            # They are stored before they are sent, so that a rollback knows them as ours.
            former = job.data.get("listed_rules")
            if former is None:  # Heat, an import or an earlier release gave us the group.
                former = await self._listed(job, job.properties.model_validate(diff.before))
            job.data["listed_rules"] = former + await self._listed(job, job.properties)
            job.did.append("list rules")
            raise NotYet(pause=False)
        return await super().change(job, diff)

    def _defaults(self, job: Job[P]) -> list[Json]:
        return list(job.data.get("default_rules", OPEN_EGRESS))

    def _wanted(self, job: Job[P], listed: list[Json]) -> dict[Hashable, Json]:
        """The template's rules and Neutron's defaults, less default egress if it lists any."""
        lists_egress = any(rule["direction"] == "egress" for rule in listed)
        covered = set(map(_traffic, listed))
        defaults = [
            rule
            for rule in self._defaults(job)
            if _traffic(rule) not in covered
            and not (lists_egress and rule["direction"] == "egress")
        ]
        return {_meaning(rule): rule | {"security_group_id": job.id} for rule in listed + defaults}

    async def finish(self, job: Job[P], thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        if changed.isdisjoint(self.rule_properties):
            return
        listed = await self._listed(job, job.properties)
        wanted = self._wanted(job, listed)
        # Neutron allows no two rules for the same traffic, so one that is in the way goes too.
        ours = set(
            map(_traffic, [*listed, *job.data.get("listed_rules", ()), *self._defaults(job)])
        )
        for rule in thing["security_group_rules"]:
            if wanted.pop(_meaning(rule), None) is None and _traffic(rule) in ours:
                await SECURITY_GROUP_RULES.delete(job.cloud, rule["id"])
        if wanted:
            bulk = {"security_group_rules": list(wanted.values())}
            await SECURITY_GROUP_RULES.call(job.cloud, "POST", body=bulk)
        job.data["listed_rules"] = listed

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        """A rule that has gone is drift. One more is only a warning."""
        live = await super().live_properties(job, thing)
        present, own = set(map(_meaning, thing["security_group_rules"])), job.properties.plain()
        for name in self.rule_properties:
            if entries := getattr(job.properties, name):
                live[name] = [
                    plain
                    for plain, entry in zip(own[name], entries, strict=True)
                    if _meaning(await self.rule(job, name, entry)) in present
                ]
        return live

    async def quota_use(self, context: Context, properties: Mapping[str, Any]) -> dict[str, int]:
        lists = (properties.get(name) for name in self.rule_properties)
        rules = len(OPEN_EGRESS) + sum(len(each) for each in lists if isinstance(each, list))
        counted = dict.fromkeys(limits.one_of(SECURITY_GROUP_RULES), rules)
        return limits.one_of(SECURITY_GROUPS) | counted

    async def compare(self, job: Job[P], thing: Json, unknown: Collection[str]) -> Json:
        """Rules that are not known yet may be ones that another resource manages."""
        late = dict.fromkeys(name for name in unknown if name in self.rule_properties)
        return await super().compare(job, thing, unknown) | late

    async def parts_of(self, job: Job[P], thing: Json) -> list[str]:
        listed = set(map(_traffic, await self._listed(job, job.properties)))
        return [rule["id"] for rule in thing["security_group_rules"] if _traffic(rule) in listed]

    async def warning(self, job: Job[P], thing: Json) -> str | None:
        listed = await self._listed(job, job.properties)
        expected = set(map(_traffic, self._wanted(job, listed).values()))
        extra = [rule for rule in thing["security_group_rules"] if _traffic(rule) not in expected]
        owners = await asyncio.gather(*(job.context.lookup(rule["id"]) for rule in extra))
        added = sorted(_in_words(r) for r, owner in zip(extra, owners, strict=True) if not owner)
        if not added:
            return None
        more = f"; and {len(added) - RULES_SHOWN} more" if added[RULES_SHOWN:] else ""
        return f"has rules from outside the stack: {'; '.join(added[:RULES_SHOWN])}{more}"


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
    rule_properties = ("rules",)
    resets = {"description": "", "stateful": True}

    async def rule(
        self, job: Job[SecurityGroupProperties], property: str, entry: InlineRule
    ) -> Json:
        rule = await job.wire(entry)
        if entry.remote_mode == "remote_group_id":
            rule.pop("remote_ip_prefix", None)
            rule.setdefault("remote_group_id", job.id)
        else:
            rule.pop("remote_group_id", None)
        return rule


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
