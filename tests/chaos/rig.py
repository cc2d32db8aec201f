"""A fleet with the ledger installed, whose processes start in a moment and start again."""

import multiprocessing
import os
import threading
from contextlib import contextmanager
from pathlib import Path

from tests.chaos import sabotage
from tests.chaos.ledger import Ledger
from tests.support.fleet import Fleet, Process, until

SHORT_LEASE = 2

_SITE = Path(__file__).with_name("site")

# Imports take seconds, so processes are forked from one that has done them.
_nursery = multiprocessing.get_context("forkserver")
_nursery.set_forkserver_preload(["tests.chaos.preload"])
_reaping = threading.RLock()  # A child's exit status can be read only once.


class _Child:
    """As much of `Popen` as `Process` uses."""

    def __init__(self, *arguments):
        self._process = _nursery.Process(target=sabotage.run, args=arguments, daemon=True)
        with _reaping:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _reaping:
            return self._process.exitcode

    def wait(self, seconds):
        until(lambda: self.poll() is not None, "a process to end", seconds)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


class Forked(Process):
    def _spawn(self):
        return _Child(self.command[1:], self.environment, self.log)


class Rig(Fleet):
    process = Forked

    def __init__(self, workers=None, *, folder=None, **settings):
        super().__init__(workers, folder=folder, settings={"lease_seconds": SHORT_LEASE} | settings)
        self.variables |= {"PYTHONPATH": _SITE, "CHAOS_FOLDER": self.folder}

    def ledger(self, stack_name):
        return Ledger(self.folder, stack_name)

    @contextmanager
    def switched_on(self, switch):
        (self.folder / switch).touch()
        try:
            yield
        finally:
            (self.folder / switch).unlink()

    @contextmanager
    def supervised(self, on_exit=lambda: None):
        """Start again whatever ends, as systemd would. Gives the list of those exit statuses."""
        over, statuses = threading.Event(), []

        def supervise():
            while not over.wait(0.1):
                for process in (self.server, *self.workers):
                    if not process.running:
                        statuses.append(process.wait())
                        on_exit()
                        process.start()

        supervisor = threading.Thread(target=supervise)
        supervisor.start()
        try:
            yield statuses
        finally:
            over.set()
            supervisor.join()

    def replace_workers(self, **settings):
        old, self.workers = self.workers, []
        for worker in old:
            worker.kill()
            self.add_worker(wait=False, **settings)
        self.wait_for_workers()
