"""Mounts Heat's routes."""

from aiohttp import web


def install(app: web.Application) -> None:
    pass
