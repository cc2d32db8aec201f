"""Environments: reading them, and merging several with a request's parameters."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from convergence.cached_property import cached_property
from convergence.limits import Limits
from convergence.template.diagnostics import (
    Diagnostic,
    Findings,
    Invalid,
    Severity,
    TemplateError,
    did_you_mean,
    one_of,
)
from convergence.template.model.event_sinks import MOST_SINKS, is_webhook, what_is_wrong
from convergence.template.model.parameters import Parameter
from convergence.template.model.registry import HOOKS, RESTRICTABLE, overlay
from convergence.template.model.template import load_template
from convergence.template.paths import Path
from convergence.template.syntax.document import Document, parse
from convergence.template.syntax.versions import VERSION_KEYS

SECTIONS: Mapping[str, type] = {
    "parameters": dict,
    "parameter_defaults": dict,
    "resource_registry": dict,
    "parameter_merge_strategies": dict,
    "encrypted_param_names": list,
    "event_sinks": list,
}
_MAY_HOLD_SECRETS = "parameters", "parameter_defaults", "event_sinks"
_STRATEGIES = ("overwrite", "merge", "deep_merge")
_MARKS = {
    "hooks": (HOOKS, "hook", "InvalidBreakPointHook"),
    "restricted_actions": (RESTRICTABLE, "restricted_action", "InvalidRestrictedAction"),
}
_BAD_REQUEST = "HTTPBadRequest"


@dataclass(frozen=True)
class Merged:
    environment: dict[str, Any]
    """The merged environment, without its `parameters`."""
    parameters: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def warnings(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "warning"]


def merge_request(
    template_text: str,
    *,
    environment: Mapping[str, Any] | str | None,
    environment_files: Sequence[str],
    files: Mapping[str, str],
    parameters: Mapping[str, Any],
    request_wins: bool,
    limits: Limits,
    template_name: str = "template",
    keep_going: bool = False,
) -> Merged:
    """Merges a request into one environment and one set of parameters.

    As in Heat, `environment_files` are used instead of `environment`, and their parameters override
    the request's unless `request_wins`. With `keep_going`, errors are returned together with the
    valid entries instead of raised, so that the templates can be checked in the same run.
    """
    merger = _Merger(template_text, template_name, files, limits)
    if environment_files and not request_wins:
        merger.start_with(parameters)
    for key in environment_files:
        if key in files:
            merger.add(files[key], key)
        else:
            message = f'The environment file "{key}" is not among the files.'
            merger.found.append(
                Diagnostic(message, hint=did_you_mean(key, files), kind=_BAD_REQUEST)
            )
    if environment and not environment_files:
        text = environment if isinstance(environment, str) else json.dumps(environment, indent=2)
        merger.add(text, "environment")
    given = merger.merged.pop("parameters", {})
    if request_wins or not environment_files:
        given.update(parameters)
    if not keep_going and any(found.severity == "error" for found in merger.found):
        raise Invalid(merger.found)
    return Merged(merger.merged, given, tuple(merger.found))


def patch(stored: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Lay one environment over another. A null in the registry removes a mapping."""
    result = dict(stored)
    for name, section in new.items():
        if name == "resource_registry":
            result[name] = overlay(stored.get(name) or {}, section or {})
        elif isinstance(section, dict):
            result[name] = {**stored.get(name, {}), **section}
        elif section:
            result[name] = section
    return result


class _Merger:
    def __init__(self, text: str, name: str, files: Mapping[str, str], limits: Limits) -> None:
        self._text, self._name, self._files, self._limits = text, name, files, limits
        self._requested: Mapping[str, Any] = {}
        self._strategies: dict[str, str] = {}
        self._document: Document
        self.merged: dict[str, Any] = {}
        self.found = Findings()

    def start_with(self, parameters: Mapping[str, Any]) -> None:
        self._requested = parameters
        self.merged["parameters"] = dict(parameters)

    def add(self, text: str, name: str) -> None:
        try:
            self._document = document = parse(text, name, self._limits, what="environment")
        except Invalid as invalid:
            self.found += invalid.diagnostics
            return
        data = {} if document.data is None else document.data
        if not isinstance(data, dict):
            document.secret_paths.append(())
            self._report((), "The environment is not a valid YAML mapping data type.")
            return
        document.secret_paths += [(key,) for key in _MAY_HOLD_SECRETS if key in data]
        self.found += document.warnings
        sections = {key: value for key, value in data.items() if self._is_section(key, value)}
        strategies = self._read_strategies(sections.pop("parameter_merge_strategies", {}))
        for key, section in sections.items():
            if key == "resource_registry":
                self.merged[key] = overlay(
                    self.merged.get(key, {}), self._valid_entries(section, (key,))
                )
            elif isinstance(section, list):
                self.merged[key] = [*self.merged.get(key, []), *section]
            else:
                for parameter, value in section.items():
                    self._add_parameter(key, parameter, value, strategies)
        self._check_sinks(sections.get("event_sinks", []))

    def _check_sinks(self, sinks: list[Any]) -> None:
        if sinks and len(self.merged["event_sinks"]) > MOST_SINKS:
            self._report(("event_sinks",), f"A stack may have {MOST_SINKS} event_sinks.")
            return
        for place, sink in enumerate(sinks):
            if not is_webhook(sink):
                message = 'Events are sent only to sinks of the type "webhook".'
                self._report(("event_sinks", place), message, severity="warning")
            elif fault := what_is_wrong(sink):
                self._report(("event_sinks", place), fault)

    def _is_section(self, key: str, value: Any) -> bool:
        if key not in SECTIONS:
            self._report((key,), f'environment has wrong section "{key}"', one_of(key, SECTIONS))
        elif value is not None and not isinstance(value, SECTIONS[key]):
            noun = "map" if SECTIONS[key] is dict else "list"
            self._report((key,), f'The environment section "{key}" must be a {noun}.')
        else:
            return value is not None
        return False

    def _valid_entries(self, registry: dict[str, Any], path: Path) -> dict[str, Any]:
        """One level of the registry, without its invalid entries, which are reported."""
        kept: dict[str, Any] = {}
        for key, value in registry.items():
            where = (*path, key)
            if key in _MARKS and value is not None:
                allowed, noun, kind = _MARKS[key]
                given = value if isinstance(value, list) else [value]
                for wrong in (item for item in given if item not in allowed):
                    self._report(
                        where, f'Invalid {noun} type "{wrong}"', one_of(wrong, allowed), kind
                    )
                kept[key] = value if all(item in allowed for item in given) else []
            elif isinstance(value, dict):
                kept[key] = self._valid_entries(value, where)
            elif value is None or (isinstance(value, str) and where[1:] != ("resources",)):
                kept[key] = value
            else:
                noun = "a map" if key == "resources" else "a type or a template"
                self._report(where, f"The registry entry '{key}' must be {noun}.")
        return kept

    def _read_strategies(self, written: dict[str, Any]) -> dict[str, str]:
        for name, strategy in written.items():
            if strategy not in _STRATEGIES:
                self._report(
                    ("parameter_merge_strategies", name),
                    f"The merge strategy '{strategy}' is unknown, and is ignored.",
                    one_of(strategy, _STRATEGIES),
                    severity="warning",
                )
        return {name: strategy for name, strategy in written.items() if strategy in _STRATEGIES}

    def _add_parameter(
        self, section: str, name: str, value: Any, strategies: Mapping[str, str]
    ) -> None:
        path, values = (section, name), self.merged.setdefault(section, {})
        if section == "parameters" and self._root is not None and name not in self._root:
            hint = did_you_mean(name, self._root) or "nested templates read parameter_defaults"
            message = f"The Parameter ({name}) was not defined in template."
            self._report(path, message, hint, "UnknownUserParameter")
            return
        if value is None:
            return
        strategy = strategies.get(name, self._strategies.get(name, strategies.get("default")))
        strategy = strategy or "overwrite"
        if self._strategies.setdefault(name, strategy) != strategy:
            self._report(
                path,
                f"Conflicting merge strategy '{strategy}' for parameter '{name}' "
                f"in file '{self._document.name}'.",
                f"an earlier file has '{self._strategies[name]}'",
                "ConflictingMergeStrategyForParam",
            )
        elif values.get(name) is None or strategy == "overwrite" or name not in self._declared:
            if section == "parameters" and self._requested.get(name, value) != value:
                message = f"This value of '{name}' overrides the one in the request."
                self._report(path, message, "remove one of them", severity="warning")
            values[name] = value
        else:
            try:
                values[name] = _merge(self._declared[name], values[name], value, strategy)
            except TemplateError:
                self._report(
                    path,
                    f"Invalid merge strategy '{strategy}' for parameter '{name}'.",
                    f"these values can't be merged as {self._declared[name].type}",
                    "InvalidMergeStrategyForParam",
                )

    @cached_property
    def _root(self) -> Mapping[str, Parameter] | None:
        """The root template's parameters. None if it is unreadable, which validation reports."""
        with suppress(Invalid):
            return load_template(self._text, self._name, self._limits).parameters
        return None

    @cached_property
    def _declared(self) -> Mapping[str, Parameter]:
        declared: dict[str, Parameter] = {}
        for key, text in self._files.items():
            if any(version in text for version in VERSION_KEYS):
                with suppress(Invalid):
                    declared |= load_template(text, key, self._limits).parameters
        return {**declared, **(self._root or {})}

    def _report(
        self,
        path: Path,
        message: str,
        hint: str | None = None,
        kind: str = _BAD_REQUEST,
        *,
        severity: Severity = "error",
    ) -> None:
        self.found.append(
            self._document.diagnose(
                path, message, at_key=True, hint=hint, kind=kind, severity=severity
            )
        )


def _merge(parameter: Parameter, old: Any, new: Any, strategy: str) -> Any:
    type = parameter.type
    old, new = (parameter.convert(value, parameter.limits) for value in (old, new))
    if type == "boolean":
        raise TemplateError("booleans can't be merged")
    if type != "json" or (isinstance(old, list) and isinstance(new, list)):
        return old + new
    if not old or not new:
        return old or new
    if not isinstance(old, dict) or not isinstance(new, dict):
        raise TemplateError("only maps can be merged")
    if strategy == "deep_merge":
        return _deep_merge(old, new)
    return old | {key: value for key, value in new.items() if value is not None}


def _deep_merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {k: _deep_merge(old.get(k), v) for k, v in new.items() if v is not None}
    return old + new if type(old) is type(new) and type(new) in (str, list) else new
