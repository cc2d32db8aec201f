"""A member's definition is checked when the stack is submitted."""

import pytest

from tests.cli.command import hot, resource
from tests.support.client import Refused
from tests.support.fleet import Fleet

NONE = "OS::Heat::None"


@pytest.fixture(scope="module")
def client():
    with Fleet() as fleet:
        yield fleet.client


def scaling(**member):
    return resource("AutoScalingGroup", min_size=1, max_size=1, resource=member)


@pytest.mark.parametrize("route", ["stacks", "stacks/preview", "/ops/v1/admin/stacks/s/plan"])
@pytest.mark.parametrize(
    ("group", "place"),
    [
        *((scaling(type=type), "resource.type") for type in (1.5, True, [NONE], {"a": 1})),
        (scaling(type=NONE, properties=[1]), "resource.properties"),
        (scaling(type=NONE, metadata="text"), "resource.metadata"),
        (resource("ResourceGroup", resource_def={"type": 1.5}), "resource_def.type"),
        (resource("ResourceGroup", resource_def=scaling(type=1.5)), "resource.type"),
        (resource("ResourceChain", resources=[NONE, 1.5]), "resources.1"),
    ],
)
def test_a_member_of_the_wrong_shape_is_refused(client, route, group, place):
    with pytest.raises(Refused, match=f"^400: .*{place}: : Value should be a"):
        client.call("POST", route, json={"stack_name": "s", "template": hot({"g": group})})


def test_a_member_may_be_known_only_later_and_have_keys_that_mean_nothing(client):
    resources = {
        "type": resource("Value", value=NONE),
        "given": resource("Value", value={"a": 1}),
        "g": scaling(
            type={"get_attr": ["type", "value"]},
            properties={"get_attr": ["given", "value"]},
            metadata="",
            depends_on=[],
        ),
    }
    client.create("later", hot(resources))
    assert client.wait("later") == "CREATE_COMPLETE"
