"""Callers who come with a Keystone token, and the trusts through which we act as them."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from cachetools import TTLCache

from convergence.providers.openstack.client.access import CloudAccess
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.errors import CloudError
from convergence.providers.openstack.client.services import KEYSTONE

TRUSTS = "/OS-TRUST/trusts"
TOKEN = re.compile(r"[!-~]{1,8192}")
REMEMBER_SECONDS = 60
"""How long a revoked token may still work here."""


@dataclass(frozen=True, slots=True)
class Caller:
    project: str | None
    """Its id; None for a token with system scope."""
    user: str
    roles: frozenset[str]
    user_id: str
    expires_at: datetime
    token: str = field(repr=False)
    user_domain_id: str | None = None
    project_domain_id: str | None = None
    is_admin_project: bool = False


class Keystone:
    """The configured cloud's Keystone. Its user is the trustee, and needs no special role."""

    def __init__(self, access: CloudAccess) -> None:
        self._access = access
        self._callers: TTLCache[bytes, Caller] = TTLCache(10_000, REMEMBER_SECONDS)
        self._trusts: TTLCache[bytes, str] = TTLCache(10_000, REMEMBER_SECONDS)
        self._delegating = asyncio.Lock()

    async def identify(self, token: str) -> Caller | None:
        """None unless it is valid, for a project or the system. A `Failure` if Keystone is down."""
        if not TOKEN.fullmatch(token):
            return None
        caller = self._callers.get(_digest(token))
        if caller is None and (caller := await self._validate(token)):
            self._callers[_digest(token)] = caller
        return caller if caller and caller.expires_at > datetime.now(UTC) else None

    async def _validate(self, token: str) -> Caller | None:
        cloud = await self._access.connect(None)
        # Any token may validate itself.
        headers = {"X-Auth-Token": token, "X-Subject-Token": token}
        try:
            reply = await cloud.call(
                KEYSTONE, "GET", "/auth/tokens", query={"nocatalog": ""}, headers=headers
            )
        except CloudError as error:
            if error.status in (401, 403, 404):
                return None
            raise
        found = reply.json()["token"]
        project, has_system_scope = found.get("project", {}), "system" in found
        if not (project or has_system_scope):
            return None
        return Caller(
            project=project.get("id"),
            user=found["user"]["name"],
            roles=frozenset(role["name"] for role in found["roles"]),
            user_id=found["user"]["id"],
            expires_at=datetime.fromisoformat(found["expires_at"]),
            token=token,
            user_domain_id=found["user"]["domain"]["id"],
            project_domain_id=project.get("domain", {}).get("id"),
            # Keystone leaves the key out if it has no admin project. Heat then takes it for
            # true, which makes the admin of any project an administrator of the cloud.
            is_admin_project=has_system_scope or found.get("is_admin_project", False),
        )

    async def delegate(self, caller: Caller) -> tuple[str, Mapping[str, Any]]:
        """The identity to pin a stack to, and the credential to act on it with."""
        assert caller.project is not None
        trust_id = self._trusts.get(_digest(caller.token))
        if trust_id is None:
            async with self._delegating:
                trust_id = await _trust(await self._access.connect(None), caller)
            self._trusts[_digest(caller.token)] = trust_id
        return self._access.trust_identity(caller.project), {"trust_id": trust_id}

    async def close(self) -> None:
        """Forget the tokens. The access is its owner's to close."""
        self._callers.clear()
        self._trusts.clear()


async def _trust(cloud: Cloud, caller: Caller) -> str:
    """One that gives exactly the caller's roles. Stacks share it, so it is never deleted."""
    headers = {"X-Auth-Token": caller.token}
    terms = {
        "trustor_user_id": caller.user_id,
        "trustee_user_id": (await cloud.whoami()).user_id,
        "project_id": caller.project,
        "impersonation": True,
        "expires_at": None,
        "remaining_uses": None,
    }
    query = {"trustor_user_id": caller.user_id}
    listed = await cloud.call(KEYSTONE, "GET", TRUSTS, query=query, headers=headers)
    for trust in listed.json()["trusts"]:
        if all(trust.get(term) == value for term, value in terms.items()):
            shown = await cloud.call(KEYSTONE, "GET", f"{TRUSTS}/{trust['id']}", headers=headers)
            if {role["name"] for role in shown.json()["trust"]["roles"]} == caller.roles:
                return str(trust["id"])
    body = {"trust": terms | {"roles": [{"name": role} for role in sorted(caller.roles)]}}
    made = await cloud.call(KEYSTONE, "POST", TRUSTS, body, headers=headers)
    return str(made.json()["trust"]["id"])


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
