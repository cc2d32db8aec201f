"""Tokens of our own that were ended early. Each project keeps its list among its records."""

import hashlib
import time
from collections.abc import Sequence
from typing import Literal

from cachetools import TTLCache
from pydantic import BaseModel

from api.tokens import Claims
from convergence.store.records import ProjectRecords
from convergence.store.store import Store

REMEMBER_SECONDS = 1.0
"""How long a server may still take a token after it is revoked."""
_KIND = "token_revocation"


class Revocation(BaseModel, frozen=True):
    """Of the tokens issued until `issued_until`: one, those of a user, or all."""

    version: Literal[1] = 1
    issued_until: float
    token_digest: str | None = None
    user: str | None = None
    needed_until: float | None = None
    """When the token expires anyway."""

    def covers(self, token_digest: str, claims: Claims) -> bool:
        return (
            claims.issued_at <= self.issued_until
            and self.token_digest in (None, token_digest)
            and self.user in (None, claims.user)
        )


class Revocations:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lists: TTLCache[str, Sequence[Revocation]] = TTLCache(10_000, REMEMBER_SECONDS)

    async def is_revoked(self, token: str, claims: Claims) -> bool:
        revocations, digest = self._lists.get(claims.project), _digest(token)
        if revocations is None:
            found = await ProjectRecords(self._store, claims.project).list(_KIND)
            revocations = [Revocation.model_validate(record.body) for record in found]
            self._lists[claims.project] = revocations
        return any(revocation.covers(digest, claims) for revocation in revocations)

    async def revoke(self, token: str, claims: Claims) -> None:
        revocation = Revocation(
            issued_until=claims.issued_at,
            token_digest=_digest(token),
            needed_until=claims.expires_at,
        )
        await self._add(claims.project, f"token:{revocation.token_digest}", revocation)

    async def revoke_all(self, project: str, user: str | None = None) -> None:
        """Every token issued so far for the project, or for one user in it."""
        id = "all" if user is None else f"user:{_digest(user)}"
        await self._add(project, id, Revocation(issued_until=time.time(), user=user))

    async def _add(self, project: str, id: str, revocation: Revocation) -> None:
        records = ProjectRecords(self._store, project)
        await records.put(_KIND, id, revocation.model_dump())
        for record in await records.list(_KIND):
            needed_until = Revocation.model_validate(record.body).needed_until
            if needed_until is not None and needed_until < time.time():
                await records.delete(_KIND, record.id)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
