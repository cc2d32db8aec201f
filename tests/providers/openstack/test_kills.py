"""A crash makes nothing twice, and leaves nothing behind."""

from random import Random

from tests.providers.openstack.kills import COLLECTIONS, existing, kill_every_worker, namesakes
from tests.support.fleet import Fleet, until


def test_exactly_100_of_each_exist_though_every_worker_was_killed(
    fake, stock, database_url, broker_url
):
    settings = {"database": database_url, "broker": broker_url, "lease_seconds": 4}
    before = fake.census()
    # Some creates take effect and are never answered, and some never arrive.
    faults = [
        fake.fail("POST", f"/{kind}$", skip=skip, times=times, hangs=True, acts=acts)
        for kind in COLLECTIONS
        for skip, times, acts in ((30, 5, True), (30, 1000, False))
    ]

    with Fleet(workers=2, settings=settings, environment={"OS_API_TIMEOUT": 4}) as fleet:
        fleet.client.create("crash", namesakes("twin", stock, ports=100, servers=100, volumes=100))
        until(lambda: all(fault.hits for fault in faults), "requests in flight", 60)
        kill_every_worker(fleet)
        assert all(30 < len(existing(kind, "twin")) < 100 for kind in COLLECTIONS)
        fake.faults.clear()
        fleet.add_worker()

        fleet.client.wait("crash", "CREATE_COMPLETE")
        for kind, members in fleet.client.outputs("crash").items():
            assert (len(members), sorted(members)) == (100, existing(kind, "twin"))
        fleet.client.delete("crash")
        fleet.client.wait("crash", "GONE")

    assert fake.census() == before


def test_a_large_group_completes_though_one_boot_in_50_fails_and_a_worker_is_killed(
    fake, stock, database_url, broker_url, monkeypatch, pytestconfig
):
    size = pytestconfig.getoption("--servers")
    settings = {"database": database_url, "broker": broker_url, "lease_seconds": 4}
    before, random, boots = fake.census(), Random(1), []

    def is_unlucky():
        boots.append(random.random() < 0.02)
        return boots[-1]

    monkeypatch.setattr(fake["servers"], "is_unlucky", is_unlucky)
    monkeypatch.setattr(fake, "page_size", 1000)
    document = namesakes("twin", stock, servers=size)
    document["resources"]["servers"]["update_policy"] = {"failures": {"retries": 4}}

    with Fleet(workers=2, settings=settings, environment={"OS_API_TIMEOUT": 10}) as fleet:
        fleet.client.create("large", document)
        until(lambda: len(boots) > size / 4, "some boots", 120)
        fleet.workers[0].kill()
        assert fleet.client.status("large") == "CREATE_IN_PROGRESS"

        fleet.client.wait("large", "CREATE_COMPLETE", 240, every=0.5)
        active = fake["servers"].where(status="ACTIVE")
        assert len(active) == len(fake["servers"]) == size
        assert {server["id"] for server in active} == set(fleet.client.outputs("large")["servers"])
        assert sum(boots) >= size / 100
        fleet.client.delete("large")
        fleet.client.wait("large", "GONE", every=0.5)

    assert fake.census() == before
