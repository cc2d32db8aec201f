"""Our own tokens: claims signed with the installation's key, so no table holds them."""

import hmac
import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from enum import StrEnum

from pydantic_core import from_json, to_json

from convergence.engine.services import Services

_TOKEN = re.compile(r"([A-Za-z0-9_-]+)\.([0-9a-f]+)")


class Role(StrEnum):
    """Each may do all that those before it may."""

    READER = "reader"
    MEMBER = "member"
    ADMIN = "admin"

    def covers(self, other: "Role") -> bool:
        ranks = list(Role)
        return ranks.index(self) >= ranks.index(other)


@dataclass(frozen=True)
class Claims:
    project: str
    role: Role
    user: str | None = None
    expires_at: float | None = None


def issue_token(
    services: Services,
    project: str,
    role: Role | str,
    *,
    user: str | None = None,
    lifetime: float | None = None,
) -> str:
    """The lifetime is in seconds; without one, the token lasts as long as the database."""
    expires_at = None if lifetime is None else time.time() + lifetime
    claims = to_json(Claims(project, Role(role), user, expires_at))
    payload = urlsafe_b64encode(claims).decode().rstrip("=")
    return f"{payload}.{_signature(services, payload)}"


def read_token(services: Services, token: str) -> Claims | None:
    """None unless this installation issued it, and it is still good."""
    parts = _TOKEN.fullmatch(token)
    if parts is None or not hmac.compare_digest(_signature(services, parts[1]), parts[2]):
        return None
    fields = from_json(urlsafe_b64decode(f"{parts[1]}=="))
    claims = Claims(**fields | {"role": Role(fields["role"])})
    return claims if claims.expires_at is None or claims.expires_at > time.time() else None


def _signature(services: Services, payload: str) -> str:
    return services.store.keyring.digest("token", payload)
