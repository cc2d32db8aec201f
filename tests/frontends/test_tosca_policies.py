import pytest

from tests.frontends.builders import (
    attached,
    compute,
    derived,
    floating_ip,
    network,
    node,
    port,
    properties,
    ref,
    software,
)

SIZES = dict.fromkeys(("min_instances", "max_instances", "increment", "cooldown"), "integer")
TYPES = {
    "policy_types": {
        "Grow": derived("tosca.policies.Scaling", **SIZES),
        "tosca.policies.Scaling.Cluster": derived("Grow"),
        "Spread": derived("tosca.policies.Placement", policy="string", strict="boolean"),
    }
}


def grow(*targets, type="Grow", **keys):
    sizes = {"min_instances": 0, "max_instances": 5, "increment": 2, "cooldown": 30}
    return {"type": type, "targets": list(targets), "properties": sizes, **keys}


def watch(operator="gt", *, targets=(), **keys):
    condition = {"comparison_operator": operator, "threshold": 9, "aggregation_method": "maximum"}
    trigger = {"metric": "cpu", "condition": condition, **keys}
    return {
        "type": "tosca.policies.Monitoring",
        "targets": list(targets),
        "triggers": {"t": trigger},
    }


def write(desk, nodes, sections=None, **policies):
    stated = [{name: policy} for name, policy in policies.items()]
    desk.topology(nodes, types=TYPES, policies=stated, **(sections or {}))


def signalled(alarm):
    return [each["str_replace"]["params"]["url"]["get_attr"][0] for each in alarm["alarm_actions"]]


def search(alarm):
    return alarm["query"]["list_join"][1][0]


def test_a_member_takes_what_belongs_to_its_server_and_is_passed_the_rest(desk):
    address = {"get_attribute": ["db", "private_address"]}
    create = {"implementation": "app.sh", "inputs": {"db": address}}
    nodes = {
        "web": compute(attached("own"), attached("common"), ("dependency", "db")),
        "db": compute(attached("common")),
        "after": compute(("dependency", "app")),
        "own": node("BlockStorage", properties={"size": "1 GB"}),
        "common": node("BlockStorage", properties={"size": "1 GB"}),
        "Net": network(cidr="10.0.0.0/24"),
        "nic": port("web", "Net"),
        "ip": floating_ip("nic"),
        "app": software(("host", "web"), create=create),
    }
    sections = {
        "inputs": {"site": {"type": "string"}},
        "outputs": {"web": {"value": {"get_attribute": ["web", "public_address"]}}},
    }
    write(desk, nodes, sections, pool=grow("web"), apart={"type": "Spread", "targets": ["web"]})
    main, member = desk.translated(), desk.read("pool_res.yaml")

    assert member["resources"].keys() == {
        *("web", "own", "nic", "ip", "attachesto_1", "attachesto_2"),
        *("app_create_config", "app_create_deploy"),
    }
    passed = properties(main, "pool_group")["resource"]["properties"]
    assert passed == {
        "site": {"get_param": "site"},
        "net_id": ref("Net"),
        "common_id": ref("common"),
        "apart_id": ref("apart"),
        "db_networks_private_0": {"get_attr": ["db", "networks", "private", 0]},
    }
    assert member["parameters"].keys() == passed.keys()
    assert member["resources"]["web"]["depends_on"] == ["own"]
    assert main["resources"]["pool_group"]["depends_on"] == ["common", "db"]
    assert main["resources"]["after"]["depends_on"] == ["pool_group"]
    assert properties(main, "pool_group")["min_size"] == 0
    assert properties(main, "pool_scale_in")["scaling_adjustment"] == -2
    assert "outputs" not in main
    assert "output 'web': it is dropped" in desk.stderr


def test_what_stays_behind_cannot_point_at_one_member(desk):
    create = {
        "implementation": "a.sh",
        "inputs": {"a": {"get_attribute": ["a", "private_address"]}},
    }
    nodes = {"a": compute(), "b": compute(), "proxy": software(("host", "b"), create=create)}
    write(desk, nodes, pool=grow("a"))
    assert "node 'proxy': it refers to 'a', but policy 'pool'" in desk.untranslated()


@pytest.mark.parametrize(
    ("policies", "words"),
    [
        ({"p": grow("a"), "q": grow("a")}, "'a' is scaled by 'p' already"),
        ({"p": grow("nobody")}, "no node 'nobody'"),
        ({"p": grow()}, "no server among its targets"),
        ({"../p": grow("a")}, "can't contain a slash"),
        ({"p": {"type": "Grow", "targets": ["a"]}}, "needs min_instances"),
        ({"p": grow("a"), "q": grow("b"), "m": watch()}, "must name one of: p, q"),
        ({"m": watch()}, "needs servers as its targets"),
        ({"p": {"type": "tosca.policies.Update"}}, "tosca.policies.Update has no translation"),
        ({name: {"type": "Spread", "targets": ["a"]} for name in "pq"}, "Nova allows one"),
    ],
)
def test_a_policy_that_cannot_be_kept_is_refused(desk, policies, words):
    write(desk, {"a": compute(), "b": compute()}, **policies)
    assert words in desk.untranslated()


@pytest.mark.parametrize(("operator", "policy"), [("ge", "q_scale_out"), ("lt", "q_scale_in")])
def test_an_alarm_watches_the_servers_of_the_group_that_it_signals(desk, operator, policy):
    nodes = {"a": compute(), "b": compute()}
    write(desk, nodes, m=watch(operator, action=["q"]), p=grow("a"), q=grow("b"))
    main = desk.translated()
    alarm = properties(main, "t")
    tag = properties(main, "q_group")["resource"]["properties"]["server_group"]
    assert signalled(alarm) == [policy]
    assert search(alarm) == {"=": {"server_group": tag}}
    assert alarm["aggregation_method"] == "max"
    assert properties(desk.read("q_res.yaml"), "b")["metadata"] == {
        "metering.server_group": {"get_param": "server_group"}
    }
    assert "metadata" not in properties(desk.read("p_res.yaml"), "a")


def test_an_alarm_may_watch_a_tag_that_is_set_already_or_plain_servers(desk):
    write(desk, {"a": compute()}, p=grow("a"), m=watch(metadata="blue"))
    assert search(properties(desk.translated(), "t")) == {"=": {"server_group": "blue"}}
    write(desk, {"a": compute()}, m=watch(targets=["a"]))
    assert search(properties(desk.translated(), "t")) == {"in": {"id": [ref("a")]}}


def test_a_cluster_reads_its_alarm_from_the_constraint_text(desk):
    trigger = {
        "event_type": {"metric": "cpu"},
        "condition": {"constraint": "load not_equal 0.5%"},
        "action": {"shrink": {"type": "SCALE_IN"}},
    }
    cluster = grow("a", type="tosca.policies.Scaling.Cluster", triggers={"idle": trigger})
    write(desk, {"a": compute()}, p=cluster)
    alarm = properties(desk.translated(), "idle_alarm")
    assert (alarm["metric"], alarm["comparison_operator"], alarm["threshold"]) == ("cpu", "ne", 0.5)
    assert signalled(alarm) == ["p_scale_in"]


def test_a_lease_scales_out_at_its_start_and_in_at_its_end(desk):
    reservation = {
        "start_actions": ["p"],
        "before_end_actions": ["noop"],
        "end_actions": ["p"],
        "properties": {"lease_id": "L"},
    }
    lease = {"type": "tosca.policies.Reservation", "reservation": reservation}
    write(desk, {"a": compute()}, lease=lease, p=grow("a"))
    main = desk.translated()
    assert signalled(properties(main, "start_actions")) == ["p_scale_out"]
    assert signalled(properties(main, "end_actions")) == ["p_scale_in"]
    assert properties(main, "before_end_actions") == {
        "event_type": "lease.event.before_end_lease",
        "query": [{"field": "traits.lease_id", "op": "eq", "value": "L"}],
    }


def test_placement_reaches_the_members_of_a_group(desk):
    groups = {"pair": {"type": "tosca.groups.Root", "members": ["a", "b"]}}
    loose = {"policy": "anti-affinity", "strict": False}
    spread = {"type": "Spread", "targets": ["pair"], "properties": loose}
    write(desk, {"a": compute(), "b": compute()}, {"groups": groups}, p=spread)
    main = desk.translated()
    assert properties(main, "p")["policies"] == ["soft-anti-affinity"]
    assert [properties(main, name)["scheduler_hints"] for name in "ab"] == [{"group": ref("p")}] * 2
