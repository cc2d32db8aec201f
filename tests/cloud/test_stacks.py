"""The stacks that the fake cloud runs, on a real one."""

from tests.providers.openstack.test_stacks import *  # noqa: F403
