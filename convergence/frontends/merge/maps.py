"""`Merge::Map`: a mapping's values as a list, in an order that deployed stacks rely on."""

from typing import Any

from convergence.frontends.errors import FrontendError
from convergence.frontends.merge.draft import Entry
from convergence.frontends.values import rewrite

MAP = "Merge::Map"


def flatten_maps(entry: Entry) -> Any:
    def flatten(mapping: dict[str, Any]) -> Any:
        if MAP not in mapping:
            return mapping
        if len(mapping) > 1 or not isinstance(mapping[MAP], dict):
            raise FrontendError(f"{MAP} takes one mapping and has no keys beside it", entry.place)
        return sorted(mapping[MAP].values(), key=_rank)

    return rewrite(entry.value, flatten)


def _rank(value: Any) -> tuple[Any, ...]:
    """A sort key that orders values of different types as Python 2 did."""
    match value:
        case None:
            return (0,)
        case int() | float():
            return (1, value)
        case dict():
            return (2, len(value), sorted((key, _rank(item)) for key, item in value.items()))
        case list():
            return (3, [_rank(item) for item in value])
        case _:
            return (4, value)
