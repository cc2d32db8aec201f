"""The parameters that a template declares."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from convergence.cached_property import cached_property
from convergence.limits import Limits
from convergence.template.budget import Budget
from convergence.template.diagnostics import (
    LIMIT_EXCEEDED,
    Diagnostic,
    TemplateError,
    one_of,
)
from convergence.template.model import constraints
from convergence.template.model.constraints import Constraint, Custom
from convergence.template.paths import Path
from convergence.template.syntax.document import Document, parse_json
from convergence.template.syntax.versions import Version
from convergence.template.unknown import UNKNOWN, is_a_long_list_of_text, is_known
from convergence.template.values import CFN_TYPES, convert, from_property

_HOT_KEYS = ("type", "description", "default", "constraints", "hidden", "label", "immutable")
_CFN_KEYS = (
    *("Type", "Description", "Default", "NoEcho", "Label", "ConstraintDescription"),
    *("AllowedValues", "AllowedPattern", "MinLength", "MaxLength", "MinValue", "MaxValue"),
)


@dataclass(frozen=True)
class Parameter:
    name: str
    path: Path
    type: str
    """The type's name in HOT, even in a CloudFormation template."""
    default: Any = None
    description: Any = ""
    label: Any = None
    hidden: bool = False
    immutable: bool = False
    tags: tuple[Any, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    limits: Limits = field(default_factory=Limits, compare=False)
    _last_list: list[Any] = field(default_factory=list, init=False, compare=False, repr=False)
    """As given and as converted, so that the members of a group check it once and share it."""

    @property
    def has_default(self) -> bool:
        return self.default is not None

    @cached_property
    def converted_default(self) -> Any:
        try:
            return self.convert(self.default, self.limits)
        except TemplateError:  # Reported with the declaration.
            return UNKNOWN

    def convert(self, given: Any, limits: Limits, *, is_property: bool = False) -> Any:
        if type(given) is str and self.type == "string":
            return given
        if not (is_property and is_a_long_list_of_text(given)):
            return self._convert(given, limits, is_property)
        if (last := self._last_list[:])[:1] != [given]:
            last = self._last_list[:] = [given, self._convert(given, limits, is_property)]
        return last[1]

    def _convert(self, given: Any, limits: Limits, is_property: bool) -> Any:
        if isinstance(given, dict | list):
            Budget(limits).admit(given)
        if is_property:
            given = from_property(self.type, given)
        if self.type == "json" and isinstance(given, str):
            with suppress(ValueError):  # `convert` says what is wrong with it.
                return parse_json(given, self.name, limits).data
        value = convert(self.type, given)
        if value is not given and isinstance(value, dict | list):
            Budget(limits).admit(value)
        return value

    def check(self, value: Any, limits: Limits, *, custom: bool = True) -> None:
        """Raise a TemplateError if a converted value breaks a constraint that needs no cloud."""
        if not self.constraints or not is_known(value):
            return
        for constraint in self.constraints:
            try:
                if custom or not isinstance(constraint, Custom):
                    constraint.check(value, limits)
            except TemplateError as error:
                if constraint.description and error.kind != LIMIT_EXCEEDED:
                    raise TemplateError(constraint.description) from None
                raise

    def describe(self, given: Any = None, default: Any = None) -> dict[str, Any]:
        """As `POST /validate` shows it."""
        shown = {
            "Type": CFN_TYPES[self.type],
            "Label": self.label or self.name,
            "Description": self.description or "",
            "NoEcho": "true" if self.hidden else "false",
            "Default": self.default if default is None else default,
            "Value": given if given and is_known(given) else None,
            "Tags": list(self.tags) or None,
            "ConstraintDescription": " ".join(
                constraint.description for constraint in self.constraints if constraint.description
            )
            or None,
        }
        for constraint in self.constraints:
            shown |= {k: v for k, v in constraint.describe().items() if v is not None}
        return {key: value for key, value in shown.items() if value is not None}


def is_hidden(schema: Any) -> bool:
    return isinstance(schema, dict) and (
        bool(schema.get("hidden")) or str(schema.get("NoEcho")).lower() == "true"
    )


class ParameterReader:
    """Reads declarations. An invalid one still gives a parameter, so its uses are not reported."""

    def __init__(self, document: Document, version: Version, found: list[Diagnostic]) -> None:
        self._document = document
        self._version = version
        self._found = found

    def read(self, name: str, schema: Any) -> Parameter:
        version, word = self._version, self._version.word
        path = (word("parameters"), name)
        if not isinstance(schema, dict):
            self._error(path, f"Invalid parameter ({name}), expected a mapping")
            return Parameter(name, path, "string", UNKNOWN)
        allowed: tuple[str, ...] = _CFN_KEYS
        if version.format == "hot":
            allowed = (*_HOT_KEYS, "schema", *(["tags"] if version.since("2018-03-02") else []))
        self._check_keys(schema, allowed, path, f"parameter ({name})")
        hidden = is_hidden(schema)
        if (type := self._type(name, schema, path)) is None:
            return Parameter(name, path, "string", UNKNOWN, hidden=hidden)
        if not isinstance(tags := schema.get("tags", []), list):
            self._error((*path, "tags"), f"Tags property should be a list for parameter: {name}")
            tags = []
        return Parameter(
            name,
            path,
            type,
            schema.get(word("default")),
            schema.get(word("description")),
            schema.get(word("label")),
            hidden,
            bool(schema.get("immutable")),
            tuple(tags),
            tuple(self._constraints(name, schema, type, path)),
            self._document.limits,
        )

    def _type(self, name: str, schema: dict[str, Any], path: Path) -> str | None:
        key = self._version.word("type")
        types = {self._version.word(type): type for type in CFN_TYPES}
        if key not in schema:
            self._error(path, f"Missing parameter type for parameter: {name}", at_key=True)
        elif (given := str(schema[key])) in types:
            return types[given]
        else:
            self._error((*path, key), f"Invalid type ({given})", one_of(given, types))
        return None

    def _constraints(
        self, name: str, schema: dict[str, Any], type: str, path: Path
    ) -> Iterator[Constraint]:
        written = self._hot(name, schema, path) if self._version.format == "hot" else _cfn(schema)
        for where, kind, given, description in written:
            try:
                yield constraints.build(kind, given, description, type)
            except TemplateError as error:
                message = f"Parameter '{name}' is invalid: {error.message()}"
                self._error((*path, *where), message, error.hint)

    def _hot(
        self, name: str, schema: dict[str, Any], path: Path
    ) -> Iterator[tuple[Path, str, Any, Any]]:
        if (written := schema.get("constraints")) is None:
            return
        if not isinstance(written, list):
            message = f"Invalid parameter constraints for parameter {name}, expected a list"
            self._error((*path, "constraints"), message, "start each constraint with '- '")
            return
        kinds = [k for k in constraints.KINDS if k != "modulo" or self._version.since("2017-02-24")]
        for index, entry in enumerate(written):
            where = ("constraints", index)
            if not isinstance(entry, dict):
                self._error((*path, *where), "Invalid parameter constraints, expected a mapping")
                continue
            keys = ("description", *constraints.KINDS)
            is_clean = self._check_keys(entry, keys, (*path, *where), "parameter constraints")
            if present := [kind for kind in kinds if kind in entry]:
                yield (*where, present[0]), present[0], entry[present[0]], entry.get("description")
            elif is_clean:
                hint = "modulo needs version 2017-02-24" if "modulo" in entry else None
                self._error((*path, *where), "No constraint expressed", hint)
            for ignored in present[1:]:
                self._found.append(
                    self._document.diagnose(
                        (*path, *where, ignored),
                        f"'{ignored}' is ignored: an item holds one constraint.",
                        at_key=True,
                        severity="warning",
                        hint="start each constraint with '- '",
                    )
                )

    def _check_keys(
        self, given: dict[str, Any], allowed: tuple[str, ...], path: Path, what: str
    ) -> bool:
        unknown = [key for key in given if key not in allowed]
        for key in unknown:
            self._error((*path, key), f"Invalid key '{key}' for {what}", one_of(key, allowed), True)
        return not unknown

    def _error(
        self, path: Path, message: str, hint: str | None = None, at_key: bool = False
    ) -> None:
        self._found.append(
            self._document.diagnose(
                path, message, at_key=at_key, hint=hint, kind="InvalidSchemaError"
            )
        )


def _cfn(schema: dict[str, Any]) -> Iterator[tuple[Path, str, Any, Any]]:
    description = schema.get("ConstraintDescription")
    for kind, noun in (("range", "Value"), ("length", "Length")):
        if present := [key for key in (f"Min{noun}", f"Max{noun}") if key in schema]:
            yield (
                (present[0],),
                kind,
                {key[:3].lower(): schema[key] for key in present},
                description,
            )
    for kind, key in (("allowed_values", "AllowedValues"), ("allowed_pattern", "AllowedPattern")):
        if key in schema:
            yield (key,), kind, schema[key], description
