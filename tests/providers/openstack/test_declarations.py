"""What the types say of themselves, with no cloud."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from convergence.providers import Sibling
from convergence.providers.catalog import Catalog
from convergence.providers.openstack import PROVIDERS
from convergence.providers.openstack.retired import SUCCESSORS
from convergence.settings import Settings
from convergence.validation import validate_submission
from tests.template.binding import bind

SERVER = {"image": "i", "flavor": "f"}
SUBNET = {"network": "n", "cidr": "10.0.0.0/24"}


def parse(kind, values):
    return PROVIDERS[f"OS::{kind}"].Properties.model_validate(values)


def test_an_old_spelling_is_no_change():
    old = parse("Neutron::Port", {"network_id": "n", "fixed_ips": [{"subnet_id": "s"}]})
    assert old == parse("Neutron::Port", {"network": "n", "fixed_ips": [{"subnet": "s"}]})


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        ("Neutron::Port", {"network": "a", "network_id": "b"}, "old spelling"),
        ("Neutron::Net", {"value_specs": {"shared": True}}, "not allowed in value_specs"),
        ("Neutron::Subnet", {"network": "n"}, "At least one"),
        ("Neutron::Subnet", SUBNET | {"ipv6_ra_mode": "slaac"}, "not supported for ipv4"),
        ("Neutron::Subnet", SUBNET | {"gateway_ip": "first"}, "not an IP address"),
        ("Neutron::RouterInterface", {"router": "r", "subnet": "s", "port": "p"}, "same time"),
        ("Neutron::SecurityGroup", {"rules": [{"protocol": "256"}]}, "from 0 to 255"),
        ("Nova::Server", {"flavor": "f"}, "Neither image nor bootable volume"),
        ("Nova::Server", SERVER | {"block_device_mapping_v2": [{"volume_id": "v"}]}, "Multiple"),
        ("Nova::Server", SERVER | {"networks": [{"port": "p"}], "security_groups": ["g"]}, "port"),
        ("Nova::Server", SERVER | {"networks": [{"fixed_ip": "10.0.0.1"}]}, "At least one"),
        ("Neutron::Quota", {"project": "p"}, "At least one"),
        (
            "Neutron::Segment",
            {"network": "n", "network_type": "flat"},
            "physical_network is required",
        ),
        (
            "Neutron::Segment",
            {"network": "n", "network_type": "local", "segmentation_id": 1},
            "prohibited",
        ),
        (
            "Neutron::SubnetPool",
            {"prefixes": ["10.0.0.0/8"], "min_prefixlen": 24, "max_prefixlen": 16},
            "bounds",
        ),
        (
            "Neutron::RBACPolicy",
            {
                "object_type": "subnetpool",
                "object_id": "a",
                "action": "access_as_external",
                "target_tenant": "*",
            },
            "Invalid action",
        ),
        (
            "Octavia::L7Policy",
            {"listener": "l", "action": "REJECT", "redirect_url": "u"},
            "goes with",
        ),
        ("Octavia::L7Policy", {"listener": "l", "action": "REDIRECT_TO_POOL"}, "goes with"),
        ("Cinder::Volume", {"image": "i"}, "size"),
        ("Swift::Container", {"X-Container-Meta": {"a": "b\r\nX-Evil: 1"}}, "pattern"),
        ("Barbican::Secret", {"payload": "a", "payload_content_encoding": "base64"}, "goes with"),
        ("Barbican::Order", {"type": "certificate", "mode": "cbc"}, "Unexpected properties: mode"),
        (
            "Barbican::GenericContainer",
            {"secrets": [{"name": name, "ref": "same"} for name in "ab"]},
            "Duplicate refs",
        ),
        ("Mistral::Workflow", {"type": "direct", "tasks": [{"name": "t"}]}, "action, workflow"),
    ],
)
def test_properties_that_contradict_each_other_are_refused(kind, values, message):
    with pytest.raises(ValidationError, match=message):
        parse(kind, values)


NEIGHBOURS = {
    "ours": ("Subnet", {"network_id": "net"}),
    "theirs": ("Subnet", {"network": "other"}),
    "inner": ("RouterInterface", {"router": "router"}),
    "outer": ("RouterGateway", {"router_id": "another"}),
}


@pytest.mark.parametrize(
    ("kind", "values", "needs"),
    [
        ("Neutron::Port", {"network": "net"}, {"ours"}),
        ("Neutron::Port", {"network": object()}, {"ours", "theirs"}),
        ("Nova::Server", {"networks": [{"uuid": "net"}, {"port": "p"}]}, {"ours"}),
        ("Nova::Server", {}, set()),
        ("Neutron::Router", {"external_gateway_info": {"network": "other"}}, {"theirs"}),
        ("Neutron::ExtraRoute", {"router_id": "router"}, {"inner"}),
        ("Neutron::FloatingIP", {}, {"inner", "outer"}),
        ("Neutron::FloatingIPAssociation", {}, {"inner", "outer"}),
    ],
)
def test_a_resource_waits_for_what_the_cloud_needs_first(kind, values, needs):
    by_type = {}
    for name, (other, properties) in NEIGHBOURS.items():
        type = f"OS::Neutron::{other}"
        by_type.setdefault(type, []).append(Sibling(name, type, properties))
    own = Sibling("own", f"OS::{kind}", values)
    assert set(PROVIDERS[own.type]().implied_dependencies(own, by_type)) == needs


def test_a_retired_type_names_a_successor_that_exists():
    assert set(SUCCESSORS.values()) <= PROVIDERS.keys()


def test_the_docs_list_every_type():
    rows = (Path(__file__).parents[3] / "docs/clouds.md").read_text("utf-8").splitlines()
    for name in PROVIDERS:
        family, _, kind = name.rpartition("::")
        assert any(f"`{family}::`" in row and f"`{kind}`" in row for row in rows), name


def test_a_family_is_imported_only_when_one_of_its_types_is_asked_for():
    script = """
import sys
from convergence.providers.catalog import Catalog
from convergence.settings import Settings

catalog = Catalog(Settings())
for name in ("OS::Heat::Value", "OS::Designate::Zone"):
    assert name in catalog
    print(*(name.rpartition(".")[2] for name in sys.modules if "openstack.resources." in name))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "\ndesignate\n"


def test_a_whole_run_imports_no_family_that_its_template_does_not_name(tmp_path):
    script = """
import atexit, sys
from api.cli import main

atexit.register(lambda: print([name for name in sys.modules if "openstack.resources." in name]))
main()
"""
    hello = Path(__file__).parents[3] / "examples/hello.yaml"
    command = [sys.executable, "-c", script, "up", hello, "--name", "h", "--data-dir", tmp_path]
    assert subprocess.check_output(command, text=True).endswith("\n[]\n")


def test_every_type_is_in_the_family_that_its_name_leads_to():
    assert [name for name in PROVIDERS if name not in PROVIDERS] == []


@pytest.mark.parametrize(
    ("kind", "values", "ignored"),
    [
        ("OS::Nova::Server", SERVER, {"reservation_id": "r-1"}),
        ("AWS::IAM::User", {}, {"LoginProfile": {"Password": "secret"}}),
        ("OS::Heat::TestResource", {}, {"client_name": "nova"}),
    ],
)
def test_a_property_that_heat_acts_on_and_we_do_not_gives_a_warning(kind, values, ignored):
    def diagnostics(properties):
        resources = {"thing": {"type": kind, "properties": properties}}
        template = {"heat_template_version": "2021-04-16", "resources": resources}
        return validate_submission(bind(json.dumps(template)), Catalog(Settings())).diagnostics

    assert diagnostics(values) == []
    (warning,) = diagnostics(values | ignored)
    assert warning.severity == "warning"
    assert re.search(f"{next(iter(ignored))}.*it is ignored", warning.describe())
