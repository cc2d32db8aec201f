import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from api.cli import takeover as command
from convergence.settings import Settings
from tests.takeover import dump

ANSWERS = json.loads(dump.ANSWERS.read_text())


@dataclass
class Heat:
    """A copy of the dump, and the command's view of it."""

    file: Path
    config: Path
    capsys: pytest.CaptureFixture
    project = ANSWERS["project"]
    stacks = ANSWERS["stacks"]

    def path(self, name):
        return f"stacks/{name}/{self.stacks[name]['id']}"

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def keep_only(self, *names):
        for name in self.stacks.keys() - names:
            with_nested = "name = ?1 OR name LIKE ?1 || '-%'"
            self.sql(f"UPDATE stack SET deleted_at = '2026-01-01' WHERE {with_nested}", name)

    def log_event(self, name):
        """As Heat does for any change."""
        self.sql(
            "INSERT INTO event (stack_id, resource_name) VALUES (?, 'x')", self.stacks[name]["id"]
        )

    async def takeover(self, settings: Settings, *, dry_run=False, undo=False, named=True):
        """Each stack's outcome, by name."""
        request = command.Request(
            self.config, [self.project] if named else [], dry_run, undo, self.file.parent, True
        )
        self.capsys.readouterr()
        succeeded = await command.run(settings, request)
        self.printed = self.capsys.readouterr()
        stacks = json.loads(self.printed.out.splitlines()[-1])["stacks"]  # A log may come first.
        assert succeeded == all(stack["state"] != "left" for stack in stacks)
        return {stack["name"]: stack for stack in stacks}


@pytest.fixture
def heat(tmp_path, capsys):
    file = tmp_path / "heat.db"
    return Heat(file, dump.write_config(tmp_path, dump.load(file)), capsys)
