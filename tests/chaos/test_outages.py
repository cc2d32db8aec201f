"""Rounds in which the database fails, and who gets the blame for a crash."""

import asyncio
import signal
from collections import Counter

import pytest
from sqlalchemy import text

from convergence.planning.graph import Kind
from convergence.settings import Settings
from convergence.store.database import Database, Unavailable
from convergence.store.leases import Crash, Leases
from convergence.store.model import Task
from convergence.store.sql import Query
from convergence.store.store import Store
from tests.chaos import invariants, outages, provider, rounds, stories
from tests.chaos.infrastructure import Address, NoSmallDisk, PgBouncer, Standby, at_port
from tests.chaos.rig import Rig
from tests.support.fleet import until
from tests.support.services import HOST, Postgres
from workers.quarantine import blame


@pytest.fixture(scope="module")
def rig():
    with Rig(1) as rig:
        yield rig


@pytest.mark.parametrize(
    "fault",
    [
        outages.silence_the_open_connections,
        outages.promote_a_standby_that_lacks_commits,
        outages.fill_the_disk,
        outages.work_behind_pgbouncer,
    ],
)
def test_a_round_keeps_every_invariant(rig, fault):
    try:
        rounds.Round(rig, seed=0, fault=fault).play()
    except NoSmallDisk as error:
        pytest.skip(str(error))


def test_outages_that_no_task_caused_slow_no_task(rig):
    """Three that count would leave the crowd in groups of 16."""

    def freeze_the_worker(rig):
        (worker,) = rig.workers
        worker.freeze()
        until(lambda: not any(each["alive"] for each in rig.client.workers()), "its lease to end")
        worker.wake()

    user, kill = stories.User(rig.url, "crowd"), outages.kill_every_worker
    with rig.supervised():
        faults = [kill, outages.crash_postgres, kill, freeze_the_worker]
        outages.strike_a_crowd(rig, user, faults, size=20)
    invariants.check(rig, user, may_stall=True)


def test_a_culprit_in_a_crowd_is_narrowed_down_and_fails_alone():
    with Rig(1, lease_seconds=1) as rig, rig.supervised() as exits:
        crowd, reckless = stories.User(rig.url, "crowd"), stories.User(rig.url, "reckless")
        with rig.switched_on(provider.HOLD):
            outages.submit_a_crowd(crowd, 20)
            until(lambda: len(outages.begun(rig, crowd)) == 20, "the crowd")
            reckless.create(stories.template(lethal=stories.thing("lethal", manner="lethal")))
            until(lambda: len(exits) >= 3, "three crashes")
        reckless.wait("CREATE_FAILED")
        crowd.wait("CREATE_COMPLETE")
        assert "3 workers died" in reckless.client.stack("reckless")["stack_status_reason"]
        assert 5 <= Counter(exits)[-signal.SIGKILL] <= 7
        invariants.check(rig, crowd, may_stall=True)


@pytest.mark.parametrize(
    ("suspects", "blamed", "alone"),
    [
        ([[], []], 2, 0),
        ([[], [], [8, 9], []], 2, 0),
        ([[], [], [7, 8], [7], [8], [7]], 5, 2),
    ],
)
def test_a_suspect_is_blamed_only_for_crashes_during_its_turn(suspects, blamed, alone):
    crashes = [Crash(death, frozenset(ids)) for death, ids in enumerate(suspects, 1)]
    assert blame(7, crashes) == (blamed, alone)


async def test_behind_pgbouncer_settings_hold_for_us_and_stay_in_no_session(postgres, database_url):
    asked = text("SELECT current_setting('enable_seqscan'), CAST(:ids AS bigint[])")
    with PgBouncer(postgres) as pooler:
        database = Database(url := at_port(database_url, pooler.port), lease_seconds=10)

        async def ask_in_every_way(number):
            given = {"ids": [number]}
            async with database.write() as connection:
                assert (await connection.execute(asked, given)).all() == [("off", [number])]
            assert list(map(tuple, await database.fetch(Query(asked), given))) == [
                ("off", [number])
            ]
            assert await database.read(asked, given) == [("on", [number])]

        await asyncio.gather(*map(ask_in_every_way, range(100)))
        await database.close()
        assert postgres.sql("SELECT count(*) FROM pg_prepared_statements", url) == ["0"]


async def test_a_slow_statement_is_no_silence(database_url):
    database = Database(database_url, lease_seconds=1)
    assert await database.read(text("SELECT 1 FROM pg_sleep(2)")) == [(1,)]
    await database.close()


async def test_of_several_hosts_the_one_that_answers_and_writes_is_found():
    async def say_nothing(reader, writer):
        await reader.read()
        writer.close()

    async def write():
        async with database.write() as connection:
            await connection.execute(text("CREATE TABLE written ()"))

    with Postgres() as primary, Standby(primary, synchronous=False) as standby:
        async with await asyncio.start_server(say_nothing, HOST, 0) as mute:
            ports = mute.sockets[0].getsockname()[1], standby.port, primary.port
            hosts = ",".join(f"{HOST}:{port}" for port in ports)
            database = Database(f"postgresql://postgres@{hosts}/postgres?connect_timeout=2", 10)
            with pytest.raises(Unavailable, match="read-only"):
                await write()
            await write()
            await database.close()


async def test_a_promotion_is_noticed_by_a_process_that_met_the_standby_before_it(tmp_path):
    with Postgres() as primary, Address(primary.port) as address:
        url = at_port(primary.create_database(), address.port)
        given = {"database": url, "secret_key": "k" * 32, "lease_seconds": 600}
        store = await Store.open(Settings(data_dir=tmp_path, **given))
        await Leases(store, None).take("earlier", 10, 1, "")
        async with store.transaction() as tx:
            await tx.add(Task(1, 1, "root", "root", Kind.APPLY))
        with Standby(primary, synchronous=False) as standby:
            address.target = standby.port
            store.database.connections.drop("the address has moved")
            assert await store.read(text("SELECT pg_is_in_recovery()")) == [(True,)]
            standby.promote()
            await Leases(store, None).take("worker", 10, 1, "")
            assert await store.read(text("SELECT deaths FROM tasks")) == [(1,)]
            await store.database.close()


async def test_a_statement_on_a_silent_connection_fails_and_the_next_works(postgres, database_url):
    with Address(postgres.port) as address:
        database, one = Database(at_port(database_url, address.port), 1), text("SELECT 1")
        asking = lambda: (database.read(one), database.fetch(Query(one), {}))  # noqa: E731
        await asyncio.gather(*asking())
        address.fail_over()
        async with asyncio.timeout(60):  # Half of what a statement may take.
            errors = await asyncio.gather(*asking(), return_exceptions=True)
        assert [type(error) for error in errors] == [Unavailable, Unavailable]
        assert [rows[0][0] for rows in await asyncio.gather(*asking())] == [1, 1]
        await database.close()


async def test_on_sqlite_a_lease_is_renewed_before_the_writes_that_wait(tmp_path):
    database, order = Database(f"sqlite:///{tmp_path}/db", 10), []

    async def write(name):
        async with database.write(vital=name == "lease"):
            order.append(name)

    await asyncio.gather(*map(write, ["first", "second", "third", "lease"]))
    await database.close()
    assert order == ["first", "lease", "second", "third"]
