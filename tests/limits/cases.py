"""Requests just within each limit, and past it."""

import json
import resource

from convergence.limits import Limits
from tests.chaos.stories import VERSION, template

LIMITS = Limits()
MEMORY_CAP = 2**30
NOTHING = {"type": "OS::Heat::None"}


def value(expression, **sections):
    return template(v={"type": "OS::Heat::Value", "properties": {"value": expression}}) | sections


def group(count, member=NOTHING):
    properties = {"count": count, "resource_def": member}
    return {"type": "OS::Heat::ResourceGroup", "properties": properties}


def scaling_group(size):
    properties = {"min_size": size, "max_size": size, "resource": NOTHING}
    return {"type": "OS::Heat::AutoScalingGroup", "properties": properties}


def yaml_value(text):
    head = "heat_template_version: 2021-04-16\nresources:\n  v:\n    type: OS::Heat::Value\n"
    return f"{head}    properties:\n      value: {text}\n"


def aliases(levels, before=""):
    lists = (f"&a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(levels))
    return yaml_value(f"[{before}&a0 x, {', '.join(lists)}]")


def nearly_a_flood():
    return "{a: b}, " * (LIMITS.max_values // 2 - 10_000)


def lists(levels):
    return "[" * levels + "]" * levels


def repeat(*sizes):
    for_each = {f"<{n}>": list(map(str, range(size))) for n, size in enumerate(sizes)}
    return value({"repeat": {"for_each": for_each, "template": "".join(for_each)}})


def nested_stacks(levels):
    files = {f"{n}.yaml": template(child={"type": f"{n + 1}.yaml"}) for n in range(levels)}
    return {"template": files.pop("0.yaml"), "files": files | {f"{levels}.yaml": VERSION}}


def fanning_out(levels):
    """Ten stacks in each, no two with the same parameter, on which their size depends."""
    place = {"get_param": "place"}
    sections = {
        "parameters": {"place": {"type": "string", "default": "root"}},
        "conditions": {"chosen": {"equals": [place, "root"]}},
    }

    def level(child):
        below = {
            f"r{n}": {"type": child, "properties": {"place": {"list_join": ["", [place, str(n)]]}}}
            for n in range(10)
        }
        return template(**below, extra=NOTHING | {"condition": "chosen"}) | sections

    files = {f"{n}.yaml": level(f"{n + 1}.yaml") for n in range(levels - 1)}
    files[f"{levels - 1}.yaml"] = level(NOTHING["type"])
    return {"template": files.pop("0.yaml"), "files": files}


def under_many_names(levels):
    """As `fanning_out`, and each of the ten has a type of its own."""
    request = fanning_out(levels)
    registry = {}
    for level in (request["template"], *request["files"].values()):
        for name, child in level["resources"].items():
            if child["type"].endswith(".yaml"):
                alias = f"My::{name}::{child['type'][0]}"
                registry[alias], child["type"] = child["type"], alias
    return request | {"environment": {"resource_registry": registry}}


def pattern(text):
    checked = {"type": "string", "default": text, "constraints": [{"allowed_pattern": "(a|aa)+$"}]}
    return VERSION | {"parameters": {"name": checked}}


def yaql(expression):
    return value({"yaql": {"expression": expression, "data": {}}})


def padded(size):
    return {"template": VERSION, "files": {"padding": "x" * size}}


ITSELF = template(again={"type": "itself.yaml"})

TOO_MUCH = {
    "a large request": (lambda: padded(LIMITS.max_request_bytes), "MAX_REQUEST_BYTES"),
    "aliases": (lambda: aliases(12), "MAX_VALUES"),
    "aliases late in a long file": (lambda: aliases(12, nearly_a_flood()), "MAX_VALUES"),
    "aliases in an environment": (
        lambda: {"template": VERSION, "environment": aliases(12)},
        "MAX_VALUES",
    ),
    "a flood of values": (lambda: json.dumps(value([[]] * 2 * LIMITS.max_values)), "MAX_VALUES"),
    "a flood of keys": (
        lambda: json.dumps(value(dict.fromkeys(range(LIMITS.max_values), 0)), separators=",:"),
        "MAX_VALUES",
    ),
    "a flood of values in YAML": (
        lambda: yaml_value(f"[{'{a: b}, ' * (LIMITS.max_values // 2)}]"),
        "MAX_VALUES",
    ),
    "deep lists": (lambda: yaml_value(lists(500_000)), "MAX_DATA_DEPTH"),
    "lists just too deep": (lambda: yaml_value(lists(97)), "MAX_DATA_DEPTH"),
    "deep lists late in a long file": (
        lambda: yaml_value(f"[{nearly_a_flood()}{lists(200)}]"),
        "MAX_DATA_DEPTH",
    ),
    "a deep parameter": (
        lambda: {
            "template": VERSION | {"parameters": {"p": {"type": "json"}}},
            "parameters": {"p": lists(500_000)},
        },
        "MAX_DATA_DEPTH",
    ),
    "a flood in a parameter's default": (
        lambda: VERSION | {"parameters": {"p": {"type": "json", "default": f"[{'{},' * 10**7}0]"}}},
        "MAX_VALUES",
    ),
    "a template that includes itself": (
        lambda: {"template": ITSELF, "files": {"itself.yaml": ITSELF}},
        "MAX_NESTED_DEPTH",
    ),
    "stacks just too deep": (lambda: nested_stacks(11), "MAX_NESTED_DEPTH"),
    "a billion members": (lambda: template(g=group(10**9)), "MAX_RESOURCES"),
    "a billion to scale": (lambda: template(g=scaling_group(10**9)), "MAX_RESOURCES"),
    "one member too many": (lambda: template(g=group(LIMITS.max_resources)), "MAX_RESOURCES"),
    "groups that multiply": (
        lambda: template(g=group(1000, group(1000, group(1000)))),
        "MAX_RESOURCES",
    ),
    "stacks that multiply": (lambda: fanning_out(6), "MAX_RESOURCES"),
    "stacks that multiply under many names": (lambda: under_many_names(6), "MAX_RESOURCES"),
    "repeats that multiply": (lambda: repeat(100, 100, 100, 100, 100), "MAX_VALUES"),
    "a slow pattern": (lambda: pattern("a" * 80 + "!"), "MAX_EXPRESSION_SECONDS"),
    "a slow expression": (lambda: yaql("pow(9, 999999999)"), "MAX_EXPRESSION_SECONDS"),
}

JUST_ENOUGH = {
    "a large request": lambda: padded(LIMITS.max_request_bytes - 1000),
    "aliases": lambda: aliases(5),
    "values": lambda: value([0] * (LIMITS.max_values - 100)),
    "deep lists": lambda: yaml_value(lists(96)),
    "deep stacks": lambda: nested_stacks(10),
    "stacks that multiply": lambda: fanning_out(3),
    "repeats": lambda: repeat(100, 100),
    "a pattern": lambda: pattern("a" * 80),
    "an expression": lambda: yaql("pow(9, 9)"),
}


def cap_memory(server, most=MEMORY_CAP):
    resource.prlimit(server.pid, resource.RLIMIT_DATA, (most, most))


def create(client, name, request):
    body = request if isinstance(request, dict) and "template" in request else {"template": request}
    client.create(name, **body)
