"""Callers who come with a Keystone token, and the trusts through which we act as them."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from cachetools import TTLCache

from api.errors import Forbidden
from convergence.providers import Failure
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


class TrustRefused(Forbidden):
    def __init__(self, reason: str) -> None:
        super().__init__(
            "A stack acts through a trust, and Keystone will not make one from this token. Log in "
            "with a password, not with an application credential or another trust. After that, "
            f"the same user's application credential can update the stack. Keystone said: {reason}"
        )


class Keystone:
    """The configured cloud's Keystone. Its user is the trustee, and needs no special role."""

    def __init__(self, access: CloudAccess, *, redelegation: bool = False) -> None:
        self._access = access
        self._redelegation = redelegation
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
        # A token may validate itself, unless it comes from a trust that impersonates. Keystone
        # shows that one to its trustee and to the role `service`, so our own token is tried next.
        for asker in ({"X-Auth-Token": token}, {}):
            headers = {"X-Subject-Token": token, **asker}
            try:
                reply = await cloud.call(
                    KEYSTONE, "GET", "/auth/tokens", query={"nocatalog": ""}, headers=headers
                )
                break
            except CloudError as error:
                if error.status in (401, 404):
                    return None
                if error.status != 403:
                    raise
        else:
            return None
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
            cloud = await self._access.connect(None)
            try:
                async with self._delegating:
                    trust_id = await _trust(cloud, caller, self._redelegation)
            except CloudError as error:
                if error.status != 403:
                    raise
                raise TrustRefused(str(error)) from None
            self._trusts[_digest(caller.token)] = trust_id
        return self._access.trust_identity(caller.project), {"trust_id": trust_id}

    async def acts_within(
        self, credential: Mapping[str, Any], caller: Caller, *, same_roles: bool = False
    ) -> bool:
        """Whether a stack's trust still works, as this caller and with no role that they lack."""
        try:
            token = (await (await self._access.connect(credential)).whoami()).auth_token
        except Failure as failure:
            if failure.kind != "AuthorizationFailure":
                raise
            return False
        # A token that is kept from before says nothing of whether the trust was deleted since.
        trusted = await self._validate(token or "")
        return (
            trusted is not None
            and (trusted.user_id, trusted.project) == (caller.user_id, caller.project)
            and (trusted.roles == caller.roles if same_roles else trusted.roles <= caller.roles)
        )

    async def close(self) -> None:
        """Forget the tokens. The access is its owner's to close."""
        self._callers.clear()
        self._trusts.clear()


async def _trust(cloud: Cloud, caller: Caller, redelegation: bool) -> str:
    """One that gives exactly the caller's roles. Stacks share it, so it is never deleted."""
    headers = {"X-Auth-Token": caller.token}
    terms = {
        "trustor_user_id": caller.user_id,
        "trustee_user_id": (await cloud.whoami()).user_id,
        "project_id": caller.project,
        "impersonation": True,
        "expires_at": None,
        "remaining_uses": None,
        # Heat may have the same trustee, and each of its trusts is deleted with one stack.
        "made_by": "convergence",
    }
    query = {"trustor_user_id": caller.user_id}
    listed = await cloud.call(KEYSTONE, "GET", TRUSTS, query=query, headers=headers)
    for trust in listed.json()["trusts"]:
        passes_on = bool(trust.get("redelegation_count"))
        if passes_on == redelegation and all(trust.get(k) == v for k, v in terms.items()):
            shown = await cloud.call(KEYSTONE, "GET", f"{TRUSTS}/{trust['id']}", headers=headers)
            if {role["name"] for role in shown.json()["trust"]["roles"]} == caller.roles:
                return str(trust["id"])
    roles = [{"name": role} for role in sorted(caller.roles)]
    body = {"trust": terms | {"roles": roles, "allow_redelegation": redelegation}}
    made = await cloud.call(KEYSTONE, "POST", TRUSTS, body, headers=headers)
    return str(made.json()["trust"]["id"])


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
