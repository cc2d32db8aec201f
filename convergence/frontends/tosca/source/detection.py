"""Tells TOSCA from HOT without loading tosca-parser."""

from pathlib import Path

from convergence.frontends.documents import decode, parse, read_bytes
from convergence.frontends.errors import FrontendError
from convergence.frontends.values import dig

VERSION_KEY = "tosca_definitions_version"


def is_archive(name: str, content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") or name.lower().endswith((".zip", ".csar"))


def is_tosca(path: Path) -> bool:
    """False for a file that can't be read, so that the caller reports it in its own way."""
    if not path.is_file():  # A pipe can be read only once.
        return False
    try:
        content = read_bytes(path)
        if is_archive(path.name, content):
            return True
        # Looking for the word first spares a large HOT template a second parse.
        return VERSION_KEY in decode(content, str(path)) and bool(
            dig(parse(content, str(path)), VERSION_KEY)
        )
    except FrontendError:
        return False
