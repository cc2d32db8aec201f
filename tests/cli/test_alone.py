"""With no server, the command runs the engine itself."""

import json
import signal
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.command import EXAMPLES, hot, resource, write
from tests.support.fleet import until
from tests.support.services import free_port


def test_the_demo_runs_and_leaves_nothing(tmp_path):
    variables = {"PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin", "TMPDIR": str(tmp_path)}
    done = subprocess.run(
        [EXAMPLES / "demo.sh", "20"], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "30 to create" in done.stdout
    assert "web_servers = 50" in done.stdout
    assert "shop: DELETE_COMPLETE" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_second_up_goes_on_where_the_first_stopped(alone, number):
    """The wait condition also shows that signals reach a command with no server."""
    note = alone.folder / "url"
    public_url = f"http://127.0.0.1:{free_port()}"
    alone.settings |= {"allow_local": True, "lease_seconds": 3, "public_url": public_url}
    url = {"get_resource": "handle"}
    resources = {
        "handle": {"type": "AWS::CloudFormation::WaitConditionHandle"},
        "note": {"type": "Local::File", "properties": {"path": str(note), "content": url}},
        "wait": resource("WaitCondition", handle=url, timeout=600),
    }
    outputs = {"url": {"value": url}, "said": {"value": {"get_attr": ["wait", "data"]}}}
    write(alone.folder, {"main.yaml": hot(resources, outputs=outputs)})

    first = alone.start("up", "main.yaml", "--name", "s")
    until(note.exists, "the signal URL")
    given = note.read_text()
    first.process.send_signal(number)
    if number == signal.SIGINT:
        assert "Run the command again" in first.finish(130).err
    first.process.wait()

    second = alone.start("up", "main.yaml", "--name", "s", "--json")
    until(lambda: "IN_PROGRESS" in second.err, "the second command's start")
    if number == signal.SIGINT:
        until(lambda: "wait waits for a signal" in second.err, "word of what it waits for")
    body = {"Status": "SUCCESS", "Reason": "up", "UniqueId": "1", "Data": "hello"}
    urllib.request.urlopen(urllib.request.Request(given, json.dumps(body).encode(), method="PUT"))
    result = second.finish().json
    assert result["status"] == "UPDATE_COMPLETE"
    assert result["outputs"] == {"url": given, "said": '{"1": "hello"}'}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["list", "--concurrency", "many"], "--concurrency or CONVERGENCE_CONCURRENCY"),
        (["list", "--url", "localhost:8004"], "CONVERGENCE_URL: must be a URL"),
        (["serve", "--public-url", "example.com"], "CONVERGENCE_PUBLIC_URL: must be a URL"),
        (["list", "--project", ""], "CONVERGENCE_PROJECT: must be a name"),
        (["plan", str(EXAMPLES / "hello.yaml"), "--name", ""], "'' can't be a stack's name"),
        (
            ["worker", "--database", "postgresql://u:hunter2@127.0.0.1:{port}/d?sslmode=always"],
            "`sslmode` parameter must be one of",
        ),
        (["list", "--url", "http://127.0.0.1:{port}"], "cannot reach http://127.0.0.1:"),
        (["list", "--database", "postgresql://u:hunter2@127.0.0.1:{port}/d"], "cannot open the"),
        (["worker", "--data-dir", "file/data"], "cannot use the data folder"),
    ],
)
def test_a_bad_setting_gets_one_line(alone, arguments, message):
    write(alone.folder, {"file": ""})
    (line,) = alone(*(word.format(port=free_port()) for word in arguments), code=1).err.splitlines()
    assert line.startswith("error: ")
    assert message in line
    assert "hunter2" not in line


def test_a_bad_setting_is_a_refusal_in_json_too(alone):
    result = alone("up", "any.yaml", "--name", "s", "--json", "--concurrency", "0", code=1)
    reason = "--concurrency or CONVERGENCE_CONCURRENCY: Input should be greater than 0"
    assert result.json == {"status": None, "outputs": {}, "error": reason, "diagnostics": []}
    assert result.err == f"error: {reason}\n"


def test_a_stack_whose_signal_address_is_unusable_can_be_deleted(alone):
    write(alone.folder, {"main.yaml": hot({"handle": resource("WaitConditionHandle")})})
    alone("up", "main.yaml", "--name", "s", "--public-url", f"http://127.0.0.1:{free_port()}")
    with closing(sqlite3.connect(alone.folder / "data/convergence.db")) as database, database:
        database.execute("UPDATE trees SET public_url = 'http://127.0.0.1:port'")
    assert alone("down", "s", "--json").json["status"] == "DELETE_COMPLETE"


def test_a_worker_beats_logs_json_and_drains_on_sigterm(alone):
    worker = alone.start("worker", "--heartbeat", "beat")
    until(lambda: "worker ready" in worker.err, "the worker")
    worker.process.terminate()
    said = [json.loads(line)["event"] for line in worker.finish().err.splitlines()]
    assert (said[0], said[-1]) == ("worker ready", "worker draining")
    assert (alone.folder / "beat").exists()
    refused = alone("worker", "--secret-key", "another", code=1)
    assert refused.err.startswith("error: CONVERGENCE_SECRET_KEY does not fit")
