"""What `up`, `plan` and `validate` need. Importing it loads neither the parser nor the rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from convergence.frontends.documents import decode, parse, read_bytes
from convergence.frontends.errors import FrontendError
from convergence.frontends.values import dig

VERSION_KEY = "tosca_definitions_version"


@dataclass(frozen=True)
class Hot:
    """A translation as the engine takes it."""

    template: str
    files: dict[str, str]
    """Member templates and scripts, by the names that the templates use."""
    parameters: dict[str, Any]
    """The given values, converted as their parameters need."""
    warnings: tuple[str, ...]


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


def to_hot(path: Path, parameters: Mapping[str, str], *, live: bool = True) -> Hot:
    """Translate, and read the scripts.

    Flavors and images are matched against the cloud's, if one is configured. Without `live`, which
    is enough to validate, that cloud is not asked and no script is fetched.
    """
    from convergence.frontends.tosca.catalog import choose_catalog
    from convergence.frontends.tosca.package import open_package
    from convergence.frontends.tosca.translator import translate

    catalog = choose_catalog(None, live=live)
    return translate(open_package(str(path)), parameters, catalog).for_engine(fetch=live)
