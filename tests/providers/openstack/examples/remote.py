import json

from convergence.providers.testing import Example
from tests.api.kit import PAIR


async def outputs(resource):
    seen = await resource.ask("observe")
    return {"parameters": {"text": seen.attributes["outputs"]["said"]}}


REMOTE_EXAMPLES = [
    Example(
        "Convergence::RemoteStack",
        {
            "template": json.dumps(PAIR),
            "parameters": {"text": "old"},
            "context": {"region_name": "West"},
        },
        {"parameters": {"text": "new"}},
        look=outputs,
    )
]
