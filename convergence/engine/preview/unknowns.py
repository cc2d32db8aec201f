"""Unknown values, for code that takes only JSON."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Resolved, Target, make_target
from convergence.template.unknown import UNKNOWN


def swap_unknown(value: Any, stand_in: object) -> Any:
    return _map(value, lambda leaf: stand_in if leaf is UNKNOWN else leaf)


def target_with_unknowns(loaded: LoadedStack, name: str, resolved: Resolved) -> Target:
    """Its properties hold UNKNOWN wherever the type takes text; anywhere else it is invalid."""
    text = f"unknown-{secrets.token_hex(8)}"
    given = replace(resolved, properties=swap_unknown(resolved.properties, text), metadata={})
    target = make_target(loaded, name, given)
    target.properties, target.contents.properties = _map(
        [target.properties, target.contents.properties],
        lambda leaf: UNKNOWN if leaf == text else leaf,
    )
    return target


def _map(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(update=_map(dict(value), change))
    if isinstance(value, dict):
        return {key: _map(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_map(item, change) for item in value]
    return change(value)
