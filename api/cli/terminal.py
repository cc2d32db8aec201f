"""Writing for people. Results go to stdout, and all else to stderr."""

import json
import re
import sys
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from convergence.template.diagnostics import Diagnostic

out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_SEVERITIES = {"error": "bold red", "warning": "bold yellow"}


def text(value: object, style: str = "") -> Text:
    """Users' words, which must not be able to steer the terminal."""
    return Text(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(value)), style)


def write_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value) + "\n")
    sys.stdout.flush()


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def show_diagnostics(diagnostics: Iterable[Diagnostic], console: Console = err) -> None:
    for found in diagnostics:
        console.print(_diagnostic(found))


def _diagnostic(found: Diagnostic) -> Text:
    style = _SEVERITIES[found.severity]
    shown = text(f"{found.position}: " if found.position else "", "bold")
    shown = Text.assemble(shown, (f"{found.severity}: ", style), text(found.message))
    gutter = " " * (len(str(found.line or "")) + 2)
    if found.source:
        source = found.source.replace("\t", " ")
        shown += Text.assemble((f"\n  {found.line} | ", "dim"), text(source))
        if found.column and found.column <= len(source) + 1:
            indent = " " * text(source[: found.column - 1]).cell_len
            shown += Text.assemble((f"\n{gutter} | ", "dim"), (f"{indent}^", style))
    if found.hint:
        shown += Text.assemble((f"\n{gutter} hint: ", "cyan"), text(found.hint))
    return shown
