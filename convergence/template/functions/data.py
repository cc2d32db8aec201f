"""Functions over lists and maps."""

import json
import math
import re
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from convergence.limits import Limits
from convergence.template.budget import Budget
from convergence.template.diagnostics import TemplateError
from convergence.template.functions import sandbox
from convergence.template.functions.base import Function, UsageError, a_list, expect, items, keys
from convergence.template.unknown import UNKNOWN


def _or_empty(value: Any, kind: type, what: str) -> Any:
    return kind() if value is None else expect(value, kind, what)


def _hashable(value: Any) -> Hashable:
    """A key that is equal for equal values, so that a search can use a set."""
    if isinstance(value, dict):
        return frozenset((key, _hashable(item)) for key, item in value.items())
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def _map_merge(arguments: Any, budget: Budget) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for item in items(arguments):
        merged.update(_or_empty(item, dict, "an item to merge"))
    return merged


def _map_replace(arguments: Any, budget: Budget) -> dict[str, Any]:
    source, changes = (_or_empty(item, dict, "each item") for item in items(arguments, 2, 2))
    keys(changes, allowed=("keys", "values"))
    new_keys = _or_empty(changes.get("keys"), dict, "keys")
    new_values = _or_empty(changes.get("values"), dict, "values")
    result = {}
    for old, value in source.items():
        key = old if new_keys.get(old) is None else _as_key(new_keys[old])
        if key != old and (key in source or key in result):
            side = "input" if key in source else "output"
            raise TemplateError(f"key replacement {{}} collides with a key in the {side} map", key)
        if not isinstance(value, dict | list) and _as_key(value) in new_values:
            value = new_values[_as_key(value)]
            budget.admit(value)
        result[key] = value
    return result


def _as_key(value: Any) -> str:
    """Converts a scalar to a map key in the way that the loader does."""
    if isinstance(value, dict | list):
        raise UsageError("a key can't be a list or map")
    return value if isinstance(value, str) else json.dumps(value)


def _concat(arguments: Any, budget: Budget) -> list[Any]:
    return [item for given in items(arguments) for item in _or_empty(given, list, "each item")]


def _concat_unique(arguments: Any, budget: Budget) -> list[Any]:
    first: dict[Hashable, Any] = {}
    for item in _concat(arguments, budget):
        first.setdefault(_hashable(item), item)
    return list(first.values())


def _filter(arguments: list[Any], budget: Budget) -> Any:
    unwanted, given = arguments
    if not given:
        return given
    dropped = set(map(_hashable, expect(unwanted or [], list, "the first item")))
    return [
        item for item in expect(given, list, "the second item") if _hashable(item) not in dropped
    ]


def _contains(arguments: list[Any], budget: Budget) -> bool:
    wanted, within = arguments
    if isinstance(wanted, str) and isinstance(within, str):
        return wanted in within
    return wanted in expect(within, list, "the second item")


def _check_repeat(arguments: Any, limits: Limits, *, in_step: bool = False) -> None:
    keys(arguments, "for_each", "template")
    expect(arguments["for_each"], dict, "for_each")
    if in_step:
        expect(arguments.get("permutations", True), bool, "permutations")


def _repeat(
    arguments: dict[str, Any], budget: Budget, *, maps: bool = True, in_step: bool = False
) -> list[Any]:
    for_each, template = arguments["for_each"], arguments["template"]
    permute = not in_step or arguments.get("permutations", True)
    if not for_each:
        raise UsageError("for_each is empty")
    columns = [
        list(given)
        if maps and permute and isinstance(given, dict)
        else _or_empty(given, list, "each value of for_each")
        for given in for_each.values()
    ]
    if not permute and len({len(given) for given in for_each.values() if given is not None}) > 1:
        raise UsageError("with permutations off, the lists of for_each must be equally long")
    lengths = list(map(len, columns))
    count = math.prod(lengths) if permute else min(lengths)
    # Every copy is scanned for each placeholder, so many placeholders count as extra copies.
    budget.admit(template, times=count * (1 + len(for_each) // 16))

    def fill(part: Any, row: tuple[Any, ...]) -> Any:
        if isinstance(part, str):
            for name, value in zip(for_each, row, strict=True):
                if name in part:
                    if not isinstance(value, str):
                        expect(value, str, "each item to put in")
                    if len(value) > len(name):
                        budget.spend(0, part.count(name) * (len(value) - len(name)))
                    part = part.replace(name, value)
            return part
        if isinstance(part, dict):
            return {fill(key, row): fill(item, row) for key, item in part.items()}
        return [fill(item, row) for item in part] if isinstance(part, list) else part

    rows = product(*columns) if permute else zip(*columns, strict=False)
    return [fill(template, row) for row in rows]


def _check_yaql(arguments: Any, limits: Limits) -> None:
    keys(arguments, "expression", allowed=("expression", "data"))
    if expect(arguments["expression"], str, "the expression") is not UNKNOWN:
        sandbox.check_syntax(arguments["expression"], limits)


def _yaql(arguments: dict[str, Any], budget: Budget) -> Any:
    result = sandbox.run(
        "evaluate", arguments["expression"], arguments.get("data", {}), budget.limits
    )
    budget.admit(result)
    return result


def _select(arguments: list[Any], budget: Budget) -> Any:
    index, within = arguments
    if within and isinstance(within, str):
        try:
            within = json.loads(within)
        except (ValueError, RecursionError):
            raise UsageError("a string to select from must be JSON") from None
        budget.admit(within)
    if within is None or within == "":
        return ""
    if isinstance(within, dict):
        return within.get(expect(index, str, "the key"), "")
    try:
        return expect(within, list, "the second item")[int(index)]
    except IndexError:
        return ""
    except (ValueError, TypeError, OverflowError):
        raise UsageError("the index must be an integer") from None


_MEMBER = re.compile(r"\.member\.([0-9]{1,9})\.([^=]*)=(.*)", re.DOTALL)


def _member_list_to_map(arguments: list[Any], budget: Budget) -> dict[str, str]:
    key, value = (expect(name, str, "a field's name") for name in arguments[:2])
    members: dict[int, dict[str, str]] = {}
    for item in expect(arguments[2], list, "the third item"):
        if found := _MEMBER.fullmatch(expect(item, str, "each member")):
            members.setdefault(int(found[1]), {})[found[2]] = found[3]
    ordered = (members[index] for index in sorted(members))
    return {member[key]: member[value] for member in ordered if key in member and value in member}


MAP_MERGE = Function("map_merge", "[MAP, ...]", "Merges maps; a later key wins.", _map_merge)
MAP_REPLACE = Function(
    "map_replace",
    "[MAP, {keys: {OLD: NEW}, values: {OLD: NEW}}]",
    "Renames keys and swaps values at the top level of a map.",
    _map_replace,
)
CONCAT = Function("list_concat", "[LIST, ...]", "Joins lists into one.", _concat)
CONCAT_UNIQUE = Function(
    "list_concat_unique", "[LIST, ...]", "Joins lists, dropping repeated items.", _concat_unique
)
FILTER = Function(
    "filter", "[VALUES, LIST]", "Gives a list without the given values.", _filter, a_list(2, 2)
)
CONTAINS = Function(
    "contains", "[VALUE, LIST]", "Tells whether a list holds a value.", _contains, a_list(2, 2)
)
EQUALS = Function(
    "equals",
    "[VALUE, VALUE]",
    "Tells whether two values are equal.",
    lambda pair, budget: pair[0] == pair[1],
    a_list(2, 2),
)
REPEAT_LISTS = Function(
    "repeat",
    "{for_each: {PLACEHOLDER: LIST}, template: VALUE}",
    "Fills in a template once for each combination of items.",
    partial(_repeat, maps=False),
    _check_repeat,
    ordered=True,
)
REPEAT_MAPS = replace(REPEAT_LISTS, apply=_repeat)
REPEAT = replace(
    REPEAT_LISTS,
    usage="{for_each: {PLACEHOLDER: LIST}, template: VALUE, permutations: BOOLEAN}",
    description="Fills in a template for each combination of items, or for the lists in step.",
    apply=partial(_repeat, in_step=True),
    check=partial(_check_repeat, in_step=True),
)
YAQL = Function(
    "yaql",
    "{expression: STRING, data: VALUE}",
    "Evaluates a YAQL expression, in which $.data is the data.",
    _yaql,
    _check_yaql,
)
CFN_EQUALS = replace(EQUALS, name="Fn::Equals")
CFN_SELECT = Function(
    "Fn::Select",
    "[INDEX_OR_KEY, LIST_OR_MAP]",
    "Picks one item, or gives an empty string.",
    _select,
    a_list(2, 2),
)
CFN_MEMBER_LIST = Function(
    "Fn::MemberListToMap",
    "[KEY_FIELD, VALUE_FIELD, LIST]",
    "Turns items of the form .member.N.FIELD=TEXT into a map.",
    _member_list_to_map,
    a_list(3, 3),
)
CFN_ZONES = Function(
    "Fn::GetAZs",
    "REGION",
    "Gives the default availability zone, nova, as a list.",
    lambda region, budget: ["nova"],
)
