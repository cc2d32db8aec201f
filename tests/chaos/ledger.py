"""The outside world: an append-only file of every call that reached it.

One write is one whole line, so a process that is killed or frozen holds no lock and tears nothing.
"""

import json
import os
from pathlib import Path


class Ledger:
    def __init__(self, folder, stack_name):
        """One for each tree: a nested stack's name starts with its root's and a dash."""
        self._path = Path(folder) / f"{stack_name.partition('-')[0]}.ledger"

    def write(self, verb, sent, **facts):
        line = json.dumps({"verb": verb, "sent": sent, "pid": os.getpid(), **facts}) + "\n"
        with self._path.open("ab", buffering=0) as file:
            file.write(line.encode())

    def entries(self):
        text = self._path.read_text() if self._path.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1]]

    def things(self):
        """What exists now, by id, oldest first."""
        things = {}
        for entry in self.entries():
            enact(things, entry)
        return things


def enact(things, entry):
    match entry["verb"]:
        case "create":
            things[entry["id"]] = entry
        # Updates take effect in the order of their sending, as conditional writes do.
        case "update" if entry["id"] in things and things[entry["id"]]["sent"] < entry["sent"]:
            things[entry["id"]] = things[entry["id"]] | entry
        case "delete":
            things.pop(entry["id"], None)
