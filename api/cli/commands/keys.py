"""`convergence token`, `revoke` and `rotate-key`, which go straight to the database."""

import asyncio
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from api.cli.errors import Problem
from convergence.settings import Settings


class RoleName(StrEnum):
    READER = "reader"
    MEMBER = "member"
    ADMIN = "admin"


def token(
    settings: Settings,
    role: Annotated[
        RoleName, typer.Option(help="The role that the token grants.")
    ] = RoleName.MEMBER,
    user: Annotated[
        str | None, typer.Option(metavar="NAME", help="Shown as the owner of its stacks.")
    ] = None,
    days: Annotated[
        float | None,
        typer.Option(min=0, max=36_500, metavar="N", help="Days until it expires; never if unset."),
    ] = None,
    cloud_admin: Annotated[
        bool,
        typer.Option(
            "--cloud-admin", help="With --role admin: may read and delete any project's stacks."
        ),
    ] = False,
) -> None:
    """Print a token for --project, signed with the database's key."""
    if cloud_admin and role is not RoleName.ADMIN:
        raise Problem("--cloud-admin goes with --role admin")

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
            return issue_token(
                services, project, role, user=user, lifetime=lifetime, cloud_admin=cloud_admin
            )

    typer.echo(asyncio.run(issue()))


def revoke(
    settings: Settings,
    tokens: Annotated[
        list[str] | None, typer.Argument(metavar="[TOKEN]...", help="- reads them from stdin.")
    ] = None,
    user: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Every token issued so far to this user in --project."),
    ] = None,
    everyone: Annotated[
        bool, typer.Option("--all", help="Every token issued so far for --project.")
    ] = False,
) -> None:
    """End tokens of `convergence token`. Servers refuse them within a second."""
    if [bool(tokens), user is not None, everyone].count(True) != 1:
        raise Problem("give either tokens, or --user, or --all")

    from api.cli.database import check_addresses, explained
    from api.cli.render.terminal import err, text
    from api.revocations import Revocations
    from api.tokens import read_token
    from convergence.store.store import Store

    given = sys.stdin.read().split() if tokens == ["-"] else tokens or []
    if tokens and not given:
        raise Problem("stdin holds no token")

    async def revoke_in(store: Store) -> str:
        revocations = Revocations(store)
        if not given:
            await revocations.revoke_all(settings.project, user)
            whose = "" if user is None else f" to {user}"
            return f"Every token issued so far{whose} for {settings.project} is revoked."
        found = [read_token(store, token) for token in given]
        if None in found:
            place = found.index(None) + 1
            raise Problem(f"token {place} was not issued by {store.database.name}; none is revoked")
        for token, claims in zip(given, filter(None, found), strict=True):
            await revocations.revoke(token, claims)
        return "The token is revoked." if len(given) == 1 else f"{len(given)} tokens are revoked."

    async def open_and_revoke() -> str:
        check_addresses(settings)
        with explained(settings):
            store = await Store.open(settings, create=False)
            try:
                return await revoke_in(store)
            finally:
                await store.database.close()

    err.print(text(asyncio.run(open_and_revoke())))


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
