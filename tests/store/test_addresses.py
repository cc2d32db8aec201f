"""Where the database is: a folder's name, or a URL as libpq reads it."""

import os
import subprocess

import pytest
from sqlalchemy import text

from convergence.settings import Settings
from convergence.store.address import BadAddress
from convergence.store.database import Database, Unavailable
from convergence.store.sql import Query
from convergence.store.store import Store
from tests.support.services import HOST, Postgres, free_port


async def answer(url, statement):
    """What both kinds of connection say."""
    database = Database(url, lease_seconds=10)
    try:
        (one,) = await database.read(text(statement))
        (other,) = await database.fetch(Query(text(statement)), {})
    finally:
        await database.close()
    assert tuple(one) == tuple(other)
    return tuple(one)


@pytest.mark.parametrize("name", ["a?b", "a%20b", "a#b", "a b"])
async def test_the_database_is_in_the_data_folder_whatever_its_name(tmp_path, name):
    store = await Store.open(Settings(data_dir=tmp_path / name))
    await store.database.close()
    assert list(tmp_path.iterdir()) == [tmp_path / name]
    assert (tmp_path / name / "convergence.db").is_file()


@pytest.mark.parametrize(
    "form",
    [
        "postgresql://postgres@{host}:{port}/{name}?connect_timeout=10&application_name=mine",
        "postgres://postgres@{host}:{port}/{name}?keepalives_idle=30&channel_binding=prefer",
        "postgresql+asyncpg://postgres:a?b#c%40@{host}:{port}/{name}?sslmode=disable",
        "postgresql://?host={host}&port={port}&user=postgres&dbname={name}&connect_timeout=0",
        "postgresql://postgres@{host}/{name}?port={port}&options=-c%20application_name%3Dmine",
        "postgresql://postgres@{host}:{closed},{host}:{port}/{name}?target_session_attrs=primary",
    ],
)
async def test_a_libpq_url_connects_under_our_name(postgres, database_url, form):
    name = database_url.rpartition("/")[2]
    url = form.format(host=HOST, port=postgres.port, closed=free_port(), name=name)
    asked = "SELECT current_database(), current_setting('application_name')"
    assert await answer(url, asked) == (name, "convergence")


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("/d?channel_binding=require&sslmod=require", "not supported: channel_binding, sslmod$"),
        ("/d?sslmode=always", "`sslmode` parameter must be one of"),
        ("/d?sslmode", "NAME=VALUE"),
        ("/d?sslrootcert=missing.crt", "sslrootcert names missing.crt, which can't be read"),
        ("/d?connect_timeout=soon", "whole number"),
        ("/d?dbname=other", "dbname is given twice"),
        ("/d?port=x", "from 1 to 65535"),
        ("0000/d", "from 1 to 65535"),
        ("x/d", "must be like postgresql://"),
    ],
)
async def test_a_url_that_cannot_work_is_no_outage(rest, message):
    with pytest.raises(BadAddress, match=message) as refusal:
        await answer(f"postgresql://u:hunter2@{HOST}:{free_port()}{rest}", "SELECT 1")
    assert "hunter2" not in str(refusal.value)


def certificate(stem):
    files = stem.with_suffix(".crt"), stem.with_suffix(".key")
    names = ["-subj", "/CN=test", "-addext", f"subjectAltName=IP:{HOST}"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names]
    subprocess.run([*command, "-out", files[0], "-keyout", files[1]], check=True)
    for file in files:
        os.chown(file, stem.parent.stat().st_uid, -1)
    return files[0]


async def test_the_server_is_verified_against_sslrootcert(tmp_path):
    server = Postgres(
        settings={"ssl": "on", "ssl_cert_file": "../own.crt", "ssl_key_file": "../own.key"}
    )
    own, other = certificate(server.folder / "own"), certificate(tmp_path / "other")
    url = f"{server.url_of('postgres')}?sslmode=verify-full&sslrootcert="
    asked = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    with server:
        assert await answer(f"{url}{own}", asked) == (True,)
        with pytest.raises(Unavailable, match="certificate verify failed"):
            await answer(f"{url}{other}", asked)
