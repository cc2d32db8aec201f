"""The tests that the fake cloud passes, on a real one."""

from tests.providers.openstack.test_lifecycles import *  # noqa: F403
from tests.providers.openstack.test_optional_services import *  # noqa: F403
