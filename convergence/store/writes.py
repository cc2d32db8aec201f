"""Writes as values, so that many rows and several tables can go in one statement."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count, zip_longest
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Table
from sqlalchemy.dialects import postgresql

from convergence.store.sql import Link, driver_of, field_names, is_postgres

_WORTH_FOLDING = 32
"""Rows. Fewer are sent as arrays whatever they hold, so that they share a prepared statement."""


class _Form(NamedTuple):
    """A write without its values."""

    spell: Callable[[str, Sequence[str], Sequence[str], str], str]
    table: Table
    names: tuple[str, ...]


class Write(NamedTuple):
    form: _Form
    rows: Sequence[tuple[Any, ...]]


def inserts(table: Table, records: Sequence[Any]) -> list[Write]:
    """Of dataclasses whose fields are the table's columns."""
    if not records:
        return []
    names = field_names(records[0].__class__)
    return [Write(_Form(_insert, table, names), list(map(attrgetter(*names), records)))]


def updates(table: Table, edits: Iterable[tuple[Any, Mapping[str, Any]]]) -> list[Write]:
    """Of (id, values) pairs: one write for each set of columns."""
    alike: dict[tuple[str, ...], list[tuple[Any, ...]]] = defaultdict(list)
    for id, values in edits:
        alike[tuple(values)].append((*values.values(), id))
    return [Write(_Form(_update, table, (*names, "id")), rows) for names, rows in alike.items()]


def write_backs(table: Table, records: Iterable[Any], names: tuple[str, ...]) -> list[Write]:
    """Of the named fields of each dataclass, to its row."""
    rows = list(map(attrgetter(*names, "id"), records))
    return [Write(_Form(_update, table, (*names, "id")), rows)] if rows else []


def deletes(table: Table, ids: Sequence[Any]) -> list[Write]:
    return [Write(_Form(_delete, table, ("id",)), [(id,) for id in ids])] if ids else []


async def send(connection: Link, writes: Iterable[Write]) -> None:
    """Writes to the same table keep their order."""
    if not is_postgres(connection):
        for (spell, table, names), rows in writes:
            await connection.exec_driver_sql(spell(table.name, names, "?" * len(names), ""), rows)
        return
    # A round trip costs more than a small write, and the tree stays locked meanwhile. The parts
    # of one statement don't see each other's rows, so each part takes a different table.
    by_table: dict[Table, list[Write]] = defaultdict(list)
    for write in writes:
        by_table[write.form.table].append(write)
    for together in zip_longest(*by_table.values()):
        await _send_together(connection, filter(None, together))


async def _send_together(connection: Link, writes: Iterable[Write]) -> None:
    parts, values = [], list[Any]()
    for form, rows in writes:
        # Most columns have one value for a whole batch, and arrays are dear to encode.
        columns = list(zip(*rows, strict=True))
        folds = len(rows) == 1 or len(rows) >= _WORTH_FOLDING
        varies = tuple(not folds or column.count(column[0]) < len(rows) for column in columns)
        values += (c if many else c[0] for c, many in zip(columns, varies, strict=True))
        parts.append((form, varies))
    statement = _statement(tuple(parts))
    if driver := driver_of(connection):
        await driver.fetch(statement, *values)
    else:
        await connection.exec_driver_sql(statement, [tuple(values)])


@lru_cache(1024)
def _statement(parts: tuple[tuple[_Form, tuple[bool, ...]], ...]) -> str:
    """Each part says which of its columns come as arrays."""
    dialect, numbers = postgresql.dialect(), count(1)  # type: ignore[no-untyped-call]
    spelt = []
    for (spell, table, names), varies in parts:
        values, streams = [], []
        for name, many in zip(names, varies, strict=True):
            type = table.c[name].type.compile(dialect).partition(" COLLATE")[0]
            parameter = f"${next(numbers)}::{type}"
            values.append(f'new."{name}"' if many else parameter)
            if many:
                # Unlike `unnest` in FROM, this streams its rows instead of storing each array.
                streams.append(f'unnest({parameter}[]) AS "{name}"')
        source = f"(SELECT {', '.join(streams)}) AS new" if streams else ""
        spelt.append(spell(table.name, names, values, source))
    *others, last = spelt
    before = ", ".join(f"part{number} AS ({part})" for number, part in enumerate(others))
    return f"WITH {before} {last}" if others else last


def _insert(table: str, names: Sequence[str], values: Sequence[str], source: str) -> str:
    columns = ", ".join(f'"{name}"' for name in names)
    source = source and f" FROM {source}"
    return f"INSERT INTO {table} ({columns}) SELECT {', '.join(values)}{source}"


def _update(table: str, names: Sequence[str], values: Sequence[str], source: str) -> str:
    """The last of the names is the id."""
    settings = ", ".join(f'"{n}" = {value}' for n, value in zip(names[:-1], values, strict=False))
    return f"UPDATE {table} SET {settings}{_by_id(table, values[-1], 'FROM', source)}"


def _delete(table: str, _: Sequence[str], values: Sequence[str], source: str) -> str:
    return f"DELETE FROM {table}{_by_id(table, values[-1], 'USING', source)}"


def _by_id(table: str, id: str, keyword: str, source: str) -> str:
    if not source:
        return f" WHERE {table}.id = {id}"
    # With a plain `=`, a plan made for an empty table may walk the whole of its index.
    return f" {keyword} {source} WHERE {table}.id = ANY(ARRAY[{id}])"
