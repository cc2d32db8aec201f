import pytest

from tests.support.fleet import Ended, Fleet


def test_a_fleet_does_not_take_another_server_on_its_port_for_its_own():
    with Fleet() as first:
        refused = pytest.raises(Ended, match=f"Can't listen on 127.0.0.1:{first.port}")
        with refused, Fleet(port=first.port):
            pass
