import functools
import json
import signal
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

from tests.cli.command import hot, resource, write
from tests.support.fleet import until
from tests.support.services import free_port

VALUE = {"value": {"type": "string", "default": "a"}}
REPLACED = hot(
    {"thing": resource(update_replace_value={"get_param": "value"}, wait_secs=0.3)},
    parameters=VALUE,
    outputs={"id": {"value": {"get_resource": "thing"}}},
)


def test_a_stack_is_planned_made_shown_followed_and_deleted(client, tmp_path):
    write(tmp_path, {"main.yaml": REPLACED + "description: a\ndescription: b\n"})
    stack = "main.yaml", "--name", "life"
    (change,) = client("plan", *stack, "--json", "--detailed-exitcode", code=2).json["changes"]
    assert (change["address"], change["action"]) == ("thing", "create")

    made = client("up", *stack, "--json", "--tag", "blue")
    assert made.json["status"] == "CREATE_COMPLETE"
    assert "warning: The key 'description' is repeated" in made.err
    assert "\x1b" not in made.err
    client("plan", *stack, "--detailed-exitcode")

    unasked = client("up", *stack, "-P", "value=b")
    assert unasked.out.startswith("id = ")
    assert made.json["outputs"]["id"] not in unasked.out
    (row,) = (line.split() for line in client("list").out.splitlines() if line.startswith("life "))
    assert (row[1], row[3]) == ("UPDATE_COMPLETE", "blue")

    events = client.start("events", "life", "--follow", "--json")
    until(lambda: "UPDATE_COMPLETE" in events.out, "the past events")
    assert client("down", "life", "--json").json["status"] == "DELETE_COMPLETE"
    seen = [json.loads(line) for line in events.finish().out.splitlines()]
    assert len({event["id"] for event in seen}) == len(seen)
    assert seen[-1]["resource_status"] == "DELETE_COMPLETE"


def test_a_failure_leads_with_its_root_cause(client, tmp_path):
    group = resource("ResourceGroup", count=1, resource_def={"type": "lib/member.yaml"})
    member = hot({"fine": resource(), "broken": resource(fail=True)})
    write(tmp_path, {"site/main.yaml": hot({"web": group}), "site/lib/member.yaml": member})
    failed = client("up", "site/main.yaml", "--name", "failing", "--json", code=1)
    assert failed.json["status"] == "CREATE_FAILED"
    assert "error: web/0/broken (OS::Heat::TestResource) failed" in failed.err
    assert "defined at site/lib/member.yaml:6" in failed.err
    assert client("status", "failing").out.startswith("error: web/0/broken")
    assert "did you mean 'failing'?" in client("down", "faling", code=1).err


def test_up_waits_for_a_rollback_and_still_fails(client, tmp_path):
    write(tmp_path, {"main.yaml": hot({"broken": resource(fail=True)})})
    undone = client("up", "main.yaml", "--name", "undone", "--rollback", "--json", code=1).json
    assert (undone["status"], undone["cause"]["address"]) == ("ROLLBACK_COMPLETE", "broken")


def test_the_servers_refusal_points_at_the_users_file(client, server, tmp_path):
    child = hot({"c": resource("RandomString", lenght=3)})
    write(tmp_path, {"site/main.yaml": hot({"a": {"type": "a.yaml"}}), "site/a.yaml": child})
    refused = client("up", "site/main.yaml", "--name", "refused", "--json", code=1)
    assert refused.err.startswith("site/a.yaml:6:7: error: ")
    assert refused.json["diagnostics"][0]["hint"] == "did you mean 'length'?"
    assert server.client.call("GET", "/v1/admin/stacks?name=refused")["stacks"] == []


def test_a_terminal_is_asked_before_a_replacement(client, server, tmp_path):
    write(tmp_path, {"main.yaml": REPLACED})
    arguments = "up", "main.yaml", "--name", "asked"
    creating = client.on_terminal(*arguments)
    assert creating.finish() == 0
    assert "1 to create" in creating.screen
    assert "━" in creating.screen
    before = server.client.outputs("asked")

    for answer, code in ("n\n", 1), (signal.SIGINT, 130), ("y\n", 0):
        assert server.client.outputs("asked") == before
        terminal = client.on_terminal(*arguments, "-P", "value=b")
        terminal.expect("[y/N]")
        (terminal.type if isinstance(answer, str) else terminal.process.send_signal)(answer)
        assert terminal.finish() == code
    assert server.client.outputs("asked") != before
    assert client.on_terminal(*arguments, "-P", "value=c", "--yes").finish() == 0


def test_an_up_that_is_superseded_fails(client, server, tmp_path):
    write(tmp_path, {"main.yaml": hot({"endless": resource(action_wait_secs={"create": -1})})})
    waiting = client.start("up", "main.yaml", "--name", "overtaken")
    until(lambda: "IN_PROGRESS" in waiting.err, "the create")
    server.client.delete("overtaken")
    assert "A later request took over" in waiting.finish(1).err


def test_get_file_fetches_only_allowed_urls(client, tmp_path):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as web:
        threading.Thread(target=web.serve_forever, args=(0.05,), daemon=True).start()
        url = f"http://127.0.0.1:{web.server_port}/"
        outputs = {"text": {"value": {"get_file": f"{url}note"}}}
        write(tmp_path, {"main.yaml": hot({}, outputs=outputs), "note": "fetched"})
        arguments = "up", "main.yaml", "--name", "remote"
        try:
            assert "CONVERGENCE_ALLOW_URLS" in client(*arguments, code=1).err
            assert client(*arguments, "--allow-urls", url).out == "text = fetched\n"
        finally:
            web.shutdown()


def test_secret_outputs_can_be_masked_and_the_url_may_name_the_project(client, tmp_path):
    outputs = {"word": {"value": {"get_attr": ["word", "value"]}}, "plain": {"value": "seen"}}
    write(tmp_path, {"main.yaml": hot({"word": resource("RandomString")}, outputs=outputs)})
    root = client.settings["url"]
    client.settings["url"] = f"{root}/v1/ci"
    made = client("up", "main.yaml", "--name", "masked", "--mask-secrets", "--json")
    assert made.json["outputs"] == {"word": "******", "plain": "seen"}
    assert "is for the project 'ci'" in client("list", "--project", "other", code=1).err

    client.settings |= {"url": root, "project": "ci"}
    word = client("status", "masked", "--json").json["outputs"]["word"]
    assert len(word) == 32
    assert word not in made.err + client("status", "masked", "--mask-secrets").out


def test_validate_knows_the_types_that_only_the_server_has(client, tmp_path):
    file = {"type": "Local::File", "properties": {"path": "/a", "contnet": "b"}}
    write(tmp_path, {"main.yaml": hot({"file": file})})
    (found,) = client("validate", "main.yaml", "--json", code=1).json["diagnostics"]
    assert (found["file"], found["hint"]) == ("main.yaml", "did you mean 'content'?")

    client.settings["url"] = f"http://127.0.0.1:{free_port()}"
    shown = client("validate", "main.yaml", code=1).out
    assert "CONVERGENCE_ALLOW_LOCAL" in shown and "cannot reach" in shown
