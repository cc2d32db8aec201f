"""Makes stacks in a real Heat, in a Keystone project of their own."""

import secrets
import time
from dataclasses import dataclass
from pathlib import Path

import openstack
import requests
from keystoneauth1.identity import v3
from keystoneauth1.session import Session

TEMPLATES = Path(__file__).with_name("templates")
FILES = {name: (TEMPLATES / name).read_text() for name in ("member.yaml", "setup.sh")}
ENVIRONMENT = {"resource_registry": {"App::Member": "member.yaml"}}
PASSWORD = "correct-horse-battery"


def body(template, **parameters):
    """A request to create or update a stack."""
    text = (TEMPLATES / template).read_text()
    return {"template": text, "files": FILES, "environment": ENVIRONMENT, "parameters": parameters}


def until(condition, seconds=900):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it took too long"
        time.sleep(1)
    return found


@dataclass
class Project:
    id: str
    user_id: str
    name: str
    password: str
    auth_url: str

    @classmethod
    def create(cls, admin_cloud, role="member"):
        admin = openstack.connect(admin_cloud)
        keystone = admin.identity
        name, password = f"takeover-{secrets.token_hex(4)}", secrets.token_hex(16)
        project = keystone.create_project(name=name, domain_id="default")
        user = keystone.create_user(name=name, password=password, domain_id="default")
        keystone.assign_project_role_to_user(project, user, keystone.find_role(role))
        return cls(project.id, user.id, name, password, admin.auth["auth_url"])

    def session(self):
        login = {"user_id": self.user_id, "password": self.password, "project_id": self.id}
        return Session(v3.Password(self.auth_url, **login))

    def delete(self, admin_cloud):
        admin = openstack.connect(admin_cloud)
        for group in admin.network.security_groups(project_id=self.id):
            admin.network.delete_security_group(group)
        admin.identity.delete_user(self.user_id)  # Its trusts go with it.
        admin.identity.delete_project(self.id)


class Orchestration:
    """A client of Heat's API, whoever serves it: the catalog's endpoint, or `url`."""

    def __init__(self, project, url=None):
        self.session = project.session()
        listed = self.session.get_endpoint(service_type="orchestration", interface="public")
        self.root = f"{url}/v1/{project.id}" if url else listed

    def call(self, method, path, json=None):
        reply = self.session.request(f"{self.root}/{path}", method, json=json, raise_exc=False)
        assert reply.ok, reply.text
        return reply.json() if reply.content and "json" in reply.headers["content-type"] else None

    def create(self, name, request):
        return (
            f"stacks/{name}/"
            + self.call("POST", "stacks", request | {"stack_name": name})["stack"]["id"]
        )

    def show(self, stack):
        return self.call("GET", stack)["stack"]

    def outputs(self, stack):
        return {each["output_key"]: each["output_value"] for each in self.show(stack)["outputs"]}

    def resources(self, stack, depth=5):
        return self.call("GET", f"{stack}/resources?nested_depth={depth}")["resources"]

    def reach(self, stack, status):
        def ended():
            shown = self.call("GET", f"{stack}?resolve_outputs=false")["stack"]
            action, _, state = shown["stack_status"].partition("_")
            return action == status.partition("_")[0] and state != "IN_PROGRESS" and shown

        shown = until(ended)
        assert shown["stack_status"] == status, shown["stack_status_reason"]

    def plan(self, stack, request):
        """Ours alone. What would happen, by address."""
        url = f"{self.root.replace('/v1/', '/ops/v1/')}/{stack.rpartition('/')[0]}/plan"
        changes = self.session.post(url, json=request).json()["changes"]
        return {change["address"]: f"{change['action']}: {change['cause']}" for change in changes}

    def update(self, stack, request, status="UPDATE_COMPLETE"):
        self.call("PUT", stack, request)
        time.sleep(2)  # Heat may answer before it changes the status.
        self.reach(stack, status)

    def delete(self, stack):
        self.call("DELETE", stack)
        self.reach(stack, "DELETE_COMPLETE")

    def await_status(self, stack, name, status):
        until(
            lambda: (
                (name, status)
                in {
                    (each["resource_name"], each["resource_status"])
                    for each in self.resources(stack, 0)
                }
            )
        )

    def report_deployment(self, stack, result):
        """What the agent on `machine` in app.yaml would do."""

        def waiting():
            listed = self.call("GET", "software_deployments")["software_deployments"]
            return [each for each in listed if each["status"] == "IN_PROGRESS"]

        config = self.call("GET", f"software_configs/{until(waiting)[0]['config_id']}")
        inputs = {each["name"]: each["value"] for each in config["software_config"]["inputs"]}
        signal(inputs["deploy_signal_id"], {"result": result, "deploy_status_code": 0})


def signal(url, body=None):
    requests.post(url, json=body, timeout=300).raise_for_status()


def make_app(heat, name="app"):
    """It ends with a member removed from `group`, and with `pool` grown by a signal."""
    stack = heat.create(name, body("app.yaml", password=PASSWORD) | {"tags": "shop,blue"})
    heat.await_status(stack, "handle", "CREATE_COMPLETE")
    heat.call("POST", f"{stack}/resources/handle/signal", {"data": "ready"})
    heat.report_deployment(stack, "hello")
    heat.reach(stack, "CREATE_COMPLETE")
    heat.update(stack, body("app.yaml", password=PASSWORD, remove="1") | {"tags": "shop,blue"})
    signal(heat.outputs(stack)["grow"])
    until(lambda: len(heat.outputs(stack)["pool"] or ()) == 3)
    return stack


def make_others(heat):
    """Stacks in states other than a plain success, and one with things in the cloud."""
    sound = {
        name: heat.create(name, body("fragile.yaml")) for name in ("broken", "asleep", "saved")
    }
    stacks = sound | {"network": heat.create("network", body("network.yaml"))}
    for stack in stacks.values():
        heat.reach(stack, "CREATE_COMPLETE")
    stacks["unborn"] = heat.create("unborn", body("fragile.yaml", fail=True))
    heat.call("POST", f"{stacks['asleep']}/actions", {"suspend": None})
    heat.call("POST", f"{stacks['saved']}/snapshots", {"name": "monday"})
    heat.update(stacks["broken"], body("fragile.yaml", fail=True, value="two"), "UPDATE_FAILED")
    heat.reach(stacks["unborn"], "CREATE_FAILED")
    heat.reach(stacks["asleep"], "SUSPEND_COMPLETE")
    heat.reach(stacks["saved"], "SNAPSHOT_COMPLETE")
    heat.call("POST", "software_configs", {"name": "loose", "group": "script", "config": "true"})
    return stacks


SHOWN_OF_STACK = (
    *("id", "stack_name", "stack_status", "stack_owner", "tags", "parameters", "timeout_mins"),
    *("creation_time", "updated_time", "disable_rollback"),
)
SHOWN_OF_RESOURCE = "resource_status", "resource_type", "physical_resource_id", "creation_time"


def describe(api, stack):
    events = api.call("GET", f"{stack}/events")["events"]
    return description(api.show(stack), api.resources(stack), events)


def description(shown, resources, events):
    """What must read the same before and after a takeover."""

    def address(resource):
        holder = next(link["href"] for link in resource["links"] if link["rel"] == "stack")
        return f"{holder.rpartition('/')[2]}/{resource['resource_name']}"

    return {name: shown[name] for name in SHOWN_OF_STACK} | {
        "outputs": {each["output_key"]: each["output_value"] for each in shown["outputs"]},
        "resources": {
            address(each): " ".join(str(each[name]) for name in SHOWN_OF_RESOURCE)
            for each in resources
        },
        "events": sorted(
            f"{each['event_time']} {each['resource_name']} {each['resource_status']}"
            for each in events
        ),
    }
