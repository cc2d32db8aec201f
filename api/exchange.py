"""What every handler does: reach the engine, read the request, and reply in JSON."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from aiohttp import hdrs, web
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from convergence.engine.errors import NotFound, Refused
from convergence.engine.resolve.reading import Views
from convergence.engine.services import Services
from convergence.store.model import Stack
from convergence.store.queries import listings
from convergence.template.diagnostics import LIMIT_EXCEEDED, TemplateError, over_limit
from convergence.template.syntax.document import parse_json

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

SERVICES = web.AppKey("services", Services)
VIEWS = web.AppKey("views", Views)

_JSON = "application/json"
_BYTES_WORTH_A_THREAD = 2**15


def bad_request(message: str) -> Refused:
    return Refused(message, "HTTPBadRequest")


def services_of(request: web.Request) -> Services:
    return request.app[SERVICES]


def views_of(request: web.Request) -> Views:
    return request.app[VIEWS]


def origin(request: web.Request) -> str:
    """The server as this client reached it, also through a proxy that ends TLS."""
    secure = request.secure or request.headers.get(hdrs.X_FORWARDED_PROTO) == "https"
    return f"{'https' if secure else 'http'}://{request.host}"


async def find_stack(request: web.Request, reference: str) -> Stack:
    """In the path's project, by id or by name. A deleted stack is found by id alone."""
    store, project = services_of(request).store, request.match_info["project"]
    if stack := await listings.find_stack(store, project, reference):
        return stack
    raise NotFound(f"The Stack ({reference}) could not be found.")


def require_storable(*texts: object) -> None:
    """Refuse what a database can't hold or compare."""
    for text in texts:
        if isinstance(text, str):
            with suppress(UnicodeEncodeError):
                if b"\0" not in text.encode():
                    continue
            raise bad_request(f"{text[:100]!a} holds a NUL or is not valid Unicode.")


def flag(request: web.Request, name: str, *, default: bool = False) -> bool:
    given = request.query.get(name, str(default))
    if given.lower() not in ("true", "false"):
        raise bad_request(
            f'Unrecognized value "{given}" for "{name}", acceptable values are: true, false.'
        )
    return given.lower() == "true"


def number(request: web.Request, name: str) -> int | None:
    given = request.query.get(name)
    if given is None:
        return None
    if not (given.isascii() and given.isdigit() and len(given) < 19):
        raise bad_request(f"Only a non-negative integer is acceptable by '{name}'.")
    return int(given)


async def _by_size(body: bytes, work: Callable[[], T]) -> T:
    return await asyncio.to_thread(work) if len(body) > _BYTES_WORTH_A_THREAD else work()


async def read_bytes(request: web.Request) -> bytes:
    limits = services_of(request).settings
    try:
        if (request.content_length or 0) <= limits.max_request_bytes:
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        pass
    except web.RequestPayloadError as error:
        raise bad_request(f"The body could not be read: {error}.") from None
    too_large = over_limit("the body is too large", limits, "max_request_bytes")
    raise Refused(too_large.message(), LIMIT_EXCEEDED)


async def read_json(request: web.Request) -> Any:
    """The body, whatever its Content-Type says; None if it is empty."""
    body, limits = await read_bytes(request), services_of(request).settings

    def parse() -> Any:
        text = body.decode(json.detect_encoding(body))
        return parse_json(text, "request", limits).data if text.strip() else None

    try:
        return await _by_size(body, parse)
    except TemplateError as error:
        if error.kind == LIMIT_EXCEEDED:
            raise Refused(error.message(), LIMIT_EXCEEDED) from None
        raise bad_request(f"The body is not valid JSON: {error.message()}.") from None
    except ValueError as error:
        raise bad_request(f"The body is not valid JSON: {error}.") from None


async def read_object(request: web.Request) -> dict[str, Any]:
    body = await read_json(request)
    if body is not None and not isinstance(body, dict):
        raise bad_request("The body must be a JSON object.")
    return body or {}


async def read_body(request: web.Request, model: type[M]) -> M:
    given = await read_object(request)
    return await _by_size(await request.read(), lambda: conform(model, given, "request"))


def conform(model: type[M], given: object, what: str) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        found = error.errors(include_input=False)[:10]
        faults = (f"{'.'.join(map(str, each['loc'])) or what}: {each['msg']}" for each in found)
        raise bad_request(f"Invalid {what}: {'; '.join(faults)}") from None


def encode(value: object) -> bytes:
    # A template may hold integers of any size, and .nan, which JSON lacks.
    return to_json(value, inf_nan_mode="null")


def reply(
    value: object, *, status: int = 200, headers: Mapping[str, str] | None = None
) -> web.Response:
    return web.Response(body=encode(value), status=status, headers=headers, content_type=_JSON)


async def reply_list(
    request: web.Request,
    key: str,
    pages: AsyncIterator[Sequence[object]],
    rest: Callable[[], Mapping[str, object]] = dict,
) -> web.StreamResponse:
    """`{key: [...], **rest()}`, sent a page at a time if there is more than one."""
    opening = b"{" + encode(key) + b":["
    held: Sequence[object] = ()
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: _JSON})
    async for page in pages:
        if page and held:
            if not response.prepared:
                await response.prepare(request)
                if request.method == hdrs.METH_HEAD:
                    return response
                await response.write(opening)
            await response.write(encode(held)[1:-1] + b",")
        held = page or held
    if not response.prepared:
        return reply({key: held, **rest()})
    await response.write_eof(encode({key: held, **rest()}).removeprefix(opening))
    return response
