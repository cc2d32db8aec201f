"""Mounts Heat's routes."""

from aiohttp import web

from api.heat import (
    events,
    outputs,
    previews,
    resources,
    service,
    software,
    sources,
    stacks,
    templates,
)
from api.heat.paths import FRAMES
from convergence.engine.services import Memo


def install(app: web.Application) -> None:
    app[FRAMES] = Memo(256)
    # The first route that fits is taken, and a stack's name fits any word.
    app.add_routes(previews.routes)
    for module in (stacks, events, resources, outputs, sources, templates, software, service):
        app.add_routes(module.routes)
