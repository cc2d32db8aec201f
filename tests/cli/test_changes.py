"""The commands that change a stack with care. test_day_two.py has their plainest uses."""

import json

import pytest

from tests.cli.command import hot, resource, write
from tests.support.fleet import until

VALUE = {"value": {"type": "string", "default": "a"}}
MEMBER = resource(value={"get_param": "value"})
VALUES = {"values": {"value": {"get_attr": ["web", "output"]}}}


def web(member=MEMBER, count=4, **policy):
    group = resource("ResourceGroup", count=count, resource_def=member)
    return hot({"web": group | {"update_policy": policy}}, parameters=VALUE, outputs=VALUES)


@pytest.fixture
def name(request):
    """For a stack, since the tests share a server."""
    return request.node.originalname


def test_saved_plans_and_rollbacks_print_what_up_prints(alone, tmp_path):
    write(tmp_path, {"main.yaml": web(count=1)})
    made = alone("up", "main.yaml", "-n", "s", "--json").json
    alone("plan", "main.yaml", "-n", "s", "-P", "value=b", "--out", "b.plan")
    updated = made | {"status": "UPDATE_COMPLETE"}
    assert alone("up", "--plan", "b.plan", "--json").json == updated | {
        "outputs": {"values": ["b"]}
    }
    assert alone("rollback", "s", "--to", "1", "--json").json == updated

    revisions = alone("history", "s", "--json").json["revisions"]
    assert [(each["revision"], each["user"]) for each in revisions] == [
        (number, "admin") for number in (3, 2, 1)
    ]
    (changed,) = alone("diff", "s", "1", "2", "--json").json["parameters"]
    assert changed == {"name": "value", "before": "a", "after": "b"}


@pytest.mark.parametrize(
    ("command", "empty"),
    [
        (["history", "absent"], "revisions"),
        (["diff", "absent", "1"], "files"),
        (["rollback", "absent", "--to", "1"], "status"),
        (["replace", "absent", "a"], "status"),
        (["standby", "absent", "a"], "status"),
        (["rollout", "absent", "a", "pause"], "status"),
        (["up", "--plan", "absent"], "status"),
    ],
)
def test_a_refusal_is_json_too(client, command, empty):
    answer = client(*command, "--json", code=1).json
    assert answer[empty] is None
    assert "absent" in answer["error"]


def test_a_refused_plan_is_not_saved(client, tmp_path, name):
    write(tmp_path, {"four.yaml": web(), "three.yaml": web(count=3)})
    client("up", "four.yaml", "-n", name)
    refused = client("plan", "three.yaml", "-n", name, "--no-delete", "--out", "p", code=1)
    assert "refused: This would delete web/3" in refused.out
    assert "p was not written" in refused.err
    assert not (tmp_path / "p").exists()
    assert "would delete web/3" in client("up", "three.yaml", "-n", name, "--no-delete", code=1).err
    client("up", "three.yaml", "-n", name, "--no-replace")


def test_a_terminal_is_asked_and_the_answer_is_for_the_stack_as_it_was(client, tmp_path, name):
    write(tmp_path, {"four.yaml": web(), "three.yaml": web(count=3)})
    client("up", "four.yaml", "-n", name)
    for command in ["up", "three.yaml", "-n", name], ["replace", name, "web/1"]:
        terminal = client.on_terminal(*command)
        terminal.expect("[y/N]")
        client("up", "four.yaml", "-n", name, "-P", f"value={command[0]}")
        terminal.type("y\n")
        assert terminal.finish() == 1
        assert "has changed since the plan was made" in terminal.screen

    for answer, code in ("n", 1), ("y", 0):
        terminal = client.on_terminal("down", name, "--retain", "web/0")
        terminal.expect(f"Delete {name}? [y/N]")
        assert "the physical resource is kept" in terminal.screen
        terminal.type(f"{answer}\n")
        assert terminal.finish() == code
        assert (name in client("list").out) == bool(code)


def test_a_rollout_is_steered_and_each_command_tells_where_it_now_is(client, tmp_path, name):
    write(tmp_path, {"main.yaml": web(checkpoints=[1, 2])})
    client("up", "main.yaml", "-n", name)

    def begin(value):
        left = client("up", "main.yaml", "-n", name, "-P", f"value={value}", "--no-wait", "--json")
        assert left.json["status"] == "UPDATE_IN_PROGRESS"
        (paused,) = until(lambda: client("status", name, "--json").json["paused"], "the pause")
        assert (paused["reached"], paused["operation"]) == (1, left.json["operation"])

    def steer(action):
        return client("rollout", name, "web", action, "--json").json

    begin("b")
    assert [each["reached"] for each in steer("resume")["paused"]] == [2]
    assert client("status", name, "--json").json["progress"]["seconds_left"] is None
    assert steer("abort")["status"] == "ROLLBACK_COMPLETE"
    assert client("status", name, "--json").json["outputs"] == {"values": ["a"] * 4}

    begin("c")
    assert [steer(action)["status"] for action in ("pause", "resume", "resume")] == [
        "PAUSED",
        "PAUSED",
        "UPDATE_COMPLETE",
    ]


def test_without_a_server_up_must_wait(alone):
    assert "needs a server" in alone("up", "main.yaml", "-n", "s", "--no-wait", code=1).err


def test_status_lists_the_members_on_standby(client, tmp_path, name):
    write(tmp_path, {"main.yaml": hot({"tier": {"type": "web.yaml"}}), "web.yaml": web()})
    client("up", "main.yaml", "-n", name)
    client("standby", name, "tier/web/0", "tier/web/2")
    assert "on standby  tier/web/0, tier/web/2" in client("status", name).out
    client("standby", name, "tier/web/0", "--return")
    assert client("status", name, "--json").json["standby"] == ["tier/web/2"]


def test_a_member_that_fails_again_is_not_called_repaired(client, tmp_path, name):
    write(tmp_path, {"main.yaml": web(resource(fail=True), 1, failures={"tolerate": 1})})
    told = client("up", "main.yaml", "-n", name, "--json").json["tolerated"]
    assert told.startswith("1 member of web failed: 0.")
    assert told in client("status", name).out
    checked = client("check", name, "--repair", "--json", code=2)
    assert [each["address"] for each in checked.json["remaining"]] == ["web/0"]
    assert "0 repaired" in checked.err


def test_replacing_suggests_no_move_and_is_refused_once(client, server, tmp_path, name):
    protecting = {"resource_registry": {"resources": {"web": {"restricted_actions": "delete"}}}}
    write(tmp_path, {"main.yaml": web(), "env.yaml": json.dumps(protecting)})
    client("up", "main.yaml", "-n", name)
    assert "moved" not in client("replace", name, "web").err
    client("up", "main.yaml", "-n", name, "-e", "env.yaml")
    said = client("replace", name, "web", code=1).err
    assert said.endswith("has delete. Lift that in an update of its own.\n")
    assert "refused:" not in said


def test_going_back_past_a_move_that_was_undone_changes_nothing(client, tmp_path, name):
    moved = hot({"tier": {"type": "one.yaml"}}, moved={"a": "tier/a"})
    write(tmp_path, {"one.yaml": hot({"a": resource()}), "moved.yaml": moved})
    client("up", "one.yaml", "-n", name)
    assert "resources: 2 complete" in client("up", "moved.yaml", "-n", name).err
    assert "resources: 1 complete" in client("rollback", name, "--to", "1").err
    assert "No changes" in client("rollback", name, "--to", "1").err


def test_the_url_of_our_own_routes_is_no_servers_address(client, tmp_path, name):
    write(tmp_path, {"one.yaml": hot({"a": resource()})})
    client("up", "one.yaml", "-n", name)
    client.settings["url"] += "/ops/v1/admin"
    assert "does not answer as Convergence does" in client("status", name, code=1).err


def test_a_url_with_too_long_a_path_is_explained(client):
    client.settings["url"] += "/v1/admin/stacks"
    assert "CONVERGENCE_URL must be a server's address" in client("list", code=1).err
