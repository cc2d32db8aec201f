"""Builds JSON data from the events of PyYAML's C parser.

PyYAML's own `compose` recurses on the C stack, and leaves aliases to be expanded when it is too
late to count them. So the tree is built here, in a loop that counts each alias as it meets it.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

import yaml

from convergence.limits import Limits
from convergence.template.budget import Budget, too_deep, too_many
from convergence.template.diagnostics import TemplateError

_TAG = "tag:yaml.org,2002:"
_CONVERTED = {f"{_TAG}{name}" for name in ("null", "bool", "int", "float")}
_TEXT = {f"{_TAG}{name}" for name in ("str", "timestamp", "binary", "value", "merge")} | {"!"}
_COLLECTIONS = {None, "!", f"{_TAG}map", f"{_TAG}seq"}
_LONGEST_NUMBER = 1000
_SCALARS_REMEMBERED = 10_000
_NO_KEY: Final = object()
_MERGE: Final = object()


class Mark(NamedTuple):
    line: int
    column: int


class Entry(NamedTuple):
    """Where an item's key and value start. In a list they are the same."""

    key: Mark
    value: Mark


def mark_of(place: Any) -> Mark:
    return Mark(place.line + 1, place.column + 1)


@dataclass(slots=True)
class _Open:
    """A list or map whose end has not come yet."""

    data: Any
    start: Any
    values_before: int
    characters_before: int
    height: int = 0
    key: Any = _NO_KEY
    key_event: Any = None
    merged: list[dict[str, Any]] = field(default_factory=list)


class _Anchored(NamedTuple):
    data: Any
    values: int
    characters: int
    height: int


class YamlReader:
    def __init__(self, text: str, limits: Limits, *, with_marks: bool = False) -> None:
        self._loader = yaml.CSafeLoader(text)
        self._budget = Budget(limits)
        self._with_marks = with_marks
        self._anchors: dict[str, _Anchored] = {}
        self._plain: dict[str, Any] = {}
        self._event: Any = None
        self.marks: dict[int, tuple[Any, dict[str | int, Entry]]] = {}
        """Positions by the id of a list or map. The object is kept so that its id is not reused."""
        self.duplicates: list[tuple[str, Mark]] = []

    @property
    def mark(self) -> Mark:
        """How far reading got."""
        return mark_of(self._event.start_mark)

    def read(self) -> Any:
        top = _Open([], None, 0, 0)
        stack = [top]
        budget, limits = self._budget, self._budget.limits
        next_event: Callable[[], Any] = self._loader.get_event
        event: Any
        kind: Any
        for event in iter(next_event, None):
            self._event, kind, height = event, type(event), 0
            if kind is yaml.ScalarEvent:
                value = self._scalar(event)
                budget.values += 1
                if event.anchor:
                    self._anchors[event.anchor] = _Anchored(value, 1, len(event.value), 0)
                budget.characters += len(event.value)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if event.tag not in _COLLECTIONS:
                    raise _unknown_tag(event.tag)
                if len(stack) > limits.max_data_depth:
                    raise too_deep(limits)
                empty: Any = {} if kind is yaml.MappingStartEvent else []
                stack.append(_Open(empty, event, budget.values, budget.characters))
                budget.values += 1
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = stack.pop()
                value, event, height = self._close(closed), closed.start, closed.height + 1
            elif kind is yaml.AliasEvent:
                value, height = self._alias(event.anchor, len(stack))
            else:
                continue
            if budget.values > limits.max_values:
                raise too_many(limits)
            parent = stack[-1]
            if parent is top and (value is None or top.data):
                if value is None:  # A stray `---` starts a document with nothing in it.
                    continue
                self._event = event
                raise TemplateError("expected a single document, but found another")
            if height > parent.height:
                parent.height = height
            self._add(parent, value, event)
        return top.data[0] if top.data else None

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        if event.tag is not None:
            return self._construct(event.tag, text)
        if not event.implicit[0]:
            return text
        if text.isdigit() and text.isascii() and text[0] != "0" and len(text) < _LONGEST_NUMBER:
            return int(text)
        if text[:1] not in self._loader.yaml_implicit_resolvers:  # It can only be a string.
            return text
        if text not in self._plain:
            if len(self._plain) > _SCALARS_REMEMBERED:
                self._plain.clear()
            tag = self._loader.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
            self._plain[text] = self._construct(tag, text) if tag in _CONVERTED else text
        return self._plain[text]

    def _construct(self, tag: str, text: str) -> Any:
        if tag in _TEXT:
            return text
        if tag not in _CONVERTED:
            raise _unknown_tag(tag)
        if len(text) > _LONGEST_NUMBER:
            raise TemplateError("the number is too long", hint="quote it if it is meant as text")
        try:
            return self._loader.yaml_constructors[tag](self._loader, yaml.ScalarNode(tag, text))
        except (ValueError, LookupError, OverflowError):
            name = tag.removeprefix(_TAG)
            raise TemplateError(
                f"not a valid {name}", hint="quote it if it is meant as text"
            ) from None

    def _alias(self, name: str, depth: int) -> tuple[Any, int]:
        if name not in self._anchors:
            raise TemplateError(
                "found undefined alias '{}'",
                name,
                hint="an anchor must be complete before an alias uses it",
            )
        anchored = self._anchors[name]
        self._budget.spend(anchored.values, anchored.characters)
        if depth - 1 + anchored.height > self._budget.limits.max_data_depth:
            raise too_deep(self._budget.limits)
        return anchored.data, anchored.height

    def _add(self, parent: _Open, value: Any, event: Any) -> None:
        data = parent.data
        if type(data) is list:
            if self._with_marks:
                self._note(data, len(data), event, event)
            data.append(value)
        elif parent.key is _NO_KEY:
            parent.key, parent.key_event = _as_key(value, event), event
            self._budget.values -= 1
        else:
            key, parent.key = parent.key, _NO_KEY
            if key is _MERGE:
                sources = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in sources):
                    raise TemplateError("expected a mapping or list of mappings for merging")
                parent.merged += reversed(sources)
                return
            if key in data:
                self.duplicates.append((key, mark_of(parent.key_event.start_mark)))
            data[key] = value
            if self._with_marks:
                self._note(data, key, parent.key_event, event)

    def _note(self, data: Any, key: str | int, key_event: Any, event: Any) -> None:
        entries = self.marks.setdefault(id(data), (data, {}))[1]
        entries[key] = Entry(mark_of(key_event.start_mark), mark_of(event.start_mark))

    def _close(self, closed: _Open) -> Any:
        data = closed.data
        if closed.merged:
            data = {}
            entries: dict[str | int, Entry] = {}
            for source in (*closed.merged, closed.data):
                data.update(source)
                entries.update(self.marks.get(id(source), (None, {}))[1])
            if self._with_marks:
                self.marks[id(data)] = (data, entries)
        if closed.start.anchor:
            self._anchors[closed.start.anchor] = _Anchored(
                data,
                self._budget.values - closed.values_before,
                self._budget.characters - closed.characters_before,
                closed.height + 1,
            )
        return data


def _as_key(value: Any, event: Any) -> Any:
    if isinstance(value, str):
        is_merge = value == "<<" and isinstance(event, yaml.ScalarEvent) and not event.style
        return _MERGE if is_merge else value
    if isinstance(value, dict | list):
        raise TemplateError("found a list or map as a key", hint="quote text that starts with {{")
    return json.dumps(value)


def _unknown_tag(tag: str) -> TemplateError:
    return TemplateError(
        "the tag '{}' is not supported",
        tag,
        hint="write a function as a map with one key, such as {Ref: name}",
    )
