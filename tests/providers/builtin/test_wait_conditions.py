import asyncio
import json
import shlex
from dataclasses import replace

import pytest

from convergence.providers import Diff, Done, Failure

HANDLE = "OS::Heat::WaitConditionHandle"


@pytest.fixture
async def handle(context):
    return await context.create(HANDLE, name="handle")


def condition_on(handle, **more):
    properties = {"handle": handle.reference, "timeout": 60, **more}
    return handle.context.add("OS::Heat::WaitCondition", properties, name="condition")


async def test_a_condition_is_parked_until_enough_distinct_signals_came(handle, clock):
    condition = condition_on(handle, count=2)
    parked = await condition.step("create")
    assert (parked.after, parked.for_signal) == (60, True)
    await handle.signal({"id": "web", "data": "old"})
    await handle.signal({"id": "web", "data": "new"})
    clock.now += 10
    assert (await condition.step("create")).after == 50
    assert (await handle.signal()).reason == "Signal: status:SUCCESS reason:Signal 2 received"
    assert await condition.step("create") == Done()
    assert json.loads(await condition.ask("attribute", "data")) == {"web": "new", "2": None}


async def test_signals_without_ids_all_count_though_they_arrive_together(handle):
    answers = await asyncio.gather(*(handle.ask("signal", None) for _ in range(3)))
    handle.resource = replace(handle.resource, signals=[each.record for each in answers])
    assert await condition_on(handle, count=3).step("create") == Done()


async def test_one_failure_fails_the_condition(handle):
    await handle.signal()
    await handle.signal({"status": "FAILURE", "reason": "no disk"})
    with pytest.raises(Failure, match=r"^no disk$") as raised:
        await condition_on(handle).step("create")
    assert raised.value.kind == "WaitConditionFailure"


async def test_a_timeout_says_what_did_come(handle, clock):
    condition = condition_on(handle, count=2)
    await condition.step("create")
    await handle.signal({"reason": "web is up"})
    clock.now += 60
    with pytest.raises(Failure, match="1 of 2 received - web is up") as raised:
        await condition.step("create")
    assert raised.value.kind == "WaitConditionTimeout"


async def test_a_higher_count_waits_again(handle):
    condition = condition_on(handle)
    await handle.signal()
    await condition.run("create")
    assert (await condition.update(count=2)).for_signal


@pytest.mark.parametrize("body", [{"status": "DONE"}, {"state": "SUCCESS"}, "SUCCESS", [1]])
async def test_a_malformed_signal_is_refused(handle, body):
    with pytest.raises(Failure, match="Metadata format invalid"):
        await handle.signal(body)


async def test_a_suspended_handle_takes_no_signal(context, handle):
    context.stack_action = "SUSPEND"
    with pytest.raises(Failure, match="during SUSPEND"):
        await handle.signal()


async def test_the_url_is_one_word_of_the_curl_command(context, handle):
    words = shlex.shlex(handle.attributes["curl_cli"], posix=True, punctuation_chars=True)
    assert list(words)[-1] == handle.attributes["endpoint"] == context.signal_url


async def test_other_transports_give_the_url_as_json(context):
    handle = await context.create(HANDLE, {"signal_transport": "CFN_SIGNAL"})
    assert json.loads(handle.attributes["signal"]) == {"alarm_url": context.signal_url}
    assert handle.attributes["curl_cli"] is None


async def test_no_signal_means_no_wait(context):
    handle = await context.create(HANDLE, {"signal_transport": "NO_SIGNAL"})
    assert await condition_on(handle).step("create") == Done()


async def test_only_a_handle_can_be_waited_on(context):
    other = await context.create("OS::Heat::None", name="other")
    with pytest.raises(Failure, match="other is not a valid wait condition handle"):
        await condition_on(other).step("create")


async def test_the_cloudformation_pair_goes_by_url_and_needs_every_field(context):
    handle = await context.create("AWS::CloudFormation::WaitConditionHandle")
    assert handle.reference == context.signal_url
    condition = await context.create(
        "AWS::CloudFormation::WaitCondition", {"Handle": handle.reference, "Timeout": "60"}
    )
    with pytest.raises(Failure, match="UniqueId"):
        await handle.signal({"Status": "SUCCESS"})
    report = {"Status": "SUCCESS", "Reason": "up", "Data": "ok"}
    await handle.signal({**report, "UniqueId": "web"})
    assert await condition.step("create") == Done()
    assert await condition.ask("attribute", "Data") == '{"web": "ok"}'
    assert await handle.ask("served_metadata") == {"web": report}


def test_an_update_handle_is_replaced_though_nothing_changed(context):
    handle = context.add("OS::Heat::UpdateWaitConditionHandle")
    assert handle.provider.needs_replace(handle.properties, Diff())
