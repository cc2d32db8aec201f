"""Stacks that the cloud's own orchestration service runs for us."""

import json
import os

import pytest
from openstack.config import OpenStackConfig

from convergence.providers.openstack.client.session import Api
from tests.providers.openstack import sites
from tests.providers.openstack.test_remote_stacks import request
from tests.support.engine import resource
from tests.support.fleet import Fleet, until

HEAT = Api("orchestration", "v1")


def statuses_in_heat(name):
    async def ask(cloud):
        stacks = (await cloud.call(HEAT, "GET", "/stacks")).json()["stacks"]
        return [stack["stack_status"] for stack in stacks if stack["stack_name"].startswith(name)]

    return sites.ask(ask)


@pytest.mark.parametrize("way", ["region", "credential"])
def test_a_stack_lives_in_heat_though_the_server_is_killed(way):
    catalog = sites.ask(lambda cloud: cloud.whoami()).service_catalog
    services = {entry["type"]: entry for entry in catalog.catalog}
    if not {"orchestration", "key-manager"} <= services.keys():
        pytest.skip("the cloud lacks Heat or Barbican")
    config = OpenStackConfig().get_one(os.environ["OS_CLOUD"]).config
    login = json.dumps({"auth_type": config["auth_type"], "auth": config["auth"]})

    def body(*words, **how):
        if way == "credential":
            made = request({"credential_secret_id": {"get_resource": "login"}}, *words, **how)
            secret = resource("OS::Barbican::Secret", payload=login)
            made["template"]["resources"]["login"] = secret
            return made
        # The cloud may have one region only, where an OS::Heat::Stack would be a nested stack.
        made = request(
            {"region_name": services["orchestration"]["endpoints"][0]["region"]}, *words, **how
        )
        far = made["template"]["resources"]["far"]
        far["type"] = "Convergence::RemoteStack"
        far["properties"] |= {
            "files": {"part.yaml": json.dumps(made["files"]["part.yaml"])},
            "environment": made["environment"],
        }
        return made

    name = sites.unique("remote")
    settings = {"allow_clouds": config["auth"]["auth_url"], "lease_seconds": 4}
    with Fleet(settings=settings) as fleet:
        client = fleet.client
        client.create(name, **body())
        try:
            until(lambda: statuses_in_heat(name), "Heat to begin", sites.PATIENCE)
            fleet.server.kill()
            fleet.start_server()
            client.wait(name, "CREATE_COMPLETE", sites.PATIENCE)
            assert client.outputs(name) == {"said": "Hello Ada!"}

            client.update(name, **body(fail=True))
            client.wait(name, "UPDATE_FAILED", sites.PATIENCE)
            client.update(name, **body("Grace", greeting="Hi"))
            client.wait(name, "UPDATE_COMPLETE", sites.PATIENCE)
            assert client.outputs(name) == {"said": "Hi Grace!"}
            for action in ("suspend", "resume"):
                client.act(name, action)
                client.wait(name, f"{action.upper()}_COMPLETE", sites.PATIENCE)
                assert statuses_in_heat(name) == [f"{action.upper()}_COMPLETE"]
        finally:
            client.delete(name)
            client.wait(name, "GONE", sites.PATIENCE)
        assert config["auth"]["password"] not in fleet.logs()
    assert statuses_in_heat(name) == []
