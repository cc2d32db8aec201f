"""Someone who tries templates on the fake cloud can see what they made."""

import asyncio
import subprocess

from tests.support.fleet import CONVERGENCE


async def test_the_openstack_command_lists_what_a_stack_made(stack, stock):
    await stack.server(stock, name="web-server")
    await stack.create("OS::Cinder::Volume", {"name": "web-data", "size": 1})

    # One process for all, since the command is slow to start.
    commands = "".join(
        f"{kind} list -f value\n" for kind in ("server", "image", "volume", "network")
    )
    command = [CONVERGENCE.with_name("openstack")]
    done = await asyncio.to_thread(
        subprocess.run, command, input=commands, capture_output=True, text=True
    )

    assert done.stderr == ""
    (server,) = (line for line in done.stdout.splitlines() if "web-server" in line)
    assert server.endswith("web-server ACTIVE {'private': ['10.0.0.2']} cirros m1.tiny")
    for listed in ("ubuntu-22.04 active", "web-data available", "public"):
        assert listed in done.stdout
