"""Clients, alarms and agents that go on calling while their project moves, and the way back."""

import copy
import itertools
import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import openstack
import pytest
import requests
import yaml

from tests.callers.programs import programs, source
from tests.support.engine import resource, template
from tests.takeover.real_heat import Orchestration, body, signal, until

CALLED = template(
    {
        "pool": resource(
            "OS::Heat::AutoScalingGroup",
            min_size=1,
            max_size=500,
            resource={"type": "OS::Heat::None"},
        ),
        "grow": resource(
            "OS::Heat::ScalingPolicy",
            auto_scaling_group_id={"get_resource": "pool"},
            adjustment_type="change_in_capacity",
            scaling_adjustment=1,
        ),
        "handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "token_handle": resource("OS::Heat::WaitConditionHandle"),
    },
    {
        "grow": {"get_attr": ["grow", "alarm_url"]},
        "handle": {"get_resource": "handle"},
        "token": {"get_attr": ["token_handle", "token"]},
        "endpoint": {"get_attr": ["token_handle", "endpoint"]},
        "size": {"get_attr": ["pool", "current_size"]},
    },
)
DEPLOYED = template(
    {
        "net": resource("OS::Neutron::Net"),
        "subnet": resource(
            "OS::Neutron::Subnet", network={"get_resource": "net"}, cidr="10.64.0.0/24"
        ),
        "server": resource(
            "OS::Nova::Server",
            image={"get_param": "image"},
            flavor={"get_param": "flavor"},
            networks=[{"subnet": {"get_resource": "subnet"}}],
            metadata={"word": {"get_param": "word"}},
            user_data_format="SOFTWARE_CONFIG",
        ),
        "script": resource(
            "OS::Heat::SoftwareConfig",
            group="script",
            inputs=[{"name": "word"}],
            outputs=[{"name": "result"}],
            config='#!/bin/sh\nprintf "%s $word" "$deploy_action" > "$heat_outputs_path.result"',
        ),
        "deployment": resource(
            "OS::Heat::SoftwareDeployment",
            server={"get_resource": "server"},
            config={"get_resource": "script"},
            input_values={"word": {"get_param": "word"}},
        ),
    },
    {"result": {"get_attr": ["deployment", "result"]}},
    {name: {"type": "string"} for name in ("image", "flavor", "word")},
)


class Caller(threading.Thread):
    """Makes a call again and again. `done` has the numbers of those that succeeded."""

    def __init__(self, call, pause):
        super().__init__()
        self._call, self._pause, self._over = call, pause, threading.Event()
        self.done, self.errors = [], []
        self.start()

    def run(self):
        for number in itertools.count():
            try:
                self._call(number)
                self.done.append(number)
            except Exception as error:
                self.errors.append(error)
            if self._over.wait(self._pause):
                return

    def stop(self):
        self._over.set()
        self.join()


def test_clients_and_alarms_see_no_error_and_lose_no_signal(site, project):
    api = site.api(project)
    stack = api.create("called", {"template": CALLED})
    api.reach(stack, "CREATE_COMPLETE")
    given = api.outputs(stack)

    def report(number):
        said = {"Status": "SUCCESS", "Reason": "up", "UniqueId": str(number), "Data": "-"}
        requests.put(given["handle"], json=said, timeout=300).raise_for_status()

    def report_with_token(number):
        said, headers = {"id": str(number)}, {"X-Auth-Token": given["token"]}
        requests.post(given["endpoint"], json=said, headers=headers, timeout=300).raise_for_status()

    def create(number):
        api.reach(api.create(f"new-{number}", {"template": template({})}), "CREATE_COMPLETE")

    callers = {
        "reader": Caller(lambda _: api.show(stack), 1),
        "writer": Caller(create, 5),
        "alarm": Caller(lambda _: signal(given["grow"]), 10),
        "handle": Caller(report, 2),
        "token_handle": Caller(report_with_token, 2),
    }
    try:
        until(lambda: all(len(each.done) > 1 or each.errors for each in callers.values()))
        assert {each["state"] for each in site.takeover(project).values()} == {"moved"}
        size, counts = api.outputs(stack)["size"], {c: len(c.done) for c in callers.values()}
        until(lambda: all(len(c.done) > count + 1 or c.errors for c, count in counts.items()))
    finally:
        for each in callers.values():
            each.stop()

    print({name: len(each.done) for name, each in callers.items()})
    assert {name: each.errors for name, each in callers.items() if each.errors} == {}
    assert api.outputs(stack)["size"] > size > 1
    for name in "handle", "token_handle":
        received = api.call("GET", f"{stack}/resources/{name}/metadata")["metadata"]
        assert sorted(map(int, received)) == callers[name].done
    listed = {each["stack_name"]: each["id"] for each in api.call("GET", "stacks")["stacks"]}
    assert listed.keys() == {"called", *(f"new-{number}" for number in callers["writer"].done)}
    assert {each["state"] for each in site.takeover(project).values()} == {"already moved"}
    for name, id in listed.items():
        api.delete(f"stacks/{name}/{id}")


def test_an_alarm_makes_things_through_heats_trust_before_the_owner_is_back(site, project):
    def networks():
        return list(cloud.network.networks(project_id=project.id))

    api, pool = site.api(project), copy.deepcopy(CALLED)
    cloud = openstack.connection.Connection(session=api.session)
    pool["resources"]["pool"]["properties"]["resource"] = {"type": "OS::Neutron::Net"}
    stack = api.create("trusted", {"template": pool})
    api.reach(stack, "CREATE_COMPLETE")
    url = api.outputs(stack)["grow"]
    site.move(project)
    assert len(networks()) == 1
    signal(url)
    until(lambda: len(networks()) == 2)
    until(lambda: api.outputs(stack)["size"] == 2)
    api.delete(stack)


@contextmanager
def agent(folder, settings):
    """os-collect-config with only its `cfn` collector: others would ask a metadata address."""
    tools, hooks = programs("agents"), source("heat-agents")
    (folder / "hooks").mkdir()
    for origin, name in (
        ("heat-config-script/install.d/hook-script.py", "hooks/script"),
        ("heat-config/bin/heat-config-notify", "notify"),
    ):
        Path(shutil.copy(hooks / origin, folder / name)).chmod(0o755)
    places = {
        "HEAT_CONFIG_HOOKS": "hooks",
        "HEAT_CONFIG_NOTIFY": "notify",
        "HEAT_SHELL_CONFIG": "var/run/heat-config/heat-config",
        **dict.fromkeys(["HEAT_CONFIG_DEPLOYED", "HEAT_CONFIG_DEPLOYED_OLD"], "deployed"),
        **dict.fromkeys(["HEAT_SCRIPT_WORKING", "HEAT_SCRIPT_OUTPUTS"], "scripts"),
    }
    variables = os.environ | {name: str(folder / place) for name, place in places.items()}
    variables["PATH"] = f"{tools}:{os.environ['PATH']}"
    apply = (
        f"os-apply-config -t {hooks}/heat-config/os-apply-config -o {folder} && "
        f"python {hooks}/heat-config/os-refresh-config/configure.d/55-heat-config"
    )
    command = [
        *(tools / "os-collect-config", "--config-file", os.devnull, "--command", apply),
        *("--cachedir", folder / "cache", "--backup-cachedir", folder / "backup"),
        *(f"--cfn-{name.replace('_', '-')}={value}" for name, value in settings.items()),
        *("--polling-interval", "3", "cfn"),
    ]
    with (
        (folder / "agent.log").open("w") as log,
        subprocess.Popen(command, env=variables, stdout=log, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def test_an_agent_that_heat_configured_finishes_a_later_deployment(site, project, stock, tmp_path):
    if not programs("agents").exists():
        pytest.skip("Run `python -m tests.callers.programs` first.")

    def request(word):
        given = {"image": stock.image, "flavor": stock.flavor, "word": word}
        return {"template": DEPLOYED, "parameters": given}

    def settings():
        return api.call("GET", f"{stack}/resources/server/metadata")["metadata"][
            "os-collect-config"
        ]

    api = site.api(project)
    stack = api.create("deployed", request("one"))
    api.await_status(stack, "server", "CREATE_COMPLETE")
    from_heat = settings()
    with agent(tmp_path, from_heat["cfn"]) as process:
        api.reach(stack, "CREATE_COMPLETE")
        assert api.outputs(stack) == {"result": "CREATE one"}
        site.move(project)
        assert api.plan(stack, request("one")) == {}
        api.update(stack, request("two"))
        assert api.outputs(stack) == {"result": "UPDATE two"}
        assert process.poll() is None and settings() == from_heat
        assert "Source [cfn] Unavailable" not in (tmp_path / "agent.log").read_text()
    api.delete(stack)


def adoptable(name, **parameters):
    """Without the scaling group, which Heat can't adopt even from its own data."""
    request = body(name, **parameters)
    written = yaml.safe_load(request["template"])
    written["resources"].pop("cooling", None)
    return request | {"template": yaml.safe_dump(written)}


def test_the_way_back(site, project):
    api, heat = site.api(project), Orchestration(project, site.heat.url)
    stacks = {name: api.create(name, adoptable(f"{name}.yaml")) for name in ("network", "fragile")}
    for stack in stacks.values():
        api.reach(stack, "CREATE_COMPLETE")
    site.move(project)
    with site.no_cloud_writes():
        assert {each["state"] for each in site.takeover(project, "--undo").values()} == {
            "forgotten"
        }
    fragile = stacks["fragile"]
    api.update(fragile, adoptable("fragile.yaml", value="two"))
    assert heat.outputs(fragile) == {"name": "two"}

    site.move(project)
    api.update(fragile, adoptable("fragile.yaml", value="three"))
    things = sorted(each["physical_resource_id"] for each in api.resources(fragile, 0))
    refusal = site.takeover(project, "--undo")["fragile"]
    assert (refusal["state"], refusal["reason"]) == ("left", "it has changed here")
    data = (site.fleet.folder / refusal["adopt_file"]).read_text()

    # As the runbook has it.
    for engine in api, heat:
        engine.call("DELETE", f"{fragile}/abandon")
        engine.reach(fragile, "DELETE_COMPLETE")
    assert {each["state"] for each in site.takeover(project, "--undo").values()} == {"forgotten"}
    adopted = api.create("fragile", {"adopt_stack_data": data, "files": json.loads(data)["files"]})
    heat.reach(adopted, "ADOPT_COMPLETE")
    assert heat.outputs(adopted) == {"name": "three"}
    assert len({*things} & {each["physical_resource_id"] for each in heat.resources(adopted)}) == 3
    for stack in adopted, stacks["network"]:
        api.delete(stack)
