"""The commands that change a stack, or tell how they would."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from api.cli.commands import maintenance, show
from api.cli.commands.flags import read_settings
from api.cli.commands.options import (
    AsJson,
    Environments,
    MaskSecrets,
    NameOption,
    Parameters,
    StackName,
    TemplateFile,
    Yes,
)
from api.cli.errors import Problem
from convergence.frontends.errors import FrontendError
from convergence.limits import setting_name
from convergence.settings import Settings

if TYPE_CHECKING:
    from api.cli.bundling.inputs import Inputs

Converge = Annotated[
    bool, typer.Option("--converge", help="Compare with the real resources, not the stored state.")
]


Tags = Annotated[
    list[str] | None,
    typer.Option("--tag", metavar="TAG", help="Replaces the stack's tags; '' for none."),
]
Timeout = Annotated[
    int | None, typer.Option(min=1, metavar="MINUTES", help="Fail after this long.")
]
Rollback = Annotated[bool | None, typer.Option(help="On a failure, go back to what last worked.")]
KeepParameters = Annotated[
    bool, typer.Option("--keep-parameters", help="Keep the stored ones that are not given.")
]
NoDelete = Annotated[bool, typer.Option("--no-delete", help="Refuse if anything may be deleted.")]
NoReplace = Annotated[
    bool, typer.Option("--no-replace", help="Refuse if anything may be replaced.")
]


def _refused(no_delete: bool, no_replace: bool) -> list[str]:
    return ["delete"] * no_delete + ["replace"] * no_replace


def up(
    settings: Settings,
    template: Annotated[
        Path | None,
        typer.Argument(metavar="TEMPLATE", help="HOT, CloudFormation, TOSCA or a CSAR."),
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", "-n", metavar="NAME", help="The stack's name.")
    ] = None,
    environment: Environments = None,
    parameter: Parameters = None,
    keep_parameters: KeepParameters = False,
    tag: Tags = None,
    timeout: Timeout = None,
    rollback: Rollback = None,
    converge: Converge = False,
    no_delete: NoDelete = False,
    no_replace: NoReplace = False,
    plan: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Do what `plan --out` saved, if the stack is as it was."),
    ] = None,
    no_wait: Annotated[
        bool, typer.Option("--no-wait", help="Return once the server has taken the request.")
    ] = False,
    yes: Yes = False,
    mask_secrets: MaskSecrets = False,
    as_json: AsJson = False,
) -> None:
    """Create or update a stack, wait for it, and print its outputs."""
    from api.cli.client import changes, plan_files
    from api.cli.client.runner import run_with_client

    how = changes.Output(as_json, yes, mask_secrets, waits=not no_wait)
    refuse = _refused(no_delete, no_replace)
    if no_wait and not settings.url:
        raise Problem(f"--no-wait needs a server to do the work; set {setting_name('url')}")
    if plan:
        given = template, environment, parameter, keep_parameters, tag, timeout, converge, refuse
        if any(given) or rollback is not None:
            raise Problem("a plan file has the whole request; give the rest to `plan --out`")
        planned = plan_files.read(plan)
        if name not in (None, planned["stack"]):
            raise Problem(f"{plan} is for the stack {planned['stack']}, not {name}")
        return run_with_client(settings, lambda api: changes.apply(api, planned, how))
    if template is None or name is None:
        missing = "argument 'TEMPLATE'" if template is None else "option '--name' / '-n'"
        raise typer.BadParameter(f"Missing {missing}, or else --plan.")
    inputs = _read(template, environment, parameter, settings)
    wanted = changes.Wanted(name, inputs, tag, timeout, rollback, converge, keep_parameters, refuse)
    return run_with_client(settings, lambda api: changes.up(api, wanted, how))


def plan(
    settings: Settings,
    template: TemplateFile,
    name: NameOption,
    environment: Environments = None,
    parameter: Parameters = None,
    keep_parameters: KeepParameters = False,
    tag: Tags = None,
    timeout: Timeout = None,
    rollback: Rollback = None,
    converge: Converge = False,
    no_delete: NoDelete = False,
    no_replace: NoReplace = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the plan, for `up --plan`.")
    ] = None,
    detailed_exitcode: Annotated[
        bool, typer.Option("--detailed-exitcode", help="Exit with 2 if anything would change.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List what `up` would change, and why. Changes nothing."""
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    inputs, refuse = (
        _read(template, environment, parameter, settings),
        _refused(no_delete, no_replace),
    )
    wanted = changes.Wanted(name, inputs, tag, timeout, rollback, converge, keep_parameters, refuse)
    run_with_client(
        settings,
        lambda api: changes.plan(
            api, wanted, as_json=as_json, detailed_exitcode=detailed_exitcode, file=out
        ),
    )


def down(
    settings: Settings,
    name: StackName,
    retain: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Forget this resource, and leave its thing."),
    ] = None,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Delete a stack and wait for it."""
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    how = changes.Output(as_json, yes)
    run_with_client(settings, lambda api: changes.down(api, name, retain or [], how))


def scale(
    settings: Settings,
    stack: Annotated[str, typer.Argument(metavar="STACK", help="The stack's name or id.")],
    group: Annotated[str, typer.Argument(metavar="GROUP", help="Such as web, or tier/web.")],
    size: Annotated[int, typer.Argument(metavar="SIZE", min=0, help="Within the group's bounds.")],
    as_json: AsJson = False,
) -> None:
    """Set a scaling group's size, even during a cooldown, and wait for it."""
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: changes.scale(api, stack, group, size, as_json=as_json))


def check(
    settings: Settings,
    name: StackName,
    repair: Annotated[bool, typer.Option("--repair", help="Also repair the drift.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the resources that have drifted or gone. Exits with 2 if any is not repaired."""
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client

    run_with_client(settings, lambda api: changes.check(api, name, repair=repair, as_json=as_json))


REFUSALS: dict[Callable[..., None], dict[str, Any]] = {
    up: {"status": None, "outputs": {}},
    plan: {"changes": None},
    down: {"status": None},
    scale: {"status": None},
    check: {"status": None},
    **{each: {"status": None, "outputs": {}} for each in maintenance.PLANNED},
    maintenance.rollout: {"status": None},
    show.history: {"revisions": None},
    show.diff: {"files": None},
}
"""Each command, with what its `--json` answers when it is refused."""


def with_refusals(command: Callable[..., None], blank: dict[str, Any]) -> Callable[..., None]:
    @wraps(command)
    def refusing(**arguments: Any) -> None:
        with _refusing(blank if arguments["as_json"] else None):
            command(**arguments)

    return refusing


def deploy(
    name: str, template: str, files: Mapping[str, str], parameters: Mapping[str, Any]
) -> None:
    """`up` for a template that is in memory, with the settings of the environment."""
    from api.cli.bundling.inputs import Inputs
    from api.cli.client import changes
    from api.cli.client.runner import run_with_client
    from convergence.template.model.bundle import Sources

    wanted = changes.Wanted(name, Inputs(Sources(template, files=files), parameters))
    with _refusing(None):
        run_with_client(read_settings(), lambda api: changes.up(api, wanted, changes.Output()))


def _read(
    template: Path, environments: list[Path] | None, pairs: list[str] | None, settings: Settings
) -> "Inputs":
    from api.cli.bundling.inputs import gather, split_parameters
    from api.cli.render.terminal import show_diagnostics
    from convergence.template.diagnostics import Invalid

    inputs = gather(template, environments or [], split_parameters(pairs or []), settings)
    if any(found.severity == "error" for found in inputs.diagnostics):
        from api.cli.client.validation import check as all_diagnostics

        raise Invalid(all_diagnostics(inputs, settings))
    show_diagnostics(inputs.diagnostics)
    if inputs.unfetched:
        from api.cli.bundling.downloads import with_downloads

        return asyncio.run(with_downloads(inputs, settings))
    return inputs


@contextmanager
def _refusing(blank: dict[str, Any] | None) -> Iterator[None]:
    """Shows a template's errors. With `blank`, also writes them to stdout as one JSON object."""
    from api.cli.render.terminal import as_data, show_diagnostics, write_json
    from convergence.template.diagnostics import Invalid

    try:
        yield
    except Invalid as invalid:
        show_diagnostics(invalid.diagnostics)
        if blank:
            found = as_data(invalid.diagnostics)
            write_json(blank | {"error": invalid.message, "diagnostics": found})
        raise typer.Exit(1) from invalid
    except (Problem, FrontendError) as problem:
        if blank:
            write_json(blank | {"error": str(problem), "diagnostics": []})
        raise
