"""The server dies just before and just after each commit, one boundary for each trial."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.chaos import invariants, sabotage
from tests.chaos.rig import Rig
from tests.chaos.stories import User, template, thing

NEVER = 1000
TRIALS_AT_ONCE = 6
"""Each has a server and a database of its own, and mostly waits for sweeps to fall due."""


def revision(model):
    return template(disk=thing("disk", model=model), server=thing("server", "disk"))


def move(user):
    """Into a group that is yet to be made, and with no call to the provider."""
    members = {"count": 1, "resource_def": thing("server", "volume")}
    group = {"type": "OS::Heat::ResourceGroup", "properties": members}
    moved = {"moved": {"disk": "volume", "server": "servers/0"}}
    user.update(template(volume=thing("disk", model="2"), servers=group) | moved)


def things(model):
    return Counter([("disk", model, "", None), ("server", "1", "", "disk")])


PHASES = {
    "create": (lambda user: user.create(revision("1")), "CREATE_COMPLETE", things("1")),
    "replace": (lambda user: user.update(revision("2")), "UPDATE_COMPLETE", things("2")),
    "move": (move, "UPDATE_COMPLETE", things("2")),
    "delete": (User.delete, "GONE", Counter()),
}


def changes(calls):
    return [call for call in calls if call["verb"] != "find"]


def trial(postgres, boundary):
    """Crash each phase at that boundary. Returns how many the phases that ended sooner have."""
    database, uncrashed = postgres.create_database(), {}

    def end_the_lease():
        """A short lease would also run out on a busy machine, and add commits of its own."""
        rig.query("UPDATE workers SET expires_at = 0")

    with Rig(database=database, lease_seconds=3600) as rig, rig.supervised(end_the_lease):
        user, fuse = User(rig.url, f"boundary{boundary}"), rig.folder / sabotage.FUSE
        for phase, (begin, status, user.expected) in PHASES.items():
            fuse.write_text(str(boundary))
            calls = rig.ledger(user.name).entries()
            begin(user)
            user.wait(status)
            invariants.check(rig, user, may_stall=True)
            assert phase != "move" or changes(rig.ledger(user.name).entries()) == changes(calls)
            if fuse.exists():
                uncrashed[phase] = boundary - int(fuse.read_text())
    postgres.drop_database(database)
    return uncrashed


@pytest.mark.timeout(600)
def test_a_crash_at_any_commit_boundary_loses_and_doubles_nothing(postgres):
    boundaries = trial(postgres, NEVER)
    # A request, an expand, a join, and an intent and a result for each of the two things.
    assert min(boundaries[phase] for phase in PHASES if phase != "move") >= 2 * 7
    assert boundaries["move"] >= 2 * 3
    numbers = range(1, max(boundaries.values()) + 1)
    with ThreadPoolExecutor(TRIALS_AT_ONCE) as pool:
        uncrashed = list(pool.map(lambda number: trial(postgres, number), numbers))
    for number, phases in zip(numbers, uncrashed, strict=True):
        assert set(phases) == {phase for phase, count in boundaries.items() if count < number}
