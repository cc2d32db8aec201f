"""Our own tokens: claims signed with the installation's key, so no table holds them."""

import hmac
import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from enum import StrEnum

from pydantic_core import from_json, to_json

from convergence.engine.services import Services
from convergence.store.store import Store

_TOKEN = re.compile(r"([A-Za-z0-9_-]+)\.([0-9a-f]+)")


class Role(StrEnum):
    """Each may do all that those before it may."""

    READER = "reader"
    MEMBER = "member"
    ADMIN = "admin"


@dataclass(frozen=True)
class Claims:
    project: str
    role: Role
    user: str | None = None
    expires_at: float | None = None
    issued_at: float = 0.0
    """Tokens of the first release lack it."""
    cloud_admin: bool = False

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= time.time()


def issue_token(
    services: Services,
    project: str,
    role: Role | str,
    *,
    user: str | None = None,
    lifetime: float | None = None,
    cloud_admin: bool = False,
) -> str:
    """The lifetime is in seconds; without one, the token lasts until it is revoked."""
    now = time.time()
    expires_at = None if lifetime is None else now + lifetime
    claims = to_json(Claims(project, Role(role), user, expires_at, now, cloud_admin))
    payload = urlsafe_b64encode(claims).decode().rstrip("=")
    return f"{payload}.{_signature(services.store, payload)}"


def read_token(store: Store, token: str) -> Claims | None:
    """None unless this installation issued it. It may have expired, or be revoked."""
    parts = _TOKEN.fullmatch(token)
    if parts is None or not hmac.compare_digest(_signature(store, parts[1]), parts[2]):
        return None
    fields = from_json(urlsafe_b64decode(f"{parts[1]}=="))
    return Claims(**fields | {"role": Role(fields["role"])})


def _signature(store: Store, payload: str) -> str:
    return store.keyring.digest("token", payload)
