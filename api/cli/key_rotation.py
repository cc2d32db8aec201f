"""Changes the secret key. After a crash at any point, one key on disk opens the database."""

import fcntl
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import SecretStr

from api.cli.database import check_addresses, explained
from api.cli.errors import Problem
from convergence.limits import setting_name
from convergence.settings import Settings
from convergence.store.keyring import WrongKey
from convergence.store.store import Store
from convergence.template.diagnostics import Invalid
from convergence.template.syntax.document import decode

_SETTING = setting_name("secret_key")


def read_key(file: Path) -> str:
    try:
        key = decode(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()).strip()
    except OSError as error:
        raise Problem(f"cannot read {file}: {error.strerror}") from error
    except Invalid as invalid:
        raise Problem(f"{file}: {invalid.message}") from invalid
    if len(key.splitlines()) != 1:
        raise Problem(f"{file} must hold the new key, on one line")
    return key


async def rotate(settings: Settings, new_key: str | None) -> str:
    """Returns what the operator needs to know."""
    check_addresses(settings)
    with explained(settings):
        if settings.secret_key is None:
            return await _rotate_file(settings, new_key or secrets.token_urlsafe(32))
        if new_key is None:
            raise Problem(f"the key comes from {_SETTING}, so give the new one in --new-key-file")
        store = await Store.open(settings, create=False)
        try:
            await store.rotate_key(new_key)
        finally:
            await store.database.close()
        return (
            f"The key of {store.database.name} is changed. "
            f"Set {_SETTING} to the new one before any process starts again."
        )


async def _rotate_file(settings: Settings, new_key: str) -> str:
    file, draft = settings.data_dir / "secret.key", settings.data_dir / "secret.key.new"
    if not file.exists():
        raise Problem(f"there is no key to change: {_SETTING} is not set, and {file} is missing")
    with _locked(settings.data_dir) as folder:
        try:
            store = await Store.open(settings, create=False)
        except WrongKey:
            if not draft.exists():
                raise
            # An earlier run changed the database, and died before it renamed the file.
            drafted = {"secret_key": SecretStr(draft.read_text().strip())}
            store = await Store.open(settings.model_copy(update=drafted), create=False)
            draft.replace(file)
        try:
            _write_privately(draft, new_key)
            os.fsync(folder)
            await store.rotate_key(new_key)
        finally:
            await store.database.close()
        draft.replace(file)
        os.fsync(folder)
    return f"The key of {store.database.name} is changed, and {file} holds the new one."


@contextmanager
def _locked(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield descriptor
    finally:
        os.close(descriptor)


def _write_privately(path: Path, key: str) -> None:
    path.touch(mode=0o600)
    with path.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
