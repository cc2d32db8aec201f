"""A file on the worker's host.

A replacement, or a resource under a new name, may share its path with the one before it for a
while. So each resource files a *claim* on its path, and the file always shows the latest claim:
it goes with the last one, and a rollback brings the earlier content back.
"""

import asyncio
import contextlib
import hashlib
import os
import re
import socket
import stat
import tempfile
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Observed,
    Properties,
    Provider,
    Records,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.local.paths import AbsolutePath

CLAIM = "local_file"

Claim = Mapping[str, Any]


def _octal(mode: object) -> str:
    # YAML reads 0644 as the number 420, which can't be told from someone who meant 0420.
    if not isinstance(mode, str) or not re.fullmatch("0?[0-7]{3}", mode):
        raise ValueError("write the mode as octal digits in quotes, such as '0644'")
    return mode.zfill(4)


class FileProperties(Properties):
    path: AbsolutePath
    """Where the file goes. Missing folders are made, and stay when it is deleted."""
    content: Annotated[Text, Updatable] = ""
    """Its text, written as UTF-8."""
    mode: Annotated[str, BeforeValidator(_octal), Updatable] = "0644"
    """Its permissions, as octal digits in quotes."""


class File(Provider):
    """A file on the host of the worker that made it. It never overwrites someone else's text."""

    Properties = FileProperties
    attributes = {"path": Attribute("The file's path, which is its reference too.")}
    setting = "allow_local"
    site = "host"

    async def create(self, context: Context, resource: Resource[FileProperties]) -> Step:
        want, records = resource.properties, context.records
        path = Path(want.path)
        with _as_failure(path):
            taken = not await asyncio.to_thread(_is_free, path, want.content)
        if taken and not await records.list(CLAIM, _key(path)):
            raise Failure(f"{path} exists already, and no stack of this project made it.")
        try:
            await _claim(records, resource)
        except Failure:
            await records.delete(CLAIM, _claim_id(resource))
            raise
        return Done(want.path, {"path": want.path})

    async def update(
        self, context: Context, resource: Resource[FileProperties], diff: Diff
    ) -> Step:
        await _claim(context.records, resource)
        return Done()

    async def delete(self, context: Context, resource: Resource[FileProperties]) -> Step:
        if resource.physical_id or await self.find(context, resource):
            await context.records.delete(CLAIM, _claim_id(resource))
            await _settle(context.records, Path(resource.properties.path))
        return Done()

    async def observe(
        self, context: Context, resource: Resource[FileProperties]
    ) -> Observed | None:
        path = Path(resource.properties.path)
        with _as_failure(path):
            return await asyncio.to_thread(_read, path)

    async def differences(
        self, context: Context, resource: Resource[FileProperties], unknown: Collection[str]
    ) -> Mapping[str, Any]:
        is_same = resource.physical_id == resource.properties.path
        return {} if is_same else {"path": resource.physical_id}

    async def import_data(
        self, context: Context, resource: Resource[FileProperties]
    ) -> Mapping[str, Any]:
        """A stack that retained the file has left its claim, which would keep the file for ever."""
        claims = await context.records.list(CLAIM, _key(Path(resource.properties.path)))
        return {"claim": claims[-1].id} if claims else {}

    async def find(self, context: Context, resource: Resource[FileProperties]) -> Sequence[str]:
        claimed = await context.records.get(CLAIM, _claim_id(resource))
        return [resource.properties.path] if claimed else []


def _claim_id(resource: Resource[FileProperties]) -> str:
    return str(resource.data.get("claim") or resource.token)


def _key(path: Path) -> str:
    return hashlib.sha256(f"{socket.gethostname()}:{path}".encode()).hexdigest()


async def _claim(records: Records, resource: Resource[FileProperties]) -> None:
    want = resource.properties
    claim = {"content": want.content, "mode": want.mode, "at": time.time()}
    await records.put(CLAIM, _claim_id(resource), claim, _key(Path(want.path)))
    await _settle(records, Path(want.path))


async def _settle(records: Records, path: Path) -> None:
    """Make the file show the latest claim, even if another worker changes the claims meanwhile."""
    latest = await _latest_claim(records, path)
    while True:
        with _as_failure(path):
            await asyncio.to_thread(_show, path, latest)
        shown, latest = latest, await _latest_claim(records, path)
        if shown == latest:
            return


async def _latest_claim(records: Records, path: Path) -> Claim | None:
    claims = [record.body for record in await records.list(CLAIM, _key(path))]
    return max(claims, key=lambda claim: claim["at"], default=None)


def _show(path: Path, claim: Claim | None) -> None:
    if claim is None:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            path.unlink()
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    # Readers see the old file or the new one, and never the new text under a looser mode.
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".convergence-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(claim["content"].encode())
            file.flush()
            os.fchmod(descriptor, int(claim["mode"], 8))
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _is_free(path: Path, content: str) -> bool:
    """Whether writing the content would lose nothing."""
    found = _read(path)
    return found is None or found.properties.get("content") in ("", content)


def _read(path: Path) -> Observed | None:
    try:
        mode = path.lstat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    if not stat.S_ISREG(mode):
        return Observed(fault=f"{path} is not a regular file")
    properties = {"mode": f"{stat.S_IMODE(mode):04o}"}
    with contextlib.suppress(PermissionError):  # A mode may forbid reading.
        properties["content"] = path.read_bytes().decode(errors="replace")
    return Observed(properties)


@contextlib.contextmanager
def _as_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"{path}: {error.strerror}", kind=type(error).__name__) from error
