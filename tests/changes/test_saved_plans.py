import asyncio
import base64
import json

import pytest

from convergence.engine.commands import actions
from tests.api.kit import PAIR
from tests.changes.kit import group, scaling
from tests.plan.kit import at, brief, plan
from tests.support.engine import resource, template, thing

STACK = "/ops/v1/demo/stacks/s"


async def saved(api, **body):
    return {"saved": (await api.ok("POST", f"{STACK}/plan", {"template": PAIR, **body}))["saved"]}


async def test_a_plan_is_applied_once_and_holds_no_value_in_the_clear(api):
    create = await saved(api, parameters={"text": "a-secret"})
    assert b"a-secret" not in base64.b64decode(create["saved"])
    url = f"stacks/s/{(await api.ok('POST', f'{STACK}/apply', create))['stack']['id']}"
    await api.settle(url, "CREATE_COMPLETE")
    assert await api.outputs(url) == {"said": "a-secret"}

    rivals = [create, *[await saved(api, parameters={"text": text}) for text in "abc"]]
    replies = await asyncio.gather(*(api.send("POST", f"{STACK}/apply", each) for each in rivals))
    assert sorted(reply.status for reply in replies) == [202, 409, 409, 409]
    assert replies[0].error == (409, "StackChanged")


@pytest.mark.parametrize("change", ["mark", "resize", "delete"])
async def test_whatever_could_change_the_plan_makes_it_stale(api, change):
    document = template({"web": scaling(1, resource("OS::Heat::None"))})
    url = await api.create("s", document)
    update = await saved(api, template=document)
    if change == "mark":
        await api.ok("PATCH", f"{url}/resources/web", {"mark_unhealthy": True})
    elif change == "resize":
        await api.ok("POST", f"{STACK}/scale", {"address": "web", "size": 2})
    else:
        await api.ok("DELETE", url)
        await api.settle(url, "DELETE_COMPLETE")
    assert (await api.send("POST", f"{STACK}/apply", update)).error == (409, "StackChanged")


@pytest.mark.parametrize("exists", [False, True])
async def test_a_plan_is_stale_once_an_output_that_it_read_has_changed(api, exists):
    document = template({"shared": resource("Convergence::StackOutput", stack="p", output="said")})
    producer = await api.create("p", PAIR)
    if exists:
        await api.create("s", document)
    stale = await saved(api, template=document)
    await api.ok("PATCH", producer, {"parameters": {"text": "another"}})
    await api.settle(producer, "UPDATE_COMPLETE")

    assert (await api.send("POST", f"{STACK}/apply", stale)).error == (409, "StackChanged")
    await api.ok("POST", f"{STACK}/apply", await saved(api, template=document))


async def test_a_plan_is_for_one_stack_and_takes_the_right_to_change_it(member):
    create = await saved(member)
    for sender, path, body, status in [
        (member.acting_as("reader"), STACK, create, 403),
        (member.acting_as("member", "other"), "/ops/v1/other/stacks/s", create, 400),
        (member, f"{STACK}2", create, 400),
        (member, STACK, {"saved": create["saved"][:-8]}, 400),
        (member, STACK, {"saved": "é"}, 400),
        (member, STACK, {"saved": ""}, 400),
    ]:
        assert (await sender.send("POST", f"{path}/apply", body)).status == status


async def test_an_update_keeps_parameters_and_says_whose_operation_it_supersedes(api):
    slow = resource("OS::Heat::TestResource", action_wait_secs={"create": 60})
    document = PAIR | {"resources": PAIR["resources"] | {"slow": slow}}
    body = {"stack_name": "s", "template": document, "parameters": {"text": "kept"}}
    made = await api.ok("POST", "stacks", body, headers={"X-Auth-User": "ops"})
    url = f"stacks/s/{made['stack']['id']}"

    planned = await api.ok("POST", f"{STACK}/plan", {"template": PAIR})
    assert "supersedes the operation of ops" in planned["warnings"][0]
    accepted = await api.ok("PUT", url, {"template": PAIR, "keep_parameters": True})
    assert [(each["action"], each["user"]) for each in accepted["superseded"]] == [
        ("CREATE", "ops")
    ]
    await api.settle(url, "UPDATE_COMPLETE")
    assert await api.outputs(url) == {"said": "kept"}


async def test_a_hidden_parameter_masks_only_what_is_made_from_it_in_a_group(engine):
    parameters = {"image": {"type": "string"}, "password": {"type": "string", "hidden": True}}
    given = {name: {"get_param": name} for name in parameters}
    member = template({name[0]: thing(value=given[name]) for name in given}, parameters=parameters)
    document = template({"web": group(1, resource("m.yaml", **given))}, parameters=parameters)
    files = {"m.yaml": member}
    await engine.up(document, files=files, parameters={"image": "v1", "password": "secret-1"})
    changes = await plan(
        engine, document, files=files, parameters={"image": "v2", "password": "secret-2"}
    )
    (image,) = at(changes, "web/0/i")["properties"]
    assert (image["before"], image["after"]) == ("v1", "v2")
    assert "secret-" not in json.dumps(changes)


async def test_drift_in_a_member_is_told_as_drift(engine):
    document = template({"web": group(1, resource("m.yaml"))})
    files = {"m.yaml": template({"a": thing(value=1)})}
    await engine.up(document, files=files)
    engine.world.things["thing-1"]["value"] = 2
    await actions.check_for_drift(engine.services, await engine.stack(), repair=False)
    await engine.rest()
    changes = await plan(engine, document, files=files)
    assert [change["cause"] for change in changes] == ["value has drifted"] * 3


async def test_what_never_existed_is_not_deleted_or_replaced(api):
    failing = resource("OS::Heat::RandomString", length={"get_attr": ["v", "value"]})
    document = template({"v": resource("OS::Heat::Value", value=-1), "a": failing})
    await api.create("s", document, "CREATE_FAILED")
    planned = await api.ok("POST", f"{STACK}/plan", {"template": template()})
    assert brief(planned["changes"]) == {"v": "delete"}
    mended = template({"a": resource("OS::Heat::RandomString")})
    planned = await api.ok("POST", f"{STACK}/plan", {"template": mended})
    assert brief(planned["changes"]) == {"a": "create", "v": "delete"}


async def test_a_plan_warns_that_the_desired_capacity_undoes_scaling(api):
    document = template({"web": scaling(1, resource("OS::Heat::None"))})
    await api.create("s", document)
    resize = await api.ok("POST", f"{STACK}/scale", {"address": "web", "size": 3})
    while (await api.ok("GET", f"{STACK}/operations/{resize['operation']}"))[
        "status"
    ] != "COMPLETE":
        await asyncio.sleep(0.01)
    (warning,) = (await api.ok("POST", f"{STACK}/plan", {"template": document}))["warnings"]
    assert (
        "web has been scaled to 3 members, and its desired_capacity takes it back to 1" in warning
    )
    resized = template({"web": scaling(2, resource("OS::Heat::None"))})
    assert (await api.ok("POST", f"{STACK}/plan", {"template": resized}))["warnings"] == []
