"""`convergence takeover`, which reads Heat's database and goes straight to ours."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from api.cli.commands.options import AsJson
from api.cli.errors import Problem
from convergence.settings import Settings


def takeover(
    settings: Settings,
    heat_config: Annotated[Path, typer.Option(metavar="FILE", help="Heat's heat.conf.")],
    project: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A project to move; may be repeated. Default: all."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Store nothing, and say which stacks are ready.")
    ] = False,
    undo: Annotated[
        bool, typer.Option("--undo", help="Forget the projects' stacks, and leave them to Heat.")
    ] = False,
    adopt_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="Where --undo writes the data of changed stacks.")
    ] = Path(),
    as_json: AsJson = False,
) -> None:
    """Move live stacks out of Heat, with nothing recreated. Exits with 1 if any is left."""
    if undo and not project:
        raise Problem("--undo needs --project")

    from api import logs
    from api.cli.takeover import Request, run

    logs.configure("warning")
    request = Request(heat_config, project or [], dry_run, undo, adopt_dir, as_json)
    if not asyncio.run(run(settings, request)):
        raise typer.Exit(1)
