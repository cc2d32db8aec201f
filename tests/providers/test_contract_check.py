"""The contract check passes the provider in the docs, and fails it once it is broken."""

import asyncio
import re
import time
from pathlib import Path

import pytest

from convergence.providers import Pending
from convergence.providers.testing import Example, MemoryContext, check_contract

DOCS = (Path(__file__).parents[2] / "docs/providers.md").read_text("utf-8")
SOURCE = re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1]


async def check(source, folder, alter=lambda kind: None):
    module = {"__name__": __name__}
    exec(source, module)
    module["NoteProperties"].model_rebuild(_types_namespace=module)
    alter(module["TYPES"]["Acme::Note"])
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


class OneChangeAtATime:
    """Around a provider's `update`: the service is busy for a moment after each change."""

    def __init__(self, update):
        self.update, self.busy_until = update, 0

    async def __call__(self, context, resource, diff):
        if time.monotonic() < self.busy_until:
            return Pending(0.02, resource.progress)
        if resource.progress == "sent":
            return await self.update(None, context, resource, diff)
        self.busy_until = time.monotonic() + 0.05
        return Pending(0.02, "sent")


async def test_it_ends_although_the_service_refuses_a_change_while_its_twin_is_under_way(tmp_path):
    def slow_down(kind):
        kind.update = OneChangeAtATime(kind.update)

    await asyncio.wait_for(check(SOURCE, tmp_path, slow_down), 30)
    assert list(tmp_path.iterdir()) == []
