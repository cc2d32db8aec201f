"""The commands that change a stack without a template."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from api.cli.commands.options import AsJson, MaskSecrets, StackName, Yes
from convergence.settings import Settings

Addresses = Annotated[
    list[str], typer.Argument(metavar="ADDRESS...", help="As a plan prints it, such as web/3.")
]


class RolloutAction(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    ABORT = "abort"


def _plan_and_apply(settings: Settings, name: str, route: str, body: Any, *how: bool) -> None:
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    output = changes.Output(*how)
    run_with_client(settings, lambda api: changes.plan_and_apply(api, name, route, body, output))


def rollback(
    settings: Settings,
    name: StackName,
    to: Annotated[int, typer.Option(min=1, metavar="REVISION", help="As `history` lists it.")],
    yes: Yes = False,
    mask_secrets: MaskSecrets = False,
    as_json: AsJson = False,
) -> None:
    """Go back to an earlier revision, with a plan first."""
    _plan_and_apply(settings, name, "rollback", {"revision": to}, as_json, yes, mask_secrets)


def replace(
    settings: Settings,
    name: StackName,
    addresses: Addresses,
    yes: Yes = False,
    mask_secrets: MaskSecrets = False,
    as_json: AsJson = False,
) -> None:
    """Replace resources or members of a group, with a plan first."""
    _plan_and_apply(settings, name, "replace", {"addresses": addresses}, as_json, yes, mask_secrets)


def standby(
    settings: Settings,
    name: StackName,
    addresses: Addresses,
    returns: Annotated[bool, typer.Option("--return", help="Put them back in service.")] = False,
    yes: Yes = False,
    mask_secrets: MaskSecrets = False,
    as_json: AsJson = False,
) -> None:
    """Take members of a group out of service, and keep them as they are."""
    body = {"addresses": addresses, "return": returns}
    _plan_and_apply(settings, name, "standby", body, as_json, yes, mask_secrets)


def rollout(
    settings: Settings,
    name: StackName,
    group: Annotated[str, typer.Argument(metavar="GROUP", help="Such as web, or tier/web.")],
    action: Annotated[RolloutAction, typer.Argument(metavar="pause|resume|abort")],
    as_json: AsJson = False,
) -> None:
    """Pause, resume or abort a group's change, and wait until it ends or is paused."""
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    run_with_client(
        settings, lambda api: changes.rollout(api, name, group, action, as_json=as_json)
    )


PLANNED = rollback, replace, standby
