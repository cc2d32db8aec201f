"""Templates of openstack/heat-templates, unchanged. HEAT_TEMPLATES names a checkout."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from convergence.providers.openstack.client.services import SERVERS
from tests.providers.openstack.sites import ask, unique
from tests.providers.openstack.test_stacks import EXAMPLE, Running, hot
from tests.support.fleet import CONVERGENCE

pytestmark = pytest.mark.skipif("HEAT_TEMPLATES" not in os.environ, reason="set HEAT_TEMPLATES")

SERVERS_IN = {
    "hello_world.yaml": 1,
    "servers_in_new_neutron_net.yaml": 2,
    "servers_in_existing_neutron_net.yaml": 2,
    "servers_in_existing_neutron_network_no_floating_ips.yaml": 2,
    "F20/WordPress_Native.yaml": 1,
    "software-config/example-templates/example-cloud-init.yaml": 1,
}


@pytest.fixture
def values(product, stock, path):
    """A value for every parameter that those templates leave to their user."""
    # The others name no network, which Nova takes only while the project has just one.
    names = ("key", "network", "subnet", "router", "interface") if "existing" in path else ("key",)
    external = {"external_network": {"type": "string", "default": stock.external}}
    ground = Running(product.client)
    ground.create(hot({name: EXAMPLE["resources"][name] for name in names}, parameters=external))
    ids = ground.ids()
    yield {
        "key_name": ids["key"],
        "admin_pass": "Secret1",
        **dict.fromkeys(("image", "image_id"), stock.image),
        **dict.fromkeys(("flavor", "instance_type"), stock.bigger_flavor),
        **dict.fromkeys(("public_net", "public_net_id"), stock.external),
        **dict.fromkeys(("net_id", "private_net_id"), ids.get("network")),
        **dict.fromkeys(("subnet_id", "private_subnet_id"), ids.get("subnet")),
        "private_net_name": unique("net"),
        "private_net_cidr": "10.79.0.0/24",
        "private_net_gateway": "10.79.0.1",
        "private_net_pool_start": "10.79.0.10",
        "private_net_pool_end": "10.79.0.99",
    }
    ground.delete()


@pytest.mark.parametrize("path", SERVERS_IN)
def test_a_published_template_runs(product, values, path):
    file = Path(os.environ["HEAT_TEMPLATES"], "hot", path)
    declared = yaml.safe_load(file.read_bytes())["parameters"]
    given = [f"-P{name}={values[name]}" for name in declared if name in values]
    stack, before = Running(product.client), len(ask(SERVERS.list))
    try:
        up = subprocess.run(
            [CONVERGENCE, "up", file, "--name", stack.name, "--json", *given],
            env=product.environment(url=product.url),
            capture_output=True,
            text=True,
        )
        assert up.returncode == 0, up.stderr
        assert json.loads(up.stdout)["status"] == "CREATE_COMPLETE"
        assert len(ask(SERVERS.list)) - before == SERVERS_IN[path]
    finally:
        stack.delete()
