"""Validation with no server, database or cloud."""

import re
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from api.cli.bundling.inputs import Inputs, gather
from convergence.frontends.errors import FrontendError
from convergence.limits import setting_name
from convergence.providers.catalog import Catalog
from convergence.settings import Settings
from convergence.template.diagnostics import Diagnostic, Invalid
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle
from convergence.validation import validate_submission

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
