"""A stack outlives the user who made it: every action by another renews its trust."""

from dataclasses import replace

import pytest

from tests.support.engine import resource, template
from tests.support.stacks import Stack, open_site

GROUP = resource(
    "OS::Heat::AutoScalingGroup", min_size=1, max_size=3, resource=resource("OS::Neutron::Net")
)


@pytest.fixture
async def orphan(fake, tmp_path):
    """A stack as a colleague sees it, after its creator has left Keystone."""
    project = fake["projects"].add(name="shared")
    async with open_site(tmp_path, auth="keystone") as site:

        def stack_of(user):
            token = fake["tokens"].issue(user, project)["id"]
            return Stack(replace(site.api, project=project["id"], token=token))

        creator = fake["users"].add(name="creator")
        theirs, ours = stack_of(creator), stack_of(fake["users"].add(name="colleague"))
        await theirs.up(template({"g": GROUP}))
        ours.url = theirs.url

        del fake["users"][creator["id"]]
        fake["trusts"].clear()
        for id, token in list(fake["tokens"].items()):
            if token["user"]["id"] == creator["id"]:
                del fake["tokens"][id]
        yield ours


async def networks_of(stack):
    return {id for address, id in (await stack.ids()).items() if "/" in address}


async def test_it_can_be_deleted(orphan, fake):
    networks = await networks_of(orphan)
    await orphan.delete()
    assert networks and not networks & fake["networks"].keys()


@pytest.mark.parametrize("action", ["check", "look for drift", "scale"])
async def test_it_can_be_acted_on(orphan, fake, action):
    match action:
        case "check":
            await orphan.act("check")
        case "look for drift":
            await orphan.check()
        case "scale":
            await orphan.scale("g", 2)
    await orphan.rest("_COMPLETE")
    assert {operation["status"] for operation in await orphan.operations()} == {"COMPLETE"}
    assert await networks_of(orphan) <= fake["networks"].keys()
