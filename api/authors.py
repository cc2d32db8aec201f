"""Notes who asks, by which road and in which request, for the operations that a request begins."""

import uuid

import structlog
from aiohttp import hdrs, web

from api import auth
from api.exchange import Handler
from convergence.engine.lifecycle.operations import asked_by
from convergence.store.formats.documents import Author

REQUEST_ID = "X-Openstack-Request-Id"
_OWN_ID = web.RequestKey("request id", str)


def _road(request: web.Request) -> str:
    """Clients name themselves, so the road is a help to people and no proof. The user is."""
    if request.headers.get(hdrs.USER_AGENT, "").startswith("convergence"):
        return "cli"
    if request.path.startswith("/ops/"):
        return "dashboard" if "Sec-Fetch-Site" in request.headers else "ops-api"
    return "heat-api" if auth.is_identified(request) else "signed-url"


def _id_of(request: web.Request) -> str:
    if _OWN_ID not in request:
        request[_OWN_ID] = f"req-{uuid.uuid4()}"
    return request[_OWN_ID]


@web.middleware
async def note_author(request: web.Request, handler: Handler) -> web.StreamResponse:
    user = auth.principal(request).user if auth.is_identified(request) else None
    earlier = asked_by.set(Author(user, _road(request), id := _id_of(request)))
    try:
        with structlog.contextvars.bound_contextvars(request_id=id):
            return await handler(request)
    finally:
        asked_by.reset(earlier)


async def tell_request_id(request: web.Request, response: web.StreamResponse) -> None:
    response.headers[REQUEST_ID] = _id_of(request)
