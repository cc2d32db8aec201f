"""The constraints that a template puts on its parameters."""

import json
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from convergence.limits import Limits
from convergence.template.diagnostics import TemplateError, brief, did_you_mean, one_of
from convergence.template.functions import sandbox
from convergence.template.model import custom_constraints
from convergence.template.values import as_number, convert


@dataclass(frozen=True)
class Constraint(ABC):
    description: str | None
    types: ClassVar[tuple[str, ...]]

    @abstractmethod
    def check(self, value: Any, limits: Limits) -> None:
        """Raises `TemplateError` if the converted value breaks the constraint."""

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """Its part of a parameter in the reply to `POST /validate`."""


@dataclass(frozen=True)
class Range(Constraint):
    least: float | None
    most: float | None
    types: ClassVar[tuple[str, ...]] = ("number",)

    def holds(self, amount: float) -> bool:
        return (self.least is None or amount >= self.least) and (
            self.most is None or amount <= self.most
        )

    def check(self, value: Any, limits: Limits) -> None:
        if not self.holds(value):
            raise TemplateError(
                f"{{}} is out of range (min: {self.least}, max: {self.most})", value
            )

    def describe(self) -> dict[str, Any]:
        return {"MinValue": self.least, "MaxValue": self.most}


class Length(Range):
    types = ("string", "comma_delimited_list", "json")

    def check(self, value: Any, limits: Limits) -> None:
        if not isinstance(value, str | list | dict):
            raise TemplateError("{} has no length", value)
        if not self.holds(len(value)):
            bounds = f"(min: {self.least}, max: {self.most})"
            raise TemplateError(f"length ({{}}) is out of range {bounds}", len(value))

    def describe(self) -> dict[str, Any]:
        return {"MinLength": self.least, "MaxLength": self.most}


@dataclass(frozen=True)
class Modulo(Constraint):
    step: int
    offset: int
    types: ClassVar[tuple[str, ...]] = ("number",)

    def check(self, value: Any, limits: Limits) -> None:
        if value % self.step != self.offset:
            rule = f"a multiple of {self.step} with an offset of {self.offset}"
            raise TemplateError(f"{{}} is not {rule}", value)

    def describe(self) -> dict[str, Any]:
        return {"Step": self.step, "Offset": self.offset}


@dataclass(frozen=True)
class AllowedValues(Constraint):
    written: list[Any]
    converted: frozenset[Any]
    types = ("string", "number", "boolean", "comma_delimited_list")

    def check(self, value: Any, limits: Limits) -> None:
        for item in value if isinstance(value, list) else [value]:
            if item not in self.converted:
                raise TemplateError(
                    f"{{}} is not an allowed value {brief(json.dumps(self.written), 1000)}",
                    json.dumps(item),
                    hint=did_you_mean(item, map(str, self.written)),
                )

    def describe(self) -> dict[str, Any]:
        return {"AllowedValues": self.written}


@dataclass(frozen=True)
class AllowedPattern(Constraint):
    pattern: str
    types = ("string",)

    def check(self, value: Any, limits: Limits) -> None:
        if not sandbox.matches(self.pattern, value, limits):
            raise TemplateError(f'"{{}}" does not match pattern "{self.pattern}"', value)

    def describe(self) -> dict[str, Any]:
        return {"AllowedPattern": self.pattern}


@dataclass(frozen=True)
class Custom(Constraint):
    name: str
    types = AllowedValues.types

    def check(self, value: Any, limits: Limits) -> None:
        custom_constraints.check(self.name, value)

    def describe(self) -> dict[str, Any]:
        return {"CustomConstraint": self.name}


KINDS = ("modulo", "range", "length", "allowed_values", "allowed_pattern", "custom_constraint")


def build(kind: str, given: Any, description: Any, parameter_type: str) -> Constraint:
    """A constraint from its HOT spelling."""
    constraint = _build(kind, given, str(description) if description else None, parameter_type)
    if parameter_type not in constraint.types:
        raise TemplateError(
            f"{type(constraint).__name__} constraint invalid for {parameter_type}",
            hint=f"it applies to {', '.join(constraint.types)}",
        )
    return constraint


def _build(kind: str, given: Any, description: str | None, parameter_type: str) -> Constraint:
    if kind == "modulo":
        step, offset = _numbers(kind, given, "step", "offset")
        if step is None or offset is None or step % 1 or offset % 1:
            raise TemplateError("A modulo constraint must have a whole step and a whole offset.")
        if abs(offset) >= abs(step) or step * offset < 0:
            raise TemplateError("The offset must be smaller than the step, and have the same sign.")
        return Modulo(description, int(step), int(offset))
    if kind in ("range", "length"):
        least, most = _numbers(kind, given, "min", "max")
        if least is None and most is None:
            raise TemplateError(
                f"A {kind} constraint must have a min value and/or a max value specified."
            )
        if kind == "length" and float in (type(least), type(most)):
            raise TemplateError("min/max length must be integral")
        return (Range if kind == "range" else Length)(description, least, most)
    if kind == "allowed_values":
        if not isinstance(given, list):
            raise TemplateError("AllowedValues must be a list")
        item_type = parameter_type if parameter_type in ("number", "boolean") else "string"
        return AllowedValues(description, given, frozenset(convert(item_type, v) for v in given))
    if not isinstance(given, str):
        raise TemplateError(f"{kind} must be a string")
    if kind == "custom_constraint":
        return Custom(description, given)
    try:
        re.compile(given)
    except (re.error, RecursionError, OverflowError) as error:
        raise TemplateError(f"allowed_pattern is not a regular expression: {error}") from None
    return AllowedPattern(description, given)


def _numbers(kind: str, given: Any, *names: str) -> list[float | None]:
    if not isinstance(given, dict):
        raise TemplateError(f"Invalid {kind} constraint, expected a mapping")
    for key in given:
        if key not in names:
            raise TemplateError(
                f"Invalid key '{key}' for {kind} constraint", hint=one_of(key, names)
            )
    return [None if given.get(name) is None else as_number(given[name]) for name in names]
