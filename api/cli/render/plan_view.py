"""A plan, for a terminal."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rich.console import Group
from rich.text import Text

from api.cli.render.terminal import plural, text

Change = Mapping[str, Any]

_MARKS = {"create": "+", "update": "~", "replace": "±", "delete": "-"}
_MARKS |= {"move": ">", "import": "<", "adopt": "="}
_STYLES = {"create": "green", "update": "yellow", "replace": "bold magenta", "delete": "bold red"}
_RARE_STYLES = dict.fromkeys(("move", "import", "adopt"), "cyan")
_DESTRUCTIVE = ("replace", "delete")
_PATCH_STYLES = {"+": "green", "-": "red"}
_INDENT = "      "
_NAMES_SHOWN = 4


def is_destructive(plan: Mapping[str, Any]) -> bool:
    return any(plan["summary"][action] for action in _DESTRUCTIVE)


def render(plan: Mapping[str, Any], refusals_left_out: int = 0) -> Group:
    """A caller that ends with the first refusal as its error leaves that one out."""
    lines = [Text.assemble(("warning: ", "bold yellow"), text(said)) for said in plan["warnings"]]
    for alike in _folded(plan["changes"]):
        lines += _block(alike)
    if lines:
        lines.append(Text())
    reasons = plan.get("refusals", ())[refusals_left_out:]
    refusals = (Text.assemble(("refused: ", "bold red"), text(why)) for why in reasons)
    return Group(*lines, *_summary(plan), *refusals)


def _folded(changes: Sequence[Change]) -> list[list[Change]]:
    """Members are alike if the same happens to them for the same reason."""
    alike: dict[object, list[Change]] = defaultdict(list)
    for change in changes:
        what = [change.get(key) for key in ("action", "certain", "type", "retained", "error")]
        names = [each["name"] for each in change["properties"]]
        alike[change["pattern"], change["cause"], *what, *names].append(change)
    return list(alike.values())


def _block(alike: Sequence[Change]) -> Iterator[Text]:
    first = alike[0]
    action, style = first["action"], (_STYLES | _RARE_STYLES)[first["action"]]
    verb = action if first["certain"] else f"{action}?"
    heading = Text.assemble((f"{_MARKS[action]} {verb:<8} ", style), text(_address(alike), "bold"))
    if len(alike) > 1:
        heading.append(f"  x{len(alike):,}", style)
    yield heading + text(f"  {first['type']}".rstrip(), "dim")
    if action == "move":
        yield text(f"{_INDENT}from: {_address(alike, 'from')}", "dim")
    else:
        yield text(f"{_INDENT}cause: {first['cause']}", "dim")
    if first.get("retained"):
        yield text(f"{_INDENT}the physical resource is kept", "dim")
    if error := first.get("error"):
        yield text(f"{_INDENT}{'will' if first['certain'] else 'may'} fail: {error}", "bold red")
    for each in first["properties"]:
        yield from _property(each, is_new=action in ("create", "adopt"))
    if any(other["properties"] != first["properties"] for other in alike):
        yield text(f"{_INDENT}(the values of {first['address']}; the others differ)", "dim")


def _address(alike: Sequence[Change], key: str = "address") -> str:
    if len(alike) == 1:
        return str(alike[0][key])
    columns = zip(*(change[key].split("/") for change in alike), strict=False)
    return "/".join(_names(list(dict.fromkeys(column))) for column in columns)


def _names(names: list[str]) -> str:
    """Such as `{0..499}`, or `{a, b, c, ...}`."""
    if len(names) == 1:
        return names[0]
    if all(name.isascii() and name.isdecimal() for name in names):
        runs: list[list[int]] = []
        for number in sorted(map(int, names)):
            if runs and runs[-1][1] == number - 1:
                runs[-1][1] = number
            else:
                runs.append([number, number])
        names = [str(low) if low == high else f"{low}..{high}" for low, high in runs]
    shown = names if len(names) <= _NAMES_SHOWN else [*names[:2], "...", names[-1]]
    return f"{{{', '.join(shown)}}}"


def _property(shown: Mapping[str, Any], *, is_new: bool) -> Iterator[Text]:
    line = text(f"{_INDENT}{shown['name']}")
    if "after" in shown:
        before = () if is_new else (_value(shown["before"], "red"), " -> ")
        line = Text.assemble(line, ": ", *before, _value(shown["after"], "green"))
    else:
        line.append(":" if shown.get("patch") else " changes")
    if shown["replaces"]:
        line.append("  forces replacement", _STYLES["replace"])
    yield line
    for patched in shown.get("patch", ()):
        yield text(f"{_INDENT}  {patched}", _PATCH_STYLES.get(patched[:1], "dim"))


def _value(value: object, style: str) -> Text:
    return text(json.dumps(value, ensure_ascii=False), style)


def _summary(plan: Mapping[str, Any]) -> Iterator[Text]:
    counts = plan["summary"]
    if not plan["changes"]:
        yield text(f"No changes to {plan['stack']}.", "bold green")
        return
    parts = [
        Text(f" {counts[action]:,} to {action.upper()} ", f"{style} reverse")
        if action in _DESTRUCTIVE and counts[action]
        else Text(f"{counts[action]:,} to {action}", style if counts[action] else "dim")
        for action, style in _STYLES.items()
    ]
    parts += [
        Text(f"{counts[a]:,} to {a}", style) for a, style in _RARE_STYLES.items() if a in counts
    ]
    yield text(f"Plan for {plan['stack']}: ", "bold") + Text(", ").join(parts)
    if uncertain := counts["uncertain"]:
        yield Text(
            f"Not certain (?): {plural(uncertain, 'change')}. The worst case is shown.", "dim"
        )
    if (errors := counts["errors"]) and not plan.get("refusals"):
        yield Text(f"The run would fail: {plural(errors, 'error')}.", "bold red")
