"""The CloudFormation port. Requests are signed by keystoneclient, as Heat and the agents do."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from urllib.parse import quote, unquote, urlencode
from xml.etree import ElementTree

import pytest
from aiohttp.test_utils import TestServer
from keystoneclient.contrib.ec2.utils import Ec2Signer
from yarl import URL

from api.app import make_cfn_app
from tests.api.kit import serving
from tests.support.engine import resource, template

SUCCESS = {"Status": "SUCCESS", "Reason": "up", "UniqueId": "1", "Data": "hello"}
ODD = {"text": "<é & \x1b]]>"}
SERVERS = template(
    {
        "web": resource("OS::Heat::DeployedServer") | {"metadata": ODD},
        "db": resource("OS::Heat::DeployedServer"),
    }
)
HEAT_SETTINGS = {"collectors": ["heat", "local"], "heat": {"user_id": "stack-user"}}


def signed(api, method, path, key, prefix="", **query):
    """A URL of version 2, made as Heat makes one."""
    query |= {"AWSAccessKeyId": key[0], "SignatureVersion": "2"}
    request = {"host": URL(api.url).authority, "verb": method, "path": prefix + unquote(path)}
    query["Signature"] = Ec2Signer(key[1]).generate(request | {"params": query})
    return f"{api.url}{path}?{urlencode(query)}"


def path_of(url, kind, name):
    *_, project, _, stack, id = url.split("/")
    arn = f"arn:openstack:heat::{project}:stacks/{stack}/{id}/resources/{quote(name)}"
    return f"/v1/{kind}/{quote(arn)}"


async def describe(api, key, name, stack="shop", **more):
    query = {"Action": "DescribeStackResource", "StackName": stack, "LogicalResourceId": name}
    return await replace(api, token=None).send(
        "GET", signed(api, "GET", "/v1/", key, **query | more)
    )


async def key_of(api, url, name):
    metadata = (await api.get(f"{url}/resources/{name}/metadata"))["metadata"]
    settings = metadata["os-collect-config"]["cfn"]
    return settings["access_key_id"], settings["secret_access_key"]


def error_of(reply):
    return reply.status, ElementTree.fromstring(reply.text).findtext("Error/Code")


async def from_heat(api):
    """A stack whose resources have the private data that Heat gives them."""
    types = {
        "a handle": resource("AWS::CloudFormation::WaitConditionHandle"),
        "other": resource("OS::Heat::WaitConditionHandle"),
        "vm": resource("OS::Heat::DeployedServer", software_config_transport="POLL_SERVER_HEAT"),
    }
    exported = {
        name: {
            "resource_id": f"id of {name}",
            "resource_data": {"access_key": name, "secret_key": f"%&{name}", "user_id": name},
        }
        for name in types
    }
    exported["vm"]["metadata"] = {"os-collect-config": HEAT_SETTINGS}
    data = {"template": template(types), "resources": exported}
    return await api.create("shop", None, "ADOPT_COMPLETE", adopt_stack_data=data)


async def test_a_servers_key_describes_it_in_xml_and_in_json(member):
    url = await member.create("shop", SERVERS)
    key, metadata = (
        await key_of(member, url, "web"),
        await member.get(f"{url}/resources/web/metadata"),
    )

    as_xml = ElementTree.fromstring((await describe(member, key, "web")).text)
    detail = as_xml.find("DescribeStackResourceResult/StackResourceDetail")
    assert json.loads(detail.findtext("Metadata")) == metadata["metadata"]
    assert metadata["metadata"].items() >= ODD.items()
    assert detail.findtext("ResourceStatus") == "CREATE_COMPLETE"

    for stack in ("shop", url.rpartition("/")[2], detail.findtext("StackId")):
        as_json = (await describe(member, key, "web", stack, ContentType="JSON")).json
        shown = as_json["DescribeStackResourceResponse"]["DescribeStackResourceResult"]
        assert shown["StackResourceDetail"] == {each.tag: each.text or "" for each in detail} | {
            "Metadata": metadata["metadata"]
        }


async def test_a_key_reaches_only_its_own_resource_and_ends_with_it(member):
    neighbour = member.acting_as("member", "other")
    theirs = await neighbour.create("shop", SERVERS)
    url = await member.create("shop", SERVERS)
    key = await key_of(member, url, "web")

    assert url.rpartition("/")[2] in (await describe(member, key, "web")).text
    for wrong in (
        describe(member, key, "db"),
        describe(member, key, "absent"),
        describe(member, key, "web", "absent"),
        describe(member, key, "web", theirs.rpartition("/")[2]),
        describe(member, (key[0], "guess"), "web"),
        describe(member, ("guess", key[1]), "web"),
    ):
        assert error_of(await wrong) == (403, "AccessDenied")
    assert error_of(await describe(member, key, "web", Action="DeleteStack")) == (
        400,
        "InvalidAction",
    )

    await member.ok(
        "PUT", url, {"template": template({"db": resource("OS::Heat::DeployedServer")})}
    )
    await member.settle(url, "UPDATE_COMPLETE")
    assert error_of(await describe(member, key, "web")) == (403, "AccessDenied")


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_version_4_covers_the_whole_request_and_expires(member, method):
    key = await key_of(member, await member.create("shop", SERVERS), "web")
    query = {"Action": "DescribeStackResource", "StackName": "shop", "LogicalResourceId": "web"}

    async def ask(age=0, **changed):
        date = f"{datetime.now(UTC) - timedelta(seconds=age):%Y%m%dT%H%M%SZ}"
        scope = f"{key[0]}/{date[:8]}/heat/127/aws4_request"
        start = f"AWS4-HMAC-SHA256 Credential={scope},SignedHeaders=host;x-amz-date"
        headers = {"Host": URL(member.url).authority, "X-Amz-Date": date, "Authorization": start}
        body = urlencode(query) if method == "POST" else ""
        request = {"params": query, "verb": method, "host": "", "path": "/v1/", "headers": headers}
        signature = Ec2Signer(key[1]).generate(
            request | {"body_hash": sha256(body.encode()).hexdigest()}
        )
        headers["Authorization"] += f",Signature={signature}"
        sent = {"data" if method == "POST" else "params": query | changed}
        return await member.send(method, "/v1/", headers=headers, **sent)

    assert (await ask()).status == 200
    assert error_of(await ask(Extra="1")) == (403, "AccessDenied")
    assert error_of(await ask(age=1000)) == (400, "RequestExpired")


async def test_an_iam_key_describes_what_its_policies_allow_or_else_what_refers_to_it(member):
    def policy(*names):
        return resource("OS::Heat::AccessPolicy", AllowedResources=names)

    resources = {
        "wide": policy("a", "b"),
        "narrow": policy("a", "c"),
        "bound": resource("AWS::IAM::User", Policies=[{"get_resource": "wide"}, "narrow", {}])
        | {"depends_on": "narrow"},
        "free": resource("AWS::IAM::User"),
        "a": resource("OS::Heat::WaitConditionHandle"),
        "b": resource("OS::Heat::None"),
        "c": resource(
            "OS::Heat::Value", value=[{"get_resource": f"{n}_key"} for n in ("free", "bound")]
        ),
    }
    outputs = {}
    for user in ("bound", "free"):
        name = f"{user}_key"
        resources[name] = resource("AWS::IAM::AccessKey", UserName={"get_resource": user})
        outputs[user] = [{"get_resource": name}, {"get_attr": [name, "SecretAccessKey"]}]
    url = await member.create("shop", template(resources, outputs))
    keys = await member.outputs(url)

    for user, allowed in (("bound", ["a"]), ("free", ["c"])):
        assert [
            n for n in resources if (await describe(member, keys[user], n)).status == 200
        ] == allowed
    assert (await describe(member, (keys["bound"][0], keys["free"][1]), "a")).status == 403
    signal = signed(member, "POST", path_of(url, "signal", "a"), keys["bound"])
    assert error_of(await member.send("POST", signal)) == (403, "AccessDenied")


async def test_a_policy_that_names_no_resource_is_refused(member):
    policy = resource("OS::Heat::AccessPolicy", AllowedResources=["policy", "wbe"])
    body = {"stack_name": "shop", "template": template({"policy": policy})}
    (found,) = (await member.send("POST", "stacks", body)).json["error"]["diagnostics"]
    assert (found["message"], found["source"].strip()) == (
        "AccessPolicy resource wbe not in stack",
        '"wbe"',
    )


async def test_a_reader_is_shown_no_key_and_no_temporary_url(fake, stock, tmp_path):
    nova = {"image": stock.image, "flavor": stock.flavor, "user_data_format": "SOFTWARE_CONFIG"}
    resources = {
        "vm": resource("OS::Nova::Server", networks=[{"network": "private"}], **nova),
        "metal": resource("OS::Heat::DeployedServer"),
        "user": resource("AWS::IAM::User"),
        "key": resource("AWS::IAM::AccessKey", UserName={"get_resource": "user"}),
        "handle": resource("OS::Heat::SwiftSignalHandle"),
    }
    outputs = {
        name: {"get_attr": [name, "os_collect_config", "cfn", "secret_access_key"]}
        for name in ("vm", "metal")
    }
    outputs |= {"key": {"get_attr": ["key", "SecretAccessKey"]}, "url": {"get_resource": "handle"}}
    async with serving(tmp_path, auth="token") as api:
        url = await api.acting_as("member").create("shop", template(resources, outputs))
        secrets = (await api.acting_as("member").outputs(url)).values()
        paths = [
            "",
            "/events",
            "/resources?with_detail=true",
            *(f"/resources/{n}" for n in resources),
        ]
        for path in paths:
            shown = json.dumps(await api.acting_as("reader").ok("GET", url + path))
            assert [secret for secret in secrets if secret in shown] == [], path


async def test_a_url_that_heat_signed_works_and_a_wrong_one_changes_nothing(member):
    url, key = await from_heat(member), ("a handle", "%&a handle")
    async with TestServer(make_cfn_app(member.services)) as second:
        guest = replace(member, url=f"http://127.0.0.1:{second.port}", token=None)
        path = path_of(url, "waitcondition", "a handle")
        held = signed(guest, "PUT", path, key, Timestamp="2019-01-01T00:00:00Z")
        before = await member.get(f"{url}/events")

        for wrong in (
            held.replace("2019", "2020"),
            held.replace("&Signature=", "&Signature=A"),
            held.replace(guest.url, member.url),
            signed(guest, "POST", path, key),
            signed(guest, "PUT", path, ("other", "%&other")),
            signed(guest, "PUT", path_of(url, "waitcondition", "other"), key),
            signed(guest, "PUT", path.replace("demo", "other"), key),
        ):
            assert error_of(await guest.send("PUT", wrong, SUCCESS)) == (403, "AccessDenied")
        assert (await guest.send("PUT", held, {"unset_hook": "pre-create"})).status == 403
        assert error_of(await guest.send("PUT", held, data="{")) == (400, "InvalidParameterValue")
        assert await member.get(f"{url}/events") == before

        reply = await guest.send("PUT", held, data=json.dumps(SUCCESS))
        assert (reply.status, reply.text) == (200, "<resource>a handle</resource>")
        assert (await replace(guest, token=member.token).send("GET", "stacks")).status == 404

    behind_a_proxy = signed(
        member, "POST", path_of(url, "signal", "a handle"), key, "/heat-api-cfn"
    )
    headers = {"X-Forwarded-Prefix": "/heat-api-cfn"}
    await member.ok("POST", behind_a_proxy, SUCCESS | {"UniqueId": "2"}, headers=headers)
    assert (await member.get(f"{url}/resources/a handle/metadata"))["metadata"].keys() == {"1", "2"}


async def test_the_token_of_a_stack_user_reaches_only_its_own_resource(fake, tmp_path):
    owner, project = fake["users"].add(name="ann"), fake["projects"].add(name="anns")
    of_stack_users = fake["projects"].add(name="of the stack's users")
    async with serving(tmp_path, auth="keystone") as api:

        def holding(user, project, role):
            token = fake["tokens"].issue(user, project, [role])["id"]
            return replace(api, project=project["id"], token=token)

        url = await from_heat(holding(owner, project, "member"))
        vm, handle = (
            holding(fake["users"].add(id=name, name=name), of_stack_users, "heat_stack_user")
            for name in ("vm", "other")
        )
        stack = f"stacks/shop/{url.rpartition('/')[2]}"

        metadata = (await vm.get(f"{stack}/resources/vm/metadata"))["metadata"]
        assert metadata == {"os-collect-config": HEAT_SETTINGS, "deployments": []}
        await handle.ok("POST", f"{stack}/resources/other/signal", {"id": "7"})
        for caller, method, path, body in (
            (vm, "POST", f"{stack}/resources/other/signal", {"id": "8"}),
            (handle, "POST", f"{stack}/resources/other/signal", {"unset_hook": "pre-create"}),
            (handle, "GET", f"{stack}/resources/vm/metadata", None),
            (vm, "GET", f"{stack}/resources/vm", None),
            (vm, "GET", url, None),
        ):
            assert (await caller.send(method, path, body)).status == 403, path
        assert (await handle.get(f"{stack}/resources/other/metadata"))["metadata"].keys() == {"7"}


async def test_an_iam_user_that_was_made_in_keystone_is_deleted_there(on_cloud, fake):
    user = fake["users"].add(name="made by version 0.1")
    data = {
        "template": template({"user": resource("AWS::IAM::User")}),
        "resources": {"user": {"resource_id": user["id"], "resource_data": {"mark": "m"}}},
    }
    url = await on_cloud.create("old", None, "ADOPT_COMPLETE", adopt_stack_data=data)
    await on_cloud.ok("DELETE", url)
    await on_cloud.settle(url, "DELETE_COMPLETE")
    assert user["id"] not in fake["users"]
