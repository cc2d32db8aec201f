"""The API and a worker on the test's own loop, behind a real socket."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from api.app import make_app
from api.tokens import issue_token
from convergence.engine.services import Services
from convergence.store import tables
from tests.support.engine import resource, settings_in, template, until
from workers.runtime import open_runtime

PAIR = template(
    {
        "first": resource("OS::Heat::TestResource", value={"get_param": "text"}),
        "second": resource("OS::Heat::Value", value={"get_attr": ["first", "output"]}),
    },
    {"said": {"get_attr": ["second", "value"]}},
    {"text": {"type": "string", "default": "one"}},
)


def group(count, type):
    return resource("OS::Heat::ResourceGroup", count=count, resource_def={"type": type})


def link(entry, rel):
    return next((each["href"] for each in entry["links"] if each["rel"] == rel), None)


@dataclass
class Reply:
    status: int
    headers: Any
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def error(self):
        return self.status, self.json["error"]["type"]

    @property
    def message(self):
        return self.json["error"]["message"]


@dataclass
class Api:
    services: Services
    app: web.Application
    session: aiohttp.ClientSession
    url: str
    project: str = "demo"
    token: str | None = None
    runtime: Any = None

    def acting_as(self, role, project="demo"):
        return replace(self, project=project, token=issue_token(self.services, project, role))

    async def send(self, method, path, json=None, headers=None, **options):
        """A path is a URL, or starts at the root, or else is below the project."""
        if not path.startswith("http"):
            path = self.url + (path if path.startswith("/") else f"/v1/{self.project}/{path}")
        headers = ({"X-Auth-Token": self.token} if self.token else {}) | (headers or {})
        async with self.session.request(
            method, path, json=json, headers=headers, allow_redirects=False, **options
        ) as response:
            return Reply(response.status, response.headers, await response.text())

    async def ok(self, method, path, json=None, **options):
        reply = await self.send(method, path, json, **options)
        assert reply.status < 300, reply.text
        return reply.json if reply.text else None

    async def get(self, path, **query):
        return await self.ok("GET", path, params=query)

    async def begin(self, name, template, **body):
        """The new stack's URL."""
        made = await self.ok("POST", "stacks", {"stack_name": name, "template": template, **body})
        return link(made["stack"], "self")

    async def create(self, name, template, expect="CREATE_COMPLETE", **body):
        url = await self.begin(name, template, **body)
        await self.settle(url, expect)
        return url

    async def settle(self, url, expect):
        while True:
            stack = (await self.get(url, resolve_outputs="false"))["stack"]
            if not stack["stack_status"].endswith("IN_PROGRESS"):
                assert stack["stack_status"] == expect, stack["stack_status_reason"]
                return
            await asyncio.sleep(0.01)

    async def outputs(self, url):
        found = (await self.get(url))["stack"]["outputs"]
        return {output["output_key"]: output["output_value"] for output in found}

    async def until(self, url, status):
        """Until the resource at this URL has a status."""
        while (await self.get(url))["resource"]["resource_status"] != status:
            await asyncio.sleep(0.01)


@asynccontextmanager
async def serving(folder, *, worker=True, **settings):
    async with AsyncExitStack() as running:
        enter = running.enter_async_context
        runtime = await enter(open_runtime(await settings_in(folder, **settings)))
        if worker:
            await enter(runtime.working())
            # It takes its lease in the background, and a test may ask for the workers at once.
            await until(lambda: runtime.services.store.read(tables.workers.select()))
        app = make_app(runtime.services)
        server, session = await enter(TestServer(app)), await enter(aiohttp.ClientSession())
        url = f"http://127.0.0.1:{server.port}"
        yield Api(runtime.services, app, session, url, runtime=runtime)
