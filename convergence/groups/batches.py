"""The batches that take a group from the members it has to those it should have."""

import secrets
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import NamedTuple

from convergence.groups.base import Pace

BASE32 = b"abcdefghijklmnopqrstuvwxyz234567" * 8
"""Translates random bytes into the letters of Heat's random names."""


class MemberStatus(NamedTuple):
    """A member as it is."""

    name: str
    outdated: bool = False
    """It has another definition than new members get."""
    failed: bool = False
    """It is not in service: it failed, or was never finished."""
    suspect: bool = False
    """Something in it, or under it, may have changed."""
    protected: bool = False
    """It must not be deleted."""


@dataclass
class Batch:
    """Changes that run side by side."""

    put: list[str] = field(default_factory=list)
    """Members that get the new definition, and are created if need be."""
    mend: list[str] = field(default_factory=list)
    """Members that are applied again with the definition they have."""
    drop: list[str] = field(default_factory=list)
    checkpoint: int | None = None
    """The rollout waits before this batch, having changed so many members."""

    def __bool__(self) -> bool:
        return bool(self.put or self.mend or self.drop)


def random_names() -> Iterator[str]:
    while True:
        yield secrets.token_bytes(12).translate(BASE32).decode()


def named_batches(
    have: Sequence[MemberStatus],
    names: Sequence[str],
    spares: Iterator[str],
    *,
    rolling: Pace | None = None,
    creating: Pace | None = None,
) -> list[Batch]:
    """For a group whose members are `names`. A roll takes the highest first."""
    standing = {member.name: member for member in have}
    wanted = set(names)
    kept = [member for member in have if member.name in wanted]
    missing = [name for name in names if name not in standing]
    surplus = [member for member in have if member.name not in wanted]
    mend = [m.name for m in kept if m.suspect and not (m.outdated or m.failed)]

    if creating and not have:
        size = creating.batch_size
        return [Batch(missing[start : start + size]) for start in range(0, len(missing), size)]
    if not rolling or not any(m.outdated and not m.failed for m in kept):
        changed = [member.name for member in kept if member.outdated or member.failed]
        leaving = [member.name for member in surplus]
        if changed and rolling and rolling.min_in_service:  # They serve until the others do.
            return _only([Batch(changed + missing, mend), Batch(drop=leaving)])
        return _only([Batch(changed + missing, mend, leaving)])

    present = [standing[name] for name in reversed(names) if name in standing]
    queue = deque(member.name for member in present if member.failed)
    queue += missing
    queue += (member.name for member in present if member.outdated and not member.failed)
    unused = (name for name in spares if name not in standing)
    batches, standing_in = _roll_named(queue, wanted, have, unused, rolling)
    return _only([*batches, Batch(mend=mend, drop=standing_in)])


def _roll_named(
    queue: deque[str],
    wanted: set[str],
    have: Sequence[MemberStatus],
    spares: Iterator[str],
    pace: Pace,
) -> tuple[list[Batch], list[str]]:
    """The batches that empty the queue, and the members that still stand in after them."""
    serving = {m.name for m in have if m.name in wanted and not m.failed}
    # Members on their way out stand in before any spare is made.
    standing_in = [m.name for m in have if m.name not in wanted and not m.failed]
    useless = [m.name for m in have if m.name not in wanted and m.failed]
    floor = min(pace.min_in_service, len(wanted))

    batches = []
    while queue:
        batch = Batch(drop=useless)
        useless = []
        while queue and len(batch.put) < pace.batch_size:
            is_up = queue[0] in serving
            if is_up and len(serving) + len(standing_in) <= floor:
                break
            serving.discard(queue[0])
            batch.put.append(queue.popleft())
        batches.append(batch)
        added = _spares_for(batch, queue, spares, pace, len(serving) + len(standing_in), floor)
        if not batch.put:  # No spare is to be had, so the floor gives way.
            floor -= 1
        needed = max(floor - len(serving), 0)
        if not queue:
            batch.drop += standing_in[needed:]
            del standing_in[needed:]
        serving.update(name for name in batch.put if name in wanted)
        standing_in += added
    return batches, standing_in


def _spares_for(
    batch: Batch, queue: Sequence[str], spares: Iterator[str], pace: Pace, up: int, floor: int
) -> list[str]:
    """Fill what room the batch has with the spares that full batches will need."""
    headroom = up + len(batch.put) - floor
    short = min(pace.batch_size, len(queue)) - headroom
    added = list(islice(spares, max(min(short, pace.batch_size - len(batch.put)), 0)))
    batch.put += added
    return added


def scaling_batches(
    have: Sequence[MemberStatus], size: int, names: Iterator[str], rolling: Pace | None = None
) -> list[Batch]:
    """For a group of `size` like members; `have` is oldest first.

    Members go failed first, then oldest first, and protected ones last. Outdated ones stay so,
    unless the group rolls.
    """
    members = sorted(have, key=lambda member: (member.protected, not member.failed))
    if rolling and any(member.outdated and not member.failed for member in members):
        return _rolling_batches(members, size, names, rolling)
    excess = max(len(members) - size, 0)
    kept = members[excess:]
    put = [member.name for member in kept if member.failed]
    put += islice(names, size - len(kept))
    mend = [member.name for member in kept if member.suspect and not member.failed]
    return _only([Batch(put, mend, [member.name for member in members[:excess]])])


def _rolling_batches(
    members: Sequence[MemberStatus], size: int, names: Iterator[str], pace: Pace
) -> list[Batch]:
    """Heat's loop: roll at the smaller of the two sizes, and grow afterwards."""
    queue = deque(m.name for m in members if m.outdated or m.failed)
    current = [m.name for m in members if not (m.outdated or m.failed)]
    suspects = {m.name for m in members if m.suspect and not (m.outdated or m.failed)}
    target, batches, spares = min(size, len(members)), [], []
    while queue or len(current) > target:
        held = len(queue) + len(current)
        changing = min(pace.batch_size, max(target - len(current), 0))
        untouched = max(min(held, target - changing), min(pace.min_in_service, target, held))
        growth = changing + untouched - held
        batch = Batch(put=list(islice(names, max(growth, 0))))
        spares += batch.put
        batch.drop = [queue.popleft() if queue else current.pop(0) for _ in range(-growth)]
        batch.put += (queue.popleft() for _ in range(changing - len(batch.put)))
        current += batch.put
        batches.append(batch)
    # As in Heat, spares that end up as members are applied once more when the roll is over.
    confirmed = suspects.union(spares)
    closing = Batch(list(islice(names, size - target)), [n for n in current if n in confirmed])
    return _only([*batches, closing])


def with_checkpoints(
    batches: Sequence[Batch], stops: Sequence[int], done: int, *, counts_mended: bool
) -> list[Batch]:
    """Split the batches where so many members have changed, with the `done` that had before."""
    result = []
    for batch in batches:
        put, mend = batch.put, batch.mend if counts_mended else []
        end = done + len(put) + len(mend)
        cuts = [stop for stop in stops if done <= stop < end]
        for start, stop in pairwise([*sorted({done, *cuts}), end]):
            low, high = start - done, stop - done
            mended = mend[max(low - len(put), 0) : max(high - len(put), 0)]
            result.append(Batch(put[low:high], mended, checkpoint=start if start in cuts else None))
        if not counts_mended:
            result[-1].mend = batch.mend
        result[-1].drop, done = batch.drop, end
    return result


def _only(batches: list[Batch]) -> list[Batch]:
    return [batch for batch in batches if batch]
