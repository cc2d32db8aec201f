"""What can go wrong with a call, in the cloud's own words."""

import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import orjson

from convergence.providers import Failure

MESSAGE_KEYS = ("message", "faultstring", "description", "detail", "title", "error_message")
SECRET_KEYS = frozenset(
    {"adminPass", "user_data", "password", "payload", "blob", "passphrase", "psk"}
)
LONGEST_REASON = 1000


class CloudError(Failure):
    """A service refused a request."""

    def __init__(self, status: int, reason: str, *, busy: bool = False, retry: bool = False):
        over_quota = status in (403, 409, 413) and re.search("quota|exceed", reason, re.IGNORECASE)
        kind = "OverQuota" if over_quota else _phrase(status).title().replace(" ", "")
        super().__init__(reason, kind=kind, retry=retry and not over_quota)
        self.status = status
        self.busy = busy
        """The thing is in the middle of another change, and will take this one afterwards."""


class ReadFault(CloudError):
    """A service could not answer a read just now, which says nothing of the thing."""


class BadReference(Failure):
    """A name fits nothing in the cloud, or more than one thing."""


class NoSuchThing(BadReference):
    def __init__(self, noun: str, name: str) -> None:
        super().__init__(f"The {noun} ({name}) could not be found.", kind="EntityNotFound")


class ServiceFault(Exception):
    """A service broke while it was creating something, which may therefore exist."""


def in_error(status: str, reason: str | None, *, retry: bool = False) -> Failure:
    return Failure(
        f'Went to status {status} due to "{reason or "Unknown"}"',
        kind="ResourceInError",
        retry=retry,
    )


def reason_of(status: int, body: bytes, sent: Any) -> str:
    """The sentence in an error reply, less any secret of the request that it quotes."""
    try:
        reason = next(_texts(orjson.loads(body), MESSAGE_KEYS), "")
    except orjson.JSONDecodeError:
        reason = re.sub(r"<[^>]*>", " ", body.decode(errors="replace"))
    for secret in _texts(sent, SECRET_KEYS):
        reason = reason.replace(secret, "******")
    return " ".join(reason.split())[:LONGEST_REASON] or _phrase(status)


def _texts(document: Any, keys: tuple[str, ...] | frozenset[str]) -> Iterator[str]:
    """Strings under those keys at any depth: each service wraps its errors differently."""
    if isinstance(document, dict):
        yield from (text for key in keys if isinstance(text := document.get(key), str) and text)
        for value in document.values():
            yield from _texts(value, keys)
    elif isinstance(document, list):
        for item in document:
            yield from _texts(item, keys)


def _phrase(status: int) -> str:
    return next((known.phrase for known in HTTPStatus if known == status), f"Status {status}")
