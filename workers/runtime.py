"""Puts a process together. The embedded default and the fleet differ only in their settings."""

import asyncio
import gc
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import structlog
import uvloop
from tenacity import AsyncRetrying, retry_if_exception_type, wait_fixed

from convergence.engine.services import Services
from convergence.settings import Settings
from convergence.store.database import Unavailable
from convergence.store.migrations import OlderWorkers
from convergence.store.store import Store
from workers.broker import Broker
from workers.outbox.notifier import Notifier
from workers.worker import Worker

T = TypeVar("T")

log = structlog.get_logger()


@dataclass(frozen=True)
class Runtime:
    services: Services
    broker: Broker

    @asynccontextmanager
    async def working(self, only_root: str | None = None) -> AsyncIterator[None]:
        """Run a worker on this loop, for every tree or for one; drain it on the way out."""
        notifier = Notifier(self.services, only_root)
        await notifier.start()
        worker = Worker(self.services, only_root)
        running = asyncio.create_task(worker.run())
        # A worker of one tree would take the fleet's hints and do nothing with them.
        if not (only_root and self.broker.is_shared):
            self.broker.consume(worker.take)
        try:
            yield
        finally:
            self.broker.stop_consuming()
            await worker.drain(running)
            await notifier.stop()


@asynccontextmanager
async def open_runtime(settings: Settings, *, patient: bool = False) -> AsyncIterator[Runtime]:
    """A patient process is a server. It waits for the database, and connects before it must.

    Any process waits for the workers of an older release to stop.
    """
    store: Store = await AsyncRetrying(
        retry=retry_if_exception_type((OlderWorkers, Unavailable) if patient else OlderWorkers),
        wait=wait_fixed(1),
        before_sleep=lambda state: log.warning(
            "waiting for the database", error=str(state.outcome and state.outcome.exception())
        ),
        reraise=True,
    )(Store.open, settings)
    broker, services = Broker(settings), Services(settings, store)
    store.publish = broker.publish
    try:
        if patient:
            broker.connect_ahead()
            await store.database.connect_ahead()
        yield Runtime(services, broker)
    finally:
        broker.close()
        await services.clouds.close()
        await store.database.close()


def run(main: Coroutine[Any, Any, T]) -> T:
    """The process's event loop."""
    # Tasks make many objects that live for one commit. With the default thresholds the collector
    # would walk them over and over, and the imported modules with them.
    gc.set_threshold(250_000, 5, 5)
    gc.freeze()
    return uvloop.run(main)
