"""A process on the worker's host.

Its mark is `<slot>/<token>/<launch>`: the resource's place in its stack, its incarnation, and a
digest of how it is started. Every action comes down to stopping what has the wrong mark and
starting what has the right one, so any of them can be repeated after a crash. Two versions of one
resource never run at once, since they would want the same port.
"""

import asyncio
import hashlib
import json
import signal
import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import aiohttp
from pydantic import Field, StringConstraints

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Number,
    Observed,
    Pending,
    Properties,
    Provider,
    Resource,
    Step,
    Updatable,
)
from convergence.providers.local import host
from convergence.providers.local.host import Marked
from convergence.providers.local.paths import AbsolutePath, SystemText

POLL = 0.1
SETTLE = 0.25
"""Time for a process that can't start to exit, before it is taken for running."""
SETTLE_ON_SHARED_URL = 2.0
"""The same, when the health URL answered before the start and so proves nothing."""
HEALTH_TIMEOUT = aiohttp.ClientTimeout(total=3)

VariableName = Annotated[str, StringConstraints(pattern=r"^[^=\x00]+$")]
Seconds = Annotated[Number, Field(ge=0, le=3600)]


class ProcessProperties(Properties):
    command: Annotated[list[SystemText], Field(min_length=1), Updatable]
    """The program and its arguments. No shell reads them. It must stay in the foreground."""
    environment: Annotated[dict[VariableName, SystemText], Updatable] = {}
    """Its variables. Of the worker's, it gets only those for its user, path, locale and time."""
    directory: Annotated[AbsolutePath, Updatable] = "/"
    """Its working directory."""
    log_file: Annotated[AbsolutePath | None, Updatable] = None
    """A file that its output is appended to; without one, output is dropped."""
    health_url: Annotated[str | None, Updatable] = Field(None, pattern=r"^https?://[^\s/]\S*$")
    """A URL that answers a GET with a status below 400 while the process is well."""
    start_timeout: Annotated[Seconds, Updatable] = 30
    """Seconds that it has to pass its health check."""
    stop_timeout: Annotated[Seconds, Updatable] = 10
    """Seconds between SIGTERM and SIGKILL."""


Running = Resource[ProcessProperties]


class Process(Provider):
    """A process on the host of the worker that started it. It outlives that worker.

    A new command, environment, directory or log file restarts it.
    """

    Properties = ProcessProperties
    attributes = {"pid": Attribute("The id of the process.", "integer")}
    setting = "allow_local"
    site = "host"

    async def create(self, context: Context, resource: Running) -> Step:
        if resource.progress and "ready_by" in resource.progress:
            return await _readiness(resource)
        mark, known = _mark(context, resource), _known(resource)
        present = await asyncio.to_thread(host.marked, _slot(context, resource), known)
        leader = _leader(present, mark, known)
        if stale := [each for each in present if leader is None or each.mark != mark]:
            return _stopping(resource, stale)
        settle = 0.0
        if leader is None:
            url = resource.properties.health_url
            settle = SETTLE_ON_SHARED_URL if url and not await _ailment(url) else SETTLE
            leader = await _start(resource.properties, mark)
        progress = {"ready_by": time.time() + resource.properties.start_timeout}
        return Pending(settle, progress, resource.token, asdict(leader))

    async def update(self, context: Context, resource: Running, diff: Diff) -> Step:
        return await self.create(context, resource)

    async def delete(self, context: Context, resource: Running) -> Step:
        present = await _own(context, resource)
        return _stopping(resource, present) if present else Done()

    release = suspend = delete
    take_back = resume = create

    async def observe(self, context: Context, resource: Running) -> Observed | None:
        known, url = _known(resource), resource.properties.health_url
        if known is None or known.process() is None:
            return None
        # One lost request is no reason to replace a process.
        ailment = url and await _ailment(url) and await _ailment(url)
        fault = f"The health check failed: {ailment}" if ailment else None
        return Observed(attributes={"pid": known.pid}, fault=fault)

    async def find(self, context: Context, resource: Running) -> Sequence[str]:
        return [resource.token] if await _own(context, resource) else []


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:24]


def _slot(context: Context, resource: Running) -> str:
    return f"{_digest(context.stack_id, resource.name)}/"


def _mark(context: Context, resource: Running) -> str:
    want = resource.properties
    launch = _digest(want.command, want.environment, want.directory, want.log_file)
    return f"{_slot(context, resource)}{resource.token}/{launch}"


def _known(resource: Running) -> Marked | None:
    return Marked(**resource.data) if resource.data else None


async def _own(context: Context, resource: Running) -> list[Marked]:
    prefix = f"{_slot(context, resource)}{resource.token}/"
    return await asyncio.to_thread(host.marked, prefix, _known(resource))


def _leader(present: Sequence[Marked], mark: str, known: Marked | None) -> Marked | None:
    """The process that was started with this mark, even if that was never stored."""
    if known and known.mark == mark and known.process():
        return known
    return next((each for each in present if each.mark == mark and each.leads_session()), None)


async def _start(want: ProcessProperties, mark: str) -> Marked:
    try:
        return await asyncio.to_thread(
            host.start, want.command, want.environment, want.directory, want.log_file, mark
        )
    except OSError as error:
        raise Failure(
            f"Cannot start the process: {error.filename or want.command[0]}: {error.strerror}",
            kind=type(error).__name__,
        ) from error


def _stopping(resource: Running, targets: Sequence[Marked]) -> Pending:
    if resource.progress is None:
        host.send(signal.SIGTERM, targets)
        return Pending(POLL, {"kill_at": time.time() + resource.properties.stop_timeout})
    if time.time() >= resource.progress["kill_at"]:
        host.send(signal.SIGKILL, targets)
    return Pending(POLL, resource.progress)


async def _readiness(resource: Running) -> Step:
    want, known = resource.properties, _known(resource)
    ailment = want.health_url and await _ailment(want.health_url)
    if known is None or known.process() is None:
        output = f"Its output is in {want.log_file}" if want.log_file else "Set log_file to see why"
        raise Failure(f"{want.command[0]} exited as soon as it was started. {output}.")
    if not ailment:
        return Done(resource.token, {"pid": known.pid})
    if time.time() >= resource.progress["ready_by"]:
        raise Failure(f"The health check still failed after {want.start_timeout} s: {ailment}")
    return Pending(POLL, resource.progress)


async def _ailment(url: str) -> str | None:
    """Why the health URL does not answer well, if it doesn't."""
    try:
        async with aiohttp.request(
            "GET", url, allow_redirects=False, timeout=HEALTH_TIMEOUT
        ) as response:
            return None if response.ok else f"status {response.status}"
    except TimeoutError:
        return f"no answer in {HEALTH_TIMEOUT.total} s"
    except aiohttp.ClientError as error:
        return str(error)
