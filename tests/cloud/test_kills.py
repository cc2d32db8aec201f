"""Every worker is killed in the middle of a group. CLOUD_GROUP_SIZE sizes the costly groups."""

import os

import pytest

from tests.providers.openstack.kills import existing, kill_every_worker, namesakes
from tests.providers.openstack.sites import PATIENCE, unique
from tests.support.fleet import Fleet, until

COSTLY = int(os.environ.get("CLOUD_GROUP_SIZE", 10))


@pytest.mark.parametrize(
    ("kind", "count"), [("ports", 100), ("servers", COSTLY), ("volumes", COSTLY)]
)
def test_exactly_as_many_exist_as_were_asked_for(kind, count, stock, database_url, broker_url):
    name = unique("twin")
    settings = {"database": database_url, "broker": broker_url}
    with Fleet(workers=2, settings=settings) as fleet:
        client = fleet.client
        client.create(name, namesakes(name, stock, **{kind: count}))
        try:
            until(lambda: existing(kind, name), "the first member", PATIENCE)
            kill_every_worker(fleet)
            assert client.status(name) == "CREATE_IN_PROGRESS"
        finally:
            fleet.add_worker()
            status = client.wait(name, seconds=PATIENCE)
            members, found = client.outputs(name)[kind], existing(kind, name)
            client.delete(name)
            client.wait(name, "GONE", PATIENCE)

    assert (status, len(members), sorted(members)) == ("CREATE_COMPLETE", count, found)
    assert existing(kind, name) == []
