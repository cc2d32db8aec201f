"""`event_sinks`, as a receiver on loopback gets them."""

import asyncio
import base64
import hmac
import json
from collections import defaultdict
from contextlib import AsyncExitStack

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from structlog.testing import capture_logs

from convergence.store import tables
from tests.api.kit import PAIR, group, serving
from tests.support.engine import resource, template, until
from workers.outbox import notifier, webhooks
from workers.runtime import open_runtime


class Receiver:
    """Answers 204 at any path, unless the test says otherwise."""

    def __init__(self):
        self.url, self.attempts, self.accepted = "", defaultdict(list), defaultdict(list)
        self.answers, self.gates = defaultdict(list), {}

    async def handle(self, request):
        name, body = request.match_info["name"], await request.read()
        self.attempts[name].append((request.headers, body))
        if name in self.gates:
            await self.gates[name].wait()
        if self.answers[name]:
            return web.Response(status=self.answers[name].pop(0), headers={"Location": "moved"})
        self.accepted[name].append(json.loads(body))
        return web.Response(status=204)

    def sinks(self, *names):
        return {"event_sinks": [{"type": "webhook", "target": f"{self.url}/{n}"} for n in names]}

    async def wait_for(self, name, count):
        await until(lambda: asyncio.sleep(0, len(self.accepted[name]) >= count))
        return self.accepted[name]

    async def endings(self, name, count):
        found = await self.wait_for(name, count)
        return [f"{each['data']['action']}_{each['data']['status']}" for each in found]


@pytest.fixture
async def receiver(monkeypatch):
    monkeypatch.setattr(notifier, "INTERVAL", 0.02)
    receiver, app = Receiver(), web.Application()
    app.router.add_post("/hooks/{name}", receiver.handle)
    async with TestServer(app) as server:
        receiver.url = f"http://127.0.0.1:{server.port}/hooks"
        yield receiver
        for gate in receiver.gates.values():
            gate.set()


def is_signed_with(secret, headers, body):
    signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
    digest = hmac.digest(base64.b64decode(secret.removeprefix("whsec_")), signed, "sha256")
    return headers["webhook-signature"] == f"v1,{base64.b64encode(digest).decode()}"


async def test_a_stacks_life_is_reported_once_signed_and_without_secrets(
    tmp_path, database_url, receiver
):
    secret = {"password": {"type": "string", "hidden": True, "default": "hunter2"}}
    file = resource("Local::File", path=str(tmp_path / "motd"), content={"get_param": "password"})
    good = template({"motd": file}, parameters=secret)
    number = resource("OS::Heat::Value", type="number", value={"get_attr": ["said", "output"]})
    said = resource("OS::Heat::TestResource", value={"get_param": "password"})
    member = json.dumps(template({"said": said, "bad": number}, parameters=secret))
    broken = template({"motd": file, "web": group(1, "member.yaml")}, parameters=secret)
    hook = {"resource_registry": {"resources": {"motd": {"hooks": "pre-create"}}}}

    async with AsyncExitStack() as running:
        enter = running.enter_async_context
        settings = {"database": database_url, "allow_urls": receiver.url, "allow_local": True}
        api = await enter(serving(tmp_path, **settings))
        await enter((await enter(open_runtime(api.services.settings))).working())
        url = await api.begin("app", good, environment=receiver.sinks("ci") | hook)
        await receiver.wait_for("ci", 1)
        ops = "/ops/v1/demo/stacks/app"
        await api.ok("POST", f"{ops}/clear-hook", {"address": "motd", "hook": "pre-create"})
        await api.settle(url, "CREATE_COMPLETE")
        (tmp_path / "motd").unlink()
        await api.ok("POST", f"{ops}/check", {})
        await receiver.wait_for("ci", 3)
        await api.ok("PATCH", url, {"template": broken, "files": {"member.yaml": member}})
        await api.settle(url, "UPDATE_FAILED")
        await receiver.wait_for("ci", 4)
        await api.ok("DELETE", url)
        waiting, created, drifted, failed, deleted = await receiver.wait_for("ci", 5)
        asked = {"target": f"{receiver.url}/ci"}
        ours = (await api.ok("POST", "/ops/v1/demo/webhook-secret", asked))["secret"]
        theirs = (await api.ok("POST", "/ops/v1/other/webhook-secret", asked))["secret"]

    stack = {"project": "demo", "stack": "app", "stack_id": url.rpartition("/")[2]}
    motd = stack | {"address": "motd", "type": "Local::File"}
    assert (waiting["type"], waiting["data"]) == ("hook.waiting", motd | {"hook": "pre-create"})
    assert (drifted["type"], drifted["data"]) == ("resource.drifted", motd | {"drift": "gone"})
    assert [(each["type"], each["data"]["action"]) for each in (created, failed, deleted)] == [
        ("operation.completed", "CREATE"),
        ("operation.failed", "UPDATE"),
        ("operation.completed", "DELETE"),
    ]
    cause = failed["data"]["cause"]
    assert (cause["address"], cause["file"]) == ("web/0/bad", "member.yaml")
    attempts = receiver.attempts["ci"]
    assert len(attempts) == len({headers["webhook-id"] for headers, _ in attempts}) == 5
    for headers, body in attempts:
        assert is_signed_with(ours, headers, body)
        assert not is_signed_with(theirs, headers, body)
        assert b"hunter2" not in body


async def test_a_receiver_that_hangs_or_fails_holds_up_no_one_and_loses_nothing(tmp_path, receiver):
    receiver.gates["slow"] = asyncio.Event()
    receiver.answers["flaky"] = [500, 307, 404]
    sinks = receiver.sinks("slow", "flaky?key=sesame", "quick")
    both = ["CREATE_COMPLETE", "UPDATE_COMPLETE"]
    with capture_logs() as logged:
        async with serving(tmp_path, allow_urls=receiver.url) as api:
            url = await api.create("app", PAIR, environment=sinks)
            await until(lambda: asyncio.sleep(0, receiver.attempts["slow"]))
            await api.ok("PATCH", url, {"parameters": {"text": "two"}})
            assert await receiver.endings("quick", 2) == both
            assert await receiver.endings("flaky", 2) == both
    assert len({headers["webhook-id"] for headers, _ in receiver.attempts["flaky"][:4]}) == 1
    assert not receiver.attempts["moved"]
    assert "it answered 500" in str(logged)
    assert "sesame" not in str(logged)

    assert not receiver.accepted["slow"]
    del receiver.gates["slow"]
    async with serving(tmp_path, allow_urls=receiver.url):
        assert await receiver.endings("slow", 2) == both


async def test_what_is_too_old_or_no_longer_allowed_is_given_up(tmp_path, receiver, monkeypatch):
    async with serving(tmp_path, allow_urls=receiver.url, worker=False) as api:
        await api.begin("app", PAIR, environment=receiver.sinks("ci"))
    monkeypatch.setattr(webhooks, "GIVE_UP_SECONDS", 0.1)
    with capture_logs() as logged:
        async with serving(tmp_path, allow_urls=f"{receiver.url}/another"):
            await until(lambda: asyncio.sleep(0, "is given up" in str(logged)))
    assert "not under this worker's CONVERGENCE_ALLOW_URLS" in str(logged)
    assert not receiver.attempts


async def test_sinks_follow_the_environment_through_updates_and_a_rollback(tmp_path, receiver):
    hook = {"resource_registry": {"resources": {"first": {"hooks": "pre-create"}}}}
    broken = template({"bad": resource("OS::Heat::TestResource", fail=True)})
    async with serving(tmp_path, allow_urls=receiver.url) as api:

        async def update(document, state, *names, **more):
            body = {"template": document, "environment": receiver.sinks(*names), **more}
            await api.ok("PUT", url, body)
            await api.settle(url, state)

        url = await api.begin("app", PAIR, environment=receiver.sinks("old") | hook)
        await receiver.wait_for("old", 1)
        del receiver.accepted["old"][0]
        await update(PAIR, "UPDATE_COMPLETE", "old")
        await update(broken, "ROLLBACK_COMPLETE", "new", disable_rollback=False)
        await update(PAIR, "UPDATE_COMPLETE", "last")
        assert await receiver.endings("last", 1) == ["UPDATE_COMPLETE"]
        assert await receiver.endings("new", 2) == ["UPDATE_FAILED", "ROLLBACK_COMPLETE"]
        old = await receiver.endings("old", 3)
        assert old[:2] + old[-1:] == ["CREATE_SUPERSEDED", "UPDATE_COMPLETE", "ROLLBACK_COMPLETE"]


async def test_a_stand_alone_worker_reports_before_it_stops(tmp_path, receiver, monkeypatch):
    monkeypatch.setattr(notifier, "INTERVAL", 30)
    async with serving(tmp_path, allow_urls=receiver.url, worker=False) as api:
        url = await api.begin("app", PAIR, environment=receiver.sinks("ci"))
        async with api.runtime.working(only_root=url.rpartition("/")[2]):
            await api.settle(url, "CREATE_COMPLETE")
    assert [each["type"] for each in receiver.accepted["ci"]] == ["operation.completed"]


async def test_bad_sinks_are_refused_and_readers_see_no_url(tmp_path, receiver):
    def hook(target, **more):
        return {"type": "webhook", "target": target, **more}

    refused = [
        ([hook(f"{receiver.url}-not/sesame")], "CONVERGENCE_ALLOW_URLS"),
        ([hook(f"{receiver.url}/../sesame")], "CONVERGENCE_ALLOW_URLS"),
        ([hook(receiver.url.replace("//", "//user:sesame@"))], "no user or password"),
        ([hook("sesame")], "must be an http"),
        ([hook(None)], "must be an http"),
        ([hook(receiver.url, ttl=5)], 'and not "ttl"'),
        ([hook(f"{receiver.url}/{n}") for n in range(21)], "20 event_sinks"),
    ]
    async with serving(tmp_path, allow_urls=receiver.url, auth="token") as anyone:
        api, reader = anyone.acting_as("member"), anyone.acting_as("reader")
        environment = receiver.sinks("sesame")
        environment["event_sinks"].append({"type": "zaqar-queue", "target": "events"})
        url = await api.create("app", PAIR, environment=environment)
        for sinks, message in refused:
            body = {"template": PAIR, "environment": {"event_sinks": sinks}}
            for reply in (
                await api.send("POST", "stacks", body | {"stack_name": "other"}),
                await api.send("PUT", url, body),
            ):
                assert (reply.status, message in reply.message) == (400, True), reply.text
                assert "sesame" not in reply.text
        assert len(await api.services.store.read(tables.operations.select())) == 1
        assert "sesame" in str(await api.get(f"{url}/environment"))
        assert "sesame" not in str(await reader.get(f"{url}/environment"))
        asked = "POST", "/ops/v1/demo/webhook-secret", {"target": receiver.url}
        assert (await reader.send(*asked)).status == 403
