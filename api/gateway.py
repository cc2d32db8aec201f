"""Passes the requests of projects that have not been taken over on to Heat.

Heat authenticates what is passed on, and sees the caller's own Host header, so that its links and
the signatures of its URLs stay valid. During a project's move its writes wait here.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import parse_qsl, unquote

import aiohttp
from aiohttp import hdrs, web
from multidict import CIMultiDict, MultiMapping
from yarl import URL

from api.cfn import routes as cfn
from api.errors import CannotServe
from api.exchange import Handler, read_bytes, require_storable, services_of
from convergence.engine.errors import Conflict
from convergence.limits import setting_name
from convergence.providers import Failure
from convergence.settings import Settings
from convergence.store import takeovers
from convergence.store.queries import listings

_SESSION = web.AppKey("session with Heat", aiohttp.ClientSession)
_FOR_GUESTS = web.AppKey("serves guests alone", bool)
_VIA = "1.1 convergence"
_POLL_SECONDS = 0.1
_READING = hdrs.METH_GET, hdrs.METH_HEAD, hdrs.METH_OPTIONS
_OF_ONE_CONNECTION = {
    *("connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect"),
    *("proxy-authenticate", "proxy-authorization", "content-length"),
}
_UUID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_API_PATH = re.compile("/v1/(?P<project>[^/]{1,255})/(?:stacks/(?P<stack>.+)|.+)", re.DOTALL)
_ARN = re.compile("arn:openstack:heat::(?P<project>[^:]{0,255}):stacks/(?P<stack>.+)", re.DOTALL)


def install(app: web.Application, settings: Settings, *, for_guests: bool) -> None:
    """The port for guests passes on only what it would serve itself."""
    if not settings.heat_url:
        if settings.heat_cfn_url:
            raise CannotServe(f"{setting_name('heat_cfn_url')} needs {setting_name('heat_url')}.")
        return

    async def session(app: web.Application) -> AsyncIterator[None]:
        async with aiohttp.ClientSession(
            # Heat may close an idle connection just as a write is sent, which can't be repeated.
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            timeout=aiohttp.ClientTimeout(settings.heat_timeout_seconds),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            skip_auto_headers=(hdrs.ACCEPT, hdrs.ACCEPT_ENCODING, hdrs.CONTENT_TYPE),
        ) as app[_SESSION]:
            yield

    app[_FOR_GUESTS] = for_guests
    app.cleanup_ctx.append(session)
    app.middlewares.insert(1, _route)  # Inside the rendering of errors, and before our own guard.


@web.middleware
async def _route(request: web.Request, handler: Handler) -> web.StreamResponse:
    services, match = services_of(request), request.match_info
    settings = services.settings
    if match.handler is cfn.describe_stack_resource:
        return await _describe(request, handler)
    if request.path.startswith("/ops/") and "project" in match and request.method not in _READING:
        async with _admitted(request, match["project"]) as is_moved:
            if not is_moved:
                raise Conflict("Heat still serves this project; use Heat's API.", "NotTakenOver")
            return await handler(request)

    if "arn" in match:
        named, heat = _ARN.fullmatch(match["arn"]), settings.heat_cfn_url
    else:
        named = None if request.app[_FOR_GUESTS] else _API_PATH.fullmatch(request.path)
        heat = settings.heat_url
    if named is None:
        return await handler(request)
    return await _serve(request, handler, named, heat)


async def _serve(
    request: web.Request, handler: Handler, named: re.Match[str], heat: str | None
) -> web.StreamResponse:
    """Stack users and administrators name a stack under a project that is not the stack's."""
    store = services_of(request).store
    # The id comes after the name, or in place of it, or within an ARN. Heat ignores its case.
    ids = _UUID.findall(unquote(named["stack"] or "").lower())[:4][::-1]
    while True:
        owner = await takeovers.project_of(store, ids)
        async with _admitted(request, owner or named["project"]) as is_moved:
            if owner or not ids:
                return await (handler(request) if is_moved else _pass_on(request, heat))
            if is_moved and not await _asks_for_unknown_id(request):
                return await handler(request)
            async with _noted_by_stack(request, ids):
                # A takeover that has copied it meanwhile may have read the notes already.
                if not await takeovers.project_of(store, ids):
                    return await _pass_on(request, heat)


async def _asks_for_unknown_id(request: web.Request) -> bool:
    """Heat may have such a stack, in any project. A name of ours can look like an id."""
    store, match = services_of(request).store, request.match_info
    reference = match.get("id") or match.get("reference") or ""
    if not _UUID.fullmatch(reference.lower()):
        return False
    return await listings.find_stack(store, match["project"], reference) is None


@asynccontextmanager
async def _noted_by_stack(request: web.Request, ids: Sequence[str]) -> AsyncIterator[None]:
    """For a write to a stack whose project only Heat knows."""
    store, settings = services_of(request).store, services_of(request).settings
    async with AsyncExitStack() as notes:
        for id in () if request.method in _READING else ids:
            note = await takeovers.begin_write(store, id, settings.heat_timeout_seconds)
            notes.push_async_callback(
                takeovers.end_write, store, note, settings.heat_settle_seconds
            )
        yield


@asynccontextmanager
async def _admitted(request: web.Request, project: str) -> AsyncIterator[bool]:
    """Says whether the project has moved. It does not move or move back until a write is over."""
    services = services_of(request)
    store, settings = services.store, services.settings
    require_storable(project)
    if request.method in _READING:
        yield (await takeovers.project_state(store, project)).is_moved
        return
    await read_bytes(request)  # So that it is carried out even if its sender stops waiting.
    while True:
        note = await takeovers.begin_write(store, project, settings.heat_timeout_seconds)
        lingers = 0.0
        try:
            state = await takeovers.project_state(store, project)
            if not state.is_held:
                # Heat answers a signal, and some other requests, before it has stored anything.
                lingers = 0 if state.is_moved else settings.heat_settle_seconds
                yield state.is_moved
                return
        finally:
            await takeovers.end_write(store, note, lingers)
        while await takeovers.has_live_hold(store, project):
            await asyncio.sleep(_POLL_SECONDS)


async def _describe(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Such a request names no project. Whether its key fits a stack of ours tells whose it is."""
    services, response = services_of(request), await handler(request)
    if (project := request.get(cfn.DESCRIBED_PROJECT)) is not None:
        is_for_heat = not (await takeovers.project_state(services.store, project)).is_moved
    else:
        # Heat's other actions could change a stack that has moved, so they are never passed on.
        form = parse_qsl((await read_bytes(request)).decode(errors="replace"))
        actions = {value for name, value in (*request.query.items(), *form) if name == "Action"}
        is_for_heat = response.status == 403 and actions == {"DescribeStackResource"}
        is_for_heat &= not request.content_type.startswith("multipart/")
    heat = services.settings.heat_cfn_url
    return await _pass_on(request, heat) if is_for_heat and heat else response


async def _pass_on(request: web.Request, heat: str | None) -> web.Response:
    if heat is None:
        raise _unavailable(f"{setting_name('heat_cfn_url')} is not set")
    if _VIA in request.headers.getall(hdrs.VIA, ()):
        raise _unavailable("the address that is set for it leads back to Convergence")
    headers = _end_to_end(request.headers)
    headers.add(hdrs.VIA, _VIA)
    headers.popall(hdrs.CONTENT_ENCODING, None)  # The body has been decoded.
    url = URL(heat.rstrip("/").removesuffix("/v1") + request.rel_url.raw_path_qs, encoded=True)
    body = await read_bytes(request) or None
    try:
        async with request.app[_SESSION].request(
            request.method, url, headers=headers, data=body, allow_redirects=False
        ) as reply:
            content = await reply.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        # The error's text may hold the URL, and with it a signature.
        raise _unavailable(type(error).__name__) from None
    return web.Response(status=reply.status, body=content, headers=_end_to_end(reply.headers))


def _end_to_end(headers: MultiMapping[str]) -> CIMultiDict[str]:
    return CIMultiDict((k, v) for k, v in headers.items() if k.lower() not in _OF_ONE_CONNECTION)


def _unavailable(why: str) -> Failure:
    return Failure(
        f"Heat serves this project and is out of reach: {why}.", kind="ServiceUnavailable"
    )
