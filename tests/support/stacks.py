"""One stack as its user sees it: through the HTTP API alone."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

from yarl import URL

from tests.api.kit import link, serving
from tests.support.engine import Harness, until

_LIVE_TASKS = {"waiting", "ready", "running", "parked"}


class Stack:
    """Resources go by addresses such as "group/3/port"."""

    def __init__(self, api, name="s", patience=30):
        self.api, self.name, self.patience = api, name, patience
        self.url = None
        """A path, so that it still holds after a restart on another port."""

    @property
    def ops(self):
        return f"/ops/v1/{self.api.project}/stacks/{self.name}"

    async def submit(self, template, parameters=None, **body):
        """Create or update, and return at once."""
        body |= {"template": template, "parameters": parameters or {}}
        if self.url:
            await self.api.ok("PUT", self.url, body)
        else:
            self.url = URL(await self.api.begin(self.name, **body)).path

    async def up(self, template, parameters=None, expect="_COMPLETE", **body):
        await self.submit(template, parameters, **body)
        await self.rest(expect)

    async def adopt(self, data, expect="ADOPT_COMPLETE"):
        body = {"stack_name": self.name, "adopt_stack_data": data}
        self.url = URL(link((await self.api.ok("POST", "stacks", body))["stack"], "self")).path
        await self.rest(expect)

    async def abandon(self):
        data = await self.api.ok("DELETE", f"{self.url}/abandon")
        await self._until_deleted("DELETE_COMPLETE")
        return data

    async def delete(self, expect="DELETE_COMPLETE"):
        await self.api.ok("DELETE", self.url)
        await self._until_deleted(expect)

    async def _until_deleted(self, expect):
        await self.ends(expect)
        if expect == "DELETE_COMPLETE":
            self.url = None

    async def act(self, action):
        await self.api.ok("POST", f"{self.url}/actions", {action: None})

    async def cancel(self, roll_back):
        await self.api.ok("POST", f"{self.ops}/cancel", {"roll_back": roll_back})

    async def scale(self, address, size):
        await self.api.ok("POST", f"{self.ops}/scale", {"address": address, "size": size})

    async def check(self, repair=False):
        """What has drifted, once the check and any repair are over."""
        await self.api.ok("POST", f"{self.ops}/check", {"repair": repair})
        await self.rest()
        return await self.drift()

    async def drift(self):
        found = (await self.api.get(f"{self.ops}/drift"))["drift"]
        return {each["address"]: each["drift"] for each in found}

    async def plan(self, template, parameters=None, **body):
        """By address, the action."""
        body |= {"template": template, "parameters": parameters or {}}
        changes = (await self.api.ok("POST", f"{self.ops}/plan", body))["changes"]
        return {change["address"]: change["action"] for change in changes}

    async def signal(self, name, body=None):
        await self.api.ok("POST", f"{self.url}/resources/{name}/signal", body)

    async def mark_unhealthy(self, name):
        await self.api.ok("PATCH", f"{self.url}/resources/{name}", {"mark_unhealthy": True})

    async def show(self):
        return (await self.api.get(self.url, resolve_outputs="false"))["stack"]

    async def outputs(self):
        return await self.api.outputs(self.url)

    async def operations(self):
        """Newest first."""
        return (await self.api.get(f"{self.ops}/operations"))["operations"]

    async def resources(self):
        listed = (await self.api.get(f"{self.url}/resources", nested_depth="5"))["resources"]
        holders = {link(each, "nested"): each for each in listed}

        def address(entry):
            holder = holders.get(link(entry, "stack"))
            return (f"{address(holder)}/" if holder else "") + entry["resource_name"]

        return {address(entry): entry for entry in listed}

    async def ids(self):
        return {at: each["physical_resource_id"] for at, each in (await self.resources()).items()}

    async def states(self):
        return {at: each["resource_status"] for at, each in (await self.resources()).items()}

    async def members(self, group):
        return {at.split("/")[1] for at in await self.resources() if at.startswith(f"{group}/")}

    async def until(self, holds):
        return await until(holds, self.patience)

    async def reaches(self, address, state):
        async def has_reached():
            return (await self.states()).get(address) == state

        await self.until(has_reached)

    async def ends(self, expect=""):
        """Wait for the stack's own status, whatever its tasks still do."""

        async def shown_at_its_end():
            stack = await self.show()
            return not stack["stack_status"].endswith("IN_PROGRESS") and stack

        stack = await self.until(shown_at_its_end)
        status = stack["stack_status"]
        assert status.endswith(expect), f"{self.name} is {status}: {stack['stack_status_reason']}"

    async def rest(self, expect=""):
        """Wait until no operation is open."""

        async def is_over():
            return all(each["finished_at"] for each in await self.operations())

        await self.until(is_over)
        await self.ends(expect)

    async def parks(self):
        async def has_a_parked_task():
            return "parked" in (await self.operations())[0]["tasks"]

        await self.until(has_a_parked_task)

    async def quiet(self):
        """Wait also for the tasks that outlive an operation that failed or was cancelled."""

        async def has_no_live_task():
            return not any(_LIVE_TASKS & each["tasks"].keys() for each in await self.operations())

        await self.until(has_no_live_task)


class Site:
    """A server that has `Test::Thing`, and the world in which those things are."""

    def __init__(self, api):
        self.api, self.engine = api, Harness(api.runtime)
        self.world = self.engine.world

    def stack(self, name="s", **options):
        return Stack(self.api, name, **options)

    def working(self):
        """For a site that was opened with no worker: one runs during this block."""
        return self.api.runtime.working()

    def provider(self, type):
        return self.api.services.catalog[type]

    async def sql(self, statement, *values):
        """Behind the engine's back, as a fault of the database would act. SQLite only."""

        def execute():
            path = self.api.services.settings.data_dir / "convergence.db"
            with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
                return database.execute(statement, values).fetchall()

        return await asyncio.to_thread(execute)

    async def leases_taken(self):
        return len(await self.sql("SELECT id FROM workers"))


@asynccontextmanager
async def open_site(folder, **settings):
    async with serving(folder, **settings) as api:
        yield Site(api)
