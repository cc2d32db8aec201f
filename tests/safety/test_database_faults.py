"""A fault of the database costs what it touches: no thing, no other stack, and no lease."""

import asyncio
import time

import pytest
from sqlalchemy import Engine, event

from convergence.store import retention
from convergence.store.database import Unavailable
from tests.support.engine import THING, resource, template, thing
from tests.support.stacks import open_site

_UNDO_THE_INTENT = (
    "UPDATE resources SET action = 'INIT', status = 'COMPLETE', implementation = NULL, "
    "contents = NULL, definition = NULL, task_id = NULL, unanswered = false",
    "UPDATE tasks SET started = false, checkpoint = NULL WHERE kind = 'apply'",
)


@pytest.mark.parametrize("then", ["delete", "update"])
@pytest.mark.parametrize("worker", ["goes on", "loses its connection"])
async def test_a_failover_that_loses_an_intent_leaks_nothing(idle_site, monkeypatch, worker, then):
    """An asynchronous standby lacks the last commits, but the cloud has been called."""
    site, world, provider = idle_site, idle_site.world, idle_site.provider(THING)
    stack, create, failed_over = site.stack(), provider.create, []

    async def create_during_the_failover(context, resource):
        step = await create(context, resource)
        if not failed_over:
            for statement in _UNDO_THE_INTENT:
                await site.sql(statement)
            failed_over.append(True)
            if worker == "loses its connection":
                raise Unavailable("the server closed the connection")
        return step

    monkeypatch.setattr(provider, "create", create_during_the_failover)
    world.closed.add("building")
    async with site.working():
        await stack.submit(template({"r": thing(gate="building")}))
        await stack.until(lambda: failed_over)
    world.closed.clear()
    async with site.working():
        await stack.rest()
        assert "not a type" not in (await stack.show())["stack_status_reason"]
        if then == "update":
            await stack.up(template({"r": thing(value="wanted")}))
            assert world.values() == {"wanted": 1}
        await stack.delete()
    assert world.things == {}


async def test_an_operation_that_cannot_be_read_fails_alone(idle_site):
    site = idle_site
    damaged, sound = site.stack("damaged"), site.stack("sound")
    await damaged.submit(template({"r": thing()}))
    await site.sql("UPDATE operations SET options = ?", b"these bytes are not what was sealed")
    await sound.submit(template({"r": thing()}))
    async with site.working():
        await damaged.rest("CREATE_FAILED")
        await sound.rest("CREATE_COMPLETE")
        await damaged.up(template({"r": thing()}))
        await damaged.delete()
        assert await site.leases_taken() == 1


async def test_no_request_leaves_a_worker_that_has_lost_its_lease(fake, tmp_path):
    """One create sleeps before it is sent again, and the other is queued behind it."""
    fake.environment(tmp_path, concurrency=1)
    fake.fail("POST", "/networks", status=503, headers={"Retry-After": "2"})
    async with open_site(tmp_path, lease_seconds=5) as site:
        stack, network = site.stack(), resource("OS::Neutron::Net")
        await stack.submit(template({"first": network, "second": network}))
        await stack.until(lambda: fake.count("POST", "/networks"))
        await site.sql("UPDATE workers SET expires_at = 0")
        await asyncio.sleep(2.3)
        assert fake.count("POST", "/networks") == 1


A_MOMENT = 0.4 / 86400


async def test_a_purge_that_fails_costs_no_lease(tmp_path):
    async with open_site(tmp_path, retention_days=A_MOMENT) as site:
        await site.sql(
            "CREATE TRIGGER slow BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'timeout'); END"
        )
        stack = site.stack()
        await stack.submit(template({"r": thing()}))

        async def has_tried_to_purge():
            return not await stack.operations() or await site.leases_taken() > 1

        await stack.until(has_tried_to_purge)
        await asyncio.sleep(1)
        assert await site.sql("SELECT seq FROM events")
        assert await site.leases_taken() == 1


async def test_workers_take_turns_to_purge(tmp_path, monkeypatch):
    purges = []

    async def note(*arguments):
        purges.append(time.monotonic())

    monkeypatch.setattr(retention, "purge", note)
    opening = open_site(tmp_path, retention_days=A_MOMENT)
    async with opening as site, site.working(), site.working(), site.working():
        await site.stack().until(lambda: len(purges) >= 9)
    assert purges[8] - purges[0] > 0.6  # Four workers that each purged would take half as long.


async def test_a_purge_finds_old_events_without_reading_them_all(site):
    await site.stack().up(template({"r": thing()}))
    statements = []

    def note(connection, cursor, statement, values, context, many):
        if "events" in statement:
            statements.append((statement, values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await retention.purge(site.api.services.store, time.time(), time.time())
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    assert statements and not await site.sql("SELECT seq FROM events")
    for statement, values in statements:
        steps = await site.sql(f"EXPLAIN QUERY PLAN {statement}", *values)
        assert not [step for *_, step in steps if step.startswith("SCAN events")], statement
