"""`convergence translate`."""

import os
import re
import secrets
from enum import StrEnum
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from convergence.frontends.errors import FrontendError
from convergence.frontends.tosca.limits import MAX_BYTES

if TYPE_CHECKING:
    from convergence.frontends.tosca.translator import Translation


class TemplateType(StrEnum):
    TOSCA = "tosca"


class TranslateCommand(TyperCommand):
    """Turns options such as `--os-auth-url` into the `OS_` variables that they stand for."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        others = []
        words = iter(args)
        for word in words:
            if not word.startswith("--os-"):
                others.append(word)
                continue
            flag, equals, joined = word.partition("=")
            value = joined if equals else next(words, None)
            if value is None:
                raise typer.BadParameter("it needs a value", param_hint=flag)
            os.environ[flag.removeprefix("--").replace("-", "_").upper()] = value
        return super().parse_args(ctx, others)


def translate(
    template_file: Annotated[
        str, typer.Option("--template-file", "-f", metavar="FILE", help="YAML or a CSAR; or a URL.")
    ],
    template_type: Annotated[
        TemplateType, typer.Option(help="The language of the input.")
    ] = TemplateType.TOSCA,
    parameters: Annotated[str, typer.Option(metavar="'A=1;B=2'", help="Values of inputs.")] = "",
    output_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write main.yaml and its files here.")
    ] = None,
    output_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this, and its files beside it.")
    ] = None,
    validate_only: Annotated[
        bool, typer.Option("--validate-only", help="Parse and check; write nothing.")
    ] = False,
    deploy: Annotated[bool, typer.Option("--deploy", help="Also create the stack.")] = False,
    stack_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="For --deploy; generated if not given.")
    ] = None,
    catalog: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Flavors and images to match, instead of the cloud's."),
    ] = None,
    max_archive_bytes: Annotated[
        int, typer.Option(min=1, help="The largest unpacked CSAR or download, in bytes.")
    ] = MAX_BYTES,
) -> None:
    """Turn a TOSCA service template or CSAR into HOT, as heat-translator did.

    Any --os-NAME VALUE, such as --os-cloud, stands for the variable OS_NAME.
    """
    if os.environ.get("OS_AUTH_URL"):  # openstacksdk's name for the cloud in the variables.
        os.environ.setdefault("OS_CLOUD", "envvars")
    try:
        from convergence.frontends.tosca import translator
        from convergence.frontends.tosca.catalog import choose_catalog
        from convergence.frontends.tosca.source.package import open_package
        from convergence.frontends.tosca.source.topology import read_topology

        if output_dir and output_file:
            raise FrontendError("give either --output-dir or --output-file")
        given = _split(parameters)
        package = open_package(template_file, max_archive_bytes)
        if validate_only:
            read_topology(package, given)
            typer.echo(f"{template_file} is valid TOSCA.")
            return
        translation = translator.translate(package, given, choose_catalog(catalog))
        if deploy and (unset := translation.unset_parameters()):
            raise FrontendError(f"--deploy needs a value for {', '.join(unset)}; see --parameters")
        hot = translation.for_engine() if deploy else None
        _write(translation, output_dir / "main.yaml" if output_dir else output_file, catalog)
    except FrontendError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(1) from error
    for warning in translation.warnings:
        _warn(warning)
    for name in translation.unused:
        _warn(f"--parameters: the template has no input {name!r}")
    if hot:
        from api.cli.commands import stacks

        name = stack_name or _made_up_name(template_file)
        stacks.deploy(name, hot.template, hot.files, translation.values)


def _split(parameters: str) -> dict[str, str]:
    given = {}
    for number, pair in enumerate(filter(str.strip, parameters.split(";")), 1):
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():  # Not quoted back: it may be the tail of a password.
            raise FrontendError(f"--parameters: item {number} is not NAME=VALUE")
        given[name.strip()] = value
    return given


def _write(translation: "Translation", main: Path | None, catalog: Path | None) -> None:
    from convergence.frontends.output import write_all

    folder = main.parent if main else Path()
    scripts = translation.packed_scripts()
    contents = [(folder / name, text.encode()) for name, text in translation.member_texts().items()]
    if main:
        contents += [(folder / name, script) for name, script in scripts.items()]
        contents.append((main, translation.text().encode()))
    files: dict[Path, bytes] = {}
    for path, content in contents:
        if files.setdefault(path, content) != content:
            raise FrontendError(f"two of the files to write are both named {path}")
    write_all(files, inputs=[*translation.package.opened, *([catalog] if catalog else [])])
    if not main:
        typer.echo(translation.text().encode(), nl=False)
        if scripts:
            _warn("the archive's scripts are unpacked only with --output-dir or --output-file")


def _made_up_name(template_file: str) -> str:
    stem = re.sub(r"[^A-Za-z0-9_.-]", "_", PurePosixPath(template_file).stem)
    return f"heat_{stem}_{secrets.token_hex(4)}"


def _warn(message: str) -> None:
    typer.echo(f"warning: {message}", err=True)
