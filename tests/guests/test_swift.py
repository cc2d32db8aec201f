"""Signals, metadata and files that go through Swift. tests/cloud runs these on a real one."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from yarl import URL

from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.services import SWIFT
from tests.providers.openstack.sites import unique
from tests.support.engine import resource, template


@asynccontextmanager
async def running(api, document, **body):
    url = await api.begin(unique("swift"), document, **body)
    try:
        yield url
    finally:
        await api.ok("DELETE", url)
        await api.settle(url, "DELETE_COMPLETE")


async def swift(api, method, path, body=None):
    return await (await api.services.clouds.connect(None)).call(SWIFT, method, path, body)


async def assert_container_is_gone(api, temp_url):
    with pytest.raises(CloudError) as caught:
        await swift(api, "HEAD", f"/{URL(temp_url).parts[-2]}")
    assert caught.value.status == 404


def waiting(kind, count=1, timeout=600):
    handle, condition, url = {
        "SwiftSignal": (
            resource("OS::Heat::SwiftSignalHandle"),
            "OS::Heat::SwiftSignal",
            "endpoint",
        ),
        "WaitCondition": (
            resource("OS::Heat::WaitConditionHandle", signal_transport="TEMP_URL_SIGNAL"),
            "OS::Heat::WaitCondition",
            "signal",
        ),
    }[kind]
    wait = resource(condition, handle={"get_resource": "handle"}, count=count, timeout=timeout)
    outputs = {"url": {"get_attr": ["handle", url]}, "data": {"get_attr": ["wait", "data"]}}
    return template({"handle": handle, "wait": wait}, outputs)


async def url_of_handle(api, stack):
    await api.until(f"{stack}/resources/handle", "CREATE_COMPLETE")
    url = (await api.outputs(stack))["url"]
    return json.loads(url)["alarm_url"] if url.startswith("{") else url


@pytest.mark.parametrize("kind", ["SwiftSignal", "WaitCondition"])
async def test_a_condition_counts_the_signals_in_swift_by_their_ids(on_cloud, kind):
    async with running(on_cloud, waiting(kind, count=3)) as stack:
        url = await url_of_handle(on_cloud, stack)
        assert (await on_cloud.send("PUT", url.replace("/signal?", "/other?"))).status == 401
        for body in ("", '{"id": "a", "data": 1}', '{"id": "a", "data": 2}', '{"id": "b"}'):
            assert (await on_cloud.send("PUT", url, data=body)).status == 201
        await on_cloud.settle(stack, "CREATE_COMPLETE")
        assert json.loads((await on_cloud.outputs(stack))["data"]) == {"1": None, "a": 2, "b": None}
    await assert_container_is_gone(on_cloud, url)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (
            '{"status": "FAILURE", "reason": "no disk"}',
            "SwiftSignalFailure: resources.wait: no disk",
        ),
        ('{"status": "MAYBE"}', "Unknown status"),
        ("not JSON", "Failed to parse JSON data"),
        (json.dumps({"data": "x" * 5000}), "CONVERGENCE_MAX_SIGNAL_BYTES"),
    ],
    ids=["failure", "status", "syntax", "size"],
)
async def test_a_bad_signal_fails_the_condition(on_cloud, body, reason):
    async with running(on_cloud, waiting("SwiftSignal")) as stack:
        await on_cloud.send("PUT", await url_of_handle(on_cloud, stack), data=body)
        await on_cloud.settle(stack, "CREATE_FAILED")
        assert reason in (await on_cloud.get(stack))["stack"]["stack_status_reason"]


@pytest.mark.parametrize("kind", ["OS::Heat::DeployedServer", "OS::Nova::Server"])
async def test_an_agent_that_reaches_only_swift_gets_deployments_and_reports(on_cloud, stock, kind):
    transport = {"type": "string", "default": "POLL_TEMP_URL"}
    server = {"software_config_transport": {"get_param": "transport"}}
    if kind == "OS::Nova::Server":
        server |= {
            "image": stock.image,
            "flavor": stock.flavor,
            "networks": [{"network": "private"}],
        }
        server["user_data_format"] = "SOFTWARE_CONFIG"
    resources = {
        "server": resource(kind, **server) | {"metadata": {"word": {"get_param": "word"}}},
        "config": resource("OS::Heat::SoftwareConfig", outputs=[{"name": "result"}]),
        "run": resource(
            "OS::Heat::SoftwareDeployment",
            server={"get_resource": "server"},
            config={"get_resource": "config"},
            input_values={"word": {"get_param": "word"}},
            signal_transport="TEMP_URL_SIGNAL",
        ),
    }
    outputs = {
        "agent": {"get_attr": ["server", "os_collect_config"]},
        "server": {"get_resource": "server"},
        "result": {"get_attr": ["run", "result"]},
    }
    parameters = {"word": {"type": "string", "default": "one"}, "transport": transport}

    async def apply(word):
        while True:
            metadata = await on_cloud.ok("GET", polled)
            for config in metadata["deployments"]:
                inputs = {each["name"]: each["value"] for each in config["inputs"]}
                if inputs["word"] == word:
                    assert metadata["word"] == word
                    verb, url = inputs["deploy_signal_verb"], inputs["deploy_signal_id"]
                    await on_cloud.ok(verb, url, {"result": word.upper()})
                    return url
            await asyncio.sleep(0.05)

    async with running(on_cloud, template(resources, outputs, parameters)) as stack:
        await on_cloud.until(f"{stack}/resources/server", "CREATE_COMPLETE")
        shown = await on_cloud.outputs(stack)
        polled = shown["agent"]["request"]["metadata_url"]
        assert (await on_cloud.send("PUT", polled, {})).status == 401
        await apply("one")
        await on_cloud.settle(stack, "CREATE_COMPLETE")
        await on_cloud.ok("PATCH", stack, {"parameters": {"word": "two"}})
        reported = await apply("two")
        await on_cloud.settle(stack, "UPDATE_COMPLETE")
        assert (await on_cloud.outputs(stack))["result"] == "TWO"

        config = (await on_cloud.ok("POST", "software_configs", {"name": "z"}))["software_config"]
        fields = {"config_id": config["id"], "server_id": shown["server"]}
        made = (await on_cloud.ok("POST", "software_deployments", fields))["software_deployment"]
        assert (await on_cloud.ok("GET", polled))["deployments"][-1]["name"] == "z"
        await on_cloud.ok("DELETE", f"software_deployments/{made['id']}")
        assert len((await on_cloud.ok("GET", polled))["deployments"]) == 1

        await on_cloud.ok("PATCH", stack, {"parameters": {"transport": "POLL_SERVER_HEAT"}})
        await on_cloud.settle(stack, "UPDATE_COMPLETE")
        told = (await on_cloud.ok("GET", polled))["os-collect-config"]["request"]["metadata_url"]
        assert told.startswith(on_cloud.url)
    for url in (polled, reported):
        await assert_container_is_gone(on_cloud, url)


async def test_a_successor_keeps_the_object_that_a_template_names(on_cloud):
    def named(name):
        place = {"container": container, "object": "mine é"}
        server = resource(
            "OS::Heat::DeployedServer",
            software_config_transport="POLL_TEMP_URL",
            deployment_swift_data=place,
        )
        url = {"get_attr": [name, "os_collect_config", "request", "metadata_url"]}
        return template({name: server | {"metadata": {"is": name}}}, {"url": url})

    container = unique("shared")
    async with running(on_cloud, named("old")) as stack:
        await on_cloud.settle(stack, "CREATE_COMPLETE")
        url = (await on_cloud.outputs(stack))["url"]
        await on_cloud.ok("PUT", stack, {"template": named("new")})
        await on_cloud.settle(stack, "UPDATE_COMPLETE")
        assert (await on_cloud.ok("GET", url))["is"] == "new"
    await assert_container_is_gone(on_cloud, url)


async def test_files_come_from_a_container_unless_the_request_has_them(on_cloud):
    container = unique("files")
    objects = {"env.yaml": "parameters: {word: stored}", "a/é b": "one", "both": "lost", "none": ""}
    outputs = {name: {"get_file": name} for name in objects} | {"word": {"get_param": "word"}}
    document = template({}, outputs, {"word": {"type": "string"}})
    body = {
        "files_container": container,
        "files": {"both": "sent"},
        "environment_files": ["env.yaml"],
    }
    request = body | {"stack_name": "refused", "template": document}
    assert (await on_cloud.send("POST", "stacks", request)).error == (404, "NotFound")

    def path(name):
        return URL.build(path=f"/{container}/{name}").raw_path

    await swift(on_cloud, "PUT", f"/{container}")
    try:
        for name, text in objects.items():
            await swift(on_cloud, "PUT", path(name), text)
        async with running(on_cloud, document, **body) as stack:
            await on_cloud.settle(stack, "CREATE_COMPLETE")
            assert await on_cloud.outputs(stack) == objects | {"both": "sent", "word": "stored"}
        await swift(on_cloud, "PUT", path("none"), "x" * 2**16)
        assert "MAX_REQUEST_BYTES" in (await on_cloud.send("POST", "stacks", request)).message
    finally:
        for name in objects:
            await swift(on_cloud, "DELETE", path(name))
        await swift(on_cloud, "DELETE", f"/{container}")
