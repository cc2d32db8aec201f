"""TOSCA inputs, their values, and the HOT parameters that they become."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from convergence.frontends.documents import Located, parse, spelling
from convergence.frontends.errors import FrontendError, Place
from convergence.frontends.tosca.source.imports import mapping_at
from convergence.frontends.tosca.source.parser import check_input
from convergence.frontends.tosca.source.sizes import GIB, SIZE_TYPE, whole
from convergence.frontends.values import as_list, call_of, dig

_INTEGERS = ("integer", "PortDef")
_HOT_TYPES = {
    **dict.fromkeys((*_INTEGERS, "float", "number", SIZE_TYPE), "number"),
    "list": "comma_delimited_list",
    "map": "json",
    "boolean": "boolean",
}
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True)
class Input:
    name: str
    schema: Mapping[str, Any]
    value: Any
    """The given value or else the default, in TOSCA's terms. None if there is neither."""
    place: Place

    @property
    def type(self) -> str:
        return str(self.schema["type"])

    def to_hot(self, value: Any) -> Any:
        if self.type == SIZE_TYPE:
            try:
                return whole(value, GIB)
            except ValueError as error:
                raise FrontendError(f"input {self.name!r}: {error}", self.place) from error
        return spelling(value) if self.type == "version" else value

    def parameter(self) -> dict[str, Any]:
        parameter = {
            "type": _HOT_TYPES.get(self.type, "string"),
            "description": self.schema.get("description"),
            "default": None if self.value is None else self.to_hot(self.value),
            "constraints": list(self._constraints()) or None,
        }
        return {key: value for key, value in parameter.items() if value is not None}

    def _constraints(self) -> Iterator[dict[str, Any]]:
        """The constraints that HOT can express. The given value was checked against all of them."""
        hot_type = _HOT_TYPES.get(self.type, "string")
        for operator, operand in map(call_of, as_list(self.schema.get("constraints"))):
            match operator:
                case "equal" | "valid_values" if hot_type in ("string", "number", "boolean"):
                    allowed = [operand] if operator == "equal" else operand
                    yield {"allowed_values": [self.to_hot(each) for each in allowed]}
                case "length":
                    yield {"length": {"min": operand, "max": operand}}
                case "min_length" | "max_length":
                    yield {"length": {operator.removesuffix("_length"): operand}}
                case "pattern":
                    yield {"allowed_pattern": operand}
                case _ if hot_type == "number" and (bounds := self._range(operator, operand)):
                    yield {"range": bounds}

    def _range(self, operator: str, operand: Any) -> dict[str, Any]:
        step = 1 if self.type in _INTEGERS else 0
        match operator:
            case "in_range":
                bounds = zip(("min", "max"), operand, strict=True)
                return {end: self.to_hot(bound) for end, bound in bounds if bound != "UNBOUNDED"}
            case "greater_or_equal":
                return {"min": self.to_hot(operand)}
            case "greater_than":
                return {"min": self.to_hot(operand) + step}
            case "less_or_equal":
                return {"max": self.to_hot(operand)}
            case "less_than":
                return {"max": self.to_hot(operand) - step}
        return {}


def read_inputs(topology: Located, given: Mapping[str, str]) -> dict[str, Input]:
    inputs = {}
    declared = mapping_at(topology, "inputs")
    for name, place in declared.places.items():
        schema = mapping_at(declared, name)
        if not isinstance(schema.get("type"), str):
            raise FrontendError(f"input {name!r} needs a type", place)
        value = schema.get("default")
        if name in given:
            try:
                value = _convert(given[name], schema)
            except (ValueError, KeyError, FrontendError) as error:
                message = f"input {name!r}: the value given is not a valid {schema['type']}"
                raise FrontendError(message, place) from error
        check_input(name, schema, value, place)
        inputs[name] = Input(name, schema, value, place)
    return inputs


def _convert(text: str, schema: Any) -> Any:
    """A value from the command line, as its type reads it."""
    match schema if isinstance(schema, str) else dig(schema, "type"):
        case "integer" | "PortDef":
            return int(text)
        case "float" | "number":
            if not math.isfinite(number := float(text)):
                raise ValueError(text)
            return number
        case "boolean":
            return _TRUTH[text.strip().lower()]
        case "list" if not text.lstrip().startswith("["):
            items = text.split(",") if text else []
            return [_convert(item.strip(), dig(schema, "entry_schema")) for item in items]
        case "list" | "map" | "range" | "PortSpec":
            return parse(text.encode(), "the value")
    return text
