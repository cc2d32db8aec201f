"""What is particular to servers: policies, user data, metadata and their failures."""

import base64
import json
import subprocess
from dataclasses import replace
from email import message_from_bytes
from urllib.parse import unquote

import pytest

from convergence.providers import Diff, Failure
from convergence.providers.builtin import software
from convergence.providers.openstack.resources.nova import boot
from tests.providers.openstack.sites import drift, shown


def user_data(fake, server):
    return base64.b64decode(fake["servers"][server.reference]["user_data"])


def parts(fake, server):
    message = message_from_bytes(user_data(fake, server))
    return {part.get_filename(): part for part in message.get_payload()}


@pytest.mark.parametrize(
    ("policies", "change", "replaced"),
    [
        ({}, {"flavor": "other"}, False),
        ({"flavor_update_policy": "REPLACE"}, {"flavor": "other"}, True),
        ({"flavor_update_policy": "REPLACE"}, {"image": "other"}, False),
        ({"image_update_policy": "REPLACE"}, {"image": "other"}, True),
        ({}, {"user_data": "other"}, True),
        ({"user_data_update_policy": "IGNORE"}, {"user_data": "other"}, False),
    ],
)
async def test_update_policies_decide_whether_a_server_is_replaced(
    stack, policies, change, replaced
):
    server = stack.add("OS::Nova::Server", {"image": "i", "flavor": "f", **policies})
    diff = server.change(**change)
    assert server.provider.needs_replace(server.properties, diff) is replaced


async def test_raw_user_data_is_sent_as_it_is_or_taken_from_a_config(stack, fake, stock):
    config = await software.create_config(stack.records, {"config": "#cloud-config\n{}"})
    for given, sent in (("héllo\r\n", "héllo\r\n"), (config["id"], "#cloud-config\n{}")):
        server = await stack.server(stock, user_data_format="RAW", user_data=given)
        assert user_data(fake, server) == sent.encode()


@pytest.mark.parametrize(
    ("script", "logged"),
    [
        ("#!/bin/sh\necho hé", "hé\n"),
        ("echo hé", "The user data is empty or does not start with #!.\n"),
    ],
)
async def test_the_cfntools_format_runs_the_script_as_cloud_init_would(
    stack, fake, stock, tmp_path, script, logged
):
    properties = {"image": stock.image, "flavor": stock.flavor, "user_data": script}
    server = await stack.create("OS::Nova::Server", properties, metadata={"role": "db"})
    (tmp_path / "var/log").mkdir(parents=True)
    moved = {
        name: (
            part.get_content_type(),
            part.get_payload(decode=True).replace(b"/var/", bytes(tmp_path) + b"/var/"),
        )
        for name, part in parts(fake, server).items()
    }

    handler = {}
    exec(moved["part-handler.py"][1], handler)
    for name, (kind, payload) in moved.items():
        handler["handle_part"](None, kind, name, payload)
    subprocess.run(["sh"], input=moved["run-cfn-userdata"][1], check=True)

    folder = tmp_path / boot.GUEST_FOLDERS[0].lstrip("/")
    assert (tmp_path / "var/log/heat-provision.log").read_text("utf-8") == logged
    assert json.loads((folder / "cfn-init-data").read_text()) == {"role": "db"}
    assert "cfn_region_endpoint = 127.0.0.1\n" in (folder / "cfn-boto-cfg").read_text()
    assert (folder / "cfn-metadata-server").read_text() == "http://127.0.0.1:8004"

    kind, boothook = moved["boothook.sh"]
    assert kind == "text/cloud-boothook"
    (linker := tmp_path / "cfn-create-aws-symlinks").write_text("#!/bin/sh\necho linked\n")
    linker.chmod(0o755)
    printed = subprocess.check_output(["/bin/sh"], input=boothook, env={"PATH": str(tmp_path)})
    assert printed == b"linked\n"


async def test_the_software_config_format_tells_the_agent_where_to_poll(stack, fake, stock):
    server = await stack.server(stock, user_data_format="SOFTWARE_CONFIG", user_data="#!/bin/sh")
    coreos = await stack.server(
        stock, user_data_format="SOFTWARE_CONFIG", user_data='{"ignition": {"version": "3.2.0"}}'
    )

    settings = json.loads(parts(fake, server)["cfn-init-data"].get_payload())["os-collect-config"]
    assert settings == await server.ask("attribute", "os_collect_config")
    assert server.token in settings["request"]["metadata_url"]
    assert parts(fake, server)["userdata"].get_payload() == "#!/bin/sh"
    file = json.loads(user_data(fake, coreos))["storage"]["files"][0]
    assert coreos.token in unquote(file["contents"]["source"])


async def test_a_metadata_update_keeps_deployments_and_merges_the_agents_settings(stack, stock):
    server = await stack.create(
        "OS::Nova::Server",
        {"image": stock.image, "flavor": stock.flavor, "user_data_format": "SOFTWARE_CONFIG"},
        metadata={"old": 1, "os-collect-config": {"splay": 5, "polling_interval": 30}},
    )
    config = await software.create_config(stack.records, {"name": "setup"})
    deployment = {"config_id": config["id"], "server_id": server.reference}
    await software.create_deployment(stack.records, deployment)

    metadata = {"new": 2, "deployments": [], "os-collect-config": {"polling_interval": 9}}
    server.resource = replace(server.resource, metadata=metadata)
    await server.run("update", Diff(metadata_changed=True))

    served = await server.ask("served_metadata")
    assert served.keys() == {"new", "deployments", "os-collect-config"}
    assert [each["name"] for each in served["deployments"]] == ["setup"]
    agent = served["os-collect-config"]
    assert (agent["splay"], agent["polling_interval"], "request" in agent) == (5, 9, True)


async def test_a_server_in_error_fails_with_novas_reason_and_may_be_tried_again(stack, fake, stock):
    fake["servers"].no_valid_host = True
    with pytest.raises(Failure, match="No valid host was found") as caught:
        await stack.server(stock, networks=[{"subnet": "private-subnet"}])

    assert (caught.value.kind, caught.value.retry) == ("ResourceInError", True)
    assert not await stack.resources[-1].ask("is_sound")


async def test_a_failed_resize_says_why_and_leaves_a_sound_server(stack, fake, stock):
    server = await stack.server(stock)
    fake["servers"].no_valid_host = True
    with pytest.raises(Failure, match="Resizing to '2' failed: No valid host"):
        await server.update(flavor=stock.bigger_flavor)

    assert await server.ask("is_sound")
    assert await drift(server) == {"flavor": "1"}


async def test_a_refused_server_leaves_no_port_of_its_own(stack, fake, stock):
    ports = set(fake["ports"])
    fake.quotas["servers"] = 0
    with pytest.raises(Failure, match="Quota exceeded") as caught:
        await stack.server(stock, networks=[{"subnet": "private-subnet"}])

    assert (caught.value.kind, set(fake["ports"])) == ("OverQuota", ports)


async def test_a_server_in_error_gives_its_port_to_a_replacement_and_back(stack, fake, stock):
    port = await stack.create("OS::Neutron::Port", {"network": "private"})
    networks = [{"port": port.reference}]
    old = await stack.server(stock, networks=networks)
    await old.run("release")
    new = await stack.server(stock, networks=networks)
    fake["servers"][new.reference]["status"] = "ERROR"

    await old.run("take_back")
    assert await port.ask("attribute", "device_id") == old.reference

    fake["servers"][old.reference]["status"] = "ERROR"
    await old.run("release")
    assert await port.ask("attribute", "device_id") == ""


async def test_a_port_of_its_own_is_changed_in_place_and_carries_a_floating_ip(stack, fake, stock):
    address = await stack.create("OS::Neutron::FloatingIP", {"floating_network": stock.external})
    nic = {"network": "private", "port_extra_properties": {"admin_state_up": False}}
    server = await stack.server(stock, networks=[nic | {"floating_ip": address.reference}])
    (port,) = fake["ports"].where(device_id=server.reference)
    assert await address.ask("attribute", "port_id") == port["id"]

    await server.update(networks=[nic | {"port_extra_properties": {"admin_state_up": True}}])

    assert fake["ports"].where(device_id=server.reference, admin_state_up=True) == [port]
    assert await address.ask("attribute", "port_id") is None


async def test_a_snapshot_is_an_image_to_boot_from(stack, fake, stock):
    server = await stack.server(stock, admin_pass="first")
    await server.update(admin_pass="second")
    await server.run("snapshot")

    restored = server.provider.restored(server.properties.plain(), server.data)
    copy = await stack.create("OS::Nova::Server", restored)

    assert fake["servers"][server.reference]["adminPass"] == "second"
    assert (await shown(copy))["image"]["id"] == server.data["snapshot_image_id"]
    assert list(await copy.ask("attribute", "console_urls")) == ["novnc"]
    await server.provider.discard_snapshot(stack, server.data)
