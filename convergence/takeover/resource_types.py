"""From what Heat keeps of a resource to what our provider would have stored, type by type.

Most types need nothing here. Their physical id is the thing's id in both engines, their private
data keeps Heat's names, and an attribute that Heat has not cached is read when it is asked for.
"""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from convergence.providers import Context, Done, Provider, Record, Resource
from convergence.providers.builtin import agents, configs, iam
from convergence.providers.builtin.temp_urls import SIGNAL_URL
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.link_set import LinkSet
from convergence.providers.openstack.base.provider import CloudProvider
from convergence.providers.openstack.resources.mistral.workflows import URL_FROM_HEAT
from convergence.providers.openstack.resources.nova.interfaces import PORTS_FROM_HEAT
from convergence.takeover import haproxy
from convergence.takeover.errors import NotReady
from convergence.takeover.heat.model import HeatResource, HeatStack, HeatTree
from convergence.takeover.signed_urls import AlarmUrls


@dataclass(frozen=True)
class Source:
    tree: HeatTree
    stack: HeatStack
    heat: HeatResource
    alarm_urls: AlarmUrls
    provider: Provider
    context: Context
    resource: Resource[Any]
    """As our provider sees it, with Heat's physical id, physical name and data."""


@dataclass
class Stored:
    attributes: dict[str, Any]
    data: dict[str, Any]
    reference: str | None = None
    physical_id: str | None = None
    """For a thing that has none in Heat."""
    signals: list[Any] = field(default_factory=list)
    records: list[tuple[str, Record]] = field(default_factory=list)


async def convert(source: Source) -> Stored:
    heat, declared = source.heat, source.provider.attributes
    if heat.data.keys() & {"zaqar_signal_queue_id", "metadata_queue_id"}:
        raise NotReady("its guest is reached through Zaqar, which Convergence does not support")
    cached = {k: v for k, v in heat.attributes.items() if k in declared and not declared[k].live}
    stored = Stored(cached, dict(source.resource.data))
    if rule := _RULES.get(source.resource.type):
        await rule(source, stored)
    elif isinstance(source.provider, configs.StoredConfig):
        found = [each for each in source.tree.configs if each.id == heat.physical_id]
        stored.attributes = source.provider.attributes_of(found[0].body["config"]) if found else {}
    elif isinstance(source.provider, Link | LinkSet) and not heat.physical_id:
        # Heat gives some links no id. Here that would mean that there is nothing to delete.
        stored.physical_id, stored.reference = stored.data[NAME_IN_HEAT], heat.name
    return stored


async def _made_again(source: Source, stored: Stored) -> None:
    """For types whose create only works values out."""
    made = await source.provider.create(source.context, source.resource)
    assert isinstance(made, Done)
    stored.attributes, stored.reference = dict(made.attributes or {}), made.reference
    stored.data |= made.data or {}


async def _random_string(source: Source, stored: Stored) -> None:
    stored.reference = stored.attributes["value"] = source.heat.data.get("value")


async def _test_resource(source: Source, stored: Stored) -> None:
    stored.attributes["output"] = source.heat.data.get("value")


async def _named_by_physical_name(source: Source, stored: Stored) -> None:
    stored.reference = stored.data[NAME_IN_HEAT]


async def _access_key(source: Source, stored: Stored) -> None:
    user, secret = source.resource.properties.UserName, iam.secret_of(source.resource)
    stored.attributes = {"UserName": user, "SecretAccessKey": secret}


async def _elastic_ip(source: Source, stored: Stored) -> None:
    """Its reference is its address, which Heat asks Neutron for each time."""
    assert isinstance(source.provider, CloudProvider)
    shown = await source.provider.attribute(source.context, source.resource, "show")
    stored.reference = shown and shown["floating_ip_address"]


async def _scaling_policy(source: Source, stored: Stored) -> None:
    own = source.context.signal_url
    stored.attributes = {
        "alarm_url": source.alarm_urls.of(source.stack, source.heat) or own,
        "signal_url": source.heat.data.get("heat_signal_url") or own,
    }


async def _cfn_scaling_policy(source: Source, stored: Stored) -> None:
    url = source.alarm_urls.of(source.stack, source.heat) or source.context.signal_url
    stored.reference = stored.attributes["AlarmUrl"] = url


async def _handle(source: Source, stored: Stored) -> None:
    data, transport = source.heat.data, source.resource.properties.signal_transport
    token, endpoint, curl = data.get("token"), data.get("endpoint"), None
    if token and endpoint:
        headers = "-H 'Content-Type: application/json' -H 'Accept: application/json'"
        curl = f"curl -i -X POST -H 'X-Auth-Token: {token}' {headers} {endpoint}"
    url = data.get("ec2_signed_url") or data.get(SIGNAL_URL) or source.context.signal_url
    signal: dict[str, Any] | None = {"TOKEN_SIGNAL": None, "NO_SIGNAL": {}}.get(
        transport, {"alarm_url": url}
    )
    # With HEAT_SIGNAL the attribute holds a whole login, which only its users have kept.
    text = _text_with(source.tree, data["heat_signal_url"]) if "heat_signal_url" in data else None
    stored.attributes = {"token": token, "endpoint": endpoint, "curl_cli": curl} | {
        "signal": text or json.dumps(signal),
        **stored.attributes,
    }
    stored.signals = _signals(source.heat.metadata)


def _text_with(tree: HeatTree, url: str) -> str | None:
    """The JSON object that has this `alarm_url`, from wherever a property holds it."""
    end = json.dumps({"alarm_url": url})[1:]
    pending: list[Any] = [dict(resource.properties) for resource in tree.resources()]
    while pending:
        value = pending.pop()
        if isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value
        elif isinstance(value, str) and (at := value.find(end)) > 0:
            return value[value.rfind("{", 0, at) : at + len(end)]
    return None


async def _cfn_handle(source: Source, stored: Stored) -> None:
    url = source.alarm_urls.of_handle(source.heat) or source.context.signal_url
    stored.reference = stored.attributes["Url"] = url
    stored.signals = _signals(source.heat.metadata)


def _signals(metadata: Mapping[str, Any]) -> list[Any]:
    """Heat keeps a handle's signals in its metadata, by their ids."""
    return [
        {"id": id} | {key.lower(): value for key, value in report.items()}
        for id, report in metadata.items()
        if isinstance(report, dict) and report.keys() & {"status", "Status"}
    ]


async def _swift_handle(source: Source, stored: Stored) -> None:
    url = stored.reference = stored.data[SIGNAL_URL] = source.heat.data["endpoint"]
    stored.attributes = {"token": "", "endpoint": url, "curl_cli": f"curl -i -X PUT '{url}'"}


def _keep_agent(source: Source, stored: Stored) -> dict[str, Any]:
    """The agent on a server goes on with the settings that Heat gave it."""
    heat = source.heat
    settings = dict(heat.metadata.get(agents.SETTINGS) or {})
    if settings:
        stored.data[agents.SETTINGS] = settings
    url = (settings.get("request") or {}).get("metadata_url")
    if url and "metadata_object_name" in heat.data:
        stored.data[agents.OBJECT_URL] = url
        metadata = {**source.resource.metadata, agents.SETTINGS: settings}
        copy = agents.SwiftCopy(url=url, metadata=metadata).model_dump()
        path = "/".join(url.partition("?")[0].split("/")[-2:])
        record = Record(str(heat.physical_id), path, copy, heat.created_at)
        stored.records.append((agents.SWIFT_COPY, record))
    return settings


async def _deployed_server(source: Source, stored: Stored) -> None:
    name = source.resource.properties.name or stored.data[NAME_IN_HEAT]
    stored.attributes = {"name": name, "os_collect_config": _keep_agent(source, stored)}


async def _server(source: Source, stored: Stored) -> None:
    _keep_agent(source, stored)
    if ports := json.loads(source.heat.data.get("internal_ports") or "[]"):
        stored.data[PORTS_FROM_HEAT] = [port["id"] for port in ports]


async def _instance(source: Source, stored: Stored) -> None:
    if port := source.heat.data.get("port_id"):
        stored.data[PORTS_FROM_HEAT] = [port]


async def _load_balancer(source: Source, stored: Stored) -> None:
    if (inner := source.tree.stacks.get(source.heat.physical_id or "")) is None:
        raise NotReady("its nested stack is gone; update the stack in Heat")
    stored.reference = source.heat.name
    stored.data |= haproxy.data_of(source.tree, inner)


async def _workflow(source: Source, stored: Stored) -> None:
    newest_first = source.heat.data.get("executions", "").split(",")
    stored.signals = [id for id in reversed(newest_first) if id]
    if url := source.alarm_urls.of(source.stack, source.heat):
        stored.attributes["alarm_url"] = stored.data[URL_FROM_HEAT] = url


_RULES: Mapping[str, Callable[[Source, Stored], Awaitable[None]]] = {
    "AWS::AutoScaling::LaunchConfiguration": _made_again,
    "AWS::AutoScaling::ScalingPolicy": _cfn_scaling_policy,
    "AWS::CloudFormation::WaitConditionHandle": _cfn_handle,
    "AWS::EC2::EIP": _elastic_ip,
    "AWS::EC2::EIPAssociation": _named_by_physical_name,
    "AWS::EC2::Instance": _instance,
    haproxy.LOAD_BALANCER: _load_balancer,
    "AWS::IAM::AccessKey": _access_key,
    "AWS::IAM::User": _named_by_physical_name,
    "OS::Heat::DeployedServer": _deployed_server,
    "OS::Heat::RandomString": _random_string,
    "OS::Heat::ScalingPolicy": _scaling_policy,
    "OS::Heat::SwiftSignalHandle": _swift_handle,
    "OS::Heat::TestResource": _test_resource,
    "OS::Heat::UpdateWaitConditionHandle": _cfn_handle,
    "OS::Heat::Value": _made_again,
    "OS::Heat::WaitConditionHandle": _handle,
    "OS::Mistral::Workflow": _workflow,
    "OS::Nova::Server": _server,
}
