"""The server, and the switches with which a test makes it misbehave."""

import asyncio
import json
import re
import threading
from collections import Counter
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import yaml
from aiohttp import web

from tests.fakecloud import keystone
from tests.fakecloud.table import Call, Refusal

ERROR_SHAPES = {
    "network": lambda text: {"NeutronError": {"type": "Error", "message": text, "detail": ""}},
    "load-balancer": lambda text: {"faultcode": "Client", "faultstring": text},
    "workflow": lambda text: {"faultcode": "Client", "faultstring": text},
    "alarming": lambda text: {"error_message": {"faultstring": text}},
    "dns": lambda text: {"type": "error", "message": text},
    "key-manager": lambda text: {"title": "Error", "description": text},
}


@dataclass
class Fault:
    method: str
    pattern: str
    status: int | None = None
    """None closes the connection."""
    times: float = 1
    skip: int = 0
    """How many requests pass first."""
    message: str = "The fake cloud was told to fail."
    headers: dict = field(default_factory=dict)
    acts: bool = False
    """Whether the request takes effect all the same."""
    hangs: bool = False
    """Whether the answer is withheld until the client goes away."""
    hits: int = 0

    def strikes(self, request):
        if request.method != self.method or not re.search(self.pattern, request.path):
            return False
        self.skip -= 1
        if self.skip >= 0 or self.hits >= self.times:
            return False
        self.hits += 1
        return True


def _service_modules():
    """Those of this package that have `TABLES`. One may also have `CATALOG` and `seed`."""
    found = walk_packages([str(Path(__file__).parent)], f"{__package__}.")
    modules = [import_module(each.name) for each in found if "__main__" not in each.name]
    return [module for module in modules if hasattr(module, "TABLES")]


class FakeCloud:
    def __init__(self, port=0):
        self.port = port
        self.delay = 0.01
        """Seconds that anything asynchronous takes, such as a server's build."""
        self.latency = 0.0
        """Seconds between a request's effect and its answer."""
        self.page_size = 1000
        self.quotas = {}
        self.faults = []
        self.requests = []
        self.on_call = None
        """A function that is shown each call before it is handled."""
        self.peak = Counter()
        """The most requests that each service has had at once."""
        self._in_flight = Counter()
        self._loop = asyncio.new_event_loop()
        self._paused = None
        modules = _service_modules()
        kinds = [kind for module in modules for kind in module.TABLES]
        self._tables = {kind.key or kind.many: kind(self) for kind in kinds}
        assert len(self._tables) == len(kinds), "two tables have one name; give one a `key`"
        self.catalog = {k: v for each in modules for k, v in getattr(each, "CATALOG", {}).items()}
        """The path of each service below its own root, by its type."""
        for module in modules:
            if hasattr(module, "seed"):
                module.seed(self)

    def __getitem__(self, many):
        return self._tables[many]

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *error):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def environment(self, folder, **settings):
        """Writes a clouds.yaml, and gives the variables that point at it."""
        auth = {
            "auth_url": f"{self.url}/identity/v3",
            "username": "demo",
            "password": keystone.PASSWORD,
            "project_name": "demo",
            "user_domain_id": "default",
            "project_domain_id": "default",
        }
        file = folder / "clouds.yaml"
        file.write_text(yaml.safe_dump({"clouds": {"fake": {"auth": auth, **settings}}}))
        return {"OS_CLIENT_CONFIG_FILE": str(file), "OS_CLOUD": "fake"}

    def fail(self, method, pattern, **how):
        self.faults.append(Fault(method, pattern, **how))
        return self.faults[-1]

    def count(self, method, pattern):
        return sum(m == method and bool(re.search(pattern, path)) for m, path in self.requests)

    def census(self):
        return {many: set(table) for many, table in self._tables.items() if many != "tokens"}

    def later(self, effect):
        if self._paused is None:
            self._loop.call_later(self.delay, effect)
        else:
            self._paused.append(effect)

    def pause(self):
        """What is asked for from now on stays in progress, until `resume`."""
        self._paused = []

    def resume(self):
        effects, self._paused = self._paused, None
        for effect in effects:
            self._loop.call_soon_threadsafe(effect)

    async def _start(self):
        app = web.Application()
        routes = [route for table in self._tables.values() for route in table.routes()]
        for method, path, handler in routes:
            app.router.add_route(method, path, self._serve(handler))
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]

    def _serve(self, handler):
        async def serve(request):
            service, text = request.path.split("/")[1], await request.text()
            self.requests.append((request.method, request.path))
            self._in_flight[service] += 1
            self.peak[service] = max(self.peak[service], self._in_flight[service])
            try:
                fault = next((fault for fault in self.faults if fault.strikes(request)), None)
                if fault is None or fault.acts:
                    response = self._respond(service, handler, request, text)
                await asyncio.sleep(self.latency)
                return await self._misbehave(service, request, fault) if fault else response
            finally:
                self._in_flight[service] -= 1

        return serve

    def _respond(self, service, handler, request, text):
        body = json.loads(text) if text and "json" in request.content_type else text
        try:
            token = self["tokens"].authenticate(request)
            call = Call(request, body, token)
            if self.on_call:
                self.on_call(call)
            result = handler(call)
        except Refusal as refusal:
            if refusal.document:
                return web.json_response(refusal.document, status=refusal.status)
            return _error(service, refusal.status, str(refusal))
        if isinstance(result, web.Response):
            return result
        status, document = result if isinstance(result, tuple) else (200, result)
        if document is None:
            return web.Response(status=status)
        return web.json_response(document, status=status)

    async def _misbehave(self, service, request, fault):
        if fault.hangs:
            await asyncio.Event().wait()
        if fault.status is None:
            request.transport.abort()
        return _error(service, fault.status or 500, fault.message, fault.headers)


def _error(service, status, text, headers=None):
    if service == "object-store":
        page = f"<html><h1>Error {status}</h1><p>{text}</p></html>"
        return web.Response(text=page, status=status, headers=headers, content_type="text/html")
    shape = ERROR_SHAPES.get(service, lambda text: {"error": {"code": status, "message": text}})
    return web.json_response(shape(text), status=status, headers=headers)
