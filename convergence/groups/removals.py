"""Which names a group's removal policies have retired."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class GroupRequest:
    """What one update asks of a group's membership."""

    removals: Sequence[str] = ()
    """Names or references of members."""
    appends: bool = True
    """Whether earlier removals stand."""
    count: int | None = None
    """The size that it sets, if that is known."""
    operation: int = 0


def retire(
    requests: Sequence[GroupRequest],
    removed: Sequence[str],
    count: float,
    members: Mapping[str, str],
) -> tuple[list[str], dict[str, str]]:
    """Take one request after another, as if a worker had come to each before the next was made.

    `members` gives the names of existing members, by the entries that stand for them. Returns
    the retired names, and the name that each entry in force stood for.
    """
    retired, meaning = dict.fromkeys(removed), dict[str, str]()
    for request in requests:
        # A member that the last change was still to insert is a member all the same.
        planned = count + len(retired)
        found = {
            entry: entry if is_name else members[entry]
            for entry in request.removals
            for is_name in [entry in retired or (entry.isdecimal() and int(entry) < planned)]
            if is_name or entry in members
        }
        if not request.appends:
            retired, meaning = {}, {}
        retired |= dict.fromkeys(found.values())
        meaning |= found
        count = count if request.count is None else request.count
    return list(retired), meaning
