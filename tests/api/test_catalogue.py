"""What the service says of itself and of its types."""

import re


async def test_versions_are_discovered_with_no_token(member):
    member.token = None
    for path in ("/", "/versions", "/v2/demo/stacks"):
        reply = await member.send("GET", path)
        assert (reply.status, reply.json["versions"][0]["id"]) == (300, "v1.0")
    for path in ("/v1", "/v1/", "/v1/demo"):
        assert (await member.get(path))["version"]["links"][0]["href"] == f"{member.url}/v1/"


async def test_a_type_shows_its_schema_in_heats_terms(api):
    shown = await api.get("resource_types/OS::Heat::RandomString")
    length, classes = shown["properties"]["length"], shown["properties"]["character_classes"]

    assert (length["type"], length["default"], length["update_allowed"]) == ("integer", 32, False)
    assert length["constraints"] == [{"range": {"min": 1, "max": 512}}]
    assert "digits" in classes["schema"]["*"]["schema"]["class"]["constraints"][0]["allowed_values"]
    found = await api.get("resource_types", name="OS::Heat::(Ran|Val)")
    assert found["resource_types"] == ["OS::Heat::RandomString", "OS::Heat::Value"]
    assert "ALLOW_LOCAL" in (await api.send("GET", "resource_types/Local::File")).message


async def test_the_template_written_for_each_type_is_valid(api):
    for name in (await api.get("resource_types"))["resource_types"]:
        for format in ("hot", "cfn"):
            written = await api.get(f"resource_types/{name}/template", template_type=format)
            reply = await api.send("POST", "validate?strict=true", {"template": written})
            assert reply.status == 200, (name, format, reply.message)


async def test_the_openapi_document_describes_every_route(api):
    reply = await api.send("GET", "/openapi.json")
    paths, schemas = reply.json["paths"], reply.json["components"]["schemas"]

    assert "get" in paths["/ops/v1/{project}/stacks/{name}/operations"]
    assert len({re.sub(r"{\w+}", "{}", path) for path in paths}) == len(paths)
    assert all(operation["summary"] for path in paths.values() for operation in path.values())
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', reply.text)) == set(schemas)
