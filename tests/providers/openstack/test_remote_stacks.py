"""`OS::Heat::Stack` in another region or cloud. A second server of ours stands there."""

import asyncio
import json
from dataclasses import dataclass

import pytest
from aiohttp import web

from convergence.providers.openstack.base.provider import CloudProvider
from convergence.providers.testing import check_contract
from tests.api import kit
from tests.api.kit import Api, serving
from tests.fakecloud import FakeCloud
from tests.fakecloud.keystone import PASSWORD
from tests.providers.openstack import sites
from tests.providers.openstack.examples import for_each_example
from tests.support.engine import resource, template

INNER = json.dumps(
    template(
        {"part": resource("My::Part", word={"get_param": "word"})},
        {"said": {"get_attr": ["part", "said"]}},
        {"word": {"type": "string"}},
    )
)
ENVIRONMENT = {"resource_registry": {"My::Part": "part.yaml"}, "parameter_defaults": {"end": "!"}}


def part(greeting="Hello", fail=False):
    said = {"list_join": ["", [f"{greeting} ", {"get_param": "word"}, {"get_param": "end"}]]}
    return template(
        {"thing": resource("OS::Heat::TestResource", value=said, fail=fail)},
        {"said": {"get_attr": ["thing", "output"]}},
        {"word": {"type": "string"}, "end": {"type": "string"}},
    )


def request(context, word="Ada", **how):
    far = resource("OS::Heat::Stack", template=INNER, parameters={"word": word}, context=context)
    return {
        "template": template({"far": far}, {"said": {"get_attr": ["far", "outputs", "said"]}}),
        "environment": ENVIRONMENT,
        "files": {"part.yaml": part(**how), "unrelated.txt": "not theirs to see"},
    }


def offer(cloud, api):
    endpoint = {"interface": "public", "region": "West", "url": f"{api.url}/v1/demo"}
    cloud["tokens"].more_services = [{"type": "orchestration", "endpoints": [endpoint]}]


@dataclass
class Regions:
    here: Api
    there: Api

    async def stacks_there(self):
        return (await self.there.get("stacks"))["stacks"]

    async def update(self, url, body, expect="UPDATE_COMPLETE"):
        await self.here.ok("PUT", url, body)
        await self.here.settle(url, expect)

    async def delete(self, url):
        await self.here.ok("DELETE", url)
        await self.here.settle(url, "DELETE_COMPLETE")
        assert await self.stacks_there() == []


@pytest.fixture
def unanswered(monkeypatch):
    """Paths whose next POST takes effect and gets no answer."""
    paths, make_app = [], kit.make_app

    @web.middleware
    async def lose_the_answer(request, handler):
        response = await handler(request)
        if request.method == "POST" and (url := str(request.url)) in paths:
            paths.remove(url)
            request.transport.abort()
        return response

    def make_lossy_app(services):
        app = make_app(services)
        app.middlewares.insert(0, lose_the_answer)
        return app

    monkeypatch.setattr(kit, "make_app", make_lossy_app)
    monkeypatch.setattr(CloudProvider, "request_timeout", 1)
    return paths


@pytest.fixture
def partner():
    with FakeCloud() as cloud:
        yield cloud


@pytest.fixture
async def regions(fake, partner, unanswered, tmp_path):
    async with (
        serving(tmp_path / "here", allow_clouds=f"{partner.url}/identity") as here,
        serving(tmp_path / "there") as there,
    ):
        yield Regions(here, there)


async def test_a_stack_lives_in_another_region(fake, regions):
    offer(fake, regions.there)
    here, west = regions.here, {"region_name": "West"}
    url = await here.create("web", **request(west))
    (far,) = await regions.stacks_there()
    assert await here.outputs(url) == {"said": "Hello Ada!"}
    shown = (await here.get(f"{url}/resources/far"))["resource"]
    assert shown["physical_resource_id"] == far["id"]
    assert shown["attributes"]["stack_name"] == far["stack_name"]
    assert list(await regions.there.get(f"{kit.link(far, 'self')}/files")) == ["part.yaml"]

    await regions.update(url, request(west))
    assert await regions.stacks_there() == [far]

    planned = await here.ok("POST", "/ops/v1/demo/stacks/web/plan", request(west, greeting="Hi"))
    assert [(change["address"], change["action"]) for change in planned["changes"]] == [
        ("far", "update")
    ]
    await regions.update(url, request(west, greeting="Hi", fail=True), "UPDATE_FAILED")
    await regions.update(url, request(west, "Grace", greeting="Hi"))
    assert await here.outputs(url) == {"said": "Hi Grace!"}

    for action in ("suspend", "resume"):
        await here.ok("POST", f"{url}/actions", {action: None})
        await here.settle(url, f"{action.upper()}_COMPLETE")
        (same,) = await regions.stacks_there()
        assert (same["id"], same["stack_status"]) == (far["id"], f"{action.upper()}_COMPLETE")

    await regions.update(url, request({"region_name": "RegionOne"}))
    assert await here.outputs(url) == {"said": "Hello Ada!"}
    assert await regions.stacks_there() == []


async def test_a_create_whose_answer_is_lost_makes_one_stack(fake, regions, unanswered):
    offer(fake, regions.there)
    unanswered.append(f"{regions.there.url}/v1/demo/stacks")
    url = await regions.here.create("web", **request({"region_name": "West"}))
    assert not unanswered
    assert len((await regions.there.get("stacks", show_deleted="true"))["stacks"]) == 1
    assert await regions.here.outputs(url) == {"said": "Hello Ada!"}
    await regions.delete(url)


async def test_another_cloud_is_called_only_if_the_operator_allows_it(fake, partner, regions):
    offer(partner, regions.there)

    def context(cloud=partner, auth_type="v3password", **more):
        auth = {"auth_url": f"{cloud.url}/identity/v3", "username": "demo", "password": PASSWORD}
        auth |= {
            "project_name": "demo",
            "user_domain_id": "default",
            "project_domain_id": "default",
        }
        login = json.dumps({"auth_type": auth_type, "auth": auth})
        secret = fake["secrets"].add(payload=login, payload_content_type="text/plain")
        secret.update(content_types={"default": "text/plain"}, payload_content_encoding=None)
        return {"credential_secret_id": secret["id"], **more}

    with FakeCloud() as stranger:
        for index, (where, complaint) in enumerate(
            [
                (context(stranger), "not under CONVERGENCE_ALLOW_CLOUDS"),
                (context(auth_type="v3oidcpassword"), "auth_type is none of"),
                (context(ca_cert="not one"), "not a certificate"),
                (context(region_name="East"), "no orchestration service in the region East"),
            ]
        ):
            url = await regions.here.create(f"web{index}", expect="CREATE_FAILED", **request(where))
            reason = (await regions.here.get(url))["stack"]["stack_status_reason"]
            assert complaint in reason and PASSWORD not in reason
            await regions.delete(url)
        assert stranger.requests == []

    url = await regions.here.create("web", **request(context()))
    assert await regions.here.outputs(url) == {"said": "Hello Ada!"}
    await regions.delete(url)


@for_each_example("REMOTE_EXAMPLES")
async def test_the_contract(example, fake, regions, stock):
    offer(fake, regions.there)
    async with sites.connected() as cloud:
        await asyncio.wait_for(check_contract(sites.Stack(cloud, stock), example), 60)
    assert await regions.stacks_there() == []
