"""docs/scaling.md, step by step."""

import os
import signal
import sys
import urllib.request

import pytest
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from tests.cli.command import EXAMPLES
from tests.support.fleet import until
from tests.support.services import free_port


# Linux resets a connection that it deals to a server in the instant that it closes.
@retry(retry=retry_if_exception_type(OSError), stop=stop_after_attempt(2), reraise=True)
def ask(url):
    with urllib.request.urlopen(url, timeout=30) as answer:
        words = answer.read().decode().split()
    return words[1], int(words[-1])


def test_the_pool_scales_rolls_while_answering_and_heals(client, server, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    up = ["up", EXAMPLES / "web-pool/pool.yaml", "--name", "pool", "--json"]
    up += ["-P", f"port={port}", "-P", f"folder={tmp_path}", "-P", f"python={sys.executable}"]

    def serving(size):
        """The members' pids, once there are so many and each has answered."""
        answered = set()

        def pids():
            return set(server.client.outputs("pool")["pids"] or ())

        def all_answer():
            answered.update(ask(url)[1] for _ in range(10))
            return len(listed := pids()) == size and listed <= answered

        until(all_answer, f"{size} servers")
        until(lambda: all(o["finished_at"] for o in server.client.operations("pool")), "rest")
        return pids()

    def wait_at_checkpoint(reached):
        def paused():
            return server.client.call("GET", "/ops/v1/admin/stacks/pool/progress")["paused"]

        until(lambda: [each["reached"] for each in paused()] == [reached], "the checkpoint")

    try:
        outputs = client(*up).json["outputs"]
        assert serving(2) == set(outputs["pids"])

        urllib.request.urlopen(outputs["scale_out_url"], data=b"").close()
        assert serving(3) > set(outputs["pids"])
        assert "2 to 8 members" in client("scale", "pool", "servers", "9", code=1).err
        client("scale", "pool", "servers", "4")
        old = serving(4)

        rolling, versions = client.start(*up, "-P", "version=2"), set()
        until(lambda: versions.add(ask(url)[0]) or rolling.process.poll() is not None, "the roll")
        rolling.finish()
        assert versions == {"1", "2"}
        new = serving(4)
        assert not new & old

        client(*up, "-P", "version=3", "-P", "checkpoints=1,50%", "--no-wait")
        wait_at_checkpoint(1)
        until(lambda: ask(url)[0] == "3", "the canary")
        client("rollout", "pool", "servers", "resume")
        wait_at_checkpoint(2)
        client("rollout", "pool", "servers", "abort")
        server.client.wait("pool", "ROLLBACK_COMPLETE")
        before, new = new, serving(4)
        assert len(before & new) == 2
        assert {ask(url)[0] for _ in range(20)} == {"2"}

        os.kill(victim := new.pop(), signal.SIGKILL)
        (drifted,) = client("check", "pool", "--json", code=2).json["drift"]
        assert (drifted["type"], drifted["drift"]) == ("Local::Process", "gone")
        assert "1 resource drifted, 1 repaired" in client("check", "pool", "--repair").err
        assert new < serving(4) - {victim}

        client(*up, "-P", "version=2", "--tag", "converge-every=1")
        os.kill(victim := new.pop(), signal.SIGKILL)
        assert new < serving(4) - {victim}
    finally:
        client("down", "pool")
    with pytest.raises(OSError, match="refused"):
        ask(url)
