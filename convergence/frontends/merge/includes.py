"""`__include__` and `FileInclude`: parts of other files, with their parameters filled in."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from convergence.frontends.documents import Located, parse, read_bytes
from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.merge.budget import Budget
from convergence.frontends.merge.dialect import Dialect
from convergence.frontends.values import call_of, dig
from convergence.limits import Limits

INCLUDE = "__include__"


@dataclass(frozen=True)
class _Part:
    """A file, or what is under some keys in it."""

    path: Path
    keys: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.path} ({'.'.join(self.keys)})" if self.keys else str(self.path)

    def is_same(self, other: "_Part") -> bool:
        return self.keys == other.keys and self.path.samefile(other.path)


class Library:
    """The files of one merge, each parsed once."""

    def __init__(self, directory: Path, limits: Limits) -> None:
        self.directory = directory
        self.limits = limits
        self.documents: dict[Path, Any] = {}
        self.warnings: list[str] = []

    def load(self, path: Path) -> Any:
        if path not in self.documents:
            self.documents[path] = parse(read_bytes(path), str(path), self.limits, self.warnings)
        return self.documents[path]


class Includer:
    def __init__(self, library: Library, dialect: Dialect) -> None:
        self._library = library
        self._dialect = dialect
        self._budget = Budget(library.limits)
        self._open: list[_Part] = []

    def fragment(self, path: Path) -> Located:
        """A file with every `__include__` resolved."""
        place = Place(str(path))
        document = self._library.load(path)
        if not isinstance(document, Located):
            raise FrontendError("a template must be a mapping of sections", place)
        with self._entering(_Part(path), place, 0):
            return self._resolve_mapping(document, 0)

    def is_file_include(self, resource: Any) -> bool:
        return bool(dig(resource, self._dialect.type) == "FileInclude")

    def file_include(self, resource: Located, place: Place, depth: int = 0) -> Any:
        """What a `FileInclude` resource stands for, which may be another one."""
        path = self._find(resource.get("Path"), [self._library.directory], "Path", place)
        subkey = resource.get("SubKey")
        part = _Part(path, () if subkey is None else tuple(str(subkey).split(".")))
        with self._entering(part, place, depth):
            found = self._take(part, resource.get(self._dialect.parameters), place, depth)
            if self.is_file_include(found):
                return self.file_include(found, found.places[self._dialect.type], depth + 1)
        return found

    def _resolve(self, value: Any, place: Place, depth: int) -> Any:
        self._budget.spend(place, depth)
        if isinstance(value, Located):
            return self._resolve_mapping(value, depth)
        if isinstance(value, list):
            return [self._resolve(item, place, depth + 1) for item in value]
        return value

    def _resolve_mapping(self, mapping: Located, depth: int) -> Located:
        result = Located()
        for key, value in mapping.items():
            place = mapping.places[key]
            if key != INCLUDE:
                result.put(key, self._resolve(value, place, depth + 1), place)
                continue
            included = self._include(mapping, depth)
            for name in included:
                if name not in mapping:
                    result.put(name, included[name], included.places[name])
        return result

    def _include(self, holder: Located, depth: int) -> Located:
        place = holder.places[INCLUDE]
        request = self._resolve(holder[INCLUDE], place, depth + 1)
        if not isinstance(request, dict) or request.keys() - {"path", "subkey", "params"}:
            raise FrontendError(f"{INCLUDE} takes a mapping of path, subkey and params", place)
        path = self._find(request.get("path"), [Path(), self._library.directory], "path", place)
        subkey = request.get("subkey")
        part = _Part(path, () if subkey is None else (str(subkey),))
        with self._entering(part, place, depth):
            found = self._take(part, request.get("params"), place, depth)
        if not isinstance(found, Located):
            raise FrontendError(f"{part} is not a mapping, so it has no keys to include", place)
        return found

    def _take(self, part: _Part, values: Any, place: Place, depth: int) -> Any:
        if not isinstance(values, dict | None):
            raise FrontendError(f"the parameters for {part} must be a mapping", place)
        # Substituting before resolving keeps the values out of files included further down.
        found = self._substitute(self._library.load(part.path), values or {})
        for key in part.keys:
            if isinstance(found, Located) and key not in found and INCLUDE in found:
                found = self._include(found, depth)
            if isinstance(found, list):
                found = {str(index): item for index, item in enumerate(found)}
            if not isinstance(found, dict) or key not in found:
                raise FrontendError(f"{part.path} has no entry {'.'.join(part.keys)!r}", place)
            found = found[key]
        return self._resolve(found, place, depth + 1)

    def _substitute(self, value: Any, values: Mapping[str, Any]) -> Any:
        if not values:
            return value
        function, name = call_of(value)
        is_reference = function in (self._dialect.get_param, self._dialect.get_resource)
        if is_reference and isinstance(name, str) and name in values:
            return values[name]
        if isinstance(value, Located):
            result = Located()
            for key, item in value.items():
                result.put(key, self._substitute(item, values), value.places[key])
            return result
        if isinstance(value, list):
            return [self._substitute(item, values) for item in value]
        return value

    @staticmethod
    def _find(name: Any, directories: list[Path], key: str, place: Place) -> Path:
        if not isinstance(name, str):
            raise FrontendError(f"an include needs a file name in {key!r}", place)
        candidates = dict.fromkeys(directory / name for directory in directories)
        for candidate in candidates:
            if os.path.isfile(candidate):  # noqa: PTH113 (Path.is_file raises on a bad name)
                return candidate
        tried = " or ".join(map(str, candidates))
        raise FrontendError(f"there is no file {tried}; see --included-template-dir", place)

    @contextmanager
    def _entering(self, part: _Part, place: Place, depth: int) -> Iterator[None]:
        self._budget.spend(place, depth)
        if any(part.is_same(outer) for outer in self._open):
            chain = " -> ".join(map(str, [*self._open, part]))
            raise FrontendError(f"the includes form a cycle: {chain}", place)
        self._open.append(part)
        try:
            yield
        finally:
            self._open.pop()
