"""A stack's life over HTTP."""

import json
from urllib.parse import quote

from tests.api.kit import PAIR, link, serving
from tests.support.engine import resource, template

RANDOM = template({"word": resource("OS::Heat::RandomString")}, {"word": {"get_resource": "word"}})


async def test_a_look_up_redirects_and_keeps_its_query(api):
    url = await api.create("web", PAIR)
    id = url.rpartition("/")[2]
    for reference in ("web", id, quote(f"arn:openstack:heat::demo:stacks/web/{id}", "")):
        reply = await api.send("GET", f"stacks/{reference}/events?limit=1&limit=2")
        assert (reply.status, reply.headers["Location"]) == (302, f"{url}/events?limit=1&limit=2")


async def test_a_deleted_stack_is_found_by_id_alone(either):
    url = await either.create("web", PAIR)
    await either.ok("DELETE", url)
    await either.settle(url, "DELETE_COMPLETE")

    assert (await either.send("GET", "stacks/web")).error == (404, "EntityNotFound")
    assert (await either.send("GET", f"stacks/{url.rpartition('/')[2]}")).status == 302
    assert "outputs" not in (await either.get(url))["stack"]
    assert (await either.get("stacks"))["stacks"] == []
    assert len((await either.get("stacks", show_deleted="True"))["stacks"]) == 1


async def test_a_new_stack_shows_its_event_and_resources_before_any_worker_runs(tmp_path):
    async with serving(tmp_path, worker=False) as api:
        url = await api.begin("web", PAIR)
        (event,) = (await api.get(f"{url}/events"))["events"]
        listed = (await api.get(f"{url}/resources"))["resources"]
        shown = (await api.get(f"{url}/resources/first"))["resource"]

    assert (event["resource_name"], event["resource_status"]) == ("web", "CREATE_IN_PROGRESS")
    assert [each["resource_status"] for each in listed] == ["INIT_COMPLETE"] * 2
    assert shown["required_by"] == ["second"]


async def test_a_patch_keeps_what_it_leaves_out_and_a_put_does_not(api):
    url = await api.create("web", PAIR, parameters={"text": "two"}, tags="a,b", timeout_mins=7)

    async def after(method, body):
        await api.ok(method, url, body)
        await api.settle(url, "UPDATE_COMPLETE")
        stack = (await api.get(url))["stack"]
        return stack["parameters"].get("text"), stack["tags"], stack["timeout_mins"]

    assert await after("PATCH", {"template": None, "tags": None}) == ("two", ["a", "b"], 7)
    assert await after("PATCH", {"clear_parameters": ["text"], "tags": ["c"]}) == ("one", ["c"], 7)
    assert await after("PUT", {"template": PAIR, "parameters": {"text": "3"}}) == ("3", [], 7)
    assert await after("PATCH", {"template": RANDOM}) == (None, [], 7)


async def test_an_environment_file_overrides_the_request_with_a_warning(api):
    body = {
        "template": PAIR,
        "parameters": {"text": "asked"},
        "files": {"env.yaml": "parameters: {text: filed}"},
        "environment_files": ["env.yaml"],
    }
    validated = await api.ok("POST", "validate", body)
    made = await api.ok("POST", "stacks", body | {"stack_name": "web"})
    url = link(made["stack"], "self")

    assert [found["file"] for found in made["warnings"]] == ["env.yaml"]
    assert validated["warnings"] == made["warnings"]
    assert (await api.get(url))["stack"]["parameters"]["text"] == "filed"
    assert (await api.ok("PUT", url, body | {"parameters_win": True}))["warnings"] == []
    assert (await api.get(url))["stack"]["parameters"]["text"] == "asked"


async def test_a_bad_template_is_refused_with_its_place_and_stores_nothing(api):
    text = "heat_template_version: wallaby\nresources:\n  a: {type: OS::Heat::Valu}\n"
    body = {"stack_name": "web", "template": text, "template_name": "web.yaml"}
    reply = await api.send("POST", "stacks", body)

    (found,) = reply.json["error"]["diagnostics"]
    assert (reply.status, found["file"], found["line"]) == (400, "web.yaml", 3)
    assert "did you mean 'OS::Heat::Value'?" in reply.message
    assert (await api.get("stacks", show_deleted="true"))["stacks"] == []


async def test_validation_only_warns_of_nested_properties(api):
    body = {
        "template": template({"inner": resource("inner.yaml")}),
        "files": {"inner.yaml": template({"word": resource("OS::Heat::RandomString", lenght=3)})},
    }
    assert "did you mean 'length'?" in str((await api.ok("POST", "validate", body))["warnings"])
    assert "inner" in (await api.ok("POST", "validate?show_nested=true", body))["NestedParameters"]


async def test_a_nested_stack_is_shown_but_takes_no_action(api):
    url = await api.create("web", template({"in": resource("in.yaml")}), files={"in.yaml": PAIR})
    nested = link((await api.get(f"{url}/resources/in"))["resource"], "nested")

    assert await api.outputs(nested) == {"said": "one"}
    assert await api.get(f"{nested}/template") == PAIR
    refused = await api.send("POST", f"{nested}/actions", {"suspend": None})
    assert refused.error == (400, "NotSupported")


async def test_an_abandoned_stack_is_adopted_with_its_values(api):
    outer = template({"in": resource("in.yaml")}, {"word": {"get_attr": ["in", "word"]}})
    url = await api.create("web", outer, files={"in.yaml": RANDOM})
    before = await api.outputs(url)
    data = await api.ok("DELETE", f"{url}/abandon")
    await api.settle(url, "DELETE_COMPLETE")

    url = await api.create("web", None, "ADOPT_COMPLETE", adopt_stack_data=json.dumps(data))
    assert await api.outputs(url) == before


async def test_a_snapshot_is_restored_and_deleted(api):
    url = await api.create("web", PAIR, parameters={"text": "old"})
    taken = await api.ok("POST", f"{url}/snapshots", {"name": "before"})
    snapshot = f"{url}/snapshots/{taken['id']}"
    await api.settle(url, "SNAPSHOT_COMPLETE")
    await api.ok("PUT", url, {"template": RANDOM})
    await api.settle(url, "UPDATE_COMPLETE")

    await api.ok("POST", f"{snapshot}/restore")
    await api.settle(url, "RESTORE_COMPLETE")
    assert await api.outputs(url) == {"said": "old"}
    await api.ok("DELETE", snapshot)
    assert (await api.get(f"{url}/snapshots"))["snapshots"] == []


async def test_a_resource_may_have_any_name(api):
    name = "a b#{c}?%é"
    url = await api.create("web", template({name: resource("in.yaml")}), files={"in.yaml": PAIR})
    (listed,) = (await api.get(f"{url}/resources"))["resources"]

    assert (await api.get(link(listed, "self")))["resource"]["resource_name"] == name
    assert await api.outputs(link(listed, "nested")) == {"said": "one"}
    for event in (await api.get(f"{url}/events", nested_depth=1))["events"]:
        assert (await api.get(link(event, "self")))["event"]["id"] == event["id"]


async def test_a_change_to_a_deployment_wakes_the_resource_that_waits_for_it(api):
    document = template(
        {
            "config": resource("OS::Heat::SoftwareConfig", config="true"),
            "run": resource(
                "OS::Heat::SoftwareDeployment", config={"get_resource": "config"}, server="vm"
            ),
        }
    )
    url = await api.begin("web", document)
    while not (await api.get(f"{url}/resources/run"))["resource"]["physical_resource_id"]:
        pass
    (waiting,) = (await api.get("software_deployments", server_id="vm"))["software_deployments"]
    (config,) = (await api.get("software_deployments/metadata/vm"))["metadata"]
    assert config["config"] == "true"

    await api.ok("PUT", f"software_deployments/{waiting['id']}", {"status": "COMPLETE"})
    await api.settle(url, "CREATE_COMPLETE")
