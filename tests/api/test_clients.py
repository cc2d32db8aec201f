"""The real `openstack` command and openstacksdk, against a real `convergence serve`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import openstack
import pytest

from tests.api.kit import PAIR
from tests.support.fleet import Fleet

OPENSTACK = Path(sys.executable).with_name("openstack")

ROOT = """\
heat_template_version: wallaby
parameters:
  size: {type: number, default: 2}
resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: size}
      resource_def: {type: My::Server}
outputs:
  notes: {value: {get_attr: [web, note]}}
"""
SERVER = """\
heat_template_version: wallaby
resources:
  note: {type: OS::Heat::Value, properties: {value: {get_file: note.txt}}}
outputs:
  note: {value: {get_attr: [note, value]}}
"""


@pytest.fixture(scope="module")
def server():
    with Fleet() as embedded:
        yield embedded
        assert embedded.server.terminate() == 0
        assert "Traceback" not in embedded.logs()


def test_the_openstack_command_drives_a_stacks_life(server, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "root.yaml").write_text(ROOT)
    (tmp_path / "env.yaml").write_text("resource_registry: {My::Server: lib/server.yaml}")
    (tmp_path / "lib/server.yaml").write_text(SERVER)
    (tmp_path / "lib/note.txt").write_text("hello")
    login = {"OS_AUTH_TYPE": "none", "OS_ENDPOINT": f"{server.url}/v1/admin", "HOME": str(tmp_path)}

    def stack(line):
        command = [OPENSTACK, "stack", *line.split()]
        options = {"env": os.environ | login, "cwd": tmp_path, "text": True}
        done = subprocess.run(command, capture_output=True, check=False, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "CREATE_COMPLETE" in stack("create -t root.yaml -e env.yaml --wait --poll 1 demo")
    preview = stack("update --existing --parameter size=3 --dry-run --show-nested -f json demo")
    assert sorted(each["resource_name"] for each in json.loads(preview)["added"]) == ["2", "note"]
    assert "UPDATE_COMPLETE" in stack("update --existing --parameter size=3 --wait demo")
    assert server.client.outputs("demo") == {"notes": ["hello"] * 3}

    resources = json.loads(stack("resource list -n 2 -f json demo"))
    assert sorted(each["resource_name"] for each in resources) == [*"012", *["note"] * 3, "web"]
    assert "[demo.web.2.note]: CREATE_COMPLETE" in stack("event list --nested-depth 2 demo")

    for action in ("suspend", "resume"):
        stack(f"{action} demo")
        server.client.wait("demo", f"{action.upper()}_COMPLETE")
    stack("delete --yes --wait demo")
    assert server.client.status("demo") == "GONE"


@pytest.mark.parametrize("auth_type", ["none", "admin_token"])
def test_openstacksdk_drives_a_stacks_life(server, auth_type):
    auth = {"endpoint": f"{server.url}/v1/{auth_type}"}
    auth |= {"token": "any"} if auth_type == "admin_token" else {}
    heat = openstack.connect(auth_type=auth_type, auth=auth, load_yaml_config=False).orchestration

    def reach(status):
        return heat.wait_for_status(heat.find_stack("sdk"), status, interval=0.05, wait=60)

    heat.create_stack(name="sdk", template=PAIR, tags=["a"])
    stack = reach("CREATE_COMPLETE")
    heat.update_stack(stack, template=PAIR, parameters={"text": "two"})
    assert reach("UPDATE_COMPLETE").outputs[0]["output_value"] == "two"

    assert [each.name for each in heat.stacks(limit=1)] == ["sdk"]
    assert [each.name for each in heat.resources(stack)] == ["first", "second"]
    assert heat.get_stack_environment(stack).parameters == {"text": "two"}
    heat.suspend_stack(stack)
    reach("SUSPEND_COMPLETE")
    heat.resume_stack(stack)
    reach("RESUME_COMPLETE")
    heat.delete_stack(stack)
    heat.wait_for_delete(stack, interval=0.05, wait=60)
    assert heat.find_stack("sdk") is None
