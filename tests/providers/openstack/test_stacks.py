"""Whole stacks, through a running server. tests/cloud runs the same tests on a real cloud."""

import copy
from pathlib import Path

import pytest
import yaml

from convergence.providers.openstack.client.services import (
    LOAD_BALANCERS,
    MEMBERS,
    PORTS,
    SERVERS,
    VOLUMES,
)
from tests.providers.openstack.sites import PATIENCE, ask, unique
from tests.support.fleet import until

EXAMPLE = yaml.safe_load((Path(__file__).parents[3] / "examples/cloud/server.yaml").read_bytes())
NETWORK = {name: EXAMPLE["resources"][name] for name in ("network", "subnet")}


class Running:
    """One stack on a server."""

    def __init__(self, client):
        self.client, self.name = client, unique("test")

    def create(self, template, parameters=None, expect="CREATE_COMPLETE", **body):
        self.client.create(self.name, template, parameters, **body)
        self.client.wait(self.name, expect, PATIENCE)

    def update(self, template, parameters=None, expect="UPDATE_COMPLETE", **body):
        self.client.update(self.name, template, parameters, **body)
        self.client.wait(self.name, expect, PATIENCE)

    def delete(self):
        if self.client.status(self.name) != "GONE":
            self.client.delete(self.name)
            self.client.wait(self.name, "GONE", PATIENCE)

    def ids(self):
        resources = self.client.resources(self.name)
        return {each["resource_name"]: each["physical_resource_id"] for each in resources}


@pytest.fixture
def running(product):
    stack = Running(product.client)
    yield stack
    stack.delete()


def parameters(stock, **more):
    return {"image": stock.image, "flavor": stock.flavor, "external_network": stock.external} | more


def hot(resources, **sections):
    return {"heat_template_version": "2021-04-16", "resources": resources, **sections}


def test_a_server_is_resized_then_replaced_and_a_rollback_gives_it_its_port_back(running, stock):
    running.create(EXAMPLE, parameters(stock))
    first = running.ids()
    assert "PRIVATE KEY" in running.client.outputs(running.name)["private_key"]

    bigger = parameters(stock, flavor=stock.bigger_flavor, volume_size=2)
    running.update(EXAMPLE, bigger)
    assert running.ids() == first
    assert ask(VOLUMES.get, first["volume"])["size"] == 2

    replacing = copy.deepcopy(EXAMPLE)
    replacing["resources"]["server"]["properties"]["user_data"] = "#!/bin/sh"
    failing = copy.deepcopy(replacing)
    failure = {"type": "OS::Heat::TestResource", "properties": {"fail": True}}
    failing["resources"]["failure"] = failure | {"depends_on": "server"}
    running.update(failing, bigger, "ROLLBACK_COMPLETE", disable_rollback=False)
    assert running.ids() == first
    assert ask(PORTS.get, first["port"])["device_id"] == first["server"]
    assert ask(VOLUMES.get, first["volume"])["attachments"][0]["server_id"] == first["server"]

    running.update(replacing, bigger)
    assert ask(PORTS.get, first["port"])["device_id"] == running.ids()["server"]
    assert ask(SERVERS.get, first["server"]) is None


def test_a_server_deleted_behind_our_back_is_repaired(running, stock):
    running.create(EXAMPLE, parameters(stock), tags="converge-every=1")
    before = running.ids()

    ask(SERVERS.delete, before["server"])

    def repaired():
        attached = [a["server_id"] for a in ask(VOLUMES.get, before["volume"])["attachments"]]
        return attached and attached != [before["server"]] and attached[0]

    server = until(repaired, "the repair", PATIENCE, every=0.5)
    assert ask(PORTS.get, before["port"])["device_id"] == server
    assert ask(SERVERS.get, server)["status"] == "ACTIVE"


def aws_group(stock, user_data):
    subnet = {"get_resource": "subnet"}
    return hot(
        NETWORK
        | {
            "config": {
                "type": "AWS::AutoScaling::LaunchConfiguration",
                "properties": {
                    "ImageId": stock.image,
                    "InstanceType": stock.flavor,
                    "UserData": user_data,
                },
            },
            "group": {
                "type": "AWS::AutoScaling::AutoScalingGroup",
                "update_policy": {
                    "AutoScalingRollingUpdate": {"MinInstancesInService": 1, "MaxBatchSize": 2}
                },
                "properties": {
                    "AvailabilityZones": ["any"],
                    "LaunchConfigurationName": {"get_resource": "config"},
                    "MinSize": 1,
                    "MaxSize": 3,
                    "VPCZoneIdentifier": [subnet],
                },
            },
            "grow": {
                "type": "AWS::AutoScaling::ScalingPolicy",
                "properties": {
                    "AutoScalingGroupName": {"get_resource": "group"},
                    "AdjustmentType": "ChangeInCapacity",
                    "ScalingAdjustment": 2,
                },
            },
        },
        outputs={"addresses": {"value": {"get_attr": ["group", "InstanceList"]}}},
    )


def test_an_aws_group_scales_and_rolls_its_servers(running, stock):
    def servers():
        ports = ask(PORTS.list, network_id=running.ids()["network"])
        return {port["device_id"] for port in ports if port["device_owner"].startswith("compute")}

    def addresses():
        return (running.client.outputs(running.name)["addresses"] or "").split(",")

    running.create(aws_group(stock, "#!/bin/sh\necho one"))
    assert len(servers()) == 1
    running.client.signal(running.name, "grow")
    until(lambda: sum(a.startswith("10.77.") for a in addresses()) == 3, "scaling", PATIENCE, 0.5)
    old = servers()

    running.update(aws_group(stock, "#!/bin/sh\necho two"))

    assert (len(old), len(servers()), old & servers()) == (3, 3, set())
    assert [ask(SERVERS.get, id) for id in old] == [None] * 3


def test_a_refused_resource_fails_in_the_clouds_words_and_an_update_mends_it(running):
    def with_address(address):
        fixed = {"network": {"get_resource": "network"}, "fixed_ips": [{"ip_address": address}]}
        return hot(NETWORK | {"port": {"type": "OS::Neutron::Port", "properties": fixed}})

    running.create(with_address("192.0.2.9"), expect="CREATE_FAILED")
    reason = running.client.stack(running.name)["stack_status_reason"]
    assert "BadRequest: resources.port" in reason
    assert "192.0.2.9" in reason

    running.update(with_address("10.77.0.9"))
    assert ask(PORTS.get, running.ids()["port"])["fixed_ips"][0]["ip_address"] == "10.77.0.9"


def test_an_external_server_is_read_and_left_alone(running, product, stock):
    server = {"image": stock.image, "flavor": stock.flavor, "name": "theirs"}
    server["networks"] = [{"allocate_network": "none"}]
    running.create(hot({"server": {"type": "OS::Nova::Server", "properties": server}}))
    id, borrower = running.ids()["server"], Running(product.client)

    borrower.create(
        hot(
            {"server": {"type": "OS::Nova::Server", "external_id": id}},
            outputs={"status": {"value": {"get_attr": ["server", "show", "status"]}}},
        )
    )
    assert product.client.outputs(borrower.name) == {"status": "ACTIVE"}
    borrower.delete()

    assert ask(SERVERS.get, id)["name"] == "theirs"


def test_a_shown_resource_has_the_clouds_record_as_its_attributes(running):
    running.create(hot({"group": {"type": "OS::Neutron::SecurityGroup"}}))
    path = f"{running.client.path(running.name)}/resources/group"
    shown = running.client.call("GET", path)["resource"]
    record = shown["attributes"].pop("show")
    assert shown["attributes"] == record
    assert record["id"] == shown["physical_resource_id"]


def test_a_load_balancer_in_a_vpc_follows_its_group(running, stock):
    def ref(name):
        return {"get_resource": name}

    def aws(type, **properties):
        return {"type": f"AWS::{type}", "properties": properties}

    def template(size):
        group = {"AvailabilityZones": [], "MinSize": size, "MaxSize": size}
        listeners = [{"LoadBalancerPort": 80, "InstancePort": 8080, "Protocol": "HTTP"}]
        resources = {
            "vpc": aws("EC2::VPC", CidrBlock="10.77.0.0/16"),
            "subnet": aws("EC2::Subnet", VpcId=ref("vpc"), CidrBlock="10.77.0.0/24"),
            "table": aws("EC2::RouteTable", VpcId=ref("vpc")),
            "move": aws(
                "EC2::SubnetRouteTableAssociation",
                RouteTableId=ref("table"),
                SubnetId=ref("subnet"),
            ),
            "internet": aws("EC2::InternetGateway"),
            "uplink": aws(
                "EC2::VPCGatewayAttachment", VpcId=ref("vpc"), InternetGatewayId=ref("internet")
            ),
            "nic": aws("EC2::NetworkInterface", SubnetId=ref("subnet")),
            "eip": aws("EC2::EIP", Domain="vpc"),
            "public": aws(
                "EC2::EIPAssociation",
                AllocationId={"get_attr": ["eip", "AllocationId"]},
                NetworkInterfaceId=ref("nic"),
            ),
            "lb": aws(
                "ElasticLoadBalancing::LoadBalancer",
                AvailabilityZones=[],
                Listeners=listeners,
                Subnets=[ref("subnet")],
            ),
            "launch": aws(
                "AutoScaling::LaunchConfiguration", ImageId=stock.image, InstanceType=stock.flavor
            ),
            "group": aws(
                "AutoScaling::AutoScalingGroup",
                LaunchConfigurationName=ref("launch"),
                LoadBalancerNames=[ref("lb")],
                VPCZoneIdentifier=[ref("subnet")],
                **group,
            ),
        }
        return hot(
            resources, outputs={"servers": {"value": {"get_attr": ["group", "InstanceList"]}}}
        )

    for size, act in (2, running.create), (1, running.update):
        act(template(size))
        (pool,) = ask(LOAD_BALANCERS.get, running.ids()["lb"])["pools"]
        members = ask(MEMBERS.under(pool["id"]).list)
        servers = running.client.outputs(running.name)["servers"].split(",")
        assert len(servers) == size
        assert {(m["address"], m["protocol_port"]) for m in members} == {(s, 8080) for s in servers}
