"""The `convergence` command in a process of its own, which starts in a moment.

Imports take seconds, so each is forked from a process that has done them.
"""

import contextlib
import math
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from multiprocessing.connection import wait

_nursery = multiprocessing.get_context("forkserver")
_nursery.set_forkserver_preload(["tests.support.preload"])
_reaping = threading.RLock()  # A child's exit status can be read only once.


class Forked:
    """As much of `Popen` as tests use. Streams are paths, and `prepare` runs in the child first."""

    def __init__(self, arguments, env, stdout, stderr, stdin=os.devnull, cwd=None, prepare=None):
        self.args = ["convergence", *map(str, arguments)]
        given = self.args, env, (stdin, stdout, stderr), cwd, prepare
        for path in (stdout, stderr):
            os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOCTTY, 0o644))
        self._process = _nursery.Process(target=_run, args=given, daemon=True)
        with _reaping:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _reaping:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(self.args, timeout)
            wait([self._process.sentinel], 0.1)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, environment, streams, folder, prepare):
    from api.cli import main

    for number, path in enumerate(streams):
        access = os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY
        if (opened := os.open(path, access | os.O_NOCTTY)) != number:
            os.dup2(opened, number)
            os.close(opened)
        os.set_inheritable(number, True)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    writing = {"buffering": 1, "encoding": environment.get("PYTHONIOENCODING"), "closefd": False}
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", **writing)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", errors="backslashreplace", **writing)
    os.environ.clear()
    os.environ.update(environment)
    sys.path += filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = arguments
    if folder:
        os.chdir(folder)
    if prepare:
        prepare()
    main()
