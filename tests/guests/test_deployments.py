"""An agent and the engine together, as on one of Magnum's nodes."""

from dataclasses import replace

from tests.support.engine import resource, template


async def test_a_report_finishes_a_deployment_in_the_stack_of_its_server(member):
    resources = {
        "server": resource("OS::Heat::DeployedServer"),
        "run": resource(
            "OS::Heat::SoftwareDeployment",
            server={"get_resource": "server"},
            actions=["CREATE", "DELETE"],
        ),
    }
    url = await member.begin("node", template(resources))
    await member.until(f"{url}/resources/server", "CREATE_COMPLETE")
    settings = (await member.get(f"{url}/resources/server/metadata"))["metadata"][
        "os-collect-config"
    ]
    agent = replace(member, token=None)

    async def report(action):
        while True:
            for config in (await agent.get(settings["request"]["metadata_url"]))["deployments"]:
                inputs = {each["name"]: each["value"] for each in config["inputs"]}
                if inputs["deploy_action"] == action:
                    await agent.ok("POST", inputs["deploy_signal_id"], {"deploy_status_code": 0})
                    return await member.settle(url, f"{action}_COMPLETE")

    await report("CREATE")
    await member.ok("DELETE", url)
    await report("DELETE")
