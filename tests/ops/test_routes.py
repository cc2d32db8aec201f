"""/ops/v1 and /metrics, through a real server on each database."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.dashboard.stacks import NODE, OUTER, group, hook, scaling_group, template, thing
from tests.support.client import Refused
from tests.support.fleet import until


def refusal(action, *arguments, **options):
    with pytest.raises(Refused) as refused:
        action(*arguments, **options)
    return refused.value.status


def test_operations_come_newest_first_with_tasks_workers_and_validations(client):
    client.create("s", template(nodes=group(3)))
    client.wait("s", "CREATE_COMPLETE")
    client.update("s", template(nodes=group(4)))
    client.wait("s", "UPDATE_COMPLETE")

    update, create = client.operations("s")
    assert (update["action"], create["action"], create["status"]) == (
        "UPDATE",
        "CREATE",
        "COMPLETE",
    )
    assert create["tasks"] == {"done": 5}
    assert create["workers"] == {client.workers()[0]["id"]: 5}
    assert create["validations"]["strict"] > 0
    assert isinstance(create["id"], str)
    assert client.get("s/operations", limit=1)["operations"] == [update]


def test_the_root_cause_is_the_deepest_failure_with_its_template_line(client):
    client.create("s", OUTER, files={"node.yaml": NODE})
    cause = client.at_rest("s")["cause"]
    assert (cause["address"], cause["file"], cause["line"]) == ("nodes/1/disk", "node.yaml", 9)
    assert cause["message"] == "ValueError: Test Resource failed disk"


def test_the_cause_of_a_rollback_outlives_its_resource_but_names_no_outdated_line(client):
    client.create("s", template(good=thing()))
    client.wait("s")
    client.update("s", template(good=thing(), bad=thing(fail=True)), disable_rollback=False)
    summary = client.at_rest("s")
    assert summary["status"] == "ROLLBACK_COMPLETE"
    assert (summary["cause"]["address"], summary["cause"]["line"]) == ("bad", None)
    assert [bar["address"] for bar in client.latest("s")["bars"]] == ["", "bad"]

    client.update("s", template(good=thing()))
    assert client.at_rest("s")["cause"] is None


def test_counts_kept_from_events_follow_replacement_shrinking_and_deletion(client):
    def counts_after(change, *arguments):
        change("s", *arguments)
        return client.at_rest(id)["resources"]

    id = client.create(
        "s", template(nodes=group(5), last=thing(["nodes"])), environment=hook("last")
    )
    paused = client.progress_when("s", lambda s: s["hooks"] and s["progress"]["done"] == 6)
    assert paused["resources"] == {"complete": 6, "not_started": 1}
    assert counts_after(client.update, template(nodes=group(3))) == {"complete": 4}
    breaking = template(nodes=group(3), one=thing(update_replace_value="a"))
    assert counts_after(client.update, breaking) == {"complete": 5}
    breaking["resources"]["one"] = thing(update_replace_value="b", fail=True)
    assert counts_after(client.update, breaking) == {"complete": 4, "failed": 1, "replaced": 1}
    assert counts_after(client.update, template(nodes=group(3), one=thing())) == {"complete": 5}
    assert counts_after(client.delete) == {}


def test_a_rolling_update_counts_the_batches_still_to_come(client):
    client.create("s", template(nodes=group(6, thing(value="old"), batch=2)))
    client.wait("s")
    newer = template(nodes=group(6, thing(value="new"), batch=2))
    client.update("s", newer, environment=hook("nodes/2", "pre-update"))
    progress = client.progress_when("s", lambda s: s["progress"]["done"] == 3)["progress"]
    assert progress["total"] == 7
    assert list(progress["batches"].values()) == [{"batch": 2, "of": 3}]
    assert client.snapshot("s", open="nodes")["level:nodes"]["cells"] == "u3c3"


def test_progress_does_not_fall_when_a_group_turns_out_larger_than_was_foreseen(client):
    nodes = group({"get_attr": ["size", "value"]})
    size = {"type": "OS::Heat::Value", "properties": {"value": 20}}
    held = {"size": {"hooks": "pre-create"}, "nodes": {"*": {"hooks": "pre-create"}}}
    resources = template(a=thing(), b=thing(), size=size, nodes=nodes)
    client.create("s", resources, environment={"resource_registry": {"resources": held}})
    before = client.progress_when("s", lambda s: s["hooks"] and s["progress"]["done"] == 2)
    client.post("s/clear-hook", address="size", hook="pre-create")
    after = client.progress_when("s", lambda s: s["progress"]["total"] > 20)["progress"]
    assert after["done"] / after["total"] < before["progress"]["fraction"] <= after["fraction"]


def test_a_closed_group_counts_the_members_that_have_not_begun(client):
    client.create("s", template(nodes=group(3)), environment=hook("nodes/1"))
    client.progress_when("s", lambda s: s["resources"].get("complete") == 2)
    (node,) = client.snapshot("s", open="")["level:"]["nodes"]
    assert node["inside"] == {"complete": 2, "not_started": 1}
    assert client.snapshot("s", open="nodes")["level:nodes"]["cells"] == "c1n1c1"


def test_a_template_too_large_for_a_graph_is_a_grid(client):
    client.create("s", template(**{f"r{n}": {"type": "OS::Heat::None"} for n in range(510)}))
    client.wait("s", "CREATE_COMPLETE")
    level = client.snapshot("s", open="")["level:"]
    assert (level["kind"], level["cells"], level["names"]) == ("grid", "c510", None)
    assert client.get("s/members", start=508)["names"] == ["r508", "r509"]


def test_the_critical_path_goes_through_nested_stacks_and_skips_what_ran_beside_it(client):
    resources = template(
        quick=thing(),
        slow=thing(["quick"]),
        aside=thing(),
        nodes=group(1, after=["slow", "aside"]),
        last=thing(["nodes"]),
    )
    client.create("s", resources, environment=hook("slow"))
    client.progress_when("s", lambda s: s["hooks"] and s["progress"]["done"] == 2)
    waits = {wait.pop("address"): wait for wait in client.latest("s")["waits"]}
    assert waits["slow"] == {"for": "hook", "hook": "pre-create"}
    assert waits["nodes"] == {"for": "tasks", "count": 1, "among": ["slow"]}

    client.post("s/clear-hook", address="slow", hook="pre-create")
    client.wait("s", "CREATE_COMPLETE")
    critical = [bar["address"] for bar in client.latest("s")["bars"] if bar["critical"]]
    assert critical == ["", "quick", "slow", "nodes", "nodes/0", "last"]


def test_a_check_reports_drift_and_a_repair_ends_it(client, tmp_path):
    file = tmp_path / "motd"
    written = {"type": "Local::File", "properties": {"path": str(file), "content": "hello"}}
    client.create("s", template(files=group(1, written)))
    client.wait("s", "CREATE_COMPLETE")

    def check(**options):
        client.post("s/check", **options)
        return client.at_rest("s")["resources"], client.get("s/drift")["drift"]

    file.write_text("tampered")
    counts, (drift,) = check()
    assert counts == {"complete": 1, "drifted": 1}
    assert (drift["address"], drift["drift"]) == ("files/0", "changed: content")
    file.write_text("hello")
    assert check() == ({"complete": 2}, [])
    file.unlink()
    assert check(repair=True) == ({"complete": 2}, [])
    assert file.read_text() == "hello"


def test_scaling_takes_a_nested_address_and_keeps_to_the_limits(client):
    files = {"tier.yaml": json.dumps(template(web=scaling_group(2)))}
    client.create("s", template(tier={"type": "tier.yaml"}), files=files)
    client.wait("s", "CREATE_COMPLETE")
    assert client.post("s/scale", address="tier/web", size=2) == {"operation": None}
    started = client.post("s/scale", address="tier/web", size=4)["operation"]
    assert client.at_rest("s")["resources"] == {"complete": 6}
    assert client.get(f"s/operations/{started}")["scope"] == "tier/web"

    assert refusal(client.post, "s/scale", address="tier/web", size=10) == 400
    assert refusal(client.post, "s/scale", address="tier/web", size=True) == 400
    assert refusal(client.post, "s/scale", address="tier", size=3) == 400
    assert refusal(client.post, "s/scale", address="tier/\0", size=3) == 400
    assert refusal(client.post, "s/scale", address="tier/nothing", size=3) == 404


def test_hidden_values_and_secret_attributes_are_masked(client):
    def secretive(password):
        parameters = {"password": {"type": "string", "hidden": True, "default": password}}
        random = {"type": "OS::Heat::RandomString"}
        return template(parameters, user=thing(value={"get_param": "password"}), key=random) | {
            "outputs": {"key": {"value": {"get_attr": ["key", "value"]}}}
        }

    client.create("s", secretive("first-secret"))
    client.wait("s")
    client.update("s", secretive("second-secret"))
    client.wait("s", "UPDATE_COMPLETE")
    user, key = (client.snapshot("s", open="", resource=name) for name in ("user", "key"))
    assert user["resource"]["changed"] == {"value": "******"}
    assert "-secret" not in json.dumps(user)
    assert client.outputs("s")["key"] not in json.dumps(key)


def test_no_route_shows_a_stack_to_another_project(client, stranger):
    id = client.create("private", template(bad=thing(fail=True)))
    operation = client.at_rest("private")["operation"]["id"]
    for reference in ("private", id):
        for route in ("progress", "operations", "drift", "live", "members", "resource?address=bad"):
            assert refusal(stranger.get, f"{reference}/{route}") == 404
        assert refusal(stranger.post, f"{reference}/check") == 404

    stranger.create("own", template())
    assert refusal(stranger.get, f"own/operations/{operation}") == 404
    assert "private" not in json.dumps(stranger.call("GET", "/ops/v1/another/stacks"))


def test_a_stream_resumes_after_the_last_event_that_the_client_has(client):
    client.create("s", template(one=thing()))
    client.wait("s")
    with client.stream("s") as messages:
        last_id, first = next(messages)
    assert [event["seq"] for event in first["events"]] == [4, 3, 2, 1]

    client.update("s", template(one=thing(value="new")))
    client.wait("s")
    seen = []
    with client.stream("s", last_id) as messages:
        while len(seen) < 4:
            seen[:0] = [event["seq"] for event in next(messages)[1].get("events", [])]
    assert seen == [8, 7, 6, 5]


def test_metrics_count_tasks_and_name_no_stack(client):
    def samples():
        text = client.http.get(f"{client.url}/metrics").text
        assert client.project not in text
        return [s for family in text_string_to_metric_families(text) for s in family.samples]

    def total(name):
        return sum(sample.value for sample in samples() if sample.name == f"convergence_{name}")

    running = total("operations_in_progress")
    client.create(client.project, template(a=thing(), b=thing(["a"])), environment=hook("b"))
    assert total("operations_in_progress") == running + 1
    until(lambda: total("tasks_total") and total("commit_seconds_count"), "the worker's figures")
    assert total("workers_alive") == 1
    assert all(sample.name.startswith("convergence_") for sample in samples())


def test_the_page_comes_with_a_strict_policy(client):
    page = client.http.get(f"{client.url}/ui")
    assert page.url.endswith("/ui/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
