"""`convergence merge`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from api.cli.commands.flags import read_settings
from convergence.frontends.errors import FrontendError


class OnConflict(StrEnum):
    ERROR = "error"
    FIRST = "first"


class MergeCommand(TyperCommand):
    """Lets `--slave-roles` take every word up to the next option, as merge.py's did."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelt_out: list[str] = []
        in_roles = False
        for word in args:
            if word.startswith("-"):
                in_roles = word == "--slave-roles"
                spelt_out += [] if in_roles else [word]
            else:
                spelt_out.append(f"--slave-roles={word}" if in_roles else word)
        return super().parse_args(ctx, spelt_out)


def merge(
    templates: Annotated[
        list[str], typer.Argument(metavar="TEMPLATE...", help="Fragments, merged in this order.")
    ],
    hot: Annotated[
        bool, typer.Option("--hot", help="The files are HOT, though none has a version.")
    ] = False,
    output: Annotated[str, typer.Option(metavar="FILE", help="Where to write; - is stdout.")] = "-",
    included_template_dir: Annotated[
        Path, typer.Option(metavar="DIR", help="Where included files are.")
    ] = Path(),
    master_role: Annotated[
        str | None, typer.Option(metavar="ROLE", help="The role that the slave roles become.")
    ] = None,
    slave_roles: Annotated[
        list[str] | None, typer.Option(metavar="ROLE...", help="Roles to fold into the master.")
    ] = None,
    scale: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=COUNT[,SKIP...]",
            help="Repeat what is named NAME0 as copies 0 to COUNT-1, less the SKIP numbers.",
        ),
    ] = None,
    change_image_params: Annotated[
        bool, typer.Option("--change-image-params", help="Name image parameters after their roles.")
    ] = False,
    on_conflict: Annotated[
        OnConflict, typer.Option(help="Fail, or keep the first definition and warn.")
    ] = OnConflict.ERROR,
) -> None:
    """Join template fragments into one template, as TripleO's merge.py did."""
    from convergence.frontends import merge as frontend
    from convergence.frontends.output import dump, write_all

    try:
        options = frontend.Options(
            hot=hot,
            included_template_dir=included_template_dir,
            master_role=master_role,
            slave_roles=slave_roles or (),
            scales=[frontend.Scale.parse(text) for text in scale or ()],
            change_image_params=change_image_params,
            keep_first=on_conflict is OnConflict.FIRST,
            limits=read_settings(),
        )
        merged = frontend.merge(templates, options)
        content = dump(merged.template).encode()
        if output == "-":
            typer.echo(content, nl=False)
        else:
            write_all({Path(output): content}, inputs=merged.inputs)
    except FrontendError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(1) from error
    for warning in merged.warnings:
        typer.echo(f"warning: {warning}", err=True)
