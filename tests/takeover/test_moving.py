"""Stacks that a real Heat made, taken over from a dump of its database and then used."""

import asyncio
import json
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from convergence.store.queries import event_feed
from tests.api.kit import serving
from tests.takeover.real_heat import PASSWORD, body, description

APP = body("app.yaml", password=PASSWORD, remove="1") | {"tags": "shop,blue"}


@pytest.fixture
async def api(heat, tmp_path):
    async with serving(tmp_path) as served:
        yield replace(served, project=heat.project)


async def move(heat, api, *names):
    if names:
        heat.keep_only(*names)
    outcomes = await heat.takeover(api.services.settings)
    assert {each["state"] for each in outcomes.values()} == {"moved"}, outcomes


async def plan(api, name, request):
    found = await api.ok("POST", f"/ops/v1/{api.project}/stacks/{name}/plan", request)
    return {change["address"]: change["action"] for change in found["changes"]}


async def resources(api, stack):
    return (await api.get(f"{stack}/resources", nested_depth=5))["resources"]


async def call_as_heat(api, method, url, json=None):
    """As if we had taken the address that the URL names."""
    parts = urlsplit(url)
    return await api.send(method, f"{parts.path}?{parts.query}", json, {"Host": parts.netloc})


async def test_every_stack_reads_as_it_did_in_heat(heat, api):
    before = heat.file.read_bytes()
    await move(heat, api)
    for name, in_heat in heat.stacks.items():
        stack = heat.path(name)
        events = (await api.get(f"{stack}/events"))["events"]
        here = description((await api.get(stack))["stack"], await resources(api, stack), events)
        if in_heat["stack_status"].endswith("FAILED"):  # Outputs that can't be worked out differ.
            here["outputs"] = in_heat["outputs"]
        if name == "app":  # Heat does not list what is in an OS::Heat::Stack.
            own = [each for each, shown in here["resources"].items() if "app-inline-" in shown]
            assert len([here["resources"].pop(each) for each in own]) == 2
        for key, value in in_heat.items():
            assert here[key] == value, (name, key)
    assert heat.file.read_bytes() == before
    configs = (await api.get("software_configs"))["software_configs"]
    assert len(configs) == len(heat.sql("SELECT id FROM software_config"))
    assert "loose" in {config["name"] for config in configs}


async def test_the_same_template_changes_nothing_even_when_every_resource_is_examined(heat, api):
    await move(heat, api, "app", "network")
    assert await plan(api, "app", APP) == {}
    assert await plan(api, "network", body("network.yaml")) == {}
    stack = heat.path("app")
    before, outputs = await resources(api, stack), await api.outputs(stack)
    await api.ok("PUT", stack, APP)
    await api.settle(stack, "UPDATE_COMPLETE")
    assert (await resources(api, stack), await api.outputs(stack)) == (before, outputs)
    # As in Heat, an update that comes to the group takes it back to its desired capacity.
    examined = await plan(api, "app", APP | {"converge": True})
    assert sorted(examined.values()) == ["delete", "update"] and examined["pool"] == "update"


async def test_an_update_keeps_passwords_and_removals_and_reaches_the_agent(heat, api):
    await move(heat, api, "app")
    stack, before = heat.path("app"), heat.stacks["app"]["outputs"]
    await api.ok("PUT", stack, body("app.yaml", password=PASSWORD, workers=6, greeting="again"))
    await api.until(f"{stack}/resources/deployment", "UPDATE_IN_PROGRESS")
    inputs = {}
    while inputs.get("greeting") != "again":
        metadata = (await api.get(f"{stack}/resources/machine/metadata"))["metadata"]
        (script,) = (each for each in metadata["deployments"] if each["group"] == "script")
        inputs = {each["name"]: each["value"] for each in script["inputs"]}
    assert metadata["os-collect-config"] == before["agent"]
    signal = inputs["deploy_signal_id"].replace("http://127.0.0.1:8004", api.url)
    await api.ok("POST", signal, {"result": "again", "deploy_status_code": 0})
    await api.settle(stack, "UPDATE_COMPLETE")

    after = await api.outputs(stack)
    assert after["summary"]["result"] == "again"
    assert after["summary"]["names"] == [f"worker-{n}" for n in (0, 2, 3, 4, 5, 6)]
    assert after["keys"][:5] == before["keys"]
    kept = "login", "chain", "grow", "shrink", "removed"
    assert [after[name] for name in kept] == [before[name] for name in kept]

    await api.ok("DELETE", stack)
    await api.settle(stack, "DELETE_COMPLETE")
    assert (await api.get("software_deployments"))["software_deployments"] == []
    assert [c["name"] for c in (await api.get("software_configs"))["software_configs"]] == ["loose"]
    assert (await heat.takeover(api.services.settings))["app"]["state"] == "already moved"
    assert (await api.get("stacks"))["stacks"] == []


async def test_urls_that_heat_signed_go_on_working(heat, api):
    await move(heat, api, "app")
    stack, before = heat.path("app"), heat.stacks["app"]["outputs"]
    assert (await call_as_heat(api, "POST", before["shrink"])).status == 200
    while len(members := (await api.outputs(stack))["pool"]) != 2:
        await asyncio.sleep(0.01)
    assert members == before["pool"][1:]

    report = {"Status": "SUCCESS", "Reason": "up", "UniqueId": "a", "Data": "1"}
    assert (await call_as_heat(api, "PUT", before["summary"]["cfn"], report)).status == 200
    url = json.loads(before["summary"]["signal"])["alarm_url"]
    assert (await call_as_heat(api, "PUT", url, {"data": "2"})).status == 200
    of_another = before["shrink"].replace("shrink", "grow")
    assert (await call_as_heat(api, "POST", of_another)).status == 403


async def test_a_handle_keeps_the_url_that_is_in_use_if_heat_has_signed_another(heat, api):
    handle = "SELECT id FROM resource WHERE name = 'cfn_handle'"
    changed = heat.sql(
        "UPDATE resource_data SET value = 'signed a second later', redact = 0 "
        f"WHERE key = 'ec2_signed_url' AND resource_id = ({handle}) RETURNING id"
    )
    assert len(changed) == 1
    await move(heat, api, "app")
    assert await plan(api, "app", APP) == {}


async def test_failed_and_suspended_stacks_go_on_from_where_heat_left_them(heat, api):
    await move(heat, api, "broken", "unborn", "asleep")
    broken, asleep = heat.path("broken"), heat.path("asleep")
    mended = body("fragile.yaml", value="two")
    changes = await plan(api, "broken", mended)
    assert (changes["breaks"], changes["first"]) == ("replace", "delete")
    assert "after/key" not in changes and "cooling" not in changes
    await api.ok("POST", f"{asleep}/actions", {"resume": None})
    await api.settle(asleep, "RESUME_COMPLETE")
    assert await plan(api, "asleep", body("fragile.yaml")) == {}
    for stack in broken, heat.path("unborn"):
        await api.ok("PUT", stack, mended)
        await api.settle(stack, "UPDATE_COMPLETE")
        assert await api.outputs(stack) == {"name": "two"}
        await api.ok("DELETE", stack)
        await api.settle(stack, "DELETE_COMPLETE")


async def test_snapshots_and_cooldowns_are_kept(heat, api):
    await move(heat, api, "saved")
    stack = heat.path("saved")
    group = (await api.get(f"{stack}/resources/cooling"))["resource"]["physical_resource_id"]
    assert (await api.services.store.stack(group)).cooldown_until > 2.5e9
    (snapshot,) = (await api.get(f"{stack}/snapshots"))["snapshots"]
    assert (snapshot["name"], snapshot["status"]) == ("monday", "COMPLETE")
    await api.ok("PUT", stack, body("fragile.yaml", value="two"))
    await api.settle(stack, "UPDATE_COMPLETE")
    await api.ok("POST", f"{stack}/snapshots/{snapshot['id']}/restore")
    await api.settle(stack, "RESTORE_COMPLETE")
    assert await api.outputs(stack) == {"name": "one"}


async def test_its_history_begins_with_what_heat_had_and_can_be_gone_back_to(heat, api):
    await move(heat, api, "saved", "broken")
    stack, ops = heat.path("saved"), f"/ops/v1/{api.project}/stacks"

    async def history(name):
        found = (await api.get(f"{ops}/{name}/history"))["revisions"]
        return [(each["revision"], each["status"]) for each in found]

    assert (await history("saved"), await history("broken")) == ([(1, "COMPLETE")], [(1, "FAILED")])
    request = body("fragile.yaml", value="two")
    request["template"] = request["template"].replace("max_size: 3", "max_size: 4")
    await api.ok("PUT", stack, request)
    await api.settle(stack, "UPDATE_COMPLETE")
    found = await api.get(f"{ops}/saved/diff", **{"from": 1})
    assert found["parameters"] == [{"name": "value", "before": "one", "after": "two"}]
    lines = [line for file in found["files"] for line in file["patch"] if line[0] in "+-"]
    assert [line.split() for line in lines] == [["-", "max_size:", "3"], ["+", "max_size:", "4"]]

    await api.ok("POST", f"{ops}/saved/rollback", {"revision": 1})
    await api.settle(stack, "UPDATE_COMPLETE")
    assert await api.outputs(stack) == {"name": "one"}
    assert await history("saved") == [(3, "COMPLETE"), (2, "COMPLETE"), (1, "COMPLETE")]


async def test_a_url_that_heat_signed_follows_its_resource_to_a_new_name(heat, api):
    await move(heat, api, "app")
    stack, before = heat.path("app"), heat.stacks["app"]["outputs"]
    renamed = APP["template"].replace("  shrink:\n", "  less:\n").replace("[shrink,", "[less,")
    await api.ok("PUT", stack, APP | {"template": renamed + "moved: {shrink: less}\n"})
    await api.settle(stack, "UPDATE_COMPLETE")
    outputs = await api.outputs(stack)
    assert outputs["shrink"] == before["shrink"]
    assert (await call_as_heat(api, "POST", before["shrink"])).status == 200
    while len((await api.outputs(stack))["pool"]) != len(outputs["pool"]) - 1:
        await asyncio.sleep(0.01)


async def test_the_bus_is_not_told_again_of_what_heat_did(heat, api):
    await move(heat, api, "saved")
    store, stack = api.services.store, heat.path("saved")
    await event_feed.follow_new_trees(store)
    await api.ok("POST", f"{stack}/actions", {"suspend": None})
    await api.settle(stack, "SUSPEND_COMPLETE")
    (cursor,) = await event_feed.Cursors(store, "test", 60, None).claim(event_feed.BUS, 10)
    events, _ = await event_feed.stack_events(store, cursor, since=0, limit=1000)
    assert {event.action for event in events} == {"SUSPEND"}


async def test_secrets_stay_secret(heat, api, tmp_path):
    await move(heat, api, "app")
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("convergence.db*"))
    changes = await api.ok(
        "POST", f"/ops/v1/{api.project}/stacks/app/plan", body("app.yaml", password="another")
    )
    assert "login" in {change["address"] for change in changes["changes"]}
    for secret in PASSWORD, "password-of-the-trustee", heat.stacks["app"]["outputs"]["keys"][0]:
        assert secret.encode() not in stored
        assert secret not in json.dumps(changes) + heat.printed.out + heat.printed.err
