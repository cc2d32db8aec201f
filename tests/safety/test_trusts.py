"""A stack outlives the user who made it: every action by another renews its trust."""

from dataclasses import replace

import pytest

from tests.support.engine import resource, template
from tests.support.stacks import Stack, open_site

GROUP = resource(
    "OS::Heat::AutoScalingGroup", min_size=1, max_size=3, resource=resource("OS::Neutron::Net")
)


def stack_of(stack, fake, name):
    """The same stack, as a new user of its project sees it."""
    token = fake["tokens"].issue(fake["users"].add(name=name), fake["projects"][stack.api.project])
    seen = Stack(replace(stack.api, token=token["id"]))
    seen.url = stack.url
    return seen


def leave(fake, name):
    (user,) = [id for id, user in fake["users"].items() if user["name"] == name]
    del fake["users"][user]
    fake["trusts"].clear()
    for id, token in list(fake["tokens"].items()):
        if token["user"]["id"] == user:
            del fake["tokens"][id]


@pytest.fixture
async def orphan(fake, tmp_path):
    """A stack as a colleague sees it, after its creator has left Keystone."""
    project = fake["projects"].add(name="shared")
    async with open_site(tmp_path, auth="keystone") as site:
        theirs = stack_of(Stack(replace(site.api, project=project["id"])), fake, "creator")
        await theirs.up(template({"g": GROUP}))
        leave(fake, "creator")
        yield stack_of(theirs, fake, "colleague")


async def networks_of(stack):
    return {id for address, id in (await stack.ids()).items() if "/" in address}


async def test_it_can_be_deleted(orphan, fake):
    networks = await networks_of(orphan)
    await orphan.delete()
    assert networks and not networks & fake["networks"].keys()


async def test_it_can_be_deleted_after_a_delete_that_failed(orphan, fake):
    networks = await networks_of(orphan)
    fake.fail("DELETE", "/networks", status=403)
    await orphan.api.ok("DELETE", orphan.url)
    await orphan.rest("DELETE_FAILED")
    leave(fake, "colleague")
    await stack_of(orphan, fake, "successor").delete()
    assert networks and not networks & fake["networks"].keys()


@pytest.mark.parametrize("action", ["check", "look for drift", "scale", "update", "replace"])
async def test_it_can_be_acted_on(orphan, fake, action):
    match action:
        case "check":
            await orphan.act("check")
        case "look for drift":
            await orphan.check()
        case "scale":
            await orphan.scale("g", 2)
        case "update":
            await orphan.submit(template({"g": GROUP, "more": resource("OS::Neutron::Net")}))
        case "replace":
            addresses = [address for address in await orphan.ids() if "/" in address]
            await orphan.api.ok("POST", f"{orphan.ops}/replace", {"addresses": addresses})
    await orphan.rest("_COMPLETE")
    assert {operation["status"] for operation in await orphan.operations()} == {"COMPLETE"}
    assert await networks_of(orphan) <= fake["networks"].keys()
