"""Formats the API's replies as lines of text."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from rich.text import Text

from api.cli.render.terminal import plural, status_text, text

Json = Mapping[str, Any]

_GROUPS_NAMED = _WAITS_NAMED = 3
_SITES = {
    "host": "on {} that has CONVERGENCE_ALLOW_LOCAL",
    "cloud": "whose OS_CLOUD is {}",
    "type": "that has the type {}",
    "format": "of a later release, which reads the format {}",
    "step": "of a later release, which has the step {}",
}


def status_of(operation: Json) -> str:
    return f"{operation['action']}_{operation['status']}"


def tolerated(operation: Json | None) -> str:
    """Which members failed, if the operation completed without them."""
    if operation and operation["status"] == "COMPLETE" and operation["action"] != "CHECK":
        return str(operation["reason"])
    return ""


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes else f"{seconds:.1f} s"


def tally(progress: Json | None) -> str:
    if not progress or not progress["total"]:
        return "starting"
    batches = list(progress["batches"].values())[:_GROUPS_NAMED]
    parts = [f"{progress['done']:,} of {plural(progress['total'], 'change')} done"]
    parts += [f"batch {each['batch']} of {each['of']}" for each in batches]
    # The pace of the first few says little about the rest.
    if (left := progress["seconds_left"] or 0) >= 5 and progress["done"] >= progress["total"] / 10:
        parts.append(f"about {duration(round(left))} left".replace(".0", ""))
    return ", ".join(parts)


def _paused_rollout(name: str, found: Json) -> str:
    command = f"convergence rollout {name} {shlex.quote(found['address'])}"
    where = f" after {found['reached']:,} of {found['total']:,} members" if found["total"] else ""
    return f"{found['address']} is paused{where}; `{command} resume` or `abort`"


def pauses(summary: Json) -> list[str]:
    return [_paused_rollout(summary["name"], each) for each in summary.get("paused", ())] + [
        f"{each['address']} is paused until the hook {each['hook']} is cleared"
        for each in summary["hooks"]
    ]


def waits(operations: Sequence[Json]) -> list[str]:
    """The waits that may not end without someone's help."""
    if operations[0]["tasks"] == {"ready": 1}:
        return ["no worker has started on this yet"]
    found = []
    for each in chain.from_iterable(operation["waits"] for operation in operations):
        if each["for"] == "signal":
            found.append(f"{each['address']} waits for a signal")
        elif each["for"] == "worker" and each["site"]:
            kind, _, name = each["site"].partition(":")
            found.append(f"{each['address']} waits for a worker {_SITES[kind].format(name)}")
    return found[:_WAITS_NAMED]


def resources(summary: Json) -> str:
    counts = summary["resources"].items()
    return ", ".join(f"{count:,} {state.replace('_', ' ')}" for state, count in counts) or "none"


def cause(found: Json, paths: Mapping[str, str]) -> Text:
    """`paths` gives the file on disk for each of the stack's keys."""
    what = f"{found['address']} ({found['type']}) failed: " if found["address"] else ""
    shown = Text.assemble(("error: ", "bold red"), text(what, "bold"), text(found["message"]))
    if found["file"]:
        shown += text(f"\n  defined at {paths.get(found['file'], found['file'])}:{found['line']}")
    return shown


def output_values(outputs: Sequence[Json]) -> dict[str, Any]:
    return {each["output_key"]: each["output_value"] for each in outputs}


def output_lines(outputs: Sequence[Json]) -> Iterator[Text]:
    for name, value in output_values(outputs).items():
        shown = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield Text.assemble(text(name, "cyan"), " = ", text(shown))


def asked_by(found: Json) -> str:
    who = f"by {found['user']} " if found.get("user") else ""
    return who + (f"through {found['road']}" if found.get("road") else "")


def event(found: Json, root_id: str) -> Text:
    """A resource of a nested stack is named with that stack."""
    href = next(link["href"] for link in found["links"] if link["rel"] == "stack")
    *_, stack_name, stack_id = href.split("/")
    name, status = found["resource_name"], found["resource_status"]
    if stack_id not in (root_id, found["physical_resource_id"]):
        name = f"{stack_name}/{name}"
    reason = " ".join((found["resource_status_reason"] or "").split())
    if found.get("road"):
        reason += f" {asked_by(found)}"
    return Text.assemble(
        (f"{found['event_time']}  ", "dim"),
        status_text(status),
        " " * max(20 - len(status), 1),
        text(name, "bold"),
        text("" if reason == "state changed" else f"  {reason}"),
    )


def columns(rows: Sequence[Sequence[Text]]) -> Iterator[Text]:
    """Never cut or wrapped, so that each row stays one line for grep."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        line = Text("  ").join(cell + " " * (width - cell.cell_len) for cell, width in cells)
        line.rstrip()
        yield line
