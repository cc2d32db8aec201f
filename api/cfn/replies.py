"""Replies and errors in CloudFormation's shapes: XML, or JSON if the query asks for it."""

import json
import re
from collections.abc import Mapping
from functools import wraps
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from aiohttp import web

from api.exchange import Handler, encode, reply
from convergence.engine.errors import Refused
from convergence.providers import Failure, Unanswered
from convergence.store.database import Unavailable
from convergence.template.diagnostics import LIMIT_EXCEEDED

XML = "application/xml"

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class CfnError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def access_denied() -> CfnError:
    """One answer for a wrong key, signature, stack or resource, so that it tells nothing."""
    return CfnError(403, "AccessDenied", "User is not authorized to perform action")


def wants_json(request: web.Request) -> bool:
    return request.query.get("ContentType") == "JSON"


def cfn_reply(document: Mapping[str, Any], *, as_json: bool, status: int = 200) -> web.Response:
    """In XML only the first key is sent, as the root. So it is in Heat."""
    if as_json:
        return reply(document, status=status)
    name, content = next(iter(document.items()))
    _fill(root := Element(name), content)
    body = tostring(root, short_empty_elements=False)
    return web.Response(body=body, status=status, content_type=XML, charset="utf-8")


def _fill(element: Element, content: object) -> None:
    if element.tag == "Metadata":
        # As JSON in ASCII, since XML can't hold every character that JSON can.
        element.text = json.dumps(json.loads(encode(content)))
    elif isinstance(content, Mapping):
        for name, each in content.items():
            _fill(SubElement(element, name), each)
    else:
        element.text = _NOT_IN_XML.sub("\ufffd", str(content))


def with_cfn_errors(handler: Handler) -> Handler:
    @wraps(handler)
    async def handle(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except CfnError as refusal:
            error = refusal
        except Refused as refusal:
            code = refusal.kind if refusal.kind == LIMIT_EXCEEDED else "InvalidParameterValue"
            error = CfnError(400, code, str(refusal))
        except (Failure, Unanswered, Unavailable):
            error = CfnError(503, "ServiceUnavailable", "Service temporarily unavailable")
        side = "Sender" if error.status < 500 else "Server"
        shown = {
            "ErrorResponse": {"Error": {"Type": side, "Code": error.code, "Message": str(error)}}
        }
        return cfn_reply(shown, as_json=wants_json(request), status=error.status)

    return handle
