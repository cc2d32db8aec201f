"""The workers and the queue, as JSON and as Prometheus series. Neither names a project."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator

from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import Collector

from api.ops.progress import Json
from convergence.store.queries import progress
from convergence.store.store import Store

_HISTORY_SECONDS = 120
_LONGEST_GAP_SECONDS = 15
"""Nothing is known of a time when no one watched."""
_RATE_OVER_SECONDS = 3
"""Workers report about once a second, so a shorter span would show their beat."""


async def workers(store: Store) -> list[Json]:
    return [row._asdict() | {"alive": bool(row.alive)} for row in await progress.workers(store)]


class Throughput:
    """Tasks a second, from the workers' counts at each reading."""

    def __init__(self) -> None:
        self._counts: deque[tuple[float, dict[str, int]]] = deque()
        self.history: deque[tuple[float, float]] = deque()

    def note(self, now: float, done: dict[str, int]) -> None:
        counts = self._counts
        if counts and now - counts[-1][0] > _LONGEST_GAP_SECONDS:
            counts.clear()
            self.history.clear()
        while len(counts) > 1 and now - counts[1][0] >= _RATE_OVER_SECONDS:
            counts.popleft()
        if counts:
            then, before = counts[0]
            ended = sum(count - before.get(id, 0) for id, count in done.items())
            self.history.append((round(now, 1), round(ended / max(now - then, 1), 1)))
        counts.append((now, done))
        while self.history and now - self.history[0][0] > _HISTORY_SECONDS:
            self.history.popleft()


async def health(store: Store, throughput: Throughput) -> Json:
    members, now = await workers(store), time.time()
    throughput.note(now, {worker["id"]: worker["done"] for worker in members})
    lanes = await progress.queue(store)
    return {
        "workers": members,
        "queue": {name: {"depth": lane.depth, "age": _age(lane)} for name, lane in lanes.items()},
        "throughput": list(throughput.history),
    }


def _age(lane: progress.Lane) -> float:
    return round(max(time.time() - lane.oldest, 0), 3) if lane.oldest else 0


async def exposition(store: Store) -> bytes:
    depth = _gauge("queue_depth", "Tasks that are ready and not yet claimed.", "queue")
    age = _gauge("queue_age_seconds", "How long the oldest ready task has waited.", "queue")
    for name, lane in (await progress.queue(store)).items():
        depth.add_metric([name], lane.depth)
        age.add_metric([name], _age(lane))

    live = [worker for worker in await progress.workers(store) if worker.alive]
    alive = _gauge("workers_alive", "Workers that hold a lease.")
    alive.add_metric([], len(live))
    load = _gauge("tasks_held", "Tasks in the hands of live workers.")
    load.add_metric([], sum(worker.load for worker in live))

    running = _gauge("operations_in_progress", "Operations under way.", "action", "origin")
    for action, origin, count in await progress.open_operations(store):
        running.add_metric([action, origin], count)

    counted = summed(await progress.worker_metrics(store))
    return generate_latest(_Fixed([*counted, depth, age, alive, load, running]))


def _gauge(name: str, help: str, *labels: str) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"convergence_{name}", help, labels=labels)


def summed(expositions: Iterable[str]) -> Iterator[Metric]:
    """Counters and histograms, added up over workers. Dead ones count, so that no sum falls."""
    families: dict[str, tuple[Metric, Counter[tuple[str, tuple[tuple[str, str], ...]]]]] = {}
    for text in expositions:
        for family in text_string_to_metric_families(text):
            if family.type in ("counter", "histogram"):
                empty = Metric(family.name, family.documentation, family.type)
                _, sums = families.setdefault(family.name, (empty, Counter()))
                sums.update({(s.name, tuple(s.labels.items())): s.value for s in family.samples})
    for family, sums in families.values():
        for (name, labels), value in sums.items():
            family.add_sample(name, dict(labels), value)
        yield family


class _Fixed(Collector):
    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> list[Metric]:
        return self._families
