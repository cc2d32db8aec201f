"""A plan as the flat list of changes that the API gives out."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import unified_diff
from itertools import islice
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from convergence.engine.preview.causes import sentence, then
from convergence.engine.preview.outcomes import Action, Difference, Outcome, RootPlan, StackPlan
from convergence.engine.preview.unknowns import swap_unknown
from convergence.template.values import digest_of

NOT_KNOWN = "(not yet known)"

_ALWAYS_COUNTED = Action.CREATE, Action.UPDATE, Action.REPLACE, Action.DELETE
_LONGEST_VALUE = 300
_LINES_COMPARED, _LINES_SHOWN, _LINE_WIDTH = 2000, 30, 160

Change = dict[str, Any]
Removals = Sequence[tuple[str, Outcome]]


class Summary(Counter[str]):
    def __init__(self) -> None:
        super().__init__(dict.fromkeys([*map(str, _ALWAYS_COUNTED), "uncertain", "errors"], 0))

    def note(self, change: Change) -> Change:
        self[change["action"]] += 1
        self["uncertain"] += not change["certain"]
        self["errors"] += "error" in change and change["certain"]
        return change


def changes(root: RootPlan) -> Iterator[Change]:
    """Moves come first. Each resource comes after those that it needs, and before what it holds."""
    for old, new, type in root.moves:
        pattern = "/".join("*" if name.isdecimal() else name for name in new)
        moved = Outcome(type, Action.MOVE, Action.MOVE, ("it has a new address",))
        yield _change(moved, "/".join(new), pattern) | {"from": "/".join(old)}
    yield from _stack(root, (), "", "", is_group=False)


def _stack(
    plan: StackPlan | None, former: Removals, address: str, pattern: str, *, is_group: bool
) -> Iterator[Change]:
    """`former` is what the stack held that this one replaces."""

    def entries(name: str, outcome: Outcome) -> Iterator[Change]:
        return _resource(outcome, address + name, pattern + ("*" if is_group else name))

    old = {name: gone for name, gone in former if gone.row and gone.row.current}
    outcomes = plan.outcomes if plan else {}
    for name, outcome in outcomes.items():
        if outcome.has_unknown_condition:  # The old thing may go with no successor.
            old.pop(name, None)
        if gone := old.get(name):
            least = Action.REPLACE if outcome.certain and gone.certain else None
            outcome = replace(outcome, action=Action.REPLACE, least=least, row=gone.row)
            outcome.former, outcome.retained, outcome.differences = gone.former, gone.retained, ()
            outcome.held_members = gone.held_members
        if outcome.action:
            yield from entries(name, outcome)
    for name, gone in (*former, *(plan.removals if plan else ())):
        if not (name in outcomes and gone is old.get(name)):
            yield from entries(name, gone)


def _resource(outcome: Outcome, address: str, pattern: str) -> Iterator[Change]:
    yield _change(outcome, address, pattern)
    inside = outcome.inside
    if inside and inside.opaque:
        action = Action.REPLACE if inside.before else Action.CREATE
        cause = then(outcome.cause, "what it holds is not yet known")
        yield _change(Outcome("", action, None, cause), f"{address}/*", f"{pattern}/*")
    if inside or outcome.former:
        is_group = bool(inside and inside.group_plan) or outcome.held_members
        yield from _stack(inside, outcome.former, f"{address}/", f"{pattern}/", is_group=is_group)


def _change(outcome: Outcome, address: str, pattern: str) -> Change:
    change: Change = {
        "address": address,
        "action": str(outcome.action),
        "certain": outcome.certain,
        "cause": sentence(outcome.cause),
        "type": outcome.type,
        "pattern": pattern,
        "properties": [_property(difference) for difference in outcome.differences],
    }
    if outcome.retained:
        change["retained"] = True
    if outcome.error:
        change["error"] = outcome.error
    return change


def _property(difference: Difference) -> dict[str, Any]:
    shown: dict[str, Any] = {"name": difference.name, "replaces": difference.replaces}
    if difference.values is None:
        return shown
    before, after = (swap_unknown(value, NOT_KNOWN) for value in difference.values)
    if max(len(str(before)), len(str(after))) <= _LONGEST_VALUE:
        return shown | {"before": before, "after": after}
    if after == NOT_KNOWN:
        return shown | {"before": f"{str(before)[:_LINE_WIDTH]}...", "after": after}
    return shown | {"patch": _patch(_text(before), _text(after))}


def _text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, indent=2, sort_keys=True, ensure_ascii=False)


@cached(LRUCache(16), key=lambda *texts: digest_of(texts), lock=Lock())
def _patch(before: str, after: str) -> list[str]:
    """The first lines that differ. Each of a group's members may have a long script."""
    old, new = before.splitlines(), after.splitlines()
    pairs = enumerate(zip(old, new, strict=False))
    same = next((n for n, (was, will) in pairs if was != will), min(len(old), len(new)))
    window = slice(start := max(same - 1, 0), start + _LINES_COMPARED)
    hunks = islice(unified_diff(old[window], new[window], n=1), 3, None)
    lines = ["..." if line.startswith("@@") else line for line in islice(hunks, _LINES_SHOWN + 1)]
    shown = [line if len(line) <= _LINE_WIDTH else f"{line[:_LINE_WIDTH]}..." for line in lines]
    return shown[:_LINES_SHOWN] + ["..."] * (len(shown) > _LINES_SHOWN)
