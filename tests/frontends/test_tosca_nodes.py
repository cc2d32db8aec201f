import pytest

from convergence.frontends.tosca.nodes import copyable
from convergence.providers.openstack import PROVIDERS
from convergence.providers.schema import changes_of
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

CATALOG = """
    flavors:
      roomy: {mem_size: 1024, num_cpus: 1, disk_size: 50}
      fast: {mem_size: 1024, num_cpus: 4, disk_size: 10}
      big: {mem_size: 2048, num_cpus: 1, disk_size: 10}
    images:
      rhel-8.1: {os_distro: rhel, os_version: 8.1}
      rhel-8.10: {os_distro: rhel, os_version: 8.10}
      rhel-8.9: {os_distro: rhel, os_version: 8.9}
      deb-b: {distribution: Debian, version: 12, architecture: x86_64}
      deb-a: {distribution: Debian, version: '12.0'}
"""


def matched(desk, **capabilities):
    desk.topology({"s": compute(**capabilities)})
    return properties(desk.translated("--catalog", desk.write("catalog.yaml", CATALOG)), "s")


@pytest.mark.parametrize(
    ("host", "flavor"),
    [
        ({"mem_size": "1 GiB"}, "roomy"),
        ({"mem_size": "1073 MB"}, "roomy"),
        ({"mem_size": "1.1 GB"}, "big"),
        ({"num_cpus": 2}, "fast"),
    ],
)
def test_the_least_flavor_that_fits_is_chosen(desk, host, flavor):
    assert matched(desk, host=host) == {"flavor": flavor, "user_data_format": "SOFTWARE_CONFIG"}


@pytest.mark.parametrize(
    ("os", "image"),
    [
        ({"distribution": "RHEL"}, "rhel-8.10"),
        ({"distribution": "rhel", "version": 8.1}, "rhel-8.1"),
        ({"distribution": "debian", "version": 12.0}, "deb-a"),
        ({"architecture": "X86_64"}, "deb-b"),
    ],
)
def test_the_newest_image_with_every_stated_property_is_chosen(desk, os, image):
    assert matched(desk, os=os)["image"] == image


def test_no_match_names_the_node_and_what_it_asked_for(desk):
    desk.topology({"huge": compute(host={"num_cpus": 99})})
    assert "node 'huge': no flavor in the built-in catalog has 99 CPUs" in desk.untranslated()
    desk.topology({"odd": compute(os={"distribution": "fedora", "version": "14.04"})})
    assert "node 'odd': no image in the built-in catalog has distribution" in desk.untranslated()


def test_a_faulty_catalog_is_named(desk):
    desk.topology({"s": compute()})
    desk.write("catalog.yaml", {"flavors": {"f": {"mem_size": "lots"}}})
    assert "catalog.yaml: flavors.f.mem_size" in desk.untranslated("--catalog", "catalog.yaml")


def test_a_servers_own_properties_win_and_a_key_goes_to_those_without_one(desk):
    types = {"node_types": {"Box": derived("Compute", flavor="string", key_name="string")}}
    own = node("Box", properties={"flavor": "mine", "key_name": "own"})
    desk.topology({"own": own, "plain": compute()}, types=types)
    hot = desk.translated("--parameters", "key_name=ops")
    assert (properties(hot, "own")["flavor"], properties(hot, "own")["key_name"]) == ("mine", "own")
    assert properties(hot, "plain")["key_name"] == {"get_param": "key_name"}
    assert hot["parameters"] == {"key_name": {"type": "string", "default": "ops"}}


def test_a_type_with_no_translation_or_no_definition_is_named(desk):
    desk.topology({"lb": node("tosca.nodes.LoadBalancer")})
    assert "node 'lb': its type tosca.nodes.LoadBalancer has no" in desk.untranslated()
    desk.topology({"x": node("acme.Gizmo")})
    assert "service.yaml:4: 'x' has the unknown type acme.Gizmo" in desk.untranslated()
    desk.topology({"x": node("A")}, types={"node_types": {"A": derived("B"), "B": derived("A")}})
    assert "A derives from itself" in desk.untranslated()


def test_volumes_are_rounded_up_and_attached_in_order(desk):
    nodes = {
        "s": compute(attached("new"), attached("old", "/dev/vdc")),
        "new": node("BlockStorage", properties={"size": "1.1 GB"}),
        "old": node("BlockStorage", properties={"size": "1 GB", "volume_id": "abc"}),
    }
    desk.topology(nodes)
    hot = desk.translated()
    assert properties(hot, "new") == {"size": 2}
    assert "old" not in hot["resources"]
    assert hot["resources"]["s"]["depends_on"] == ["new"]
    assert properties(hot, "attachesto_2") == {
        "instance_uuid": ref("s"),
        "volume_id": "abc",
        "mountpoint": "/dev/vdc",
    }


def test_a_container_is_private_and_has_a_quota(desk):
    desk.topology({"c": node("ObjectStorage", properties={"name": "logs", "size": "2 KiB"})})
    assert properties(desk.translated(), "c") == {
        "name": "logs",
        "X-Container-Meta": {"Quota-Bytes": 2048},
    }


def test_ports_join_new_and_existing_networks_in_their_order(desk):
    types = {
        "node_types": {
            "Nic": derived(
                "tosca.nodes.network.Port", anti_spoofing_protection="boolean", colour="string"
            )
        }
    }
    nodes = {
        "s": compute(),
        "new": network(cidr="10.1.0.0/24", start_ip="10.1.0.5", end_ip="10.1.0.9"),
        "old": network(network_name="office"),
        "late": port("s", "new", order=1, ip_address="10.1.0.7"),
        "early": port("s", "old", "Nic", anti_spoofing_protection=False, colour="red"),
        "ip": floating_ip("late"),
    }
    outputs = {
        name: {"value": {"get_attribute": ["s", f"{name}_address"]}}
        for name in ("private", "public")
    }
    desk.topology(nodes, types=types, outputs=outputs)
    hot = desk.translated()
    assert hot["resources"].keys() == {"s", "new", "new_subnet", "late", "early", "ip"}
    assert properties(hot, "s")["networks"] == [{"port": ref("early")}, {"port": ref("late")}]
    assert properties(hot, "early") == {"network": "office", "port_security_enabled": False}
    assert properties(hot, "late")["fixed_ips"] == [{"ip_address": "10.1.0.7"}]
    assert properties(hot, "new_subnet")["allocation_pools"] == [
        {"start": "10.1.0.5", "end": "10.1.0.9"}
    ]
    assert hot["outputs"] == {
        "private": {"value": {"get_attr": ["early", "fixed_ips", 0, "ip_address"]}},
        "public": {"value": {"get_attr": ["ip", "floating_ip_address"]}},
    }
    assert "node 'early': the property colour" in desk.stderr


def test_operations_are_chained_on_the_server_at_the_end_of_the_host_chain(desk):
    nodes = {
        "site": software(("host", "httpd"), type="WebApplication", start="go.pp", create="a.yml"),
        "httpd": software(("host", "s"), ("dependency", "agent"), type="WebServer"),
        "agent": software(("host", "s"), ("dependency", "other"), create="agent.sh", stop="x.sh"),
        "s": compute(),
        "other": compute(),
    }
    desk.topology(nodes)
    hot = desk.translated()
    deployments = {name: each for name, each in hot["resources"].items() if "_deploy" in name}
    assert {name: each["depends_on"] for name, each in deployments.items()} == {
        "agent_create_deploy": ["other"],
        "site_create_deploy": ["agent_create_deploy"],
        "site_start_deploy": ["site_create_deploy"],
    }
    assert all(each["properties"]["server"] == ref("s") for each in deployments.values())
    assert properties(hot, "site_create_config")["group"] == "ansible"
    assert properties(hot, "site_start_config")["group"] == "puppet"
    assert "the operation stop is not translated" in desk.stderr


def test_several_hosts_get_a_deployment_group(desk):
    app = software(("host", "a"), ("host", "b"), create="app.sh")
    desk.topology({"app": app, "a": compute(), "b": compute()})
    deployment = desk.translated()["resources"]["app_create_deploy"]
    assert deployment["type"] == "OS::Heat::SoftwareDeploymentGroup"
    assert deployment["properties"]["servers"] == {"a": ref("a"), "b": ref("b")}


def test_operations_and_their_inputs_are_inherited(desk):
    inputs = {"port": {"type": "integer", "default": 80}, "user": {"type": "string"}, "mode": "a"}
    base = software(create={"implementation": "base.sh", "inputs": inputs})
    types = {"App": {"derived_from": "SoftwareComponent", "interfaces": base["interfaces"]}}
    app = software(("host", "s"), type="App", create={"inputs": {"mode": "b"}})
    desk.topology({"app": app, "s": compute()}, types={"node_types": types})
    hot = desk.translated()
    assert properties(hot, "app_create_config")["config"] == {"get_file": "base.sh"}
    assert properties(hot, "app_create_deploy")["input_values"] == {"port": 80, "mode": "b"}


def test_galaxy_roles_are_installed_first_and_their_names_stay_words(desk):
    role = {"type": "tosca.artifacts.AnsibleGalaxy.role", "file": "a.b; reboot"}
    app = software(("host", "s"), create="app.yml") | {"artifacts": {"role": role}}
    desk.topology({"app": app, "s": compute()})
    hot = desk.translated()
    script = properties(hot, "app_install_roles_config")["config"]
    assert script == "#!/bin/bash\nansible-galaxy install 'a.b; reboot'\n"
    assert hot["resources"]["app_create_deploy"]["depends_on"] == ["app_install_roles_deploy"]


def test_each_end_of_a_relationship_is_configured_on_its_own_server(desk):
    peer = {"get_attribute": ["b", "private_address"]}
    operations = {
        "pre_configure_source": {"implementation": "client.sh", "inputs": {"peer": peer}},
        "pre_configure_target": "grant.sh",
    }
    relationship = {"type": "ConnectsTo", "interfaces": {"Configure": operations}}
    uses = ("uses", {"node": "db", "relationship": relationship})
    nodes = {
        "app": software(("host", "a"), uses, create="app.sh"),
        "db": software(("host", "b"), create="db.sh"),
        "a": compute(),
        "b": compute(),
    }
    desk.topology(nodes)
    resources = desk.translated()["resources"]
    source, target = (resources[f"app_db_{end}_deploy"] for end in ("connect", "connect_target"))
    assert (source["properties"]["server"], source["depends_on"]) == (
        ref("a"),
        ["app_create_deploy"],
    )
    assert (target["properties"]["server"], target["depends_on"]) == (
        ref("b"),
        ["db_create_deploy"],
    )


def test_cycles_and_clashing_names_are_refused(desk):
    desk.topology({"a": software(("host", "b")), "b": software(("host", "a"))})
    assert "hosts itself" in desk.untranslated()
    desk.topology({"a": compute(("dependency", "b")), "b": compute(("dependency", "a"))})
    assert "would wait for itself" in desk.untranslated()
    desk.topology({"n": network(cidr="10.0.0.0/8"), "n_subnet": compute()})
    assert "a resource named 'n_subnet', and so does node 'n'" in desk.untranslated()


@pytest.mark.parametrize(
    ("type", "names"),
    [
        ("OS::Nova::Server", copyable.SERVER),
        ("OS::Neutron::Port", copyable.PORT),
        ("OS::Neutron::FloatingIP", copyable.FLOATING_IP),
        ("OS::Cinder::Volume", copyable.VOLUME),
    ],
)
def test_only_properties_that_the_resource_type_has_are_copied(type, names):
    assert set(names) <= changes_of(PROVIDERS[type].Properties).keys()
