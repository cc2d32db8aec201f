import email

import pytest
from pydantic import ValidationError

from convergence.providers import Failure
from convergence.providers.builtin import software

CONFIG = "OS::Heat::SoftwareConfig"
MIME = "OS::Heat::MultipartMime"


def parts_of(message):
    return [
        (part.get_content_type(), part.get_filename(), part.get_payload(decode=True).decode())
        for part in email.message_from_string(message.attributes["config"]).get_payload()
    ]


async def test_a_config_is_stored_in_its_full_form(context):
    inputs = [{"name": "who", "default": "all"}, {"name": "n", "type": "Number", "default": "3"}]
    config = await context.create(
        CONFIG, {"config": "echo", "inputs": inputs, "outputs": [{"name": "result"}]}
    )
    stored = await software.get_config(context.records, config.physical_id)
    assert stored.pop("creation_time").endswith("Z")
    assert stored == {
        "id": config.token,
        "name": config.physical_name,
        "group": "Heat::Ungrouped",
        "config": "echo",
        "options": {},
        "inputs": [
            {"name": "who", "type": "String", "description": "", "default": "all"},
            {"name": "n", "type": "Number", "description": "", "default": 3},
        ],
        "outputs": [{"name": "result", "type": "String", "description": "", "error_output": False}],
    }


async def test_a_create_that_was_cut_short_is_found_and_not_doubled(context):
    config = context.add(CONFIG, {"config": "echo"})
    assert await config.ask("find") == []
    await config.ask("create")
    assert await config.ask("find") == [config.token]
    await config.run("create")
    assert len(await software.list_configs(context.records)) == 1


async def test_a_deleted_config_is_gone_and_can_be_deleted_again(context):
    config = await context.create(CONFIG)
    await config.run("delete")
    await config.run("delete")
    assert await config.ask("observe") is None


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"inputs": {"name": "a"}}, "inputs: Input should be a valid list"),
        ({"inputs": [{"nmae": "a"}]}, "nmae"),
        ({"outputs": [{"name": "a", "type": "Float"}]}, "type"),
        ({"inputs": [{"name": "n", "type": "Number", "default": "x"}]}, "input n is not"),
    ],
)
async def test_a_malformed_config_is_refused_and_not_stored(context, fields, message):
    with pytest.raises(Failure, match=message) as raised:
        await software.create_config(context.records, fields)
    assert raised.value.kind == "Invalid"
    assert context.records.all == {}


async def test_a_config_cannot_be_deleted_from_under_a_deployment(context):
    records = context.records
    config = await software.create_config(records, {"name": "a"})
    made = await software.create_deployment(records, {"config_id": config["id"], "server_id": "s"})
    with pytest.raises(Failure, match="referenced"):
        await software.delete_config(records, config["id"])
    await software.delete_deployment(records, made["id"])
    await software.delete_config(records, config["id"])
    assert records.all == {}


async def test_a_deployment_needs_a_config_that_exists(context):
    with pytest.raises(Failure, match="ghost not found") as raised:
        await software.create_deployment(context.records, {"config_id": "ghost", "server_id": "s"})
    assert raised.value.kind == "NotFound"


async def test_cloud_config_is_yaml_under_its_header(context):
    settings = {"ssh_pwauth": False, "packages": ["git"]}
    config = await context.create("OS::Heat::CloudConfig", {"cloud_config": settings})
    assert config.attributes["config"] == "#cloud-config\npackages:\n- git\nssh_pwauth: false\n"


async def test_a_message_holds_configs_inline_text_and_the_parts_of_other_messages(context):
    script = await context.create(CONFIG, {"config": "echo grüß"})
    inner = await context.create(
        MIME, {"parts": [{"config": script.reference, "subtype": "x-shellscript"}]}
    )
    parts = [
        {"config": inner.reference, "type": "multipart"},
        {"config": "a: 1", "filename": "cloud-config.txt"},
        {"config": "plain"},
    ]
    assert parts_of(await context.create(MIME, {"parts": parts})) == [
        ("text/x-shellscript", None, "echo grüß"),
        ("text/cloud-config", "cloud-config.txt", "a: 1"),
        ("text/plain", None, "plain"),
    ]


def test_a_file_name_cannot_add_a_header(context):
    with pytest.raises(ValidationError, match="filename"):
        context.add(MIME, {"parts": [{"config": "x", "filename": "a\nX-Other: b"}]})


async def test_a_structured_config_cannot_be_a_part(context):
    data = await context.create("OS::Heat::StructuredConfig", {"config": {"a": 1}})
    with pytest.raises(Failure, match="must be text"):
        await context.create(MIME, {"parts": [{"config": data.reference}]})


def test_a_component_has_one_config_for_each_action(context):
    configs = [{"tool": "script"}, {"tool": "script", "actions": ["UPDATE"]}]
    with pytest.raises(ValidationError, match="not allowed: UPDATE"):
        context.add("OS::Heat::SoftwareComponent", {"configs": configs})
