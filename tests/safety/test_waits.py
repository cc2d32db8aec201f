"""Everything that waits for a signal or a hook, in every action, whenever that comes.

Each test runs all the stacks of its table at once, in one engine, through one action after another.
"""

from contextlib import AsyncExitStack

import pytest
from yarl import URL

from convergence.providers import Pending
from tests.support.engine import resource, template
from tests.support.stacks import Stack, open_site

MOMENTS = ["before it parks", "while it parks", "after it parks", "after a restart"]
ACTIONS = ["CREATE", "UPDATE", "SUSPEND", "RESUME", "DELETE"]
RELEASE, SERVER = {"get_param": "release"}, {"get_resource": "server"}
PARAMETERS = {"release": {"type": "number"}}


class Waiter(Stack):
    waits_in = ACTIONS
    body = {}
    signals = 0

    async def begin(self, action):
        self.action, self.signals = action, 0
        if action in ("CREATE", "UPDATE"):
            document = template(self.definitions, {}, PARAMETERS)
            await self.submit(document, {"release": 1 + (action == "UPDATE")}, **self.body)
        elif action == "DELETE":
            await self.api.ok("DELETE", self.url)
        else:
            await self.act(action.lower())


class Deployment(Waiter):
    """The test is the server's agent: it reports on each config that it has not seen."""

    def __init__(self, name, deployment, config):
        super().__init__(None, name)
        self.definitions = {"server": resource("OS::Heat::DeployedServer")}
        self.definitions |= {"config": config, "deployment": deployment}
        self.seen, self.server = set(), None

    async def signal_if_it_can(self):
        self.server = self.server or (await self.ids())["server"]
        offered = await self.api.get(f"software_deployments/metadata/{self.server}")
        for config in offered["metadata"]:
            inputs = {each["name"]: each["value"] for each in config["inputs"]}
            if config["id"] not in self.seen:
                assert inputs["deploy_action"] == self.action
                self.seen.add(config["id"])
                path = URL(inputs["deploy_signal_id"]).raw_path_qs
                await self.api.ok("POST", path, {"deploy_status_code": 0})
                self.signals += 1


class Condition(Waiter):
    waits_in = ["CREATE", "UPDATE"]

    def __init__(self, name, handle, condition):
        super().__init__(None, name)
        self.definitions = {"handle": resource(handle), "condition": condition}
        self.is_native = handle == "OS::Heat::WaitConditionHandle"

    async def signal_if_it_can(self):
        if not self.signals:
            self.signals += 1
            report = {"Status": "SUCCESS", "Reason": "up", "UniqueId": self.action, "Data": ""}
            await self.signal("handle", {"id": self.action} if self.is_native else report)


def waiters_for_signals():
    handle = {"get_resource": "handle"}
    script = resource("OS::Heat::SoftwareConfig", config="true")
    structured = resource("OS::Heat::StructuredConfig", config={"a": 1})
    parts = [{"actions": ACTIONS, "tool": "script", "config": "true"}]
    component = resource("OS::Heat::SoftwareComponent", configs=parts)
    given = {"config": {"get_resource": "config"}, "input_values": {"release": RELEASE}}
    one = given | {"server": SERVER, "actions": ACTIONS}
    many = given | {"servers": {"0": SERVER}, "actions": ACTIONS}
    native = "OS::Heat::WaitCondition"
    return [
        Deployment("software", resource("OS::Heat::SoftwareDeployment", **one), script),
        Deployment("structured", resource("OS::Heat::StructuredDeployment", **one), structured),
        Deployment(
            "component", resource("OS::Heat::SoftwareDeployment", server=SERVER, **given), component
        ),
        Deployment("software_group", resource("OS::Heat::SoftwareDeploymentGroup", **many), script),
        Deployment(
            "structured_group", resource("OS::Heat::StructuredDeploymentGroup", **many), structured
        ),
        Condition(
            "native",
            "OS::Heat::WaitConditionHandle",
            resource(native, handle=handle, timeout=600, count=RELEASE),
        ),
        Condition(
            "cfn",
            "AWS::CloudFormation::WaitConditionHandle",
            resource(
                "AWS::CloudFormation::WaitCondition", Handle=handle, Timeout=600, Count=RELEASE
            ),
        ),
        Condition(
            "each_update",
            "OS::Heat::UpdateWaitConditionHandle",
            resource(native, handle=handle, timeout=600),
        ),
    ]


class Restartable:
    def __init__(self, folder, stacks):
        self._folder, self._stacks, self._running = folder, stacks, AsyncExitStack()

    async def restart(self):
        await self._running.aclose()
        opening = open_site(self._folder, public_url="http://127.0.0.1:8004")
        self.site = await self._running.enter_async_context(opening)
        for stack in self._stacks:
            stack.api = self.site.api

    async def __aenter__(self):
        await self.restart()
        return self

    async def __aexit__(self, *error):
        await self._running.aclose()


def signal_within_calls(site, stacks, moment, monkeypatch):
    """Just ahead of a provider's look at its signals, or between that look and the parking."""

    def intercepted(method):
        async def call(context, *arguments):
            (stack,) = [s for s in stacks if s.name == context.stack_name.partition("-")[0]]
            if moment == "before it parks" and stack.action in stack.waits_in:
                await stack.until(lambda: stack.url)
                await stack.signal_if_it_can()
            step = await method(context, *arguments)
            if moment == "while it parks" and isinstance(step, Pending) and step.for_signal:
                await stack.until(lambda: stack.url)
                await stack.signal_if_it_can()
            return step

        return call

    deployments = "OS::Heat::SoftwareDeployment", "OS::Heat::StructuredDeployment"
    conditions = "OS::Heat::WaitCondition", "AWS::CloudFormation::WaitCondition"
    for types, actions in ((deployments, ACTIONS), (conditions, ["CREATE", "UPDATE"])):
        for provider in map(site.provider, types):
            for name in map(str.lower, actions):
                monkeypatch.setattr(provider, name, intercepted(getattr(provider, name)))


async def each(work, stacks):
    for stack in stacks:
        await work(stack)


@pytest.mark.parametrize("moment", MOMENTS)
async def test_a_signal_ends_the_wait(tmp_path, monkeypatch, moment):
    stacks = waiters_for_signals()
    async with Restartable(tmp_path, stacks) as server:
        if "after" not in moment:
            signal_within_calls(server.site, stacks, moment, monkeypatch)
        for action in ACTIONS:
            waiting = [stack for stack in stacks if action in stack.waits_in]
            await each(lambda stack, action=action: stack.begin(action), stacks)
            if "after" in moment:
                await each(Waiter.parks, waiting)
                if moment == "after a restart":
                    await server.restart()
                await each(lambda stack: stack.signal_if_it_can(), waiting)
            for stack in stacks:
                await stack.ends(f"{action}_COMPLETE")
                assert stack.signals == (stack in waiting), (stack.name, action)


class Hooked(Waiter):
    HOOKS = [f"{when}-{to}" for when in ("pre", "post") for to in ("create", "update", "delete")]

    def __init__(self, name, definition, address):
        super().__init__(None, name)
        self.definitions, self.address = {"r": definition}, address
        hooks = {"hooks": self.HOOKS}
        for part in reversed(address.split("/")):
            hooks = {part: hooks}
        self.body = {"environment": {"resource_registry": {"resources": hooks}}}

    async def clear(self, hook):
        body = {"address": self.address, "hook": hook}
        reply = await self.api.send("POST", f"{self.ops}/clear-hook", body)
        assert reply.status in (204, 400, 404), reply.text
        return reply.status == 204


@pytest.mark.parametrize("moment", MOMENTS)
async def test_clearing_a_hook_ends_the_wait(tmp_path, moment):
    plain = resource("OS::Heat::TestResource", value=RELEASE)
    group = resource("OS::Heat::ResourceGroup", resource_def=plain)
    stacks = [Hooked("plain", plain, "r"), Hooked("group", group, "r")]
    stacks.append(Hooked("member", group, "r/0"))

    async def clear(stack, hook):
        if moment == "while it parks":
            await stack.until(lambda: stack.clear(hook))
        else:
            assert await stack.clear(hook), (stack.name, hook)

    async with Restartable(tmp_path, stacks) as server:
        for action in ("create", "update", "delete"):
            await each(lambda stack, action=action: stack.begin(action.upper()), stacks)
            for hook in (f"pre-{action}", f"post-{action}"):
                if moment != "while it parks":
                    await each(Waiter.parks, stacks)
                if moment == "after a restart":
                    await server.restart()
                for stack in stacks:
                    if moment == "before it parks" and hook.startswith("pre"):
                        # As in Heat, that is refused, and the resource pauses there all the same.
                        assert not await stack.clear(f"post-{action}")
                    await clear(stack, hook)
            for stack in stacks:
                await stack.ends(f"{action.upper()}_COMPLETE")
