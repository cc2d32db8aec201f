import json

from tests.support.engine import resource, template, thing

PREVIEW = "/v1/test/stacks/preview"
TEXT = {"text": {"type": "string", "default": "one"}}
READ = {"get_param": "text"}


def names(reply):
    """The sections that are not empty, each entry with its parent."""
    return {
        section: sorted(f"{e.get('parent_resource', '')}/{e['resource_name']}" for e in entries)
        for section, entries in reply["resource_changes"].items()
        if entries
    }


def files(*innermost):
    inner = template({name: thing() for name in innermost})
    return {"outer.yaml": template({"inner": resource("inner.yaml")}), "inner.yaml": inner}


async def test_a_create_preview_nests_its_lists_and_has_no_ids(call):
    member = resource("node.yaml", text=READ)
    resources = {
        "first": resource("OS::Heat::TestResource", value=READ),
        "second": resource("OS::Heat::TestResource", value={"get_attr": ["first", "output"]}),
        "web": resource("OS::Heat::ResourceGroup", count=2, resource_def=member),
    }
    body = {
        "template": template(resources, {}, TEXT),
        "files": {"node.yaml": template({"port": thing(value=READ)}, {}, TEXT)},
    }
    stack = (await call("POST", PREVIEW, stack_name="s", **body))["stack"]
    assert (stack["id"], stack["parameters"]["OS::stack_id"]) == ("None", "None")
    assert "stack_status" not in stack
    first, (_, (port,)), second = stack["resources"]
    assert (first["required_by"], first["attributes"]) == (["second"], {"output": None})
    assert (first["resource_action"], first["creation_time"]) == ("INIT", None)
    assert (second["properties"]["value"], second["properties"]["wait_secs"]) == (None, 0)
    assert (port["stack_name"], port["parent_resource"]) == ("s-web-1", "1")
    assert port["properties"]["value"] == "one"
    await call("GET", "/v1/test/stacks/s", 404)


async def test_a_create_preview_refuses_what_a_create_would(engine, call):
    await engine.up(template())
    await call("POST", PREVIEW, 409, stack_name="s", template=template())
    await call("POST", PREVIEW, 400, stack_name="t", template=template({"a": thing(value=READ)}))


async def test_previews_hide_what_is_hidden(engine, call):
    secret = {"text": {"type": "string", "default": "hunter2", "hidden": True}}
    marked = thing(value=READ) | {"metadata": {"key": READ}}
    group = resource("OS::Heat::ResourceGroup", resource_def=marked)
    document = template({"a": marked, "g": group}, {}, secret)
    created = await call("POST", PREVIEW, stack_name="s", template=document)
    stack = await engine.up(document)
    updated = await call("PATCH", f"/v1/test/stacks/s/{stack.id}/preview?show_nested=true")
    assert names(updated) == {"unchanged": ["/a", "g/0"], "updated": ["/g"]}
    assert "hunter2" not in json.dumps([created, updated])


async def test_an_update_preview_reads_attributes_as_they_are_now(engine, call):
    resources = {"base": thing(value=READ), "top": thing(fixed={"get_attr": ["base", "value"]})}
    stack = await engine.up(template(resources, {}, TEXT))
    path = f"/v1/test/stacks/s/{stack.id}/preview"
    patched = await call("PATCH", path, parameters={"text": "two"})
    assert names(patched) == {"updated": ["/base"], "unchanged": ["/top"]}
    rewired = {"new": thing(), "top": thing(fixed={"get_resource": "new"})}
    put = await call("PUT", path, template=template(rewired))
    assert names(put) == {"added": ["/new"], "replaced": ["/top"], "deleted": ["/base"]}
    assert (await engine.stack()).state == "CREATE_COMPLETE"


async def test_nested_resources_are_shown_on_request(engine, call):
    document = template({"outer": resource("outer.yaml")})
    stack = await engine.up(document, files=files("a", "b"))
    path = f"/v1/test/stacks/s/{stack.id}/preview"
    body = {"template": document, "files": files("a", "c")}
    assert names(await call("PUT", path, **body)) == {"updated": ["/outer"]}
    assert names(await call("PUT", f"{path}?show_nested=true", **body)) == {
        "updated": ["/outer", "outer/inner"],
        "unchanged": ["inner/a"],
        "deleted": ["inner/b"],
        "added": ["inner/c"],
    }
    emptied = template({"outer": resource("OS::Heat::None")})
    assert names(await call("PUT", f"{path}?show_nested=true", template=emptied)) == {
        "replaced": ["/outer"],
        "deleted": ["inner/a", "inner/b", "outer/inner"],
    }
