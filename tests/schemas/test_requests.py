"""Records what the contract test sends to a service, and has that service's code check it."""

import copy
import json
import re
import subprocess
from pathlib import Path

import pytest

from convergence.providers.testing import check_contract
from tests.providers.openstack import sites
from tests.providers.openstack.examples import examples

ROOT = Path(__file__).parents[2]

SERVICES = {
    # Its types, its paths on the fake cloud, and a field with a spelling that it must refuse.
    "neutron": (
        "OS::Neutron::(VPN|IKE|IPsec|Firewall|Metering|TaaS|L2Gateway)",
        "/network/v2.0(?=/(vpn|fwaas|metering|taas|l2-))",
        ("action", "actions"),
    ),
    "magnum": ("OS::Magnum::", "/container-infra/v1", ("image_id", "image")),
    "trove": ("OS::Trove::", r"/database/v1.0/\w+", ("ip_address", "v4-fixed-ip")),
    "zun": ("OS::Zun::", "/container/v1", ("nets", "networks")),
    "zaqar": ("OS::Zaqar::", "/messaging/v2", ("subscriber", "url")),
    "mistral": ("OS::Mistral::", "/workflow/v2", ("workflow_name", "workflow")),
    "blazar": ("OS::Blazar::", "/reservation/v1", ("hypervisor_properties", "hypervisor")),
    "ironic": ("OS::Ironic::", "/baremetal/v1", ("node_uuid", "node")),
}


async def recorded(fake, stock, types, root):
    requests = []

    def record(call):
        if found := re.match(root, call.request.path):
            requests.append(
                {
                    "method": call.request.method,
                    "path": call.request.path[found.end() :],
                    "query": dict(call.request.query),
                    "headers": dict(call.request.headers),
                    "body": copy.deepcopy(call.body),
                }
            )

    fake.on_call = record
    fake["executions"].outcome = {"state": "SUCCESS"}
    async with sites.connected() as cloud:
        for example in examples("FAKE_EXAMPLES"):
            if re.match(types, example.type):
                await check_contract(sites.Stack(cloud, stock), example)
    return requests


def complaints(python, service, requests):
    """One for each request; None where the service finds no fault."""
    command = [python, "-W", "ignore", "-m", f"tests.schemas.services.{service}"]
    done = subprocess.run(
        command, input=json.dumps(requests), capture_output=True, text=True, cwd=ROOT
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.parametrize("service", SERVICES)
async def test_a_service_takes_our_requests_and_refuses_misspelt_ones(
    service, fake, stock, pytestconfig, record_property
):
    types, root, (right, wrong) = SERVICES[service]
    requests = await recorded(fake, stock, types, root)
    sample = next(each for each in requests if f'"{right}":' in json.dumps(each["body"]))
    misspelt = json.loads(json.dumps(sample).replace(f'"{right}":', f'"{wrong}":'))
    astray = sample | {"path": sample["path"] + "z"}

    python = pytestconfig.getoption("--service-python")
    *found, of_misspelt, of_astray = complaints(python, service, [*requests, misspelt, astray])
    faults = zip(requests, found, strict=True)
    refused = {f"{sent['method']} {sent['path']}: {fault}" for sent, fault in faults if fault}
    assert not refused, "\n".join(sorted(refused))
    assert of_misspelt
    assert of_astray
    record_property("requests", len(requests))
