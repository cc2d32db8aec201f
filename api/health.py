"""Whether the server could store a stack now."""

import asyncio

from aiohttp import web

from api import auth
from api.exchange import reply
from convergence.store.batching import Loader
from convergence.store.database import Database, Unavailable

_SECONDS = 3


class Health:
    """Anyone may ask and a look writes, so those who ask together share one."""

    def __init__(self, database: Database) -> None:
        self._database, self._looks = database, Loader(self._look)

    async def require(self) -> None:
        try:
            async with asyncio.timeout(_SECONDS):
                await self._looks(None)
        except TimeoutError:
            raise Unavailable(f"no answer in {_SECONDS} s") from None

    async def _look(self, _: list[None]) -> dict[None, None]:
        await self._database.require_writable()
        return {}


HEALTH = web.AppKey("health", Health)


@auth.public
async def health(request: web.Request) -> web.Response:
    """200 while the server can take a stack; 503 if the database is away, read-only or full."""
    await request.app[HEALTH].require()
    return reply({"status": "ok"})
