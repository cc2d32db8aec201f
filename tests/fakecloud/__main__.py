"""Runs the fake cloud until it is interrupted."""

import argparse
import contextlib
import tempfile
import threading
from pathlib import Path

from tests.fakecloud import FakeCloud

parser = argparse.ArgumentParser(prog="python -m tests.fakecloud", description=__doc__)
parser.add_argument("--port", type=int, default=0)
parser.add_argument("--delay", type=float, default=1.0, help="seconds that a server takes to build")
parser.add_argument("--latency", type=float, default=0.0, help="seconds that each answer takes")
parser.add_argument("--page-size", type=int, default=1000)
parser.add_argument("--quota", action="append", default=[], metavar="ports=10")
arguments = parser.parse_args()

with FakeCloud(arguments.port) as cloud, tempfile.TemporaryDirectory() as folder:
    cloud.delay, cloud.latency = arguments.delay, arguments.latency
    cloud.page_size = arguments.page_size
    cloud.quotas = {kind: int(n) for kind, n in (quota.split("=") for quota in arguments.quota)}
    settings = cloud.environment(Path(folder))
    print("export", *(f"{name}={value}" for name, value in settings.items()), flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        threading.Event().wait()
