"""Compiled expressions. Data with no function in it stays plain data."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final, Protocol

from convergence.limits import Limits
from convergence.template.budget import Budget
from convergence.template.diagnostics import Invalid, TemplateError, did_you_mean
from convergence.template.functions.base import Function, UsageError, expect, items
from convergence.template.paths import Path, dotted, select, select_parameter
from convergence.template.syntax.sections import TemplateSections
from convergence.template.unknown import UNKNOWN, Unknown, is_known

OMITTED: Final = object()
"""What an `if` with no third item gives when false: the list or map around it drops the item."""


class Resources(Protocol):
    """The resources of a stack, as functions read them. Either method may return UNKNOWN."""

    def reference(self, name: str) -> Any: ...

    def attribute(self, name: str, attribute: str | None, path: Path) -> Any:
        """One attribute, or a map of all attributes if `attribute` is None."""


class Uncreated:
    """Resources of which nothing is known yet."""

    def reference(self, name: str) -> Any:
        return UNKNOWN

    def attribute(self, name: str, attribute: str | None, path: Path) -> Any:
        return UNKNOWN


UNCREATED: Final = Uncreated()


class BoundTemplate(Protocol):
    """What nodes read from a template whose parameters have values. `Blueprint` implements it."""

    limits: Limits
    facade: Mapping[str, Any] | None

    @property
    def template(self) -> TemplateSections: ...

    @property
    def values(self) -> Mapping[str, Any]: ...

    @property
    def files(self) -> Mapping[str, str]: ...

    def has_resource(self, name: str) -> bool: ...

    def decide(self, condition: "Condition") -> bool | Unknown: ...

    def call_error(self, call: "Call", error: TemplateError) -> Invalid: ...


class Scope(Budget):
    """The context of one evaluation: what it can read, and how much data it has produced."""

    __slots__ = ("blueprint", "resources")

    def __init__(self, blueprint: BoundTemplate, resources: Resources) -> None:
        super().__init__(blueprint.limits)
        self.blueprint = blueprint
        self.resources = resources

    def value(self, part: Any) -> Any:
        if not isinstance(part, Node):
            return part
        value = part.evaluate(self)
        return None if value is OMITTED else value


class Node:
    """Not an `ABC`, whose `isinstance` would cost more than most evaluations."""

    __slots__ = ()

    @abstractmethod
    def evaluate(self, scope: Scope) -> Any: ...

    @abstractmethod
    def parts(self) -> Iterable[Any]: ...


@dataclass(slots=True, eq=False)
class ListOf(Node):
    items: list[Any]

    def evaluate(self, scope: Scope) -> Any:
        values = [item.evaluate(scope) if isinstance(item, Node) else item for item in self.items]
        return [value for value in values if value is not OMITTED]

    def parts(self) -> Iterable[Any]:
        return self.items


@dataclass(slots=True, eq=False)
class MapOf(Node):
    entries: dict[str, Any]
    computed: list[tuple[str, Node]]

    def evaluate(self, scope: Scope) -> Any:
        result = self.entries.copy()
        for key, node in self.computed:
            if (value := node.evaluate(scope)) is OMITTED:
                del result[key]
            else:
                result[key] = value
        return result

    def parts(self) -> Iterable[Any]:
        return self.entries.values()


@dataclass(slots=True, eq=False)
class InvalidCall(Node):
    """An invalid call. As in Heat, it is an error only on a branch that conditions select."""

    path: Path
    error: TemplateError

    def evaluate(self, scope: Scope) -> Any:
        raise Invalid(scope.blueprint.template.document.explain(self.path, self.error))

    def parts(self) -> Iterable[Any]:
        return ()


@dataclass(slots=True, eq=False)
class Call(Node):
    """A function of its arguments alone. The subclasses read the stack."""

    function: Function
    arguments: Any
    path: Path

    def evaluate(self, scope: Scope) -> Any:
        arguments = scope.value(self.arguments)
        if scope.met_unknown and not is_known(arguments):
            return UNKNOWN
        try:
            return self.apply(arguments, scope)
        except TemplateError as error:
            raise scope.blueprint.call_error(self, with_usage(error, self.function)) from None

    def apply(self, arguments: Any, scope: Scope) -> Any:
        assert self.function.apply
        self.function.check(arguments, scope.limits)
        return self.function.apply(arguments, scope)

    def parts(self) -> Iterable[Any]:
        return (self.arguments,)


class Read(Call):
    """Reads something by name: the arguments, or the first of them."""

    __slots__ = ()

    def argument(self, index: int) -> Any:
        """One argument, still compiled; None if there is none."""
        given = self.arguments.items if isinstance(self.arguments, ListOf) else self.arguments
        if isinstance(given, list):
            return given[index] if index < len(given) else None
        return None if index else given

    @property
    def name(self) -> str | None:
        """None if it is computed."""
        first = self.argument(0)
        return first if isinstance(first, str) else None

    def apply(self, arguments: Any, scope: Scope) -> Any:
        value = self.read(arguments, scope)
        scope.admit(value)
        return value

    @abstractmethod
    def read(self, arguments: Any, scope: Scope) -> Any: ...


class GetParameter(Read):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        name, *path = (arguments,) if isinstance(arguments, str) else items(arguments, 1)
        values = scope.blueprint.values
        if expect(name, str, "the name") not in values:
            raise self.missing(name, scope.blueprint)
        return select_parameter(values[name], path) if path else values[name]

    def missing(self, name: str, blueprint: BoundTemplate) -> TemplateError:
        if self.function.name == "Ref":
            return no_such_resource(
                name, self.path, [*blueprint.values, *blueprint.template.resources]
            )
        hint = did_you_mean(name, blueprint.values) or "the template declares no such parameter"
        return TemplateError("The Parameter ({}) was not provided.", name, hint=hint)


class GetFile(Read):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        files = scope.blueprint.files
        if expect(arguments, str, "the name") not in files:
            raise no_such_file(arguments, files)
        return files[arguments]


class ReadResource(Read):
    __slots__ = ()

    def existing(self, name: Any, scope: Scope) -> str:
        if not scope.blueprint.has_resource(expect(name, str, "the resource's name")):
            raise no_such_resource(name, self.path, scope.blueprint.template.resources)
        return str(name)


class GetResource(ReadResource):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        return scope.resources.reference(self.existing(arguments, scope))


class GetAttribute(ReadResource):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        name, *rest = items(arguments, 1)
        attribute = expect(rest[0], str, "the attribute") if rest and rest[0] is not None else None
        return self.fetch(scope.resources, self.existing(name, scope), attribute, tuple(rest[1:]))

    def fetch(self, resources: Resources, name: str, attribute: str | None, path: Path) -> Any:
        return resources.attribute(name, attribute, path)


class GetAttributeThenSelect(GetAttribute):
    """`get_attr` in HOT 2013-05-23, where a group does not pass the path on to its members."""

    __slots__ = ()

    def fetch(self, resources: Resources, name: str, attribute: str | None, path: Path) -> Any:
        return select(resources.attribute(name, attribute, ()), path)


FACADE_KEYS: Final = {
    "metadata": "Metadata",
    "deletion_policy": "DeletionPolicy",
    "update_policy": "UpdatePolicy",
}


class GetFacade(Read):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        self.function.check(arguments, scope.limits)
        if (facade := scope.blueprint.facade) is None:
            raise TemplateError(f"{self.function.name} works only in a nested template.")
        key = next(hot for hot, cfn in FACADE_KEYS.items() if arguments in (hot, cfn))
        return facade.get(key) or ("Delete" if key == "deletion_policy" else {})


class FindInMap(Read):
    __slots__ = ()

    def read(self, arguments: Any, scope: Scope) -> Any:
        found: Any = scope.blueprint.template.mappings
        for key in map(str, items(arguments, 3, 3)):
            if not isinstance(found, dict) or key not in found:
                hint = did_you_mean(key, found) if isinstance(found, dict) else None
                raise TemplateError("Fn::FindInMap finds no key '{}'.", key, hint=hint)
            found = found[key]
        return found


@dataclass(slots=True, eq=False)
class Condition(Node):
    """A place that takes a boolean, a condition's name, or a function that gives either."""

    test: Any
    path: Path

    def evaluate(self, scope: Scope) -> Any:
        outcome = scope.blueprint.decide(self)
        scope.met_unknown |= outcome is UNKNOWN
        return outcome

    def parts(self) -> Iterable[Any]:
        return (self.test,)


@dataclass(slots=True, eq=False)
class Not(Node):
    operand: Condition

    def evaluate(self, scope: Scope) -> Any:
        outcome = self.operand.evaluate(scope)
        return outcome if outcome is UNKNOWN else not outcome

    def parts(self) -> Iterable[Any]:
        return (self.operand,)


@dataclass(slots=True, eq=False)
class Junction(Node):
    operands: list[Condition]
    decisive: bool
    """One operand with this outcome settles it: false for `and`, true for `or`."""

    def evaluate(self, scope: Scope) -> Any:
        result: Any = not self.decisive
        for operand in self.operands:
            outcome = operand.evaluate(scope)
            if outcome is self.decisive:
                return outcome
            if outcome is UNKNOWN:
                result = UNKNOWN
        return result

    def parts(self) -> Iterable[Any]:
        return self.operands


@dataclass(slots=True, eq=False)
class If(Node):
    condition: Condition
    then: Any
    otherwise: Any

    def evaluate(self, scope: Scope) -> Any:
        if (outcome := self.condition.evaluate(scope)) is UNKNOWN:
            return UNKNOWN
        branch = self.then if outcome else self.otherwise
        return branch.evaluate(scope) if isinstance(branch, Node) else branch

    def parts(self) -> Iterable[Any]:
        return (self.condition, self.then, self.otherwise)


def walk(part: Any) -> Iterator[Node]:
    """Every node, on every branch."""
    pending = [part]
    while pending:
        if isinstance(node := pending.pop(), Node):
            yield node
            pending += node.parts()


def with_usage(error: TemplateError, function: Function) -> TemplateError:
    if not isinstance(error, UsageError):
        return error
    return TemplateError(
        f'Incorrect arguments to "{function.name}": {error.text}.',
        *error.quoted,
        hint=error.hint or f"write {function.name}: {function.usage}",
    )


def no_such_resource(name: str, path: Path, declared: Collection[str]) -> TemplateError:
    return TemplateError(
        f'The specified reference "{{}}" (in {dotted(path)}) is incorrect.',
        name,
        kind="InvalidTemplateReference",
        hint="its condition is false" if name in declared else did_you_mean(name, declared),
    )


def no_such_file(name: str, files: Iterable[str]) -> TemplateError:
    return TemplateError(
        'No content found in the "files" section for get_file path: {}',
        name,
        hint=did_you_mean(name, files, 0.8),
    )
