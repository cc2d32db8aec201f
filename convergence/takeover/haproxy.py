"""Heat's `AWS::ElasticLoadBalancing::LoadBalancer`, which is a nested stack around one server.

Here the resource itself stands for that server, as if it had been moved out of the nested stack.
Its agent goes on asking for the metadata under the names that it knows, with the key that it has.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from convergence.planning.rows import COMPLETE, Action
from convergence.providers.builtin import iam
from convergence.providers.openstack.resources.elasticloadbalancing import haproxy
from convergence.takeover.applied import incarnations
from convergence.takeover.errors import NotReady
from convergence.takeover.heat.model import HeatResource, HeatStack, HeatTree

LOAD_BALANCER = "AWS::ElasticLoadBalancing::LoadBalancer"
SERVER_NAME = "LB_instance"

_WITH_NO_THING = {
    *("AWS::IAM::User", iam.ACCESS_KEY),
    *("AWS::CloudFormation::WaitCondition", "AWS::CloudFormation::WaitConditionHandle"),
}
"""Their stack users are deleted with the root stack, as all others are."""


def stacks_from(tree: HeatTree, stack: HeatStack) -> Iterator[HeatStack]:
    """It and all below it. Its alarm is a nested stack too, if a template implements that type."""
    yield stack
    for each in stack.resources:
        if inner := tree.stacks.get(each.physical_id or ""):
            yield from stacks_from(tree, inner)


def data_of(tree: HeatTree, stack: HeatStack) -> Mapping[str, Any]:
    """The private data of the resource that held this stack."""
    server = incarnations(stack)[0].get(SERVER_NAME)
    if not (server and server.physical_id):
        raise NotReady("Heat has not made its server; update the stack in Heat")
    is_instance = _type(server) == "AWS::EC2::Instance"
    if not (is_instance and haproxy.CONFIG_FILE in haproxy.files_of(server.metadata)):
        raise _unknown(server)
    data: dict[str, Any] = {haproxy.SERVER: server.physical_id, haproxy.ALARM_IDS: []}
    data |= {haproxy.METADATA: dict(server.metadata), haproxy.PORT: server.data.get("port_id")}
    for each in (each for inner in stacks_from(tree, stack) for each in inner.resources):
        is_deleted = (each.action, each.status) == (Action.DELETE, COMPLETE)
        is_nothing = is_deleted or not each.physical_id or each.data.get("is_placeholder")
        if each is server or is_nothing or each.physical_id in tree.stacks:
            continue
        if _type(each) == iam.ACCESS_KEY:
            data |= {"access_key": each.physical_id, "secret_key": each.data.get("secret_key")}
        elif _type(each).endswith("Alarm"):
            data[haproxy.ALARM_IDS].append(each.physical_id)
        elif _type(each) not in _WITH_NO_THING:
            raise _unknown(each)
    return data


def _unknown(resource: HeatResource) -> NotReady:
    return NotReady(
        f"its {resource.name} is not as Heat's own template for a load balancer leaves it; "
        "update the stack in Heat to use OS::Octavia::LoadBalancer in its place"
    )


def _type(resource: HeatResource) -> str:
    return str(resource.template.definition(resource.name).get("type"))
