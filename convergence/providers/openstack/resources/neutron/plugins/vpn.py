"""IPsec tunnels between a router and another site."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from convergence.providers import Attribute, Sibling, Text
from convergence.providers.openstack.base.dependencies import ByType, attachments_of, first_of
from convergence.providers.openstack.base.fields import (
    SECRET_SHOW,
    Cidr,
    Fields,
    InPlace,
    RouterRef,
    SubnetRef,
    reported,
)
from convergence.providers.openstack.base.rest import NaturalKey, Rest, States
from convergence.providers.openstack.client import services
from convergence.providers.openstack.resources.neutron.plugins.base import (
    Described,
    ShowsDescription,
    WaitsForAgent,
)

Authentication = Literal["sha1", "sha256", "sha384", "sha512", "aes-xcbc", "aes-cmac"]
Encryption = Annotated[Text, Field(pattern="^(3des|aes-(128|192|256)(-ctr|-[cg]cm-(8|12|16))?)$")]
SecrecyGroup = Annotated[Text, Field(pattern="^group(2|5|1[4-9]|2[0-9]|3[01])$")]


class VpnServiceProperties(Described):
    wire = {"subnet": "subnet_id", "router": "router_id"}
    renamed = {"subnet_id": "subnet", "router_id": "router"}

    admin_state_up: InPlace[bool] = True
    subnet: SubnetRef
    subnet_id: SubnetRef | None = None
    router: RouterRef
    router_id: RouterRef | None = None


class VpnService(Rest[VpnServiceProperties]):
    """The near end of IPsec tunnels: a subnet behind a router."""

    Properties = VpnServiceProperties
    collection = services.VPN_SERVICES
    # It is pending, and takes no update, until it has a connection. So there is nothing to wait
    # for, and a token in the description could not make way for the template's own.
    known_by = NaturalKey(("name", "router_id", "subnet_id"))
    states = States("status", busy=())
    resets = {"description": ""}
    attributes = reported(
        string="name description router_id subnet_id status tenant_id",
        boolean="admin_state_up",
        live="status",
    )

    def implied_dependencies(self, own: Sibling, by_type: ByType) -> Sequence[str]:
        """Neutron wants the router to have its gateway, and a port on the subnet."""
        router = first_of(own.properties, "router", "router_id")
        return attachments_of(router, by_type, "RouterInterface", "RouterGateway")


class Lifetime(Fields):
    units: Literal["seconds", "kilobytes"] = "seconds"
    value: int = 3600


class IkePolicyProperties(Described):
    auth_algorithm: InPlace[Authentication | None] = None
    """If unset, `sha1`; or `sha256` on a cloud that has dropped `sha1`."""
    encryption_algorithm: InPlace[Encryption] = "aes-128"
    phase1_negotiation_mode: Literal["main"] = "main"
    lifetime: InPlace[Lifetime | None] = None
    pfs: InPlace[SecrecyGroup] = "group5"
    ike_version: InPlace[Literal["v1", "v2"]] = "v1"


POLICY_FIELDS = "name description tenant_id auth_algorithm encryption_algorithm pfs"


class IkePolicy(ShowsDescription[IkePolicyProperties]):
    """How the two ends of a tunnel agree on keys."""

    Properties = IkePolicyProperties
    collection = services.IKE_POLICIES
    resets = {"description": "", "lifetime": {"units": "seconds", "value": 3600}}
    attributes = reported(
        string=f"{POLICY_FIELDS} ike_version phase1_negotiation_mode", map="lifetime"
    )


class IpsecPolicyProperties(Described):
    transform_protocol: Literal["esp", "ah", "ah-esp"] = "esp"
    encapsulation_mode: Literal["tunnel", "transport"] = "tunnel"
    auth_algorithm: Authentication | None = None
    """If unset, `sha1`; or `sha256` on a cloud that has dropped `sha1`."""
    encryption_algorithm: Encryption = "aes-128"
    lifetime: Lifetime | None = None
    pfs: SecrecyGroup = "group5"


class IpsecPolicy(ShowsDescription[IpsecPolicyProperties]):
    """How a tunnel protects its packets."""

    Properties = IpsecPolicyProperties
    collection = services.IPSEC_POLICIES
    attributes = reported(
        string=f"{POLICY_FIELDS} encapsulation_mode transform_protocol", map="lifetime"
    )


class DeadPeerDetection(Fields):
    wire = {"actions": "action"}

    actions: Literal["clear", "disabled", "hold", "restart", "restart-by-peer"] = "hold"
    interval: int = 30
    """In seconds."""
    timeout: int = 120
    """In seconds."""


class SiteConnectionProperties(Described):
    peer_address: Text
    peer_id: Text
    peer_cidrs: list[Cidr]
    mtu: int = 1500
    dpd: DeadPeerDetection | None = None
    psk: Text
    """The key that both ends have."""
    initiator: Literal["bi-directional", "response-only"] = "bi-directional"
    admin_state_up: InPlace[bool] = True
    ikepolicy_id: Text
    ipsecpolicy_id: Text
    vpnservice_id: Text


class SiteConnection(WaitsForAgent[SiteConnectionProperties]):
    """An IPsec tunnel from a VPN service to a peer. It is complete even if the peer is down."""

    Properties = SiteConnectionProperties
    collection = services.SITE_CONNECTIONS
    known_by = NaturalKey(("name", "vpnservice_id", "peer_address"))
    states = States("status", busy=("PENDING",))
    resets = {"description": ""}
    attributes = {
        **reported(
            string="name description auth_mode ikepolicy_id initiator ipsecpolicy_id peer_address"
            " peer_id route_mode status tenant_id vpnservice_id",
            integer="mtu",
            boolean="admin_state_up",
            list="peer_cidrs",
            map="dpd",
            live="status",
        ),
        **SECRET_SHOW,
        "psk": Attribute("The key that both ends have.", secret=True),
    }


TYPES = {
    "OS::Neutron::VPNService": VpnService,
    "OS::Neutron::IKEPolicy": IkePolicy,
    "OS::Neutron::IPsecPolicy": IpsecPolicy,
    "OS::Neutron::IPsecSiteConnection": SiteConnection,
}
