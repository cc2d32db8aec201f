"""Tap as a Service, which mirrors the traffic of ports."""

from typing import Annotated, Literal

from pydantic import Field

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, PortRef
from convergence.providers.openstack.base.provider import P
from convergence.providers.openstack.base.rest import States
from convergence.providers.openstack.client import services
from convergence.providers.openstack.resources.neutron.base import Neutron


class Tap(Neutron[P]):
    states = States("status", busy=("DOWN", "PENDING"), failed_to_delete=())
    lingers = True
    named = False


class TapServiceProperties(Fields):
    wire = {"port": "port_id"}

    name: InPlace[Text] = ""
    description: InPlace[Text] = ""
    port: PortRef


class TapService(Tap[TapServiceProperties]):
    """A port that receives mirrored traffic."""

    Properties = TapServiceProperties
    collection = services.TAP_SERVICES


class TapFlowProperties(TapServiceProperties):
    wire = {"port": "source_port", "tap_service": "tap_service_id"}

    tap_service: Annotated[Text, Constraint("neutron.taas.tap_service")]
    direction: Literal["IN", "OUT", "BOTH"] = "BOTH"
    vlan_filter: Annotated[Text, Field(pattern=r"^\d+(-\d+)?(,\d+(-\d+)?)*$")] | None = None
    """VLAN ids and ranges of them, such as `9,18-27`."""


class TapFlow(Tap[TapFlowProperties]):
    """Mirrors a port's traffic to a tap service."""

    Properties = TapFlowProperties
    collection = services.TAP_FLOWS


TYPES = {"OS::Neutron::TaaS::TapService": TapService, "OS::Neutron::TaaS::TapFlow": TapFlow}
