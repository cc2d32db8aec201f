"""Compiles the data of a template into nodes."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from convergence.template.diagnostics import LIMIT_EXCEEDED, Invalid, TemplateError, nearest
from convergence.template.functions.base import Function, items
from convergence.template.paths import Path
from convergence.template.syntax import nodes, versions
from convergence.template.syntax.document import Document
from convergence.template.syntax.nodes import Condition, InvalidCall, ListOf, MapOf, Node
from convergence.template.syntax.versions import Version
from convergence.template.unknown import UNKNOWN

_READERS: Mapping[str, type[nodes.Call]] = {
    "get_param": nodes.GetParameter,
    "get_resource": nodes.GetResource,
    "get_attr": nodes.GetAttribute,
    "get_file": nodes.GetFile,
    "resource_facade": nodes.GetFacade,
    "Ref": nodes.GetParameter,
    "Fn::GetAtt": nodes.GetAttribute,
    "Fn::ResourceFacade": nodes.GetFacade,
    "Fn::FindInMap": nodes.FindInMap,
}

_LONGEST_CALL = 64
"""A longer key is not taken for a function, and so not kept in the cache of hints."""


class Compiler:
    def __init__(self, document: Document, version: Version, resources: Collection[str]) -> None:
        self._document = document
        self._version = version
        self._resources = resources
        self._plain: set[tuple[int, bool]] = set()
        """Lists and maps found to hold no function, so that an alias is read only once."""
        self.mistyped_calls: list[tuple[Path, str, str]] = []
        """Valid data that looks like a mistyped call, as its path, a message and a hint."""
        self.is_static = True
        """Whether the references are the same for all values of the parameters."""

    def value(self, data: Any, path: Path, *, in_condition: bool = False) -> Any:
        """A node, or the data itself if it holds no function call."""
        if not isinstance(data, dict | list) or (id(data), in_condition) in self._plain:
            return data
        if isinstance(data, list):
            compiled = [
                self.value(item, (*path, index), in_condition=in_condition)
                if isinstance(item, dict | list)
                else item
                for index, item in enumerate(data)
            ]
            if any(isinstance(item, Node) for item in compiled):
                return ListOf(compiled)
        else:
            if call := self._call(data, path, in_condition):
                return call
            entries = {
                key: self.value(item, (*path, key), in_condition=in_condition)
                for key, item in data.items()
            }
            if computed := [(key, item) for key, item in entries.items() if isinstance(item, Node)]:
                return MapOf(entries, computed)
        self._plain.add((id(data), in_condition))
        return data

    def condition(self, data: Any, path: Path) -> Condition:
        self.is_static = False
        return Condition(self.value(data, path, in_condition=True), path)

    def _call(self, data: dict[str, Any], path: Path, in_condition: bool) -> Node | None:
        version = self._version
        if len(data) != 1:
            for name in data.keys() & version.functions.keys() & _READERS.keys():
                why = f"'{name}' has other keys beside it, so it is plain data, not a call."
                self.mistyped_calls.append(((*path, name), why, "check the indentation"))
            return None
        [(name, arguments)] = data.items()
        function = (version.condition_functions if in_condition else version.functions).get(name)
        if function is None:
            return self._not_a_call(name, path, in_condition)
        try:
            return self._build(function, arguments, (*path, name), in_condition)
        except TemplateError as error:
            if error.kind == LIMIT_EXCEEDED:
                raise Invalid(self._document.explain(path, error)) from None
            return InvalidCall(path, nodes.with_usage(error, function))

    def _not_a_call(self, name: str, path: Path, in_condition: bool) -> InvalidCall | None:
        version = self._version
        if name in version.removed:
            successor = versions.SUCCESSORS.get(name)
            why = f"The function {name} is not supported in this version of HOT."
            error = TemplateError(
                f"The template version is invalid: {why}",
                kind="InvalidTemplateVersion",
                hint=f"use {successor}" if successor else "it needs version 2013-05-23",
            )
            return InvalidCall(path, error)
        if in_condition and name in version.functions:
            hint = f"a condition may use {', '.join(version.condition_functions)}"
            return InvalidCall(
                path, TemplateError(f'The function "{name}" is invalid in this context', hint=hint)
            )
        # The only key of a `properties` section is a property's name.
        is_property = path[-1] == version.word("properties") and not name.startswith(("get", "Fn"))
        if is_property or len(name) > _LONGEST_CALL:
            return None
        if advice := _mistyped_call_hint(name, version.name, in_condition):
            why = f"'{name}' is not a function here, so it is plain data."
            self.mistyped_calls.append(((*path, name), why, advice))
        return None

    def _build(self, function: Function, arguments: Any, path: Path, in_condition: bool) -> Node:
        limits = self._document.limits
        match function.name.removeprefix("Fn::").lower():
            case "if":
                function.check(arguments, limits)
                test, *branches = arguments
                values = [self.value(item, (*path, i)) for i, item in enumerate(branches, 1)]
                otherwise = values[1] if len(values) > 1 else nodes.OMITTED
                return nodes.If(self.condition(test, (*path, 0)), values[0], otherwise)
            case "not" if function is versions.NOT:
                return nodes.Not(self.condition(arguments, path))
            case "not":
                return nodes.Not(self.condition(items(arguments, 1, 1)[0], (*path, 0)))
            case "and" | "or" as word:
                function.check(arguments, limits)
                operands = [self.condition(item, (*path, i)) for i, item in enumerate(arguments)]
                return nodes.Junction(operands, decisive=word == "or")
        compiled = self.value(arguments, path, in_condition=in_condition)
        if (shape := shape_of(compiled)) is not UNKNOWN:
            function.check(shape, limits)
        kind = _READERS.get(function.name, nodes.Call)
        if function is versions.GET_ATTR_THEN_SELECT:
            kind = nodes.GetAttributeThenSelect
        elif function is versions.REF and not in_condition and str(shape) in self._resources:
            kind = nodes.GetResource
        call = kind(function, compiled, path)
        if isinstance(call, nodes.Read) and (
            call.name is None
            or (isinstance(call, nodes.GetAttribute) and isinstance(call.argument(1), Node))
        ):
            self.is_static = False
        return call


def shape_of(compiled: Any) -> Any:
    """The shape of the arguments, with UNKNOWN in place of each call."""
    if isinstance(compiled, ListOf):
        return [shape_of(item) for item in compiled.items]
    if isinstance(compiled, MapOf):
        return {key: shape_of(item) for key, item in compiled.entries.items()}
    return UNKNOWN if isinstance(compiled, Node) else compiled


@lru_cache(maxsize=4096)
def _mistyped_call_hint(key: str, version_name: str, in_condition: bool) -> str | None:
    """A hint, if the only key of a map was probably meant as a function."""
    version = versions.BY_NAME[version_name]
    for other in versions.VERSIONS:
        if key in other.functions and other.format == version.format:
            return f"it needs {other.key}: {other.date}"
    if any(key in other.functions for other in versions.VERSIONS):
        # Short words, such as `if` and `filter`, are ordinary keys in a CloudFormation template.
        return (
            f"it belongs to another format than {version.key}" if "_" in key or ":" in key else None
        )
    if not in_condition and key in version.condition_functions:
        return "it works only in a condition"
    names = version.condition_functions if in_condition else version.functions
    if not 3 < len(key) < 24:
        return None
    found = nearest(key, (name for name in names if name[0].lower() == key[0].lower()), 0.8)
    return f"did you mean '{found}'?" if found else None
