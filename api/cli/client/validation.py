"""Validation with no database or cloud. A server is asked only about types that we lack."""

import asyncio
import re
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from api.cli.bundling.inputs import Inputs, gather
from api.cli.errors import Problem, Refusal
from convergence.frontends.errors import FrontendError
from convergence.limits import setting_name
from convergence.providers.catalog import Catalog
from convergence.settings import Settings
from convergence.template.diagnostics import Diagnostic, Invalid
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle
from convergence.validation import validate_submission

_LACKS_A_TYPE = "The Resource Type ("
_MISSES_URL = re.compile(r'(?:remote template "|get_file path: )(https?://[^"\s]*)')


def check_files(
    template: Path, environments: Sequence[Path], parameters: Mapping[str, str], settings: Settings
) -> list[Diagnostic]:
    try:
        return check(gather(template, environments, parameters, settings, live=False), settings)
    except Invalid as invalid:
        return list(invalid.diagnostics)
    except FrontendError as error:
        return [Diagnostic(error.message, file=error.file, line=error.line)]


def check(inputs: Inputs, settings: Settings) -> list[Diagnostic]:
    """The diagnostics from reading the files and from validation, sorted by file and line."""
    bundle = Bundle(inputs.sources, settings)
    identity = Identity("stack", str(uuid.UUID(int=0)), settings.project)
    try:
        blueprint = Blueprint(bundle, bundle.template(), inputs.parameters, identity)
        found = validate_submission(blueprint, Catalog(settings), strict=False).diagnostics
    except Invalid as invalid:
        found = list(invalid.diagnostics)
    if settings.url and any(each.message.startswith(_LACKS_A_TYPE) for each in found):
        # The server may have a plug-in, a setting or a site's environment that we lack.
        try:
            found = asyncio.run(_check_on_server(inputs, settings))
        except Problem as problem:
            message = f"The server was not asked whether it has the missing types: {problem}"
            found = [*found, Diagnostic(message, severity="warning")]
    # An unreadable file is also missing from the bundle. Report it only once.
    explained = {known.position for known in inputs.diagnostics if known.severity == "error"}
    news = [
        new
        for new in map(inputs.restore, map(_allow_unfetched, found))
        if new.position not in explained - {""}
    ]
    return sorted(
        dict.fromkeys([*inputs.diagnostics, *news]),
        key=lambda each: (each.file or "", each.line or 0, each.column or 0),
    )


def _allow_unfetched(found: Diagnostic) -> Diagnostic:
    """`validate` fetches nothing, so a file named by a URL is not expected to be there."""
    if missed := _MISSES_URL.search(found.message):
        message = f"{missed[1]} is not fetched, so it is not checked."
        hint = f"`up` fetches it if it is under {setting_name('allow_urls')}"
        return replace(found, severity="warning", message=message, hint=hint)
    return found


async def _check_on_server(inputs: Inputs, settings: Settings) -> list[Diagnostic]:
    from api.cli.client.changes import Wanted
    from api.cli.client.connection import connect

    body = Wanted("stack", inputs).body(None)
    async with connect(settings) as client:
        try:
            path = f"/v1/{quote(client.project, '')}/validate"
            shown = (await client.call("POST", path, body, strict="true")).get("warnings", ())
        except Refusal as refusal:
            if not (shown := refusal.diagnostics):
                raise
    # The environments were checked as they were read.
    return [Diagnostic(**each) for each in shown if each["file"] != "environment"]
