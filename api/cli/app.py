"""Registers the commands, and turns their errors into exit codes."""

import io
import sys
from collections.abc import Callable

import typer

from api.cli.commands import keys, processes, show, stacks, validate
from api.cli.commands.flags import CommandWithSettings, with_settings
from api.cli.commands.merge import MergeCommand, merge
from api.cli.commands.takeover import takeover
from api.cli.commands.translate import TranslateCommand, translate
from api.cli.errors import Problem
from convergence.frontends.errors import FrontendError

_TAKING_SETTINGS: list[Callable[..., None]] = [
    *stacks.REFUSALS,
    *(show.list_, show.status, show.events, show.webhook_secret),
    *(processes.serve, processes.worker, keys.token, keys.revoke, keys.rotate_key),
    validate.validate,
    takeover,
]


def make_app(only: str | None = None) -> typer.Typer:
    """If `only` names a command, the others are left out, since building their flags is slow."""
    app = typer.Typer(
        help="Runs Heat templates, one task for each resource.",
        callback=lambda: None,  # Without one, Typer would run a lone command without its name.
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    commands = {each.__name__.strip("_").replace("_", "-"): each for each in _TAKING_SETTINGS}
    for name, command in commands.items():
        if name == only or only not in commands:
            whole = with_settings(command)
            if blank := stacks.REFUSALS.get(command):
                whole = stacks.with_refusals(whole, blank)
            app.command(name, cls=CommandWithSettings)(whole)
    if only not in commands:
        app.command(cls=MergeCommand)(merge)
        app.command(cls=TranslateCommand)(translate)
    return app


def run() -> None:
    # Escape what the locale can't encode, as stderr does.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _require_text(sys.argv[1:])
        make_app(only=sys.argv[1] if sys.argv[1:] else None)(prog_name="convergence")
    except (Problem, FrontendError) as problem:
        _refuse(str(problem))


def _require_text(arguments: list[str]) -> None:
    for number, argument in enumerate(arguments, 1):
        try:
            argument.encode()
        except UnicodeEncodeError:
            raise Problem(f"argument {number} is not text in this locale's encoding") from None


def _refuse(reason: str) -> None:
    from api.cli.render.terminal import say

    say("error", reason)
    sys.exit(1)
