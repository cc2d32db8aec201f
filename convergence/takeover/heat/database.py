"""Read-only queries of Heat's database. Each public method sees it as of one moment."""

import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, bindparam, create_engine, exc, inspect, make_url
from sqlalchemy import text as sql

from convergence.takeover.errors import CannotStart
from convergence.takeover.heat import decoding
from convergence.takeover.heat.config import HeatConfig
from convergence.takeover.heat.crypt import Decrypter
from convergence.takeover.heat.decoding import Row, TreeRows
from convergence.takeover.heat.model import HeatDocument, HeatTree, TreeSummary

SCHEMAS = {
    "c6214ca60943": "Heat 21 to 25",
    "d2db381e3324": "on the way to Heat 26",
    "88be64598c0f": "on the way to Heat 26",
    "97b2a986f922": "Heat 26 and 27",
}
"""By Alembic's revision. They differ only in how snapshots are kept."""

_PAGE = 500
_ENGINE_SILENCE = 180
"""Seconds. By default an engine reports once a minute."""

_LIVE = "deleted_at IS NULL"
_STACK_STATE = (
    "id, name, owner_id, backup, action, status, updated_at, raw_template_id, current_traversal"
)
# Heat counts up `atomic_key` when it merely caches an attribute, so that is no sign of a change.
_RESOURCE_STATE = "id, stack_id, action, status, nova_instance, updated_at, rsrc_prop_data_id"
_DEPLOYMENT_STATE = (
    "id, config_id, action, status, updated_at, LENGTH(input_values), LENGTH(output_values)"
)
_CONFIGS = """SELECT c.*, (SELECT MIN(d.id) FROM software_deployment d WHERE d.config_id = c.id)
    AS deployment_id FROM software_config c"""


class HeatDatabase:
    def __init__(self, config: HeatConfig) -> None:
        self._engine = _engine(config.database_url)
        self._decrypt = Decrypter(config.encryption_key)
        with self._snapshot() as query:
            tables = inspect(query.connection).get_table_names()
            has_versions = "alembic_version" in tables
            found = query("SELECT version_num FROM alembic_version") if has_versions else []
        revision = ", ".join(row.version_num for row in found)
        if revision not in SCHEMAS:
            what = f"the schema {revision}" if revision else "no schema of Heat 21 or later"
            raise CannotStart(
                f"Heat's database has {what}. Convergence can read those of Heat 21 to 27."
            )
        self._has_resource_snapshots = "resource_snapshot" in tables

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _snapshot(self) -> Iterator["_Query"]:
        try:
            with self._engine.connect() as connection:
                is_mysql = connection.dialect.name != "sqlite"
                connection.exec_driver_sql("START TRANSACTION READ ONLY" if is_mysql else "BEGIN")
                yield _Query(connection)
        except exc.DBAPIError as error:
            raise CannotStart(f"cannot read Heat's database: {error.orig}") from None

    def projects(self) -> list[str]:
        """Those that have a stack or a software config."""
        with self._snapshot() as query:
            stacks = f"SELECT tenant FROM stack WHERE {_LIVE} AND tenant IS NOT NULL"
            found = query(f"{stacks} UNION SELECT tenant FROM software_config")
        return sorted(row.tenant for row in found)

    def has_running_engine(self) -> bool:
        with self._snapshot() as query:
            found = query(f"SELECT created_at, updated_at FROM service WHERE {_LIVE}")
        reports = (decoding.seconds(row.updated_at or row.created_at) or 0 for row in found)
        return max(reports, default=0) > time.time() - _ENGINE_SILENCE

    def summaries(self, project: str) -> list[TreeSummary]:
        """Of each root stack of a project, by name."""
        with self._snapshot() as query:
            of_project = f"FROM stack WHERE tenant = :project AND owner_id IS NULL AND {_LIVE}"
            roots = [row.id for row in query(f"SELECT id {of_project}", project=project)]
            # Heat makes the stack of an `OS::Heat::Stack` a root. Here it is a nested stack.
            held = query(
                "SELECT r.nova_instance FROM stack s JOIN resource r ON r.stack_id = s.id "
                f"WHERE s.tenant = :project AND s.{_LIVE} AND r.nova_instance IN "
                f"(SELECT id {of_project})",
                project=project,
            )
            own = set(roots) - {row.nova_instance for row in held}
            found = [self._summary(query, project, id)[0] for id in own]
        return sorted(found, key=lambda summary: (summary.name, summary.id))

    def summary(self, project: str, root_id: str) -> TreeSummary | None:
        """None if the stack has been deleted."""
        with self._snapshot() as query:
            return self._summary(query, project, root_id)[0] if _exists(query, root_id) else None

    def _summary(self, query: "_Query", project: str, id: str) -> tuple[TreeSummary, list[str]]:
        """With the ids of the tree's stacks."""
        of_project = f"SELECT {_STACK_STATE} FROM stack WHERE {_LIVE}"
        stacks = level = query(f"{of_project} AND id = :id", id=id)
        resources: list[Row] = []
        while level:
            ids = [row.id for row in level]
            found = query.among(
                f"SELECT {_RESOURCE_STATE} FROM resource WHERE stack_id IN :ids", ids
            )
            resources += found
            named = {row.nova_instance for row in found if row.nova_instance}
            below = [
                *query.among(f"{of_project} AND owner_id IN :ids", ids),
                *query.among(
                    f"{of_project} AND id IN :ids AND owner_id IS NULL AND tenant = :project",
                    named - {row.id for row in stacks},
                    project=project,
                ),
            ]
            stacks, level = [*stacks, *below], below
        ids = [row.id for row in stacks]
        known = set(ids)
        # Every signal that changes something leaves an event.
        events = query.among("SELECT MAX(id) FROM event WHERE stack_id IN :ids", ids)
        snapshots = query.among("SELECT id, status FROM snapshot WHERE stack_id IN :ids", ids)
        locks = query.among("SELECT stack_id FROM stack_lock WHERE stack_id IN :ids", ids)
        # The API changes a deployment, or deletes a config, with no event.
        documents = [
            row
            for select in (
                f"SELECT {_DEPLOYMENT_STATE} FROM software_deployment",
                "SELECT id FROM software_config",
            )
            for row in query.among(
                f"{select} WHERE id IN :ids AND tenant = :project",
                (row.nova_instance for row in resources),
                project=project,
            )
        ]
        states = sorted(repr(tuple(row)) for row in (*stacks, *resources, *snapshots, *documents))
        last_event = max(row[0] or 0 for row in events)
        version = hashlib.sha256(json.dumps([states, last_event]).encode()).hexdigest()
        # A group says so some time before any status does.
        scaling = query.among(
            "SELECT id FROM resource WHERE id IN :ids AND rsrc_metadata LIKE :mark",
            [row.id for row in resources if row.nova_instance in known],
            mark='%"scaling_in_progress": true%',
        )
        is_busy = bool(locks or scaling) or any(
            row.status == "IN_PROGRESS" for row in (*stacks, *resources, *snapshots)
        )
        return TreeSummary(id, stacks[0].name, version, len(resources), is_busy), ids

    def tree(self, project: str, root_id: str) -> HeatTree | None:
        """None if the stack has been deleted, or is in progress."""
        with self._snapshot() as query:
            if not _exists(query, root_id):
                return None
            summary, ids = self._summary(query, project, root_id)
            if summary.is_busy:
                return None
            rows = self._rows(query, project, ids)
        return decoding.tree(summary, project, rows, self._decrypt)

    def _rows(self, query: "_Query", project: str, stack_ids: Sequence[str]) -> TreeRows:
        def whole(table: str, column: str, ids: Iterable[Any]) -> list[Row]:
            return query.among(f"SELECT * FROM {table} WHERE {column} IN :ids", ids)

        def by_id(table: str, ids: Iterable[Any]) -> dict[Any, Row]:
            return {row.id: row for row in whole(table, "id", ids)}

        def grouped(table: str, column: str, ids: Iterable[Any]) -> dict[Any, list[Row]]:
            found = defaultdict(list)
            for row in sorted(whole(table, column, ids), key=lambda row: row.id):
                found[getattr(row, column)].append(row)
            return found

        def own(select: str, ids: Iterable[Any]) -> list[Row]:
            """A physical id may be a user's own text, so it must not reach into other projects."""
            return query.among(
                f"{select} WHERE id IN :ids AND tenant = :tenant", ids, tenant=project
            )

        stacks, resources = (
            whole("stack", "id", stack_ids),
            whole("resource", "stack_id", stack_ids),
        )
        revisions = [row.raw_template_id for row in stacks]
        templates = by_id("raw_template", revisions + [r.current_template_id for r in resources])
        value_ids = [id for row in resources for id in (row.rsrc_prop_data_id, row.attr_data_id)]
        physical_ids = [row.nova_instance for row in resources]
        deployments = own("SELECT * FROM software_deployment", physical_ids)
        snapshots = whole("snapshot", "stack_id", stack_ids)
        snapshot_ids = [row.id for row in snapshots] if self._has_resource_snapshots else []
        return TreeRows(
            stacks=stacks,
            tags=grouped("stack_tag", "stack_id", stack_ids),
            credentials=by_id("user_creds", [row.user_creds_id for row in stacks]),
            templates=templates,
            files=by_id("raw_template_files", [row.files_id for row in templates.values()]),
            resources=resources,
            values=by_id("resource_properties_data", value_ids),
            data=grouped("resource_data", "resource_id", [row.id for row in resources]),
            events=query.among(
                "SELECT id, stack_id, resource_name, resource_type, physical_resource_id, "
                "resource_action, resource_status, resource_status_reason, created_at "
                "FROM event WHERE stack_id IN :ids",
                stack_ids,
            ),
            snapshots=snapshots,
            resource_snapshots=grouped("resource_snapshot", "snapshot_id", snapshot_ids),
            configs=own(_CONFIGS, physical_ids + [row.config_id for row in deployments]),
            deployments=deployments,
        )

    def configs(self, project: str, after: str) -> list[HeatDocument]:
        """A page of a project's software configs, in the order of their ids."""
        return list(map(decoding.config, self._page(_CONFIGS, project, after)))

    def deployments(self, project: str, after: str) -> list[HeatDocument]:
        rows = self._page("SELECT * FROM software_deployment", project, after)
        return list(map(decoding.deployment, rows))

    def _page(self, select: str, project: str, after: str) -> list[Row]:
        with self._snapshot() as query:
            where = f"WHERE tenant = :project AND id > :after ORDER BY id LIMIT {_PAGE}"
            return query(f"{select} {where}", project=project, after=after)


class _Query:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def __call__(self, statement: str, **values: object) -> list[Row]:
        return list(self.connection.execute(sql(statement), values))

    def among(self, statement: str, ids: Iterable[Any], **values: object) -> list[Row]:
        """For a statement with `IN :ids`, which is sent a page of them at a time."""
        wanted = sorted(set(ids) - {None})
        prepared = sql(statement).bindparams(bindparam("ids", expanding=True))
        pages = (wanted[start : start + _PAGE] for start in range(0, len(wanted), _PAGE))
        return [
            row
            for page in pages
            for row in self.connection.execute(prepared, values | {"ids": page})
        ]


def _exists(query: _Query, stack_id: str) -> bool:
    return bool(query(f"SELECT id FROM stack WHERE id = :id AND {_LIVE}", id=stack_id))


def _engine(connection: str) -> Engine:
    try:
        url = make_url(connection)
    except (exc.ArgumentError, ValueError):
        raise CannotStart("`connection` in heat.conf is not a database's URL") from None
    if url.get_backend_name() == "sqlite":
        file = quote(str(Path(url.database or "").absolute()))
        return create_engine(
            URL.create("sqlite", database=f"file:{file}", query={"mode": "ro", "uri": "true"})
        )
    if url.get_backend_name() not in ("mysql", "mariadb"):
        raise CannotStart(f"Heat's database must be MySQL or MariaDB, not {url.get_backend_name()}")
    # DevStack names a plug-in of its own in the URL.
    url = url.set(drivername="mysql+pymysql").difference_update_query(["plugin"])
    return create_engine(
        url, isolation_level="REPEATABLE READ", pool_pre_ping=True, hide_parameters=True
    )
