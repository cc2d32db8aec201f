"""What the cloud's own Heat gave its guests works here, once their stack has come over."""

import json
import time
from dataclasses import replace
from hashlib import sha256
from uuid import UUID

import openstack
import pytest
from keystoneauth1 import identity, session
from yarl import URL

from convergence.engine.commands import submit
from tests.api.kit import serving
from tests.guests.test_cfn import SUCCESS, describe
from tests.providers.openstack.sites import unique
from tests.support.engine import resource, template

GUESTS = template(
    {
        "by_key": resource("OS::Heat::DeployedServer"),
        "by_token": resource(
            "OS::Heat::DeployedServer", software_config_transport="POLL_SERVER_HEAT"
        ),
        "handle": resource("AWS::CloudFormation::WaitConditionHandle"),
    },
    {
        "cfn": {"get_attr": ["by_key", "os_collect_config", "cfn"]},
        "heat": {"get_attr": ["by_token", "os_collect_config", "heat"]},
        "url": {"get_resource": "handle"},
    },
)


@pytest.fixture
def in_heat():
    cloud, name = openstack.connect(), unique("guests")
    if not cloud.has_service("orchestration"):
        pytest.skip("The cloud has no Heat.")
    heat = cloud.orchestration
    made = heat.post("/stacks", json={"stack_name": name, "template": GUESTS}).json()
    path = f"/stacks/{name}/{made['stack']['id']}"

    def settled():
        while (stack := heat.get(path).json()["stack"])["stack_status"].endswith("IN_PROGRESS"):
            time.sleep(1)
        return stack

    try:
        yield settled() | {"project": cloud.current_project_id}
    finally:
        heat.delete(path)
        settled()


async def test_keys_urls_and_tokens_that_heat_issued(in_heat, admin_cloud, tmp_path, monkeypatch):
    given = {output["output_key"]: output["output_value"] for output in in_heat["outputs"]}
    name, url = in_heat["stack_name"], URL(given["url"], encoded=True)
    key = given["cfn"]["access_key_id"], given["cfn"]["secret_access_key"]
    # Heat has the handle's secret in its database. Keystone has it too, and is easier to ask.
    id = sha256(url.query["AWSAccessKeyId"].encode()).hexdigest()
    pair = json.loads(openstack.connect(cloud=admin_cloud).identity.get_credential(id).blob)
    data = {
        "by_key": {"access_key": key[0], "secret_key": key[1]},
        "by_token": {"user_id": given["heat"]["user_id"]},
        "handle": {"access_key": pair["access"], "secret_key": pair["secret"]},
    }
    exported = {n: {"resource_id": n, "resource_data": each} for n, each in data.items()}
    async with serving(tmp_path) as api:
        with monkeypatch.context() as patch:  # An adoption alone would give the stack a new id.
            patch.setattr(submit.uuid, "uuid4", lambda: UUID(in_heat["id"]))
            export = {"template": GUESTS, "resources": exported}
            stack = await replace(api, project=in_heat["project"]).begin(
                name, None, adopt_stack_data=export
            )
        await api.settle(stack, "ADOPT_COMPLETE")

    login = {k: given["heat"][k] for k in ("auth_url", "user_id", "password", "project_id")}
    token = session.Session(identity.Password(**login)).get_token()
    async with serving(tmp_path, auth="keystone") as api:
        held = api.url + url.raw_path_qs
        assert (await api.send("PUT", held, SUCCESS, {"Host": url.authority})).status == 200
        assert (await describe(api, key, "by_key", name)).status == 200
        assert (await describe(api, key, "by_token", name)).status == 403
        agent = replace(api, project=login["project_id"], token=token)
        resources = f"stacks/{given['heat']['stack_id']}/resources"
        assert (await agent.send("GET", f"{resources}/by_token/metadata")).status == 200
        assert (await agent.send("GET", f"{resources}/by_key/metadata")).status == 403
