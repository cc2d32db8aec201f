"""Celery carries hints: lists of ids of ready tasks. Losing any of them costs only time."""

import math
import queue
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import parse_qsl, urlencode, urlsplit

import structlog
from celery import Celery

from convergence.settings import Settings
from convergence.store.transaction import Hint
from workers.celery_internals import IN_PROCESS, Consumer

log = structlog.get_logger()

CONVERGE = "convergence.converge"
_IDS_PER_MESSAGE = 256
_FEWEST_IDS = 16
"""Smaller messages cost more in claims and commits than a second worker gains."""
_MESSAGES_PER_FAN_OUT = 4
"""A fan-out is cut up, so that it reaches several workers."""


def verifying(url: str) -> str:
    """Left to itself, Kombu accepts any certificate from a `rediss://` server."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    options = {"ssl_cert_reqs": "required"} | dict(parse_qsl(parts.query))
    verifies = options["ssl_cert_reqs"].lower().removeprefix("cert_") != "none"
    options.setdefault("ssl_check_hostname", str(verifies).lower())
    return parts._replace(query=urlencode(options)).geturl()


class Broker:
    def __init__(self, settings: Settings) -> None:
        self.is_shared = settings.broker is not None
        # In-process queues are global to the process, and two stores must not share them.
        prefix = "convergence" if self.is_shared else uuid.uuid4().hex
        self._queues = {False: f"{prefix}.interactive", True: f"{prefix}.bulk"}
        self._url = settings.broker and verifying(settings.broker)
        self._most_ids = max(min(_IDS_PER_MESSAGE, settings.concurrency // 4), 1)
        self._outbox: queue.SimpleQueue[Sequence[Hint] | None] = queue.SimpleQueue()
        self._consumers: list[Consumer] = []
        self._publisher = threading.Thread(target=self._send_all, name="publisher", daemon=True)
        self._publisher.start()

    def _app(self) -> Celery:
        app = Celery("convergence", set_as_current=False, fixups=[])
        app.conf.update(
            broker_url=self._url or "memory://in-process",
            broker_transport=None if self._url else IN_PROCESS,
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            broker_transport_options={
                "ack_emulation": False,
                "socket_timeout": 2,
                "socket_connect_timeout": 2,
                "priority_steps": [0],
            },
            task_ignore_result=True,
            worker_cancel_long_running_tasks_on_connection_loss=True,
            task_publish_retry=False,
            worker_enable_remote_control=False,
            worker_disable_rate_limits=True,
            worker_prefetch_multiplier=0,
        )
        return app

    def publish(self, hints: Sequence[Hint]) -> None:
        """Never blocks, so a sick broker holds up no request and no commit."""
        if hints:
            self._outbox.put(hints)

    def connect_ahead(self) -> None:
        """Celery's first message takes 0.1 s longer than the others, so send an empty one."""
        self._outbox.put(())

    def _send_all(self) -> None:
        app, healthy = self._app(), True
        app.conf.broker_transport_options["max_retries"] = 0
        while (hints := self._outbox.get()) is not None:
            try:
                for lane, ids in self._messages(hints):
                    app.send_task(CONVERGE, (ids,), queue=self._queues[lane], argsrepr="")
                healthy = True
            except Exception as error:
                if healthy:
                    log.warning("the broker is down; workers will poll", error=str(error))
                healthy = False
                if self._drop_backlog():
                    break
        app.close()

    def _drop_backlog(self) -> bool:
        """Polling finds these long before each would time out. True on a request to stop."""
        while not self._outbox.empty():
            if self._outbox.get() is None:
                return True
        return False

    def _messages(self, hints: Sequence[Hint]) -> Iterator[tuple[bool, list[int]]]:
        if not hints:
            yield False, []
        for lane in (False, True):
            ids = [hint.task_id for hint in hints if hint.bulk == lane]
            share = max(math.ceil(len(ids) / _MESSAGES_PER_FAN_OUT), _FEWEST_IDS)
            size = min(share, self._most_ids)
            for start in range(0, len(ids), size):
                yield lane, ids[start : start + size]

    def consume(self, take: Callable[[bool, list[int]], None]) -> None:
        """`take` blocks while the worker is full, which leaves the backlog to other workers.

        Each queue has a consumer of its own, so a full bulk lane holds up no small stack.
        """
        for lane in (False, True):
            app = self._app()
            app.task(name=CONVERGE, shared=False)(_handler(take, lane))
            self._consumers.append(consumer := Consumer(app, self._queues[lane]))
            threading.Thread(target=consumer.run, name="consumer", daemon=True).start()

    def stop_consuming(self) -> None:
        while self._consumers:
            self._consumers.pop().stop()

    def close(self) -> None:
        self.stop_consuming()
        self._outbox.put(None)
        self._publisher.join(timeout=1)


def _handler(take: Callable[[bool, list[int]], None], lane: bool) -> Callable[[list[int]], None]:
    def converge(ids: list[int]) -> None:
        take(lane, ids)

    return converge
