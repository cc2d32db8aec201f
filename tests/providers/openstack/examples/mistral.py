from convergence.providers.testing import Example

FAKE_EXAMPLES = [
    Example(
        "OS::Mistral::Workflow", {"type": "direct", "tasks": [{"name": "t", "action": "std.noop"}]}
    ),
]
