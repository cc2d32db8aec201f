"""What every part of the engine works with."""

import asyncio
import socket
from dataclasses import fields
from typing import Any

from convergence.engine.cache import Cache
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.threads import WORTH_A_THREAD
from convergence.planning.graph import Kind
from convergence.providers.catalog import Catalog
from convergence.providers.openstack.client.access import CloudAccess
from convergence.settings import Settings
from convergence.store.formats import Spec
from convergence.store.formats.codec import can_read
from convergence.store.model import Stack
from convergence.store.store import Store
from convergence.template.model.bundle import Bundle, Sources


def plain(record: Any) -> dict[str, Any]:
    """A dataclass's fields, to take a digest of."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _size(bundle: Bundle) -> int:
    """Its text, and as much again for what is compiled from it."""
    return 2 * sum(map(len, (bundle.sources.template, *bundle.sources.files.values())))


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.catalog = Catalog(settings)
        self.clouds = CloudAccess(settings.allow_clouds)
        self.host = f"host:{socket.gethostname()}"
        self.cache = Cache(settings.cache_bytes)

    def serves(self, site: str) -> bool:
        """Whether this process can run a task that has been left for one which has something."""
        kind, _, name = site.partition(":")
        match kind:
            case "cloud":
                return self.clouds.serves(name)
            case "type":
                return name in self.catalog
            case "format":
                return can_read(name)
            case "step":
                return name in list(Kind)
        return site == self.host and self.settings.allow_local

    def keep_bundle(self, digest: str, bundle: Bundle) -> None:
        """A loaded stack holds on to its bundle, so that must stay in the cache, and be counted."""
        if not self.cache.touch(digest):
            self.cache.put(digest, bundle, _size(bundle))

    async def load(self, stack: Stack) -> LoadedStack:
        async def read_bundle() -> Bundle:
            sealed = await self.store.blob(stack.root_id, stack.sources)
            return Bundle(self.store.unseal(Sources, sealed), self.settings)

        bundle = await self.cache.get(stack.sources, read_bundle, _size)
        loaded = LoadedStack(stack, self.store.unseal(Spec, stack.spec), bundle, self.catalog)
        if loaded.weight > WORTH_A_THREAD:
            await asyncio.to_thread(lambda: loaded.dependencies)
        return await loaded.prepared()
