"""Every use of Celery's and kombu's private API. `tests/workers` fails if that API changes."""

from typing import Any

from celery import Celery, bootsteps
from celery.worker import WorkController
from kombu.transport import memory


class _Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=1)  # type: ignore[no-untyped-call]


class InProcess(memory.Transport):
    """Kombu's memory transport, woken by a publish instead of polling for one."""

    Channel = _Channel
    polling_interval = 0


IN_PROCESS = f"{__name__}:InProcess"


class Consumer:
    """A Celery worker for one queue, which runs in a thread of a process that it does not own."""

    def __init__(self, app: Celery, queue: str) -> None:
        self._controller = WorkController(
            app=app,
            queues=[queue],
            pool_cls="solo",
            concurrency=1,
            use_eventloop=False,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )

    def run(self) -> None:
        self._controller.app.set_current()
        self._controller.start()

    def stop(self) -> None:
        """It ends by itself within a poll. Celery's own `stop` would wait for that."""
        self._controller.consumer.blueprint.state = bootsteps.CLOSE
