import asyncio
from types import SimpleNamespace

import pytest
from prometheus_client import CollectorRegistry, Counter, generate_latest

from api.ops.fleet import Throughput, summed
from api.ops.views import pacing


class Source:
    """Counts its readings, each of which takes `cost` on a clock of its own."""

    def __init__(self):
        self.now, self.cost, self.readings = 0.0, 0.0, 0

    async def read(self):
        await asyncio.sleep(0)
        self.now += self.cost
        self.readings += 1
        return self.readings


@pytest.fixture
def source(monkeypatch):
    source = Source()
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: source.now))
    return source


async def test_ten_viewers_share_one_reading(source):
    paced = pacing.Paced()
    assert await asyncio.gather(*(paced("tree", source.read) for _ in range(10))) == [1] * 10


@pytest.mark.parametrize(("cost", "readings"), [(0.001, 2), (0.1, 1)])
async def test_a_costly_reading_is_taken_less_often(source, cost, readings):
    paced, source.cost = pacing.Paced(), cost
    await paced("tree", source.read)
    source.now += 1
    assert await paced("tree", source.read) == readings


async def test_a_new_phase_is_read_at_once_and_an_old_version_never(source):
    paced = pacing.Paced()
    await paced("tree", source.read, "running")
    assert await paced("tree", source.read, "over", version=7) == 2
    source.now += 30
    assert await paced("tree", source.read, "over", version=7) == 2
    assert await paced("tree", source.read, "over", version=8) == 3


async def test_a_failed_reading_is_not_kept(source):
    async def fail():
        raise OSError

    paced = pacing.Paced()
    with pytest.raises(OSError):
        await paced("tree", fail, version=1)
    assert await paced("tree", source.read, version=1) == 1


def test_the_counts_of_workers_are_added_up_by_label():
    def exposition(**counts):
        registry = CollectorRegistry()
        counter = Counter("convergence_tasks", "Tasks.", ["outcome"], registry=registry)
        for outcome, count in counts.items():
            counter.labels(outcome).inc(count)
        return generate_latest(registry).decode()

    (family,) = summed([exposition(done=2, failed=1), exposition(done=3)])
    assert {s.labels["outcome"]: s.value for s in family.samples} == {"done": 5, "failed": 1}


def test_throughput_does_not_fall_below_zero_when_a_worker_is_purged():
    throughput = Throughput()
    throughput.note(0, {"old": 900, "young": 10})
    throughput.note(4, {"young": 30, "new": 20})
    assert list(throughput.history) == [(4, 10)]
