"""Terminal output. Results go to stdout, and everything else to stderr."""

import asyncio
import json
import os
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
_FIELDS = "severity", "file", "line", "column", "message", "hint"
_SEVERITIES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_STATUSES = {"COMPLETE": "green", "FAILED": "bold red", "PROGRESS": "yellow"}


def text(value: object, style: str = "") -> Text:
    """Text that may come from a user, so it must not be read as markup or control codes."""
    return Text(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(value)), style)


def status_text(status: str) -> Text:
    is_undone = status == "ROLLBACK_COMPLETE"
    return text(status, "red" if is_undone else _STATUSES.get(status.rpartition("_")[2], ""))


def say(severity: str, message: object) -> None:
    err.print(Text.assemble((f"{severity}: ", _SEVERITIES[severity]), text(message)))


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


async def confirm(question: str) -> bool:
    """Waits on the loop, so that Ctrl-C ends the wait."""
    loop, typed = asyncio.get_running_loop(), asyncio.Event()
    err.print(text(f"{question} [y/N] ", "bold"), end="")
    # asyncio makes stdin non-blocking, and on a terminal that affects stdout and stderr too.
    was_blocking = os.get_blocking(sys.stdin.fileno())
    loop.add_reader(sys.stdin, typed.set)
    try:
        await typed.wait()
    finally:
        loop.remove_reader(sys.stdin)
        os.set_blocking(sys.stdin.fileno(), was_blocking)
    return sys.stdin.buffer.readline().strip().lower() in (b"y", b"yes")


def write_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value) + "\n")
    sys.stdout.flush()


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def as_data(diagnostics: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    return [{name: getattr(found, name) for name in _FIELDS} for found in diagnostics]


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
