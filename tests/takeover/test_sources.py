"""Heat keeps a template that it fetched from a TemplateURL only as the nested stack's own."""

import json
from types import SimpleNamespace as Record

import pytest

from convergence.engine.errors import Refused
from convergence.settings import Settings
from convergence.takeover.sources import sources_of, with_fetched_texts

URL = "https://templates.invalid/inner.yaml"
STORED = {"heat_template_version": "2021-04-16", "description": "old"}
SAME = "heat_template_version: 2021-04-16\ndescription: old\n"


@pytest.mark.parametrize(
    ("served", "kept"),
    [
        (SAME, SAME),
        *((other, json.dumps(STORED)) for other in (SAME.replace("old", "new"), "[", None)),
    ],
)
async def test_the_text_at_the_url_is_kept_only_if_it_is_what_heat_ran(served, kept):
    async def fetch(url):
        if served is None:
            raise Refused(f"{url} is not allowed", "HTTPBadRequest")
        return served

    root, inner = (
        Record(template=Record(data=data, files={}, environment={}, resources=()))
        for data in ({}, STORED)
    )
    holder = Record(id=1, physical_id="in", properties={"TemplateURL": URL}, template=root.template)
    tree = Record(root=root, stacks={"root": root, "in": inner}, resources=lambda: [holder])
    sources = await with_fetched_texts(sources_of(tree), tree, fetch, Settings())
    assert sources.files == {URL: kept}
