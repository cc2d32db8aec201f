"""Runs the commands of docs/day-two.md, and looks for the lines that the page shows."""

import re
import shlex
import subprocess
import sys
import urllib.request
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.cli.command import EXAMPLES, Convergence, write
from tests.support.fleet import until
from tests.support.services import free_port

PAGE = (EXAMPLES.parent / "docs/day-two.md").read_text()


def steps(page):
    for block in re.findall(r"```console\n(.*?)```", page, re.DOTALL):
        for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, *shown = step.splitlines()
            yield command, shown


def shows(printed, shown):
    lines = printed.splitlines()
    patterns = (".*".join(map(re.escape, line.split("..."))) for line in shown)
    return all(any(re.fullmatch(pattern, line) for line in lines) for pattern in patterns)


def exit_code(shown):
    if any(line.startswith(("error:", "refused:")) for line in shown):
        return 1
    return 2 if any(line.endswith(" drifted") for line in shown) else 0


def is_up(port):
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/healthz"):
        return True


class Shell:
    """`convergence` is forked, since starting it anew for each command would take minutes."""

    def __init__(self, folder, cleanup):
        self.cli, self.cleanup = Convergence(folder, cleanup), cleanup

    def run(self, command, shown):
        match shlex.split(command):
            case ["cd", folder]:
                self.cli.folder = Path(folder)
            case ["export", *pairs]:
                self.cli.settings |= (p.removeprefix("CONVERGENCE_").split("=") for p in pairs)
            case ["convergence", *arguments, "&"]:
                self.cli.start(*arguments)
                until(lambda: is_up(arguments[arguments.index("--port") + 1]), "the server")
            case ["convergence", *arguments, ">", file]:
                write(self.cli.folder, {file: self.cli(*arguments).out})
            case ["convergence", *arguments]:
                result = self.cli(*arguments, code=exit_code(shown))
                assert shows(printed := result.err + result.out, shown), f"{command}\n{printed}"
                assert "tulip" not in printed, command
            case ["python3", *arguments, ">", file, "&"]:
                with (self.cli.folder / file).open("w") as log:
                    program = [sys.executable, *arguments]
                    process = subprocess.Popen(program, cwd=self.cli.folder, stdout=log)
                self.cleanup.callback(process.wait)
                self.cleanup.callback(process.kill)
            case ["cat", file]:
                until(lambda: shows((self.cli.folder / file).read_text(), shown), command)
            case _:
                printed = subprocess.check_output(command, shell=True, cwd=self.cli.folder)
                assert printed.decode().splitlines() == shown, command


def test_the_page_does_what_it_says(tmp_path):
    own = {"/tmp/day-two": tmp_path / "copy", "8004": free_port(), "9000": free_port()}

    def localised(text):
        return re.sub("|".join(own), lambda found: str(own[found[0]]), text)

    examples = {file.name: localised(file.read_text()) for file in EXAMPLES.glob("day-two/*.*")}
    write(tmp_path / "examples/day-two", examples)
    with ExitStack() as cleanup:
        shell = Shell(tmp_path, cleanup)
        for command, shown in steps(localised(PAGE)):
            shell.run(command, shown)
    assert [file.name for file in (tmp_path / "copy/live").iterdir()] == ["orders.db"]


def test_the_page_quotes_the_examples_as_they_are():
    examples = [file.read_text() for file in EXAMPLES.glob("day-two/*.yaml")]
    quoted = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert quoted
    assert [block for block in quoted if not any(block in text for text in examples)] == []
