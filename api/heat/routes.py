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
    types,
)


def install(app: web.Application) -> None:
    # The first route that fits is taken, and a stack's name fits any word.
    about_stacks = previews, stacks, events, resources, outputs, sources
    for module in (*about_stacks, templates, types, software, service):
        app.add_routes(module.routes)
