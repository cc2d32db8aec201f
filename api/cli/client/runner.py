"""Runs the part of a command that talks to the API."""

import asyncio
from collections.abc import Awaitable, Callable

import typer
import uvloop

from api.cli.client.connection import Client, connect
from api.cli.interrupts import INTERRUPTED, cancel_on_signals
from convergence.settings import Settings


def run_with_client(settings: Settings, work: Callable[[Client], Awaitable[int]]) -> None:
    """Exits with the code that the work returns."""

    async def main() -> int:
        cancel_on_signals()
        try:
            async with connect(settings) as client:
                return await work(client)
        except asyncio.CancelledError:
            return INTERRUPTED

    if settings.url:
        raise typer.Exit(uvloop.run(main()))
    from workers.runtime import run

    raise typer.Exit(run(main()))
