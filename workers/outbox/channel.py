"""What differs between the message bus and webhooks."""

from collections.abc import Callable, Sequence
from typing import Protocol

from convergence.engine.notifications import Notification
from convergence.store.queries.event_feed import Cursor


class Undelivered(Exception):
    """Its text is fit for the log."""


class Channel(Protocol):
    longest_pause: float
    """Seconds between two attempts, however many have failed."""

    async def news(self, cursor: Cursor, limit: int) -> tuple[Sequence[Notification], int]:
        """What to send next, in order, and the number of the last event that it covers."""

    async def send(
        self, cursor: Cursor, news: Sequence[Notification], sent: Callable[[Notification], None]
    ) -> None:
        """Calls `sent` for each that is not to be sent again, in order."""

    async def close(self) -> None: ...
