"""Failures that have one cause are told once, with their count."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from api.ops.progress import Json
from convergence.engine.resolve import addresses
from convergence.groups.policies import kind_of_error
from convergence.store.store import Store

MOST_CAUSES = 10
MOST_NAMED = 8

_WHERE = re.compile(r"^Resource \w+ failed: |(?<=: )resources[.\[].*?: ")


def message(reason: str) -> str:
    """Without the path to the resource, which is shown beside it."""
    return _WHERE.sub("", reason)


def _cause(reason: str, name: str = "") -> str:
    said = message(reason)[:500]
    if name and name in said:
        said = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "0", said)
    return kind_of_error(said)


def _commonest(rows: Sequence[Any], causes: Sequence[object]) -> list[list[Any]]:
    alike = defaultdict(list)
    for row, cause in zip(rows, causes, strict=True):
        alike[cause].append(row)
    return sorted(alike.values(), key=len, reverse=True)


async def of_resources(store: Store, failed: Sequence[Any]) -> Json:
    """From rows of stack, name, type and reason. The first of a kind lends its words."""
    kinds = _commonest(failed, [(row.type, _cause(row.reason, row.name)) for row in failed])
    named = [row for rows in kinds[:MOST_CAUSES] for row in rows[:MOST_NAMED]]
    above = await addresses.of_stacks(store, (row.stack_id for row in named))
    causes = [
        {
            "message": message(rows[0].reason),
            "type": rows[0].type,
            "count": len(rows),
            "addresses": [addresses.join(above[r.stack_id], r.name) for r in rows[:MOST_NAMED]],
        }
        for rows in kinds[:MOST_CAUSES]
    ]
    return {"causes": causes, "total": len(failed)}


def of_stacks(failed: Sequence[Any]) -> list[Json]:
    """From rows of name and reason."""
    kinds = _commonest(failed, [_cause(row.reason) for row in failed])
    return [
        {
            "message": message(rows[0].reason),
            "count": len(rows),
            "stacks": [row.name for row in rows[:MOST_NAMED]],
        }
        for rows in kinds[:MOST_CAUSES]
    ]
