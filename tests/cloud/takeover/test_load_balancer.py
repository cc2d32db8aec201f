"""Heat's AWS load balancer, which is a server with HAProxy."""

import json
import re
from types import SimpleNamespace

import openstack
import pytest
import requests

from convergence.providers.openstack.resources.elasticloadbalancing import haproxy
from tests.cloud.takeover.stage import second_site
from tests.guests.test_cfn import SUCCESS, signed
from tests.support.engine import resource, template
from tests.takeover.real_heat import signal, until

LISTENER = {"LoadBalancerPort": "80", "InstancePort": "8080", "Protocol": "HTTP"}
PROBE = {"Target": "HTTP:8080/", "Interval": "30", "Timeout": "5"}
PROBE |= {"HealthyThreshold": "3", "UnhealthyThreshold": "5"}
BALANCER = {"AvailabilityZones": ["nova"], "Listeners": [LISTENER], "HealthCheck": PROBE}
BOOT = {"ImageId": {"get_param": "LbImageId"}, "InstanceType": {"get_param": "LbFlavor"}}
PARAMETERS = {name: {"type": "string"} for name in ("LbImageId", "LbFlavor", "LbSubnet")}
OUTPUTS = {
    "name": {"get_resource": "lb"},
    "address": {"get_attr": ["lb", "DNSName"]},
    "owner": {"get_attr": ["lb", "SourceSecurityGroup.OwnerAlias"]},
}
SCALED = template(
    {
        "lb": resource("AWS::ElasticLoadBalancing::LoadBalancer", **BALANCER),
        "launch": resource("AWS::AutoScaling::LaunchConfiguration", **BOOT),
        "group": resource(
            "AWS::AutoScaling::AutoScalingGroup",
            AvailabilityZones=["nova"],
            LaunchConfigurationName={"get_resource": "launch"},
            LoadBalancerNames=[{"get_resource": "lb"}],
            VPCZoneIdentifier=[{"get_param": "LbSubnet"}],
            MinSize=1,
            MaxSize=3,
        ),
        "grow": resource(
            "AWS::AutoScaling::ScalingPolicy",
            AutoScalingGroupName={"get_resource": "group"},
            AdjustmentType="ChangeInCapacity",
            ScalingAdjustment=1,
        ),
    },
    OUTPUTS
    | {
        "members": {"get_attr": ["group", "InstanceList"]},
        "grow": {"get_attr": ["grow", "AlarmUrl"]},
    },
    PARAMETERS,
)


def listing(*names, **changes):
    server = resource("AWS::EC2::Instance", SubnetId={"get_param": "LbSubnet"}, **BOOT)
    given = BALANCER | {"Instances": [{"get_resource": name} for name in names]} | changes
    balancer = resource("AWS::ElasticLoadBalancing::LoadBalancer", **given)
    outputs = OUTPUTS | {"last": {"get_attr": [names[-1], "PrivateIp"]}}
    return template(dict.fromkeys(names, server) | {"lb": balancer}, outputs, PARAMETERS)


# Heat's own template for this type makes a threshold alarm, which Aodh no longer has.
ALARM_PARAMETERS = "MetricName Namespace Statistic Period EvaluationPeriods Threshold"
ALARM = template(
    {"alarm": resource("OS::Aodh::EventAlarm")},
    parameters={
        name: {"type": "string"} for name in (*ALARM_PARAMETERS.split(), "ComparisonOperator")
    }
    | {"AlarmActions": {"type": "comma_delimited_list"}},
)


def request_for(document, stock, cloud):
    (subnet,) = cloud.network.subnets(name="only")
    return {
        "template": document,
        "parameters": {"LbImageId": stock.image, "LbFlavor": stock.flavor},
        "environment": {
            "resource_registry": {"AWS::CloudWatch::Alarm": "alarm.yaml"},
            "parameter_defaults": {"LbSubnet": subnet.id},
        },
        "files": {"alarm.yaml": json.dumps(ALARM)},
    }


@pytest.fixture
def site(admin_cloud, convergence_engine):
    with second_site(
        admin_cloud, f"[DEFAULT]\nconvergence_engine = {convergence_engine}\n"
    ) as made:
        yield made


@pytest.fixture
def cloud(project):
    """The project's, with one network."""
    own = openstack.connection.Connection(session=project.session())
    network = own.network.create_network(name="only")
    own.network.create_subnet(name="only", network_id=network.id, cidr="10.66.0.0/24", ip_version=4)
    yield own
    own.network.delete_network(network)


def make_in_heat(api, request):
    """Gives the stack, and the metadata that its HAProxy server has at first."""
    stack = api.create("shop", request)

    def waiting_stack():
        shown = api.show(stack)
        assert "FAILED" not in shown["stack_status"], shown["stack_status_reason"]
        for each in api.resources(stack):
            if each["resource_name"] == "WaitCondition" and "PROGRESS" in each["resource_status"]:
                return re.search("stacks/[^/]+/[^/]+", each["links"][0]["href"])[0]
        return None

    inner = until(waiting_stack)
    api.call("POST", f"{inner}/resources/WaitHandle/signal", SUCCESS)
    api.reach(stack, "CREATE_COMPLETE")
    return stack, api.call("GET", f"{inner}/resources/LB_instance/metadata")["metadata"]


def poll(site, files):
    """As cfn-hup does, with the files that it was set up from. Gives the files as they are now."""
    text = files["/etc/cfn/cfn-credentials"]["content"] + files["/etc/cfn/cfn-hup.conf"]["content"]
    settings = dict(re.findall(r"^(\w+)=(.*)$", text, re.MULTILINE))
    query = {"StackName": settings["stack"], "LogicalResourceId": "LB_instance"}
    query |= {"Action": "DescribeStackResource", "ContentType": "JSON"}
    key = settings["AWSAccessKeyId"], settings["AWSSecretKey"]
    reply = requests.get(
        signed(SimpleNamespace(url=site.fleet.url), "GET", "/v1/", key, **query), timeout=60
    )
    assert reply.ok, reply.text
    result = reply.json()["DescribeStackResourceResponse"]["DescribeStackResourceResult"]
    return haproxy.files_of(result["StackResourceDetail"]["Metadata"])


def config_of(files):
    return [line for line in files[haproxy.CONFIG_FILE]["content"].splitlines() if line.strip()]


def alarms(cloud):
    return cloud.session.get("/v2/alarms", endpoint_filter={"service_type": "alarming"}).json()


def take_over(site, project, cloud, request):
    """Gives the stack, and the files of its HAProxy server."""
    api = site.api(project)
    stack, metadata = make_in_heat(api, request)
    files, outputs = haproxy.files_of(metadata), api.outputs(stack)
    assert len(list(cloud.compute.servers())) == 2 and len(alarms(cloud)) == 1

    site.move(project)
    with site.no_cloud_writes():
        assert api.outputs(stack) == outputs
        assert api.plan(stack, request) == {}
        api.update(stack, request)
        assert poll(site, files) == files
    return stack, files


def with_second_server(files, address):
    return [*config_of(files), f"    server server2 {address}:8080 check inter 30s fall 5 rise 3"]


# Heat's other engine fails to give a group's members to its load balancer.
@pytest.mark.parametrize("convergence_engine", [False])
def test_it_gets_a_groups_new_member_and_is_deleted_with_its_stack(site, project, cloud, stock):
    api, request = site.api(project), request_for(SCALED, stock, cloud)
    stack, files = take_over(site, project, cloud, request)
    before = api.outputs(stack)

    signal(before["grow"])
    until(lambda: poll(site, files) != files)
    until(lambda: all("PROGRESS" not in r["resource_status"] for r in api.resources(stack)))
    (new,) = set(api.outputs(stack)["members"].split(",")) - {before["members"]}
    assert config_of(poll(site, files)) == with_second_server(files, new)
    assert api.plan(stack, request) == {}

    api.delete(stack)
    assert alarms(cloud) == list(cloud.network.ports()) == []


@pytest.mark.parametrize("convergence_engine", [True])
def test_its_members_change_in_place_and_a_new_listener_replaces_it(site, project, cloud, stock):
    api, request = site.api(project), request_for(listing("a"), stock, cloud)
    stack, files = take_over(site, project, cloud, request)

    (proxy,) = (each for each in cloud.compute.servers() if "LB_instance" in each.name)
    alike = resource("OS::Nova::Server", flavor=stock.flavor, image=stock.image)
    importing = template({"proxy": alike}) | {"import": {"proxy": proxy.id}}
    with pytest.raises(AssertionError, match="a part of what is managed by the stack shop, as lb"):
        api.create("other", {"template": importing})

    request["template"] = listing("a", "b")
    assert api.plan(stack, request)["lb"].startswith("update")
    api.update(stack, request)
    assert config_of(poll(site, files)) == with_second_server(files, api.outputs(stack)["last"])

    request["template"] = listing("a", "b", Listeners=[LISTENER | {"LoadBalancerPort": "81"}])
    assert api.plan(stack, request)["lb"].startswith("replace")
    api.update(stack, request)
    (balancer,) = cloud.load_balancer.load_balancers()
    assert api.outputs(stack)["address"] == balancer.vip_address
    assert len(list(cloud.load_balancer.members(balancer.pools[0]["id"]))) == 2
    assert len(list(cloud.compute.servers())) == 2 and alarms(cloud) == []
    api.delete(stack)
