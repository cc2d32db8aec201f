"""Collecting a cycle for each task would take much of a worker's time in a large create."""

import gc
from collections import Counter

from tests.support.engine import resource, template


async def test_a_task_leaves_nothing_for_the_cycle_collector(engine):
    member = resource("OS::Heat::TestResource")
    group = resource("OS::Heat::ResourceGroup", count=300, resource_def=member)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await engine.up(template({"group": group}))
        await engine.down()
        gc.collect()
        found = Counter(type(each).__name__ for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert found["TaskRun"] < 30
