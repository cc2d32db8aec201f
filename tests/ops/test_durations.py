from prometheus_client import CollectorRegistry, Histogram

from convergence.metrics import BOUNDS, Durations


def test_durations_are_exposed_as_the_librarys_histogram_would():
    registry = CollectorRegistry()
    ours, theirs = (
        Durations("t", "A time.", registry),
        Histogram("t", "", buckets=BOUNDS, registry=None),
    )
    for seconds in (0, 0.001, 0.0011, 0.3, 60, 61):
        ours.observe(seconds)
        theirs.observe(seconds)

    (mine,), (expected,) = registry.collect(), theirs.collect()
    assert mine.type == expected.type
    assert mine.samples == [sample for sample in expected.samples if sample.name != "t_created"]
