"""The contract check passes the provider in the docs, and fails it once it is broken."""

import re
from pathlib import Path

import pytest

from convergence.providers.testing import Example, MemoryContext, check_contract

DOCS = (Path(__file__).parents[2] / "docs/providers.md").read_text("utf-8")
SOURCE = re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1]


async def check(source, folder):
    module = {"__name__": __name__}
    exec(source, module)
    module["NoteProperties"].model_rebuild(_types_namespace=module)
    note = Example("Acme::Note", {"folder": str(folder), "text": "old"}, update={"text": "new"})
    await check_contract(MemoryContext(module["TYPES"]), note)


async def test_the_provider_in_the_docs_keeps_the_contract(tmp_path):
    await check(SOURCE, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("sound", "broken", "complaint"),
    [
        (
            "folder, resource.token)\n        path.write",
            "folder, uuid4().hex)\n        path.write",
            "find misses",
        ),
        (
            "Path(resource.physical_id).write_text(resource.properties.text)",
            "pass",
            "after its update",
        ),
        ('{"text": path.read_text()}', "{}", "observe misses a change"),
        (
            "path = Path(resource.physical_id)",
            "path = Path(resource.properties.folder, resource.token)",
            "imports it",
        ),
        (".unlink(missing_ok=True)", "", "still there"),
    ],
)
async def test_a_broken_provider_is_caught(tmp_path, sound, broken, complaint):
    with pytest.raises(AssertionError, match=complaint):
        await check("from uuid import uuid4\n" + SOURCE.replace(sound, broken), tmp_path)
