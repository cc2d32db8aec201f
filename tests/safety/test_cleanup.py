"""What is deleted is what was asked for, however busy the workers are."""

import pytest

from tests.support.engine import THING, resource, template, thing

_ID = {"id": {"type": "string"}}
_EXTERNAL = {"type": THING, "external_id": {"get_param": "id"}}
FILES = {
    "owner.yaml": template({"data": thing(value="kept")}),
    "borrower.yaml": template({"data": _EXTERNAL}, {}, _ID),
}
OWNERS = {
    "root": {"old": thing(value="kept")},
    "nested": {"old": resource("owner.yaml")},
    "group": {"old": resource("OS::Heat::ResourceGroup", resource_def=thing(value="kept"))},
}
BORROWERS = {
    "root": {"new": _EXTERNAL},
    "nested": {"new": resource("borrower.yaml", id={"get_param": "id"})},
}
LATE_BORROWER = {
    "first": resource("OS::Heat::TestResource", wait_secs=0.1, value={"get_param": "id"}),
    "new": resource("borrower.yaml", id={"get_attr": ["first", "output"]}),
}


@pytest.mark.parametrize("borrower", BORROWERS)
async def test_a_thing_stays_when_its_new_name_has_it_as_external_id(site, borrower):
    for owner in OWNERS:
        site.world.things.clear()
        stack = site.stack(owner)
        await stack.up(template(OWNERS[owner]), files=FILES)
        (id,) = site.world.things
        await stack.up(template(BORROWERS[borrower], {}, _ID), {"id": id}, files=FILES)
        assert list(site.world.things) == [id], owner
        assert id in (await stack.ids()).values()
        await stack.delete()
        assert list(site.world.things) == [id], owner


async def test_a_volume_stays_when_it_is_renamed_and_given_by_its_id(cloud_site, fake):
    stack, volume = cloud_site.stack(), resource("OS::Cinder::Volume", size=1)
    await stack.up(template({"data": volume}))
    (id,) = fake["volumes"]
    await stack.up(template({"database": volume | {"external_id": id}}))
    assert (await stack.ids(), list(fake["volumes"])) == ({"database": id}, [id])


async def test_an_id_that_is_known_late_must_be_borrowed_before_its_owner_goes(site):
    stack = site.stack()
    await stack.up(template(OWNERS["root"]))
    (id,) = site.world.things
    renamed = template(LATE_BORROWER, {}, _ID)
    with pytest.raises(AssertionError, match="external_id is not known yet"):
        await stack.submit(renamed, {"id": id}, files=FILES)
    await stack.up(template(OWNERS["root"] | LATE_BORROWER, {}, _ID), {"id": id}, files=FILES)
    await stack.up(renamed, {"id": id}, files=FILES)
    assert list(site.world.things) == [id]


def group(count, *removed, mode="append"):
    properties = {"count": count, "resource_def": thing(value="%index%")}
    properties |= {"removal_policies": [{"resource_list": removed}], "removal_policies_mode": mode}
    return template({"g": resource("OS::Heat::ResourceGroup", **properties)})


HISTORIES = {
    "a member that an earlier update added": ([group(4), group(3, "0"), group(2, "2")], "13"),
    "the last member that was added": ([group(3), group(2, "2"), group(3)], "013"),
    "a name that is no member yet": ([group(2, "3"), group(4)], "0123"),
    "a name that is no member any more": ([group(4), group(2), group(4, "3")], "0123"),
    "a list that is replaced": ([group(2, "0"), group(2, "1", mode="update")], "02"),
}


@pytest.mark.parametrize("workers", ["free", "busy"])
async def test_the_members_that_stay_do_not_depend_on_how_busy_the_workers_are(idle_site, workers):
    stacks = {name: idle_site.stack(f"s{number}") for number, name in enumerate(HISTORIES)}
    async with idle_site.working():
        for name, stack in stacks.items():
            for revision in [group(2), *(HISTORIES[name][0] if workers == "free" else ())]:
                await stack.up(revision)
    for name, stack in stacks.items() if workers == "busy" else ():
        for revision in HISTORIES[name][0]:
            await stack.submit(revision)
    async with idle_site.working():
        for stack in stacks.values():
            await stack.rest("UPDATE_COMPLETE")
    stayed = {name: "".join(sorted(await stack.members("g"))) for name, stack in stacks.items()}
    assert stayed == {name: members for name, (_, members) in HISTORIES.items()}
