"""Convergence in front of Heat. A server that records what it is sent stands for Heat."""

import asyncio
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from convergence.store.takeovers import Claim, delete_tree, project_state
from convergence.takeover.trees import Converter
from tests.api.kit import serving
from tests.support.engine import template, until

DESCRIBE = "/v1/?Action=DescribeStackResource&StackName=app&LogicalResourceId=machine"
SIGNED = "&AWSAccessKeyId=a&Signature=b&SignatureVersion=2"


@dataclass
class Upstream:
    got: list = field(default_factory=list)
    may_answer: asyncio.Event = field(default_factory=asyncio.Event)

    async def handle(self, request):
        self.got.append((request.method, request.raw_path, request.headers, await request.read()))
        await self.may_answer.wait()
        return web.Response(status=302, text="from Heat", headers={"Location": "/elsewhere"})


@pytest.fixture
async def upstream():
    recorder, app = Upstream(), web.Application()
    recorder.may_answer.set()
    app.router.add_route("*", "/{path:.*}", recorder.handle)
    async with TestServer(app) as server:
        recorder.url = f"http://127.0.0.1:{server.port}"
        yield recorder


@pytest.fixture
async def api(heat, upstream, tmp_path):
    heat.keep_only("app")
    urls = {"heat_url": f"{upstream.url}/api", "heat_cfn_url": f"{upstream.url}/cfn/v1"}
    async with serving(tmp_path, heat_settle_seconds=0.1, **urls) as served:
        yield replace(served, project=heat.project)


def grow(heat, api):
    url = urlsplit(heat.stacks["app"]["outputs"]["grow"])
    return api.send("POST", f"{url.path}?{url.query}", headers={"Host": url.netloc})


async def test_requests_go_to_the_engine_that_has_the_project(heat, api, upstream):
    stack = heat.path("app")
    reply = await api.send("PUT", f"{stack}?a=%2F", {"b": 1}, {"X-Auth-Token": "t"})
    assert (reply.status, reply.text, reply.headers["Location"]) == (302, "from Heat", "/elsewhere")
    method, path, headers, sent = upstream.got.pop()
    assert (method, sent, headers["X-Auth-Token"]) == ("PUT", b'{"b": 1}', "t")
    assert path.startswith(f"/api/v1/{heat.project}/{stack}?a=")
    assert headers["Host"] == urlsplit(api.url).netloc
    assert (
        (await grow(heat, api)).text
        == (await api.send("GET", DESCRIBE + SIGNED)).text
        == "from Heat"
    )
    assert [path[:11] for _, path, *_ in upstream.got] == ["/cfn/v1/sig", "/cfn/v1/?Ac"]
    ours_alone = await api.send("POST", f"/ops/v1/{heat.project}/stacks/app/plan", {})
    assert ours_alone.error == (409, "NotTakenOver")

    await heat.takeover(api.services.settings)
    upstream.got.clear()
    assert (await api.get(stack))["stack"]["stack_status"] == "UPDATE_COMPLETE"
    assert (await api.send("GET", "/v1/other/stacks")).text == "from Heat"
    upstream.got.clear()
    # Nothing that could change a stack that has moved reaches Heat, whatever project it names.
    await api.send("DELETE", f"/v1/other/{stack}")
    await api.send("DELETE", f"/v1/other/stacks/{heat.stacks['app']['id'].upper()}")
    await api.send("GET", "/v1/?Action=DeleteStack&StackName=app")
    await api.send("POST", DESCRIBE + SIGNED, data={"Action": "DeleteStack"})
    assert upstream.got == []

    await heat.takeover(api.services.settings, undo=True)
    assert (await api.send("GET", stack)).text == "from Heat"


async def test_a_move_waits_for_writes_under_way_and_later_ones_wait_for_it(heat, api, upstream):
    store = api.services.store
    upstream.may_answer.clear()
    early = asyncio.create_task(grow(heat, api))

    async def has_reached_heat():
        return upstream.got

    async def is_held():
        return (await project_state(store, heat.project)).is_held

    await until(has_reached_heat)
    moving = asyncio.create_task(heat.takeover(api.services.settings))
    await until(is_held)
    late = asyncio.create_task(grow(heat, api))
    await asyncio.sleep(0.5)
    assert not (moving.done() or late.done()) and len(upstream.got) == 1
    upstream.may_answer.set()
    assert (await moving)["app"]["state"] == "moved"
    assert ((await early).text, (await late).status, len(upstream.got)) == ("from Heat", 200, 1)

    async def has_grown():
        return len((await api.outputs(heat.path("app")))["pool"]) == 4

    await until(has_grown)


async def test_writes_that_a_killed_takeover_held_go_on_to_heat(heat, api, upstream):
    store = api.services.store
    claim = Claim(store, heat.project, seconds=1)
    assert await claim.acquire() and not await Claim(store, heat.project, 1).acquire()
    async with store.transaction() as tx:
        assert await claim.renew(tx, holding=True)
    assert (await grow(heat, api)).text == "from Heat"
    async with store.transaction() as tx:  # It was only frozen, and must not go on.
        assert not await claim.renew(tx, moved=True)


@pytest.mark.parametrize("copied", ["before the hold", "during the hold"])
async def test_a_move_waits_for_a_write_under_the_stack_users_project(
    heat, api, upstream, monkeypatch, copied
):
    path = urlsplit(heat.stacks["app"]["outputs"]["summary"]["curl"].split()[-1]).path
    assert heat.project not in path
    store, convert, versions = api.services.store, Converter.convert, []

    async def convert_and_note(self, tree):
        made = await convert(self, tree)
        versions.append(tree.version)
        return made

    async def has_reached_heat():
        return upstream.got

    async def is_held():
        return (await project_state(store, heat.project)).is_held

    async def is_copied():
        return await store.stack(heat.stacks["app"]["id"])

    monkeypatch.setattr(Converter, "convert", convert_and_note)
    upstream.may_answer.clear()
    signal = asyncio.create_task(api.send("POST", path, {"status": "SUCCESS"}))
    await until(has_reached_heat)
    if copied == "during the hold":
        heat.sql("UPDATE stack SET status = 'IN_PROGRESS' WHERE name = 'app'")
    moving = asyncio.create_task(heat.takeover(api.services.settings))
    try:
        await until(is_held)
        heat.sql("UPDATE stack SET status = 'COMPLETE' WHERE name = 'app'")
        await until(is_copied)
        await asyncio.sleep(0.5)
        assert not moving.done()
        heat.log_event("app")
    finally:
        upstream.may_answer.set()
    assert ((await signal).text, (await moving)["app"]["state"]) == ("from Heat", "moved")
    assert len(set(versions)) == 2


async def test_from_a_moved_project_only_the_stacks_that_never_came_here_are_heats(heat, api):
    await heat.takeover(api.services.settings)
    theirs = "a2222222-2222-4222-8222-222222222222"
    for method in "GET", "DELETE":
        for path in f"stacks/{theirs}", f"stacks/theirs/{theirs}":
            assert (await api.send(method, path)).text == "from Heat"
    for name in theirs, f"of-{theirs}":
        own = await api.create(name, template({}))
        assert (await api.send("GET", f"stacks/{name}")).headers["Location"].endswith(own)

    async with api.services.store.transaction() as tx:  # As a purge does.
        await delete_tree(tx, heat.stacks["app"]["id"])
    ids = "SELECT name, id FROM stack WHERE deleted_at IS NULL"
    for name, id in heat.sql(ids):
        for project in heat.project, "other":
            assert (await api.send("DELETE", f"/v1/{project}/stacks/{name}/{id}")).status == 404
