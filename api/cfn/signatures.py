"""EC2 signatures.

Heat signs its URLs with version 2, and so does os-collect-config. boto, and with it `cfn-init` and
`cfn-hup`, uses version 4. Versions 0 and 1 can be forged, and are refused.
"""

import hmac
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from urllib.parse import quote

from aiohttp import hdrs, web
from yarl import URL

from api.cfn.replies import CfnError
from api.exchange import services_of
from api.guest_credentials import SignedRequest

_V4 = "AWS4-HMAC-SHA256"
_V2_DIGESTS = {"HmacSHA256": "sha256", "HmacSHA1": "sha1"}

Parameters = Mapping[str, str]


@dataclass(frozen=True)
class Signature(SignedRequest):
    made_at: str | None
    """As the request has it. os-collect-config sends no time."""

    def require_recent(self, seconds: float) -> None:
        if self.made_at is None:
            return
        try:
            made = datetime.fromisoformat(self.made_at)
        except ValueError:
            raise _incomplete("its time is not in ISO 8601") from None
        age = datetime.now(UTC) - made.replace(tzinfo=made.tzinfo or UTC)
        if age.total_seconds() > seconds:
            message = f"The request was signed more than {seconds:g} s ago; check the guest's clock"
            raise CfnError(400, "RequestExpired", message)


def read_signature(request: web.Request, parameters: Parameters, body: bytes) -> Signature:
    """`parameters` are those of the query, and of a form if there is one."""
    scheme, _, fields = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    if scheme == _V4:
        return _version_4(request, dict(re.findall(r"(\w+)=([^,\s]*)", fields)), body)
    if parameters.get("X-Amz-Algorithm") == _V4:
        in_query = {name.removeprefix("X-Amz-"): value for name, value in parameters.items()}
        return _version_4(request, in_query, body)
    return _version_2(request, parameters)


def _version_2(request: web.Request, parameters: Parameters) -> Signature:
    if "Signature" not in parameters:
        raise _incomplete("it has no signature")
    if "AWSAccessKeyId" not in parameters:
        raise CfnError(403, "MissingAuthenticationToken", "The request has no AWSAccessKeyId")
    digest = _V2_DIGESTS.get(parameters.get("SignatureMethod", ""))
    if parameters.get("SignatureVersion") != "2":
        raise _incomplete("only versions 2 and 4 are supported")
    # Keystone, which checks for Heat, takes a request that names no method for one with SHA-256.
    signed = parameters if digest else {**parameters, "SignatureMethod": "HmacSHA256"}
    query = _canonical_query(signed, without="Signature")

    def sign(secret: str, path: str) -> str:
        text = "\n".join([request.method, request.host.lower(), path, query])
        return b64encode(hmac.digest(_bytes(secret), _bytes(text), digest or "sha256")).decode()

    check = _checker(request, parameters["Signature"], sign)
    return Signature(parameters["AWSAccessKeyId"], check, parameters.get("Timestamp"))


def _version_4(request: web.Request, fields: Parameters, body: bytes) -> Signature:
    made_at = request.headers.get("X-Amz-Date") or fields.get("Date")
    access_key, _, scope = fields.get("Credential", "").partition("/")
    names = fields.get("SignedHeaders", "")
    if not (made_at and scope and "Signature" in fields and "host" in names.split(";")):
        raise _incomplete("version 4 takes a date, a credential, a signature and a signed host")
    headers = "".join(
        f"{name}:{' '.join(request.headers.get(name, '').split())}\n" for name in names.split(";")
    )
    query = _canonical_query(request.query, without="X-Amz-Signature")
    body_digest = sha256(body).hexdigest()

    def sign(secret: str, path: str) -> str:
        canonical = "\n".join([request.method, path, query, headers, names, body_digest])
        text = "\n".join([_V4, made_at, scope, sha256(_bytes(canonical)).hexdigest()])
        key = _bytes(f"AWS4{secret}")
        for part in (*scope.split("/"), text):
            key = hmac.digest(key, _bytes(part), "sha256")
        return key.hex()

    return Signature(access_key, _checker(request, fields["Signature"], sign), made_at)


def _checker(
    request: web.Request, given: str, sign: Callable[[str, str], str]
) -> Callable[[str], bool]:
    return lambda secret: any(
        hmac.compare_digest(_bytes(sign(secret, path)), _bytes(given)) for path in _paths(request)
    )


def _paths(request: web.Request) -> Iterable[str]:
    """What may have been signed. Heat signs the decoded path, and a proxy may cut a prefix."""
    public = URL(services_of(request).settings.public_url or "").path
    prefixes = {"", public.rstrip("/"), request.headers.get("X-Forwarded-Prefix", "").rstrip("/")}
    return {
        prefix + path for prefix in prefixes for path in (request.path, request.rel_url.raw_path)
    }


def _canonical_query(parameters: Parameters, *, without: str) -> str:
    return "&".join(
        f"{quote(name, safe='')}={quote(value, safe='')}"
        for name, value in sorted(parameters.items())
        if name != without
    )


def _bytes(text: str) -> bytes:
    """A header may hold bytes that are not UTF-8."""
    return text.encode(errors="backslashreplace")


def _incomplete(why: str) -> CfnError:
    return CfnError(400, "IncompleteSignature", f"The request is not signed as it must be: {why}")
