"""Signals that are too many, or too late."""

import asyncio
import json

import pytest

from tests.support.engine import resource, template
from tests.support.stacks import open_site


async def test_the_signals_that_a_resource_keeps_are_bounded(tmp_path, monkeypatch):
    monkeypatch.setenv("CONVERGENCE_MAX_SIGNAL_BYTES", "4000")
    async with open_site(tmp_path) as site:
        stack = site.stack()
        await stack.up(template({"handle": resource("OS::Heat::WaitConditionHandle")}))
        url = f"{stack.url}/resources/handle"
        replies = [
            await site.api.send("POST", f"{url}/signal", {"id": number, "data": "x" * 1000})
            for number in range(6)
        ]
        assert [reply.status for reply in replies] == [200] * 3 + [400] * 3
        assert "CONVERGENCE_MAX_SIGNAL_BYTES" in replies[-1].message
        assert list((await site.api.get(f"{url}/metadata"))["metadata"]) == ["0", "1", "2"]


class SlowToWrite:
    """A provider's context, and its records, in which every write waits to be let through."""

    def __init__(self, context):
        self._context, self.records = context, self
        self.get, self.list = context.records.get, context.records.list
        self.has_read, self.may_write = asyncio.Event(), asyncio.Event()

    def __getattr__(self, name):
        if hasattr(self._context, name):
            return getattr(self._context, name)

        async def write(*arguments):
            self.has_read.set()
            await self.may_write.wait()
            return await getattr(self._context.records, name)(*arguments)

        return write


def deployed(release):
    deployment = resource("OS::Heat::SoftwareDeployment", server="elsewhere", name=release)
    return template({"deployment": deployment})


@pytest.mark.parametrize("meanwhile", ["update", "delete"])
async def test_a_late_report_leaves_what_came_after_it_alone(site, monkeypatch, meanwhile):
    stack, provider, held = site.stack(), site.provider("OS::Heat::SoftwareDeployment"), []
    take_signal = provider.signal

    def take_slowly(context, *arguments):
        held.append(SlowToWrite(context))
        return take_signal(held[0], *arguments)

    async def deployments():
        found = (await site.api.get("software_deployments"))["software_deployments"]
        return [(each["action"], each["status"]) for each in found]

    await stack.submit(deployed("one"))
    await stack.parks()
    with monkeypatch.context() as patch:
        patch.setattr(provider, "signal", take_slowly)
        url = f"{stack.url}/resources/deployment/signal"
        late = asyncio.create_task(site.api.send("POST", url, data=json.dumps({})))
        await stack.until(lambda: held and held[0].has_read.is_set())

    if meanwhile == "update":
        await stack.signal("deployment")  # The agent has tried again.
        await stack.submit(deployed("two"))

        async def is_updating():
            return await deployments() == [("UPDATE", "IN_PROGRESS")]

        await stack.until(is_updating)
    else:
        await stack.delete()
    before = await deployments()
    held[0].may_write.set()

    assert (await late).status < 500
    assert await deployments() == before
