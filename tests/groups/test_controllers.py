"""The controllers' invariants: bounds, batch size, members in service, and termination."""

from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from convergence.groups.base import Pace, Sizes
from convergence.groups.batches import MemberStatus, named_batches, scaling_batches
from convergence.groups.sizing import after_signal, after_update
from convergence.providers import Resize

seeded = settings(max_examples=400, derandomize=True, deadline=None)
paces = st.builds(Pace, st.integers(1, 5), st.integers(0, 10))
groups = st.lists(st.tuples(st.booleans(), st.integers(0, 4), st.booleans()), max_size=9).map(
    lambda members: [
        MemberStatus(str(index), outdated, not health, suspect)
        for index, (outdated, health, suspect) in enumerate(members)
    ]
)


def outdated(size):
    return [MemberStatus(str(index), outdated=True) for index in range(size)]


def roll_named(have, size, pace):
    names = [str(index) for index in range(size)]
    return named_batches(have, names, map(str, count(size)), rolling=pace)


def roll_scaling(have, size, pace):
    return scaling_batches(have, size, (f"new{n}" for n in count()), pace)


def play(have, batches):
    """For each batch, the members that it leaves in service; and the group at the end."""
    group = {member.name: member for member in have}
    untouched = []
    for batch in batches:
        assert len({*batch.put, *batch.mend, *batch.drop}) == len(
            batch.put + batch.mend + batch.drop
        )
        busy = {*batch.put, *batch.drop}
        untouched.append(sum(not m.failed for name, m in group.items() if name not in busy))
        group |= {name: MemberStatus(name) for name in batch.put}
        group |= {name: group[name]._replace(suspect=False) for name in batch.mend}
        for name in batch.drop:
            del group[name]
    return untouched, group


@seeded
@given(groups, st.integers(0, 10), paces, st.sampled_from([roll_named, roll_scaling]))
def test_a_roll_ends_with_exactly_the_wanted_members_all_well(have, size, pace, roll):
    batches = roll(have, size, pace)
    _, group = play(have, batches)
    assert len(group) == size
    assert not any(m.outdated or m.failed or m.suspect for m in group.values())
    assert len(batches) <= len(have) + size + pace.batch_size + 2
    if roll is roll_named:
        assert set(group) == set(map(str, range(size)))


@seeded
@given(groups, st.integers(0, 10), paces, st.sampled_from([roll_named, roll_scaling]))
def test_a_roll_changes_few_members_at_a_time_and_keeps_enough_in_service(have, size, pace, roll):
    batches = roll(have, size, pace)
    serving = {member.name for member in have if not member.failed}
    floor = min(pace.min_in_service, size, len(serving))
    assert all(left >= floor for left in play(have, batches)[0])
    assert all(len(serving.intersection(batch.put)) <= pace.batch_size for batch in batches)


@seeded
@given(st.integers(1, 10), paces, st.sampled_from([roll_named, roll_scaling]))
def test_a_roll_never_has_more_spares_than_a_batch(size, pace, roll):
    held = {member.name for member in outdated(size)}
    for batch in roll(outdated(size), size, pace):
        assert len(batch.put) <= pace.batch_size
        held |= set(batch.put)
        assert len(held) <= size + pace.batch_size
        held -= set(batch.drop)


@pytest.mark.parametrize(
    ("size", "pace", "scaling", "named"),
    [
        (5, Pace(2, 0), [(5, 2), (5, 2), (5, 1)], [(5, 2), (5, 2), (5, 1)]),
        (4, Pace(2, 3), [(5, 2), (5, 2), (4, 0)], [(5, 2), (5, 2), (4, 1)]),
        (4, Pace(2, 4), [(6, 2), (6, 2), (4, 0)], [(6, 2), (6, 2), (6, 2), (4, 0)]),
    ],
)
def test_batches_have_the_sizes_that_heat_gives_them(size, pace, scaling, named):
    for roll, expected in ((roll_scaling, scaling), (roll_named, named)):
        batches = [batch for batch in roll(outdated(size), size, pace) if batch.put or batch.drop]
        sizes = [len(play(outdated(size), batches[: n + 1])[1]) for n in range(len(batches))]
        assert list(zip(sizes, (len(batch.put) for batch in batches), strict=True)) == expected


def test_scaling_in_takes_the_failed_and_then_the_oldest():
    have = [
        MemberStatus("old"),
        MemberStatus("middle"),
        MemberStatus("young", failed=True),
        MemberStatus("last"),
    ]
    (batch,) = scaling_batches(have, 2, iter(()))
    assert batch.drop == ["young", "old"]


def test_a_batched_create_makes_a_batch_at_a_time():
    names = list(islice(map(str, count()), 5))
    batches = named_batches([], names, iter(()), creating=Pace(2))
    assert [batch.put for batch in batches] == [["0", "1"], ["2", "3"], ["4"]]


@pytest.mark.parametrize(
    ("current", "percent", "step", "expected"),
    [
        (10, 25, 0, 12),
        (10, -25, 0, 8),
        (2, 10, 0, 3),
        (2, -10, 0, 1),
        (10, 5, 3, 13),
        (0, 50, 0, 0),
    ],
)
def test_a_percentage_rounds_towards_zero_but_moves(current, percent, step, expected):
    assert after_signal(current, Resize("g", "percent", percent, step), Sizes(0, 99)) == expected


@seeded
@given(
    st.integers(0, 50),
    st.builds(
        Resize,
        st.just("g"),
        st.sampled_from(["change", "exact", "percent"]),
        st.integers(-300, 300),
        st.none() | st.integers(0, 9),
    ),
    st.lists(st.integers(0, 50), min_size=2, max_size=2).map(lambda ends: Sizes(*sorted(ends))),
)
def test_no_signal_and_no_update_takes_a_group_past_its_bounds(current, request, sizes):
    assert sizes.minimum <= after_signal(current, request, sizes) <= sizes.maximum
    assert sizes.minimum <= after_update(current, sizes) <= sizes.maximum
