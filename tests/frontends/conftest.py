import os
from pathlib import Path
from textwrap import dedent

import pytest
import typer
import yaml
from typer.testing import CliRunner

from api.cli.commands.merge import MergeCommand, merge
from api.cli.commands.translate import TranslateCommand, translate

app = typer.Typer()
app.command(cls=MergeCommand)(merge)
app.command(cls=TranslateCommand)(translate)


class Desk:
    """An empty working directory, and the two commands run in it."""

    def write(self, name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = dedent(content).lstrip("\n").encode()
        elif not isinstance(content, bytes):
            content = yaml.safe_dump(content, sort_keys=False).encode()
        path.write_bytes(content)
        return name

    def read(self, name):
        return yaml.safe_load(Path(name).read_bytes())

    def run(self, *words):
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        self.stdout, self.stderr = result.stdout, result.stderr
        return result.exit_code

    def template(self, *words):
        assert self.run(*words) == 0, self.stderr
        return yaml.safe_load(self.stdout)

    def refusal(self, *words):
        """The message, having checked that nothing was printed or written."""
        before = set(Path().rglob("*"))
        assert self.run(*words) == 1
        assert self.stdout == ""
        assert set(Path().rglob("*")) == before
        return self.stderr

    def topology(self, nodes, *, types=None, name="service.yaml", **sections):
        document = {"tosca_definitions_version": "tosca_simple_yaml_1_2", **(types or {})}
        return self.write(
            name, document | {"topology_template": {"node_templates": nodes, **sections}}
        )

    def translated(self, *words):
        return self.template("translate", "-f", "service.yaml", *words)

    def untranslated(self, *words):
        return self.refusal("translate", "-f", "service.yaml", *words)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {name: value for name, value in os.environ.items() if name[:3] != "OS_"}
    monkeypatch.setattr(os, "environ", environment)
    return Desk()
