"""Each limit, at its default, over HTTP, against a server whose memory is capped."""

import json
import resource

import pytest

from convergence.limits import Limits
from tests.chaos.rig import Rig
from tests.chaos.stories import VERSION, template
from tests.support.client import Refused

MEMORY_CAP = 2**30
LIMITS = Limits()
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


def aliases(levels):
    lists = (f"&a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(levels))
    return yaml_value(f"[&a0 x, {', '.join(lists)}]")


def lists(levels):
    return "[" * levels + "]" * levels


def repeat(*sizes):
    for_each = {f"<{n}>": list(map(str, range(size))) for n, size in enumerate(sizes)}
    return value({"repeat": {"for_each": for_each, "template": "".join(for_each)}})


def nested_stacks(levels):
    files = {f"{n}.yaml": template(child={"type": f"{n + 1}.yaml"}) for n in range(levels)}
    return {"template": files.pop("0.yaml"), "files": files | {f"{levels}.yaml": VERSION}}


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
    "aliases in an environment": (
        lambda: {"template": VERSION, "environment": aliases(12)},
        "MAX_VALUES",
    ),
    "a flood of values": (lambda: json.dumps(value([[]] * 2 * LIMITS.max_values)), "MAX_VALUES"),
    "deep lists": (lambda: yaml_value(lists(500_000)), "MAX_DATA_DEPTH"),
    "lists just too deep": (lambda: yaml_value(lists(97)), "MAX_DATA_DEPTH"),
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
    "repeats that multiply": (lambda: repeat(100, 100, 100, 100, 100), "MAX_VALUES"),
    "a slow pattern": (lambda: pattern("a" * 80 + "!"), "MAX_EXPRESSION_SECONDS"),
    "a slow expression": (lambda: yaql("pow(9, 999999999)"), "MAX_EXPRESSION_SECONDS"),
}

JUST_ENOUGH = {
    "a large request": lambda: padded(LIMITS.max_request_bytes - 1000),
    "aliases": lambda: aliases(5),
    "deep lists": lambda: yaml_value(lists(96)),
    "deep stacks": lambda: nested_stacks(10),
    "repeats": lambda: repeat(100, 100),
    "a pattern": lambda: pattern("a" * 80),
    "an expression": lambda: yaql("pow(9, 9)"),
}


@pytest.fixture(scope="module")
def server():
    with Rig(lease_seconds=10) as rig:
        resource.prlimit(rig.server.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield rig


def create(client, name, request):
    body = request if isinstance(request, dict) and "template" in request else {"template": request}
    client.create(name, **body)


def assert_is_well(server):
    server.client.create("well", value("well"))
    server.client.wait("well", "CREATE_COMPLETE")
    server.client.delete("well")
    server.client.wait("well", "GONE")
    assert '"level": "error"' not in server.logs()


@pytest.mark.parametrize("case", TOO_MUCH)
def test_a_request_past_a_limit_is_refused_by_the_name_of_its_setting(server, case):
    request, setting = TOO_MUCH[case]
    with pytest.raises(Refused, match=f"CONVERGENCE_{setting}") as refusal:
        create(server.client, "refused", request())
    assert 400 <= refusal.value.status < 500
    assert server.client.status("refused") == "GONE"
    assert_is_well(server)


@pytest.mark.parametrize("case", JUST_ENOUGH)
def test_a_request_within_the_limits_is_carried_out(server, case):
    name = case.replace(" ", "_")
    create(server.client, name, JUST_ENOUGH[case]())
    server.client.wait(name, "CREATE_COMPLETE")


def test_a_body_of_no_declared_length_is_cut_off(server):
    chunks = (b" " * 2**20 for _ in range(LIMITS.max_request_bytes // 2**20 + 1))
    with pytest.raises(Refused, match="CONVERGENCE_MAX_REQUEST_BYTES"):
        server.client.call("POST", "stacks", data=chunks)
    assert_is_well(server)


def test_the_server_reads_no_file_that_a_request_names(server, tmp_path):
    file = tmp_path / "private.yaml"
    file.write_text(json.dumps(VERSION | {"description": "for no one's eyes"}))
    for body in (
        {"template": template(child={"type": file.as_uri()})},
        {"template": value({"get_file": file.as_uri()})},
        {"template": None, "template_url": file.as_uri()},
    ):
        with pytest.raises(Refused, match=r"private\.yaml") as refusal:
            server.client.create("refused", **body)
        assert refusal.value.status == 400
        assert "eyes" not in refusal.value.text


def test_a_tree_may_be_full_and_a_size_known_only_later_fails_the_stack():
    size = {"type": "OS::Heat::Value", "properties": {"value": 60}}
    late = {"get_attr": ["size", "value"]}
    with Rig(max_resources=100, lease_seconds=10) as rig:
        rig.client.create("full", template(g=group(99)))
        rig.client.wait("full", "CREATE_COMPLETE")
        with pytest.raises(Refused, match="CONVERGENCE_MAX_RESOURCES"):
            rig.client.update("full", template(g=group(100)))

        rig.client.create("late", template(size=size, g=group(late), h=group(late)))
        rig.client.wait("late", "CREATE_FAILED")
        assert "CONVERGENCE_MAX_RESOURCES" in rig.client.stack("late")["stack_status_reason"]
        assert len(rig.client.resources("late", nested_depth=1)) <= 100
