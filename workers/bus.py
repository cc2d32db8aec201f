"""The cloud's message bus, through oslo.messaging."""

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from convergence.engine.notifications import Notification
from convergence.settings import Settings

_ENVELOPE_VERSION = 2.0
"""That of the driver `messagingv2`."""


class Bus:
    def __init__(self, settings: Settings, publisher_id: str) -> None:
        assert settings.notification_url is not None
        self._url, self._publisher_id = settings.notification_url, publisher_id
        self._exchange, self._topics = settings.notification_exchange, settings.notification_topics
        self._transport: Any = None

    async def send(self, notifications: Sequence[Notification]) -> None:
        """Returns once the bus has confirmed them all."""
        await asyncio.wrap_future(_in_daemon_thread(lambda: self._send(notifications)))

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
                    self._exchange, f"{topic}.{notification.priority.lower()}"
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
            "priority": notification.priority,
            "payload": notification.payload,
            "timestamp": happened.strftime("%Y-%m-%d %H:%M:%S.%f"),
        }

    def close(self) -> None:
        if self._transport is not None:
            _in_daemon_thread(self._transport.cleanup)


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
