"""The table of commands, and the one place where a refusal becomes an exit code."""

import sys

import typer
from pydantic import ValidationError

from api.cli import processes, templates
from api.cli.flags import explain, with_settings
from api.cli.merge import MergeCommand, merge
from api.cli.problems import Problem
from api.cli.translate import TranslateCommand, translate
from convergence.frontends.errors import FrontendError
from convergence.settings import Settings

app = typer.Typer(
    help="Runs Heat templates, one task for each resource.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command(rich_help_panel="Templates")(with_settings(templates.validate))
app.command(rich_help_panel="Templates", cls=MergeCommand)(merge)
app.command(rich_help_panel="Templates", cls=TranslateCommand)(translate)
for command in (processes.serve, processes.worker):
    app.command(rich_help_panel="Service")(with_settings(command))


def run() -> None:
    try:
        app(prog_name="convergence")
    except (Problem, FrontendError) as problem:
        sys.exit(f"error: {problem}")
    except ValidationError as error:
        if error.title != Settings.__name__:
            raise
        sys.exit(f"error: {explain(error)}")
