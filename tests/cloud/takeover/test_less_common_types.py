"""A real Heat makes the types whose services no cloud here runs, on the fake cloud."""

import re
from contextlib import nullcontext
from types import SimpleNamespace

import openstack
import pytest

from convergence.providers.openstack import PROVIDERS
from convergence.providers.testing import Example
from tests.cloud.takeover.stage import second_site
from tests.cloud.takeover.test_every_type import each
from tests.fakecloud import FakeCloud
from tests.fakecloud.keystone import PASSWORD, PROJECT, REGION
from tests.providers.openstack import sites
from tests.providers.openstack.examples import examples
from tests.support.engine import template
from tests.support.services import HOST, free_port

LESS_COMMON = re.compile(
    "OS::(Magnum|Trove|Zun|Zaqar|Mistral|Blazar|Ironic)::"
    "|OS::Neutron::(VPN|IKE|IPsec|Metering|TaaS|L2Gateway)"
)
"""Not the firewall types, for which Heat calls an API that Neutron has removed."""
STOCK = sites.Stock("cirros", "ubuntu-22.04", "m1.tiny", "m1.small", "public")
ON_THE_FAKE = """
[DEFAULT]
stack_user_domain_name =
stack_domain_admin =
stack_domain_admin_password =
[clients_keystone]
auth_uri = {url}
[keystone_authtoken]
www_authenticate_uri = {url}
memcached_servers =
project_name = demo
{login}
[trustee]
{login}
[ec2authtoken]
endpoint_override =
project_name = demo
{login}
"""


@pytest.fixture(scope="module")
def fake(tmp_path_factory):
    with FakeCloud() as cloud, pytest.MonkeyPatch.context() as patch:
        for name, value in cloud.environment(tmp_path_factory.mktemp("cloud")).items():
            patch.setenv(name, value)
        cloud["executions"].outcome = {"state": "SUCCESS"}
        cloud["tokens"].roles = "admin", "member", "reader"
        cloud["ipsec_site_connections"].settled_status = "ACTIVE"  # Heat fails one that is down.
        cloud["hosts"].add(name="spare")  # Heat refuses a lease if there is none.
        cloud["roles"].add(name="heat_stack_user")
        yield cloud


@pytest.fixture(scope="module")
def site(fake):
    url, ports = f"{fake.url}/identity/v3", (free_port(), free_port())
    endpoint = {"id": "heat", "interface": "public", **REGION}
    endpoint["url"] = f"http://{HOST}:{ports[0]}/v1/{PROJECT}"
    fake["tokens"].more_services = [
        {"id": "heat", "type": "orchestration", "endpoints": [endpoint]}
    ]
    login = f"auth_url = {url}\nusername = demo\npassword = {PASSWORD}"
    config = ON_THE_FAKE.format(url=url, login=login)
    with second_site("fake", config, ports) as made:
        yield made


class Templates:
    """An example as templates. What it needs of the common types is made outside the stack."""

    def __init__(self, context):
        self._context, self._references, self.resources = context, {}, {}

    async def value(self, value):
        if isinstance(value, Example):
            if value not in self._references:
                self._references[value] = await self._add(value)
            return self._references[value]
        if isinstance(value, dict):
            return {key: await self.value(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [await self.value(item) for item in value]
        return value(self._context) if callable(value) else value

    async def _add(self, example):
        await self.value(example.after)
        properties = await self.value(example.properties)
        if not LESS_COMMON.match(example.type):
            return (await self._context.create(example.type, properties)).reference
        if example.type == "OS::Zaqar::Queue":
            del properties["metadata"]  # Heat would set it on a queue that it has not made.
        name = f"r{len(self.resources)}"
        self.resources[name] = {"type": example.type, "properties": properties}
        return {"get_resource": name}

    async def of(self, example, attributes):
        """Requests to create it and to update it."""
        changes, own = await self.value(example.update), await self.value(example)
        await self.value(example.update_after(own) if example.update_after else ())
        name = own["get_resource"]
        outputs = {"reference": own} | {each: {"get_attr": [name, each]} for each in attributes}
        changed = self.resources[name] | {
            "properties": self.resources[name]["properties"] | changes
        }
        both = self.resources, self.resources | {name: changed}
        return [{"template": template(resources, outputs), "timeout_mins": 1} for resources in both]


class Case:
    def __init__(self, api, example, requests):
        self.api, self.path, (self._first, self._second) = api, example.type, requests

    def make_in_heat(self):
        self._stack = self.api.create(sites.unique("s"), self._first)
        self.api.reach(self._stack, "CREATE_COMPLETE")
        self._in_heat = self._seen()

    def compare(self):
        seen = self._seen()
        return {
            k: (had, seen[k]) for k, had in self._in_heat.items() if had not in (None, "", seen[k])
        }

    def repeat_request(self):
        plan = self.api.plan(self._stack, self._first)
        self.api.update(self._stack, self._first)
        return plan

    def check(self):
        """It fails if a thing is not found, or is not as its template has it."""
        self.api.call("POST", f"{self._stack}/actions", {"check": None})
        self.api.reach(self._stack, "CHECK_COMPLETE")

    def change(self):
        self.api.update(self._stack, self._second)
        assert self._seen()["ids"] == self._in_heat["ids"]
        self.check()

    def delete(self):
        self.api.delete(self._stack)

    def _seen(self):
        listed = self.api.resources(self._stack)
        ids = {each["resource_name"]: each["physical_resource_id"] for each in listed}
        return self.api.outputs(self._stack) | {"ids": ids}


async def test_they_move_with_nothing_changed_and_live_on(site, fake):
    project = SimpleNamespace(id=PROJECT, session=lambda: openstack.connect("fake").session)
    api, cases = site.api(project), []
    async with sites.connected() as cloud:
        for example in examples("FAKE_EXAMPLES"):
            if LESS_COMMON.match(example.type):
                declared = api.call("GET", f"resource_types/{example.type}")["attributes"]
                # Heat keeps the status that it first saw.
                attributes = declared.keys() & PROVIDERS[example.type].attributes.keys()
                attributes -= {"show", "status"}
                requests = await Templates(sites.Stack(cloud, STOCK)).of(example, attributes)
                cases.append(Case(api, example, requests))
    assert {case.path for case in cases} == set(filter(LESS_COMMON.match, PROVIDERS))
    before = fake.census()

    assert each(cases, Case.make_in_heat) == {}
    site.move(project)
    faults = {}
    for step in Case.compare, Case.repeat_request, Case.check, Case.change, Case.delete:
        may_write = step in (Case.change, Case.delete)
        with nullcontext() if may_write else site.no_cloud_writes():
            faults |= {f"{step.__name__} {type}": why for type, why in each(cases, step).items()}
    assert faults == {}
    left = {kind for kind, ids in fake.census().items() if ids != before[kind]}
    # Mistral keeps a history, and this Heat has no stack domain whose users we would delete.
    assert left <= {"executions", "users", "credentials"}
