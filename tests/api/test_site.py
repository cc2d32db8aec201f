"""What an operator sets for every stack: an environment, and a limit for each project."""

import asyncio
import json

import pytest

from api.errors import CannotServe
from api.site import Site
from convergence.settings import Settings
from tests.api.kit import PAIR, group, serving
from tests.support.engine import resource, template


def greeter(greeting):
    return template(
        {},
        {"line": {"list_join": [" ", [greeting, {"get_param": "who"}]]}},
        {"who": {"type": "string"}, "times": {"type": "number", "default": 1}},
    )


USER = template(
    {"one": resource("Site::Greeter", who="Ada"), "many": group(2, "Old::Value")},
    {"line": {"get_attr": ["one", "line"]}},
)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "environment.d"
    folder.mkdir()
    (tmp_path / "greeter.yaml").write_text(json.dumps(greeter("Hello")))
    (folder / "10-first.yaml").write_text(
        f"""resource_registry:
          Site::Greeter: {tmp_path.as_uri()}/greeter.yaml
          Site::Relative: ../greeter.yaml
          Site::Absent: {tmp_path.as_uri()}/absent.yaml
          Old::Value: OS::Heat::Value"""
    )
    (folder / "20-later.yaml").write_text("resource_registry: {Old::Value: OS::Heat::None}")
    return folder


async def test_the_sites_registry_lies_under_every_stacks(tmp_path, folder):
    async with serving(tmp_path, environment_dir=folder) as api:
        url = await api.create("web", USER)
        assert await api.outputs(url) == {"line": "Hello Ada"}
        assert await api.get(f"{url}/files") == {}
        assert (await api.get(f"{url}/environment"))["resource_registry"] == {"resources": {}}

        own = {"resource_registry": {"Site::Greeter": "own.yaml"}}
        other = await api.create("own", USER, environment=own, files={"own.yaml": greeter("Hi")})
        assert await api.outputs(other) == {"line": "Hi Ada"}

        absent = {"template": template({"it": resource("Site::Absent")})}
        assert "absent.yaml" in (await api.send("POST", "validate", absent)).message

        names = (await api.get("resource_types", name="Site::"))["resource_types"]
        assert names == ["Site::Greeter", "Site::Relative"]
        shown = await api.get("resource_types/Site::Relative")
        assert {name: (p["type"], p["required"]) for name, p in shown["properties"].items()} == {
            "who": ("string", True),
            "times": ("number", False),
        }
        assert list(shown["attributes"]) == ["line"]


async def test_a_stack_keeps_the_sites_templates_until_its_next_update(tmp_path, folder):
    async with serving(tmp_path, environment_dir=folder) as api:
        path = (await api.create("web", USER)).removeprefix(api.url)
    (tmp_path / "greeter.yaml").write_text(json.dumps(greeter("Goodbye")))
    async with serving(tmp_path, environment_dir=folder) as api:
        assert await api.outputs(path) == {"line": "Hello Ada"}
        await api.ok("PATCH", path, {})
        await api.settle(path, "UPDATE_COMPLETE")
        assert await api.outputs(path) == {"line": "Goodbye Ada"}


async def test_a_users_registry_can_not_name_a_file_of_the_server(tmp_path, folder):
    (tmp_path / "private.yaml").write_text(json.dumps(greeter("Secret")))
    own = {"resource_registry": {"Site::Greeter": f"{tmp_path.as_uri()}/private.yaml"}}
    async with serving(tmp_path, worker=False, environment_dir=folder) as api:
        reply = await api.send("POST", "validate", {"template": USER, "environment": own})
        assert reply.status == 400 and "not among the files" in reply.message


def test_a_broken_environment_stops_the_server(folder):
    (folder / "30-broken.yaml").write_text("resource_registri: {}")
    with pytest.raises(CannotServe, match=r"CONVERGENCE_ENVIRONMENT_DIR.*resource_registri"):
        Site.load(Settings(environment_dir=folder))
    with pytest.raises(CannotServe, match="No such file"):
        Site.load(Settings(environment_dir=folder / "absent"))


async def test_creates_that_race_do_not_pass_a_projects_limit(either):
    api, nesting = either, template({"in": group(2, "OS::Heat::None")})
    api.services.settings.max_stacks_per_project = 3
    first = await api.create("first", nesting)

    bodies = [{"stack_name": f"web{n}", "template": PAIR} for n in range(12)]
    replies = await asyncio.gather(*(api.send("POST", "stacks", body) for body in bodies))
    refused = [reply for reply in replies if reply.status != 201]
    assert len(refused) == 10
    assert {reply.error for reply in refused} == {(400, "RequestLimitExceeded")}
    assert "CONVERGENCE_MAX_STACKS_PER_PROJECT is 3" in refused[0].message

    await api.acting_as("member", "other").create("elsewhere", PAIR)
    await api.ok("DELETE", first)
    await api.settle(first, "DELETE_COMPLETE")
    await api.create("again", PAIR)
