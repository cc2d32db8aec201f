"""A server connects when it starts, so that its first request does not wait for that."""

from redis import Redis
from sqlalchemy import text

from convergence.engine.commands import submit
from convergence.settings import Settings
from tests.support.engine import CALLER, request, template, until
from workers.runtime import open_runtime

SESSIONS = text("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")


async def test_a_first_stack_needs_no_new_connection(tmp_path, database_url, redis):
    settings = Settings(data_dir=tmp_path, database=database_url, broker=redis.url, secret_key="k")
    with Redis.from_url(redis.url) as queues:
        queues.flushall()

        async def has_sent():
            return queues.llen("convergence.interactive")

        async with open_runtime(settings, patient=True) as runtime:
            store = runtime.services.store
            await until(has_sent)
            before = await store.read(SESSIONS)
            made = await submit.create(runtime.services, "s", request(template()), CALLER)
            assert await store.stack(made.stack.id)
            assert sorted(await store.read(SESSIONS)) == sorted(before)
