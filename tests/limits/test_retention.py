"""History is purged, and what a stack needs to go on is not."""

from collections import Counter
from dataclasses import replace

from convergence.store import tables
from tests.chaos.rig import Rig
from tests.chaos.stories import Shape, User
from tests.support.fleet import until

HALF_A_SECOND = 0.5 / 86400
HISTORY = "events", "tasks", "operations"
SHAPE = Shape("1", "a", "prompt", 2, 1, scaled=4, rolling=False, extra=False, reversed=False)


def purged_sizes(rig):
    """The rows in each table, once all history has gone and the counts have settled."""
    names = tables.metadata.tables.keys() - {"workers"}
    counts = ", ".join(f"(SELECT count(*) FROM {name}) AS {name}" for name in names)
    deleted = "(SELECT count(*) FROM stacks WHERE deleted_at IS NOT NULL) AS deleted"
    rootless = "(SELECT count(*) FROM trees WHERE id NOT IN (SELECT id FROM stacks)) AS rootless"

    def purged():
        (sizes,) = rig.query(f"SELECT {counts}, {deleted}, {rootless}")
        return not any(sizes[name] for name in (*HISTORY, "deleted", "rootless")) and sizes

    return until(purged, "the purge")


def things(rig, user):
    found = rig.ledger(user.name).things().values()
    return Counter((thing["label"], thing["model"], thing["value"]) for thing in found)


def expected(shape):
    return Counter(thing[:3] for thing in shape.things().elements())


def test_a_stack_that_keeps_changing_leaves_a_bounded_database(database):
    with Rig(retention_days=HALF_A_SECOND, revisions_kept=2, lease_seconds=10, **database) as rig:
        user = User(rig.url, "busy")
        user.create(replace(SHAPE, value="first").template())
        user.wait("CREATE_COMPLETE")
        user.update(SHAPE.template())
        user.wait("UPDATE_COMPLETE")
        at_first = purged_sizes(rig)

        for turn in range(4):
            user.scale()
            user.update(replace(SHAPE, value=f"turn {turn}", members=turn).template())
            user.wait("UPDATE_COMPLETE")
        user.update(SHAPE.template())
        user.wait("UPDATE_COMPLETE")
        assert purged_sizes(rig) == at_first

        user.scale()
        assert things(rig, user) == expected(replace(SHAPE, pool=SHAPE.scaled))
        purged_sizes(rig)
        broken = replace(SHAPE, model="2", value="b", broken=True)
        user.update(broken.template(), disable_rollback=False)
        user.wait("ROLLBACK_COMPLETE")
        assert things(rig, user) == expected(SHAPE)

        user.delete()
        user.wait("GONE")
        assert not things(rig, user)
        assert {name for name, size in purged_sizes(rig).items() if size} == {
            "installation",
            "schemas",
        }
