"""The five types of parameter, and how a given value becomes one."""

import hashlib
import json
import math
from collections.abc import Callable, Mapping
from typing import Any

from convergence.template.diagnostics import TemplateError
from convergence.template.unknown import UNKNOWN, is_a_long_list_of_text, is_known

_BOOLEANS = dict.fromkeys(("1", "t", "true", "on", "y", "yes"), True) | dict.fromkeys(
    ("0", "f", "false", "off", "n", "no"), False
)


def as_number(value: Any) -> float:
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        for parse in (int, float):
            try:
                number: float = parse(value)
            except ValueError:
                continue
            if isinstance(number, int) or math.isfinite(number):
                return number
    raise TemplateError('Value "{}" is not a number.', value)


def _as_boolean(value: Any) -> bool:
    if (known := _BOOLEANS.get(str(value).strip().lower())) is None:
        raise TemplateError("Unrecognized value '{}', acceptable values are true and false.", value)
    return known


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [str(item) if is_known(item) else UNKNOWN for item in value]
    if not isinstance(value, str):
        raise TemplateError("Value must be a comma-delimited list string, not {}.", value)
    return value.split(",") if value else []


def _as_json(value: Any) -> Any:
    if not isinstance(value, str) or not value:
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError) as error:
        raise TemplateError("Value must be valid JSON: {}", error) from None


_CONVERTERS: Mapping[str, Callable[[Any], Any]] = {
    "string": lambda value: str(value) if is_known(value) else UNKNOWN,
    "number": as_number,
    "comma_delimited_list": _as_list,
    "json": _as_json,
    "boolean": _as_boolean,
}
CFN_TYPES = {name: name.title().replace("_", "") for name in _CONVERTERS}
"""Each type's name in CloudFormation and in the API, by its name in HOT."""


def convert(type: str, value: Any) -> Any:
    return value if value is UNKNOWN else _CONVERTERS[type](value)


def from_property(type: str, value: Any) -> Any:
    """What a provider template's parameter is given for a property, before `convert`."""
    if value is None:
        return {"number": 0, "boolean": False, "json": {}}.get(type, "")
    if type == "string" and isinstance(value, dict | list):
        raise TemplateError("Value must be a string; got {}", value)
    if type != "comma_delimited_list" or not isinstance(value, list):
        return value
    if is_a_long_list_of_text(value):
        return ",".join(value)
    if not is_known(value):
        return UNKNOWN
    if all(isinstance(item, dict) for item in value):
        value = [f".member.{i}.{k}={v}" for i, item in enumerate(value) for k, v in item.items()]
    return ",".join("" if item is None else str(item) for item in value)


def as_text(type: str, value: Any) -> str:
    """As the API shows a parameter."""
    if not is_known(value):
        return ""
    if type == "json":
        return json.dumps(value)
    return ",".join(value) if isinstance(value, list) else str(value)


_CANONICAL = json.JSONEncoder(sort_keys=True, default=lambda unknown: {"": repr(unknown)})


def digest_of(value: Any) -> str:
    return hashlib.blake2b(_CANONICAL.encode(value).encode(), digest_size=16).hexdigest()
