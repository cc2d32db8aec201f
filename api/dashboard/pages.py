"""Serves the dashboard's files. They hold no data, so they take no token."""

from pathlib import Path

from aiohttp import hdrs, web

from api import auth
from api.openapi import described

STATIC = Path(__file__).with_name("static")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    hdrs.CACHE_CONTROL: "no-cache",
}


def install(app: web.Application) -> None:
    app.router.add_get("/ui", to_dashboard)
    app.router.add_get("/ui/", dashboard)
    app.router.add_static("/ui/", STATIC)
    app.on_response_prepare.append(_protect)


@auth.public
@described(status=302)
async def to_dashboard(request: web.Request) -> web.Response:
    """Redirects to the dashboard."""
    raise web.HTTPFound("ui/")


@auth.public
@described(media="text/html")
async def dashboard(request: web.Request) -> web.FileResponse:
    """The dashboard."""
    return web.FileResponse(STATIC / "index.html")


async def _protect(request: web.Request, response: web.StreamResponse) -> None:
    if request.path.startswith("/ui/"):
        response.headers.update(_HEADERS)
