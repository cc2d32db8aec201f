import asyncio

import pytest

from convergence.engine.cache import Cache

MIB = 2**20


def counting(asked, key):
    async def ask():
        asked.append(key)
        await asyncio.sleep(0)
        return key

    return ask


async def test_it_keeps_what_was_used_last_within_its_bytes():
    cache, asked = Cache(10 * MIB), []
    for key in [*range(20), 11, 19, 0]:
        await cache.get(key, counting(asked, key), lambda answer: MIB)
        assert cache.bytes <= 10 * MIB
    assert asked == [*range(20), 0]


async def test_what_one_task_needs_is_kept_however_large():
    cache, asked = Cache(MIB), []
    for key in "abcabc":
        await cache.get(key, counting(asked, key), lambda answer: 100 * MIB)
    assert asked == list("abc")


async def test_those_who_ask_together_share_one_answer_and_a_failure_is_not_kept():
    cache, asked = Cache(MIB), []

    async def failing():
        raise OSError

    with pytest.raises(OSError):
        await cache.get("key", failing)
    assert await asyncio.gather(*(cache.get("key", counting(asked, 1)) for _ in "ab")) == [1, 1]
    assert asked == [1]
