"""Validates one stack, without its nested stacks."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from convergence.cached_property import cached_property
from convergence.groups.policies import ignored_keys
from convergence.providers.abilities import Snapshots
from convergence.providers.catalog import Catalog
from convergence.providers.schema import Properties
from convergence.template.budget import too_long, too_many
from convergence.template.diagnostics import (
    LIMIT_EXCEEDED,
    Diagnostic,
    Invalid,
    TemplateError,
    one_of,
    property_phrase,
)
from convergence.template.model.blueprint import (
    DELETION_POLICIES,
    Blueprint,
    Definition,
    Expression,
)
from convergence.template.model.template import Template
from convergence.template.paths import Path, dotted, select
from convergence.template.syntax import nodes
from convergence.template.unknown import UNKNOWN, is_known
from convergence.validation import parameters
from convergence.validation.implied import siblings
from convergence.validation.kinds import Kind, ignores_properties, kind_of
from convergence.validation.properties import (
    Fault,
    Problem,
    cloud_values,
    find_problems,
    has_rules,
    scrub,
)
from convergence.validation.references import References
from convergence.validation.report import Question, Report, StopValidation

# All the values of a stack together may be this many times the request size limit.
_TEXT_PER_STACK = 8


class _Opaque(nodes.Uncreated):
    prefix = "reference-to-"

    def reference(self, name: str) -> Any:
        return self.prefix + name


_OPAQUE = _Opaque()


class Strictness(Enum):
    STRUCTURAL = auto()
    """Only what is wrong for all parameter values is an error. A broken constraint is a warning."""
    DRAFT = auto()
    """For a root whose parameters may be left out. Values made from them give only warnings."""
    STRICT = auto()


def validate_nested(blueprint: Blueprint, catalog: Catalog) -> Report:
    """The strict pass over a nested stack that is about to be created."""
    report = Report(strict=1)
    with suppress(StopValidation):
        StackCheck(blueprint, catalog, report, Strictness.STRICT).run()
    return report


@dataclass
class StackCheck:
    blueprint: Blueprint
    catalog: Catalog
    report: Report
    strictness: Strictness
    _properties: dict[str, Any] = field(default_factory=dict)
    _values: int = 0
    _characters: int = 0

    def run(self) -> None:
        blueprint, report, template = self.blueprint, self.report, self.blueprint.template
        report.extend(template.diagnostics)
        shape = (template, *self.kinds.values())
        is_validated = shape in blueprint.bundle.validated
        before = len(report.diagnostics)
        if not is_validated:
            parameters.check_defaults(
                blueprint, report, required=self.strictness is Strictness.STRICT
            )
        if self.strictness is not Strictness.STRUCTURAL:
            parameters.check_values(
                blueprint, report, required=self.strictness is Strictness.STRICT
            )
        if not is_validated:
            References(blueprint, self.kinds, report).check()
            if template.is_static and len(report.diagnostics) == before and not report.errors:
                blueprint.bundle.validated.add(shape)
        if self.strictness is Strictness.STRICT:
            report.questions += parameters.questions(blueprint)
        for name, definition in blueprint.resources.items():
            if name in self.kinds:
                self._check_resource(definition, self.kinds[name])

    def check_outputs(self) -> None:
        """An output that can only fail is legal, and worth a warning."""
        for output in self.blueprint.outputs.values():
            self._evaluate(output.value, is_error=False)

    @cached_property
    def kinds(self) -> Mapping[str, Kind]:
        """The kind of each resource whose type exists. Unknown types are reported."""
        blueprint, found = self.blueprint, {}
        for name, definition in blueprint.resources.items():
            if definition.type:
                path = (*blueprint.path, name)
                if (kind := self.find_kind(definition, definition.type, path)) is not None:
                    found[name] = kind
        return found

    def find_kind(self, owner: Definition, type: str, path: tuple[str, ...]) -> Kind | None:
        blueprint = self.blueprint
        try:
            return kind_of(type, path, blueprint.inside, blueprint.bundle, self.catalog)
        except Invalid as invalid:
            self.report.extend(invalid.diagnostics)
        except TemplateError as error:
            where = (*owner.declaration.path, blueprint.template.version.word("type"))
            if len(path) > len(blueprint.path) + 1:
                where = self.place_of(owner, type)
            is_written = select(blueprint.template.data, where) == type
            shown = error
            if not is_written and blueprint.is_secret(owner.properties):
                shown = TemplateError(scrub(error.message(), type), kind=error.kind)
            self._add(where, shown)
        return None

    def place_of(self, owner: Definition, member_type: str) -> Path:
        """Where a group's properties name the type of its members."""
        written = select(self.blueprint.template.data, owner.properties.path)
        return (*owner.properties.path, *next(_paths_to(written, member_type), ()))

    def properties(self, definition: Definition) -> Any:
        """The properties as far as they are known. One that fails is reported, and is UNKNOWN."""
        if definition.name not in self._properties:
            values = self._evaluate(definition.properties)
            if values is UNKNOWN and definition.property_expressions:
                values = {
                    key: self._evaluate(expression)
                    for key, expression in definition.property_expressions.items()
                }
            self._properties[definition.name] = values
        return self._properties[definition.name]

    def _evaluate(self, expression: Expression, *, is_error: bool | None = None) -> Any:
        blueprint = self.blueprint
        if expression.is_constant:
            return blueprint.evaluate(expression, nodes.UNCREATED)
        scope = nodes.Scope(blueprint, nodes.UNCREATED)
        try:
            value = blueprint.evaluate_in(scope, expression)
        except Invalid as invalid:
            if is_error is None:
                is_error = self.strictness is Strictness.STRICT or not expression.parameters
            self.report.extend(invalid.diagnostics, is_error=is_error)
            value = UNKNOWN
        self._values += scope.values
        self._characters += scope.characters
        limits = scope.limits
        if self._values > limits.max_values:
            self._add(expression.path, too_many(limits))
        if self._characters > limits.max_request_bytes * _TEXT_PER_STACK:
            self._add(expression.path, too_long(limits))
        return value

    def _check_resource(self, definition: Definition, kind: Kind) -> None:
        declaration = definition.declaration
        if declaration.deletion_policy.root is not None:
            self._check_deletion_policy(declaration.deletion_policy, kind)
        if declaration.external_id.root is not None and self._evaluate(declaration.external_id):
            if declaration.depends_on:
                message = f"Invalid dependency with external {definition.type} resource"
                hint = "a resource with an external_id can't have depends_on"
                self._add(
                    next(iter(declaration.depends_on.values())), TemplateError(message, hint=hint)
                )
            self._check_external_id(declaration.external_id)
            return
        if not definition.metadata.is_constant:
            self._evaluate(definition.metadata)
        if definition.update_policy.root is not None:
            self._check_update_policy(definition, kind)
        if ignores_properties(kind):
            self._evaluate(definition.properties, is_error=False)
            return
        if (values := self.properties(definition)) is UNKNOWN:
            return
        self.check_properties(definition.properties, kind, values)
        if self.strictness is Strictness.STRUCTURAL or isinstance(kind, Template):
            return
        if key := getattr(kind, "property_with_resource_names", None):
            self._check_resource_names(definition.properties, key, values)
        if definition.properties.resources and has_rules(kind.Properties):
            self._check_rules(definition.properties, kind.Properties)
        if self.strictness is Strictness.STRICT:
            for constraint, path, value in cloud_values(kind.Properties, values):
                problem = Problem(
                    Fault.CONSTRAINT, path, parameters.not_in_cloud(constraint, value)
                )
                found = self._diagnose(problem, definition.properties, values)
                self.report.questions.append(Question(constraint, value, found))
        check = getattr(kind, "check_siblings", None)
        if check and (sentence := check(self._siblings[definition.name], self._siblings)):
            problem = Problem(Fault.CONSTRAINT, (), TemplateError(sentence))
            self._report([problem], definition.properties, values, self.strictness)

    def _check_resource_names(self, source: Expression, key: str, values: Any) -> None:
        """They are not references, so a wrong name would only deny a guest, much later."""
        names = values.get(key) if isinstance(values, dict) else None
        if isinstance(names, list) and _narrowed(source, (key,)).is_constant:
            for at, name in enumerate(names):
                if isinstance(name, str) and name not in self.blueprint.resources:
                    error = TemplateError(f"AccessPolicy resource {name} not in stack")
                    self._add((*source.path, key, at), error)

    def _check_rules(self, source: Expression, model: type[Properties]) -> None:
        """Rules across properties, which pydantic skips while any of them is UNKNOWN.

        A reference is sure to be some opaque string, so another such string can stand in for it.
        """
        try:
            values = self.blueprint.evaluate(source, _OPAQUE)
        except Invalid:  # Already reported.
            return
        if is_known(values):
            broken = (
                problem
                for problem in find_problems(model, values)
                if problem.fault is Fault.CONSTRAINT
                and not problem.error.quoted
                and _OPAQUE.prefix not in problem.error.text
            )
            self._report(broken, source, values, self.strictness)

    @cached_property
    def _siblings(self) -> Mapping[str, Any]:
        return siblings(self.blueprint)

    def check_properties(
        self, source: Expression, kind: Kind, values: Any, strictness: Strictness | None = None
    ) -> None:
        if isinstance(kind, Template):
            problems = list(parameters.property_problems(kind, values, self.blueprint.bundle))
        else:
            problems = find_problems(kind.Properties, values)
        if problems:
            template = kind if isinstance(kind, Template) else None
            self._report(problems, source, values, strictness or self.strictness, template)

    def _check_external_id(self, expression: Expression) -> None:
        template = self.blueprint.template
        if names := sorted(template.hidden & expression.parameters):
            message = f"{names[0]} is hidden, but an external_id is stored and shown as it is."
            self.report.add(template.document.diagnose(expression.path, message), is_error=False)

    def _check_deletion_policy(self, expression: Expression, kind: Kind) -> None:
        policy = self._evaluate(expression)
        if policy is UNKNOWN or policy is None:
            return
        allowed = list(DELETION_POLICIES)
        if self.blueprint.template.version.since("2016-10-14"):
            allowed += [name.lower() for name in DELETION_POLICIES]
        if policy not in allowed:
            hint = one_of(policy, DELETION_POLICIES)
            error = TemplateError('Invalid deletion policy "{}"', policy, hint=hint)
        elif policy.lower() == "snapshot" and not isinstance(kind, Snapshots):
            error = TemplateError(
                '"Snapshot" deletion policy not supported', hint="use Delete or Retain"
            )
        else:
            return
        self._add(expression.path, error, hidden=self.blueprint.is_secret(expression))

    def _check_update_policy(self, definition: Definition, kind: Kind) -> None:
        source = definition.update_policy
        if not (values := self._evaluate(source)) or values is UNKNOWN:
            return
        model: type[Properties] | None = None if isinstance(kind, Template) else kind.UpdatePolicy
        if model is not None:
            self._report(find_problems(model, values), source, values, self.strictness)
            for key in ignored_keys(model, values):
                said = f"The update policy of {definition.type} has no {key}, so this is ignored."
                document = self.blueprint.template.document
                found = document.diagnose((*source.path, key), said, at_key=True)
                self.report.add(found, is_error=False)
        elif not isinstance(kind, Template):  # A provider template may read it as its facade.
            found = self.blueprint.template.document.diagnose(
                source.path,
                f"{definition.type} has no update policy, so this is ignored.",
                at_key=True,
            )
            self.report.add(found, is_error=False)

    def _report(
        self,
        problems: Iterable[Problem],
        source: Expression,
        values: Any,
        strictness: Strictness,
        template: Template | None = None,
    ) -> None:
        for problem in problems:
            is_literal = _narrowed(source, problem.path).is_constant
            match problem.fault:
                case Fault.TOLERATED:
                    is_error = False
                case Fault.NAME:
                    is_error = True
                case Fault.MISSING if template is not None:
                    # A draft may leave any parameter to an environment that is yet to come.
                    is_error = self.report.strict > 0
                case Fault.MISSING:
                    is_error = strictness is not Strictness.STRUCTURAL
                case Fault.TYPE:
                    is_error = strictness is Strictness.STRICT or is_literal
                case Fault.CONSTRAINT:
                    is_error = strictness is Strictness.STRICT or (
                        strictness is Strictness.DRAFT and is_literal
                    )
            self.report.add(self._diagnose(problem, source, values, template), is_error=is_error)

    def _diagnose(
        self, problem: Problem, source: Expression, values: Any, template: Template | None = None
    ) -> Diagnostic:
        blueprint = self.blueprint
        concealed = template.hidden.intersection(values) if template else frozenset()
        hidden = blueprint.is_secret(_narrowed(source, problem.path)) or not concealed.isdisjoint(
            problem.path[:1]
        )
        if hidden:
            problem = problem.without_keys(_written_keys(source, problem))
        secrets = [blueprint.parameters.get(name) for name in blueprint.hidden & source.parameters]
        message = scrub(problem.error.message(hidden=hidden), secrets)
        path, document = (*source.path, *problem.path), blueprint.template.document
        if problem.error.kind == LIMIT_EXCEEDED:
            return document.explain(path, problem.error)
        line = document.locate(path).line
        subject = (*source.path, *problem.subject)
        return document.diagnose(
            path,
            f"Property error: {dotted(subject)}: {message}",
            at_key=problem.fault is Fault.NAME or not problem.path,
            hint=problem.hint(hidden=hidden),
            phrase=property_phrase(subject, message),
            conceal=any(document.locate((*source.path, key)).line == line for key in concealed),
        )

    def _add(self, path: Path, error: TemplateError, *, hidden: bool = False) -> None:
        self.report.add(self.blueprint.template.document.explain(path, error, hidden=hidden))


def _narrowed(source: Expression, path: Path) -> Expression:
    """The smallest part of an expression that gives the value at a path."""
    root = source.root
    for step in path:
        if isinstance(root, nodes.MapOf):
            root = root.entries.get(str(step))
        else:  # In a list, an `if` may have shifted the indexes.
            break
    return Expression(root, source.template, source.path)


def _written_keys(source: Expression, problem: Problem) -> list[str | int]:
    """The steps of a problem's path that are written in the template, not computed."""
    written = select(source.template.document.data, source.path)
    keys = [step for step in problem.path if _has_key(written, step)]
    return [*keys, *problem.path[-1:]] if problem.fault is Fault.MISSING else keys


def part_of(source: Expression, path: Path) -> Expression:
    """The part of an expression that is written at a path of the template."""
    part = _narrowed(source, path[len(source.path) :])
    return Expression(part.root, source.template, path)


def _paths_to(data: Any, wanted: str) -> Iterator[Path]:
    if data == wanted:
        yield ()
    elif isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from ((key, *path) for path in _paths_to(item, wanted))


def _has_key(data: Any, key: str | int) -> bool:
    if isinstance(data, dict):
        return key in data or _has_key([*data.values()], key)
    return isinstance(data, list) and any(_has_key(item, key) for item in data)
