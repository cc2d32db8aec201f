"""Reads a template, its environments and every file that they name.

A name is relative to the file that holds it, but the engine has one flat map of files. So each
file's key is its path from the root template's folder, which stays the same wherever the project
is checked out and wherever the command is run.
"""

import base64
import os
import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin

from api.cli.bundling import references
from api.cli.bundling.references import Reference, Renamed
from api.cli.errors import Problem
from convergence.limits import Limits
from convergence.template.diagnostics import Diagnostic, Invalid, did_you_mean, over_limit
from convergence.template.model.bundle import Sources
from convergence.template.model.environment import merge_request
from convergence.template.syntax.document import Document, decode, parse
from convergence.template.syntax.versions import VERSION_KEYS

_REMOTE = re.compile("https?://")


@dataclass
class Inputs:
    """What a command sends, and how to map the server's positions back to the user's files."""

    sources: Sources
    parameters: Mapping[str, Any]
    diagnostics: list[Diagnostic] = field(default_factory=list)
    paths: Mapping[str, str] = field(default_factory=dict)
    renamed: Mapping[str, Renamed] = field(default_factory=dict)
    unfetched: Mapping[str, Diagnostic] = field(default_factory=dict)
    """The URLs that `get_file` names, each with its place."""

    def restore(self, found: Diagnostic) -> Diagnostic:
        if found.file and found.file in self.renamed:
            found = self.renamed[found.file].restore(found)
        return replace(found, file=self.paths.get(found.file or "", found.file))


def split_parameters(pairs: Sequence[str]) -> dict[str, str]:
    given = {}
    for number, pair in enumerate(pairs, 1):
        name, equals, value = pair.partition("=")
        if not equals or not name:  # Not quoted back: it may be a password.
            raise Problem(f"-P number {number} is not KEY=VALUE")
        given[name] = value
    return given


def gather(
    template: Path,
    environments: Sequence[Path],
    parameters: Mapping[str, str],
    limits: Limits,
    *,
    live: bool = True,
) -> Inputs:
    """Raises `Invalid` only if the root can't be read. Other errors are in the result."""
    from convergence.frontends.tosca import is_tosca, to_hot

    reader, name = _Reader(template, limits), template.name
    given: Mapping[str, Any] = parameters
    if is_tosca(template):
        hot = to_hot(template, parameters, live=live)
        given, name = hot.parameters, f"{name} (translated)"
        reader.take_translation(name, hot.files)
        text = reader.template(name, template.parent / name, hot.template)
        reader.found += [Diagnostic(said, "warning", str(template)) for said in hot.warnings]
    else:
        text = reader.template(name, template, reader.read(template))
    keyed = {f"/environment/{number}": path for number, path in enumerate(environments, 1)}
    texts = {key: reader.environment(key, path) for key, path in keyed.items()}
    reader.follow()
    merged = merge_request(
        text,
        environment=None,
        environment_files=list(texts),
        files=reader.files | texts,
        parameters=given,
        request_wins=True,
        limits=limits,
        template_name=name,
        keep_going=True,
    )
    sources = Sources(text, name, reader.files, merged.environment)
    inputs = Inputs(
        sources, merged.parameters, reader.found, reader.paths, reader.renamed, reader.unfetched
    )
    inputs.diagnostics += map(inputs.restore, merged.diagnostics)
    return inputs


class _Reader:
    def __init__(self, root: Path, limits: Limits) -> None:
        self._folder, self._limits = root.parent, limits
        self._room = limits.max_request_bytes
        self._unvisited: deque[tuple[str, Path]] = deque()
        self.files: dict[str, str] = {}
        self.paths: dict[str, str] = {}
        self.renamed: dict[str, Renamed] = {}
        self.unfetched: dict[str, Diagnostic] = {}
        self.found: list[Diagnostic] = []
        self._translated: set[str] = set()

    def take_translation(self, root: str, files: Mapping[str, str]) -> None:
        """Uses the files of a TOSCA translation. An archive must not make us read any others."""
        self._translated = {root, *files}
        self.files.update(files)
        self._unvisited += ((key, Path(key)) for key in files)

    def read(self, path: Path, *, may_be_binary: bool = False) -> str:
        try:
            with path.open("rb") as file:
                content = file.read(self._room + 1)
        except (OSError, ValueError) as error:
            message = f"Cannot read {path}: {getattr(error, 'strerror', error)}."
            raise Invalid(Diagnostic(message, hint=_similar_file(path))) from None
        if len(content) > self._room:
            too_large = over_limit(f"{path} is too large", self._limits, "max_request_bytes")
            raise Invalid(Diagnostic(too_large.message()))
        self._room -= len(content)
        try:
            return decode(content, str(path))
        except Invalid:
            if not may_be_binary:
                raise
        return _as_heats_client_sends(content)

    def template(self, key: str, path: Path, text: str) -> str:
        """Text that does not parse as a template is left unchanged, for validation to report."""
        self.paths[key] = str(path)
        if not any(version in text for version in VERSION_KEYS):
            return text
        try:
            document = parse(text, str(path), self._limits)
        except Invalid:
            return text
        if not isinstance(document.data, dict) or document.data.keys().isdisjoint(VERSION_KEYS):
            return text
        return self._resolve(key, path, document, references.in_template(document.data))

    def environment(self, key: str, path: Path) -> str:
        self.paths[key] = str(path)
        try:
            text = self.read(path)
            document = parse(text, str(path), self._limits, what="environment")
        except Invalid as invalid:
            self.found += invalid.diagnostics
            return ""
        document.secret_paths += [("parameters",), ("parameter_defaults",)]
        return self._resolve(key, path, document, references.in_environment(document.data))

    def follow(self) -> None:
        while self._unvisited:
            key, path = self._unvisited.popleft()
            self.files[key] = self.template(key, path, self.files[key])

    def _resolve(self, key: str, path: Path, document: Document, named: Iterable[Reference]) -> str:
        keys = {}
        for reference in named:
            target = _locate(path.parent, reference)
            is_data = reference.path[-1] == "get_file"
            if isinstance(target, str) and is_data:
                self.unfetched[target] = document.diagnose(reference.path, "")
            if key in self._translated:
                continue
            try:
                found = target if isinstance(target, str) else self._admit(target, is_data)
            except Invalid as invalid:
                self.found += [
                    found
                    if found.file
                    else document.diagnose(reference.path, found.message, hint=found.hint)
                    for found in invalid.diagnostics
                ]
                continue
            if found != reference.name:
                keys[reference] = found
        self.renamed[key] = renamed = Renamed(document, keys)
        message = "Write this file's name on one line."
        self.found += [document.diagnose(missed.path, message) for missed in renamed.unmatched]
        return renamed.text

    def _admit(self, path: Path, may_be_binary: bool) -> str:
        key = os.path.relpath(path, self._folder)
        if key not in self.files:
            self.files[key] = self.read(path, may_be_binary=may_be_binary)
            self._unvisited.append((key, path))
        return key


def _as_heats_client_sends(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:
        return base64.encodebytes(content).decode()


def _locate(folder: Path, reference: Reference) -> Path | str:
    """A local path, or a URL, which is fetched later if at all."""
    name, base = reference.name, reference.base
    if _REMOTE.match(name):
        return name
    if _REMOTE.match(base):
        return urljoin(f"{base.rstrip('/')}/", name)
    return Path(os.path.normpath(folder / _as_path(base) / _as_path(name)))


def _as_path(name: str) -> str:
    return unquote(name.removeprefix("file://")) if name.startswith("file://") else name


def _similar_file(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        return did_you_mean(path.name, (p.name for p in path.parent.iterdir() if p != path), 0.75)
    return None
