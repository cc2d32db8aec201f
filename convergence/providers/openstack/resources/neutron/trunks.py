"""Trunks."""

from collections.abc import Set
from typing import Annotated, Literal

from pydantic import Field

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, Fixed, InPlace, PortRef, reported
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.wire import as_properties, covers
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import TRUNKS
from convergence.providers.openstack.resources.neutron.base import BUILDING, Neutron


class SubPort(Fields):
    wire = {"port": "port_id"}

    port: PortRef
    segmentation_type: Literal["vlan"]
    segmentation_id: Annotated[int, Field(ge=1, le=4094)]


class TrunkProperties(Fields):
    wire = {"port": "port_id", "sub_ports": None}

    name: InPlace[Text | None] = None
    port: Fixed[PortRef]
    sub_ports: InPlace[list[SubPort] | None] = None
    description: InPlace[Text | None] = None
    admin_state_up: InPlace[bool | None] = None


class Trunk(Neutron[TrunkProperties]):
    """Carries several networks over one port, as VLANs."""

    Properties = TrunkProperties
    collection = TRUNKS
    states = BUILDING
    resets = {"description": "", "admin_state_up": True}
    attributes = reported(string="port_id")

    async def live_properties(self, job: Job[TrunkProperties], thing: Json) -> Json:
        live = await super().live_properties(job, thing)
        wanted = [await job.wire(sub_port) for sub_port in job.properties.sub_ports or ()]
        if not covers(thing["sub_ports"], wanted):
            live["sub_ports"] = [as_properties(SubPort, each) for each in thing["sub_ports"]]
        return live

    async def finish(self, job: Job[TrunkProperties], thing: Json, changed: Set[str]) -> None:
        await super().finish(job, thing, changed)
        if "sub_ports" not in changed:
            return
        wanted = [await job.wire(sub_port) for sub_port in job.properties.sub_ports or ()]
        steps = {
            "remove_subports": [each for each in thing["sub_ports"] if each not in wanted],
            "add_subports": [each for each in wanted if each not in thing["sub_ports"]],
        }
        for step, sub_ports in steps.items():
            if sub_ports:
                await TRUNKS.call(job.cloud, "PUT", job.id, step, body={"sub_ports": sub_ports})


TYPES = {"OS::Neutron::Trunk": Trunk}
