"""Reads rows in batches that a few large ones can't blow up."""

from sqlalchemy import func, select

from convergence.planning.rows import Row
from convergence.store import tables
from convergence.store.batching import Loader
from convergence.store.sql import Query, among, select_as
from convergence.store.store import Store

LIGHT = 16 * 2**10
"""Bytes. Tasks with no more than this are bounded well enough by their number."""

_BYTES = func.coalesce(func.length(tables.resources.c.contents), 0)
_ASKED_FOR = among(tables.resources.c.id, "ids")
_LIGHT_ROWS = Query(select_as(Row, tables.resources).where(_ASKED_FOR, _BYTES <= LIGHT))
_SIZES = Query(select(tables.resources.c.id, _BYTES).where(_ASKED_FOR))


class LightRows:
    def __init__(self, store: Store) -> None:
        self._fetch = store.database.fetch
        self.row = Loader(self._rows)
        """None for a large row, too."""
        self.size = Loader(self._sizes)

    async def _rows(self, ids: list[int]) -> dict[int, Row]:
        return {row[0]: Row(*row) for row in await self._fetch(_LIGHT_ROWS, {"ids": ids})}

    async def _sizes(self, ids: list[int]) -> dict[int, int]:
        return {row[0]: row[1] for row in await self._fetch(_SIZES, {"ids": ids})}
