"""A hidden parameter, and what is made from it, is in no file, log, event or message."""

import json
import re
from base64 import b64decode
from contextlib import contextmanager

import pytest
import redis

from tests.chaos.rig import Rig
from tests.chaos.stories import template
from tests.support.client import Refused

HALVES = "quartzlynx", "vexingfjord"
"""Searched for one by one and in any case, which finds every value that the template makes."""
SECRET = "-".join(HALVES)
PUBLIC = "plainwalrus"

HIDDEN = {"get_param": "password"}
HALF = {"str_split": ["-", HIDDEN, 1]}
SHOUTED = {"yaql": {"expression": "$.data.toUpper()", "data": HIDDEN}}
PASSED_ON = {"get_attr": ["value", "value"]}


def resource(type, /, **properties):
    return {"type": type, "properties": properties}


def joined(*parts):
    return {"list_join": ["", list(parts)]}


def keyed_by(key):
    return {"map_replace": [{"key": 1}, {"keys": {"key": key}}]}


def with_secret_in_text(secret):
    text = json.dumps(template(inner=resource("OS::Heat::RandomString", length="SECRET")))
    return {"str_replace": {"template": text, "params": {"SECRET": secret}}}


def stack(**more):
    member = resource("child.yaml", word=HALF)
    marked = {"type": "OS::Heat::None", "metadata": {"key": HALF}}
    script = {"str_replace": {"template": "login PASS", "params": {"PASS": HIDDEN}}}
    return template(
        value=resource("OS::Heat::Value", value=SHOUTED),
        test=resource("OS::Heat::TestResource", value=PASSED_ON) | {"metadata": {"key": HIDDEN}},
        config=resource("OS::Heat::SoftwareConfig", config=script),
        mime=resource("OS::Heat::MultipartMime", parts=[{"config": {"get_resource": "config"}}]),
        marked=resource("OS::Heat::ResourceGroup", resource_def=marked),
        child=resource("child.yaml", word=HIDDEN),
        group=resource("OS::Heat::ResourceGroup", count=2, resource_def=member),
        pool=resource("OS::Heat::AutoScalingGroup", min_size=1, max_size=2, resource=member),
        **more,
    ) | {
        "parameters": {"password": {"type": "string", "hidden": True}},
        "outputs": {"shouted": {"value": {"get_attr": ["test", "output"]}}},
    }


WORD = {"get_param": "word"}
FILES = {
    "child.yaml": template(value=resource("OS::Heat::Value", value=WORD))
    | {
        "parameters": {"word": {"type": "string"}},
        "outputs": {"OS::stack_id": {"value": WORD}, "word": {"value": WORD}},
    },
    "picky.yaml": template()
    | {"parameters": {"word": {"type": "string", "constraints": [{"allowed_values": ["no"]}]}}},
}

# Each would quote its value, which is known only once the stack is under way.
MISTAKES = [
    resource("OS::Heat::RandomString", length=PASSED_ON),
    resource("OS::Heat::RandomString", length={"get_resource": "child"}),
    resource("OS::Heat::RandomString", length={"get_attr": ["group", "word"]}),
    resource("OS::Heat::Value", value=PASSED_ON, type="number"),
    resource("OS::Heat::Value", value={"yaql": {"expression": "int($.data)", "data": PASSED_ON}}),
    resource(
        "OS::Heat::Value", value={"str_split": ["-", PASSED_ON, {"list_join": ["", [PASSED_ON]]}]}
    ),
    resource("picky.yaml", word={"get_attr": ["child", "word"]}),
    resource("OS::Heat::ResourceGroup", resource_def={"type": PASSED_ON}),
    resource("OS::Heat::RandomString", length={"get_attr": ["mime", "config"]}),
    resource("OS::Heat::Value", value={"get_attr": ["child", PASSED_ON]}),
    resource("OS::Heat::Value", value={"get_attr": ["group", joined("resource.", HALF)]}),
    resource("OS::Heat::RandomString", character_classes=[keyed_by(PASSED_ON)]),
    resource("OS::Heat::ResourceGroup", resource_def={"type": "OS::Heat::None"})
    | {"update_policy": {"rolling_update": {"max_batch_size": PASSED_ON}}},
    resource("OS::Heat::Stack", template=with_secret_in_text(PASSED_ON)),
]
EARLY_MISTAKES = [
    resource("OS::Heat::RandomString", length=HALF),
    resource("OS::Heat::RandomString", character_classes=[keyed_by(HALF)]),
    resource("OS::Heat::ResourceChain", resources=[HALF]),
]


def live_with_a_secret(client):
    """Returns all that the API says along the way, outputs aside."""
    said, parameters = [], {"password": SECRET}
    client.create(PUBLIC, stack(), parameters, files=FILES)
    client.wait(PUBLIC, "CREATE_COMPLETE")
    assert client.outputs(PUBLIC) == {"shouted": SECRET.upper()}
    for mistake in MISTAKES:
        client.update(PUBLIC, stack(mistake=mistake), parameters, files=FILES)
        client.wait(PUBLIC, "UPDATE_FAILED")
        said.append(client.stack(PUBLIC))
    for mistake in EARLY_MISTAKES:
        with pytest.raises(Refused) as refusal:
            client.update(PUBLIC, stack(mistake=mistake), parameters, files=FILES)
        said.append(refusal.value.text)
    body = {"template": stack(), "parameters": parameters, "files": FILES}
    said += (
        client.call("POST", "stacks/preview", json=body | {"stack_name": "new"}),
        client.call("PUT", f"{client.path(PUBLIC)}/preview?show_nested=true", json=body),
    )
    said += client.events(PUBLIC, nested_depth=3), client.operations(PUBLIC)
    return json.dumps(said, indent=0).encode()


def leaks(content):
    return re.findall(rb"(?i).{0,200}(?:%b).{0,50}" % "|".join(HALVES).encode(), content)


def assert_discreet(contents):
    assert any(PUBLIC.encode() in content for content in contents.values()), "nothing was read"
    lowered = {place: content.lower() for place, content in contents.items()}
    leaky = [place for place, text in lowered.items() if any(h.encode() in text for h in HALVES)]
    assert not leaky, leaks(contents[leaky[0]])[:5]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def overheard(url):
    """Collects the body of every message that is sent through Redis."""
    bodies = []
    with redis.Redis.from_url(url) as client, client.monitor() as monitor:
        yield bodies
        client.echo("over")
        while (command := monitor.next_command()["command"]) != "ECHO over":
            if command.startswith("LPUSH"):
                message = json.loads(command.split(" ", 2)[2])
                bodies.append(command.encode() + b64decode(message["body"]))


def test_the_embedded_server_keeps_a_secret():
    with Rig(log_level="debug", lease_seconds=10) as rig:
        assert_discreet({"replies": live_with_a_secret(rig.client)})
        assert_discreet(files_in(rig.folder))


def test_a_fleet_keeps_a_secret():
    with Rig(1, log_level="debug", lease_seconds=10) as rig:
        with overheard(rig.redis.url) as messages:
            assert_discreet({"replies": live_with_a_secret(rig.client)})
        assert messages
        assert not leaks(b"\n".join(messages))
        rig.postgres.stop()  # Which writes every page out.
        assert_discreet(files_in(rig.postgres.folder) | files_in(rig.folder))
