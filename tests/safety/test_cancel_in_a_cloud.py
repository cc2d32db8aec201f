"""Cancels of changes that a cloud is carrying out. tests/cloud runs them on a real one too."""

import pytest

from tests.providers.openstack.sites import PATIENCE, connected, services, unique
from tests.support.engine import resource, template
from tests.support.stacks import open_site


@pytest.fixture
def slow_cloud(fake):
    """Call it to have changes take long enough to be cancelled."""
    return lambda: setattr(fake, "delay", 0.3)


@pytest.fixture(params=[600, 0], ids=["it ends within the grace", "it outlasts the grace"])
async def cancelled(slow_cloud, request, tmp_path, monkeypatch):
    """A stack, and a function that cancels an update of it once the cloud is at work."""
    monkeypatch.setenv("CONVERGENCE_CANCEL_GRACE_SECONDS", str(request.param))
    async with open_site(tmp_path) as site:
        stack = site.stack(unique("cancel"), patience=PATIENCE)

        async def cancel_during(name, resources, has_begun):
            slow_cloud()
            # However quick the cloud is, the update must not be over before the cancel.
            last = resource("OS::Heat::TestResource", action_wait_secs={"create": -1})
            await stack.submit(template(resources | {"last": last | {"depends_on": name}}))
            await stack.until(has_begun)
            await stack.cancel(roll_back=True)
            await stack.rest()

        yield stack, cancel_during
        if stack.url:
            await stack.delete()


async def test_cancelling_the_extension_of_a_volume_keeps_the_volume(cancelled):
    stack, cancel_during = cancelled

    def volume(size):
        return {"data": resource("OS::Cinder::Volume", name=stack.name, size=size)}

    await stack.up(template(volume(1)))
    id = (await stack.ids())["data"]
    async with connected() as cloud:

        async def is_extending():
            found = await services.VOLUMES.get(cloud, id)
            return found["status"] == "extending" or found["size"] == 2

        await cancel_during("data", volume(2), is_extending)

        # It can't shrink, so the rollback may fail, but it must not claim that it has.
        assert (await stack.ids())["data"] == id
        assert (await stack.show())["stack_status"] == "ROLLBACK_FAILED"
        await stack.up(template(volume(2)))
        named = await services.VOLUMES.list(cloud, "detail", name=stack.name)
        assert [(each["id"], each["size"]) for each in named] == [(id, 2)]


async def test_cancelling_the_resize_of_a_server_resizes_the_same_server_back(cancelled, stock):
    stack, cancel_during = cancelled

    def server(flavor):
        given = {"name": stack.name, "image": stock.image, "flavor": flavor}
        given["networks"] = [{"allocate_network": "none"}]
        return {"server": resource("OS::Nova::Server", **given)}

    await stack.up(template(server(stock.flavor)))
    id = (await stack.ids())["server"]
    async with connected() as cloud:
        flavor = (await services.SERVERS.get(cloud, id))["flavor"]

        async def is_resizing():
            found = await services.SERVERS.get(cloud, id)
            return found["OS-EXT-STS:task_state"] or found["flavor"] != flavor

        await cancel_during("server", server(stock.bigger_flavor), is_resizing)

        await stack.ends("ROLLBACK_COMPLETE")
        assert [each["id"] for each in await services.SERVERS.list(cloud, name=stack.name)] == [id]
        found = await services.SERVERS.get(cloud, id)
        assert (found["flavor"], found["status"]) == (flavor, "ACTIVE")
