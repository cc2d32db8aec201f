"""How little we ask of a cloud, and who gets to ask first."""

import asyncio
from types import SimpleNamespace

import pytest

from convergence.providers import Failure, Pending
from convergence.providers.openstack.base import provider
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.access import CloudAccess
from convergence.providers.openstack.client.slots import FairSlots
from convergence.providers.openstack.resources.nova import watch
from tests.fakecloud.nova import TASK


@pytest.fixture
def add_servers(stack, fake, stock):
    fake.page_size = 1000
    properties = {"image": stock.image, "flavor": stock.flavor}
    yield lambda count: [stack.add("OS::Nova::Server", properties) for _ in range(count)]
    fake["servers"].clock_lag = 0


async def everyone(servers, how, action):
    return await asyncio.gather(*(getattr(server, how)(action) for server in servers))


def nova_requests(fake):
    return sum(path.startswith("/compute") for _, path in fake.requests)


@pytest.mark.parametrize("action", ["create", "delete"])
async def test_twenty_servers_that_take_ten_minutes_cost_three_requests_each_at_most(
    add_servers, fake, monkeypatch, action
):
    servers, clock = add_servers(20), SimpleNamespace(now=0.0, time=watch.time.time)
    if action == "delete":
        await everyone(servers, "run", "create")
    clock.monotonic = lambda: clock.now
    fake.requests.clear()
    fake.pause()
    with monkeypatch.context() as patch:
        patch.setattr(watch, "time", clock)
        patch.setattr(provider, "FIRST_POLL_SECONDS", 0.2)
        while clock.now < 600:
            steps = await everyone(servers, "step", action)
            clock.now += max(step.after for step in steps) + 0.001
        fake.resume()
        while servers:
            await asyncio.sleep(5 * fake.delay)
            clock.now += watch.LONGEST_PAUSE
            steps = zip(servers, await everyone(servers, "step", action), strict=True)
            servers = [server for server, step in steps if isinstance(step, Pending)]

    assert len(fake["servers"].where(status="ACTIVE")) == (20 if action == "create" else 0)
    assert nova_requests(fake) <= 3 * 20
    assert max(fake.count("GET", "/images"), fake.count("GET", "/flavors")) <= 1


async def test_deleting_a_few_servers_of_many_reads_only_those(add_servers, fake):
    servers = add_servers(5)
    await everyone(servers, "run", "create")
    for number in range(200):
        fake["servers"][f"other-{number}"] = other = fake["servers"].new({"id": f"other-{number}"})
        other.changed_at = watch.time.time() - 10
    fake["servers"].rows_listed = 0
    fake.requests.clear()

    await everyone(servers, "run", "delete")

    assert 0 < fake["servers"].rows_listed <= 5 * fake.count("GET", "/servers/detail")
    assert len(fake["servers"]) == 200
    fake["servers"].clear()


async def test_servers_that_no_list_shows_are_read_one_by_one(add_servers, fake):
    fake["servers"].clock_lag = 3600
    await everyone(add_servers(3), "run", "create")
    assert fake["servers"].rows_listed == 0
    assert len(fake["servers"].where(status="ACTIVE")) == 3


async def test_a_worker_that_takes_over_a_wait_hears_what_happened_before(add_servers, fake):
    servers = add_servers(3)
    await everyone(servers, "step", "create")
    await asyncio.sleep(5 * fake.delay)
    for server in servers:
        server.progress["waiting_since"] -= 100
        fake["servers"][server.reference].changed_at -= 90

    await everyone(servers, "run", "create")
    assert fake.count("GET", "/servers") == 1


async def test_one_poll_tells_each_server_its_own_end(add_servers, fake):
    servers = add_servers(3)
    fake.pause()
    await everyone(servers, "step", "create")
    _, broken, deleted = (fake["servers"][server.reference] for server in servers)
    fake.resume()
    fake["servers"].remove(deleted)
    await asyncio.sleep(5 * fake.delay)
    broken.update(status="ERROR", fault={"message": "No disk."})

    ends = await asyncio.gather(*(each.run("create") for each in servers), return_exceptions=True)

    assert [getattr(end, "kind", None) for end in ends] == [
        None,
        "ResourceInError",
        "EntityNotFound",
    ]
    assert "No disk." in str(ends[1])


async def test_polls_that_go_on_failing_fail_all_who_wait(add_servers, fake, monkeypatch):
    monkeypatch.setattr(provider.SETTINGS, "failed_polls", 1)
    fake.fail("GET", "/servers", status=500, times=1000, message="No database.")
    runs = (server.run("create") for server in add_servers(3))
    ends = await asyncio.gather(*runs, return_exceptions=True)
    assert [(isinstance(end, Failure), str(end)) for end in ends] == [(True, "No database.")] * 3


@pytest.mark.parametrize("count", [1, 2])
async def test_a_delete_lasts_until_nova_no_longer_counts_the_server(add_servers, fake, count):
    servers = add_servers(count)
    await everyone(servers, "run", "create")
    fake.pause()
    await everyone(servers, "step", "delete")
    for server in servers:
        fake["servers"][server.reference].update({TASK: None}, status="DELETED")

    fake.requests.clear()
    while fake.count("GET", "/servers") < 4:
        steps = await everyone(servers, "step", "delete")
        assert all(isinstance(step, Pending) for step in steps)
        await asyncio.sleep(steps[0].after)

    fake.resume()
    await everyone(servers, "run", "delete")
    assert not fake["servers"]


async def test_a_project_does_not_queue_behind_anothers_requests(fake, tmp_path):
    fake.environment(tmp_path, concurrency=2)
    (user,) = fake["users"].where(name="demo")
    project = fake["projects"].add(name="other", domain_id="default")
    ends = {"trustor_user_id": user["id"], "trustee_user_id": user["id"]}
    trust = {"id": "other", "project_id": project["id"], "roles": [{"name": "member"}], **ends}
    fake["trusts"]["other"] = trust | {"impersonation": True}
    access = CloudAccess()
    try:
        busy, other = await access.connect(None), await access.connect({"trust_id": "other"})
        assert (await busy.whoami()).project_id != (await other.whoami()).project_id
        fake.requests.clear()
        many = [services.NETWORKS.list(busy) for _ in range(50)]
        await asyncio.gather(*many, services.ROUTERS.list(other))
    finally:
        await access.close()
    assert [path for _, path in fake.requests].index("/network/v2.0/routers") < 10


async def test_no_slot_is_lost_to_a_request_that_is_cancelled():
    slots = FairSlots(1)

    async def request():
        async with slots.taken_by("a"):
            pass

    async with slots.taken_by("a"):
        waiting, whose_turn_came, last = (asyncio.create_task(request()) for _ in range(3))
        await asyncio.sleep(0)
        waiting.cancel()
    whose_turn_came.cancel()
    await asyncio.wait_for(last, 5)
