"""A few rounds of `make chaos`, and the cases that need a fault at one exact moment."""

from collections import Counter

import psutil
import pytest

from tests.chaos import invariants, rounds, sabotage
from tests.chaos.rig import Rig
from tests.chaos.stories import User, template, thing
from tests.support.fleet import until


@pytest.fixture(scope="module")
def rig():
    with Rig(rounds.WORKERS) as rig:
        yield rig


@pytest.mark.parametrize(
    "fault",
    [
        rounds.kill_workers,
        rounds.crash_postgres,
        rounds.everything_at_once,
        rounds.upgrade_one_process_at_a_time,
    ],
)
def test_a_round_keeps_every_invariant(rig, fault):
    rounds.Round(rig, seed=rounds.FAULTS.index(fault)).play()


def create_behind_a_frozen_worker(rig, name, **more):
    """The worker freezes as it sends a create. Another takes over, and finishes the stack."""
    user = User(rig.url, name)
    user.expected = Counter([("late", "1", "", None)])
    user.create(template(late=thing("late", manner="freezing") | more))
    user.wait("CREATE_COMPLETE")
    pid = rig.ledger(name).entries()[0]["pid"]
    return user, next(worker for worker in rig.workers if worker.pid == pid)


def wake_and_see_a_double(rig, user, worker):
    def creates():
        return [call for call in rig.ledger(user.name).entries() if call["verb"] == "create"]

    assert psutil.Process(worker.pid).status() == psutil.STATUS_STOPPED
    worker.wake()
    until(lambda: len(creates()) == 2, "the late create")


def drain(rig, worker):
    """So that all that it had in hand has landed."""
    assert worker.terminate() == 0
    worker.start()
    rig.wait_for_workers()


def test_the_double_that_a_woken_worker_makes_is_swept_up_and_a_retained_thing_is_not(rig):
    user, worker = create_behind_a_frozen_worker(rig, "retained", deletion_policy="Retain")
    user.delete()
    user.wait("GONE")
    wake_and_see_a_double(rig, user, worker)
    drain(rig, worker)
    invariants.check(rig, user)


def test_a_double_is_swept_up_even_if_the_database_was_down_when_it_was_made(rig):
    user, worker = create_behind_a_frozen_worker(rig, "outage")
    invariants.check(rig, user)
    rig.postgres.kill()
    wake_and_see_a_double(rig, user, worker)
    rig.postgres.start()
    drain(rig, worker)
    invariants.check(rig, user)


def test_the_invariants_catch_fencing_turned_off(rig):
    with rig.switched_on(sabotage.UNFENCED):
        user, worker = create_behind_a_frozen_worker(rig, "unfenced")
        wake_and_see_a_double(rig, user, worker)
        drain(rig, worker)
    with pytest.raises(AssertionError, match="late has an event too many: CREATE_COMPLETE"):
        invariants.check(rig, user)


def test_a_terminated_worker_hands_its_tasks_over_with_no_wait_for_its_lease(database_url):
    # No wait for a lease of an hour could pass.
    with Rig(1, database=database_url, lease_seconds=3600) as rig:
        user, names = User(rig.url, "drained"), [f"slow{n}" for n in range(20)]
        user.expected = Counter((name, "1", "", None) for name in names)
        user.create(template(**{n: thing(n, manner="polled", seconds=2) for n in names}))
        until(lambda: len(rig.ledger(user.name).things()) == len(names), "the creates")
        assert rig.workers[0].terminate() == 0
        assert not rig.query("SELECT id FROM tasks WHERE state = 'running'")
        assert not any(worker["alive"] for worker in rig.client.workers())

        rig.add_worker()
        user.wait("CREATE_COMPLETE")
        invariants.check(rig, user)
        assert not rig.query("SELECT id FROM tasks WHERE deaths > 0")
