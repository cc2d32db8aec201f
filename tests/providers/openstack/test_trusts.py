"""Stacks that act through trusts. tests/cloud runs the same tests on a real cloud."""

import pytest

from convergence.providers.openstack.client.services import ALARMS
from tests.providers.openstack.sites import ask
from tests.providers.openstack.test_stacks import Running, hot
from tests.support.client import Client, Refused
from tests.support.fleet import Fleet

NET = {"type": "OS::Neutron::Net"}
GROUP = {"min_size": 0, "max_size": 1, "resource": {"type": "OS::Heat::None"}}
POLICY = {
    "auto_scaling_group_id": {"get_resource": "group"},
    "adjustment_type": "change_in_capacity",
    "scaling_adjustment": 1,
}
OUR_URL = {"get_attr": ["policy", "signal_url"]}


def alarmed(url):
    action = {"str_replace": {"template": "trust+URL", "params": {"URL": url}}}
    return hot(
        {
            "group": {"type": "OS::Heat::AutoScalingGroup", "properties": GROUP},
            "policy": {"type": "OS::Heat::ScalingPolicy", "properties": POLICY},
            "alarm": {"type": "OS::Aodh::EventAlarm", "properties": {"alarm_actions": [action]}},
        }
    )


def actions_of(stack):
    return ask(ALARMS.get, stack.ids()["alarm"])["alarm_actions"]


@pytest.fixture(scope="module")
def server(trustee):
    with Fleet(settings={"auth": "keystone"}, environment=trustee) as fleet:
        yield fleet


def client_of(server, token=None):
    me = ask(lambda cloud: cloud.whoami())
    return Client(server.url, me.project_id, token=token or me.auth_token)


@pytest.fixture
def trusted(server):
    stack = Running(client_of(server))
    yield stack
    stack.delete()


def test_an_alarm_calls_our_signed_url_with_no_trust_of_its_own(trusted, server):
    trusted.create(alarmed(OUR_URL))
    (action,) = actions_of(trusted)
    assert action.startswith(f"{server.url}/v1/")
    assert "signature=" in action


def test_an_alarm_that_calls_any_other_url_needs_redelegation(trusted, server, trustee):
    template = alarmed(f"{server.url}/unsigned")
    trusted.create(template, expect="CREATE_FAILED")
    reason = trusted.client.stack(trusted.name)["stack_status_reason"]
    assert "CONVERGENCE_ALLOW_TRUST_REDELEGATION" in reason

    settings = {"auth": "keystone", "allow_trust_redelegation": "true"}
    with Fleet(settings=settings, environment=trustee) as allowing:
        stack = Running(client_of(allowing))
        try:
            stack.create(template)
            assert actions_of(stack) == [f"trust+{server.url}/unsigned"]
        finally:
            stack.delete()


def test_an_application_credential_can_use_its_users_trust_but_make_none(
    trusted, server, application_token
):
    robot = Running(client_of(server, application_token("member", "reader")))
    with pytest.raises(Refused, match=r"403.*application credential"):
        robot.create(hot({"net": NET}))

    trusted.create(hot({"net": NET}))
    robot.name = trusted.name
    robot.update(hot({"net": NET, "other": NET}))
    assert trusted.ids().keys() == {"net", "other"}


def test_an_access_key_is_made_though_keystone_refuses_credentials_to_a_trust(trusted):
    key = {"type": "AWS::IAM::AccessKey", "properties": {"UserName": {"get_resource": "user"}}}
    outputs = {"secret": {"value": {"get_attr": ["key", "SecretAccessKey"]}}}
    trusted.create(hot({"user": {"type": "AWS::IAM::User"}, "key": key}, outputs=outputs))
    assert len(trusted.client.outputs(trusted.name)["secret"]) >= 32
