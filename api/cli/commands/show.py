"""The commands that only read."""

from typing import Annotated

import typer

from api.cli.commands.options import AsJson, MaskSecrets, StackName
from convergence.settings import Settings


def list_(settings: Settings, as_json: AsJson = False) -> None:
    """List the project's stacks."""
    from api.cli.client import show
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: show.list_stacks(api, as_json=as_json))


def status(
    settings: Settings, name: StackName, mask_secrets: MaskSecrets = False, as_json: AsJson = False
) -> None:
    """Show a stack's state, progress and outputs, and why it failed."""
    from api.cli.client import show
    from api.cli.client.runner import run_with_client

    run_with_client(
        settings, lambda api: show.status(api, name, as_json=as_json, mask_secrets=mask_secrets)
    )


def events(
    settings: Settings,
    name: StackName,
    follow: Annotated[
        bool,
        typer.Option("--follow", "-f", help="Keep printing until Ctrl-C or the stack's deletion."),
    ] = False,
    last: Annotated[int, typer.Option(min=1, metavar="N", help="How many past events.")] = 100,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Show the events of a stack and all below it, oldest first."""
    from api.cli.client import show
    from api.cli.client.runner import run_with_client

    run_with_client(
        settings, lambda api: show.events(api, name, follow=follow, last=last, as_json=as_json)
    )


def webhook_secret(
    settings: Settings,
    target: Annotated[str, typer.Argument(metavar="URL", help="Exactly as event_sinks has it.")],
    as_json: AsJson = False,
) -> None:
    """Print the secret that signs the project's calls to a webhook."""
    from api.cli.client import show
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: show.webhook_secret(api, target, as_json=as_json))


def history(settings: Settings, name: StackName, as_json: AsJson = False) -> None:
    """List a stack's revisions: who asked for each, and what it changed."""
    from api.cli.client.history import history as run
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: run(api, name, as_json=as_json))


def diff(
    settings: Settings,
    name: StackName,
    start: Annotated[int, typer.Argument(metavar="FROM", min=1, help="A revision.")],
    end: Annotated[
        int | None, typer.Argument(metavar="[TO]", min=1, help="Another; else the newest.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Compare two revisions of a stack, with secrets masked."""
    from api.cli.client.history import diff as run
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: run(api, name, start, end, as_json=as_json))
