"""Suites for stacks that are not flat groups, and for work that is not a create or a delete."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.driver import Trial, Wrong, metered
from benchmarks.rig import REPEATS, Result, Setup, warm_fleet
from benchmarks.workloads import Chain, Group, Nested, Networks, Paired
from tests.fakecloud.cloud import FakeCloud
from tests.support.fleet import CONVERGENCE, Fleet, until

_HELLO = Path(__file__).parents[1] / "examples" / "hello.yaml"


def _create(workload: Group) -> tuple[float, float, float]:
    """Seconds, CPU seconds, and the largest process in MiB."""
    with warm_fleet() as fleet:
        trial = Trial(fleet.client, workload)
        with metered(fleet.pids) as usage:
            seconds = trial.create()
        trial.verify()
    return seconds, sum(usage.cpu.values()), usage.peak_mib


def nesting_cost(setup: Setup) -> Iterator[Result]:
    size = 10_000 // setup.shrink
    nested, flat = _create(Nested(size))[1], _create(Group(6 * size))[1]
    work = f"CPU for `nested` {size:,}, against `group` {6 * size:,}"
    measured = f"{nested:.0f} s and {flat:.0f} s, {nested / flat:.1f}x"
    yield Result(work, measured, "at most 1.5x", nested <= 1.5 * flat)


def shared_values(setup: Setup) -> Iterator[Result]:
    small, large = (size // setup.shrink for size in (250, 2_500))
    (before, _, _), (after, _, peak_mib) = _create(Paired(small)), _create(Paired(large))
    yield Result(
        f"`paired` {small:,} to {large:,}, create",
        f"{before:.1f} s to {after:.1f} s, {after / before:.1f}x; {peak_mib:.0f} MiB",
        "at most 13x and 500 MiB",
        after <= 13 * before and peak_mib < 500,
    )


def largest_nesting(setup: Setup) -> Iterator[Result]:
    small, size = (size // setup.shrink for size in (20_000, 200_000))
    before = _create(Nested(small))[0]
    with warm_fleet(max_resources=2_000_000) as fleet, metered(fleet.pids) as usage:
        whole = Trial(fleet.client, Nested(size), patience=3600)
        created, deleted = whole.create(), whole.delete()
        halved = Trial(fleet.client, Nested(size), patience=3600)
        halved.submit()
        time.sleep(created / 2)
        began = time.perf_counter()
        fleet.client.act(halved.name, "cancel_without_rollback")
        answered = time.perf_counter() - began
        fleet.client.wait(halved.name, "CREATE_FAILED", seconds=600, every=1)
        halved.delete()
    work = f"`nested` {size:,}"
    measured = f"{created:.0f} s, {created / before:.1f}x that of {small:,}; delete {deleted:.0f} s"
    yield Result(f"{work}, create", measured, "at most 12x", created <= 12 * before)
    yield Result(f"{work}, a cancel half way", f"{answered:.1f} s", "at most 2 s", answered <= 2)
    peak = usage.peak_mib
    yield Result(f"{work}, largest process", f"{peak:.0f} MiB", "under 1 GB", peak < 953)


def moves(setup: Setup) -> Iterator[Result]:
    networks = Networks(10_000 // setup.shrink)
    with (
        FakeCloud() as cloud,
        tempfile.TemporaryDirectory() as folder,
        Fleet(2, fsync=True, environment=cloud.environment(Path(folder))) as fleet,
    ):
        trial = Trial(fleet.client, networks)
        created, made = trial.create(), fleet.client.outputs(trial.name)
        for how, name, moved in (
            ("with one entry for their group", "renamed", {"group": "renamed"}),
            (
                "with an entry for each",
                "another",
                {f"renamed/{index}": f"another/{index}" for index in range(networks.size)},
            ),
        ):
            networks.name, networks.moved = name, moved
            before, seconds = len(cloud.requests), trial.noop()
            requests = len(cloud.requests) - before
            if fleet.client.outputs(trial.name) != made:
                raise Wrong("the members are not those that were made")
            yield Result(
                f"Moving {networks.size:,} networks {how}",
                f"{seconds:.1f} s and {requests} requests to the cloud; the create {created:.1f} s",
                "no request, and no longer",
                seconds <= created and not requests,
            )


def drift_checks(setup: Setup) -> Iterator[Result]:
    stacks, seconds = 100, 20

    def checks() -> int:
        done = "SELECT count(*) AS n FROM operations WHERE action = 'CHECK' AND finished_at > 0"
        return int(fleet.query(done)[0]["n"])

    with warm_fleet() as fleet:
        with metered(fleet.pids) as idle:
            time.sleep(seconds)
        for number in range(stacks):
            fleet.client.create(f"s{number}", Chain(2).template(False), tags="converge-every=4")
        before = until(lambda: (count := checks()) >= stacks and count, "the first checks")
        with metered(fleet.pids) as busy:
            time.sleep(seconds)
        cost = 1000 * (sum(busy.cpu.values()) - sum(idle.cpu.values())) / (checks() - before)
    work = "A `converge-every` check of a stack of two resources"
    yield Result(work, f"{cost:.1f} ms of CPU", "at most 5 ms", cost <= 5)


def _run(command: Path, *arguments: str | Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment, began = os.environ | {"CONVERGENCE_DATA_DIR": folder}, time.perf_counter()
        subprocess.run([command, *arguments], env=environment, check=True, capture_output=True)
        return time.perf_counter() - began


def command_line(setup: Setup) -> Iterator[Result]:
    commands = [CONVERGENCE, *[setup.earlier] * bool(setup.earlier)]
    for verb, *more in ("up", _HELLO, "--name", "hello"), ("validate", _HELLO):
        runs = [[_run(command, verb, *more) for command in commands] for _ in range(REPEATS)]
        ours, *earlier = map(statistics.median, zip(*runs, strict=True))
        measured = f"{ours:.2f} s" + "".join(f"; earlier release {each:.2f} s" for each in earlier)
        holds = ours <= earlier[0] / 2 if earlier else None
        yield Result(f"`{verb} examples/hello.yaml`", measured, "half of the first release", holds)
