"""Turns the JSON that the first release wrote, which has no version, into that of version 1."""

import json
from typing import Any

from convergence.planning.graph import Kind
from convergence.store.model import Task

Json = dict[str, Any]

_RENAMED = {"disturbed": "generation", "reviewed": "observed_generation", "reach": "files_digest"}


def _renamed(old: Json) -> Json:
    return {_RENAMED.get(key, key): value for key, value in old.items()}


def options(old: Json) -> Json:
    fallback = old.get("fallback")
    superseded = {
        group: [{"removals": entries}]
        for group, entries in old.get("inherited_removals", {}).items()
    }
    revision = fallback and {"sources": fallback[0], "spec": fallback[1]}
    return old | {"fallback": revision, "superseded": superseded}


def group_state(old: Json) -> Json:
    return _renamed(old)


def member(old: Json) -> Json:
    return {"member": old, "hidden": old["hidden"]}


def graph_agenda(old: list[Any]) -> Json:
    return {"tasks": old}


def group_agenda(old: Json) -> Json:
    def step(old: Json) -> Json:
        if "balance" in old:
            return {"step": "rebalance", "without": old["balance"]}
        if "pause" in old:
            return {"step": "pause", "seconds": old["pause"]}
        return {"step": "change", **old}

    return old | {"steps": [step(each) for each in old["steps"]]}


def checkpoint(note: Json, task: Task) -> Json:
    """It kept a flat `note`, whose keys and the task's kind together tell the phase."""
    return {"v": 1, "at": _phase(note, task), "survived": note.get("survived", 0)}


def _phase(note: Json, task: Task) -> Json:
    if "finished" in note:
        return {"phase": "finished", "dropped_rows": note["finished"]}
    if task.kind == Kind.DELETE_DUPLICATES:
        row, contents = _renamed(note["row"]), note["contents"]
        return {"phase": "deleting duplicates", "row": row, "contents": contents}
    if "stack" in note:
        return {
            "phase": "expanding",
            "stack": note["stack"],
            "position": note.get("step", note.get("inserted", 0)),
            "requires": note.get("requires", "{}"),
            "group_state": _renamed(json.loads(note["roster"])) if "roster" in note else None,
        }
    if not task.started:
        return {
            "phase": "starting",
            "past_hook": note.get("paused", False),
            "must_replace": note.get("replace", False),
            "overrides": note.get("overrides"),
        }
    phase, method = _calling(note, task)
    # Progress was kept for whichever method had last answered `Pending`.
    progress = note.get("progress") if note.get("phase") in method else None
    return phase | {"progress": progress, "tries": note.get("tries", 0)}


def _calling(note: Json, task: Task) -> tuple[Json, tuple[str, ...]]:
    """The phase, and the names that the note may have for its method."""
    searching = {"phase": "searching", "until": note.get("until")}
    if task.kind == Kind.VISIT:
        return {"phase": "visiting"}, ("SUSPEND", "RESUME", "SNAPSHOT")
    if task.kind != Kind.APPLY:
        if note.get("back_up"):
            return {"phase": "backing up"}, ("snapshot",)
        return {"phase": "deleting"} if note.get("phase") == "delete" else searching, ("delete",)
    if update := note.get("update"):
        applied = _renamed(update["values"])
        return {"phase": "updating", **update, "applied": applied}, ("take back", "update")
    if "release" in note:
        return {"phase": "releasing", "old_row": note["release"]}, ("release",)
    if note.get("undo"):
        return {"phase": "undoing"}, ("undo",)
    if note.get("doubt") or "until" in note:
        return searching, ("create",)
    return {"phase": "creating", "crashes": note.get("deaths", 0)}, ("create",)
