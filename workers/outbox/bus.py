"""The cloud's message bus, through oslo.messaging."""

import asyncio
import concurrent.futures
import socket
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from convergence.engine.notifications import Notification, notifications_for
from convergence.engine.services import Services
from convergence.store.queries import event_feed
from convergence.store.queries.event_feed import Cursor

_ENVELOPE_VERSION = 2.0
"""That of the driver `messagingv2`."""


class Bus:
    longest_pause = 30.0

    def __init__(self, services: Services) -> None:
        self._services, settings = services, services.settings
        assert settings.notification_url is not None
        self._url = settings.notification_url
        self._publisher_id = f"orchestration.{socket.gethostname()}"
        self._exchange, self._topics = settings.notification_exchange, settings.notification_topics
        self._transport: Any = None
        self._since = 0.0

    async def subscribe(self) -> None:
        """To all trees. Events from before the first call, in any process, are never sent."""
        self._since = self._since or await event_feed.bus_began(self._services.store)
        await event_feed.follow_new_trees(self._services.store)

    async def news(self, cursor: Cursor, limit: int) -> tuple[Sequence[Notification], int]:
        store = self._services.store
        events, reached = await event_feed.stack_events(store, cursor, self._since, limit)
        return await notifications_for(self._services, events), reached

    async def send(
        self, cursor: Cursor, news: Sequence[Notification], sent: Callable[[Notification], None]
    ) -> None:
        await asyncio.wrap_future(_in_daemon_thread(lambda: self._send(news)))
        for notification in news:
            sent(notification)

    def _send(self, notifications: Sequence[Notification]) -> None:
        import oslo_messaging  # It is optional, and slow to import.
        from oslo_config import cfg

        if self._transport is None:
            url = self._url.get_secret_value()
            self._transport = oslo_messaging.get_notification_transport(cfg.ConfigOpts(), url)
        for notification in notifications:
            context = {"project_id": notification.payload["tenant_id"]}
            for topic in self._topics:
                target = oslo_messaging.Target(
                    self._exchange, f"{topic}.{_priority(notification).lower()}"
                )
                # A `Notifier` would only log a failure, and give each attempt an id of its own.
                self._transport._send_notification(
                    target, context, self._message(notification), _ENVELOPE_VERSION, retry=0
                )

    def _message(self, notification: Notification) -> dict[str, Any]:
        happened = datetime.fromtimestamp(notification.time, UTC)
        return {
            "message_id": notification.id,
            "publisher_id": self._publisher_id,
            "event_type": notification.event_type,
            "priority": _priority(notification),
            "payload": notification.payload,
            "timestamp": happened.strftime("%Y-%m-%d %H:%M:%S.%f"),
        }

    async def close(self) -> None:
        if self._transport is not None:
            _in_daemon_thread(self._transport.cleanup)


def _priority(notification: Notification) -> str:
    return "ERROR" if notification.event_type.endswith(".error") else "INFO"


def _in_daemon_thread(work: Callable[[], None]) -> concurrent.futures.Future[None]:
    """A bus that hangs then holds neither a thread that tasks need, nor the process's exit."""
    done: concurrent.futures.Future[None] = concurrent.futures.Future()

    def run() -> None:
        if done.set_running_or_notify_cancel():
            try:
                work()
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)

    threading.Thread(target=run, name="bus", daemon=True).start()
    return done
