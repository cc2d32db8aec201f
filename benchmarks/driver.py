"""Takes one stack through its phases on any Heat v1 endpoint, timing each and checking it."""

import contextlib
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import psutil

from benchmarks.workloads import Asg, Group
from tests.support.client import Client


class Wrong(Exception):
    """The endpoint failed, or gave a wrong result."""


class Trial:
    """A phase runs from its request until polling sees it complete; checks are off the clock."""

    def __init__(self, client: Client, workload: Group, patience: float = 420) -> None:
        self.client, self.workload, self._patience = client, workload, patience
        self.name, self.path, self.changed = f"bench-{secrets.token_hex(4)}", "", False
        self.seconds: dict[str, float] = {}

    def _body(self, tag: str) -> dict[str, Any]:
        template = self.workload.template(self.changed)
        # Heat replies to an update before the status moves, so a tag tells the new result.
        return {"template": template, "files": self.workload.files, "tags": tag, "timeout_mins": 60}

    def submit(self) -> None:
        body = self._body("create") | {"stack_name": self.name}
        self.path = (
            f"stacks/{self.name}/{self.client.call('POST', 'stacks', json=body)['stack']['id']}"
        )

    def create(self) -> float:
        return self._timed(self.submit, lambda: self.reached("CREATE"))

    def noop(self) -> float:
        body = self._body(tag := secrets.token_hex(4))
        return self._timed(
            lambda: self.client.call("PUT", self.path, json=body),
            lambda: self.reached("UPDATE", tag),
        )

    def update(self) -> float:
        self.changed = not self.changed
        return self.noop()

    def scale(self) -> float:
        policy = f"{self.path}/resources/grow"
        group = self.client.call("GET", f"{self.path}/resources/group")["resource"]
        nested = next(link["href"] for link in group["links"] if link["rel"] == "nested")
        nested = f"stacks/{nested.partition('/stacks/')[2]}?resolve_outputs=false"

        def signals() -> int:
            events = self.client.call("GET", f"{policy}/events")["events"]
            return sum(event["resource_status"].startswith("SIGNAL") for event in events)

        def grown() -> bool:
            if signals() == before:
                return False
            return bool(
                self.client.call("GET", nested)["stack"]["stack_status"] == "UPDATE_COMPLETE"
            )

        before = signals()
        self.workload.size += 1
        return self._timed(lambda: self.client.call("POST", f"{policy}/signal"), grown)

    def delete(self) -> float:
        return self._timed(
            lambda: self.client.call("DELETE", self.path), lambda: self.reached("DELETE")
        )

    def reached(self, action: str, tag: str | None = None) -> bool:
        rows = self.client.call("GET", f"stacks?name={self.name}")["stacks"]
        if not rows:
            return action == "DELETE"
        if rows[0]["stack_status"].endswith("FAILED"):
            raise Wrong(rows[0]["stack_status_reason"])
        return rows[0]["stack_status"] == f"{action}_COMPLETE" and (
            not tag or rows[0]["tags"] == [tag]
        )

    def verify(self) -> None:
        (output,) = self.client.call("GET", self.path)["stack"]["outputs"]
        if not self.workload.is_right(output["output_value"], self.changed):
            raise Wrong(f"the output is {output!r:.300}")

    def life(self) -> dict[str, float]:
        """Seconds for each phase."""
        for phase in ("create", "noop", "update", *["scale"] * isinstance(self.workload, Asg)):
            took = getattr(self, phase)()
            self.verify()
            self.seconds[phase] = took
        self.seconds["delete"] = self.delete()
        return self.seconds

    def _timed(self, request: Callable[[], object], finished: Callable[[], bool]) -> float:
        began = time.perf_counter()
        request()
        while not finished():
            if (elapsed := time.perf_counter() - began) > self._patience:
                raise Wrong(f"not complete after {self._patience} s")
            # Often enough to be exact to a few percent, and seldom enough not to be the load.
            time.sleep(min(max(elapsed / 30, 0.005), 0.5))
        return time.perf_counter() - began


@dataclass
class Usage:
    cpu: dict[str, float] = field(default_factory=dict)
    """Seconds for each service, its child processes included."""
    peak_mib: float = 0
    """Resident memory of the largest single process."""


def _family(pid: int) -> list[psutil.Process]:
    return [parent := psutil.Process(pid), *parent.children(recursive=True)]


def _cpu_seconds(pid: int) -> float:
    total = 0.0
    for process in _family(pid):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


@contextlib.contextmanager
def metered(pids: Mapping[str, int]) -> Iterator[Usage]:
    usage, over = Usage(), threading.Event()

    def watch_memory() -> None:
        while True:
            for process in (member for pid in pids.values() for member in _family(pid)):
                with contextlib.suppress(psutil.NoSuchProcess):
                    usage.peak_mib = max(usage.peak_mib, process.memory_info().rss / 2**20)
            if over.wait(1):
                return

    before = {name: _cpu_seconds(pid) for name, pid in pids.items()}
    watcher = threading.Thread(target=watch_memory)
    watcher.start()
    try:
        yield usage
    finally:
        over.set()
        watcher.join()
    usage.cpu = {name: _cpu_seconds(pid) - before[name] for name, pid in pids.items()}
