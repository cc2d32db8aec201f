"""Tokens of our own can be ended early."""

import asyncio
import json
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from api import revocations
from api.revocations import Revocations
from api.tokens import issue_token, read_token


@pytest.fixture(autouse=True)
def _at_once(monkeypatch):
    monkeypatch.setattr(revocations, "REMEMBER_SECONDS", 0)


def released_token(api, user):
    """As the first release wrote them."""
    claims = {"project": "demo", "role": "member", "user": user, "expires_at": None}
    payload = urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip("=")
    return f"{payload}.{api.services.store.keyring.digest('token', payload)}"


async def working(api, tokens):
    async def works(token):
        return (await replace(api, token=token).send("GET", "/ops/v1/session")).status == 200

    return {name for name, token in tokens.items() if await works(token)}


async def revoke(api, token):
    store = api.services.store
    await Revocations(store).revoke(token, read_token(store, token))


async def test_one_token_a_users_and_a_projects_can_be_revoked(member):
    def issue(user, project="demo"):
        return issue_token(member.services, project, "member", user=user)

    tokens = {name: issue(name[:3]) for name in ("ann 1", "ann 2", "bob")}
    tokens |= {f"old {user}": released_token(member, user) for user in ("ann", "bob", "cat")}
    tokens["elsewhere"] = issue("ann", "other")
    assert await working(member, tokens) == set(tokens)

    await revoke(member, tokens["ann 1"])
    await revoke(member, tokens["old cat"])
    assert await working(member, tokens) == set(tokens) - {"ann 1", "old cat"}

    await Revocations(member.services.store).revoke_all("demo", "ann")
    tokens["ann 3"] = issue("ann")
    assert await working(member, tokens) == {"ann 3", "bob", "old bob", "elsewhere"}

    await Revocations(member.services.store).revoke_all("demo")
    tokens["new"] = issue("bob")
    assert await working(member, tokens) == {"new", "elsewhere"}


async def test_an_open_stream_ends_with_its_token(member):
    headers = {"X-Auth-Token": member.token}
    async with member.session.get(f"{member.url}/ops/v1/demo/live", headers=headers) as stream:
        assert b"overview" in await stream.content.readany()
        await revoke(member, member.token)
        await asyncio.wait_for(stream.read(), 60)
