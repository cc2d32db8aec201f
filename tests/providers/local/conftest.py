import pytest

from convergence.providers.local import TYPES
from convergence.providers.testing import MemoryContext


@pytest.fixture
async def context():
    context = MemoryContext(TYPES)
    yield context
    for resource in context.resources:
        if resource.type == "Local::Process":
            await resource.run("delete")
