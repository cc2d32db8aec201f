"""The real command, in a process of its own."""

import contextlib
import itertools
import json
import os
import pty
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.support.fleet import until
from tests.support.forking import Forked

EXAMPLES = Path(__file__).parents[2] / "examples"


def hot(resources, **sections):
    template = {"heat_template_version": "2021-04-16", "resources": resources, **sections}
    return yaml.safe_dump(template, sort_keys=False)


def resource(type="TestResource", **properties):
    return {"type": f"OS::Heat::{type}", "properties": properties}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Running:
    def __init__(self, process, out, err):
        self.process, self._out, self._err = process, out, err

    @property
    def out(self):
        return self._out.read_text()

    @property
    def err(self):
        return self._err.read_text()

    def finish(self, code=0):
        result = Result(self.process.wait(120), self.out, self.err)
        assert "Traceback" not in result.err, result.err
        assert result.code == code, result.err
        return result


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard, self._shown = process, keyboard, b""
        os.set_blocking(keyboard, False)

    @property
    def screen(self):
        """All that was drawn so far, less colours and cursor movements."""
        with contextlib.suppress(OSError):  # Nothing more for now, or the command has left.
            while chunk := os.read(self._keyboard, 65536):
                self._shown += chunk
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", self._shown.decode(errors="ignore"))

    def expect(self, text):
        until(lambda: text in self.screen, f"{text!r} on the terminal")

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def finish(self):
        until(lambda: self.screen and self.process.poll() is not None, "the command's end")
        print(self.screen)  # For the report, if the test fails.
        return self.process.returncode


class Convergence:
    def __init__(self, folder, cleanup, **settings):
        self.folder, self._cleanup = folder, cleanup
        self._numbers = itertools.count()
        self.settings = {"data_dir": folder / "data", **settings}

    def _spawn(self, arguments, **streams):
        own = {f"CONVERGENCE_{name.upper()}": str(value) for name, value in self.settings.items()}
        process = Forked(
            arguments,
            cwd=self.folder,
            env=os.environ | own | {"TERM": "xterm", "COLUMNS": "120"},
            **streams,
        )
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.kill)
        return process

    def start(self, *arguments):
        out, err = (self.folder / f"{name}-{next(self._numbers)}" for name in ("out", "err"))
        return Running(self._spawn(arguments, stdout=out, stderr=err), out, err)

    def __call__(self, *arguments, code=0):
        return self.start(*arguments).finish(code)

    def on_terminal(self, *arguments):
        keyboard, device = pty.openpty()
        self._cleanup.callback(os.close, keyboard)
        self._cleanup.callback(os.close, device)
        path = os.ttyname(device)
        return Terminal(self._spawn(arguments, stdin=path, stdout=path, stderr=path), keyboard)
