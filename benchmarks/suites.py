"""Each suite measures on a fleet of its own, and yields rows of the table."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks import shapes
from benchmarks.cloud import PHASES, RealCloud
from benchmarks.driver import Trial, Wrong, metered
from benchmarks.rig import LONG_REPEATS, REPEATS, Result, Setup, warm_fleet
from benchmarks.takeover import Takeover, heat_with
from benchmarks.workloads import Asg, Chain, Group, Nested, Slow, Waiting
from tests.limits.cases import LIMITS, TOO_MUCH, cap_memory, create
from tests.support.client import Client, Refused
from tests.support.fleet import Fleet, until
from tests.support.services import Postgres


def _medians(runs: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}


def _median_life(client: Client, make: Callable[[], Group]) -> dict[str, float]:
    return _medians([Trial(client, make()).life() for _ in range(REPEATS)])


_RACES = ((Group, 200, 100), (Nested, 30, 60), (Asg, 200, 30), (Chain, 100, 20))


def _lives(peer: Client) -> list[dict[str, float]]:
    def life(race: tuple[type[Group], int, int]) -> dict[str, float]:
        """Heat sometimes fails on a large stack. After a second try, the finished phases count."""
        for _ in range(2):
            trial = Trial(peer, race[0](race[1]))
            try:
                trial.life()
                break
            except (Wrong, Refused) as error:
                print(f"{peer.url} failed: {error}", file=sys.stderr)
        print(f"{peer.url} {race[0].__name__}: {trial.seconds}", file=sys.stderr)
        return trial.seconds

    return [life(race) for race in _RACES]


def _first_create() -> float:
    """As the first request to a fleet that has just said that it is ready."""
    with Fleet(2, fsync=True) as fleet:
        trial = Trial(fleet.client, Group(200))
        seconds = trial.create()
        trial.verify()
    return seconds


def versus_heat(setup: Setup) -> Iterator[Result]:
    with warm_fleet() as fleet:
        ours = [_median_life(fleet.client, partial(kind, size)) for kind, size, _ in _RACES]
    ours[0] = {"first create": statistics.median(_first_create() for _ in range(3))} | ours[0]
    print(f"Convergence: {ours}", file=sys.stderr)
    peers = {"unthrottled Heat": setup.unthrottled, "released Heat": setup.released}
    theirs = {name: _lives(peer) for name, peer in peers.items() if peer}
    for race, (kind, size, least) in enumerate(_RACES):
        for phase, seconds in ours[race].items():
            same = phase.removeprefix("first ")
            took = {
                name: lives[race][same] for name, lives in theirs.items() if same in lives[race]
            }
            speedups = {name: took[name] / seconds for name in took}
            said = [f"{name} {took[name]:.1f} s, {speedups[name]:.0f}x" for name in took]
            yield Result(
                f"`{kind.__name__.lower()}` {size}, {phase}",
                "; ".join([f"{seconds:.3f} s", *said]),
                f"{least}x",
                min(speedups.values()) >= least if speedups else None,
                speedups,
            )


def real_cloud(setup: Setup) -> Iterator[Result]:
    size = max(20 // setup.shrink, 1)
    work = f"{size} servers with ports on a real cloud"
    if setup.nova_log is None:
        yield Result(work, "needs OS_CLOUD and --nova-log")
        return
    cloud, lives = RealCloud(setup.nova_log), []
    with warm_fleet() as fleet:
        cloud.life(fleet.client, 1)  # The cloud's own first requests are slow.
        lives.append(cloud.life(fleet.client, size))
    cloud.life(cloud.heat(), 1)
    lives.append(cloud.life(cloud.heat(), size))
    for phase in PHASES:
        (seconds, requests), (heats_seconds, heats_requests) = (life[phase] for life in lives)
        most = 0 if phase == "noop" else 3 * size
        yield Result(
            f"{work}, {phase}",
            f"{seconds:.1f} s and {requests} Nova requests; "
            f"Heat {heats_seconds:.1f} s and {heats_requests}",
            f"at most {most} requests",
            requests <= most,
        )


def _growth(name: str, sizes: list[int], times: list[dict[str, float]]) -> Iterator[Result]:
    for phase in ("create", "delete"):
        before, after = times[0][phase], times[1][phase]
        yield Result(
            f"`{name}` {sizes[0]:,} to {sizes[1]:,}, {phase}",
            f"{before:.1f} s to {after:.1f} s, {after / before:.1f}x",
            "at most 13x",
            after / before <= 13,
        )


def _memory(work: str, peak_mib: float) -> Result:
    return Result(f"{work}, largest process", f"{peak_mib:.0f} MiB", "under 1 GB", peak_mib < 953)


def _large_group(size: int) -> dict[str, float]:
    """Seconds for each phase, and what the create cost."""
    with warm_fleet() as fleet, metered(fleet.pids) as whole:
        trial = Trial(fleet.client, Group(size))
        with metered(fleet.pids) as usage:
            figures = {"create": trial.create()}
        done = fleet.client.operations(trial.name)[0]["workers"].values()
        trial.verify()
        figures |= {"noop": trial.noop(), "update": trial.update()}
        trial.verify()
        figures["delete"] = trial.delete()
    return figures | {
        "ms": 1000 * sum(usage.cpu.values()) / size,
        "postgres_ms": 1000 * usage.cpu["postgres"] / size,
        "lesser_share": min(done) / sum(done) if len(done) > 1 else 0,
        "peak_mib": whole.peak_mib,
    }


def large_groups(setup: Setup) -> Iterator[Result]:
    sizes = [size // setup.shrink for size in (10_000, 100_000)]
    # By turns, since a shared host's speed drifts from one minute to the next.
    rounds = [[_large_group(size) for size in sizes] for _ in range(LONG_REPEATS)]
    by_size = list(zip(*rounds, strict=True))
    times = [_medians(runs) for runs in by_size]
    for size, runs, median, most_ms in zip(sizes, by_size, times, (1.0, 0.6), strict=True):
        work, cost, least = f"`group` {size:,}", median["ms"], median["lesser_share"]
        each = ", ".join(f"{run['ms']:.2f}" for run in runs)
        measured = f"{cost:.2f} ms ({each}), of which PostgreSQL {median['postgres_ms']:.2f}"
        yield Result(f"{work}, CPU a member", measured, f"at most {most_ms} ms", cost <= most_ms)
        yield Result(
            f"{work}, the lesser worker's share", f"{least:.0%}", "at least 20%", least >= 0.2
        )
        yield _memory(work, max(run["peak_mib"] for run in runs))
    yield from _growth("group", sizes, times)
    for phase, name in (("noop", "no-op update"), ("update", "+1 update")):
        share = times[1][phase] / times[1]["create"]
        measured = f"{times[1][phase]:.3f} s, {share:.2%} of the create"
        yield Result(f"{work}, {name}", measured, "at most 5%", share <= 0.05)


def large_nesting(setup: Setup) -> Iterator[Result]:
    workloads, times = [Nested(size // setup.shrink) for size in (2_000, 20_000)], []
    for workload in workloads:
        with warm_fleet() as fleet, metered(fleet.pids) as usage:
            trial = Trial(fleet.client, workload)
            created = trial.create()
            trial.verify()
            times.append({"create": created, "delete": trial.delete()})
    yield from _growth("nested", [workload.size for workload in workloads], times)
    yield _memory(f"`nested` {workload.size:,}", usage.peak_mib)


def scaling(setup: Setup) -> Iterator[Result]:
    with warm_fleet() as fleet:
        signals = []
        for size in (100, large := 20_000 // setup.shrink):
            trial = Trial(fleet.client, Asg(size))
            trial.create()
            signals.append(statistics.median(trial.scale() for _ in range(3 * REPEATS)))
            trial.verify()
        ratio = signals[1] / signals[0]
        measured = f"{signals[0]:.3f} s and {signals[1]:.3f} s, {ratio:.1f}x"
        yield Result(f"+1 signal at 100 and {large:,} members", measured, "at most 3x", ratio <= 3)

        policy = {"rolling_update": {"max_batch_size": 500}}
        trial = Trial(fleet.client, group := Group(10_000 // setup.shrink, policy=policy))
        created, group.salt = trial.create(), "rolled"
        rolled = trial.noop()
        trial.verify()
        measured = f"{rolled:.1f} s, {rolled / created:.1f}x the create"
        work = f"Rolling {group.size:,} members in batches of 500"
        yield Result(work, measured, "at most 3x", rolled <= 3 * created)


def waiting(setup: Setup) -> Iterator[Result]:
    with warm_fleet() as fleet:
        trial = Trial(fleet.client, slow := Slow(10_000 // setup.shrink))
        seconds = {"create": trial.create()}
        trial.verify()
        for phase, took in (seconds | {"delete": trial.delete()}).items():
            work = f"`slow` {slow.size:,}, each waiting 5 s, {phase}"
            yield Result(work, f"{took:.1f} s", "at most 15 s", took <= 15)

    times = []
    for workers in (1, 4):
        with warm_fleet(workers, concurrency=50) as fleet:
            trial = Trial(fleet.client, Waiting(900))
            times.append(trial.create())
            trial.verify()
    measured = f"{times[0]:.1f} s to {times[1]:.1f} s, {times[0] / times[1]:.1f}x"
    work = "1 to 4 workers of 50 tasks each, 900 waits of 1 s"
    yield Result(work, measured, "at least 3.2x", times[0] / times[1] >= 3.2)


def _small_stack(url: str) -> float:
    trial = Trial(Client(url), Chain(3))
    seconds = trial.create()
    trial.verify()
    return seconds


def small_stacks(setup: Setup) -> Iterator[Result]:
    with warm_fleet() as fleet:
        idle = statistics.median(_small_stack(fleet.url) for _ in range(3 * REPEATS))
        began = time.perf_counter()
        with ThreadPoolExecutor(20) as clients:
            times = list(clients.map(_small_stack, [fleet.url] * 200))
        rate, cuts = 200 / (time.perf_counter() - began), statistics.quantiles(times, n=20)
        measured = f"{rate:.0f} stacks/s; median {cuts[9]:.2f} s, 95th percentile {cuts[18]:.2f} s"
        yield Result("200 small stacks from 20 clients", measured, "no error", holds=True)

        def is_backed_up() -> bool:
            ready = fleet.query("SELECT count(*) AS n FROM tasks WHERE state = 'ready'")
            return bool(ready[0]["n"] >= size)

        # Workers take tasks while the groups are still going in, so there must be far more.
        size, largest = 100_000 // setup.shrink, (LIMITS.max_resources - 1) // setup.shrink
        for _ in range(2):
            Trial(fleet.client, Group(largest)).submit()
        until(is_backed_up, "a backlog", seconds=180, every=1)
        busy = statistics.median(_small_stack(fleet.url) for _ in range(3 * REPEATS))
        outlasted = is_backed_up()
        measured = f"{idle:.3f} s idle, {busy:.3f} s behind it, {busy / idle:.1f}x"
        work = f"A small stack behind a backlog of {size:,} tasks"
        yield Result(work, measured, "at most 10x", outlasted and busy <= 10 * idle)


def _refusal_seconds(client: Client, case: str) -> float:
    make, setting = TOO_MUCH[case]
    request, began = make(), time.perf_counter()
    try:
        create(client, "refused", request)
    except Refused as refusal:
        if setting in refusal.text:
            return time.perf_counter() - began
    raise Wrong(f"{case} was not refused by {setting}")


def refusals(setup: Setup) -> Iterator[Result]:
    with warm_fleet() as fleet:
        cap_memory(fleet.server)
        seconds = {case: _refusal_seconds(fleet.client, case) for case in TOO_MUCH}
    slowest = max(seconds, key=seconds.__getitem__)
    median = statistics.median(seconds.values())
    measured = f"median {median:.2f} s; longest {seconds[slowest]:.1f} s, for {slowest}"
    work = f"Refusing {len(seconds)} requests that pass a limit"
    yield Result(work, measured, "at most 5 s", seconds[slowest] <= 5)


def takeover(setup: Setup) -> Iterator[Result]:
    stacks = 1000 // setup.shrink
    with heat_with(stacks) as heat, Postgres(fsync=True) as postgres:
        whole, killed = (Takeover(heat, postgres.create_database()) for _ in range(2))
        seconds, peak_mib = whole.run()
        roots, resources = whole.counts()
        work = f"Taking {roots:,} stacks with {resources:,} resources over from Heat"
        holds = (roots, resources) == (stacks, 50 * stacks) and seconds < 300 and peak_mib < 1000
        yield Result(work, f"{seconds:.0f} s, {peak_mib:.0f} MiB", "under 300 s and 1 GB", holds)

        kills = killed.run_with_kills(longest_life=seconds / 5)
        is_same = killed.digest() == whole.digest()
        measured = f"{'the same' if is_same else 'other'} records after {kills} kills"
        yield Result("The same, killed at random", measured, "the same", is_same and kills > 0)


SUITES = {
    suite.__name__: suite
    for suite in (
        *(versus_heat, real_cloud, large_groups, large_nesting),
        *(scaling, waiting, small_stacks, refusals, takeover),
        *(shapes.nesting_cost, shapes.shared_values, shapes.largest_nesting),
        *(shapes.moves, shapes.drift_checks, shapes.command_line),
    )
}
