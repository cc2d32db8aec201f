"""Checks the values of parameters: a stack's own, and those given to a provider template."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from convergence.template.diagnostics import (
    LIMIT_EXCEEDED,
    Diagnostic,
    Invalid,
    TemplateError,
    did_you_mean,
    one_of,
)
from convergence.template.model import custom_constraints
from convergence.template.model.blueprint import Blueprint
from convergence.template.model.bundle import Bundle
from convergence.template.model.constraints import Custom
from convergence.template.model.parameters import Parameter
from convergence.template.model.template import Template
from convergence.template.paths import Path, dotted
from convergence.template.unknown import UNKNOWN, is_known
from convergence.validation.properties import Fault, Problem
from convergence.validation.report import Question, Report, StopValidation


def check_parameters(blueprint: Blueprint) -> None:
    """Raise unless every value is present, of its type and within its constraints."""
    report = Report()
    with suppress(StopValidation):
        check_values(blueprint, report, required=True)
    report.raise_errors()


def check_immutable(before: Blueprint, after: Blueprint) -> None:
    """Raise if an update changes a parameter that its template calls immutable."""
    changed = [
        parameter
        for name, parameter in after.template.parameters.items()
        if parameter.immutable
        and name in before.parameters
        and is_known(after.parameters[name])
        and before.parameters[name] != after.parameters[name]
    ]
    if changed:
        names = ", ".join(parameter.name for parameter in changed)
        message = f"The following parameters are immutable and may not be updated: {names}"
        raise Invalid(
            after.template.document.diagnose(
                changed[0].path, message, at_key=True, kind="ImmutableParameterModified"
            )
        )


def check_defaults(blueprint: Blueprint, report: Report, *, required: bool) -> None:
    """As in Heat, a default must meet the constraints even if it is not used.

    One of the wrong type is an error only for a stack that needs it.
    """
    template, limits = blueprint.template, blueprint.bundle.limits
    for name, parameter in template.parameters.items():
        if not parameter.has_default or name in blueprint.bundle.parameter_defaults:
            continue
        try:
            parameter.check(parameter.convert(parameter.default, limits), limits, custom=False)
        except TemplateError as error:
            is_typed = parameter.converted_default is not UNKNOWN
            is_error = is_typed or (required and blueprint.takes_default(name))
            report.add(_invalid_default(blueprint, parameter, error), is_error=is_error)


def check_values(blueprint: Blueprint, report: Report, *, required: bool) -> None:
    template, document = blueprint.template, blueprint.template.document
    for name in blueprint.given:
        if name not in template.parameters:
            report.add(
                document.diagnose(
                    (template.version.word("parameters"),),
                    f"The Parameter ({name}) was not defined in template.",
                    at_key=True,
                    hint=did_you_mean(name, template.parameters),
                    kind="UnknownUserParameter",
                )
            )
    for name in blueprint.unset if required else ():
        report.add(
            document.diagnose(
                template.parameters[name].path,
                f"The Parameter ({name}) was not provided.",
                at_key=True,
                hint="give it a value or a default",
                kind="UserParameterMissing",
            )
        )
    for name, parameter in template.parameters.items():
        if name in blueprint.ill_typed and blueprint.takes_default(name):
            found = _invalid_default(blueprint, parameter, blueprint.ill_typed[name])
            report.add(found, is_error=required)
        elif name in blueprint.ill_typed:
            report.add(_invalid(blueprint, parameter, blueprint.ill_typed[name]))
        elif parameter.constraints and not _has_reported_default(blueprint, parameter, report):
            try:
                parameter.check(blueprint.parameters[name], blueprint.bundle.limits)
            except TemplateError as error:
                report.add(_invalid(blueprint, parameter, error))


def questions(blueprint: Blueprint) -> Iterator[Question]:
    for name, parameter in blueprint.template.parameters.items():
        for constraint in parameter.constraints:
            if (
                not isinstance(constraint, Custom)
                or constraint.name not in custom_constraints.CLOUD
            ):
                continue
            value = blueprint.parameters[name]
            for item in value if isinstance(value, list) else [value]:
                if item != "" and is_known(item):
                    error = not_in_cloud(constraint.name, item)
                    if constraint.description:
                        error = TemplateError(constraint.description)
                    yield Question(constraint.name, item, _invalid(blueprint, parameter, error))


def not_in_cloud(constraint: str, value: Any) -> TemplateError:
    return TemplateError(
        f"Error validating value '{{}}': the cloud has no such {constraint}", value
    )


def property_problems(
    template: Template, values: Mapping[str, Any], bundle: Bundle
) -> Iterator[Problem]:
    """A provider template's parameters are the properties of the resource that uses it."""
    for name, value in values.items():
        if (parameter := template.parameters.get(name)) is None:
            hint = one_of(name, template.parameters)
            yield Problem(Fault.NAME, (name,), TemplateError(f"Unknown Property {name}", hint=hint))
        elif value is not None:
            fault = Fault.TYPE
            try:
                converted = parameter.convert(value, bundle.limits, is_property=True)
                fault = Fault.CONSTRAINT
                parameter.check(converted, bundle.limits)
            except TemplateError as error:
                yield Problem(fault, (name,), error)
    for name, parameter in template.parameters.items():
        if not (name in values or parameter.has_default or name in bundle.parameter_defaults):
            hint = f"{template.name} gives it no default"
            yield Problem(
                Fault.MISSING, (name,), TemplateError(f"Property {name} not assigned", hint=hint)
            )


def _has_reported_default(blueprint: Blueprint, parameter: Parameter, report: Report) -> bool:
    if (
        not report.diagnostics
        or blueprint.parameters[parameter.name] != parameter.converted_default
    ):
        return False
    path = dotted((*parameter.path, blueprint.template.version.word("default")))
    return any(found.path == path for found in report.diagnostics)


def _invalid_default(
    blueprint: Blueprint, parameter: Parameter, error: TemplateError
) -> Diagnostic:
    path = (*parameter.path, blueprint.template.version.word("default"))
    return _invalid(blueprint, parameter, error, "Invalid default: ", path)


def _invalid(
    blueprint: Blueprint,
    parameter: Parameter,
    error: TemplateError,
    prefix: str = "",
    path: Path | None = None,
) -> Diagnostic:
    hidden = parameter.name in blueprint.hidden
    message = error.message(hidden=hidden)
    if error.kind != LIMIT_EXCEEDED:
        message = f"Parameter '{parameter.name}' is invalid: {prefix}{message}"
    return blueprint.template.document.diagnose(
        path or parameter.path,
        message,
        at_key=path is None,
        hint=None if hidden else error.hint,
        kind=error.kind,
    )
