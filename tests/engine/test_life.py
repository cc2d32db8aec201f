"""Create, update, replace, fail, roll back, cancel, supersede, time out, delete."""

import pytest
from sqlalchemy import select, update

from convergence.engine.commands import actions, submit
from convergence.engine.errors import Conflict
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps import layout
from convergence.providers import Done, Provider, Replace
from convergence.store import tables
from convergence.store.leases import Leases
from convergence.template.diagnostics import Invalid
from tests.support.engine import CALLER, request, resource, running, template, thing, until


def pair(value=1, fixed=1, **user):
    uses = [{"get_resource": "base"}]
    return template(
        {"base": thing(value=value, fixed=fixed), "user": thing(uses=uses, **user)},
        {"value": {"get_attr": ["base", "value"]}},
    )


async def test_a_replacement_exists_and_is_in_use_before_the_old_thing_goes(either):
    await either.up(pair())
    either.world.log.clear()
    await either.up(pair(fixed=2))
    assert either.world.log == [("create", "base"), ("update", "user"), ("delete", "base")]
    await either.down()
    assert either.world.things == {}


async def test_an_update_in_place_leaves_unaffected_dependants_alone(engine):
    await engine.up(pair())
    await engine.up(pair(value=2))
    assert await engine.states() == {"base": "UPDATE_COMPLETE", "user": "CREATE_COMPLETE"}
    assert await engine.outputs() == {"value": 2}


async def test_an_update_that_changes_nothing_has_one_task(engine):
    await engine.up(pair())
    await engine.up(pair())
    assert await engine.task_count((await engine.operations())[-1]) == 1


async def test_a_provider_is_told_what_changed(engine):
    diffs = []

    class Recorder(engine.world.provider()):
        async def update(self, context, resource, diff):
            diffs.append((diff.changed, diff.metadata_changed, diff.before["value"]))
            return Done()

    def one(value, note):
        return template({"r": resource("Test::R", value=value) | {"metadata": {"note": note}}})

    engine.register("Test::R", Recorder)
    for value, note in [(1, "a"), (2, "a"), (2, "b")]:
        await engine.up(one(value, note))
    assert diffs == [({"value"}, False, 1), (set(), True, 2)]


async def test_a_provider_may_ask_for_replacement_during_an_update(engine):
    class Fussy(engine.world.provider()):
        async def update(self, context, resource, diff):
            raise Replace

    engine.register("Test::Fussy", Fussy)
    for value in (1, 2):
        await engine.up(template({"r": resource("Test::Fussy", value=value)}))
    assert engine.world.log == [("create", "r"), ("create", "r"), ("delete", "r")]
    assert engine.world.values() == {2: 1}


async def test_a_rollback_takes_the_surviving_old_thing_back(either):
    await either.up(pair())
    before = (await either.rows())["base"].physical_id
    await either.up(pair(fixed=2, fail=True), expect="ROLLBACK_COMPLETE", disable_rollback=False)
    assert (await either.rows())["base"].physical_id == before
    assert len(either.world.things) == 2
    own = [f"{e.action}_{e.status}" for e in await either.events() if e.resource_id is None]
    assert own[-3:] == ["UPDATE_FAILED", "ROLLBACK_IN_PROGRESS", "ROLLBACK_COMPLETE"]


async def test_a_rollback_after_a_failed_create_keeps_what_that_create_made(engine):
    engine.world.broken.add("bad")
    await engine.up(
        pair(value=1)
        | {"resources": pair()["resources"] | {"x": thing(value="bad") | {"depends_on": "user"}}},
        expect="CREATE_FAILED",
    )
    engine.world.broken = {2}
    await engine.up(pair(value=2), expect="ROLLBACK_COMPLETE", disable_rollback=False)
    assert engine.world.values() == {1: 1, None: 1, "bad": 1}


async def test_a_failure_stops_what_has_not_started_and_lets_the_rest_finish(engine):
    engine.world.closed.add("g")
    resources = {
        "slow": thing(gate="g"),
        "bad": thing(fail=True, value="this"),
        "later": thing() | {"depends_on": "slow"},
    }
    await engine.submit(template(resources))
    await until(lambda: failed(engine))
    engine.world.closed.clear()
    stack = await engine.rest()
    assert (
        stack.reason
        == "Resource CREATE failed: ResourceFailure: resources.bad: this would not work"
    )
    assert await engine.states() == {
        "slow": "CREATE_COMPLETE",
        "bad": "CREATE_FAILED",
        "later": "INIT_COMPLETE",
    }


async def failed(engine):
    return (await engine.stack()).status == "FAILED"


async def test_cancelling_an_update_that_hangs_rolls_it_back(either):
    await either.up(pair())
    either.world.closed.add("never")
    await either.submit(pair(gate="never"))
    await until(lambda: either.world.calls("update"))
    await actions.cancel(either.services, await either.stack(), roll_back=True)
    assert (await either.rest()).state == "ROLLBACK_COMPLETE"
    assert len(either.world.things) == 2


async def test_a_delete_interrupts_a_create_that_is_parked_for_ever(either):
    await either.submit(
        template(
            {"r": resource("OS::Heat::TestResource", wait_secs=-1, action_wait_secs={"delete": 0})}
        )
    )
    await until(lambda: in_state(either, "r", "CREATE_IN_PROGRESS"))
    await either.down()
    own = [f"{e.action}_{e.status}" for e in await either.events() if e.resource_id is None]
    assert own == ["CREATE_IN_PROGRESS", "CREATE_FAILED", "DELETE_IN_PROGRESS", "DELETE_COMPLETE"]


async def in_state(engine, path, state):
    return (await engine.states()).get(path) == state


async def test_a_delete_cuts_off_a_provider_call_that_never_returns(engine, monkeypatch):
    monkeypatch.setattr("convergence.engine.runtime.waiter._GRACE_FOR_A_CALL", 0.05)

    class Stuck(engine.world.provider()):
        async def create(self, context, resource):
            await super().create(context, resource)
            await until(lambda: False, seconds=600)

    engine.register("Test::Stuck", Stuck)
    await engine.submit(template({"r": resource("Test::Stuck")}))
    await until(lambda: engine.world.things)
    await engine.down()
    assert engine.world.things == {}


async def test_an_update_waits_for_the_action_that_it_supersedes(either):
    either.world.closed.add("g")
    await either.submit(template({"r": thing(value=1, gate="g")}))
    await until(lambda: either.world.things)
    await either.submit(template({"r": thing(value=2)}))
    await until(lambda: waiting_applies(either))
    either.world.closed.clear()
    assert (await either.rest()).state == "UPDATE_COMPLETE"
    assert either.world.log == [("create", "r"), ("update", "r")]


async def waiting_applies(engine):
    task = tables.tasks.c
    return await engine.store.read(
        tables.tasks.select().where(task.kind == "apply", task.state == "waiting")
    )


async def test_a_stack_past_its_deadline_fails_and_so_does_what_hangs_in_it(either):
    either.world.closed.add("never")
    await either.submit(template({"r": thing(gate="never")}))
    await until(lambda: either.world.things)
    async with either.store.transaction() as tx:
        await tx.execute(update(tables.operations).values(deadline=1))
    stack = await either.rest()
    assert (stack.state, stack.reason) == ("CREATE_FAILED", "Timed out")
    assert await either.states() == {"r": "CREATE_FAILED"}


@pytest.mark.parametrize(("hours_worked", "end"), [(0.5, "CREATE_COMPLETE"), (2, "CREATE_FAILED")])
async def test_time_with_no_worker_does_not_count_towards_a_deadline(
    tmp_path, backing, hours_worked, end
):
    async with running(tmp_path, working=False, **backing) as engine:
        engine.world.closed.add("later")
        async with engine.runtime.working():
            await engine.submit(template({"r": thing(gate="later")}))
            await until(lambda: engine.world.things)
        day, operation, worker = 86400, tables.operations.c, tables.workers.c
        earlier = day + hours_worked * 3600
        async with engine.store.transaction() as tx:
            await tx.execute(update(tables.workers).values(expires_at=worker.expires_at - day))
            await tx.execute(
                update(tables.operations).values(
                    created_at=operation.created_at - earlier, deadline=operation.deadline - earlier
                )
            )
        # As a worker does that has lived through an outage of the database.
        ((last,),) = await engine.store.read(select(worker.id))
        await Leases(engine.store, None).give_up(last)
        engine.world.closed.clear()
        async with engine.runtime.working(), engine.runtime.working():
            assert (await engine.rest()).state == end
        (ended,) = await engine.operations()
        left = ended.deadline - ended.finished_at
        assert left / 3600 == pytest.approx(1 - hours_worked, abs=0.1)


async def test_a_large_graph_goes_in_by_chunks_and_keeps_its_order(either, monkeypatch):
    monkeypatch.setattr(layout, "CHUNK", 4)
    resources = {"r0": thing()} | {
        f"r{n}": thing(uses=[{"get_resource": f"r{n // 2}"}]) for n in range(1, 19)
    }
    await either.up(template(resources))
    assert len(either.world.things) == 19
    await either.down()
    assert either.world.things == {}


async def test_a_task_that_saw_the_lease_lapse_is_not_left_with_a_worker_that_renews_it(
    engine, monkeypatch
):
    call, lapses = TaskRun.call, [True]

    async def just_before_a_late_renewal(run, *arguments):
        with monkeypatch.context() as patch:
            if lapses and lapses.pop():
                patch.setattr(run.host.lease, "ends", 0)
            return await call(run, *arguments)

    monkeypatch.setattr(TaskRun, "call", just_before_a_late_renewal)
    await engine.up(template({"r": thing(value="once")}))
    assert not lapses
    assert engine.world.values() == {"once": 1}


async def test_events_are_numbered_without_gaps(either):
    await either.up(template({f"r{n}": thing() for n in range(40)}))
    assert [event.seq for event in await either.events()] == list(range(1, 83))


async def test_a_refused_template_stores_nothing(engine):
    with pytest.raises(Invalid, match="ghost"):
        await engine.submit(template({"r": thing() | {"depends_on": "ghost"}}))
    for table in (tables.stacks, tables.trees, tables.blobs, tables.operations):
        assert await engine.store.read(table.select()) == []


async def test_a_name_is_taken_until_its_stack_is_deleted(either):
    await either.up(pair())
    with pytest.raises(Conflict):
        await submit.create(either.services, "s", request(pair()), CALLER)
    await either.down()
    await either.up(pair())


async def test_a_result_that_can_not_be_stored_fails_its_resource_alone(tmp_path, database_url):
    class Garbled(Provider):
        async def create(self, context, resource):
            return Done("nul\0byte")

    async with running(tmp_path, database=database_url) as engine:
        engine.register("Test::Garbled", Garbled)
        resources = {f"r{n}": thing() for n in range(3)}
        await engine.submit(template(resources), "good")
        await engine.up(template({"bad": resource("Test::Garbled")}), expect="CREATE_FAILED")
        assert (await engine.rest("good")).state == "CREATE_COMPLETE"


async def test_a_stopped_worker_parks_its_waits_for_the_next(tmp_path):
    async with running(tmp_path, working=False) as engine:
        engine.world.closed.add("g")
        async with engine.runtime.working():
            await engine.submit(template({"r": thing(gate="g")}))
            await until(lambda: engine.world.things)
        engine.world.closed.clear()
        async with engine.runtime.working():
            assert (await engine.rest()).state == "CREATE_COMPLETE"
        assert engine.world.log == [("create", "r")]
        assert {task.deaths for task in await engine.store.read(tables.tasks.select())} == {0}
