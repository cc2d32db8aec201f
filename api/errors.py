"""Every refusal and fault, in Heat's error shape."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

import structlog
from aiohttp import hdrs, web

from api.exchange import Handler, reply
from convergence.engine.errors import Conflict, NotFound, Refused
from convergence.providers import Failure, Unanswered
from convergence.providers.openstack.client.errors import ServiceFault
from convergence.store.database import Unavailable
from convergence.store.formats import TooNew
from convergence.template.diagnostics import Diagnostic, Invalid

log = structlog.get_logger()

_FAILURES = {"NotFound": 404, "Invalid": 400, "InvalidRestrictedAction": 400, "NotSupported": 400}
"""Any other failure is the cloud's."""
_DIAGNOSTIC_FIELDS = "severity", "file", "line", "column", "path", "message", "hint", "source"
_RETRY = {hdrs.RETRY_AFTER: "1"}


class CannotServe(Exception):
    """The settings or the address rule it out; the message says how."""


class Unauthorized(Refused):
    def __init__(self, message: str) -> None:
        super().__init__(message, "NotAuthenticated")


class Forbidden(Refused):
    def __init__(self, message: str, kind: str = "Forbidden") -> None:
        super().__init__(message, kind)


_REFUSALS = {Unauthorized: 401, Forbidden: 403, NotFound: 404, Conflict: 409}


def shown_diagnostics(diagnostics: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    return [{name: getattr(found, name) for name in _DIAGNOSTIC_FIELDS} for found in diagnostics]


def _error(
    code: int, kind: str, message: str, headers: Mapping[Any, str] | None = None, **more: object
) -> web.Response:
    status = HTTPStatus(code)
    text = message.encode(errors="backslashreplace").decode()
    body = {
        "code": code,
        "title": status.phrase,
        "explanation": f"{status.description}.",
        "error": {"type": kind, "message": text, "traceback": None, **more},
    }
    return reply(body, status=code, headers=headers)


def _explain(request: web.Request, error: Exception) -> web.Response:
    match error:
        case Refused():
            code = next((code for kind, code in _REFUSALS.items() if isinstance(error, kind)), 400)
            challenge = {hdrs.WWW_AUTHENTICATE: "Bearer"} if code == 401 else None
            return _error(code, error.kind, str(error), challenge)
        case Invalid():
            found = shown_diagnostics(error.diagnostics)
            code = 403 if error.kind == "Forbidden" else 400
            return _error(code, error.kind, str(error), diagnostics=found)
        case Failure():
            return _error(_FAILURES.get(error.kind, 503), error.kind, str(error))
        case Unanswered() | ServiceFault():
            return _error(503, "ServiceUnavailable", f"The cloud did not answer: {error}", _RETRY)
        case TooNew():
            return _error(503, "ServiceUnavailable", f"{error} Ask again.", _RETRY)
        case Unavailable():
            log.warning("the database is out of reach", error=str(error))
            return _error(503, "ServiceUnavailable", "The database is out of reach.", _RETRY)
        case web.HTTPMethodNotAllowed():
            allow = {hdrs.ALLOW: error.headers[hdrs.ALLOW]}
            if request.method == hdrs.METH_OPTIONS:
                return web.Response(status=204, headers=allow)
            return _error(405, type(error).__name__, f"{request.method} is not allowed.", allow)
        case web.HTTPError():
            return _error(error.status, type(error).__name__, error.text or error.reason)
    log.error("request failed", method=request.method, path=request.path, exc_info=error)
    return _error(500, "InternalError", "The server failed; its log says why.")


@web.middleware
async def render_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPRedirection:
        raise
    except Exception as error:
        if request.transport is None or request.transport.is_closing():
            return web.Response(status=400)  # The client has left, and nobody reads this.
        response = _explain(request, error)
        if request.writer.output_size:
            # Part of a list is sent. Only a broken connection tells that it is not all.
            request.transport.abort()
        return response
