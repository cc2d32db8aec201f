"""A project's documents: software configs, deployments and snapshots."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from convergence.providers import Record
from convergence.store.sql import upsert
from convergence.store.store import Store
from convergence.store.tables import records
from convergence.store.transaction import Transaction


class ProjectRecords:
    """Implements the providers' `Records`."""

    def __init__(self, store: Store, project: str) -> None:
        self._store, self._project = store, project

    async def put(
        self, kind: str, id: str, body: Mapping[str, Any], key: str | None = None
    ) -> None:
        async with self._store.database.write() as connection:
            await self._put(connection, kind, id, body, key)

    async def put_in(
        self, tx: Transaction, kind: str, id: str, body: object, key: str | None
    ) -> None:
        await self._put(tx.connection, kind, id, body, key)

    async def _put(
        self, connection: AsyncConnection, kind: str, id: str, body: object, key: str | None
    ) -> None:
        sealed, now = self._store.keyring.seal(body), time.time()
        await connection.execute(
            upsert(connection, records)
            .values(project=self._project, kind=kind, id=id, key=key, body=sealed, created_at=now)
            .on_conflict_do_update(
                index_elements=list(records.primary_key),
                set_={"key": key, "body": sealed, "updated_at": now},
            )
        )

    async def replace(self, kind: str, record: Record, body: Mapping[str, Any]) -> bool:
        # Each sealing has a nonce of its own, so the stored bytes serve as a version.
        unchanged = self._of(kind), records.c.id == record.id, records.c.body == record.version
        values = {"body": self._store.keyring.seal(body), "updated_at": time.time()}
        async with self._store.database.write() as connection:
            done = await connection.execute(update(records).where(*unchanged).values(values))
        return bool(done.rowcount)

    async def get(self, kind: str, id: str) -> Record | None:
        return next(iter(await self._select(kind, records.c.id == id)), None)

    async def list(self, kind: str, key: str | None = None) -> Sequence[Record]:
        return await self._select(kind, *([] if key is None else [records.c.key == key]))

    async def delete(self, kind: str, id: str) -> None:
        async with self._store.database.write() as connection:
            await connection.execute(delete(records).where(self._of(kind), records.c.id == id))

    def _of(self, kind: str) -> ColumnElement[bool]:
        return (records.c.project == self._project) & (records.c.kind == kind)

    async def _select(self, kind: str, *where: ColumnElement[bool]) -> Sequence[Record]:
        found = await self._store.read(
            select(records).where(self._of(kind), *where).order_by(records.c.created_at)
        )
        unseal = self._store.keyring.open
        return [
            Record(r.id, r.key, unseal(r.body), r.created_at, r.updated_at, r.body) for r in found
        ]
