"""The HTTP server."""

import asyncio
import signal
from contextlib import AsyncExitStack

import structlog
from aiohttp import web

from api import auth, authors, gateway, openapi, policy
from api.cfn import routes as cfn_routes
from api.errors import CannotServe, render_errors
from api.exchange import SERVICES, VIEWS
from api.health import HEALTH, Health, health
from api.heat import routes as heat_routes
from api.heat.service import list_versions
from api.keystone import Keystone
from api.ops import routes as ops_routes
from api.revocations import Revocations
from api.site import SITE, Site
from convergence.engine.resolve.reading import Views
from convergence.engine.services import Services
from convergence.limits import setting_name
from convergence.settings import Settings
from workers.runtime import open_runtime

log = structlog.get_logger()

_GRACE_SECONDS = 3
"""For the requests that are under way when the server is told to stop."""
_STOP_SIGNALS = signal.SIGTERM, signal.SIGINT


def _app_for_guests(services: Services) -> web.Application:
    app = web.Application(
        middlewares=[render_errors, auth.guard, authors.note_author],
        client_max_size=services.settings.max_request_bytes,
    )
    app[SERVICES], app[VIEWS] = services, Views(services)
    app[HEALTH] = Health(services.store.database)
    app.on_response_prepare.append(authors.tell_request_id)
    app.router.add_get("/healthz", health)
    cfn_routes.install(app)
    return app


def make_cfn_app(services: Services) -> web.Application:
    """For the second port, which servers can reach and where no token opens anything."""
    app = _app_for_guests(services)
    app.router.add_get("/", list_versions)
    gateway.install(app, services.settings, for_guests=True)
    return app


def make_app(services: Services) -> web.Application:
    app = _app_for_guests(services)
    app[auth.KEYSTONE] = Keystone(
        services.clouds, redelegation=services.settings.allow_trust_redelegation
    )
    app[auth.POLICY] = policy.load(services.settings.policy_file)
    app[SITE] = Site.load(services.settings, services.clouds.region)
    app[auth.REVOCATIONS] = Revocations(services.store)
    app.router.add_get("/openapi.json", openapi.serve_document)
    heat_routes.install(app)
    ops_routes.install(app)
    gateway.install(app, services.settings, for_guests=False)
    return app


async def serve(settings: Settings, host: str, port: int) -> None:
    """Serve until SIGTERM or SIGINT. With no broker, the worker runs here too."""
    if settings.auth == "none" and not auth.is_loopback(host):
        raise CannotServe(
            f"With no authentication the server listens on loopback only, not on {host!r}. "
            f"Set {setting_name('auth')} to token or keystone."
        )
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(settings, host, port))

    def stop() -> None:
        if not serving.cancelling():
            serving.cancel()

    for number in _STOP_SIGNALS:
        loop.add_signal_handler(number, stop)
    try:
        await asyncio.wait([serving])
    finally:
        stop()
        await asyncio.wait([serving])
        for number in _STOP_SIGNALS:
            loop.remove_signal_handler(number)
    if not serving.cancelled():
        serving.result()


async def _serve(settings: Settings, host: str, port: int) -> None:
    async with AsyncExitStack() as running:
        runtime = await running.enter_async_context(open_runtime(settings, patient=True))
        if settings.auth == "keystone" and runtime.services.clouds.identity is None:
            raise CannotServe("Keystone authentication needs a usable cloud in OS_CLOUD.")
        if not runtime.broker.is_shared:
            await running.enter_async_context(runtime.working())
        await _listen(running, make_app(runtime.services), host, port)
        if settings.cfn_port:
            await _listen(running, make_cfn_app(runtime.services), host, settings.cfn_port)
        await asyncio.Event().wait()


async def _listen(running: AsyncExitStack, app: web.Application, host: str, port: int) -> None:
    # No access log: a signed URL is a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GRACE_SECONDS)
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    site = web.TCPSite(runner, host, port, backlog=1024)
    try:
        await site.start()
    except OSError as error:
        raise CannotServe(f"Can't listen on {host}:{port}: {error.strerror}") from None
    log.info("serving", url=site.name, auth=app[SERVICES].settings.auth)
