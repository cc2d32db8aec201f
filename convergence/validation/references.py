"""Checks that calls are well formed and that what they name exists."""

from collections.abc import Callable, Mapping
from typing import Any

from convergence.template.cycles import cycles
from convergence.template.diagnostics import Invalid, TemplateError, one_of
from convergence.template.model.blueprint import Blueprint, Definition
from convergence.template.model.template import Template
from convergence.template.paths import Path
from convergence.template.syntax import nodes
from convergence.validation.kinds import Kind, ignores_properties
from convergence.validation.report import Report

_NAMES_IN_A_CYCLE = 100


class References:
    def __init__(self, blueprint: Blueprint, kinds: Mapping[str, Kind], report: Report) -> None:
        self._blueprint = blueprint
        self._template = blueprint.template
        self._kinds = kinds
        self._report = report

    def check(self) -> None:
        blueprint, template = self._blueprint, self._template
        for test in template.conditions.values():
            for node in nodes.walk(test):
                if isinstance(node, nodes.InvalidCall):
                    self._add(node.path, node.error)
        for declaration in template.resources.values():
            self._check_expression(declaration.condition)
        for definition in blueprint.resources.values():
            self._check_resource(definition)
        for output in template.outputs.values():
            self._check_expression(output.condition)
            if (outcome := blueprint.outcome(output.condition)) is not False:
                self._check_expression(output.value.root, outcome is True, _fails_in_output)
        for name in template.conditions:
            try:
                blueprint.decide(name)
            except Invalid as invalid:  # If it is in use, it is already an error.
                self._report.extend(invalid.diagnostics, is_error=False)
        self._check_cycles()

    def _check_resource(self, definition: Definition) -> None:
        declaration = definition.declaration
        for other, path in declaration.depends_on.items():
            if other not in self._template.resources:
                self._add(
                    path,
                    nodes.no_such_resource(other, (definition.name,), self._template.resources),
                )
        is_certain = self._blueprint.outcome(declaration.condition) is True
        if ignores_properties(self._kinds.get(definition.name)):
            # A finding is recorded once, so these stay warnings when the whole body is checked.
            self._check_expression(definition.properties.root, is_certain, _fails_if_unused)
        self._check_expression(declaration.body.root, is_certain)

    def _check_expression(
        self,
        root: Any,
        is_reached: bool = True,
        is_fatal: Callable[[nodes.Read, Blueprint], bool] | None = None,
    ) -> None:
        blueprint = self._blueprint
        for node, is_certain in blueprint.live(root):
            if isinstance(node, nodes.InvalidCall):
                self._add(node.path, node.error)
            elif isinstance(node, nodes.Condition):
                try:
                    blueprint.decide(node)
                except Invalid as invalid:
                    self._report.extend(invalid.diagnostics)
            elif isinstance(node, nodes.Read):
                error = self._read_error(node, is_reached and is_certain)
                if error:
                    is_error = is_fatal is None or is_fatal(node, blueprint)
                    self._report.extend(
                        blueprint.call_error(node, error).diagnostics, is_error=is_error
                    )

    def _read_error(self, node: nodes.Read, is_certain: bool) -> TemplateError | None:
        blueprint = self._blueprint
        name = blueprint.peek(node.argument(0))
        if not isinstance(name, str):
            if isinstance(node, nodes.ReadResource) and _reads_resources(node.argument(0)):
                return TemplateError(
                    "The name of a resource can't be computed from another resource."
                )
            return None
        if isinstance(node, nodes.GetParameter) and name not in blueprint.values:
            return node.missing(name, blueprint)
        if isinstance(node, nodes.GetFile) and name not in blueprint.bundle.sources.files:
            return nodes.no_such_file(name, blueprint.bundle.sources.files)
        if not isinstance(node, nodes.ReadResource):
            return None
        if name not in (blueprint.resources if is_certain else self._template.resources):
            return nodes.no_such_resource(name, node.path[1:-1], self._template.resources)
        attribute = blueprint.peek(node.argument(1))
        if isinstance(attribute, str) and name in self._kinds:
            return _attribute_error(name, self._kinds[name], attribute)
        return None

    def _check_cycles(self) -> None:
        blueprint = self._blueprint
        edges = {
            name: definition.requires
            if self._template.is_static
            else definition.requirements(certain_only=True)
            for name, definition in blueprint.resources.items()
            if blueprint.outcome(definition.declaration.condition) is True
        }
        for cycle in cycles(edges):
            names = (
                cycle if len(cycle) <= _NAMES_IN_A_CYCLE else [*cycle[:_NAMES_IN_A_CYCLE], "..."]
            )
            self._report.add(
                self._template.document.diagnose(
                    self._template.resources[cycle[0]].path,
                    f"Circular Dependency Found: {' -> '.join([*names, cycle[0]])}",
                    at_key=True,
                    hint="each needs the next, by depends_on or a reference",
                    kind="CircularDependencyException",
                )
            )

    def _add(self, path: Path, error: TemplateError) -> None:
        self._report.add(self._template.document.explain(path, error))


def _fails_in_output(node: nodes.Read, blueprint: Blueprint) -> bool:
    """Heat lets an output fail when it is read, unless get_attr is at fault."""
    return isinstance(node, nodes.GetAttribute)


def _fails_if_unused(node: nodes.Read, blueprint: Blueprint) -> bool:
    """Properties that nothing reads still order the resources, which must therefore exist."""
    name = blueprint.peek(node.argument(0))
    is_declared = isinstance(name, str) and name in blueprint.template.resources
    return isinstance(node, nodes.ReadResource) and not is_declared


def _reads_resources(part: Any) -> bool:
    return any(isinstance(node, nodes.ReadResource) for node in nodes.walk(part))


def _attribute_error(name: str, kind: Kind, attribute: str) -> TemplateError | None:
    known: Mapping[str, Any]
    if isinstance(kind, Template):
        known, is_open = kind.outputs, attribute.startswith("resource.")
    else:
        known, is_open = kind.attributes, kind.any_attribute
    if is_open or attribute == "show" or attribute in known:
        return None
    return TemplateError(
        "The Referenced Attribute ({} {}) is incorrect.",
        name,
        attribute,
        hint=one_of(attribute, known),
    )
