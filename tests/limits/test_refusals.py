"""Each limit, at its default, over HTTP, against a server whose memory is capped."""

import json

import pytest

from tests.chaos.rig import Rig
from tests.chaos.stories import VERSION, template
from tests.limits.cases import JUST_ENOUGH, LIMITS, TOO_MUCH, cap_memory, create, group, value
from tests.support.client import Refused


@pytest.fixture(scope="module")
def server():
    with Rig(lease_seconds=10) as rig:
        cap_memory(rig.server)
        yield rig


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
