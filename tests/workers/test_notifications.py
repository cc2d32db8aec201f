"""Heat's notifications, as an oslo.messaging listener gets them. TEST_BUS_URL names a real bus."""

import asyncio
import os
import socket
import uuid
from contextlib import AsyncExitStack

import oslo_messaging
import pytest
from oslo_config import cfg

from tests.api.kit import PAIR, serving
from tests.support.engine import resource, template, until
from workers.outbox import notifier
from workers.runtime import open_runtime

HEATS_KEYS = {
    *("tenant_id", "user_id", "user_identity", "username", "stack_identity", "stack_name"),
    *("state", "state_reason", "create_at", "updated_at", "tags", "description"),
}


class Listener:
    def __init__(self):
        name = f"convergence-test-{uuid.uuid4().hex}"
        url = os.environ.get("TEST_BUS_URL")
        self.settings = {
            "notification_url": f"{url}?amqp_auto_delete=true" if url else "fake://",
            "notification_exchange": name,
            "notification_topics": name,
        }
        self.received = []

    def info(self, context, publisher_id, event_type, payload, metadata, priority="INFO"):
        more = {"type": event_type.removeprefix("orchestration."), "priority": priority}
        self.received.append({"payload": payload, "publisher": publisher_id, **metadata, **more})

    def error(self, *message):
        self.info(*message, priority="ERROR")

    async def wait_for(self, count):
        async def enough():
            return len(self.received) >= count

        await until(enough)
        # Each priority has a queue of its own, so only the times tell the order between them.
        return sorted(self.received, key=lambda each: each["timestamp"])


@pytest.fixture
def listener(monkeypatch):
    monkeypatch.setattr(notifier, "INTERVAL", 0.02)
    listener = Listener()
    url, exchange, topic = listener.settings.values()
    transport = oslo_messaging.get_notification_transport(cfg.ConfigOpts(), url)
    targets = [oslo_messaging.Target(exchange, topic)]
    server = oslo_messaging.get_notification_listener(transport, targets, [listener])
    server.start(override_pool_size=1)
    yield listener
    server.stop()
    server.wait()
    transport.cleanup()


async def test_a_stacks_life_is_announced_once_by_two_workers(tmp_path, database_url, listener):
    async with serving(tmp_path, database=database_url) as api:
        await api.create("earlier", PAIR)

    async with AsyncExitStack() as running:
        enter = running.enter_async_context
        api = await enter(serving(tmp_path, database=database_url, **listener.settings))
        await enter((await enter(open_runtime(api.services.settings))).working())
        url = await api.create("web", PAIR | {"description": "Two things."}, tags="a,b")
        broken = template({"bad": resource("OS::Heat::TestResource", fail=True)})
        await listener.wait_for(2)
        await api.ok("PUT", url, {"template": broken})
        await api.settle(url, "UPDATE_FAILED")
        await api.ok("DELETE", url)
        got = await listener.wait_for(6)

    assert [(each["type"], each["priority"], each["payload"]["state"]) for each in got] == [
        ("stack.create.start", "INFO", "CREATE_IN_PROGRESS"),
        ("stack.create.end", "INFO", "CREATE_COMPLETE"),
        ("stack.update.start", "INFO", "UPDATE_IN_PROGRESS"),
        ("stack.update.error", "ERROR", "UPDATE_FAILED"),
        ("stack.delete.start", "INFO", "DELETE_IN_PROGRESS"),
        ("stack.delete.end", "INFO", "DELETE_COMPLETE"),
    ]
    assert len(listener.received) == len({each["message_id"] for each in got}) == 6
    assert got[0]["publisher"] == f"orchestration.{socket.gethostname()}"
    created = got[1]["payload"]
    assert created.keys() == HEATS_KEYS
    expected = {
        "tenant_id": "demo",
        "username": "admin",
        "stack_identity": url.rpartition("/")[2],
        "stack_name": "web",
        "state_reason": "Stack CREATE completed successfully",
        "updated_at": None,
        "tags": ["a", "b"],
        "description": "Two things.",
    }
    assert {key: created[key] for key in expected} == expected


async def test_a_signal_announces_its_resize_and_an_update_does_not(tmp_path, listener):
    def scaling(least):
        member = resource("OS::Heat::None")
        group = resource("OS::Heat::AutoScalingGroup", min_size=least, max_size=9, resource=member)
        policy = resource(
            "OS::Heat::ScalingPolicy",
            auto_scaling_group_id={"get_resource": "pool"},
            adjustment_type="change_in_capacity",
            scaling_adjustment=2,
        )
        return template({"pool": group, "grow": policy})

    async with serving(tmp_path, **listener.settings) as api:
        url = await api.create("web", scaling(1))
        await api.ok("PUT", url, {"template": scaling(2)})
        await api.settle(url, "UPDATE_COMPLETE")
        await api.ok("POST", f"{url}/resources/grow/signal")
        got = await listener.wait_for(12)
        pool = (await api.get(f"{url}/resources/pool"))["resource"]["physical_resource_id"]

    assert [each["type"] for each in got[8:]] == [
        *("autoscaling.start", "stack.update.start", "stack.update.end", "autoscaling.end")
    ]
    for each, capacity, word in (got[8], 2, "Start"), (got[11], 4, "End"):
        assert each["payload"]["stack_name"] == "web"
        assert {key: value for key, value in each["payload"].items() if key not in HEATS_KEYS} == {
            "adjustment": 2,
            "adjustment_type": "change_in_capacity",
            "capacity": capacity,
            "groupname": pool,
            "message": f"{word} resizing the group {pool}",
        }


async def test_a_bus_that_hangs_holds_up_no_stack_and_loses_nothing(tmp_path, listener):
    callers = []
    async with await asyncio.start_server(lambda _, to: callers.append(to), "127.0.0.1") as silent:
        url = f"rabbit://127.0.0.1:{silent.sockets[0].getsockname()[1]}/"
        hanging = listener.settings | {"notification_url": url, "lease_seconds": 3}
        async with serving(tmp_path, **hanging) as api:
            await api.create("first", PAIR)
            await until(lambda: asyncio.sleep(0, callers))
            await api.create("second", PAIR)
        for caller in callers:
            caller.close()

    async with serving(tmp_path, **listener.settings):
        got = await listener.wait_for(4)
    assert [(each["payload"]["stack_name"], each["type"]) for each in got] == [
        (name, f"stack.create.{end}") for name in ("first", "second") for end in ("start", "end")
    ]
