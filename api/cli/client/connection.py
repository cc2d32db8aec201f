"""A client of the HTTP API, for a remote server or one in this process."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

import aiohttp
from pydantic_core import from_json, to_json
from yarl import URL

from api.cli.errors import NoRoute, Problem, Refusal, Unreachable
from convergence.limits import setting_name
from convergence.settings import Settings, fits_a_route
from convergence.template.diagnostics import did_you_mean

Json = dict[str, Any]

_TIMEOUT = aiohttp.ClientTimeout(connect=10, sock_read=300)
_GATEWAY_ERRORS = 502, 503, 504
_NO_ROUTE = "404: Not Found"


@dataclass(frozen=True)
class Stack:
    name: str
    id: str
    tags: tuple[str, ...] = ()


@dataclass
class Client:
    session: aiohttp.ClientSession
    url: URL
    project: str
    start_worker: Callable[[str], Awaitable[None]] | None = None
    """Set only when the engine is embedded, where the command must start the worker itself."""

    async def call(self, method: str, path: str, body: object = None, **query: str | int) -> Any:
        url = URL(f"{str(self.url).rstrip('/')}{path}", encoded=True).with_query(query)
        data = None if body is None else aiohttp.BytesPayload(to_json(body))
        try:
            async with self.session.request(method, url, data=data, allow_redirects=False) as reply:
                return self._read(reply.status, await reply.read())
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = str(getattr(error, "os_error", error)) or "no answer"
            raise Unreachable(f"cannot reach {self.url.with_user(None)}: {cause}") from error

    def _read(self, status: int, content: bytes) -> Any:
        if status == 204:
            return None
        with suppress(ValueError, KeyError, TypeError):
            answer = from_json(content)
            if 200 <= status < 300 and isinstance(answer, dict):
                return answer
            refusal = Refusal(answer["error"])
            if status == 404 and str(refusal) == _NO_ROUTE:
                raise NoRoute(
                    f"{self.url.with_user(None)} has no route for this. {setting_name('url')} "
                    "must be a server's address, with /v1/PROJECT after it or no path, "
                    "and the server must be as new as this command"
                )
            if status == 401:
                raise Problem(f"{refusal} Commands send the one in {setting_name('token')}.")
            raise Unreachable(str(refusal)) if status == 503 else refusal
        kind = Unreachable if status in _GATEWAY_ERRORS else Problem
        raise kind(f"{self.url.with_user(None)} answered {status}, and not as Convergence does")

    def heat(self, stack: Stack | None = None) -> str:
        stacks = f"/v1/{quote(self.project, '')}/stacks"
        return f"{stacks}/{quote(stack.name, '')}/{stack.id}" if stack else stacks

    def ops(self, stack: Stack | str) -> str:
        if isinstance(stack, str) and not fits_a_route(stack):
            raise Problem(f"{stack!r} can't be a stack's name")
        reference = stack.id if isinstance(stack, Stack) else quote(stack, "")
        return f"/ops/v1/{quote(self.project, '')}/stacks/{reference}"

    async def stacks(self, **query: str) -> list[Json]:
        match await self.call("GET", self.heat(), None, **query):
            case {"stacks": list(found)} if all("stack_name" in each for each in found):
                return found
        raise Problem(f"{self.url.with_user(None)} does not answer as Convergence does")

    async def named(self, name: str) -> Stack | None:
        return _first(await self.stacks(name=name))

    async def find(self, reference: str) -> Stack:
        if stack := await self.named(reference) or _first(await self.stacks(id=reference)):
            return stack
        names = [each["stack_name"] for each in await self.stacks(limit="1000")]
        hint = did_you_mean(reference, names)
        missing = f"project {self.project} has no stack {reference!r}"
        raise Problem(f"{missing}; {hint}" if hint else missing)

    async def progress(self, stack: Stack) -> Json:
        summary: Json = await self.call("GET", f"{self.ops(stack)}/progress")
        return summary

    async def operation(self, stack: Stack, id: str) -> Json:
        detail: Json = await self.call("GET", f"{self.ops(stack)}/operations/{id}")
        return detail

    async def outputs(self, stack: Stack, *, masked: bool = False) -> list[Json]:
        if masked:  # A route of its own, since an older server would ignore a query and show all.
            return list((await self.call("GET", f"{self.ops(stack)}/outputs"))["outputs"])
        return list((await self.call("GET", self.heat(stack)))["stack"].get("outputs", ()))

    async def events(self, stack: Stack, **query: str | int) -> list[Json]:
        path = f"{self.heat(stack)}/events"
        return list((await self.call("GET", path, None, nested_depth="MAX", **query))["events"])


def _first(listed: list[Json]) -> Stack | None:
    stacks = (Stack(each["stack_name"], each["id"], tuple(each["tags"] or ())) for each in listed)
    return next(stacks, None)


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Client]:
    if settings.url:
        token = settings.token.get_secret_value().strip() if settings.token else None
        async with _session(token) as session:
            server, project = _server_and_project(settings)
            client = Client(session, server, project or settings.project)
            if token and not project:
                own = await client.call("GET", "/ops/v1/session")
                client.project = own.get("project", settings.project)
            yield client
    else:
        from api.cli.client.embedded_server import serving

        async with serving(settings) as local, _session(local.token) as session:
            yield Client(session, local.url, settings.project, local.start_worker)


def _server_and_project(settings: Settings) -> tuple[URL, str | None]:
    """The URL may be Heat's endpoint, as a catalog or `OS_ENDPOINT` has it."""
    url = URL(settings.url or "").with_query(None).with_fragment(None)
    chosen = settings.project if "project" in settings.model_fields_set else None
    endpoint = re.fullmatch(r"(.*?)/v1(?:/([^/]+))?/?", url.raw_path)
    if endpoint is None:
        return url, chosen
    named = endpoint[2] and unquote(endpoint[2])
    if named and re.fullmatch(r"[%$]\(\w+\)s", named):
        named = None  # A catalog's placeholder for the token's project.
    if named and chosen not in (None, named):
        raise Problem(
            f"{setting_name('url')} is for the project {named!r}, "
            f"but --project or {setting_name('project')} is {chosen!r}"
        )
    return url.with_path(endpoint[1], encoded=True), named or chosen


def _session(token: str | None) -> aiohttp.ClientSession:
    if token and not (token.isascii() and token.isprintable()):
        raise Problem(f"{setting_name('token')} contains characters that are not valid in a token")
    headers: Mapping[str, str] = {"X-Auth-Token": token} if token else {}
    return aiohttp.ClientSession(
        headers={"Content-Type": "application/json", "User-Agent": "convergence", **headers},
        timeout=_TIMEOUT,
    )
