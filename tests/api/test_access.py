"""Who may call what. The walks take their routes from the router, so they miss none."""

import re
from dataclasses import replace
from itertools import product

import pytest
from aiohttp import web

from api.app import CannotServe, serve
from api.tokens import issue_token
from convergence.settings import Settings
from tests.api.kit import PAIR, link, serving
from tests.fakecloud import FakeCloud
from tests.support.engine import resource, template

SECRET = "correct-horse"
GUARDED = template(
    {
        "thing": resource("OS::Heat::TestResource", value={"get_param": "password"}),
        "word": resource("OS::Heat::RandomString"),
        "handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "config": resource("OS::Heat::SoftwareConfig", config={"get_param": "password"}),
        "in": resource("in.yaml") | {"metadata": {"key": {"get_param": "password"}}},
    },
    {
        "echo": {"get_attr": ["thing", "output"]},
        "word": {"get_resource": "word"},
        "url": {"get_resource": "handle"},
    },
    {"password": {"type": "string", "hidden": True, "default": f"{SECRET}-default"}},
)
INNER = template(parameters={"pin": {"type": "string", "hidden": True}})
WAITING = template(
    {
        "handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "wait": resource(
            "AWS::CloudFormation::WaitCondition", Handle={"get_resource": "handle"}, Timeout=60
        ),
    },
    {"url": {"get_resource": "handle"}},
)
READ_WITH_A_BODY = "/live", "/members"
PUBLIC = re.compile(
    r"/(|versions|\{unknown\}|v1/?|v1/\{project\}/?|healthz|openapi\.json|ui/?)",
)


async def furnish(api):
    """A stack that is full of secrets, and what stands for each variable of the routes."""
    environment = f"parameters: {{password: {SECRET}}}\nparameter_defaults: {{pin: {SECRET}}}"
    files = {"in.yaml": INNER, "env.yaml": environment}
    url = await api.create("vault", GUARDED, files=files, environment_files=["env.yaml"])
    snapshot = await api.ok("POST", f"{url}/snapshots")
    await api.settle(url, "SNAPSHOT_COMPLETE")
    config = (await api.get(f"{url}/resources/config"))["resource"]["physical_resource_id"]
    fields = {"config_id": config, "server_id": "vm", "input_values": {"key": SECRET}}
    deployment = (await api.ok("POST", "software_deployments", fields))["software_deployment"]
    (operation, *_) = (await api.get("/ops/v1/demo/stacks/vault/operations"))["operations"]
    return url, {
        "software_configs/{id}": f"software_configs/{config}",
        "software_deployments/{id}": f"software_deployments/{deployment['id']}",
        "operations/{id}": f"operations/{operation['id']}",
        "{id}": url.rpartition("/")[2],
        "{name}": "vault",
        "{reference}": "vault",
        "{resource}": "thing",
        "{event}": (await api.get(f"{url}/resources/thing/events"))["events"][0]["id"],
        "{key}": "echo",
        "{snapshot}": snapshot["id"],
        "{server}": "vm",
        "{type}": "OS::Heat::Value",
        "{version}": "heat_template_version.wallaby",
    }


def takes_an_ec2_signature(route):
    return route.handler.__module__.startswith("api.cfn")


def walk(api, fillers, project="demo"):
    """The method, pattern and path of every route that is not meant for everyone."""
    for route in api.app.router.routes():
        pattern = path = route.resource.canonical
        if not (
            PUBLIC.fullmatch(pattern)
            or takes_an_ec2_signature(route)
            or isinstance(route.resource, web.StaticResource)
        ):
            for variable, value in (fillers | {"{project}": project}).items():
                path = path.replace(variable, value)
            assert "{" not in path
            yield route.method, pattern, path


async def peek(api, method, path):
    """The status and the start of the body, which for a stream has no end."""
    headers = {"X-Auth-Token": api.token} if api.token else {}
    options = {
        "headers": headers,
        "allow_redirects": False,
        "json": None if method in ("GET", "HEAD") else {},
    }
    async with api.session.request(method, api.url + path, **options) as response:
        is_stream = response.content_type == "text/event-stream"
        body = await (response.content.readany() if is_stream else response.read())
        return response.status, body.decode()


async def test_every_route_wants_a_token(member):
    _, fillers = await furnish(member)
    routes = list(walk(member, fillers))
    assert len(routes) > 100
    for method, _, path in routes:
        assert (await peek(replace(member, token=None), method, path))[0] == 401, (method, path)


async def test_no_token_opens_a_route_that_takes_an_ec2_signature(member):
    url, fillers = await furnish(member)
    before = await member.get(f"{url}/events")
    arn = f"arn:openstack:heat::demo:stacks/vault/{fillers['{id}']}/resources/handle"
    query = "?Action=DescribeStackResource&StackName=vault&LogicalResourceId=in"
    forged = "&SignatureVersion=2&AWSAccessKeyId=a&Signature=b"
    routes = [route for route in member.app.router.routes() if takes_an_ec2_signature(route)]
    assert len(routes) == 8

    nobody, stranger = replace(member, token=None), member.acting_as("admin", "other")
    for caller, route in product((nobody, member.acting_as("reader"), stranger, member), routes):
        path = route.resource.canonical.replace("{arn}", arn) + query
        assert (await peek(caller, route.method, path))[0] == 400, (route.method, path)
        assert (await peek(caller, route.method, path + forged))[0] == 403, (route.method, path)
    assert await member.get(f"{url}/events") == before


async def test_no_route_shows_or_changes_another_project(member):
    url, fillers = await furnish(member)
    before = await member.get(f"{url}/events")
    stranger = member.acting_as("admin", "other")

    for method, pattern, path in walk(member, fillers):
        status, body = await peek(stranger, method, path)
        assert status == 403 or "{project}" not in pattern, (method, path)
        assert "vault" not in body, (method, path)

    # Nor does it help to ask for the same things under one's own project.
    for method, pattern, path in walk(member, fillers, "other"):
        status, body = await peek(stranger, method, path)
        if re.search(r"\{(name|reference|id)\}", pattern):
            assert status in (400, 404), (method, path)
        else:
            assert "vault" not in body and SECRET not in body, (method, path)
    assert (await stranger.send("GET", "stacks?global_tenant=true")).status == 403
    assert (await stranger.get("stacks", tenant="demo"))["stacks"] == []
    assert await member.get(f"{url}/events") == before


async def test_a_reader_changes_nothing_and_sees_no_secret(member):
    url, fillers = await furnish(member)
    secrets = (await member.outputs(url)).values()
    assert SECRET in secrets
    reader, closed = member.acting_as("reader"), set()

    for method, pattern, path in walk(member, fillers):
        status, body = await peek(reader, method, path)
        assert not any(secret in body for secret in secrets), (method, path)
        if method not in ("GET", "HEAD") and not pattern.endswith(READ_WITH_A_BODY):
            assert status == 403, (method, path)
        elif status == 403:
            closed.add(re.sub(r"^/v1/\{project\}(/stacks/\{name\}/\{id\})?/", "", pattern))
    assert closed == {
        *("files", "export", "resources/{resource}/metadata", "software_configs/{id}"),
        *("software_deployments", "software_deployments/{id}"),
        *("software_deployments/metadata/{server}", "services", "/metrics", "/ops/v1/workers"),
    }
    assert (await reader.send("GET", f"{url}/resources/thing?with_attr=show")).status == 403
    detailed = await reader.send("GET", f"{url}/resources?with_detail=true&nested_depth=1")
    assert detailed.status == 200
    assert not any(secret in detailed.text for secret in secrets)


async def test_hidden_parameters_are_masked_for_a_member_too(member):
    url, fillers = await furnish(member)
    environment = await member.get(f"{url}/environment")
    event = (await member.get(f"{url}/resources/thing/events/{fillers['{event}']}"))["event"]

    assert (await member.get(url))["stack"]["parameters"]["password"] == "******"
    assert environment["parameters"] == {"password": "******"}
    assert environment["parameter_defaults"] == {"pin": "******"}
    assert event["resource_properties"]["value"] == "******"
    assert (await member.get(f"{url}/export"))["environment"]["parameters"] == {"password": SECRET}


async def test_only_a_whole_and_living_token_is_taken(member):
    admin = member.acting_as("admin").token
    forged = f"{admin.partition('.')[0]}.{member.token.partition('.')[2]}"
    expired = issue_token(member.services, "demo", "admin", lifetime=-1)
    for token in (forged, expired, "é.é", "."):
        assert (await replace(member, token=token).send("GET", "stacks")).status == 401

    assert (await member.send("GET", "services")).status == 403
    bearer = {"Authorization": f"Bearer {admin}"}
    found = await replace(member, token=None).ok("GET", "services", headers=bearer)
    assert [service["status"] for service in found["services"]] == ["up"]


@pytest.mark.parametrize("method", ["POST", "PUT"])
async def test_a_signed_url_needs_no_token_and_a_wrong_one_changes_nothing(member, method):
    url = await member.begin("web", WAITING)
    await member.until(f"{url}/resources/wait", "CREATE_IN_PROGRESS")
    signed, server = (await member.outputs(url))["url"], replace(member, token="dummy")
    signal = '{"Status": "SUCCESS", "Reason": "up", "UniqueId": "1", "Data": "hello"}'
    before = await member.get(f"{url}/events")

    for wrong in (
        signed[:-1],
        signed.partition("=")[0] + "=",
        signed.replace("/handle/", "/wait/"),
        signed.replace("/demo/", "/other/"),
        signed.replace("/web/", "/absent/"),
    ):
        assert (await server.send(method, wrong, data=signal)).error == (403, "Forbidden")
    assert (await server.send("GET", signed.replace("/signal?", "/metadata?"))).status == 403
    assert (await server.send("GET", f"{url}?{signed.partition('?')[2]}")).status == 401
    assert (await server.send(method, signed, {"unset_hook": "pre-create"})).status == 403
    assert await member.get(f"{url}/events") == before

    await server.ok(method, signed, data=signal)
    await member.settle(url, "CREATE_COMPLETE")


async def test_a_signed_metadata_url_gives_the_bare_metadata(member):
    server = resource("OS::Heat::DeployedServer", software_config_transport="POLL_SERVER_HEAT")
    url = await member.create("web", template({"vm": server}))
    metadata = (await member.get(f"{url}/resources/vm/metadata"))["metadata"]
    signed, agent = (
        metadata["os-collect-config"]["request"]["metadata_url"],
        replace(member, token=None),
    )

    assert await agent.get(signed) == metadata
    assert (await agent.send("HEAD", signed)).status == 200


async def test_with_no_auth_only_this_site_may_call(api):
    for headers, status in [
        ({"Host": "localhost:8004", "Origin": "http://localhost:8004"}, 200),
        ({"Host": "[::1]:8004", "X-Auth-Token": "ignored"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "127.0.0.1.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost/<b>"}, 400),
    ]:
        assert (await api.send("GET", "stacks", headers=headers)).status == status, headers


async def test_with_no_auth_the_server_will_not_listen_beyond_loopback(tmp_path):
    with pytest.raises(CannotServe, match="CONVERGENCE_AUTH"):
        await serve(Settings(data_dir=tmp_path), "beyond.invalid", 0)


async def test_keystone_names_the_project_and_the_role(tmp_path, monkeypatch):
    with FakeCloud() as cloud:
        for name, value in cloud.environment(tmp_path).items():
            monkeypatch.setenv(name, value)
        user, project = cloud["users"].add(name="ann"), cloud["projects"].add(name="anns")
        async with serving(tmp_path, auth="keystone") as api:

            def holding(*roles):
                token = cloud["tokens"].issue(user, project, roles)["id"]
                return replace(api, project=project["id"], token=token)

            url = await holding("reader", "member").create("web", PAIR)
            (stack,) = (await holding("reader").get("stacks"))["stacks"]
            assert (link(stack, "self"), stack["stack_owner"]) == (url, "ann")
            assert (await api.services.store.tree(stack["id"])).credential
            assert (await holding("reader").send("DELETE", url)).status == 403
            assert (await holding("heat_stack_user").send("GET", url)).status == 403
            assert (await holding("admin").send("GET", "/v1/other/stacks")).status == 403
            assert (await api.acting_as("admin", project["id"]).send("GET", url)).status == 401
