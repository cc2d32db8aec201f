"""A fleet with the ledger installed, whose processes start in a moment and start again."""

import threading
from contextlib import contextmanager
from pathlib import Path

from tests.chaos import sabotage
from tests.chaos.ledger import Ledger
from tests.support.fleet import Fleet, ForkedProcess

SHORT_LEASE = 2

_SITE = Path(__file__).with_name("site")


class Sabotaged(ForkedProcess):
    prepare = staticmethod(sabotage.install)


class Rig(Fleet):
    process = Sabotaged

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
