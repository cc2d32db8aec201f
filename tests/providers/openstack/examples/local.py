import tempfile

import psutil

from convergence.providers.testing import Example


def new_path(context):
    return f"{tempfile.gettempdir()}/convergence-test-{context.stack_id}"


async def command_line(resource):
    return {"command": psutil.Process(resource.attributes["pid"]).cmdline()}


FAKE_EXAMPLES = [
    Example("Local::File", {"path": new_path, "content": "a"}, {"content": "b", "mode": "0600"}),
    # Only its private data says which process it is.
    Example(
        "Local::Process",
        {"command": ["sleep", "60"]},
        {"command": ["sleep", "61"]},
        look=command_line,
        can_revert=False,
        can_import=False,
        can_take_over=False,
    ),
]
