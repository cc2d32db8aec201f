import asyncio
import json
import subprocess
import sys
from dataclasses import replace

import aiohttp
import psutil
import pytest

from convergence.providers import Failure
from tests.support.services import free_port

PROCESS = "Local::Process"
SLEEP = ["sleep", "600"]
SERVER = """
import http.server, os, sys
class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if os.path.exists("ill") else 200)
        self.end_headers()
        self.wfile.write(os.environ["VERSION"].encode())
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Page).serve_forever()
"""


@pytest.fixture
def web(tmp_path):
    port = free_port()
    return {
        "command": [sys.executable, "-c", SERVER, port],
        "environment": {"VERSION": 1},
        "directory": str(tmp_path),
        "health_url": f"http://127.0.0.1:{port}/",
    }


async def page(web):
    async with aiohttp.request("GET", web["health_url"]) as response:
        return await response.text()


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


def runs(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_server_answers_once_created_and_restarts_on_its_port(context, web):
    server = await context.create(PROCESS, web)
    first = server.attributes["pid"]
    assert await page(web) == "1"
    await server.update(stop_timeout=5)
    assert server.attributes["pid"] == first
    await server.update(environment={"VERSION": 2})
    assert await page(web) == "2"
    assert not runs(first)


async def test_a_replacement_gets_the_port_and_a_rollback_takes_it_back(context, web):
    old = await context.create(PROCESS, web)
    await old.run("release")
    new = await context.create(PROCESS, {**web, "environment": {"VERSION": 2}})
    await old.run("delete")
    assert await page(web) == "2"
    await old.run("take_back")
    await new.run("delete")
    assert await page(web) == "1"


async def test_a_failing_health_url_is_a_fault(context, web, tmp_path):
    server = await context.create(PROCESS, web)
    assert (await server.ask("observe")).fault is None
    (tmp_path / "ill").touch()
    assert (await server.ask("observe")).fault == "The health check failed: status 503"
    with pytest.raises(Failure, match="still failed after 0 s: status 503"):
        await server.update(start_timeout=0)


async def test_a_killed_process_is_gone_and_leaves_no_zombie(context):
    process = await context.create(PROCESS, {"command": SLEEP})
    psutil.Process(process.attributes["pid"]).kill()
    await until(lambda: not psutil.pid_exists(process.attributes["pid"]))
    assert await process.ask("observe") is None


async def test_a_reused_pid_is_not_ours(context):
    process = await context.create(PROCESS, {"command": SLEEP})
    await process.run("delete")
    with subprocess.Popen(SLEEP) as stranger:
        try:
            process.resource = replace(process.resource, data={**process.data, "pid": stranger.pid})
            assert await process.ask("observe") is None
            await process.run("delete")
            assert stranger.poll() is None
        finally:
            stranger.kill()


async def test_a_create_that_was_cut_short_is_found_and_not_doubled(context):
    process = context.add(PROCESS, {"command": SLEEP})
    assert await process.ask("find") == []
    lost = await process.ask("create")
    assert await process.ask("find") == [process.token]
    await process.run("create")
    assert process.attributes["pid"] == lost.data["pid"]


async def test_a_process_that_drops_its_environment_is_still_ours(context):
    process = await context.create(PROCESS, {"command": ["env", "-i", *SLEEP]})
    assert await process.ask("observe") is not None
    await process.run("delete")
    assert not runs(process.attributes["pid"])


async def test_a_stubborn_process_and_its_children_are_killed(context):
    script = "trap '' TERM; sleep 600 & wait"
    process = await context.create(PROCESS, {"command": ["sh", "-c", script], "stop_timeout": 0.1})
    parent = psutil.Process(process.attributes["pid"])
    await until(parent.children)
    (child,) = parent.children()
    await process.run("delete")
    assert not runs(parent.pid)
    assert not runs(child.pid)


async def test_the_workers_secrets_are_not_passed_on_and_no_shell_reads_the_command(
    context, monkeypatch
):
    secrets = {"CONVERGENCE_SECRET_KEY", "OS_PASSWORD", "PGPASSWORD"}
    for name in secrets:
        monkeypatch.setenv(name, "secret")
    command = [sys.executable, "-c", "import time; time.sleep(600)", "$HOME; *"]
    process = await context.create(PROCESS, {"command": command, "environment": {"A": "b"}})
    running = psutil.Process(process.attributes["pid"])
    assert running.cmdline() == command
    assert running.environ()["A"] == "b"
    assert not secrets & running.environ().keys()


async def test_a_process_outlives_the_worker_that_started_it(context, pytestconfig):
    process = context.add(PROCESS, {"command": SLEEP})
    worker = f"""
import asyncio, dataclasses, json, os, signal
from convergence.providers.local import TYPES
from convergence.providers.testing import MemoryContext
context = MemoryContext(TYPES)
context.stack_id = {context.stack_id!r}
process = context.add({PROCESS!r}, {{"command": {SLEEP!r}}})
process.resource = dataclasses.replace(process.resource, token={process.token!r})
print(json.dumps(asyncio.run(process.ask("create")).data), flush=True)
os.killpg(0, signal.SIGKILL)
"""
    died = subprocess.run(
        [sys.executable, "-c", worker],
        stdout=subprocess.PIPE,
        cwd=pytestconfig.rootpath,
        start_new_session=True,
        check=False,
    )
    await process.run("create")
    assert process.attributes["pid"] == json.loads(died.stdout)["pid"]


async def test_a_program_that_does_not_exist_is_named(context):
    with pytest.raises(Failure, match="no-such-program: No such file"):
        await context.create(PROCESS, {"command": ["no-such-program"]})


async def test_an_early_exit_points_to_the_log(context, web, tmp_path):
    log = tmp_path / "log"
    failing = {**web, "command": ["sh", "-c", "echo broken >&2"], "log_file": str(log)}
    with pytest.raises(Failure, match=f"sh exited .*{log}"):
        await context.create(PROCESS, failing)
    assert log.read_text() == "broken\n"
