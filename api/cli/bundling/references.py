"""Finds the file names in a template or an environment, and replaces them in its text."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from convergence.template.diagnostics import Diagnostic
from convergence.template.model.registry import TEMPLATE_SUFFIXES
from convergence.template.paths import Path
from convergence.template.syntax.document import Document

_TYPE_KEYS = ("type", "Type", "TemplateURL")
_CHAIN = "OS::Heat::ResourceChain"
_NOT_MAPPINGS = ("base_url", "hooks", "restricted_actions")
_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)
_ANCHOR_OR_TAG = r"(?:[&!]\S*\s+)*"
_QUOTED_OR_ALIAS = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\*[\w-]+"""
_BLOCK_HEADER = r"(?:[|>][^\n]*\s+)?"


@dataclass(frozen=True)
class Reference:
    path: Path
    name: str
    base: str = ""
    """The registry's `base_url`, if one applies."""


def in_template(data: Any, path: Path = ()) -> Iterator[Reference]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from in_template(item, (*path, index))
    elif isinstance(data, dict):
        yield from _in_chain(data, path)
        for key, value in data.items():
            if not isinstance(value, str):
                yield from in_template(value, (*path, key))
            elif key == "get_file" or (key in _TYPE_KEYS and value.endswith(TEMPLATE_SUFFIXES)):
                yield Reference((*path, key), value)


def _in_chain(definition: dict[Any, Any], path: Path) -> Iterator[Reference]:
    for type_key, section in ("type", "properties"), ("Type", "Properties"):
        given = definition.get(section) if definition.get(type_key) == _CHAIN else None
        if isinstance(given, dict) and isinstance(types := given.get("resources"), list):
            for index, type in enumerate(types):
                if isinstance(type, str) and type.endswith(TEMPLATE_SUFFIXES):
                    yield Reference((*path, section, "resources", index), type)


def in_environment(data: Any) -> Iterator[Reference]:
    registry = data.get("resource_registry") if isinstance(data, dict) else None
    return _in_registry(registry, ("resource_registry",), "")


def _in_registry(level: Any, path: Path, base: str) -> Iterator[Reference]:
    if not isinstance(level, dict):
        return
    base = level["base_url"] if isinstance(level.get("base_url"), str) else base
    for key, value in level.items():
        if not isinstance(value, str):
            yield from _in_registry(value, (*path, key), base)
        elif key not in _NOT_MAPPINGS and "::" not in value:
            yield Reference((*path, key), value, base)


class Renamed:
    """A file's text with some names replaced, and its line numbers unchanged."""

    def __init__(self, document: Document, names: Mapping[Reference, str]) -> None:
        self.text = original = document.text
        self.unmatched: list[Reference] = []
        self._lines = list(_LINE.finditer(original)) if names else []
        self._growth: dict[int, list[tuple[int, int]]] = {}
        """By line: the column of each replacement, and how much longer it is."""
        # An alias makes several references of one place.
        places = {document.locate(reference.path): reference for reference in names}
        pieces, copied = list[str](), 0
        for (line, column), reference in sorted(places.items()):
            plain = _BLOCK_HEADER + re.escape(reference.name)
            pattern = re.compile(f"{_ANCHOR_OR_TAG}({_QUOTED_OR_ALIAS}|{plain})", re.DOTALL)
            if not (found := pattern.match(original, self._lines[line - 1].start() + column - 1)):
                self.unmatched.append(reference)
                continue
            name = json.dumps(names[reference], ensure_ascii=False) + "\n" * found[1].count("\n")
            pieces += original[copied : found.start(1)], name
            copied = found.end(1)
            self._growth.setdefault(line, []).append((column, len(name) - len(found[1])))
        self.text = "".join(pieces) + original[copied:]

    def restore(self, found: Diagnostic) -> Diagnostic:
        """Maps a diagnostic of the changed text back to the file on disk."""
        if found.line not in self._growth or found.line is None or found.column is None:
            return found
        column = found.column
        for start, growth in self._growth[found.line]:
            if column > start:
                column -= growth
        source = found.source and self._lines[found.line - 1][0].rstrip()
        return replace(found, column=column, source=source)
