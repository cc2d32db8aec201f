"""A plan in a file: its changes for people to read, and its request, sealed by the server."""

import json
from pathlib import Path

from api.cli.client.connection import Json
from api.cli.errors import Problem


def write(file: Path, planned: Json, saved: str | None) -> None:
    if saved is None:
        raise Problem("the server is of an earlier release, which can't save a plan")
    try:
        file.write_text(json.dumps(planned | {"saved": saved}, indent=1) + "\n")
    except OSError as error:
        raise Problem(f"cannot write {file}: {error.strerror}") from None


def read(file: Path) -> Json:
    try:
        found = json.loads(file.read_bytes())
    except OSError as error:
        raise Problem(f"cannot read {file}: {error.strerror}") from None
    except ValueError:
        found = None
    match found:
        case {"stack": str(stack), "saved": str(saved)}:
            return {"stack": stack, "saved": saved}
    raise Problem(f"{file} is not a whole plan, as `convergence plan --out` writes one")
