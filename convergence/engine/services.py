"""What every part of the engine works with."""

import asyncio
import socket
from collections.abc import Awaitable, Mapping
from dataclasses import fields, replace
from typing import Any

from convergence.engine.cache import Cache
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.sizes import size_of
from convergence.engine.threads import WORTH_A_THREAD
from convergence.planning.graph import Kind
from convergence.planning.rows import ResourceRow
from convergence.providers.catalog import Catalog
from convergence.providers.openstack.client.access import CloudAccess
from convergence.settings import Settings
from convergence.store.formats import Contents, Spec, StoredMember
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


def _with_size(stored: StoredMember) -> tuple[StoredMember, int]:
    return stored, size_of([stored.member.properties, stored.member.metadata])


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

    def member(self, root_id: str, digest: str) -> Awaitable[tuple[StoredMember, int]]:
        """A member's definition, and the memory that its values take."""

        async def read() -> tuple[StoredMember, int]:
            sealed = await self.store.blob(root_id, digest)
            return _with_size(self.store.unseal(StoredMember, sealed))

        return self.cache.get(digest, read, lambda found: found[1])

    def keep_member(self, digest: str, stored: StoredMember) -> None:
        if not self.cache.touch(digest):
            sized = _with_size(stored)
            self.cache.put(digest, sized, sized[1])

    async def _with_shared(
        self, root_id: str, digest: str, own: Mapping[str, Any]
    ) -> dict[str, Any]:
        stored, _ = await self.member(root_id, digest)
        return {**stored.member.common, **own}

    async def whole_contents(self, row: ResourceRow) -> Contents:
        """`Store.contents` lacks the properties that a nested member shares with its group."""
        contents = self.store.contents(row)
        if digest := contents.shared:
            contents.properties = await self._with_shared(row.root_id, digest, contents.properties)
            contents.shared = None
        return contents

    async def load(self, stack: Stack) -> LoadedStack:
        async def read_bundle() -> Bundle:
            sealed = await self.store.blob(stack.root_id, stack.sources)
            return Bundle(self.store.unseal(Sources, sealed), self.settings)

        bundle = await self.cache.get(stack.sources, read_bundle, _size)
        spec = self.store.unseal(Spec, stack.spec)
        if spec.shared:
            parameters = await self._with_shared(stack.root_id, spec.shared, spec.parameters)
            spec = replace(spec, parameters=parameters, shared=None)
        loaded = LoadedStack(stack, spec, bundle, self.catalog)
        if loaded.weight > WORTH_A_THREAD:
            await asyncio.to_thread(lambda: loaded.dependencies)
        return await loaded.prepared()
