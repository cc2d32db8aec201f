"""What is done to the stored stacks. It runs on the code of 1b8bcd0, as `make.py` does.

A story gives all its commands, and then calls `stage.stop_from_here()`: the stack may be stopped at
any later commit, and must come to the same end whichever that is.
"""

from convergence.engine import actions, signals
from tests.support.engine import resource, template, until

STORIES = {}


def story(play):
    STORIES[play.__name__] = play
    return play


def thing(value="one", type="Stored::Thing", **properties):
    return resource(type, value=value, **properties)


def revisions(name, *resources, **fields):
    """A story of a create and updates, of which only the last is stopped."""

    async def play(stage):
        for earlier in resources[:-1]:
            await stage.up(earlier, **fields)
        stage.stop_from_here(at_once=name in ("create", "rollback"))
        await stage.submit(resources[-1], **fields)

    STORIES[name] = play


def action(name, act, resources=None):
    async def play(stage):
        await stage.up(resources or {"r": thing()})
        stage.stop_from_here()
        await act(stage.services, await stage.stack())

    STORIES[name] = play


def group(count, member=None, **more):
    return resource("OS::Heat::ResourceGroup", count=count, resource_def=member or thing(), **more)


def scaling(member=None, **more):
    sizes = {"min_size": 2, "max_size": 5}
    return resource("OS::Heat::AutoScalingGroup", resource=member or thing(), **sizes, **more)


def hooks(*names):
    return {"environment": {"resource_registry": {"resources": {"r": {"hooks": [*names]}}}}}


def balanced(image):
    instances = resource(
        "OS::Heat::InstanceGroup",
        AvailabilityZones=["z"],
        LaunchConfigurationName={"get_resource": "config"},
        Size=1,
        LoadBalancerNames=["balancer"],
    )
    config = resource("AWS::AutoScaling::LaunchConfiguration", ImageId=image, InstanceType="t")
    policy = {"update_policy": {"RollingUpdate": {"MaxBatchSize": 1}}}
    return {"balancer": thing(), "config": config, "g": instances | policy}


FAILING = thing("broken", fixed=2, mishap="every build fails") | {"depends_on": "r"}
NESTED = {"files": {"inner.yaml": template({"r": thing()})}}
PACE = {"max_batch_size": 1, "pause_time": 0.1}

revisions("create", {"r": thing()})
revisions("lost_answer", {"r": thing(mishap="the answer is lost")})
revisions("lost_request", {"r": thing(mishap="the request is lost")})
revisions("failed_build", {"r": thing(mishap="the first build fails")})
revisions("death", {"r": thing(mishap="the worker dies")})
revisions("update", {"r": thing()}, {"r": thing("two")})
revisions("late_replacement", {"r": thing()}, {"r": thing("two", mishap="it must be replaced")})
revisions("hand_over", *({"r": thing(v, "Stored::Holder", fixed=v)} for v in ("one", "two")))
revisions(
    "rollback",
    {"r": thing("one", "Stored::Holder"), "last": thing() | {"depends_on": "r"}},
    {"r": thing("two", "Stored::Holder", fixed=2), "last": FAILING},
    disable_rollback=False,
)
revisions("failed_delete", {"r": thing(mishap="the first delete fails")}, {})
revisions("backed_up", {"r": thing() | {"deletion_policy": "Snapshot"}}, {})
revisions("retained", {"n": resource("inner.yaml") | {"deletion_policy": "Retain"}}, {}, **NESTED)
revisions("create_hooks", {"r": thing()}, **hooks("pre-create", "post-create"))
revisions("update_hooks", {"r": thing()}, {"r": thing("two")}, **hooks("pre-update", "post-update"))
revisions("nested", {"n": resource("inner.yaml")}, **NESTED)
revisions("large_graph", {name: thing() for name in "abcd"})
revisions("large_group", {"g": group(4)})
revisions("chain", {"c": resource("OS::Heat::ResourceChain", resources=["Stored::Thing"] * 2)})
revisions("rolling", *({"g": scaling(thing(v), rolling_updates=PACE)} for v in ("one", "two")))
revisions(
    "balanced",
    balanced("one"),
    balanced("two"),
    environment={"resource_registry": {"AWS::EC2::Instance": "OS::Heat::None"}},
)
revisions("timer", {"r": resource("OS::Heat::TestResource", action_wait_secs={"create": 11})})
action("delete", actions.delete)
action("abandon", actions.abandon)
action("check", lambda *arguments: actions.visit(*arguments, "CHECK"))
action("suspend", lambda *arguments: actions.visit(*arguments, "SUSPEND"))
action("snapshot", lambda *arguments: actions.take_snapshot(*arguments, "kept"))


@story
async def resume(stage):
    await stage.up({"r": thing()})
    await actions.visit(stage.services, await stage.stack(), "SUSPEND")
    await stage.rest()
    stage.stop_from_here()
    await actions.visit(stage.services, await stage.stack(), "RESUME")


@story
async def delete_hooks(stage):
    await stage.up({"r": thing()}, **hooks("pre-delete", "post-delete"))
    stage.stop_from_here()
    await actions.delete(stage.services, await stage.stack())


@story
async def restore(stage):
    await stage.up({"r": thing()})
    taken = await actions.take_snapshot(stage.services, await stage.stack(), "kept")
    await stage.rest()
    await stage.up({"r": thing("two")})
    data = (await actions.snapshot(stage.services, await stage.stack(), taken["id"]))["data"]
    stage.stop_from_here()
    await stage.submit({"r": thing()}, export=data)


@story
async def adopt(stage):
    id = f"of-{stage.name}"
    stage.world.things[id] = {"stack": stage.name, "token": "", "value": "one", "state": "running"}
    stage.stop_from_here()
    await stage.submit({"r": thing()}, export={"resources": {"r": {"resource_id": id}}})


@story
async def repair(stage):
    await stage.up({"g": group(1)})
    for made in stage.world.of(stage.name).values():
        made["value"] = "tampered"
    stage.stop_from_here()
    await actions.look_for_drift(stage.services, await stage.stack(), repair=True)


@story
async def converge(stage):
    await stage.up({"g": group(1)})
    stage.stop_from_here()
    await stage.submit({"g": group(1)}, converge=True)


@story
async def cancel(stage):
    await stage.up({"r": thing()})
    await stage.hold({"r": thing("two", gate=True)}, "two")
    stage.stop_from_here()
    await actions.cancel(stage.services, await stage.stack(), roll_back=True)


@story
async def resize(stage):
    await stage.up({"g": scaling()})
    row = (await stage.rows())["g"]
    stage.stop_from_here()
    await signals.scale(stage.services, row, 3)


@story
async def queued_resize(stage):
    await stage.up({"g": scaling()})
    await stage.hold({"g": scaling(), "r": thing("two", gate=True)}, "two")
    await signals.scale(stage.services, (await stage.rows())["g"], 3)
    stage.stop_from_here()


@story
async def inherited_removals(stage):
    def revision(removed, value):
        members = group(2, thing("%index%"), removal_policies=[{"resource_list": removed}])
        return {"r": thing(value, gate=True), "g": members | {"depends_on": "r"}}

    await stage.up(revision([], "one"))
    await stage.hold(revision(["0"], "two"), "two")
    await stage.submit(revision([], "two"))
    stage.stop_from_here()


@story
async def wait_condition(stage):
    handle = {"get_resource": "handle"}
    condition = resource("OS::Heat::WaitCondition", handle=handle, timeout=600, count=2)
    await stage.submit({"handle": resource("OS::Heat::WaitConditionHandle"), "wait": condition})
    await until(stage.is_parked)
    await stage.signal("handle", {"id": "first"})
    await until(stage.is_parked)
    await stage.stop_here()
    await stage.signal("handle", {"id": "second"})


@story
async def deployment(stage):
    waiting = resource("OS::Heat::SoftwareDeployment", server={"get_resource": "server"})
    await stage.submit({"server": resource("OS::Heat::DeployedServer"), "deployment": waiting})
    await until(stage.is_parked)
    await stage.stop_here()
    await stage.signal("deployment")
    await stage.wake()  # The release listens to the server instead.
