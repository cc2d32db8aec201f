"""Types and settings that the dump lacks, written into its rows."""

import json
from dataclasses import replace

import pytest
from keystoneauth1.access.service_catalog import ServiceCatalogV3

from api.cli import takeover as command
from convergence.providers.openstack.resources.mistral.workflows import URL_FROM_HEAT
from convergence.store import takeovers
from tests.api.kit import serving
from tests.takeover.conftest import ANSWERS


@pytest.fixture
async def api(heat, tmp_path):
    async with serving(tmp_path) as served:
        yield replace(served, project=heat.project)


def retype(heat, name, type, properties, data=None):
    """Give a resource of the stack `saved` another type, and leave no other stack."""
    heat.keep_only("saved")
    stack = heat.stacks["saved"]["id"]
    own = "id = (SELECT raw_template_id FROM stack WHERE id = ?)"
    written = json.loads(heat.sql(f"SELECT template FROM raw_template WHERE {own}", stack)[0][0])
    written["resources"][name] = {"type": type, "properties": properties}
    heat.sql(f"UPDATE raw_template SET template = ? WHERE {own}", json.dumps(written), stack)
    ((id,),) = heat.sql("SELECT id FROM resource WHERE stack_id = ? AND name = ?", stack, name)
    values = "resource_properties_data (id, data, encrypted) VALUES (99999, ?, 0)"
    heat.sql(f"INSERT INTO {values}", json.dumps(properties))
    heat.sql("UPDATE resource SET rsrc_prop_data_id = 99999, attr_data_id = NULL WHERE id = ?", id)
    heat.sql("DELETE FROM resource_data WHERE resource_id = ?", id)
    for key, value in (data or {}).items():
        entry = "resource_data (key, value, redact, resource_id) VALUES (?, ?, 0, ?)"
        heat.sql(f"INSERT INTO {entry}", key, value, id)


@pytest.mark.parametrize("type", ["OS::Senlin::Cluster", "OS::Glance::Image"])
async def test_a_retired_type_that_heat_really_made_is_left(heat, api, type):
    retype(heat, "dropped", type, {"name": "real"})
    outcome = (await heat.takeover(api.services.settings))["saved"]
    assert outcome["state"] == "left" and f"dropped: {type} is real in Heat" in outcome["reason"]


async def test_a_load_balancer_with_no_server_is_left(heat, api):
    listener = {"InstancePort": "80", "LoadBalancerPort": "80", "Protocol": "HTTP"}
    given = {"AvailabilityZones": ["nova"], "Listeners": [listener]}
    retype(heat, "cooling", "AWS::ElasticLoadBalancing::LoadBalancer", given)
    outcome = (await heat.takeover(api.services.settings))["saved"]
    assert outcome["state"] == "left" and "has not made its server" in outcome["reason"]


async def test_a_workflow_keeps_its_executions_and_its_url(heat, api):
    given = {"type": "direct", "tasks": [{"name": "a", "action": "std.noop"}]}
    data = {"executions": "second,first", "access_key": "abc", "secret_key": "def"}
    retype(heat, "dropped", "OS::Mistral::Workflow", given, data)
    assert (await heat.takeover(api.services.settings))["saved"]["reason"] is None
    store = api.services.store
    async with store.transaction() as tx:
        rows = (await takeovers.read_tree(tx, heat.stacks["saved"]["id"])).rows
    (row,) = (row for row in rows if row.name == "dropped")
    assert store.keyring.open(row.inbox) == ["first", "second"]
    url = store.contents(row).attributes["alarm_url"]
    assert "AWSAccessKeyId=abc" in url and store.contents(row).data[URL_FROM_HEAT] == url


@pytest.mark.parametrize(
    ("option", "interface"),
    [("", "public"), ("[clients_heat]\nendpoint_type = internalURL\n", "internal")],
)
async def test_with_no_address_in_heat_conf_urls_are_signed_for_the_catalogs(
    heat, api, monkeypatch, option, interface
):
    heat.keep_only("app")
    lines = heat.config.read_text().splitlines(keepends=True)
    heat.config.write_text("".join(each for each in lines if "waitcondition" not in each) + option)
    outcome = (await heat.takeover(api.services.settings))["app"]
    assert outcome["state"] == "left" and "heat_waitcondition_server_url" in outcome["reason"]

    async def catalog(services):
        url = ANSWERS["wait_condition_url"].removesuffix("/waitcondition")
        endpoints = [{"interface": interface, "url": url}]
        return ServiceCatalogV3([{"type": "cloudformation", "endpoints": endpoints}])

    monkeypatch.setattr(command, "_catalog", catalog)
    await heat.takeover(api.services.settings)
    outputs = await api.outputs(heat.path("app"))
    assert outputs["shrink"] == heat.stacks["app"]["outputs"]["shrink"]


async def test_a_failed_snapshot_keeps_its_reason(heat, api):
    heat.keep_only("saved")
    heat.sql("UPDATE snapshot SET status = 'FAILED', status_reason = 'No room for a backup'")
    await heat.takeover(api.services.settings)
    (snapshot,) = (await api.get(f"{heat.path('saved')}/snapshots"))["snapshots"]
    assert (snapshot["status"], snapshot["status_reason"]) == ("FAILED", "No room for a backup")
