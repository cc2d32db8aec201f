"""A service template together with the types of all that it imports.

tosca-parser is handed the result as one document, so it opens no file itself: it would look in
the working directory first, follow a path out of an archive and never leave an import cycle.
"""

from dataclasses import dataclass, field
from typing import Any

from convergence.frontends.documents import Located, parse
from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.tosca.source.package import Package
from convergence.frontends.values import as_list, call_of, dig

TYPE_SECTIONS = (
    "artifact_types",
    "capability_types",
    "data_types",
    "group_types",
    "interface_types",
    "node_types",
    "policy_types",
    "relationship_types",
)


@dataclass(frozen=True)
class Definition:
    """A type, or a template of one, as a file states it."""

    body: dict[str, Any]
    file: str
    """The key of that file, which its scripts are relative to."""
    place: Place


@dataclass
class Service:
    package: Package
    document: Located
    warnings: list[str]
    types: dict[str, dict[str, Definition]] = field(
        default_factory=lambda: {section: {} for section in TYPE_SECTIONS}
    )

    @property
    def place(self) -> Place:
        return Place(self.package.label(self.package.entry))

    def standalone(self) -> dict[str, Any]:
        """The main document with its imports spelt out."""
        own = {key: value for key, value in self.document.items() if key != "imports"}
        return own | {
            section: {name: definition.body for name, definition in types.items()}
            for section, types in self.types.items()
        }


def mapping_at(parent: Located, key: str) -> Located:
    """A section that must be a mapping, and may be missing or empty."""
    value = parent.get(key) or Located()
    if not isinstance(value, Located):
        raise FrontendError(f"{key} must be a mapping", parent.places[key])
    return value


def load_service(package: Package) -> Service:
    warnings: list[str] = []
    service = Service(package, _document(package, package.entry, warnings), warnings)
    _Importer(service).take(service.document, (package.entry,), "")
    return service


def _document(package: Package, key: str, warnings: list[str]) -> Located:
    document = parse(package.read(key), package.label(key), warnings=warnings)
    if not isinstance(document, Located):
        raise FrontendError("a TOSCA file must be a mapping", Place(package.label(key)))
    return document


class _Importer:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._package = service.package
        self._taken: set[tuple[str, str]] = set()

    def take(self, document: Located, chain: tuple[str, ...], prefix: str) -> None:
        """Imports come first, so that a file's own types win."""
        for item in as_list(document.get("imports")):
            self._follow(item, document, chain)
        for section in TYPE_SECTIONS:
            types = mapping_at(document, section)
            for name in types:
                body: dict[str, Any] = mapping_at(types, name)
                parent = body.get("derived_from")
                if prefix and isinstance(parent, str) and parent in types:
                    body = body | {"derived_from": prefix + parent}
                definition = Definition(body, chain[-1], types.places[name])
                self._service.types[section][prefix + name] = definition

    def _follow(self, item: Any, importer: Located, chain: tuple[str, ...]) -> None:
        place = importer.places["imports"]
        reference, prefix = self._reference(item, importer, place)
        key = self._package.resolve(reference, chain[-1], place)
        if key in chain:
            cycle = " -> ".join(map(self._package.label, [*chain, key]))
            raise FrontendError(f"the imports form a cycle: {cycle}", place)
        if (key, prefix) in self._taken:
            return
        self._taken.add((key, prefix))
        try:
            document = _document(self._package, key, self._service.warnings)
        except FrontendError as error:
            raise FrontendError(f"cannot import {reference}: {error}", place) from error
        if document.get("topology_template"):
            where = document.places["topology_template"]
            self._service.warnings.append(f"{where}: an imported topology is not translated")
        self.take(document, (*chain, key), prefix)

    @staticmethod
    def _reference(item: Any, importer: Located, place: Place) -> tuple[str, str]:
        """The file and the prefix of `FILE`, `{file: ...}`, or either under a name."""
        name, named = call_of(item)
        if name and name != "file":
            item = named
        details = item if isinstance(item, dict) else {"file": item}
        file = details.get("file")
        if not isinstance(file, str):
            raise FrontendError(f"the import {item!r} names no file", place)
        if repository := details.get("repository"):
            declared = dig(importer, "repositories", str(repository))
            url = declared if isinstance(declared, str) else dig(declared, "url")
            if not isinstance(url, str):
                raise FrontendError(f"no repository {repository!r} with a url is declared", place)
            file = f"{url.strip().rstrip('/')}/{file}"
        prefix = details.get("namespace_prefix")
        return file, f"{prefix}." if prefix else ""
