import os

import psutil
import pytest
from redis import Redis as Client

from tests.support import programs
from tests.support.services import Redis


def test_a_commit_survives_a_crash_of_postgres(postgres, database_url):
    postgres.sql("CREATE TABLE kept AS SELECT 7 AS n", database_url)
    first = postgres.pid
    postgres.kill()
    with pytest.raises(RuntimeError, match="refused"):
        postgres.sql("SELECT 1")
    postgres.start()
    assert postgres.pid != first
    assert postgres.sql("SELECT n FROM kept", database_url) == ["7"]


def test_redis_comes_back_empty_at_the_same_address(redis, broker_url):
    with Client.from_url(broker_url) as client:
        client.set("hint", 1)
    redis.restart()
    with Client.from_url(broker_url) as client:
        assert client.keys() == []


def test_a_closed_server_leaves_nothing():
    with Redis() as server:
        pid = server.pid
    assert not psutil.pid_exists(pid)
    assert not server.folder.exists()


def test_a_program_that_cannot_be_installed_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    monkeypatch.setattr(programs, "TOOLS", tmp_path)
    with pytest.raises(programs.MissingProgram, match="apt-get install redis-server"):
        programs.REDIS.require()
