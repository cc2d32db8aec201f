"""The server inside a command, so that commands speak HTTP with or without `CONVERGENCE_URL`.

It listens on a spare loopback port and wants a token, which only this process has.
"""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from yarl import URL

from api import logs
from api.app import make_app
from api.cli.database import opened
from api.cli.errors import Problem
from api.cli.render.terminal import say
from api.errors import CannotServe
from api.tokens import Role, issue_token
from convergence.settings import Settings, is_web_address
from workers.runtime import Runtime

_WHERE_SERVE_LISTENS = "http://127.0.0.1:8004"
_AWAITS_SIGNALS = re.compile(r"WaitCondition|(Software|Structured)Deployment")


class LocalServer:
    def __init__(self, runtime: Runtime, runner: web.AppRunner, running: AsyncExitStack) -> None:
        self._runtime, self._runner, self._running = runtime, runner, running
        self._services = services = runtime.services
        host, port = runner.addresses[0]
        self.url = URL.build(scheme="http", host=host, port=port)
        self.token = issue_token(services, services.settings.project, Role.ADMIN, user="admin")
        self._is_working = False

    async def start_worker(self, root_id: str) -> None:
        """Starts a worker for this tree of stacks only. It runs until the command ends."""
        if not self._is_working:
            self._is_working = True
            if await self._awaits_signals(root_id):
                await self._listen((await self._services.store.tree(root_id)).public_url)
            await self._running.enter_async_context(self._runtime.working(only_root=root_id))

    async def _awaits_signals(self, root_id: str) -> bool:
        """Only such stacks need the public port. Others leave it free for `serve`."""
        root = await self._services.store.stack(root_id)
        assert root is not None
        sources = (await self._services.load(root)).bundle.sources
        texts = sources.template, str(sources.environment), *sources.files.values()
        return any(map(_AWAITS_SIGNALS.search, texts))

    async def _listen(self, address: str) -> None:
        """Listens at the address in the stack's signal URLs, unless a `serve` already does."""
        obstacle: str | None = "it is not plain HTTP"
        if is_web_address(address) and (url := URL(address)).scheme == "http":
            try:
                await web.TCPSite(self._runner, url.host, url.port).start()
                return
            except OSError as error:
                obstacle = error.strerror
        say(
            "note",
            f"This command can't listen for signals at {address} ({obstacle}). "
            "They arrive only if `convergence serve` answers there, on the same database.",
        )


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[LocalServer]:
    logs.configure(settings.log_level if "log_level" in settings.model_fields_set else "warning")
    own = {"auth": "token", "public_url": settings.public_url or _WHERE_SERVE_LISTENS}
    async with AsyncExitStack() as running:
        runtime = await running.enter_async_context(opened(settings.model_copy(update=own)))
        try:
            app = make_app(runtime.services)
        except CannotServe as error:
            raise Problem(str(error)) from error
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        running.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield LocalServer(runtime, runner, running)
