"""The SQL that differs between the databases: lists as parameters, upserts, and the clock."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache, cached_property
from typing import Any, TypeAlias

from asyncpg.pool import PoolConnectionProxy
from pydantic_core import to_json
from sqlalchemy import (
    ARRAY,
    Boolean,
    ClauseElement,
    ColumnElement,
    Dialect,
    Double,
    Select,
    Table,
    Text,
    TypeDecorator,
    bindparam,
    literal_column,
    null,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.dialects.postgresql import asyncpg
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeEngine

Link: TypeAlias = AsyncConnection | PoolConnectionProxy
"""A connection in a transaction: SQLAlchemy's, or asyncpg's own."""


class _Many(TypeDecorator[Any]):
    """A list as one parameter: an array in PostgreSQL, JSON in SQLite."""

    impl = Text
    cache_ok = True

    def __init__(self, item: TypeEngine[Any]) -> None:
        super().__init__()
        self.item = item

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return ARRAY(self.item) if dialect.name == "postgresql" else Text()

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return list(value) if dialect.name == "postgresql" else to_json(list(value)).decode()


class _Among(FunctionElement[bool]):
    type = Boolean()
    inherit_cache = True

    def self_group(self, against: Any = None) -> Any:
        # SQLite would be given `... = 1` after it, which hides the test from its planner.
        return self


@compiles(_Among, "postgresql")
def _among_array(element: _Among, compiler: Any, **options: Any) -> str:
    column, values = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} = ANY({values})"


@compiles(_Among, "sqlite")
def _among_json(element: _Among, compiler: Any, **options: Any) -> str:
    column, values = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


def among(column: ColumnElement[Any], values: Iterable[Any] | str) -> ColumnElement[bool]:
    """`IN` for any number of values, in one prepared statement. A string names a parameter."""
    many = _Many(Text() if isinstance(column.type, Text) else column.type)
    if isinstance(values, str):
        return _Among(column, bindparam(values, type_=many))
    return _Among(column, bindparam(None, list(values), type_=many))


class _AmongChosen(_Among):
    inherit_cache = True


@compiles(_AmongChosen, "postgresql")
def _among_chosen_array(element: _AmongChosen, compiler: Any, **options: Any) -> str:
    column, chosen = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} = ANY(ARRAY{chosen})"


@compiles(_AmongChosen, "sqlite")
def _in_chosen(element: _AmongChosen, compiler: Any, **options: Any) -> str:
    column, chosen = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} IN {chosen}"


def among_chosen(column: ColumnElement[Any], chosen: Select[Any]) -> ColumnElement[bool]:
    """`IN` a subquery that runs once and first. As a join it might run again for each row."""
    return _AmongChosen(column, chosen.correlate(None).scalar_subquery())


class Clock(FunctionElement[float]):
    """The database's time, by which leases are judged so that hosts need not agree."""

    type = Double()
    inherit_cache = True


@compiles(Clock, "postgresql")
def _postgres_clock(*_: Any, **__: Any) -> str:
    return "date_part('epoch', clock_timestamp())"


@compiles(Clock, "sqlite")
def _sqlite_clock(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


def constant(word: str) -> ColumnElement[str]:
    """One of our own words, spelt out so that a partial index can be matched to it."""
    return literal_column(f"'{word}'")


class Query:
    """A statement of the hot path, compiled once so that asyncpg can run it with nothing between.

    Executing through SQLAlchemy's asyncio layer costs several times what PostgreSQL spends on a
    small statement. Its rows must be read by position. It is also planned once, perhaps while the
    tables are empty, so it must leave the planner no choice: in particular, no plain joins.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self.statement: Any = statement

    @cached_property
    def _compiled(self) -> Any:
        return self.statement.compile(dialect=asyncpg.dialect())  # type: ignore[no-untyped-call]

    def for_asyncpg(self, values: Mapping[str, Any]) -> list[Any]:
        """The text, and then the arguments."""
        call = [self._compiled.string]
        for name in self._compiled.positiontup:
            bind = self._compiled.binds[name]
            value = values[name] if bind.required else bind.value
            call.append(list(value) if isinstance(bind.type, _Many) else value)
        return call


def is_postgres(connection: Link) -> bool:
    return not isinstance(connection, AsyncConnection) or connection.dialect.name == "postgresql"


def driver_of(connection: Link) -> Any:
    """The asyncpg connection underneath, once a transaction has begun there."""
    if not isinstance(connection, AsyncConnection):
        return connection
    if connection.dialect.name == "postgresql" and connection.sync_connection:
        driver = connection.sync_connection.connection.driver_connection
        if driver and driver.is_in_transaction():
            return driver
    return None


@cache
def field_names(model: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(model))


def select_as(model: type, table: Table, *, without: tuple[str, ...] = ()) -> Select[Any]:
    """Columns in the order of a dataclass's fields, so that `model(*row)` builds one."""
    return select(*(null() if name in without else table.c[name] for name in field_names(model)))


def upsert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that takes `on_conflict_...`."""
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table)
    return sqlite.insert(table)
