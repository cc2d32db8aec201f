import pytest

from convergence.providers import Done, Failure, Replace
from convergence.providers.builtin import software

DEPLOYMENT = "OS::Heat::SoftwareDeployment"
SCRIPT = {
    "config": "echo",
    "group": "script",
    "inputs": [{"name": "who", "default": "all"}, {"name": "disk", "replace_on_change": True}],
    "outputs": [{"name": "result"}, {"name": "problem", "error_output": True}],
}


@pytest.fixture
async def server(context):
    return await context.create("OS::Heat::DeployedServer", name="server", metadata={"a": 1})


@pytest.fixture
async def deploy(context, server):
    script = await context.create("OS::Heat::SoftwareConfig", SCRIPT, name="script")
    usual = {"config": script.reference, "server": server.reference}
    return lambda type=DEPLOYMENT, **more: context.add(type, {**usual, **more}, name="install")


async def offered(server):
    return (await server.ask("served_metadata"))["deployments"]


async def values_offered(server):
    (config,) = await offered(server)
    return {each["name"]: each["value"] for each in config["inputs"]}


async def finish(deployment, *action, outputs=None):
    assert (await deployment.run(*action)).for_signal
    await deployment.signal(outputs)
    assert isinstance(await deployment.run(*action), Done)


async def test_a_server_is_offered_the_config_with_its_inputs(context, server, deploy):
    deployment = deploy(input_values={"extra": [1]})
    assert (await deployment.run("create")).for_signal
    url = context.signal_url
    assert await values_offered(server) == {
        "who": "all",
        "disk": "",
        "extra": [1],
        "deploy_server_id": server.reference,
        "deploy_action": "CREATE",
        "deploy_stack_id": f"stack/{context.stack_id}",
        "deploy_resource_name": "install",
        "deploy_signal_transport": "CFN_SIGNAL",
        "deploy_signal_id": url,
        "deploy_signal_verb": "POST",
    }


async def test_a_server_is_told_where_to_poll(context, server):
    metadata = await server.ask("served_metadata")
    settings = {
        "collectors": ["request", "local"],
        "request": {"metadata_url": context.metadata_url},
        "cfn": {
            "metadata_url": "http://127.0.0.1:8004/v1/",
            "access_key_id": server.data["access_key"],
            "secret_access_key": server.data["secret_key"],
            "stack_name": "stack",
            "path": f"{server.name}.Metadata",
        },
    }
    assert metadata == {"a": 1, "deployments": [], "os-collect-config": settings}
    assert server.attributes["os_collect_config"] == settings


async def test_reported_outputs_become_attributes(deploy):
    deployment = deploy()
    await finish(deployment, "create", outputs={"result": "ok", "deploy_stdout": "hi", "stray": 1})
    assert await deployment.ask("attribute", "result") == "ok"
    assert await deployment.ask("attribute", "deploy_stdout") == "hi"
    assert await deployment.ask("attribute", "problem") is None
    with pytest.raises(Failure, match="install stray"):
        await deployment.ask("attribute", "stray")


@pytest.mark.parametrize(
    ("report", "reason"),
    [
        ({"deploy_status_code": 2}, "non-zero status code: 2"),
        ({"problem": "full"}, "problem : full"),
    ],
)
async def test_a_bad_report_fails_the_deployment(deploy, report, reason):
    deployment = deploy()
    await deployment.run("create")
    await deployment.signal({**report, "deploy_stderr": "why"})
    with pytest.raises(Failure, match=f"Deployment to server failed: .*{reason}"):
        await deployment.run("create")
    assert await deployment.ask("attribute", "deploy_stderr") == "why"


async def test_a_late_or_malformed_report_changes_nothing(deploy):
    deployment = deploy()
    await finish(deployment, "create", outputs={"result": "first"})
    await deployment.signal({"result": "second", "deploy_status_code": 1})
    with pytest.raises(Failure, match="JSON object"):
        await deployment.signal(["result"])
    assert await deployment.ask("attribute", "result") == "first"
    assert (await deployment.ask("observe")).fault is None


async def test_a_repeated_create_keeps_the_report_that_came_between(server, deploy):
    deployment = deploy()
    await deployment.ask("create")
    before = await offered(server)
    await deployment.signal({"result": "ok"})
    assert await deployment.run("create") == Done(deployment.token)
    assert await offered(server) == before


async def test_each_update_offers_a_new_config_and_a_delete_leaves_none(context, server, deploy):
    deployment = deploy()
    await finish(deployment, "create")
    ids = set()
    for who in ("ann", "bob", "ann"):
        await finish(deployment, "update", deployment.change(input_values={"who": who}))
        ids |= {config["id"] for config in await offered(server)}
    assert len(ids) == 3
    assert len(await software.list_configs(context.records)) == 2
    assert isinstance(await deployment.run("delete"), Done)
    assert len(context.records.all) == 1


async def test_a_new_value_of_a_replacing_input_asks_for_a_replacement(server, deploy):
    deployment = deploy(signal_transport="NO_SIGNAL")
    await deployment.run("create")
    await deployment.update(input_values={"who": "ann"})
    assert (await values_offered(server))["deploy_action"] == "UPDATE"
    with pytest.raises(Replace):
        await deployment.update(input_values={"disk": "vdb"})
    assert (await values_offered(server))["disk"] == ""


async def test_only_the_named_actions_run(server, deploy):
    deployment = deploy(actions=["DELETE"])
    assert await deployment.run("create") == Done()
    assert await deployment.run("suspend") == Done()
    assert await offered(server) == []
    await finish(deployment, "delete")
    assert await offered(server) == []


async def test_a_component_names_its_own_actions(context, deploy):
    configs = [{"tool": "script", "actions": ["SUSPEND"], "config": "stop"}]
    component = await context.create("OS::Heat::SoftwareComponent", {"configs": configs})
    assert component.attributes["configs"] == configs
    deployment = deploy(config=component.reference)
    assert await deployment.run("create") == Done()
    await finish(deployment, "suspend")


@pytest.mark.parametrize(("server_id", "waits"), [("web", True), ("vanished", False)])
async def test_a_delete_waits_only_for_a_server_that_exists(cloud_context, server_id, waits):
    deployment = cloud_context.add(DEPLOYMENT, {"server": server_id, "actions": ["DELETE"]})
    assert isinstance(await deployment.run("delete"), Done) is not waits


async def test_configs_are_offered_in_the_order_of_their_names(server, deploy):
    for name in ("20-app", "10-base"):
        await deploy(name=name, signal_transport="NO_SIGNAL").run("create")
    assert [config["name"] for config in await offered(server)] == ["10-base", "20-app"]


async def test_a_structured_config_gets_its_inputs_filled_in(context, server, deploy):
    data = {"users": [{"get_input": "who"}], "unknown": {"get_input": "what"}}
    config = await context.create("OS::Heat::StructuredConfig", {"config": data})
    given = {"config": config.reference, "input_values": {"who": "ann"}}
    await deploy("OS::Heat::StructuredDeployment", **given).run("create")
    assert (await offered(server))[0]["config"] == {"users": ["ann"], "unknown": None}
    strict = deploy("OS::Heat::StructuredDeployment", **given, input_values_validate="STRICT")
    with pytest.raises(Failure, match=r"\(what\) was not provided"):
        await strict.run("create")


async def test_a_transport_through_zaqar_fails_clearly(deploy):
    deployment = deploy(signal_transport="ZAQAR_SIGNAL", actions=["CREATE", "DELETE"])
    with pytest.raises(Failure, match=r"needs Zaqar.*CFN_SIGNAL"):
        await deployment.run("create")
    assert await deployment.run("delete") == Done()
