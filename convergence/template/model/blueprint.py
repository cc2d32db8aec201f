"""A template bound to parameters: all that can be known before anything is created."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from urllib.parse import quote

from convergence.cached_property import cached_property
from convergence.template.budget import too_deep
from convergence.template.diagnostics import (
    FAILED,
    LIMIT_EXCEEDED,
    MASK,
    Invalid,
    TemplateError,
    did_you_mean,
    property_phrase,
)
from convergence.template.model.bundle import Bundle
from convergence.template.model.declarations import Declaration, Output
from convergence.template.model.expression import Expression
from convergence.template.model.parameters import Parameter
from convergence.template.model.template import Template
from convergence.template.paths import Path
from convergence.template.syntax import nodes
from convergence.template.syntax.nodes import UNCREATED, Resources, Scope
from convergence.template.unknown import UNKNOWN, Unknown
from convergence.template.values import as_text, digest_of

__all__ = ["Blueprint", "Definition", "Expression", "Identity", "Output", "Resources"]

DELETION_POLICIES = ("Delete", "Retain", "Snapshot")

_REGION = "ap-southeast-1"
"""What Heat gives for `AWS::Region`, on any cloud."""


@dataclass(frozen=True)
class Identity:
    stack_name: str
    stack_id: str
    project: str

    @property
    def arn(self) -> str:
        project, name, id = (quote(p, "") for p in (self.project, self.stack_name, self.stack_id))
        return f"arn:openstack:heat::{project}:stacks/{name}/{id}"


class Blueprint:
    """A template together with the parameter values of one stack.

    Binding never fails. A missing or ill-typed value reads as UNKNOWN, and validation reports it.
    """

    def __init__(
        self,
        bundle: Bundle,
        template: Template,
        given: Mapping[str, Any],
        identity: Identity,
        *,
        path: tuple[str, ...] = (),
        inside: tuple[str, ...] = (),
        hidden: frozenset[str] = frozenset(),
        facade: Mapping[str, Any] | None = None,
        text_is_secret: bool = False,
    ) -> None:
        self.bundle = bundle
        self.limits = bundle.limits
        self.template = template
        self.given = given
        self.identity = identity
        self.path = path
        self.inside = inside
        self._text_is_secret = text_is_secret
        if text_is_secret:
            hidden = frozenset(template.parameters)
        self.hidden = template.hidden | hidden if hidden else template.hidden
        self.facade = facade
        self.unset: list[str] = []
        self.ill_typed: dict[str, TemplateError] = {}
        self.parameters: Mapping[str, Any] = {
            name: self._bind(parameter) for name, parameter in template.parameters.items()
        }
        self._outcomes: dict[nodes.Condition | str, bool | Unknown | Invalid] = {}
        self._limit_error: Invalid | None = None

    def _bind(self, parameter: Parameter) -> Any:
        name, is_property = parameter.name, bool(self.path)
        value = self.given.get(name)
        if value is None:
            if (value := self.bundle.parameter_defaults.get(name)) is not None:
                is_property = False
            elif parameter.default is not None:
                if parameter.converted_default is not UNKNOWN or parameter.default is UNKNOWN:
                    return parameter.converted_default
                value, is_property = parameter.default, False  # To learn what is wrong with it.
            elif not (is_property and name in self.given):
                self.unset.append(name)
                return UNKNOWN
        try:
            return parameter.convert(value, self.limits, is_property=is_property)
        except TemplateError as error:
            self.ill_typed[name] = error
            return UNKNOWN

    def takes_default(self, name: str) -> bool:
        return self.given.get(name) is None and self.bundle.parameter_defaults.get(name) is None

    @cached_property
    def values(self) -> Mapping[str, Any]:
        """The parameters and the pseudo parameters."""
        identity = self.identity
        if self.template.format == "hot":
            pseudo = (identity.stack_id, identity.stack_name, identity.project)
        else:
            pseudo = (identity.arn, identity.stack_name, _REGION)
        return {
            **dict(zip(self.template.pseudo_parameters, pseudo, strict=True)),
            **self.parameters,
        }

    @property
    def files(self) -> Mapping[str, str]:
        return self.bundle.sources.files

    def shown_parameters(self) -> dict[str, str]:
        shown = dict(self.values)
        for name, parameter in self.template.parameters.items():
            shown[name] = MASK if name in self.hidden else as_text(parameter.type, shown[name])
        return shown

    @cached_property
    def resources(self) -> Mapping[str, "Definition"]:
        """The resources whose condition is true or not known yet."""
        return {
            name: Definition(declaration, self)
            for name, declaration in self.template.resources.items()
            if declaration.condition is None or self.outcome(declaration.condition) is not False
        }

    @cached_property
    def outputs(self) -> Mapping[str, Output]:
        if self.template.is_static:
            return self.template.outputs
        return {
            name: output
            if self.outcome(output.condition) is not False
            else Output(output.description, Expression(None, self.template, output.value.path))
            for name, output in self.template.outputs.items()
        }

    def has_resource(self, name: str) -> bool:
        declaration = self.template.resources.get(name)
        return declaration is not None and self.outcome(declaration.condition) is not False

    def evaluate(self, expression: Expression, resources: Resources) -> Any:
        """The result may share parts with the template: copy it before changing it."""
        if expression.is_constant:
            return {} if expression.is_map and expression.root is None else expression.root
        return self.evaluate_in(Scope(self, resources), expression)

    def evaluate_in(self, scope: Scope, expression: Expression) -> Any:
        value = scope.value(expression.root)
        if not expression.is_map or isinstance(value, dict) or value is UNKNOWN:
            return value
        if not value:
            return {}
        message = f"The value of {expression.path[-1]} must be a map."
        raise Invalid(self.template.document.diagnose(expression.path, message))

    def peek(self, part: Any) -> Any:
        """Evaluates a compiled value before any resource exists. An error gives UNKNOWN."""
        if not isinstance(part, nodes.Node):
            return part
        if self._limit_error is None:
            try:
                return Scope(self, UNCREATED).value(part)
            except Invalid as invalid:
                self._remember_limit_error(invalid)
        return UNKNOWN

    def live(self, part: Any) -> Iterator[tuple[nodes.Node, bool]]:
        """The nodes that conditions don't rule out, each with whether it is sure to be used."""
        pending = [(part, True)]
        while pending:
            node, is_certain = pending.pop()
            if not isinstance(node, nodes.Node):
                continue
            yield node, is_certain
            if not isinstance(node, nodes.If):
                pending += [(inner, is_certain) for inner in node.parts()][::-1]
            elif (outcome := self.outcome(node.condition)) is UNKNOWN:
                pending += [(node.otherwise, False), (node.then, False), (node.condition, False)]
            else:
                pending.append((node.then if outcome else node.otherwise, is_certain))

    def attribute_reads(self, name: str) -> Iterator[Path]:
        """What follows the resource's name in each `get_attr` of it, if known and no secret."""
        bodies = [definition.declaration.body for definition in self.resources.values()]
        for expression in (*bodies, *(output.value for output in self.outputs.values())):
            for node, _ in self.live(expression.root) if name in expression.resources else ():
                if not isinstance(node, nodes.GetAttribute):
                    continue
                given = self.peek(node.arguments)
                if (
                    isinstance(given, list)
                    and given[:1] == [name]
                    and all(isinstance(step, str | int) for step in given)
                    and not self.is_secret(Expression(node.arguments, self.template, node.path))
                ):
                    yield tuple(given[1:])

    def outcome(self, condition: nodes.Condition | None) -> bool | Unknown:
        """Whether a condition is true. An invalid condition gives UNKNOWN."""
        try:
            return condition is None or self.decide(condition)
        except Invalid:
            return UNKNOWN

    def decide(self, condition: nodes.Condition | str) -> bool | Unknown:
        """Whether a condition, given as a node or by name, is true. Raises if it is invalid."""
        if condition not in self._outcomes:
            if self._limit_error:
                raise self._limit_error.with_traceback(None)
            try:
                self._outcomes[condition] = self._evaluate_condition(condition)
            except Invalid as invalid:
                self._outcomes[condition] = self._remember_limit_error(invalid)
        if isinstance(outcome := self._outcomes[condition], Invalid):
            raise outcome.with_traceback(None)
        return outcome

    def _evaluate_condition(self, condition: nodes.Condition | str) -> bool | Unknown:
        template = self.template
        path: Path
        if isinstance(condition, str):
            test, path = (
                template.conditions[condition],
                (template.version.word("conditions"), condition),
            )
            if condition in template.circular_conditions:
                message = f'Circular definition for condition "{condition}"'
                raise Invalid(template.document.diagnose(path, message, at_key=True))
        else:
            test, path = condition.test, condition.path
        try:
            value = Scope(self, UNCREATED).value(test)
            if isinstance(value, bool | Unknown):
                return value
            if isinstance(condition, str):
                error = TemplateError(
                    f'The definition of condition "{condition}" is invalid: {{}} is not a boolean.',
                    repr(value),
                )
            elif value is None:
                return True
            elif isinstance(value, str) and value in template.conditions:
                return self.decide(value)
            else:
                hint = did_you_mean(value, template.conditions)
                error = TemplateError('Invalid condition "{}"', value, hint=hint)
        except RecursionError:
            error = too_deep(self.limits)
        hidden = self.is_secret(Expression(test, template, path))
        raise Invalid(template.document.explain(path, error, hidden=hidden))

    def _remember_limit_error(self, invalid: Invalid) -> Invalid:
        """After one expression has hit a limit, no more time is spent on others."""
        if invalid.kind == LIMIT_EXCEEDED:
            self._limit_error = invalid
        return invalid

    def is_secret(self, expression: Expression) -> bool:
        """Whether a value may be made from a hidden parameter."""
        if self._text_is_secret or expression.reads_facade:
            return True
        return not self.hidden.isdisjoint(expression.parameters)

    def call_error(self, call: nodes.Call, error: TemplateError) -> Invalid:
        """The error of a failed call. Attributes may be secret, so their values are masked."""
        inputs = Expression(call.arguments, self.template, call.path)
        hidden = self.is_secret(inputs) or bool(inputs.resources)
        found = self.template.document.explain(call.path, error, hidden=hidden)
        if found.kind == FAILED and call.path[2:3] == (self.template.version.word("properties"),):
            found = replace(found, phrase=property_phrase(call.path[:4], found.message))
        return Invalid(found)


class Position(NamedTuple):
    file: str
    line: int


class Definition:
    """One resource of a blueprint: its declaration, seen with the parameters bound."""

    def __init__(self, declaration: Declaration, blueprint: Blueprint) -> None:
        self.declaration = declaration
        self._blueprint = blueprint
        self.name = declaration.name
        self.type = declaration.type
        self.description = declaration.description
        self.properties = declaration.properties
        self.metadata = declaration.metadata
        self.update_policy = declaration.update_policy

    @property
    def property_expressions(self) -> Mapping[str, Expression]:
        """Empty if `properties` is itself a function."""
        return self.declaration.property_expressions

    @property
    def depends_on(self) -> frozenset[str]:
        """The explicit dependencies, less those whose condition is false."""
        return frozenset(filter(self._blueprint.has_resource, self.declaration.depends_on))

    @property
    def deletion_policy(self) -> str:
        written = self._blueprint.peek(self.declaration.deletion_policy.root)
        policy = written.capitalize() if isinstance(written, str) else None
        return policy if policy in DELETION_POLICIES else "Delete"

    @property
    def external_id(self) -> str | None:
        written = self._blueprint.peek(self.declaration.external_id.root)
        return str(written) if written and isinstance(written, str | int) else None

    @property
    def has_unknown_external_id(self) -> bool:
        return self._blueprint.peek(self.declaration.external_id.root) is UNKNOWN

    @property
    def position(self) -> Position:
        document = self._blueprint.template.document
        return Position(document.name, document.locate(self.declaration.path, at_key=True).line)

    @cached_property
    def requires(self) -> frozenset[str]:
        """`depends_on`, and references on the branches that conditions choose."""
        if self._blueprint.template.is_static:
            return self.declaration.static_requires
        return self.requirements(certain_only=False)

    def requirements(self, *, certain_only: bool) -> frozenset[str]:
        blueprint = self._blueprint
        names = set(self.declaration.depends_on)
        for node, is_certain in blueprint.live(self.declaration.body.root):
            if isinstance(node, nodes.ReadResource) and (is_certain or not certain_only):
                name = blueprint.peek(node.argument(0))
                if isinstance(name, list) and name:
                    name = name[0]
                if isinstance(name, str):
                    names.add(name)
        return frozenset(filter(blueprint.has_resource, names))

    @cached_property
    def digest(self) -> str:
        """If this digest and the dependencies are unchanged, so are the resolved values."""
        declaration = self.declaration
        if not declaration.inputs:
            return declaration.digest
        return digest_of([declaration.digest, *map(self._input, declaration.inputs)])

    def _input(self, node: nodes.Node) -> Any:
        blueprint = self._blueprint
        if isinstance(node, nodes.If):
            return blueprint.outcome(node.condition)
        if isinstance(node, nodes.GetFacade):
            return dict(blueprint.facade or {})
        if isinstance(node, nodes.FindInMap):
            return blueprint.template.mappings
        assert isinstance(node, nodes.Read)
        name = blueprint.peek(node.argument(0))
        if isinstance(node, nodes.GetFile):
            files = blueprint.files
            keys = [name] if isinstance(name, str) else sorted(files)
            return [blueprint.bundle.file_digest(key) for key in keys if key in files]
        if isinstance(name, str):
            return blueprint.bundle.condensed(blueprint.values.get(name))
        return blueprint.values
