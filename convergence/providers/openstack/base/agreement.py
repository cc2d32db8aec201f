"""Whether a thing has a value that a template gives, however its service spells it."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from convergence.providers.openstack.base.fields import Fields
from convergence.providers.openstack.base.wire import Resolve, wirings


async def agrees(own: Any, live: Any, resolve: Resolve, refers_to: str | None = None) -> bool:
    """What the template leaves unset may be anything, and so may what the service leaves out."""
    if own in (None, "", [], {}) or not (own or live):
        return True
    if isinstance(own, Fields | Mapping):
        if not isinstance(live, Mapping):
            return False
        parts: list[tuple[Any, Any, str | None]] = (
            [
                (getattr(own, each.attribute), live[each.name], each.refers_to)
                for each in wirings(type(own))
                if each.name in live
            ]
            if isinstance(own, Fields)
            else [(value, live.get(key), None) for key, value in own.items()]
        )
        return all([await agrees(ours, theirs, resolve, kind) for ours, theirs, kind in parts])
    if isinstance(own, list):
        if not isinstance(live, list) or len(live) != len(own):
            return False
        return all(
            [any([await agrees(ours, each, resolve, refers_to) for each in live]) for ours in own]
        )
    if _is_same(own, live):
        return True
    return bool(refers_to and live and _is_same(await resolve(refers_to, str(own)), live))


def _is_same(own: Any, live: Any) -> bool:
    if own == live or str(own).lower() == str(live).lower():
        return True
    try:
        return _moment(own) == _moment(live)
    except (TypeError, ValueError):
        return False


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
