"""Counts the data that a document or an expression expands to."""

from typing import Any

from convergence.limits import Limits
from convergence.template.diagnostics import TemplateError, over_limit
from convergence.template.inline import require_thread
from convergence.template.unknown import UNKNOWN, is_a_long_list_of_text

_QUICK_VALUES = 10_000
_QUICK_CHARACTERS = 2**20


def too_deep(limits: Limits) -> TemplateError:
    return over_limit("the data is nested too deeply", limits, "max_data_depth")


def too_many(limits: Limits) -> TemplateError:
    return over_limit("the data expands to too many values", limits, "max_values")


def too_long(limits: Limits) -> TemplateError:
    return over_limit("the data expands to too much text", limits, "max_request_bytes")


def too_slow(limits: Limits) -> TemplateError:
    return over_limit("the expression takes too long", limits, "max_expression_seconds")


class Budget:
    """Code that can multiply data counts it here first, so a limit is hit before memory is used."""

    __slots__ = ("characters", "limits", "met_unknown", "values")

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.values = 0
        self.characters = 0
        self.met_unknown = False

    def spend(self, values: int = 0, characters: int = 0) -> None:
        self.values += values
        self.characters += characters
        if self.values > self.limits.max_values:
            raise too_many(self.limits)
        if self.characters > self.limits.max_request_bytes:
            raise too_long(self.limits)
        if self.values > _QUICK_VALUES or self.characters > _QUICK_CHARACTERS:
            require_thread()

    def admit(self, value: Any, times: int = 1) -> None:
        """Counts every part of a value, including parts that aliases share."""
        if type(value) is str:
            self.spend(times, len(value) * times)
            return
        self.spend(times)
        level, depth = [value], 0
        while level:
            depth += 1
            below: list[Any] = []
            characters = 0
            for item in level:
                if isinstance(item, str):
                    characters += len(item)
                elif isinstance(item, dict | list):
                    if depth > self.limits.max_data_depth:
                        raise too_deep(self.limits)
                    self.spend(len(item) * times)
                    if isinstance(item, dict):
                        characters += sum(len(str(key)) for key in item)
                        below += item.values()
                    elif is_a_long_list_of_text(item):
                        characters += sum(map(len, item))
                    else:
                        below += item
                elif item is UNKNOWN:
                    self.met_unknown = True
            self.spend(0, characters * times)
            level = below
