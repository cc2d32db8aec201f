"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

TemplateFile = Annotated[
    Path, typer.Argument(metavar="TEMPLATE", help="HOT, CloudFormation, TOSCA or a CSAR.")
]
Environments = Annotated[
    list[Path] | None,
    typer.Option("--environment", "-e", metavar="FILE", help="An environment; later ones win."),
]
Parameters = Annotated[
    list[str] | None,
    typer.Option("--parameter", "-P", metavar="KEY=VALUE", help="Wins over the environments."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to stdout.")]
NameOption = Annotated[str, typer.Option("--name", "-n", metavar="NAME", help="The stack's name.")]
StackName = Annotated[str, typer.Argument(metavar="NAME", help="The stack's name or id.")]
MaskSecrets = Annotated[
    bool, typer.Option("--mask-secrets", help="Show ****** for outputs that are made from secrets.")
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Don't ask on a terminal.")]
