"""What a worker counts. It stores the figures with its lease, and the API serves their sum."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import INF, floatToGoString

REGISTRY = CollectorRegistry()

BOUNDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, INF)


class Durations(Collector):
    """A histogram for one thread. The library's takes locks, at a fortieth of a task's cost."""

    def __init__(self, name: str, description: str, registry: CollectorRegistry = REGISTRY) -> None:
        self._name, self._description = name, description
        self._counts, self._sum = [0] * len(BOUNDS), 0.0
        registry.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(BOUNDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        buckets = list(zip(map(floatToGoString, BOUNDS), accumulate(self._counts), strict=True))
        yield HistogramMetricFamily(self._name, self._description, buckets, self._sum)


TASKS = Counter("convergence_tasks", "Tasks ended.", ["kind", "outcome"], registry=REGISTRY)
STEP_SECONDS = Durations(
    "convergence_step_seconds", "From a task's claim to its last commit in that worker."
)
COMMIT_SECONDS = Durations("convergence_commit_seconds", "One group commit.")
CLOUD_CALLS = Counter(
    "convergence_cloud_calls", "Requests to clouds.", ["service", "outcome"], registry=REGISTRY
)
