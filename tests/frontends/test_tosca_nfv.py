"""The types here have ETSI's names, and only as much of their schemas as the tests need."""

import pytest

from tests.frontends.builders import derived, node, properties, ref

NODES, POLICIES = "tosca.nodes.nfv.", "tosca.policies.nfv."


def needs(*names):
    loose = {
        "capability": "tosca.capabilities.Node",
        "relationship": "tosca.relationships.DependsOn",
    }
    return {
        "requirements": [{name: loose | {"node": ROOT, "occurrences": [0, 9]}} for name in names]
    }


ROOT, POLICY = "tosca.nodes.Root", "tosca.policies.Root"
TYPES = {
    "capability_types": {
        "Sizing": derived(
            "tosca.capabilities.Node",
            virtual_memory="map",
            virtual_cpu="map",
            virtual_local_storage="list",
            compute_requirements="map",
        )
    },
    "node_types": {
        f"{NODES}Vdu.Compute": derived(ROOT, name="string", sw_image_data="map")
        | needs("virtual_storage")
        | {"capabilities": {"virtual_compute": {"type": "Sizing"}}},
        f"{NODES}Vdu.VirtualBlockStorage": derived(ROOT, virtual_block_storage_data="map"),
        f"{NODES}VduCp": derived(ROOT, order="integer") | needs("virtual_link", "virtual_binding"),
        f"{NODES}VnfVirtualLink": derived(ROOT, connectivity_type="map", vl_profile="map"),
    },
    "policy_types": {
        f"{POLICIES}ScalingAspects": derived(POLICY, aspects="map"),
        f"{POLICIES}VduInitialDelta": derived(POLICY, initial_delta="map"),
        f"{POLICIES}VduScalingAspectDeltas": derived(POLICY, aspect="string", deltas="map"),
        f"{POLICIES}AntiAffinityRule": derived("tosca.policies.Placement", scope="string"),
    },
}


def link(protocol):
    profile = {
        "max_bitrate_requirements": {"leaf": 10240},
        "virtual_link_protocol_data": [{"l3_protocol_data": {"cidr": "fd00::/64"}}],
    }
    stated = {"connectivity_type": {"layer_protocols": [protocol]}, "vl_profile": profile}
    return node(f"{NODES}VnfVirtualLink", properties=stated)


def policy(type, targets=("vdu",), **stated):
    return {type: {"type": POLICIES + type, "targets": list(targets), "properties": stated}}


def write(desk, *policies, protocol="ipv6"):
    sizing = {
        "virtual_memory": {"virtual_mem_size": "1 GB"},
        "virtual_cpu": {"num_virtual_cpu": 2},
        "virtual_local_storage": [{"size_of_storage": "1 GiB"}, {"size_of_storage": "2 GiB"}],
        "compute_requirements": {"nova_extra_specs": '{"hw:numa_nodes": "1"}'},
    }
    storage = {"virtual_block_storage_data": {"size_of_storage": "5 GiB"}}
    nodes = {
        "vdu": node(
            f"{NODES}Vdu.Compute",
            ("virtual_storage", "disk"),
            properties={"name": "router", "sw_image_data": {"name": "vyos"}},
            capabilities={"virtual_compute": {"properties": sizing}},
        ),
        "disk": node(f"{NODES}Vdu.VirtualBlockStorage", properties=storage),
        "wan": node(f"{NODES}VduCp", ("virtual_binding", "vdu"), properties={"order": 1}),
        "lan": node(f"{NODES}VduCp", ("virtual_binding", "vdu"), ("virtual_link", "VL")),
        "VL": link(protocol),
    }
    inputs = {"spare": {"type": "string"}}
    desk.topology(nodes, types=TYPES, inputs=inputs, policies=list(policies))


ASPECTS = policy(
    "ScalingAspects", (), aspects={"edge": {"max_scale_level": 3, "step_deltas": ["d"]}}
)
INITIAL = policy("VduInitialDelta", initial_delta={"number_of_instances": 1})
DELTAS = policy("VduScalingAspectDeltas", aspect="edge", deltas={"d": {"number_of_instances": 2}})


def test_a_vdu_has_its_own_flavor_its_ports_and_its_volumes(desk):
    write(desk)
    hot = desk.translated("--parameters", "wan_network=public")
    assert hot["resources"]["vdu"] == {
        "type": "OS::Nova::Server",
        "properties": {
            "name": "router",
            "flavor": ref("vdu_flavor"),
            "image": "vyos",
            "block_device_mapping_v2": [{"volume_id": ref("disk")}],
            "networks": [{"port": ref("lan")}, {"port": ref("wan")}],
        },
    }
    assert properties(hot, "vdu_flavor") == {
        "ram": 954,
        "vcpus": 2,
        "disk": 3,
        "extra_specs": {"hw:numa_nodes": "1"},
    }
    assert hot["parameters"]["wan_network"] == {"type": "string", "default": "public"}
    assert properties(hot, "VL_subnet") == {
        "network": ref("VL"),
        "ip_version": 6,
        "cidr": "fd00::/64",
    }
    assert properties(hot, "VL_bandwidth") == {"policy": ref("VL_qospolicy"), "max_kbps": 10}


def test_a_link_that_is_not_ip_is_left_to_a_parameter(desk):
    write(desk, protocol="mpls")
    hot = desk.translated()
    assert "VL" not in hot["resources"]
    assert properties(hot, "lan") == {"network": {"get_param": "lan_network"}}
    assert "node 'VL': only IPv4 and IPv6" in desk.stderr


def test_an_aspect_is_a_group_whose_members_share_a_flavor(desk):
    write(desk, ASPECTS, INITIAL, DELTAS)
    main, member = desk.translated(), desk.read("edge.hot.yaml")
    group = properties(main, "edge")
    assert (group["min_size"], group["desired_capacity"], group["max_size"]) == (1, 1, 7)
    assert properties(main, "edge_scale_out")["scaling_adjustment"] == 2
    assert member["resources"].keys() == {"vdu", "disk", "wan", "lan"}
    assert member["parameters"].keys() == {"wan_network", "vl_id", "vdu_flavor_id"}


@pytest.mark.parametrize("stated", [INITIAL, DELTAS])
def test_an_aspect_without_all_its_sizes_is_refused(desk, stated):
    write(desk, ASPECTS, stated)
    assert "aspect 'edge'" in desk.untranslated()


def test_an_affinity_rule_holds_only_between_hosts(desk):
    write(desk, policy("AntiAffinityRule", scope="nfvi_node"))
    assert properties(desk.translated(), "AntiAffinityRule_group")["policies"] == ["anti-affinity"]
    write(desk, policy("AntiAffinityRule", scope="zone"))
    assert "scheduler_hints" not in properties(desk.translated(), "vdu")
    assert "nfvi_node" in desk.stderr
