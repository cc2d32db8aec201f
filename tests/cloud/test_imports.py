"""The imports that the fake cloud takes, on a real one."""

from tests.providers.openstack.test_imports import *  # noqa: F403
