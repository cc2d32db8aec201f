"""Firewalls. Heat's types are those of FWaaS v1, which Neutron has removed; these use v2."""

from collections.abc import Sequence, Set
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from convergence.providers import Diff, Sibling, Text
from convergence.providers.openstack.base.dependencies import ByType, attachments_of
from convergence.providers.openstack.base.fields import Cidr, InPlace, reported
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.base.rest import States, Token
from convergence.providers.openstack.base.wire import covers
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.neutron.base import WithSpecs
from convergence.providers.openstack.resources.neutron.plugins.base import (
    D,
    Described,
    ShowsDescription,
    WaitsForAgent,
)

ROUTER_INTERFACES = (
    "network:router_interface",
    "network:router_interface_distributed",
    "network:ha_router_replicated_interface",
)
DERIVED_FIELDS = ("ports", "egress_firewall_policy_id")
"""Of a firewall group. They follow from several properties, and from the routers that exist."""


class Fwaas(ShowsDescription[D]):
    known_by = Token("description", searchable=False)


class RuleProperties(Described):
    shared: InPlace[bool] = False
    protocol: InPlace[Literal["tcp", "udp", "icmp", "any"]] = "any"
    ip_version: InPlace[Annotated[Literal["4", "6"], BeforeValidator(str)]] = "4"
    source_ip_address: InPlace[Cidr | None] = None
    destination_ip_address: InPlace[Cidr | None] = None
    source_port: InPlace[Text | None] = None
    """A number, or a range such as `8000:8099`."""
    destination_port: InPlace[Text | None] = None
    action: InPlace[Literal["allow", "deny"]] = "deny"
    enabled: InPlace[bool] = True


class Rule(Fwaas[RuleProperties]):
    """Allows or denies some traffic, in a firewall policy."""

    Properties = RuleProperties
    collection = services.FIREWALL_RULES
    resets = {"description": ""} | dict.fromkeys(
        ("source_ip_address", "destination_ip_address", "source_port", "destination_port")
    )
    attributes = reported(
        string="name description firewall_policy_id protocol source_ip_address source_port"
        " destination_ip_address destination_port action position tenant_id",
        integer="ip_version",
        boolean="shared enabled",
        live="firewall_policy_id position",
    )

    async def body(self, job: Job[RuleProperties]) -> Json:
        rule = job.properties
        protocol = None if rule.protocol == "any" else rule.protocol
        return await super().body(job) | {"protocol": protocol, "ip_version": int(rule.ip_version)}

    async def live_properties(self, job: Job[RuleProperties], thing: Json) -> Json:
        spelt = {"protocol": thing["protocol"] or "any", "ip_version": str(thing["ip_version"])}
        return await super().live_properties(job, thing) | spelt


class PolicyProperties(Described):
    shared: InPlace[bool] = False
    audited: InPlace[bool] = False
    """Neutron clears it when a rule changes, and a check leaves it so."""
    firewall_rules: InPlace[list[Text] | None] = None
    """Their ids, in the order in which they are tried."""


class Policy(Fwaas[PolicyProperties]):
    """An ordered list of firewall rules."""

    Properties = PolicyProperties
    collection = services.FIREWALL_POLICIES
    attributes = reported(
        string="name description tenant_id",
        boolean="shared audited",
        list="firewall_rules",
        live="audited",
    )

    async def put(self, job: Job[PolicyProperties], changes: Json) -> None:
        """Any update that does not mention `audited` clears it."""
        await super().put(job, changes | {"audited": job.properties.audited})

    async def live_properties(self, job: Job[PolicyProperties], thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        live.pop("audited", None)
        if job.properties.firewall_rules is not None:
            live["firewall_rules"] = thing["firewall_rules"]  # Here the order counts.
        return live


class FirewallProperties(Described, WithSpecs):
    wire = {"firewall_policy_id": "ingress_firewall_policy_id"}

    admin_state_up: InPlace[bool] = True
    firewall_policy_id: InPlace[Text]
    shared: InPlace[bool | None] = None


FirewallJob = Job[FirewallProperties]


class Firewall(WaitsForAgent[FirewallProperties], Fwaas[FirewallProperties]):
    """A firewall group that applies one policy, both ways, to the interfaces of routers.

    It covers every router of the project, unless `value_specs` has `router_ids` or `ports`.
    """

    Properties = FirewallProperties
    collection = services.FIREWALL_GROUPS
    states = States("status", busy=("PENDING",), failed_to_delete=())
    lingers = True
    attributes = reported(
        string="name description firewall_policy_id status tenant_id",
        boolean="admin_state_up shared",
        live="status",
    )

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        return attachments_of(None, by_type, "RouterInterface")

    async def body(self, job: FirewallJob) -> Json:
        body = await super().body(job)
        routers = body.pop("router_ids", None)
        if "ports" not in body:
            body["ports"] = await _interfaces(job, routers)
        return {"egress_firewall_policy_id": job.properties.firewall_policy_id} | body

    async def changes(self, job: FirewallJob, diff: Diff) -> Json:
        changes, body = await super().changes(job, diff), await self.body(job)
        changes.pop("router_ids", None)
        return changes | {field: body[field] for field in DERIVED_FIELDS}

    async def finish(self, job: FirewallJob, thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        await self.settled(job)

    async def send_delete(self, job: FirewallJob) -> None:
        """Neutron deletes only a group with no ports."""
        if (group := await self.read(job)) is None:
            return
        if group["status"].startswith("PENDING"):
            raise NotYet
        if group["ports"]:
            await self.put(job, {"ports": []})
            raise NotYet
        await super().send_delete(job)

    async def live_properties(self, job: FirewallJob, thing: Json) -> Json:
        """An interface that was added later is unprotected, so it is reported."""
        live, wanted = await super().live_properties(job, thing), await self.body(job)
        if astray := {k: thing[k] for k in DERIVED_FIELDS if not covers(thing[k], wanted[k])}:
            live["value_specs"] = live.get("value_specs", {}) | astray
        return live

    async def value_of(self, job: FirewallJob, thing: Json, attribute: str) -> Any:
        return await super().value_of(job, thing, job.properties.wire.get(attribute) or attribute)


async def _interfaces(job: FirewallJob, routers: Sequence[str] | None) -> list[str]:
    project = (await job.cloud.whoami()).project_id
    if routers is None:
        owned = await services.ROUTERS.list(job.cloud, project_id=project)
        routers = [router["id"] for router in owned]
    return sorted(
        [
            port["id"]
            for router in routers
            for port in await services.PORTS.list(job.cloud, device_id=router)
            if port["device_owner"] in ROUTER_INTERFACES
        ]
    )


TYPES = {
    "OS::Neutron::Firewall": Firewall,
    "OS::Neutron::FirewallPolicy": Policy,
    "OS::Neutron::FirewallRule": Rule,
}
