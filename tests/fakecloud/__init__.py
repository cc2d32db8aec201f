"""An OpenStack cloud in memory, on one loopback port, that models the services' APIs.

    with FakeCloud() as cloud:
        environment = cloud.environment(folder)  # OS_CLOUD and OS_CLIENT_CONFIG_FILE
        cloud.quotas["ports"] = 10
        cloud.fail("POST", "/servers", status=429, times=2)
        assert len(cloud["servers"]) == 0

It has one project's things, and no policy.
"""

from tests.fakecloud.cloud import FakeCloud

__all__ = ["FakeCloud"]
