"""Fetches what `get_file` names by URL, which in Heat too is the client's job."""

from dataclasses import replace

from api.cli.bundling.inputs import Inputs
from api.fetching import Fetcher
from convergence.engine.errors import Refused
from convergence.settings import Settings
from convergence.template.diagnostics import Invalid


async def with_downloads(inputs: Inputs, settings: Settings) -> Inputs:
    fetcher, files, failures = Fetcher(settings), dict(inputs.sources.files), []
    for url, place in inputs.unfetched.items():
        try:
            files[url] = files[url] if url in files else await fetcher.text(url)
        except Refused as refusal:
            failures.append(replace(place, message=str(refusal).replace("template", "file", 1)))
    if failures:
        raise Invalid(failures)
    return replace(inputs, sources=replace(inputs.sources, files=files))
