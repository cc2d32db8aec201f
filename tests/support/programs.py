"""Finds the programs that tests need, and installs those that are missing.

`python -m tests.support.programs` makes sure of all of them, as `make test` does first.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / ".tools"


class MissingProgram(RuntimeError):
    pass


@dataclass(frozen=True)
class Program:
    name: str
    debian: str
    conda: str | None = None

    def find(self):
        # Debian keeps PostgreSQL's server programs off the PATH, in a folder for each version.
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        folders = [*os.get_exec_path(), *versions, "/usr/sbin", TOOLS / self.name / "bin"]
        found = shutil.which(self.name, path=os.pathsep.join(map(str, folders)))
        return Path(found) if found else None

    def require(self):
        """The program's path, once it is installed."""
        if found := self.find():
            return found
        TOOLS.mkdir(exist_ok=True)
        with (TOOLS / "install.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # Test workers may all get here at once.
            if not self.find():
                self._install()
        if found := self.find():
            return found
        raise MissingProgram(f"{self.name} was installed, but is not on the PATH")

    def _install(self):
        if os.geteuid() == 0 and shutil.which("apt-get"):
            _run("apt-get", "update", "-qq")
            _run("apt-get", "install", "-qq", "--no-install-recommends", self.debian)
        elif self.conda and shutil.which("micromamba"):
            channel = ("--override-channels", "-c", "conda-forge")
            _run("micromamba", "create", "-qy", "-p", TOOLS / self.name, *channel, self.conda)
        else:
            other = ", or put micromamba on the PATH" if self.conda else ""
            raise MissingProgram(
                f"The tests need {self.name}, which is not on the PATH. Install it (on Debian: "
                f"sudo apt-get install {self.debian}){other}, and run them again."
            )


def _run(*command):
    print("Running", *command, file=sys.stderr)
    subprocess.run(command, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


INITDB = Program("initdb", debian="postgresql", conda="postgresql")
REDIS = Program("redis-server", debian="redis-server", conda="redis-server")
PGBOUNCER = Program("pgbouncer", debian="pgbouncer")
CHROMIUM = Program("chromium", debian="chromium")
MARIADB = Program("mariadbd", debian="mariadb-server")
"""Heat's database. `make test` does not need it."""
NGINX = Program("nginx", debian="nginx-light", conda="nginx")

if __name__ == "__main__":
    try:
        for program in (INITDB, REDIS, CHROMIUM, NGINX):
            program.require()
    except MissingProgram as error:
        sys.exit(str(error))
