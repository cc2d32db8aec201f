"""Requests that are within every limit, and heavy: a worker keeps its lease and its memory."""

import asyncio
import time

import pytest

from convergence.engine import heft
from convergence.limits import Limits
from convergence.template import sandbox
from convergence.template.haste import TakesLong, hastily
from tests.chaos.rig import Rig
from tests.chaos.stories import template
from tests.limits.cases import cap_memory, group
from tests.support import engine as kit


def test_members_that_together_outweigh_a_workers_memory_are_made_changed_and_deleted():
    def stack(letter):
        member = {"type": "OS::Heat::Value", "properties": {"value": letter * 2**18}}
        return template(g=group(500, member))

    with Rig(1, lease_seconds=10) as rig:
        cap_memory(rig.workers[0], 700 * 2**20)
        rig.client.create("heavy", stack("a"))
        rig.client.wait("heavy", "CREATE_COMPLETE")
        rig.client.update("heavy", stack("b"))
        rig.client.wait("heavy", "UPDATE_COMPLETE")
        rig.client.delete("heavy")
        rig.client.wait("heavy", "GONE")
        assert "lease given up" not in rig.logs()


async def test_heavy_tasks_that_wait_make_way_for_one_another(tmp_path, monkeypatch):
    monkeypatch.setattr(heft, "_ALLOWANCE", 1)
    member = kit.thing(value="x" * 20_000, gate="all begun")
    async with kit.running(tmp_path) as engine:
        engine.world.closed.add("all begun")
        await engine.submit(kit.template({"g": group(5, member)}))
        await kit.until(lambda: len(engine.world.things) == 5)
        engine.world.closed.clear()
        assert (await engine.rest()).state == "CREATE_COMPLETE"
        assert len(engine.world.calls("create")) == 5


def yaql(data):
    return {"yaql": {"expression": "$.data", "data": data}}


async def test_no_expression_is_waited_for_on_the_loop(tmp_path, monkeypatch):
    loops, take = [], sandbox._take

    def noting_the_loop():
        loops.append(asyncio._get_running_loop())
        return take()

    monkeypatch.setattr(sandbox, "_take", noting_the_loop)
    word = {"get_param": "word"}
    unrolled = {"type": "string", "constraints": [{"allowed_pattern": "(.{1,999}){1,999}"}]}
    # Its text is new to the process, so it is compiled here.
    chosen = {"yaql": {"expression": f"$.data != '{time.time()}'", "data": word}}
    thing = kit.thing(value=yaql(word)) | {"condition": chosen, "deletion_policy": yaql("Delete")}
    child = kit.template({"r": thing}, parameters={"word": unrolled})
    child["outputs"] = {"OS::stack_id": {"value": yaql({"get_resource": "r"}), "condition": chosen}}

    def stack(text):
        member = kit.resource("child.yaml", word=yaql(text))
        outputs = {"all": yaql({"get_attr": ["g", "resource.0.resource.r.value"]})}
        return kit.template({"one": member, "g": group(2, member)}, outputs)

    async with kit.running(tmp_path) as engine:
        for text in "ab":
            await engine.up(stack(text), files={"child.yaml": child})
            assert await engine.outputs() == {"all": text}
        await engine.down()
    assert set(loops) == {None}


def test_only_a_slow_pattern_is_left_to_a_thread():
    assert hastily(lambda: sandbox.matches("(a|aa)+$", "aaaa", Limits()))
    with pytest.raises(TakesLong):
        hastily(lambda: sandbox.matches("(a|aa)+$", "a" * 80 + "!", Limits()))
