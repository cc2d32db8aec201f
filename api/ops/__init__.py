"""The operations API, at /ops/v1: plans, progress, workers and metrics."""
