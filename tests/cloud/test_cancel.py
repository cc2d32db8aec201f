"""The cancels that the fake cloud takes, on a real one."""

import pytest

from tests.safety.test_cancel_in_a_cloud import *  # noqa: F403


@pytest.fixture
def slow_cloud():
    return lambda: None
