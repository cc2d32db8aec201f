"""The tests of trusts that the fake cloud passes, on a real one."""

from tests.providers.openstack.test_trusts import *  # noqa: F403
