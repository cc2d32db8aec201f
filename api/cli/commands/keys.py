"""`convergence token` and `convergence rotate-key`, which go straight to the database."""

import asyncio
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from convergence.settings import Settings


class RoleName(StrEnum):
    READER = "reader"
    MEMBER = "member"
    ADMIN = "admin"


def token(
    settings: Settings,
    role: Annotated[RoleName, typer.Option(help="What its holder may do.")] = RoleName.MEMBER,
    user: Annotated[
        str | None, typer.Option(metavar="NAME", help="Shown as the owner of its stacks.")
    ] = None,
    days: Annotated[
        float | None,
        typer.Option(min=0, max=36_500, metavar="N", help="Its lifetime; endless if unset."),
    ] = None,
) -> None:
    """Print a token for --project, signed with the database's key."""
    from api.cli.database import database_advice, opened
    from api.cli.render.terminal import say
    from api.tokens import issue_token

    async def issue() -> str:
        async with opened(settings) as runtime:
            lifetime = None if days is None else days * 86_400
            services, project = runtime.services, settings.project
            if services.store.is_new:
                name = services.store.database.name
                news = f"the token is for a new installation, in the database {name}"
                say("note", f"{news}; {database_advice(settings)}")
            return issue_token(services, project, role, user=user, lifetime=lifetime)

    typer.echo(asyncio.run(issue()))


def rotate_key(
    settings: Settings,
    new_key_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Holds the new key; - is stdin. Generated if unset."),
    ] = None,
) -> None:
    """Change the secret key. Running processes and tokens stay good."""
    from api.cli.key_rotation import read_key, rotate
    from api.cli.render.terminal import err, text

    err.print(text(asyncio.run(rotate(settings, read_key(new_key_file) if new_key_file else None))))
