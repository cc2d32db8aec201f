"""Registered in the catalog, the server takes a plain `openstack stack create`."""

import json
import subprocess

import pytest

from convergence.providers.openstack.client.services import KEYSTONE, NETWORKS
from tests.providers.openstack import sites
from tests.providers.openstack.test_stacks import Running, hot
from tests.support.client import Client, Refused
from tests.support.fleet import CONVERGENCE, Fleet, until

TRUSTS = "/OS-TRUST/trusts"


def openstack(*arguments):
    command = [CONVERGENCE.with_name("openstack"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def trusts(cloud):
    query = {"trustor_user_id": (await cloud.whoami()).user_id}
    listed = await cloud.call(KEYSTONE, "GET", TRUSTS, query=query)
    return {trust["id"] for trust in listed.json()["trusts"]}


@pytest.fixture
def registered(admin_cloud):
    """A server whose own user is not the caller, and its entry in the catalog."""
    as_admin, before = {"OS_CLOUD": admin_cloud}, sites.ask(trusts)
    with (
        Fleet(environment=as_admin) as registrar,
        Fleet(settings={"auth": "keystone"}, environment=as_admin) as fleet,
    ):
        endpoint = {
            "service": {"get_resource": "service"},
            "interface": "public",
            "region": json.loads(openstack("region", "list", "-f", "json"))[0]["Region"],
            "url": f"{fleet.url}/v1/%(project_id)s",
        }
        entry = Running(registrar.client)
        entry.create(
            hot(
                {
                    "service": {
                        "type": "OS::Keystone::Service",
                        "properties": {"type": "orchestration"},
                    },
                    "endpoint": {"type": "OS::Keystone::Endpoint", "properties": endpoint},
                }
            )
        )
        yield fleet
        entry.delete()
    for trust in sites.ask(trusts) - before:
        sites.ask(lambda cloud, id: cloud.call(KEYSTONE, "DELETE", f"{TRUSTS}/{id}"), trust)


def test_a_stack_acts_as_its_caller_and_is_repaired_through_its_trust(registered, tmp_path):
    name, file = sites.unique("trusted"), tmp_path / "template.json"
    file.write_text(
        json.dumps(hot({"net": {"type": "OS::Neutron::Net", "properties": {"name": name}}}))
    )
    me = sites.ask(lambda cloud: cloud.whoami())

    openstack("stack", "create", "-t", file, "--tags", "converge-every=2", "--wait", name)
    try:
        (first,) = sites.ask(NETWORKS.list, name=name)
        assert first["project_id"] == me.project_id
        assert len(sites.ask(trusts)) >= 1
        sites.ask(NETWORKS.delete, first["id"])
        until(lambda: sites.ask(NETWORKS.list, name=name), "the repair", sites.PATIENCE, every=1)
        with pytest.raises(Refused, match="401"):
            Client(registered.url, me.project_id, token="not-a-token").stack(name)
        with pytest.raises(Refused, match="403"):
            Client(registered.url, "another-project", token=me.auth_token).stack(name)
    finally:
        openstack("stack", "delete", "--yes", "--wait", name)

    assert sites.ask(NETWORKS.list, name=name) == []
    assert me.auth_token not in registered.logs()
