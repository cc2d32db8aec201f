"""Registered in the catalog, the server takes a plain `openstack stack create`."""

import json
import subprocess

import pytest

from convergence.providers.openstack.client.services import NETWORKS
from tests.providers.openstack import sites
from tests.providers.openstack.test_stacks import Running, hot
from tests.support.client import Client, Refused
from tests.support.fleet import CONVERGENCE, Fleet, until


def openstack(*arguments):
    command = [CONVERGENCE.with_name("openstack"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def registered(trustee, monkeypatch, tmp_path):
    """A server whose own user is not the caller, where the `openstack` command will find it."""
    me = sites.ask(lambda cloud: cloud.whoami())
    with Fleet(settings={"auth": "keystone"}, environment=trustee) as fleet:
        if me.service_catalog.get_endpoints_data(service_type="orchestration").get("orchestration"):
            # The cloud's own Heat keeps its place in the catalog.
            auth = {"endpoint": f"{fleet.url}/v1/{me.project_id}", "token": me.auth_token}
            direct = {"auth_type": "admin_token", "auth": auth}
            file = tmp_path / "secure.yaml"
            file.write_text(json.dumps({"clouds": {"direct": direct}}))
            monkeypatch.setenv("OS_CLIENT_SECURE_FILE", str(file))
            yield fleet, ("--os-cloud", "direct")
            return
        service = {"type": "OS::Keystone::Service", "properties": {"type": "orchestration"}}
        where = {
            "service": {"get_resource": "service"},
            "interface": "public",
            "region": json.loads(openstack("region", "list", "-f", "json"))[0]["Region"],
            "url": f"{fleet.url}/v1/%(project_id)s",
        }
        endpoint = {"type": "OS::Keystone::Endpoint", "properties": where}
        with Fleet(environment=trustee) as registrar:
            entry = Running(registrar.client)
            entry.create(hot({"service": service, "endpoint": endpoint}))
            yield fleet, ()
            entry.delete()


def test_a_stack_acts_as_its_caller_and_is_repaired_through_its_trust(registered, tmp_path):
    server, options = registered
    name, file = sites.unique("trusted"), tmp_path / "template.json"
    file.write_text(
        json.dumps(hot({"net": {"type": "OS::Neutron::Net", "properties": {"name": name}}}))
    )
    me = sites.ask(lambda cloud: cloud.whoami())

    openstack(*options, "stack", "create", "-t", file, "--tags", "converge-every=2", "--wait", name)
    try:
        (first,) = sites.ask(NETWORKS.list, name=name)
        assert first["project_id"] == me.project_id
        assert Client(server.url, me.project_id, token=me.auth_token).status(name) != "GONE"
        sites.ask(NETWORKS.delete, first["id"])
        until(lambda: sites.ask(NETWORKS.list, name=name), "the repair", sites.PATIENCE, every=1)
        with pytest.raises(Refused, match="401"):
            Client(server.url, me.project_id, token="not-a-token").stack(name)
        with pytest.raises(Refused, match="403"):
            Client(server.url, "another-project", token=me.auth_token).stack(name)
    finally:
        openstack(*options, "stack", "delete", "--yes", "--wait", name)

    assert sites.ask(NETWORKS.list, name=name) == []
    assert me.auth_token not in server.logs()
