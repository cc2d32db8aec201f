"""Reads the fragments named on the command line, and picks the version and description."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from convergence.frontends.documents import Located
from convergence.frontends.errors import FrontendError
from convergence.frontends.merge.dialect import CFN, HOT, PARAMETER_GROUPS, Dialect
from convergence.frontends.merge.includes import Includer, Library
from convergence.template.diagnostics import TemplateError
from convergence.template.syntax.versions import version_of

HOT_VERSION = HOT.version_keys[0]


@dataclass(frozen=True)
class Fragment:
    name: str
    """The path as it was typed."""
    content: Located

    def unknown_sections(self, dialect: Dialect) -> list[str]:
        return [
            f"{self.content.places[key]}: {key} is not a section of a template, and is left out"
            for key in self.content
            if key not in dialect.top_level_keys and key != PARAMETER_GROUPS
        ]


def read_fragments(
    names: Sequence[str], library: Library, *, hot: bool
) -> tuple[Dialect, list[Fragment]]:
    def read_as(dialect: Dialect) -> list[Fragment]:
        includer = Includer(library, dialect)
        return [Fragment(name, includer.fragment(Path(name))) for name in names]

    # Substitution depends on the dialect, but the version key may itself come from an include.
    fragments = read_as(HOT)
    if hot or any(HOT_VERSION in fragment.content for fragment in fragments):
        _refuse(CFN, fragments, "the merge is of HOT, and the two can't be mixed")
        return HOT, fragments
    _refuse(HOT, fragments, f"no file has a {HOT_VERSION}; if they are all HOT, pass --hot")
    return CFN, read_as(CFN)


def _refuse(foreign: Dialect, fragments: Sequence[Fragment], reason: str) -> None:
    for fragment in fragments:
        for key, place in fragment.content.places.items():
            if key in foreign.top_level_keys:
                raise FrontendError(f"{key} belongs to {foreign.name}, but {reason}", place)


def heading(fragments: Sequence[Fragment], dialect: Dialect) -> dict[str, str]:
    """The version and the description."""
    versioned = [fragment.content for fragment in fragments if HOT_VERSION in fragment.content]
    newest = max(versioned, key=_version_date, default=None)
    descriptions = (
        str(fragment.content.get(dialect.description) or fragment.name) for fragment in fragments
    )
    return {
        dialect.version_keys[0]: newest[HOT_VERSION] if newest else dialect.default_version,
        dialect.description: ",".join(descriptions),
    }


def _version_date(content: Located) -> str:
    """A version may be given by the name of a release."""
    try:
        return version_of({HOT_VERSION: content[HOT_VERSION]}).date
    except TemplateError as error:
        raise FrontendError(error.message(), content.places[HOT_VERSION]) from error
