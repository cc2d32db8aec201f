"""Heat's policy.yaml, and the administrator of the cloud."""

import itertools
import json
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
import yaml

from api import auth, policy
from api.errors import CannotServe
from api.policy import Principal, defaults
from api.policy import file as policy_file
from api.tokens import issue_token
from tests.api.kit import PAIR, group, serving
from tests.api.test_access import SECRET, furnish, peek, walk
from tests.fakecloud import FakeCloud
from tests.support.engine import resource, template


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the policy, which a server then reads at its next request."""
    monkeypatch.setattr(policy_file, "RELOAD_SECONDS", 0)

    def write(rules):
        path = tmp_path / "policy.yaml"
        path.write_text(rules if isinstance(rules, str) else yaml.safe_dump(rules))
        return path

    return write


@pytest.fixture
def with_keystone(tmp_path, monkeypatch):
    """Gives a server's view for any roles and project. Other keywords go into the token."""

    @asynccontextmanager
    async def serve(**settings):
        with FakeCloud() as cloud:
            for name, value in cloud.environment(tmp_path).items():
                monkeypatch.setenv(name, value)
            user = cloud["users"].add(name="ann")
            async with serving(tmp_path, auth="keystone", **settings) as api:

                def holding(*roles, project="shop", **more):
                    projects = cloud["projects"]
                    scope = projects.get(project) or projects.add(id=project, name=project)
                    token = cloud["tokens"].issue(user, scope, roles)
                    token.update(more)
                    if "system" in more:
                        del token["project"]
                    return replace(api, project=project, token=token["id"])

                yield holding

    return serve


def cloud_admin(api):
    token = issue_token(api.services, "ops", "admin", cloud_admin=True)
    return replace(api, project="ops", token=token)


def test_an_empty_file_gives_each_role_the_rights_that_it_has_with_no_file(write):
    without, with_file = policy.load(None), policy.load(write("# All commented out.\n"))
    names = "reader", "member", "_member_", "admin", "heat_stack_user"
    for rule, role, wide in itertools.product(defaults.ROLES, names, (False, True)):
        who = Principal("demo", frozenset([role]), is_admin_project=wide)
        assert with_file.allows(who, rule, "demo") == without.allows(who, rule, "demo"), (rule, who)


def test_with_no_file_oslo_policy_is_not_imported():
    code = "import sys, api.app; api.app.policy.load(None); sys.exit('oslo_policy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("mode", ["none", "token"])
async def test_each_route_is_closed_by_its_own_rules(tmp_path, write, mode):
    async with serving(tmp_path, auth=mode, policy_file=write({})) as api:
        api = api.acting_as("admin")
        _, fillers = await furnish(api)
        routes = {(r.method, r.resource.canonical): r for r in api.app.router.routes()}
        for method, pattern, path in walk(api, fillers):
            rules = auth.rules_of(routes[method, pattern])
            if method != "HEAD":
                write(dict.fromkeys(rules, "!"))
                status, body = await peek(api, method, path)
                assert status == 403 and rules[0] in body, (method, path)


async def test_the_body_chooses_among_a_routes_rules(tmp_path, write):
    closed = "actions:suspend", "stacks:update_patch", "stacks:preview_update_patch"
    rules = dict.fromkeys((*closed, "stacks:detail", "actions:cancel_update"), "!")
    path = write(rules | {"stacks:update_no_change": "@"})
    async with serving(tmp_path, policy_file=path) as api:
        url = await api.create("web", PAIR)
        for method, target, body in [
            ("POST", f"{url}/actions", {"suspend": None}),
            ("POST", "/ops/v1/demo/stacks/web/cancel", {"roll_back": True}),
            ("PATCH", url, {"parameters": {"text": "two"}}),
            ("PATCH", f"{url}/preview", {}),
            ("GET", "stacks/detail", None),
        ]:
            assert (await api.send(method, target, body)).error == (403, "Forbidden"), target
        await api.get("stacks")
        await api.ok("PUT", f"{url}/preview", {"template": PAIR})
        await api.ok("PATCH", url, {"parameters": {}, "environment": {}, "files": {}})
        await api.settle(url, "UPDATE_COMPLETE")
        await api.ok("POST", f"{url}/actions", {"check": None})


async def test_roles_ignore_case_and_a_file_may_name_its_own(with_keystone, write):
    path = write(
        {
            "stacks:create": "role:heat_stack_owner and project_id:%(project_id)s",
            "stacks:show": "rule:deny_stack_user",
            "stacks:delete": "user_domain_id:default and role:Janitor",
        }
    )
    async with with_keystone(policy_file=path) as holding:
        url = await holding("Heat_Stack_Owner").create("web", PAIR)
        body = {"stack_name": "other", "template": PAIR}
        assert (await holding("member").send("POST", "stacks", body)).status == 403
        assert (await holding("heat_stack_user").send("GET", url)).status == 403
        assert (await holding("anything", project="other").send("GET", url)).status == 403
        assert len((await holding("Member").get("stacks"))["stacks"]) == 1
        await holding("janitor").ok("DELETE", url)


async def test_a_changed_file_takes_effect_and_a_broken_one_does_not(tmp_path, write):
    path = write({"stacks:index": "!"})
    async with serving(tmp_path, worker=False, policy_file=path) as api:
        write("stacks:index: [")
        assert (await api.send("GET", "stacks")).status == 403
        path.unlink()
        assert (await api.send("GET", "stacks")).status == 403
        write({"stacks:index": "role:reader"})
        assert (await api.send("GET", "stacks")).status == 200
        (tmp_path / "policy.d").mkdir()
        (tmp_path / "policy.d/10-site.yaml").write_text('"stacks:index": "role:auditor"')
        assert (await api.send("GET", "stacks")).status == 403


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("stacks:delete: !\n", "must be a string in quotes"),
        ("- role:admin", "must map"),
        ("a: [", "line 1"),
        ("stacks:delete: rule:absent", "stacks:delete"),
        ("a: rule:b\nb: rule:a", "refers to itself"),
        ("stacks:delete: role:a or http://127.0.0.1:1/ask", "asks a URL"),
        (None, "No such file"),
    ],
)
def test_a_file_that_is_wrong_is_refused_at_the_start(tmp_path, write, text, complaint):
    with pytest.raises(CannotServe, match=complaint) as refusal:
        policy.load(write(text) if text else tmp_path / "absent.yaml")
    assert "CONVERGENCE_POLICY_FILE" in str(refusal.value)


RANDOM = "OS::Heat::RandomString"
ADMINS_ONLY = {f"resource_types:{RANDOM}": "rule:project_admin"}
HOLDER = template({"word": resource(RANDOM)})


async def test_a_forbidden_type_is_refused_at_submission_wherever_it_is(tmp_path, write):
    path = write(ADMINS_ONLY | {"resource_types:AWS::CloudFormation::*": "!"})
    files = {"holder.yaml": HOLDER, "middle.yaml": template({"in": group(2, "holder.yaml")})}
    alias = {"resource_registry": {"My::Word": RANDOM}}
    async with serving(tmp_path, auth="token", policy_file=path) as api:
        member = api.acting_as("member")
        for type, definition in [
            (RANDOM, resource(RANDOM)),
            (RANDOM, resource("My::Word")),
            (RANDOM, resource("middle.yaml")),
            (RANDOM, group(3, RANDOM)),
            (RANDOM, resource("OS::Heat::ResourceChain", resources=["holder.yaml"])),
            (RANDOM, resource("OS::Heat::Stack", template={"get_file": "middle.yaml"})),
            ("OS::Keystone::User", resource("OS::Keystone::User")),  # By Heat's default.
            ("AWS::CloudFormation::Stack", resource("AWS::CloudFormation::Stack")),
        ]:
            body = {"stack_name": "web", "template": template({"it": definition})}
            reply = await member.send(
                "POST", "stacks", body | {"files": files, "environment": alias}
            )
            assert reply.error == (403, "Forbidden"), definition
            assert f"not authorized to use {type}." in reply.message
        assert (await member.get("stacks"))["stacks"] == []

        assert RANDOM not in (await member.get("resource_types"))["resource_types"]
        assert (await member.send("GET", f"resource_types/{RANDOM}")).status == 403
        assert RANDOM in (await api.acting_as("admin").get("resource_types"))["resource_types"]


async def test_a_forbidden_type_that_only_a_worker_can_see_fails_its_resource(tmp_path, write):
    late = {"get_attr": ["source", "output"]}

    def holding(value, definition):
        return template(
            {"source": resource("OS::Heat::TestResource", value=value), "it": definition}
        )

    async with serving(tmp_path, auth="token", policy_file=write(ADMINS_ONLY)) as api:
        member, inline = api.acting_as("member"), resource("OS::Heat::Stack", template=late)
        members = await member.create("members", holding(RANDOM, group(1, late)), "CREATE_FAILED")
        # An update of a nested stack has no pass of validation.
        nested = await member.create("nested", holding(json.dumps(template({})), inline))
        await member.ok("PUT", nested, {"template": holding(json.dumps(HOLDER), inline)})
        await member.settle(nested, "UPDATE_FAILED")
        for url in (members, nested):
            reason = (await member.get(url))["stack"]["stack_status_reason"]
            assert f"not authorized to use {RANDOM}" in reason
            await member.ok("DELETE", url)


async def test_a_stack_that_holds_a_forbidden_type_can_be_read_and_not_changed(tmp_path, write):
    async with serving(tmp_path, auth="token", policy_file=write(ADMINS_ONLY)) as api:
        admin, member = api.acting_as("admin"), api.acting_as("member")
        url = await admin.create(
            "web", template({"in": resource("h.yaml")}), files={"h.yaml": HOLDER}
        )
        await member.get(url)
        for method, target, body in [
            ("PUT", url, {"template": PAIR}),
            ("PATCH", url, {"template": PAIR}),
            ("POST", f"{url}/actions", {"suspend": None}),
            ("DELETE", f"{url}/abandon", None),
            ("DELETE", url, None),
        ]:
            assert (await member.send(method, target, body)).error == (403, "Forbidden"), method
        await admin.ok("DELETE", url)


async def test_in_another_project_an_administrator_only_reads_and_deletes(member):
    url, fillers = await furnish(member)
    admin, reader = cloud_admin(member), member.acting_as("reader")
    before = await member.get(f"{url}/events")

    for project in ("demo", "ops"):
        for method, pattern, path in walk(member, fillers, project):
            deletes = method == "DELETE" and re.search(r"stacks/\{name\}(/\{id\})?$", pattern)
            is_about_demo = project == "demo" or "{name}/{id}" in pattern
            if is_about_demo and not deletes and not re.search(r"/(down|delete)$", pattern):
                status, body = await peek(admin, method, path)
                assert SECRET not in body, (method, path)
                if not re.search(r"\{reference\}|(services|metrics|workers)$", pattern):
                    as_reader, _ = await peek(reader, method, path.replace("/v1/ops/", "/v1/demo/"))
                    assert status == as_reader, (method, path)
    assert await member.get(f"{url}/events") == before

    (listed,) = (await admin.get("stacks", global_tenant="true"))["stacks"]
    assert (listed["stack_name"], listed["project"]) == ("vault", "demo")
    assert (await admin.get("stacks"))["stacks"] == []
    assert (await admin.get("/ops/v1/session"))["projects"] == ["demo", "ops"]
    assert (await admin.send("GET", "stacks/vault")).status == 404
    assert (await admin.send("DELETE", f"stacks/{listed['id']}")).headers["Location"] == url
    await admin.ok("DELETE", url)
    await member.settle(url, "DELETE_COMPLETE")


async def test_no_file_lets_a_plain_token_of_ours_out_of_its_project(tmp_path, write):
    path = write({"context_is_admin": "role:admin", "stacks:global_index": "role:admin"})
    async with serving(tmp_path, worker=False, auth="token", policy_file=path) as api:
        admin = api.acting_as("admin", "other")
        assert (await admin.send("GET", "/v1/demo/stacks")).status == 403
        assert (await admin.send("GET", "stacks?global_tenant=true")).status == 403
        assert (await cloud_admin(api).send("GET", "/v1/demo/stacks")).status == 200


async def test_keystone_says_who_administers_the_cloud(with_keystone, write):
    async with with_keystone(policy_file=write({})) as holding:
        url = await holding("member").create("web", PAIR)
        services, id = holding().services, url.rpartition("/")[2]
        trust = (await services.store.tree(id)).credential
        system = {"system": {"all": True}}
        for status, caller in [
            (403, holding("admin", project="other")),
            (403, holding("admin", project="other", is_admin_project=False)),
            (403, holding("member", project="other", is_admin_project=True)),
            (403, holding("reader", **system)),
            (200, holding("admin", project="other", is_admin_project=True)),
            (200, holding("admin", **system)),
        ]:
            assert (await caller.send("GET", url)).status == status
            assert (await caller.send("GET", "stacks?global_tenant=true")).status == status

        write({"context_is_admin": "role:admin and project_id:%(project_id)s"})
        assert (await holding("admin", project="other").send("GET", url)).status == 403
        write({"context_is_admin": "role:admin and project_id:ops"})
        assert (await holding("admin", project="other").send("GET", url)).status == 403
        await holding("admin", project="ops").ok("DELETE", url)
        await holding("member").settle(url, "DELETE_COMPLETE")
        assert (await services.store.tree(id)).credential in (trust, None)
