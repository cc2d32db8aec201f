"""`convergence validate`."""

import typer

from api.cli.commands.options import AsJson, Environments, Parameters, TemplateFile
from convergence.settings import Settings


def validate(
    settings: Settings,
    template: TemplateFile,
    environment: Environments = None,
    parameter: Parameters = None,
    as_json: AsJson = False,
) -> None:
    """Report every error in a template and the files that it names. Needs no server or cloud."""
    from api.cli.bundling.inputs import split_parameters
    from api.cli.client.validation import check_files
    from api.cli.render.terminal import as_data, out, plural, show_diagnostics, text, write_json

    found = check_files(template, environment or [], split_parameters(parameter or []), settings)
    errors = sum(each.severity == "error" for each in found)
    if as_json:
        write_json({"diagnostics": as_data(found)})
    else:
        show_diagnostics(found, out)
        counts = [plural(errors, "error")] if errors else ["valid"]
        counts += [plural(len(found) - errors, "warning")] if len(found) > errors else []
        out.print(text(f"{template}: {', '.join(counts)}", "red" if errors else "green"))
    raise typer.Exit(1 if errors else 0)
