"""A template, read and compiled. It is immutable, and shared by every stack that uses its text."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from convergence.cached_property import cached_property
from convergence.limits import Limits
from convergence.template.budget import too_deep
from convergence.template.cycles import cycles
from convergence.template.diagnostics import (
    FAILED,
    Diagnostic,
    Findings,
    Invalid,
    TemplateError,
    did_you_mean,
    one_of,
)
from convergence.template.model.declarations import Declaration, Output
from convergence.template.model.expression import Expression
from convergence.template.model.parameters import ParameterReader, is_hidden
from convergence.template.paths import Path
from convergence.template.syntax import nodes
from convergence.template.syntax.compiler import Compiler, shape_of
from convergence.template.syntax.document import Document, parse
from convergence.template.syntax.versions import VERSION_KEYS, version_of
from convergence.template.unknown import Unknown

_PSEUDO_PARAMETERS = {
    "hot": ("OS::stack_id", "OS::stack_name", "OS::project_id"),
    "cfn": ("AWS::StackId", "AWS::StackName", "AWS::Region"),
}
_RESOURCE_KEYS = (
    *("type", "properties", "metadata", "depends_on"),
    *("deletion_policy", "update_policy", "description"),
)
_MISTYPED_CALLS_REPORTED = 200


class Template:
    """A compiled template. Only a file that is not a template at all raises `Invalid`.

    Other errors are kept in `diagnostics`, so that validation reports them with all the rest.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.name = document.name
        self.data = _as_map(document)
        try:
            self.version = version_of(self.data)
        except TemplateError as error:
            key = next((key for key in VERSION_KEYS if key in self.data), "")
            raise Invalid(document.explain((key,), error)) from None
        self.format = self.version.format
        self.pseudo_parameters = _PSEUDO_PARAMETERS[self.format]
        self._word = word = self.version.word
        self._has_conditions = bool(self.version.condition_functions)
        self._found = Findings()

        self._check_sections()
        self.description = self.data.get(word("description")) or "No description"
        self.mappings = self._section("mappings") if self.format == "cfn" else {}
        reader = ParameterReader(document, self.version, self._found)
        self.parameters = {
            name: reader.read(name, schema) for name, schema in self._section("parameters").items()
        }
        self.hidden = frozenset(name for name, p in self.parameters.items() if p.hidden)
        self.parameter_groups = self.data.get("parameter_groups") or []
        self._check_groups()

        written = self._section("resources")
        self._compiler = Compiler(document, self.version, written)
        self.conditions = {
            name: self._condition(name, test)
            for name, test in (self._section("conditions") if self._has_conditions else {}).items()
        }
        self.resources = {name: self._resource(name, body) for name, body in written.items()}
        self.outputs = {
            name: self._output(name, body) for name, body in self._section("outputs").items()
        }
        self.output_names = tuple(self.outputs)
        self.moved = self._moves() if self.format == "hot" else []
        self.imports = self._imports() if self.format == "hot" else {}
        self.is_static = self._compiler.is_static

    @cached_property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The errors and warnings that do not depend on parameter values or resource types."""
        mistyped_calls = [
            self.document.diagnose(path, why, at_key=True, severity="warning", hint=hint)
            for path, why, hint in self._compiler.mistyped_calls[:_MISTYPED_CALLS_REPORTED]
        ]
        return (*self._found, *self.document.warnings, *mistyped_calls)

    @cached_property
    def circular_conditions(self) -> frozenset[str]:
        uses = {
            name: [
                node.test
                for node in nodes.walk(test)
                if isinstance(node, nodes.Condition) and isinstance(node.test, str)
            ]
            for name, test in self.conditions.items()
        }
        return frozenset(name for cycle in cycles(uses) for name in cycle)

    def describe(
        self, given: Mapping[str, Any], defaults: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """The template's part of the reply to `POST /validate`."""
        parameters = {
            name: parameter.describe(given.get(name), (defaults or {}).get(name))
            for name, parameter in self.parameters.items()
        }
        groups = {"ParameterGroups": self.parameter_groups} if self.parameter_groups else {}
        return {"Description": self.description, "Parameters": parameters, **groups}

    def _check_sections(self) -> None:
        sections = ["description", "parameters", "resources", "outputs"]
        sections += (
            ["parameter_groups", "moved", "import"] if self.format == "hot" else ["mappings"]
        )
        if self._has_conditions:
            sections.append("conditions")
        allowed = [self.version.key, *map(self._word, sections)]
        for key in self.data:
            if key not in allowed:
                message = f"The template section is invalid: {key}"
                self._error((key,), message, self._hint(key, allowed), "InvalidTemplateSection")

    def _section(self, name: str) -> dict[str, Any]:
        key = self._word(name)
        if isinstance(section := self.data.get(key) or {}, dict):
            return section
        self._error((key,), f'"{key}" must be a map of names to definitions.')
        return {}

    def _check_groups(self) -> None:
        def error(path: Path, message: str, hint: str | None = None) -> None:
            self._error(("parameter_groups", *path), f"Parameter Groups error: {message}", hint)

        if not isinstance(self.parameter_groups, list):
            error((), "The parameter_groups should be a list.")
            return
        grouped = set()
        for index, group in enumerate(self.parameter_groups):
            names = group.get("parameters") if isinstance(group, dict) else None
            if not isinstance(names, list):
                error((index,), "The parameters must be provided for each group, as a list.")
                continue
            for place, name in enumerate(map(str, names)):
                path = (index, "parameters", place)
                if name in grouped:
                    error(
                        path, f"The {name} parameter must be assigned to one parameter group only."
                    )
                elif name not in self.parameters and name not in self.pseudo_parameters:
                    message = f"The grouped parameter {name} does not reference a valid parameter."
                    error(path, message, did_you_mean(name, self.parameters))
                grouped.add(name)

    def _moves(self) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
        moves = []
        for key, written in self._section("moved").items():
            old, new = (self._address(each, ("moved", key)) for each in (key, written))
            if old and old == new:
                self._error(("moved", key), f"{key} is moved to where it is.")
            elif old and new:
                moves.append((old, new))
        return moves

    def _imports(self) -> dict[tuple[str, ...], Expression]:
        imports = {}
        for key, written in self._section("import").items():
            path = ("import", key)
            id = Expression(self._compiler.value(written, path), self, path)
            if not (address := self._address(key, path)):
                continue
            if address[0] not in self.resources:
                hint = did_you_mean(address[0], self.resources)
                self._error(path, f"{address[0]} is not a resource of this template.", hint)
            elif id.resources or isinstance(shape_of(id.root), dict | list):
                self._error(path, "An import takes the id of a thing, or a parameter that has it.")
            else:
                imports[address] = id
        return imports

    def _address(self, written: Any, path: Path) -> tuple[str, ...]:
        names = tuple(str(written).split("/")) if isinstance(written, str | int) else ()
        if names and all(0 < len(name) <= 255 and "\0" not in name for name in names):
            return names
        self._error(path, "An address is the names down to a resource, such as web/3/port.")
        return ()

    def _condition(self, name: str, written: Any) -> Any:
        path = (self._word("conditions"), name)
        test = self._compiler.condition(written, path).test
        if isinstance(test, bool | nodes.Node) and not isinstance(test, nodes.ListOf | nodes.MapOf):
            return test
        hint = f"write a boolean or one of {', '.join(self.version.condition_functions)}"
        message = f'The definition of condition "{name}" is invalid.'
        return nodes.InvalidCall(path, TemplateError(message, hint=hint))

    def _resource(self, name: str, body: Any) -> Declaration:
        word = self._word
        path = (word("resources"), name)
        keys = [*_RESOURCE_KEYS]
        keys += ["condition"] if self._has_conditions else []
        keys += ["external_id"] if self.version.since("2016-10-14") else []
        body = self._body(body, path, "resource", keys, required="type")
        type = body.get("type", "")
        if "type" in body and not (type and isinstance(type, str)):
            self._error(
                (*path, word("type")), f"Resource {name} {word('type')} type must be string"
            )
            type = ""
        if name in self.parameters:
            self._error(path, f"Duplicate names: '{name}' is both a parameter and a resource.")
        if "/" in name:
            self._error(path, 'Resource name may not contain "/"')
        if len(name) > 255 or "\0" in name + type:
            self._error(path, "A resource's name may have 255 characters; it and its type, no NUL.")

        def section(key: str, kind: Any) -> Expression:
            where = (*path, word(key))
            root = self._compiler.value(body.get(key), where)
            shape = shape_of(root)
            if shape is not None and not isinstance(shape, kind | Unknown):
                noun = "a map" if kind is dict else "a string"
                self._error(where, f"Resource {name} {word(key)} type must be {noun}")
                root = None
            return Expression(root, self, where, is_map=kind is dict)

        return Declaration(
            name,
            path,
            type,
            self._depends_on(name, body.get("depends_on"), (*path, word("depends_on"))),
            section("properties", dict),
            section("metadata", dict),
            section("update_policy", dict),
            section("deletion_policy", str),
            section("external_id", str),
            self._own_condition(body, path),
            str(body.get("description") or ""),
            self.version.name,
        )

    def _depends_on(self, name: str, written: Any, path: Path) -> dict[str, Path]:
        if written is None:
            return {}
        if isinstance(written, str):
            return {written: path}
        if isinstance(written, list) and all(isinstance(other, str) for other in written):
            return {other: (*path, index) for index, other in enumerate(written)}
        self._error(path, f"Resource {name} {path[-1]} must be a list of strings")
        return {}

    def _output(self, name: str, body: Any) -> Output:
        path = (self._word("outputs"), name)
        keys = ["value", "description", *(["condition"] if self._has_conditions else [])]
        body = self._body(body, path, "output", keys, required="value")
        where = (*path, self._word("value"))
        description = body.get("description")
        return Output(
            "No description given" if description is None else str(description),
            Expression(self._compiler.value(body.get("value"), where), self, where),
            self._own_condition(body, path),
        )

    def _own_condition(self, body: dict[str, Any], path: Path) -> nodes.Condition | None:
        if body.get("condition") is None:
            return None
        return self._compiler.condition(body["condition"], (*path, self._word("condition")))

    def _body(
        self, written: Any, path: Path, what: str, keys: list[str], *, required: str
    ) -> dict[str, Any]:
        """The known keys of a resource or output, under their names in HOT."""
        spelt = {self._word(key): key for key in keys}
        if not isinstance(written, dict):
            written = {}
        for key in written:
            if key not in spelt:
                found = self.document.diagnose(
                    (*path, key),
                    f'"{key}" is not a valid keyword inside a {what} definition',
                    at_key=True,
                    hint=self._hint(key, spelt),
                    # Heat ignores them in CloudFormation.
                    severity="error" if self.format == "hot" else "warning",
                )
                self._found.append(found)
        if self._word(required) not in written:
            self._error(path, f"Each {what} must contain a {self._word(required)} key.")
        return {spelt[key]: value for key, value in written.items() if key in spelt}

    def _hint(self, key: str, allowed: Collection[str]) -> str | None:
        is_early = self.format == "hot" and not self._has_conditions
        if is_early and key in ("conditions", "condition", "external_id"):
            return "it needs heat_template_version: 2016-10-14"
        return one_of(key, allowed)

    def _error(self, path: Path, message: str, hint: str | None = None, kind: str = FAILED) -> None:
        self._found.append(self.document.diagnose(path, message, at_key=True, hint=hint, kind=kind))


def _as_map(document: Document) -> dict[str, Any]:
    """The template's top-level map. Hidden defaults are marked here, before any diagnostic."""
    data = {} if document.data is None else document.data
    if not isinstance(data, dict):
        message = "The template is not a JSON object or YAML mapping."
        raise Invalid(document.diagnose((), message, kind="HTTPBadRequest"))
    for section, default in (("parameters", "default"), ("Parameters", "Default")):
        if isinstance(declared := data.get(section), dict):
            document.secret_paths += [
                (section, name, default)
                for name, schema in declared.items()
                if is_hidden(schema) and default in schema
            ]
    return data


_in_use: WeakValueDictionary[Hashable, Template] = WeakValueDictionary()
"""Bundles share a template while any of them holds it."""


def load_template(text: str, name: str, limits: Limits) -> Template:
    key = text, name, limits.max_values, limits.max_data_depth, limits.max_request_bytes
    if template := _in_use.get(key):
        return template
    document = parse(text, name, limits)
    try:
        template = _in_use[key] = Template(document)
    except RecursionError:  # The depth limit is set higher than Python's stack allows.
        raise Invalid(document.explain((), too_deep(limits))) from None
    return template
