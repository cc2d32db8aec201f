"""The API while PostgreSQL or Redis is away."""

import asyncio

from tests.api.kit import PAIR, serving


async def test_with_the_database_down_it_answers_503_and_recovers(tmp_path, postgres, database_url):
    async with serving(tmp_path, database=database_url) as api:
        url = await api.create("before", PAIR)
        await asyncio.to_thread(postgres.stop)
        for method, path, body in [
            ("GET", "/healthz", None),
            ("GET", "stacks", None),
            ("GET", f"{url}/events", None),
            ("POST", "stacks", {"stack_name": "after", "template": PAIR}),
        ]:
            assert (await api.send(method, path, body)).error == (503, "ServiceUnavailable")

        await asyncio.to_thread(postgres.start)
        await api.get("/healthz")
        assert await api.outputs(await api.create("after", PAIR)) == {"said": "one"}


async def test_with_the_broker_down_a_stack_still_finishes(
    tmp_path, redis, database_url, broker_url
):
    async with serving(tmp_path, database=database_url, broker=broker_url) as api:
        await asyncio.to_thread(redis.stop)
        assert await api.outputs(await api.create("web", PAIR)) == {"said": "one"}
