"""Requests that are within every limit, and heavy: a worker keeps its lease and its memory."""

import asyncio
import time

import pytest

from convergence.engine.runtime import memory
from convergence.engine.runtime.journal import Journal
from convergence.limits import Limits
from convergence.providers import Done, Properties, Provider
from convergence.store.tables import tasks
from convergence.template.functions import sandbox
from convergence.template.inline import NeedsThread, run_inline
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
    monkeypatch.setattr(memory, "_BUDGET_BYTES", 1)
    member = kit.thing(value="x" * 20_000, gate="all begun")
    async with kit.running(tmp_path) as engine:
        engine.world.closed.add("all begun")
        await engine.submit(kit.template({"g": group(5, member)}))
        await kit.until(lambda: len(engine.world.things) == 5)
        engine.world.closed.clear()
        assert (await engine.rest()).state == "CREATE_COMPLETE"
        assert len(engine.world.calls("create")) == 5


async def test_heavy_tasks_that_workers_have_died_with_still_finish(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_BUDGET_BYTES", 50_000)
    monkeypatch.setattr(Journal, "is_suspect", True)
    async with kit.running(tmp_path) as engine:
        engine.world.closed.add("all begun")
        member = kit.thing(value="x" * 20_000, gate="all begun")
        await engine.submit(kit.template({"g": group(6, member)}))
        await kit.until(lambda: len(engine.world.things) == 6)
        engine.world.closed.clear()
        assert (await engine.rest()).state == "CREATE_COMPLETE"


def holding_up(engine):
    """Registers a type whose creates hang. Gives the stacks that they were for, and a release."""
    begun, release = [], asyncio.Event()

    class Slow(Provider):
        class Properties(Properties):
            value: str = ""

        async def create(self, context, resource):
            begun.append(context.stack_name)
            await release.wait()
            return Done(resource.token)

    engine.register("Test::Slow", Slow)
    return begun, release


async def test_a_draining_worker_hands_back_the_tasks_that_wait_for_room(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_BUDGET_BYTES", 1)
    async with kit.running(tmp_path, working=False) as engine:
        begun, release = holding_up(engine)
        member = kit.resource("Test::Slow", value="x" * 20_000)
        async with engine.runtime.working():
            await engine.submit(kit.template({"g": group(5, member)}))
            await kit.until(lambda: begun)
            asyncio.get_running_loop().call_later(0.2, release.set)
        assert len(begun) == 1
        assert not await engine.store.read(tasks.select().where(tasks.c.state == "running"))
        async with engine.runtime.working():
            assert (await engine.rest()).state == "CREATE_COMPLETE"
        assert len(begun) == 5


async def test_trees_take_turns_at_the_budget(monkeypatch):
    monkeypatch.setattr(memory, "_BUDGET_BYTES", 1)
    budget, order = memory.MemoryBudget(), []

    async def task(tree):
        await budget.wait(tree)
        budget.take(1)
        order.append(tree)
        await asyncio.sleep(0.01)
        budget.give_back(1)

    await asyncio.gather(*map(task, "aaaab"))
    assert "".join(order) == "aabaa"


async def test_small_stacks_that_are_held_up_keep_no_other_out(tmp_path):
    async with kit.running(tmp_path) as engine:
        begun, release = holding_up(engine)
        for name in "abc":
            await engine.submit(kit.template({"g": group(100, {"type": "Test::Slow"})}), name)
        await kit.until(lambda: len(begun) >= 256)
        await engine.up(kit.template({"r": kit.thing()}))
        release.set()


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
    assert run_inline(lambda: sandbox.matches("(a|aa)+$", "aaaa", Limits()))
    with pytest.raises(NeedsThread):
        run_inline(lambda: sandbox.matches("(a|aa)+$", "a" * 80 + "!", Limits()))
