import json

from convergence.providers.openstack.client.services import EXECUTIONS
from convergence.providers.testing import Example

WORKFLOW = Example(
    "OS::Mistral::Workflow",
    {"type": "direct", "description": "old", "tasks": [{"name": "t", "action": "std.noop"}]},
    {"description": "new", "tags": ["a"]},
)

ACTIONS = {
    action: {"workflow": WORKFLOW, "params": {"env": {"action": action}}}
    for action in ("CREATE", "UPDATE", "DELETE")
}


async def last_execution(resource):
    execution = await EXECUTIONS.require(resource.context.api, resource.data["execution"])
    is_gone = json.loads(execution["params"])["env"]["action"] == "DELETE"
    return None if is_gone else {"input": json.loads(execution["input"])}


FAKE_EXAMPLES = [
    WORKFLOW,
    Example(
        "OS::Mistral::CronTrigger",
        {
            "pattern": "*/5 * * * *",
            "first_time": "2099-01-01 00:00",
            "workflow": {"name": WORKFLOW, "input": {"a": 1}},
        },
    ),
    Example(
        "OS::Mistral::ExternalResource",
        {"actions": ACTIONS, "input": {"a": 1}},
        {"input": {"a": 2}},
        look=last_execution,
    ),
]
