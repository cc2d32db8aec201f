from convergence.providers.testing import Example

WORKFLOW = Example(
    "OS::Mistral::Workflow",
    {"type": "direct", "description": "old", "tasks": [{"name": "t", "action": "std.noop"}]},
    {"description": "new", "tags": ["a"]},
)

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
    # Its executions outlive it and nothing can observe an update: see test_less_common_types.py.
    Example("OS::Mistral::ExternalResource", {"actions": {}}, can_take_over=False),
]
