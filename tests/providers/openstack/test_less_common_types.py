"""What the contract test can't show of the types that no real service has run here."""

import json
from dataclasses import replace
from urllib.parse import parse_qs

import pytest
from pydantic import ValidationError

from convergence.providers import Failure, Pending
from convergence.providers.openstack import PROVIDERS
from tests.providers.openstack.examples.mistral import WORKFLOW
from tests.providers.openstack.examples.optional import user
from tests.providers.openstack.sites import drift, shown
from tests.providers.openstack.test_stacks import Running, hot
from tests.support.fleet import Fleet

DATABASE = {"flavor": "m1.tiny", "size": 1}


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        ("Trove::Instance", DATABASE | {"users": [user("a", "b")]}, "not in databases: b"),
        ("Trove::Instance", DATABASE | {"replica_count": 2}, "no stack would delete"),
        ("Trove::Instance", DATABASE | {"datastore_version": "8"}, "without datastore_type"),
        ("Zun::Container", {"image": "i", "command": "echo 'a"}, "No closing quotation"),
        ("Zun::Container", {"image": "i", "restart_policy": "always:3"}, "pattern"),
        ("Zun::Container", {"image": "i", "mounts": [{"mount_path": "/"}]}, "At least one"),
        ("Zaqar::Subscription", {"queue_name": "q", "subscriber": "ftp://a"}, "pattern"),
        ("Mistral::CronTrigger", {"workflow": {"name": "w"}}, "pattern, first_time"),
    ],
)
def test_what_a_service_would_refuse_is_refused_first(kind, values, message):
    with pytest.raises(ValidationError, match=message):
        PROVIDERS[f"OS::{kind}"].Properties.model_validate(values)


async def test_a_firewall_covers_every_router_and_reports_an_interface_added_later(
    stack, stock, fake
):
    async def interface(cidr):
        _, subnet = await stack.network(cidr)
        router = await stack.create("OS::Neutron::Router")
        ends = {"router": router.reference, "subnet": subnet.reference}
        await stack.create("OS::Neutron::RouterInterface", ends)
        (port,) = fake["ports"].where(device_id=router.reference)
        return router.reference, port["id"]

    router, first = await interface("10.1.0.0/24")
    policy = await stack.create("OS::Neutron::FirewallPolicy")
    firewall = await stack.create("OS::Neutron::Firewall", {"firewall_policy_id": policy.reference})
    group = fake["firewall_groups"][firewall.physical_id]
    assert first in group["ports"]
    assert group["egress_firewall_policy_id"] == group["ingress_firewall_policy_id"]
    assert firewall.attributes["firewall_policy_id"] == policy.reference
    assert firewall.attributes["description"] == ""

    _, second = await interface("10.2.0.0/24")
    assert (await drift(firewall)).keys() == {"value_specs"}
    await firewall.update(name="any update")
    assert {first, second} <= set(group["ports"])

    await firewall.update(value_specs={"router_ids": [router]})
    assert group["ports"] == [first]
    assert await drift(firewall) == {}


async def test_a_firewalls_update_that_is_sent_again_waits_for_the_first(stack, fake):
    policy = await stack.create("OS::Neutron::FirewallPolicy")
    firewall = await stack.create("OS::Neutron::Firewall", {"firewall_policy_id": policy.reference})
    diff = firewall.change(name="new")
    fake.pause()
    await firewall.ask("update", diff)
    assert isinstance(await firewall.step("update", diff), Pending)
    fake.resume()
    await firewall.run("update", diff)
    assert await drift(firewall) == {}


async def test_a_firewall_policy_stays_audited_when_its_description_is_set(stack):
    given = {"audited": True, "description": "mine"}
    policy = await shown(await stack.create("OS::Neutron::FirewallPolicy", given))
    assert given.items() <= policy.items()


@pytest.fixture
async def cluster_template(stack, stock):
    given = {"image": stock.image, "external_network": stock.external, "coe": "kubernetes"}
    return {
        "cluster_template": (await stack.create("OS::Magnum::ClusterTemplate", given)).reference
    }


async def test_a_cluster_is_waited_for_before_magnum_has_recorded_it(stack, cluster_template, fake):
    fake["clusters"].recording_lags, fake.delay = True, 0.05
    cluster = await stack.create("OS::Magnum::Cluster", cluster_template, name="no spaces, please")
    assert cluster.attributes["api_address"] == "https://k8s"
    assert cluster.attributes["name"].startswith("stack-no-spaces--please-")


async def test_a_clusters_old_failure_fails_neither_the_next_update_nor_its_delete(
    stack, cluster_template, fake
):
    cluster = await stack.create("OS::Magnum::Cluster", cluster_template)
    fake["clusters"].failure, fake.delay = "No valid host", 0.05
    with pytest.raises(Failure, match=r"UPDATE_FAILED.*No valid host"):
        await cluster.update(node_count=2)

    fake["clusters"].failure = None
    await cluster.update(node_count=3, create_timeout=5)
    assert cluster.attributes["node_count"] == 3
    assert await drift(cluster) == {}

    fake["clusters"][cluster.physical_id]["status"] = "UPDATE_FAILED"
    await cluster.run("delete")
    assert not fake["clusters"]


async def test_only_databases_and_users_that_the_template_named_are_dropped(stack, fake):
    given = {"databases": [{"name": "ours"}], "users": [user("us", "ours")]}
    server = await stack.create("OS::Trove::Instance", DATABASE | given)
    held = fake["instances"][server.physical_id]
    held["databases"].add("theirs")
    held["users"]["them@%"] = {"name": "them", "host": "%", "databases": {"theirs"}}
    assert await drift(server) == {}

    await server.update(users=[user("us", "ours", password="another")])
    assert held["users"]["us@%"]["password"] == "another"
    await server.update(databases=[], users=[])
    assert (held["databases"], list(held["users"])) == ({"theirs"}, ["them@%"])


async def test_a_resize_that_trove_undoes_fails(stack, fake):
    server = await stack.create("OS::Trove::Instance", DATABASE)
    fake["instances"].resizes_fail = True
    with pytest.raises(Failure, match="did not resize the volume"):
        await server.update(size=2)


async def test_a_replica_leaves_its_flavor_and_size_to_its_source(stack, fake):
    source = await stack.create("OS::Trove::Instance", DATABASE)
    replica = await stack.create("OS::Trove::Instance", DATABASE | {"replica_of": source.reference})
    assert "flavorRef" not in fake["instances"][replica.physical_id]
    assert replica.attributes["hostname"] == "10.0.0.5"


async def test_a_containers_addresses_are_by_the_networks_id_and_name(stack):
    net = await stack.create("OS::Neutron::Net", {"name": "inner"})
    given = {"image": "nginx", "networks": [{"network": "inner", "fixed_ip": "10.0.0.9"}]}
    addresses = (await stack.create("OS::Zun::Container", given)).attributes["addresses"]
    assert addresses["inner"] == addresses[net.reference]
    assert addresses["inner"][0]["addr"] == "10.0.0.9"


async def test_a_replaced_queue_of_the_same_name_is_left_to_its_replacement(stack, fake):
    old = await stack.create("OS::Zaqar::Queue", {"name": "jobs"})
    new = await stack.create("OS::Zaqar::Queue", {"name": "jobs"})
    await old.run("delete")
    assert "jobs" in fake["queues"]
    await new.run("delete")
    assert "jobs" not in fake["queues"]


async def test_someone_elses_subscription_is_not_taken(stack):
    def given(number):
        return {"queue_name": "jobs", "subscriber": f"mailto:{number}@example.org"}

    for number in range(3):  # More than a page.
        await stack.create("OS::Zaqar::Subscription", given(number))
    for number in range(3):
        with pytest.raises(Failure, match="already has this subscriber"):
            await stack.create("OS::Zaqar::Subscription", given(number))


async def test_a_signed_url_has_all_that_zaqar_asks_for_in_its_query(stack):
    url = await stack.create("OS::Zaqar::SignedQueueURL", {"queue": "jobs"})
    assert parse_qs(url.attributes["query_str"]) == {
        "signature": ["5eca1"],
        "expires": ["tomorrow"],
        "paths": ["/v2/queues/jobs/messages"],
        "methods": ["GET"],
        "project_id": [url.attributes["project"]],
        "queue_name": ["jobs"],
    }


@pytest.fixture
async def workflow(stack):
    return (await stack.create(WORKFLOW.type, WORKFLOW.properties)).reference


@pytest.mark.parametrize(("count", "is_drift"), [(None, True), (2, False)])
async def test_a_cron_trigger_that_may_have_run_out_is_not_missed(
    stack, workflow, fake, count, is_drift
):
    given = {"pattern": "* * * * *", "count": count, "workflow": {"name": workflow}}
    trigger = await stack.create("OS::Mistral::CronTrigger", given)
    stack.resources.remove(trigger)
    fake["cron_triggers"].clear()
    assert (await trigger.ask("observe") is None) == is_drift


@pytest.fixture
def external(stack, workflow, fake):
    actions = {name: {"workflow": workflow} for name in ("CREATE", "UPDATE", "SUSPEND", "DELETE")}
    given = {"actions": actions, "input": {"a": 1}, "replace_on_change_inputs": ["b"]}
    resource = stack.add("OS::Mistral::ExternalResource", given)
    stack.resources.remove(resource)
    yield resource
    fake["executions"].clear()


async def test_an_external_resource_runs_each_workflow_once_though_answers_are_lost(external, fake):
    executions = fake["executions"]

    async def run(method, *arguments, **output):
        executions.outcome = {"state": "SUCCESS", "output": json.dumps(output)}
        before = set(executions)
        await external.step(method, *arguments)
        await external.ask(method, *arguments)
        await external.run(method, *arguments)
        (id,) = set(executions) - before
        return {key: json.loads(executions[id][key]) for key in ("input", "params")}

    await run("create", resource_id="box-7", colour="red")
    assert external.physical_id == "box-7"

    diff = external.change(input={"a": 2})
    assert not external.provider.needs_replace(external.properties, diff)
    sent = await run("update", diff, colour="blue")
    assert sent["input"] == {"a": 2}
    assert sent["params"]["env"]["heat_extresource_data"]["colour"] == "red"
    assert external.attributes["output"] == {"resource_id": "box-7", "colour": "blue"}

    await run("suspend")
    await run("delete")
    await external.run("delete")
    assert fake.count("POST", "/executions") == 4

    diff = external.change(input={"b": 1})
    assert external.provider.needs_replace(external.properties, diff)


async def test_a_workflow_that_failed_runs_again_when_its_action_does(external, fake):
    external.resource = replace(external.resource, physical_id="box-7")
    fake["executions"].outcome = {"state": "ERROR", "state_info": "The box is locked"}
    with pytest.raises(Failure, match="The box is locked"):
        await external.run("delete")
    fake["executions"].outcome = {"state": "SUCCESS"}
    await external.run("delete")
    assert len(fake["executions"]) == 2


def test_through_the_engine_an_id_may_come_from_a_workflow_and_a_replaced_queue_stays(fake):
    fake["executions"].outcome = {"state": "SUCCESS", "output": '{"resource_id": "box-7"}'}

    def template(size):
        run = {"workflow": {"get_resource": "workflow"}}
        box = {"actions": {"CREATE": run, "UPDATE": run, "DELETE": run}, "input": {"size": size}}
        resources = {
            "workflow": {"type": WORKFLOW.type, "properties": WORKFLOW.properties},
            "box": {"type": "OS::Mistral::ExternalResource", "properties": box},
            "queue": {"type": "OS::Zaqar::Queue", "properties": {"name": "jobs"}},
            "url": {
                "type": "OS::Zaqar::SignedQueueURL",
                "properties": {"queue": {"get_resource": "queue"}},
            },
        }
        return hot(resources, outputs={"query": {"value": {"get_attr": ["url", "query_str"]}}})

    with Fleet() as fleet:
        stack = Running(fleet.client)
        stack.create(template(1))
        assert stack.ids()["box"] == "box-7"
        assert "signature=5eca1" in fleet.client.outputs(stack.name)["query"]

        first = fake["queues"]["jobs"]
        token = first["metadata"]["convergence_token"]
        queue = f"{fleet.client.path(stack.name)}/resources/queue"
        fleet.client.call("PATCH", queue, json={"mark_unhealthy": True})
        stack.update(template(2))
        assert fake["queues"]["jobs"] is first
        assert first["metadata"]["convergence_token"] != token

        stack.delete()
    assert len(fake["executions"]) == 3
    assert not fake["queues"]
