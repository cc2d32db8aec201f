"""Heat's named constraints: those checked here, and those that only a cloud can answer."""

import ipaddress
import json
import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from convergence.template.diagnostics import TemplateError, did_you_mean

_LABEL = re.compile(r"(?!-)[a-z0-9-]{1,63}(?<!-)", re.IGNORECASE)
_MAC = re.compile(
    r"\w{1,2}([:-])\w{1,2}(\1\w{1,2}){4}|\w{1,4}([:.-])\w{1,4}\3\w{1,4}|\w{6}[:-]?\w{6}".replace(
        r"\w", "[0-9a-fA-F]"
    )
)


def _is_cidr(text: str) -> bool:
    return "/" in text and bool(ipaddress.ip_network(text, strict=False))


def _is_dns_name(text: str) -> bool:
    labels = text.removesuffix(".").split(".")
    numeric_top = len(labels) > 1 and labels[-1].isdigit()
    return not text or (len(text) <= 255 and not numeric_top and all(map(_LABEL.fullmatch, labels)))


def _is_cron(text: str) -> bool:
    from croniter import croniter

    return not text or croniter.is_valid(text)


def _is_future(text: str) -> bool:
    moment = datetime.fromisoformat(text.strip())
    return moment.replace(tzinfo=moment.tzinfo or UTC) > datetime.now(UTC)


# A test fails by giving something false or by raising what its parser raises.
_LOCAL: Mapping[str, tuple[str, Callable[[str], object]]] = {
    "ip_addr": ("an IP address", ipaddress.ip_address),
    "net_cidr": ("a network in CIDR notation", _is_cidr),
    "ip_or_cidr": ("an IP address or CIDR", lambda text: ipaddress.ip_network(text, strict=False)),
    "mac_addr": ("a MAC address", _MAC.fullmatch),
    "dns_name": ("a DNS name", _is_dns_name),
    "rel_dns_name": (
        "a relative DNS name",
        lambda text: len(text) <= 252 and not text.endswith(".") and _is_dns_name(text),
    ),
    "dns_domain": (
        "a DNS domain that ends with a dot",
        lambda text: not text or (text.endswith(".") and _is_dns_name(text)),
    ),
    "iso_8601": ("an ISO 8601 time", datetime.fromisoformat),
    "expiration": ("an ISO 8601 time in the future", lambda text: not text or _is_future(text)),
    "cron_expression": ("a cron expression", _is_cron),
    "timezone": ("a time zone", lambda text: not text or ZoneInfo(text)),
    "json_string": ("JSON", lambda text: not text or [json.loads(text)]),
    "test_constr": ("anything", lambda text: True),
}

_BY_SERVICE = {
    "barbican": "container secret",
    "blazar": "reservation",
    "cinder": "backup qos_specs snapshot volume vtype",
    "designate": "zone",
    "glance": "image",
    "ironic": "node portgroup",
    "keystone": "domain group project region role service user",
    "magnum": "cluster_template",
    "manila": "share_network share_snapshot share_type",
    "mistral": "workflow",
    "neutron": "address_scope flow_classifier lbaas.listener lbaas.loadbalancer lbaas.pool"
    " lbaas.provider network port port_pair port_pair_group qos_policy router security_group"
    " segment subnet subnetpool taas.tap_flow taas.tap_service",
    "nova": "flavor host keypair network server",
    "octavia": "availabilityzone availabilityzoneprofile flavor flavorprofile l7policy listener"
    " loadbalancer pool",
    "trove": "flavor",
    "zaqar": "queue",
}
CLOUD = frozenset(
    f"{service}.{thing}" for service, things in _BY_SERVICE.items() for thing in things.split()
)


def is_local(name: str) -> bool:
    return name in _LOCAL


def check(name: str, value: Any) -> None:
    """Raises if the value breaks the constraint, as far as can be told with no cloud."""
    if name in CLOUD:
        return
    if name not in _LOCAL:
        hint = did_you_mean(name, [*_LOCAL, *CLOUD])
        raise TemplateError(
            f'"{{}}" does not validate {name} (constraint not found)', value, hint=hint
        )
    noun, test = _LOCAL[name]
    for item in value if isinstance(value, list) else [value]:
        try:
            passes = test(str(item))
        except (ValueError, LookupError, OSError, RecursionError):
            passes = False
        if not passes:
            raise TemplateError(f"Error validating value '{{}}': it is not {noun}", item)
