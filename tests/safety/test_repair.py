"""A repair restores what last succeeded, and never puts an empty thing in a lost one's place."""

import pytest

from tests.support.engine import resource, template, thing

HOLDERS_OF_DATA = {
    "volume": (resource("OS::Cinder::Volume", size=1), "volumes"),
    "ec2": (resource("AWS::EC2::Volume", Size=1, AvailabilityZone="nova"), "volumes"),
    "container": (resource("OS::Swift::Container"), "buckets"),
    "bucket": (resource("AWS::S3::Bucket"), "buckets"),
    "secret": (resource("OS::Barbican::Secret", payload="text"), "secrets"),
    "share": (resource("OS::Manila::Share", share_protocol="NFS", size=1), "shares"),
}


def lose_all_data(fake):
    for _, table in HOLDERS_OF_DATA.values():
        fake[table].clear()


def holders_of_data(fake):
    return sum(len(fake[table]) for table in {table for _, table in HOLDERS_OF_DATA.values()})


@pytest.mark.parametrize("way", ["asked for", "converge-every", "after a failed check"])
async def test_lost_data_is_reported_and_left_until_it_is_marked_unhealthy(cloud_site, fake, way):
    stack, world = cloud_site.stack(), cloud_site.world
    resources = {name: holder for name, (holder, _) in HOLDERS_OF_DATA.items()}
    tags = "converge-every=0.1" if way == "converge-every" else ""
    await stack.up(template(resources | {"plain": thing()}), tags=tags)
    before = await stack.ids()

    lose_all_data(fake)
    world.things.clear()
    if way == "converge-every":
        await stack.until(lambda: world.things)
        await stack.rest()
    else:
        if way == "after a failed check":
            await stack.act("check")
            await stack.rest("CHECK_FAILED")
        await stack.check(repair=True)
    assert (holders_of_data(fake), len(world.things)) == (0, 1)
    assert (await stack.check()).keys() == resources.keys()
    assert {name: id for name, id in (await stack.ids()).items() if name != "plain"} == {
        name: before[name] for name in resources
    }

    await stack.mark_unhealthy("volume")
    assert (await stack.check(repair=True)).keys() == resources.keys() - {"volume"}
    assert (holders_of_data(fake), list(fake["volumes"])) == (1, [(await stack.ids())["volume"]])


async def test_a_repair_leaves_a_volume_that_is_in_error(cloud_site, fake):
    stack = cloud_site.stack()
    member = HOLDERS_OF_DATA["volume"][0]
    await stack.up(template({"g": resource("OS::Heat::ResourceGroup", resource_def=member)}))
    (volume,) = fake["volumes"].values()
    volume["status"] = "error"
    assert list(await stack.check(repair=True)) == ["g/0"]
    assert list(fake["volumes"]) == [volume["id"]]


def rolling(value, gate=None, beside=None):
    group = resource(
        "OS::Heat::AutoScalingGroup",
        min_size=3,
        max_size=9,
        resource=thing(value=value, gate=gate),
        rolling_updates={"max_batch_size": 1},
    )
    later = thing(value=f"later {value}") | {"depends_on": "g"}
    return template({"g": group, "later": later, "other": thing(value="other")} | (beside or {}))


def thing_named(world, name):
    (found,) = [made for made in world.things.values() if made["name"] == name]
    return found


@pytest.mark.parametrize("end", ["cancel", "failure"])
@pytest.mark.parametrize("drifted", [None, "other", "later"])
async def test_a_repair_does_not_roll_out_an_update_that_was_stopped(site, end, drifted):
    stack, world = site.stack(), site.world
    await stack.up(rolling("good", beside={"dropped": thing(value="dropped")}))
    world.closed.add("slow")
    await stack.submit(rolling("bad", "slow", {"added": thing() | {"depends_on": "g"}}))
    await stack.until(lambda: world.calls("update"))
    if end == "cancel":
        await stack.cancel(roll_back=False)
    else:
        world.broken.add("bad")
    world.closed.clear()
    await stack.quiet()
    world.broken.clear()
    things, values = set(world.things), world.values()
    assert (values["bad"], values["good"], values["later good"]) == (1, 2, 1)

    if drifted:
        thing_named(world, drifted)["value"] = "tampered"
    await stack.check(repair=True)

    assert (set(world.things), world.values()) == (things, values)


async def test_a_repair_that_is_asked_for_during_a_resize_follows_it(site):
    stack, world = site.stack(), site.world
    await stack.up(rolling("good", "slow"))
    world.closed.add("slow")
    await stack.scale("g", 4)
    await stack.until(lambda: world.values()["good"] == 4)
    thing_named(world, "other")["value"] = "tampered"

    await site.api.ok("POST", f"{stack.ops}/check", {"repair": True})

    async def has_looked():
        checks = [each for each in await stack.operations() if each["action"] == "CHECK"]
        return all(each["status"] != "IN_PROGRESS" for each in checks)

    await stack.until(has_looked)
    world.closed.clear()
    await stack.rest("_COMPLETE")
    assert world.values() == {"good": 4, "later good": 1, "other": 1}
