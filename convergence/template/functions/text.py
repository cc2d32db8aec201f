"""Functions that make or take apart strings."""

import hashlib
import json
from dataclasses import replace
from functools import partial
from time import thread_time
from typing import Any
from urllib.parse import quote, urlencode, urlunsplit

from convergence.limits import Limits
from convergence.template.budget import Budget, too_slow
from convergence.template.diagnostics import TemplateError
from convergence.template.functions.base import Function, UsageError, a_list, expect, items, keys
from convergence.template.inline import require_thread
from convergence.template.unknown import UNKNOWN

_FEW = 8


def _join(arguments: list[Any], budget: Budget, *, as_json: bool) -> str:
    delimiter = expect(arguments[0], str, "the delimiter")
    pieces = []
    for given in arguments[1:]:
        for item in expect(given or [], list, "what is joined"):
            if as_json and isinstance(item, dict | list):
                pieces.append(json.dumps(item, sort_keys=True))
                # Nested JSON doubles its escapes at each level.
                budget.spend(characters=len(pieces[-1]))
            else:
                pieces.append("" if item is None else expect(item, str, "an item to join"))
    budget.spend(characters=len(delimiter) * len(pieces))
    return str(delimiter.join(pieces))


def _split(arguments: Any, budget: Budget) -> Any:
    delimiter, text, *index = items(arguments, 2)
    if text is None:
        return None
    expect(text, str, "what is split")
    if delimiter is not None and not expect(delimiter, str, "the delimiter"):
        raise UsageError("the delimiter is empty")
    budget.spend(text.count(delimiter) if delimiter else len(text) // 2)
    pieces = text.split(delimiter)
    if not index:
        return pieces
    try:
        return pieces[int(index[0])]
    except (ValueError, TypeError, OverflowError, IndexError):
        raise UsageError(
            "the index must be between 0 and {}, not {}", len(pieces) - 1, index[0]
        ) from None


def _check_replace(arguments: Any, limits: Limits) -> None:
    keys(arguments, "template", "params")
    expect(arguments["params"], dict, "params")


def _replacement(name: str, value: Any, *, as_json: bool, filled: bool) -> str:
    if filled and value in (None, "", [], {}):
        raise TemplateError(
            "str_replace_vstrict has an undefined or empty value for param {}", name
        )
    if not isinstance(value, dict | list):
        return "" if value is None else str(value)
    if not as_json:
        raise UsageError("params must be strings or numbers in this version, and {} is not", name)
    return json.dumps(value, sort_keys=True)


def _replace(
    arguments: dict[str, Any],
    budget: Budget,
    *,
    as_json: bool = True,
    strict: bool = False,
    filled: bool = False,
) -> str:
    template, params = expect(arguments["template"], str, "the template"), arguments["params"]
    # Even indexes hold text still to be searched, and odd ones hold the replacements.
    pieces = [template]
    unused = []
    deadline = None
    if len(params) > _FEW:
        require_thread()
        deadline = thread_time() + budget.limits.max_expression_seconds
    for name in sorted(sorted(params), key=len, reverse=True):
        if deadline and thread_time() > deadline:
            raise too_slow(budget.limits)
        value = _replacement(name, params[name], as_json=as_json, filled=filled)
        if not name:
            raise UsageError("a placeholder is empty")
        count = sum(piece.count(name) for piece in pieces[::2]) if name in template else 0
        if not count:
            unused.append(name)
            continue
        budget.spend(count, count * len(value))
        before, pieces = pieces, []
        for place, piece in enumerate(before):
            if place % 2 or name not in piece:
                pieces.append(piece)
            else:
                parts = piece.split(name)
                woven = [value] * (2 * len(parts) - 1)
                woven[::2] = parts
                pieces += woven
    if strict and unused:
        raise TemplateError(
            "The following params were not found in the template: {}", ",".join(unused)
        )
    return "".join(pieces)


def _cfn_replace(arguments: list[Any], budget: Budget) -> str:
    named = {"params": expect(arguments[0], dict, "the first item"), "template": arguments[1]}
    return _replace(named, budget, as_json=False)


def _digest(arguments: Any, budget: Budget) -> str:
    algorithm, text = (expect(item, str, "each item") for item in items(arguments, 2, 2))
    try:
        content = text.encode("latin-1")  # As Heat does; any other choice changes the digest.
    except UnicodeEncodeError:
        raise UsageError("the value has characters beyond Latin-1") from None
    try:
        return hashlib.new(str(algorithm).lower(), bytes(content)).hexdigest()
    except (ValueError, TypeError):
        raise UsageError("the algorithm {} is unknown; try sha256", algorithm) from None


_URL_PARTS = ("scheme", "username", "password", "host", "port", "path", "query", "fragment")


def _check_url(arguments: Any, limits: Limits) -> None:
    keys(arguments, allowed=_URL_PARTS)
    for part, value in arguments.items():
        if part != "port":
            expect(value, dict if part == "query" else str, part)
        elif value is not UNKNOWN and not _is_port(value):
            raise TemplateError("Invalid URL port {}, must be in range 1-65535", value)


def _is_port(value: Any) -> bool:
    try:
        return 0 < int(value) <= 65535
    except (ValueError, TypeError, OverflowError):
        return False


def _make_url(parts: dict[str, Any], budget: Budget) -> str:
    scheme, user, password, host, port, path, query, fragment = (
        parts.get(part, "") for part in _URL_PARTS
    )
    if ":" in scheme:
        raise UsageError("the scheme must not contain ':'")
    if host.startswith("[") and host.endswith("]"):
        host = host[1:-1]
    place = f"[{quote(host, safe=':')}]" if ":" in host else quote(host, safe="")
    if port:
        place += f":{port}"
    if user or password:
        secret = f":{quote(password, safe='')}" if password else ""
        place = f"{quote(user, safe='')}{secret}@{place}"
    pieces = (scheme, place, quote(path), urlencode(query, safe="/"), quote(fragment))
    return str(urlunsplit(pieces))


JOIN_ONE = Function(
    "list_join",
    "[DELIMITER, LIST]",
    "Joins the strings of a list.",
    partial(_join, as_json=False),
    a_list(2, 2),
)
JOIN = Function(
    "list_join",
    "[DELIMITER, LIST, ...]",
    "Joins the items of lists; an item that is a list or map goes in as JSON.",
    partial(_join, as_json=True),
    a_list(2),
)
SPLIT = Function(
    "str_split",
    "[DELIMITER, STRING, INDEX]",
    "Splits a string into a list, or gives the piece at the optional index.",
    _split,
    a_list(0),
)
REPLACE = Function(
    "str_replace",
    "{template: STRING, params: {PLACEHOLDER: VALUE}}",
    "Replaces placeholders, the longest first; a list or map goes in as JSON.",
    _replace,
    _check_replace,
)
REPLACE_SCALARS = replace(
    REPLACE,
    description="Replaces placeholders with strings or numbers, the longest first.",
    apply=partial(_replace, as_json=False),
)
REPLACE_STRICT = replace(
    REPLACE,
    name="str_replace_strict",
    description="As str_replace, but every placeholder must occur.",
    apply=partial(_replace, strict=True),
)
REPLACE_VERY_STRICT = replace(
    REPLACE,
    name="str_replace_vstrict",
    description="As str_replace_strict, and no value may be empty.",
    apply=partial(_replace, strict=True, filled=True),
)
DIGEST = Function("digest", "[ALGORITHM, STRING]", "Hashes a string, giving hex digits.", _digest)
MAKE_URL = Function(
    "make_url",
    "{" + ", ".join(_URL_PARTS) + "}",
    "Builds a URL from its parts, escaping each.",
    _make_url,
    _check_url,
    ordered=True,
)
CFN_JOIN = replace(JOIN_ONE, name="Fn::Join")
CFN_SPLIT = Function(
    "Fn::Split", "[DELIMITER, STRING]", "Splits a string into a list.", _split, a_list(2, 2)
)
CFN_REPLACE = Function(
    "Fn::Replace",
    "[{PLACEHOLDER: VALUE}, STRING]",
    REPLACE_SCALARS.description,
    _cfn_replace,
    a_list(2, 2),
)
CFN_BASE64 = Function(
    "Fn::Base64",
    "STRING",
    "Gives the string unchanged: user data is encoded when it is sent.",
    lambda text, budget: expect(text, str, "the argument"),
)
