"""What a worker counts. It stores the figures with its lease, and the API serves their sum."""

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60)

TASKS = Counter("convergence_tasks", "Tasks ended.", ["kind", "outcome"], registry=REGISTRY)
STEP_SECONDS = Histogram(
    "convergence_step_seconds",
    "From a task's claim to its last commit in that worker.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
COMMIT_SECONDS = Histogram(
    "convergence_commit_seconds", "One group commit.", buckets=_SECONDS, registry=REGISTRY
)
CLOUD_CALLS = Counter(
    "convergence_cloud_calls", "Requests to clouds.", ["service", "outcome"], registry=REGISTRY
)
