"""`convergence serve` and `convergence worker`."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from api.cli.errors import Problem
from convergence.settings import Settings


def serve(
    settings: Settings,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8004,
) -> None:
    """Serve the API and the dashboard and, if no broker is set, work on the stacks too."""
    from api import app, logs
    from api.cli.database import check_addresses, explained
    from api.errors import CannotServe
    from workers.runtime import run

    logs.configure(settings.log_level)
    check_addresses(settings)
    _prepare_for_requests()
    try:
        with explained(settings):
            run(app.serve(settings, host, port))
    except CannotServe as error:
        raise Problem(str(error)) from error


def worker(
    settings: Settings,
    heartbeat: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Touch this every second, for a liveness probe."),
    ] = None,
) -> None:
    """Work on stacks as one member of a fleet. SIGTERM or Ctrl-C hands the work over first."""
    import structlog

    from api import logs
    from api.cli.database import opened
    from api.cli.interrupts import cancel_on_signals
    from workers.runtime import run

    log = structlog.get_logger()

    async def work() -> None:
        cancel_on_signals()
        # The heartbeat goes on while the database is down, since a restart would not help.
        beating = asyncio.create_task(_beat(heartbeat)) if heartbeat else asyncio.Future()
        with suppress(asyncio.CancelledError):
            async with opened(settings, patient=True) as runtime, runtime.working():
                try:
                    await asyncio.shield(beating)
                finally:
                    log.info("worker draining")

    logs.configure(settings.log_level)
    _prepare_for_requests()
    run(work())


def _prepare_for_requests() -> None:
    """Short commands do this on demand. A server's first request should not wait for it."""
    from convergence import groups
    from convergence.providers import builtin
    from convergence.store.formats.codec import build_validators

    for types in (builtin.TYPES, groups.TYPES):
        list(types.values())
    build_validators()


async def _beat(file: Path) -> None:
    while True:
        try:
            file.touch()
        except OSError as error:
            raise Problem(f"cannot touch {file}: {error.strerror}") from error
        await asyncio.sleep(1)
