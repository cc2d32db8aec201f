"""Parses a YAML or JSON file, and finds the line and column of any path in its data."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from convergence.cached_property import cached_property
from convergence.limits import Limits
from convergence.template.budget import Budget, too_deep, too_many
from convergence.template.diagnostics import (
    FAILED,
    LIMIT_EXCEEDED,
    MOST_DIAGNOSTICS,
    Diagnostic,
    Invalid,
    Severity,
    TemplateError,
)
from convergence.template.paths import Path, dotted, select
from convergence.template.syntax import json_count, yaml_count
from convergence.template.syntax.yaml_reader import Entry, Mark, YamlReader, mark_of

_BOM = "\ufeff"
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_MAY_HIDE = re.compile("hidden|NoEcho|parameter_defaults")
# Valid in JSON but not in YAML. Each match is replaced by spaces, to keep the columns.
_JSON_ONLY = re.compile(r"\t|\\u[dD]|[\x7f-\x9f\ufffe\uffff]")
_WIDEST_SOURCE = 300
_UNREADABLE = "HTTPBadRequest"


class Document:
    def __init__(self, name: str, text: str, data: Any, limits: Limits, *, is_json: bool) -> None:
        self.name = name
        self.text = text
        self.data = data
        self.limits = limits
        self.secret_paths: list[Path] = []
        """Values whose lines no diagnostic may show."""
        self.duplicates: list[tuple[str, Mark]] = []
        self._is_json = is_json

    @property
    def warnings(self) -> list[Diagnostic]:
        return [
            Diagnostic(
                f"The key '{key}' is repeated, and only its last value counts.",
                "warning",
                self.name,
                *mark,
                hint="remove or rename one of them",
                # The overridden value is not in the data, so we can't tell if it was hidden.
                source=None if self.secret_paths else self._source(mark.line),
            )
            for key, mark in self.duplicates[:MOST_DIAGNOSTICS]
        ]

    def locate(self, path: Path, *, at_key: bool = False) -> Mark:
        """Where the value at the path starts, or else the nearest key above it."""
        reader, data = self._marked
        entry = Entry(Mark(1, 1), Mark(1, 1))
        for step in path:
            entries = reader.marks.get(id(data), (None, {}))[1]
            if step not in entries:
                return entry.key
            entry, data = entries[step], data[step]
        return entry.key if at_key else entry.value

    def diagnose(
        self,
        path: Path,
        message: str,
        *,
        at_key: bool = False,
        severity: Severity = "error",
        hint: str | None = None,
        kind: str = FAILED,
        phrase: str | None = None,
        conceal: bool = False,
    ) -> Diagnostic:
        if kind == LIMIT_EXCEEDED and len(self.text) > yaml_count.QUICK_TO_READ:
            return Diagnostic(message, severity, self.name, path=dotted(path), hint=hint, kind=kind)
        line, column = self.locate(path, at_key=at_key)
        source = None if conceal else self._source(line)
        return Diagnostic(
            message, severity, self.name, line, column, dotted(path), hint, source, kind, phrase
        )

    def explain(self, path: Path, problem: TemplateError, *, hidden: bool = False) -> Diagnostic:
        hint = None if hidden and problem.quoted else problem.hint
        return self.diagnose(path, problem.message(hidden=hidden), hint=hint, kind=problem.kind)

    @cached_property
    def _marked(self) -> tuple[YamlReader, Any]:
        """Parses the text again, with positions. Only a file with diagnostics pays for this."""
        text = self.text
        if self._is_json:
            text = _JSON_ONLY.sub(lambda found: " " * len(found[0]), text)
        reader = YamlReader(text, self.limits, with_marks=True)
        with suppress(yaml.YAMLError, TemplateError):  # JSON with a key that is too long for YAML.
            return reader, reader.read()
        return reader, None

    @cached_property
    def _lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    @cached_property
    def _secret_lines(self) -> set[int]:
        reader, root = self._marked

        def lines_within(data: Any) -> Iterator[int]:
            for key, entry in reader.marks.get(id(data), (None, {}))[1].items():
                yield from (entry.key.line, entry.value.line)
                yield from lines_within(data[key])

        lines = set()
        for path in self.secret_paths:
            lines.add(self.locate(path).line)
            lines.update(lines_within(select(root, path)))
        return lines

    def _source(self, line: int) -> str | None:
        if line in self._secret_lines or line > len(self._lines):
            return None
        return self._lines[line - 1][:_WIDEST_SOURCE]


class _TextReader(Reader):
    # YAML bans most control characters, but a script or a banner may hold any except NUL.
    NON_PRINTABLE = re.compile("\0")  # type: ignore[misc]


def decode(content: bytes, name: str = "template") -> str:
    """A file's text, by YAML's rule: UTF-16 if a byte order mark says so, else UTF-8."""
    try:
        text: str = _TextReader(content).buffer
    except ReaderError as error:
        raise Invalid(
            Diagnostic(
                f"The file is not readable text: {error.reason}, at offset {error.position}.",
                file=name,
                hint="save it as UTF-8",
                kind=_UNREADABLE,
            )
        ) from None
    return text.removeprefix(_BOM).removesuffix("\0")


def parse(text: str, name: str, limits: Limits, *, what: str = "template") -> Document:
    """Read JSON, or else YAML, as Heat does."""
    text = text.removeprefix(_BOM)
    reader = None
    try:
        text.encode()
        with suppress(ValueError):
            return parse_json(text, name, limits)
        values, depth = yaml_count.measure(text, limits.max_values)
        if depth > limits.max_data_depth:
            raise too_deep(limits)
        if values > limits.max_values:
            raise too_many(limits)
        reader = YamlReader(text, limits)
        document = Document(name, text, reader.read(), limits, is_json=False)
        document.duplicates = reader.duplicates
        return document
    except UnicodeEncodeError as error:
        problem, mark = (
            TemplateError("found half of a surrogate pair"),
            _mark_at(text[: error.start]),
        )
    except ReaderError as error:
        before = text.encode()[: error.position].decode(errors="ignore")
        problem, mark = TemplateError(error.reason), _mark_at(before)
    except yaml.MarkedYAMLError as error:
        mark = mark_of(error.problem_mark)
        problem = TemplateError(str(error.problem), hint=_syntax_hint(error, text, mark))
        if "nesting depth" in problem.text:  # libyaml looks ahead, and has a limit of its own.
            problem = too_deep(limits)
    except TemplateError as error:
        if reader is None and error.kind == LIMIT_EXCEEDED:  # Nothing has kept track of lines.
            refusal = Diagnostic(error.message(), file=name, hint=error.hint, kind=error.kind)
            raise Invalid(refusal) from None
        problem, mark = error, reader.mark if reader else Mark(1, 1)
    source: str | None = _line(text, mark.line)[:_WIDEST_SOURCE]
    if what != "template" or (_MAY_HIDE.search(text) and "default" in str(source).lower()):
        source = None
    message, kind = problem.message(hidden=source is None), problem.kind
    if kind != LIMIT_EXCEEDED:
        message, kind = f"Error parsing {what} {name}: {message}", _UNREADABLE
    raise Invalid(Diagnostic(message, "error", name, *mark, "", problem.hint, source, kind))


def parse_json(text: str, name: str, limits: Limits) -> Document:
    """Raises ValueError if the text is not JSON, and `TemplateError` if it is over a limit."""
    repeats = False

    def as_map(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal repeats
        data = dict(pairs)
        repeats |= len(data) < len(pairs)
        return data

    if json_count.holds_more_than(limits.max_values, text):
        raise too_many(limits)
    try:
        data = json.loads(text, object_pairs_hook=as_map)
    except RecursionError:
        raise too_deep(limits) from None
    Budget(limits).admit(data)
    if "\\ud" in text or "\\uD" in text:
        try:
            json.dumps(data, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise TemplateError("found half of a surrogate pair") from None
    document = Document(name, text, data, limits, is_json=True)
    if repeats:
        document.duplicates = document._marked[0].duplicates
    return document


def _mark_at(before: str) -> Mark:
    lines = _LINE_BREAK.split(before)
    return Mark(len(lines), len(lines[-1]) + 1)


def _line(text: str, number: int) -> str:
    lines = _LINE_BREAK.split(text, maxsplit=number)
    return lines[number - 1] if number <= len(lines) else ""


def _syntax_hint(error: yaml.MarkedYAMLError, text: str, mark: Mark) -> str | None:
    if _line(text, mark.line)[mark.column - 1 :].startswith("\t"):
        return "YAML is indented with spaces, not tabs"
    for number in range(max(mark.line - 2, 1), mark.line + 1):
        line = _line(text, number)
        if "\xa0" in line:
            return f"line {number} has a no-break space; type a plain one"
        if line.lstrip().startswith(("//", "```")):
            return f"line {number} is neither YAML nor JSON; a comment starts with #"
    if error.context and error.context_mark:
        return f"{error.context} that starts on line {error.context_mark.line + 1}"
    return "check the indentation, and quote text that holds ': '"
