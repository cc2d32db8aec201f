"""One list call in place of a poll of each server."""

import asyncio

from cachetools import TTLCache

from convergence.providers.openstack.client.services import SERVERS
from convergence.providers.openstack.client.session import Session

WORTH_A_LIST = 4
"""Fewer servers than this are cheaper to ask about one by one."""
FRESH_SECONDS = 1.0
WAITING_SECONDS = 10.0


class ServerListCache:
    def __init__(self, cloud: Session) -> None:
        self._cloud = cloud
        self._waiting: TTLCache[str, None] = TTLCache(maxsize=WORTH_A_LIST, ttl=WAITING_SECONDS)
        self._lists: TTLCache[str | None, frozenset[str]] = TTLCache(maxsize=8, ttl=FRESH_SECONDS)
        self._lock = asyncio.Lock()

    async def has(self, server_id: str, status: str | None = None) -> bool:
        """True if the server was there, in that status, a moment ago.

        False proves nothing, and the caller then reads the server. So a stale list can make a
        wait longer, and never makes it end wrongly.
        """
        self._waiting[server_id] = None
        if len(self._waiting) < WORTH_A_LIST:
            return False
        async with self._lock:
            ids = self._lists.get(status)
            if ids is None:
                servers = await SERVERS.list(self._cloud, **({"status": status} if status else {}))
                ids = self._lists[status] = frozenset(map(SERVERS.id_of, servers))
        return server_id in ids
