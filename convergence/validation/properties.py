"""Checks values against a type's properties model."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any, Final, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from convergence.providers.schema import Constraint, Ignored, Properties
from convergence.template.diagnostics import (
    MASK,
    Diagnostic,
    Invalid,
    TemplateError,
    did_you_mean,
    one_of,
)
from convergence.template.model import custom_constraints
from convergence.template.paths import Path, dotted, select
from convergence.template.unknown import UNKNOWN, is_known

P = TypeVar("P", bound=Properties)

_EACH: Final = "*"
"""In a pattern of paths: every item of a list or map."""

_EMPTY: Final[Mapping[str, Callable[[], Any]]] = {
    "string_type": str,
    "int_type": int,
    "float_type": int,
    "number_type": int,
    "bool_type": bool,
    "list_type": list,
    "dict_type": dict,
    "model_type": dict,
}
"""The empty value of a type, by pydantic's word for a value that is not of it."""


class Fault(Enum):
    NAME = auto()
    MISSING = auto()
    TYPE = auto()
    CONSTRAINT = auto()
    TOLERATED = auto()
    """Heat converts the value instead of rejecting it, and so do we."""


@dataclass(frozen=True)
class Problem:
    fault: Fault
    path: Path
    error: TemplateError

    @property
    def subject(self) -> Path:
        """What the message is about: for a wrong or missing key, the map."""
        return self.path[:-1] if self.fault in (Fault.NAME, Fault.MISSING) else self.path

    def hint(self, *, hidden: bool) -> str | None:
        return None if hidden and self.error.quoted else self.error.hint

    def without_keys(self, written: Collection[object]) -> "Problem":
        """Masks the path's keys, except those in `written`. A hidden value's keys are secret."""
        path = tuple(s if isinstance(s, int) or s in written else MASK for s in self.path)
        if self.fault is Fault.NAME and path[-1] == MASK:
            return replace(self, path=path, error=TemplateError(f"Unknown Property {MASK}"))
        return replace(self, path=path)


def parse_properties(
    model: type[P], values: Mapping[str, Any], *, hidden: frozenset[str] = frozenset()
) -> P:
    """The checked properties. `hidden` names those whose values no message may show."""
    try:
        parsed = model.model_validate(values)
    except ValidationError as error:
        if tolerated := _tolerated(error, values):
            return parse_properties(model, _with(values, tolerated), hidden=hidden)
        problems = list(_translate(error, model, values))
    else:
        if not _constrained(model, local=True) or not (problems := _custom(model, values)):
            return parsed
    secrets = [values.get(name) for name in hidden]
    diagnostics = []
    for found in problems:
        is_hidden = found.path[0] in hidden if found.path else False
        problem = found.without_keys(_all_names(model)) if is_hidden else found
        message = scrub(problem.error.message(hidden=is_hidden), secrets)
        if problem.subject:
            message = f"{dotted(problem.subject)}: {message}"
        hint = problem.hint(hidden=is_hidden)
        diagnostics.append(
            Diagnostic(f"Property error: {message}", path=dotted(problem.path), hint=hint)
        )
    raise Invalid(diagnostics)


def find_problems(model: type[Properties], values: Mapping[str, Any]) -> list[Problem]:
    """The problems that are certain, whatever the UNKNOWN values turn out to be."""
    problems: list[Problem] = []
    try:
        model.model_validate(values)
    except ValidationError as error:
        if tolerated := _tolerated(error, values):
            warnings = [_warning(path, values, value) for path, value in tolerated.items()]
            return warnings + find_problems(model, _with(values, tolerated))
        problems += _translate(error, model, values)
    except (TypeError, AttributeError):
        if is_known(values):  # Otherwise a model's own rule has tripped over UNKNOWN.
            raise
    if _constrained(model, local=True):
        reported = {problem.path for problem in problems}
        problems += [found for found in _custom(model, values) if found.path not in reported]
    for name, why in _ignored(model).items():
        if isinstance(values, Mapping) and values.get(name) not in (None, "", {}, 0):
            problems.append(
                Problem(Fault.TOLERATED, (name,), TemplateError(f"it is ignored: {why}"))
            )
    return problems


@cache
def _ignored(model: type[Properties]) -> Mapping[str, str]:
    return {
        field.alias or name: mark.why
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Ignored)
    }


@cache
def has_rules(model: type[Properties]) -> bool:
    """Whether the model, or one within it, has a rule across its fields."""
    return any(
        rule.info.mode == "after"
        for _, inner in _annotations(model, (), ())
        if _is_model(inner)
        for rule in inner.__pydantic_decorators__.model_validators.values()
    )


def cloud_questions(properties: Properties) -> list[tuple[str, Any]]:
    if not _constrained(type(properties), local=False):
        return []
    found = cloud_values(type(properties), properties.plain())
    return [(constraint, value) for constraint, _, value in found]


def cloud_values(model: type[Properties], values: Any) -> Iterator[tuple[str, Path, Any]]:
    """The known values that must be looked up in the cloud."""
    for pattern, constraint in _constrained(model, local=False):
        for path, value in _matching(values, pattern, ()):
            yield constraint, path, value


def scrub(message: str, secrets: Any) -> str:
    """Mask hidden values in a sentence that a model's own rule wrote."""
    if isinstance(secrets, dict | list):
        for secret in secrets.values() if isinstance(secrets, dict) else secrets:
            message = scrub(message, secret)
        return message
    if isinstance(secrets, str | int | float) and len(str(secrets)) > 3:
        return message.replace(str(secrets), MASK)
    return message


def _custom(model: type[Properties], values: Any) -> list[Problem]:
    problems = []
    for pattern, constraint in _constrained(model, local=True):
        for path, value in _matching(values, pattern, ()):
            try:
                custom_constraints.check(constraint, value)
            except TemplateError as error:
                problems.append(Problem(Fault.CONSTRAINT, path, error))
    return problems


def _matching(value: Any, pattern: Path, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, list) and pattern[:1] in ((), (_EACH,)):
        for index, item in enumerate(value):
            yield from _matching(item, pattern[1:], (*path, index))
    elif not pattern:
        if isinstance(value, str | int | float) and value != "":
            yield path, value
    elif isinstance(value, dict):
        for key in value if pattern[0] == _EACH else value.keys() & {pattern[0]}:
            yield from _matching(value[key], pattern[1:], (*path, key))


@cache
def _constrained(model: type[Properties], *, local: bool) -> list[tuple[Path, str]]:
    return [
        (pattern, mark.name)
        for pattern, mark in _annotations(model, (), ())
        if isinstance(mark, Constraint) and custom_constraints.is_local(mark.name) == local
    ]


@cache
def _names(model: type[Properties], pattern: Path) -> list[str]:
    """The keys allowed in the map at this place."""
    return [
        part.alias or name
        for place, inner in _annotations(model, (), ())
        if place == pattern and _is_model(inner)
        for name, part in inner.model_fields.items()
    ]


@cache
def _all_names(model: type[Properties]) -> set[str]:
    return {name for pattern, _ in _annotations(model, (), ()) for name in _names(model, pattern)}


def _is_model(annotation: Any) -> bool:
    is_class = isinstance(annotation, type) and get_origin(annotation) is None
    return is_class and issubclass(annotation, BaseModel)


def _annotations(
    annotation: Any, pattern: Path, above: tuple[Any, ...]
) -> Iterator[tuple[Path, Any]]:
    """Every type and mark within a model, with the pattern of the paths that it applies to."""
    yield pattern, annotation
    if _is_model(annotation):
        if annotation not in above:
            for name, part in annotation.model_fields.items():
                yield from _annotations(part, (*pattern, part.alias or name), (*above, annotation))
        return
    inner = get_args(annotation)
    origin = get_origin(annotation)
    if isinstance(annotation, FieldInfo):
        inner = (annotation.annotation, *annotation.metadata)
    elif isinstance(origin, type) and issubclass(origin, Collection):
        inner, pattern = inner[1:] if issubclass(origin, Mapping) else inner, (*pattern, _EACH)
    for part in inner:
        yield from _annotations(part, pattern, above)


def _tolerated(error: ValidationError, values: Any) -> dict[Path, Any]:
    """By path, what Heat reads in place of a null, or of a fraction where an integer belongs."""
    found: dict[Path, Any] = {}
    for details in error.errors(include_url=False):
        given, kind = details["input"], details["type"]
        if given is None and kind in _EMPTY:
            value = _EMPTY[kind]()
        elif isinstance(given, float) and kind == "int_from_float":
            value = int(given)
        else:
            continue
        # A model may have moved the value, as it does with an old spelling of a property.
        if (path := _path_of(details, values)) and select(values, path) == given:
            found.setdefault(path, value)
    return found


def _with(values: Any, changes: Mapping[Path, Any]) -> Any:
    changed = deepcopy(values)
    for path, value in changes.items():
        select(changed, path[:-1])[path[-1]] = value
    return changed


def _warning(path: Path, values: Any, read: Any) -> Problem:
    if (given := select(values, path)) is None:
        error = TemplateError("null is read as {}", json.dumps(read))
    else:
        error = TemplateError("{} is cut to a whole number", given)
    return Problem(Fault.TOLERATED, path, error)


def _translate(error: ValidationError, model: type[Properties], values: Any) -> Iterator[Problem]:
    reported = set()
    for details in error.errors(include_url=False):
        if details["input"] is UNKNOWN and details["type"] != "extra_forbidden":
            continue
        path = _path_of(details, values)
        if path is not None and path not in reported:
            reported.add(path)
            yield _problem(details, path, model, values)


def _path_of(details: ErrorDetails, value: Any) -> Path | None:
    """Where in the values an error is; None if it may be due to something UNKNOWN."""
    path: Path = ()
    steps, is_missing = details["loc"], details["type"] == "missing"
    for step in steps[:-1] if is_missing else steps:
        if (isinstance(value, dict) and step in value) or (
            isinstance(value, list) and isinstance(step, int) and step < len(value)
        ):
            path, value = (*path, step), select(value, (step,))
        elif not is_known(value):  # The step names one choice of a union, and another may fit.
            return None
    if is_missing:
        return (*path, *steps[-1:])
    is_shape = details["type"] == "extra_forbidden" or (
        details["type"].endswith("_type") and value is not UNKNOWN
    )
    return path if is_shape or is_known(value) else None


def _problem(details: ErrorDetails, path: Path, model: type[Properties], values: Any) -> Problem:
    kind = details["type"]
    if kind == "extra_forbidden" and path:
        pattern = tuple(_EACH if isinstance(step, int) else step for step in path[:-1])
        hint = one_of(path[-1], _names(model, pattern))
        return Problem(Fault.NAME, path, TemplateError(f"Unknown Property {path[-1]}", hint=hint))
    if kind == "missing" and path:
        return Problem(Fault.MISSING, path, TemplateError(f"Property {path[-1]} not assigned"))
    text = details["msg"].removeprefix("Value error, ").replace("Input should", "Value should")
    is_type = kind.endswith(("_type", "_parsing")) or kind == "int_from_float"
    if kind in ("model_type", "dict_type"):
        text = "Value should be a map"
    value = select(values, path)
    if isinstance(value, dict) and not is_type:
        return Problem(Fault.CONSTRAINT, path, TemplateError(text))
    choices = re.findall("'([^']*)'", text) if kind in ("literal_error", "enum") else []
    error = TemplateError(
        f"{text.rstrip('.').replace('{}', '{ }')}; got {{}}",
        repr(value),
        hint=did_you_mean(value, choices),
    )
    return Problem(Fault.TYPE if is_type else Fault.CONSTRAINT, path, error)
