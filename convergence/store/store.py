"""The store: opening it, reading from it, and locking a tree to change it."""

import itertools
import os
import secrets
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import URL, ColumnElement, bindparam, func, select, text, update

from convergence.planning.rows import ResourceRow
from convergence.settings import Settings
from convergence.store import tables
from convergence.store.batching import Loader
from convergence.store.database import Database
from convergence.store.failover import notice_a_promotion
from convergence.store.formats import Contents, Options
from convergence.store.formats.codec import decode, encode
from convergence.store.keyring import Keyring
from convergence.store.migrations import migrate
from convergence.store.model import Operation, Stack, Tree
from convergence.store.sql import Query, among, field_names, select_as, upsert
from convergence.store.transaction import Hint, Transaction

T = TypeVar("T")

LIGHT = 16 * 2**10
"""Bytes. Tasks with no more than this are bounded well enough by their number."""

_resource = tables.resources.c
_ROWS = select_as(ResourceRow, tables.resources)
_SEALED = "contents", "inbox"
_BARE_ROWS = select_as(ResourceRow, tables.resources, without=_SEALED)
_BY_ID = among(_resource.id, "ids")
_BYTES = func.coalesce(func.length(_resource.contents), 0)
ROWS_BY_ID = Query(_ROWS.where(_BY_ID))
_LIGHT_ROWS_BY_ID = Query(_ROWS.where(_BY_ID, _BYTES <= LIGHT))
_SIZES_BY_ID = Query(select(_resource.id, _BYTES).where(_BY_ID))
_ROWS_OF_STACKS = Query(_BARE_ROWS.where(among(_resource.stack_id, "ids")))
_STACKS_BY_ID = Query(select_as(Stack, tables.stacks).where(among(tables.stacks.c.id, "ids")))
_ROW_COLUMNS = {name: f'r."{name}"' for name in field_names(ResourceRow)}
_ROWS_BY_NAME = {
    True: Query(
        text(
            f"SELECT {', '.join(_ROW_COLUMNS.values())} "
            "FROM unnest(CAST(:ids AS text[]), CAST(:names AS text[])) "
            'AS asked (id, name), LATERAL (SELECT * FROM resources WHERE "current" '
            "AND stack_id = asked.id AND name = asked.name LIMIT 1) AS r"
        )
    ),
    False: Query(
        _ROWS.where(
            among(_resource.stack_id, "ids"), among(_resource.name, "names"), _resource.current
        )
    ),
}
_ASKED_FOR = tables.operations.c.id == bindparam("id")
_ITS_ROOT = select(tables.operations.c.root_id).where(_ASKED_FOR).correlate(None).scalar_subquery()
_TREE_AND_OPERATION = Query(
    select_as(Tree, tables.trees)
    .add_columns(*select_as(Operation, tables.operations).selected_columns)
    .join_from(tables.trees, tables.operations, _ASKED_FOR)
    .where(tables.trees.c.id == _ITS_ROOT)
)
_BLOB = select(tables.blobs.c.body).where(
    tables.blobs.c.root_id == bindparam("root"), tables.blobs.c.digest == bindparam("digest")
)

_ID_BITS = 40
_PAGE = 5000


@cache
def _incarnations(*, postgres: bool, bare: bool) -> Query:
    if not postgres:
        named = _resource.stack_id == bindparam("id"), among(_resource.name, "names")
        return Query((_BARE_ROWS if bare else _ROWS).where(*named))
    columns = ", ".join((_ROW_COLUMNS | dict.fromkeys(_SEALED if bare else (), "NULL")).values())
    # Name by name: given a list, a planner that takes the stack for small reads all of its rows.
    return Query(
        text(
            f"SELECT {columns} FROM unnest(CAST(:names AS text[])) AS asked (name), LATERAL "
            "(SELECT * FROM resources WHERE stack_id = :id AND name = asked.name OFFSET 0) AS r"
        )
    )


class NoInstallation(Exception):
    def __init__(self, database: Database) -> None:
        super().__init__(f"the database {database.name} holds no installation of Convergence")


class Store:
    def __init__(self, database: Database, keyring: Keyring, process: int) -> None:
        self.database, self.keyring = database, keyring
        self.is_new = process == 1
        """Whether opening it made the installation."""
        self.read, self._fetch = database.read, database.fetch
        self.new_id = itertools.count(process << _ID_BITS).__next__
        """Each process has ids of its own, so a graph is numbered before it is stored."""
        self.publish: Callable[[Sequence[Hint]], None] = lambda hints: None
        """Hints only add speed, so a store works without anyone to take them."""
        self.row = Loader(partial(self._rows_by_id, ROWS_BY_ID))
        self.light_row = Loader(partial(self._rows_by_id, _LIGHT_ROWS_BY_ID))
        """None for a large row too, so that a few of those can't blow up a batch."""
        self.row_size = Loader(self._sizes_by_id)
        self.current_row = Loader(self._rows_by_name)
        """By a stack's id and a name."""
        self.stack = Loader(self._stacks_by_id)
        self.bare_rows = Loader(self._rows_of_stacks)
        """All rows of a stack, without their contents."""

    @classmethod
    async def open(cls, settings: Settings, *, create: bool = True) -> Self:
        """Connect, bring the schema up to date, and prove the secret key."""
        database = Database(_database_url(settings), settings.lease_seconds)
        try:
            if not create and not await database.has_table(tables.installation.name):
                raise NoInstallation(database)
            if not settings.database:
                _data_dir(settings)
            await migrate(database)
            secret, salt = _secret_key(settings), os.urandom(16)
            keyring = Keyring()
            wrapped = keyring.wrap(secret, salt)
            installation = tables.installation
            async with database.write() as connection:
                await notice_a_promotion(database, connection)
                found = await connection.execute(
                    upsert(connection, installation)
                    .values(id=1, salt=salt, data_key=wrapped, processes=1)
                    .on_conflict_do_update(
                        index_elements=["id"], set_={"processes": installation.c.processes + 1}
                    )
                    .returning(installation)
                )
                stored = found.one()
            if stored.salt != salt:  # The database has a key already.
                keyring = Keyring.unwrap(stored.data_key, secret, stored.salt)
        except BaseException:
            await database.close()
            raise
        return cls(database, keyring, stored.processes)

    async def rotate_key(self, secret: str) -> None:
        salt = os.urandom(16)
        wrapped = self.keyring.wrap(secret, salt)
        async with self.database.write() as connection:
            await connection.execute(
                update(tables.installation).values(salt=salt, data_key=wrapped)
            )

    @asynccontextmanager
    async def transaction(
        self, root_id: str | None = None, *, plain: bool = False
    ) -> AsyncIterator[Transaction]:
        """Holds the tree's lock, if one is named; publishes its hints after it commits.

        A plain one is quicker, and can only `fetch` and `write`.
        """
        async with self.database.write_directly() if plain else self.database.write() as connection:
            transaction = Transaction(connection)
            if root_id:
                await transaction.lock(root_id)
            yield transaction
            await transaction.flush()
        if transaction.hints:
            self.publish(transaction.hints)

    def seal(self, document: object) -> bytes:
        return self.keyring.seal(encode(document))

    def unseal(self, model: type[T], sealed: bytes) -> T:
        return decode(model, self.keyring.open(sealed))

    def contents(self, row: ResourceRow) -> Contents:
        return self.unseal(Contents, row.contents) if row.contents else Contents()

    def options(self, operation: Operation) -> Options:
        return self.unseal(Options, operation.options)

    async def blob(self, root_id: str, digest: str) -> bytes:
        """Still sealed."""
        sealed: bytes = (await self.read(_BLOB, {"root": root_id, "digest": digest}))[0].body
        return sealed

    async def tree(self, root_id: str) -> Tree:
        found = await self.read(select_as(Tree, tables.trees).where(tables.trees.c.id == root_id))
        return Tree(*found[0])

    async def operation(self, id: int) -> Operation | None:
        table = tables.operations
        found = await self.read(select_as(Operation, table).where(table.c.id == id))
        return Operation(*found[0]) if found else None

    async def tree_and_operation(self, operation_id: int) -> tuple[Tree, Operation]:
        found = (await self._fetch(_TREE_AND_OPERATION, {"id": operation_id}))[0]
        split = len(field_names(Tree))
        return Tree(*found[:split]), Operation(*found[split:])

    async def agenda(self, task_id: int) -> str | None:
        """None once the task has no more need of it."""
        found = await self.read(select(tables.tasks.c.agenda).where(tables.tasks.c.id == task_id))
        return found[0].agenda if found else None

    async def rows(self, *where: ColumnElement[bool], bare: bool = False) -> list[ResourceRow]:
        statement = (_BARE_ROWS if bare else _ROWS).where(*where)
        return [ResourceRow(*row) for row in await self.read(statement)]

    async def incarnations(
        self, stack_id: str, names: Sequence[str], *, bare: bool
    ) -> list[ResourceRow]:
        """Every row that has one of these names."""
        query = _incarnations(postgres=self.database.postgres, bare=bare)
        return [
            ResourceRow(*row) for row in await self._fetch(query, {"id": stack_id, "names": names})
        ]

    async def all_rows(self, stack_id: str, *, bare: bool = False) -> list[ResourceRow]:
        """A stack's rows, a page at a time so that a huge group never holds up the loop."""
        statement = (_BARE_ROWS if bare else _ROWS).where(_resource.stack_id == stack_id)
        statement = statement.order_by(_resource.name).limit(_PAGE)
        rows: dict[int, ResourceRow] = {}
        page = await self.read(statement)
        while True:
            rows.update((row[0], ResourceRow(*row)) for row in page)
            if len(page) < _PAGE:
                return list(rows.values())
            # The last name may have more rows than fitted, so the next page starts with it.
            page = await self.read(statement.where(_resource.name >= page[-1].name))

    async def _rows_by_id(self, query: Query, ids: list[int]) -> dict[int, ResourceRow]:
        return {row[0]: ResourceRow(*row) for row in await self._fetch(query, {"ids": ids})}

    async def _sizes_by_id(self, ids: list[int]) -> dict[int, int]:
        return {row[0]: row[1] for row in await self._fetch(_SIZES_BY_ID, {"ids": ids})}

    async def _stacks_by_id(self, ids: list[str]) -> dict[str, Stack]:
        return {row[0]: Stack(*row) for row in await self._fetch(_STACKS_BY_ID, {"ids": ids})}

    async def _rows_of_stacks(self, ids: list[str]) -> dict[str, list[ResourceRow]]:
        found: dict[str, list[ResourceRow]] = defaultdict(list)
        for values in await self._fetch(_ROWS_OF_STACKS, {"ids": ids}):
            row = ResourceRow(*values)
            found[row.stack_id].append(row)
        return found

    async def _rows_by_name(
        self, keys: list[tuple[str, str]]
    ) -> dict[tuple[str, str], ResourceRow]:
        ids, names = zip(*keys, strict=True)
        statement = _ROWS_BY_NAME[self.database.postgres]
        rows = (
            ResourceRow(*row) for row in await self._fetch(statement, {"ids": ids, "names": names})
        )
        return {(row.stack_id, row.name): row for row in rows}


def _data_dir(settings: Settings) -> Path:
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    return settings.data_dir


def _database_url(settings: Settings) -> str | URL:
    file = settings.data_dir / "convergence.db"
    return settings.database or URL.create("sqlite", database=str(file))


def _secret_key(settings: Settings) -> str:
    if settings.secret_key:
        return settings.secret_key.get_secret_value()
    path = _data_dir(settings) / "secret.key"
    if not path.exists():
        # Linked into place whole, since two processes may start at once.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
