"""Gives a command one flag for each field of `Settings`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal, get_args, get_origin

import typer
from pydantic import ValidationError
from pydantic.fields import FieldInfo
from typer.core import TyperCommand

from api.cli.errors import Problem
from convergence.limits import setting_name
from convergence.settings import Settings

_METAVARS: dict[object, str] = {int: "N", int | None: "N", float: "N"}
_SETTINGS = "Settings (--some-name overrides the variable CONVERGENCE_SOME_NAME)"


class CommandWithSettings(TyperCommand):
    """A command whose help lists the settings after its own options, under a heading."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": [], _SETTINGS: []}
        for parameter in self.get_params(ctx):
            own = "Arguments" if parameter.param_type_name == "argument" else "Options"
            if record := parameter.get_help_record(ctx):
                sections[_SETTINGS if parameter.name in Settings.model_fields else own] += [record]
        for heading, records in sections.items():
            if records:
                with formatter.section(heading):
                    formatter.write_dl(records)


def flag_name(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def shown_default(field: FieldInfo) -> str | None:
    """None if there is none, or if it depends on the machine."""
    if field.default_factory or field.default in (None, ()):
        return None
    if isinstance(field.default, bool):
        return "on" if field.default else "off"
    if isinstance(field.default, tuple):
        return ",".join(field.default)
    return str(field.default).removesuffix(".0")


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """The command's `settings` argument is made from the flags and the environment."""

    own = inspect.signature(command).parameters
    # A command may have an option of its own in place of a setting's.
    fields = {name: field for name, field in Settings.model_fields.items() if name not in own}

    @wraps(command)
    def with_flags(**arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in fields}
        given = {name: value for name, value in flags.items() if value is not None}
        command(settings=read_settings(**given), **arguments)

    parameters = [
        *(parameter for name, parameter in own.items() if name != "settings"),
        *(_flag(name, field) for name, field in fields.items()),
    ]
    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_flags


def _flag(name: str, field: FieldInfo) -> inspect.Parameter:
    """Values stay text, so that a flag and its variable are read by the same rules."""
    kind, flag = field.annotation, flag_name(name)
    is_switch = kind is bool
    choices = "|".join(get_args(kind)) if get_origin(kind) is Literal else None
    option = typer.Option(
        f"{flag}/--no-{flag[2:]}" if is_switch else flag,
        metavar=None if is_switch else choices or _METAVARS.get(kind, "TEXT"),
        help=f"{field.description} Default: {default}."
        if (default := shown_default(field))
        else field.description,
        show_default=False,
    )
    annotation = Annotated[bool | None, option] if is_switch else Annotated[str | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def read_settings(**flags: Any) -> Settings:
    try:
        return Settings(**flags)
    except ValidationError as error:
        raise Problem(_explain(error)) from None


def _explain(error: ValidationError) -> str:
    """Values are not quoted back, since some are secret."""
    found = ((str(each["loc"][0]), each["msg"]) for each in error.errors())
    return "; ".join(f"{flag_name(name)} or {setting_name(name)}: {text}" for name, text in found)
