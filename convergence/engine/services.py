"""What every part of the engine works with."""

import asyncio
import socket
from dataclasses import fields
from typing import Any

from convergence.engine.cache import Cache
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.threads import WORTH_A_THREAD
from convergence.providers.catalog import Catalog
from convergence.providers.openstack.client.access import CloudAccess
from convergence.settings import Settings
from convergence.store.formats import Spec
from convergence.store.model import Stack
from convergence.store.store import Store
from convergence.template.model.bundle import Bundle, Sources


def plain(record: Any) -> dict[str, Any]:
    """A dataclass's fields, to be stored as JSON."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.catalog = Catalog(settings)
        self.clouds = CloudAccess(settings.allow_clouds)
        self.host = f"host:{socket.gethostname()}"
        self.bundles = Cache(64)

    def serves(self, site: str) -> bool:
        """Whether this process can act on what is pinned to a cloud, a host or a type."""
        kind, _, name = site.partition(":")
        if kind == "cloud":
            return self.clouds.serves(name)
        if kind == "type":
            return name in self.catalog
        return site == self.host and self.settings.allow_local

    async def load(self, stack: Stack) -> LoadedStack:
        async def read_bundle() -> Bundle:
            stored = await self.store.blob(stack.root_id, stack.sources)
            return Bundle(Sources(**stored), self.settings)

        bundle = await self.bundles(stack.sources, read_bundle)
        loaded = LoadedStack(
            stack, Spec.load(self.store.keyring.open(stack.spec)), bundle, self.catalog
        )
        if loaded.weight > WORTH_A_THREAD:
            await asyncio.to_thread(lambda: loaded.dependencies)
        return await loaded.prepared()
