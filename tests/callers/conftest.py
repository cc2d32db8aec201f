"""These tests are collected only if CALLERS names the folder of the drivers.

That folder has `rig.py`, which adds to our fake cloud what these callers need of one, and
`magnum_driver.py` and `agents.py`.
"""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.fleet import Fleet, until
from tests.support.services import free_port

CALLERS = os.environ.get("CALLERS")
collect_ignore_glob = [] if CALLERS else ["*"]


@dataclass
class Rig:
    folder: Path
    variables: dict

    def run(self, *command, **variables):
        environment = os.environ | self.variables | variables
        return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def rig(tmp_path):
    """A fake cloud, and a server with Keystone authentication that is in its catalog."""
    folder, port, written = Path(CALLERS).resolve(), free_port(), tmp_path / "env.sh"
    command = [sys.executable, folder / "rig.py", str(free_port()), str(port), tmp_path]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as cloud:
        try:
            text = until(lambda: written.exists() and written.read_text(), "the fake cloud")
            variables = dict(
                line.removeprefix("export ").split("=", 1) for line in text.splitlines()
            )
            settings = {"auth": "keystone", "cfn_port": free_port()}
            with Fleet(settings=settings, environment=variables, port=port):
                yield Rig(
                    folder, variables | {"CFN_URL": f"http://127.0.0.1:{settings['cfn_port']}"}
                )
        finally:
            cloud.terminate()
