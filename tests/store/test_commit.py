"""What a group commit writes, and the plans by which PostgreSQL writes it."""

import json
from dataclasses import replace

import asyncpg
import pytest

from convergence.planning.graph import Kind
from convergence.store import tables
from convergence.store.commit import DONE, Accepted, Changes, GroupCommit, Refusal
from convergence.store.leases import Leases
from convergence.store.model import State, Task, Tree
from convergence.store.sql import select_as
from tests.support.engine import resource, running, template, thing


def claimed(id, kind, **fields):
    return Task(id, 1, "root", "root", kind, state=State.RUNNING, owner="me", attempt=1, **fields)


@pytest.mark.parametrize("size", [3, 200])
async def test_nothing_of_a_refused_change_is_written_when_others_count_its_task_down(store, size):
    holder = claimed(1, Kind.INSERT, pending=size, checkpoint=b"the new owner's")
    members = [claimed(n, Kind.APPLY, successors="[1]") for n in range(2, size + 2)]
    async with store.transaction() as tx:
        await tx.insert(tables.trees, Tree("root", "project"))
        await tx.insert(tables.tasks, replace(holder, attempt=2), *members)

    stale = Changes(replace(holder, kind=Kind.JOIN, checkpoint=b"stale"))
    async with store.transaction("root", plain=True) as tx:
        commit = GroupCommit(tx, spare=None, max_resources=10)
        answers = await commit.write([stale, *(Changes(member, DONE) for member in members)])

    assert answers == [Refusal.FENCED, *[Accepted()] * size]
    stored = await store.read(select_as(Task, tables.tasks).order_by(tables.tasks.c.id))
    assert Task(*stored[0]) == replace(holder, attempt=2, pending=0)
    assert {Task(*row).state for row in stored[1:]} == {State.DONE}


def scans(plan):
    if plan["Node Type"].endswith("Scan") and "Relation Name" in plan:
        yield plan
    for below in plan.get("Plans", ()):
        yield from scans(below)


async def test_plans_made_for_empty_tables_read_no_table_whole(
    tmp_path, postgres, database_url, monkeypatch
):
    statements, fetch = set(), asyncpg.Connection.fetch

    def noted(connection, statement, *values, **options):
        statements.add(statement)
        return fetch(connection, statement, *values, **options)

    monkeypatch.setattr(asyncpg.Connection, "fetch", noted)
    group = resource("OS::Heat::ResourceGroup", count=40, resource_def=thing(value="%index%"))
    async with running(tmp_path, database=database_url) as engine:
        await engine.up(template({"group": group, "last": thing() | {"depends_on": "group"}}))
        group["properties"]["count"] = 45
        await engine.up(template({"group": group}))
        await engine.down()
        leases = Leases(engine.store, None)
        await leases.claim_oldest("no one", (), bulk=True, before=0, most=1)
        await leases.free_orphans()
        await leases.wake_due()
        async with engine.store.database.write_directly() as driver:
            settings = await driver.fetch(
                "SELECT name, setting FROM pg_settings WHERE source = 'client'"
            )

    postgres.sql("TRUNCATE tasks, resources, events, stacks, trees, operations", database_url)
    postgres.sql("VACUUM ANALYZE", database_url)
    session = "".join(f"SET {name} = '{value}';" for name, value in settings)
    partial = postgres.sql(
        "SELECT indexname FROM pg_indexes WHERE indexdef ~ 'WHERE'", database_url
    )
    seen = set()
    for statement in statements:
        if statement.startswith("SET") or "pg_settings" in statement:
            continue
        nulls = ", ".join("NULL" for n in range(1, 200) if f"${n}" in statement)
        script = f"{session} PREPARE s AS {statement}; EXPLAIN (FORMAT JSON) EXECUTE s({nulls})"
        (explained,) = json.loads("".join(postgres.sql(script.removesuffix("()"), database_url)))
        for scan in scans(explained["Plan"]):
            seen.add(scan["Relation Name"])
            is_narrow = "Index Cond" in scan or scan.get("Index Name") in partial
            assert is_narrow or scan["Relation Name"] == "workers", statement
    assert seen >= {"tasks", "resources", "trees"}
