"""Starting, recognising and signalling processes. Every function here blocks briefly."""

import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

MARK = "LOCAL_PROCESS_MARK"
"""The variable that tells whose a process is. Its children inherit it."""

# A list of what is passed on, not of what is held back: a worker's environment holds the keys
# to its database and its cloud under names that nobody can list in advance.
_INHERITED = ("HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "TMPDIR", "TZ", "USER")


@dataclass(frozen=True, slots=True)
class Marked:
    """A process of ours. A pid alone names nothing, since it is used again."""

    pid: int
    started: float
    mark: str

    def process(self) -> psutil.Process | None:
        """The process, if it still runs."""
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(self.pid)
            # Either may be lost: a start time shifts when the clock is set, and some servers
            # write their title over their environment.
            ours = process.create_time() == self.started or process.environ().get(MARK) == self.mark
            if ours and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def leads_session(self) -> bool:
        try:
            return os.getsid(self.pid) == self.pid
        except ProcessLookupError:
            return False


def start(
    command: Sequence[str],
    environment: Mapping[str, str],
    directory: str,
    log_file: str | None,
    mark: str,
) -> Marked:
    """Run a command in a session of its own, so that it outlives the worker and its terminal."""
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    with Path(log_file or os.devnull).open("ab") as log:
        child = subprocess.Popen(
            command,
            env={**inherited, **environment, MARK: mark},
            cwd=directory,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    started = psutil.Process(child.pid).create_time()
    # Whoever ends it, it must not linger as this worker's zombie.
    threading.Thread(target=child.wait, name=f"reap-{child.pid}", daemon=True).start()
    return Marked(child.pid, started, mark)


def marked(prefix: str, known: Marked | None = None) -> list[Marked]:
    """Running processes whose mark begins so, and all in the session of a known one."""
    leader = known if known and known.process() else None
    found = []
    for pid in psutil.pids():
        with contextlib.suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            follows = leader and os.getsid(pid) == leader.pid
            mark = leader.mark if leader and follows else process.environ().get(MARK, "")
            if mark.startswith(prefix) and process.status() != psutil.STATUS_ZOMBIE:
                found.append(Marked(pid, process.create_time(), mark))
    return sorted(found, key=lambda each: (each.started, each.pid))


def send(number: signal.Signals, targets: Iterable[Marked]) -> None:
    for target in targets:
        if process := target.process():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(number)
