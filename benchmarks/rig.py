"""What every suite is given and gives back, and the fleet that it measures on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.driver import Trial
from benchmarks.workloads import Asg, Group, Nested
from tests.support.client import Client
from tests.support.fleet import Fleet

REPEATS = 5
"""Of what takes less than a second or so; the median counts."""
LONG_REPEATS = 3


@dataclass(frozen=True)
class Result:
    work: str
    measured: str
    target: str = ""
    holds: bool | None = None
    speedups: Mapping[str, float] | None = None
    """Over each peer, for the plot."""


@dataclass(frozen=True)
class Setup:
    unthrottled: Client | None
    released: Client | None
    shrink: int = 1
    """Divides the large sizes, for a quick look."""
    nova_log: Path | None = None
    earlier: Path | None = None
    """The `convergence` command of another release."""


@contextmanager
def warm_fleet(workers: int = 2, **settings: Any) -> Iterator[Fleet]:
    with Fleet(workers, fsync=True, settings=settings) as fleet:
        for workload in (Group(40), Nested(8), Asg(40)):
            Trial(fleet.client, workload).life()
        yield fleet
