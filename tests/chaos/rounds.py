"""A round: users work on their stacks, a fault falls in their midst, and all is checked.

The seed fixes the fault, the users' steps and how far they have come when it falls. It can't fix
the scheduling of processes, so a failure may need a few runs of its seed to show again.
"""

import inspect
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count
from random import Random

from convergence.settings import Settings
from tests.chaos import invariants, next_release, outages, sabotage, stories
from tests.chaos.rig import SHORT_LEASE, Rig
from tests.support import programs
from tests.support.fleet import until

WORKERS = 3
DEFAULT_LEASE = Settings.model_fields["lease_seconds"].default

_numbers = count(1)


class Round:
    def __init__(self, rig, seed, fault=None):
        self.rig, self.seed, self.random = rig, seed, Random(seed)
        self.fault = fault or FAULTS[seed % len(FAULTS)]
        self.name = self.fault.__name__.replace("_", " ")
        self.users, self.has_usual_load = [], True
        self.until_the_end = ExitStack()
        self._prefix = f"r{next(_numbers)}s{seed}"
        self._threads, self._going = ThreadPoolExecutor(16), []
        self._spared, self._reckless, self._stories = None, [], []
        self.last_checks = []

    def play(self):
        """Raises if an invariant is broken. Returns the longest stall, in seconds."""
        with self.until_the_end, self._threads:
            steps = self._steps()
            next(steps)
            for worker in self.rig.workers:
                worker.start()
            self.rig.start_server()
            self.rig.wait_for_workers()
            exits = self.enter(self.rig.supervised())
            try:
                for deletes in (False, self.random.random() < 0.5, True) * self.has_usual_load:
                    self.add_load(deletes=deletes)
                if self.has_usual_load:
                    self.add_rollout()
                next(steps, None)
                self._finish()
                return self._check(exits)
            except Exception:
                self._dump_the_database()
                raise

    def _check(self, exits):
        for user in self._reckless:
            invariants.check(self.rig, user, may_stall=True)
        careful = [user for user in self.users if user not in self._reckless]
        stall = max(invariants.check(self.rig, user) for user in careful)
        assert set(exits) <= {0, -signal.SIGKILL}, f"processes ended with {exits}"
        for check in self.last_checks:
            check()
        return stall

    def _steps(self):
        """A fault that is a generator sets the scene before its `yield`, and strikes after it."""
        if inspect.isgeneratorfunction(self.fault):
            yield from self.fault(self)
        else:
            yield
            self.fault(self)

    def enter(self, context):
        return self.until_the_end.enter_context(context)

    def new_database(self):
        url = self.rig.postgres.create_database()
        self.until_the_end.callback(self.rig.postgres.drop_database, url)
        return url

    def use_own_fleet(self, database, *, postgres=None, short_lease=False):
        lease = SHORT_LEASE if short_lease else DEFAULT_LEASE
        broker, folder = self.rig.redis.url.replace("/0", "/1"), self.rig.folder / self._prefix
        rig = Rig(WORKERS, folder=folder, lease_seconds=lease, database=database, broker=broker)
        rig.postgres = postgres or self.rig.postgres
        self.rig = self.enter(rig)

    def use_an_embedded_server(self, **settings):
        self.rig = self.enter(Rig(folder=self.rig.folder / self._prefix, **settings))

    def _dump_the_database(self):
        """Now, since a round's own servers go with it."""
        if self.rig.postgres:
            self.rig.postgres.start()
            pg_dump = programs.INITDB.require().resolve().with_name("pg_dump")
            dump = self.rig.folder / "database.sql"
            subprocess.run([pg_dump, "--file", dump, self.rig.settings["database"]], check=False)

    def add_load(self, *, deletes):
        self.meanwhile(stories.live, self.new_user(), Random(self.random.random()), deletes=deletes)
        self._stories.append(self._going[-1])

    def add_rollout(self):
        user, random = self.new_user(), Random(self.random.random())
        self.meanwhile(stories.roll_out, user, random, self.rig.ledger(user.name))
        self._stories.append(self._going[-1])

    def _finish(self):
        # A fault may add to the list while it is walked.
        errors = [error for going in self._going if (error := going.exception())]
        if errors:
            raise AssertionError("\n  ".join(f"{type(e).__name__}: {e}" for e in errors))

    def meanwhile(self, work, *arguments, **options):
        self._going.append(self._threads.submit(work, *arguments, **options))

    def new_user(self, *, reckless=False):
        user = stories.User(self.rig.url, f"{self._prefix}u{len(self.users)}")
        self.users.append(user)
        self._reckless += [user] * reckless
        return user

    def _calls(self):
        return [entry for user in self.users for entry in self.rig.ledger(user.name).entries()]

    def moment(self, most=45):
        """Wait until the users have made some more calls, or are done."""
        target = len(self._calls()) + self.random.randint(1, most)

        def reached():
            return len(self._calls()) >= target or self._users_are_done()

        until(reached, "the moment for a fault", stories.PATIENCE, every=0.03)

    def busy_worker(self, *, spare=False):
        """The one that made the latest call.

        One that is to be frozen is spared other faults: killed between a late create and its note
        of that, it would leave a thing that no one knows to look for. So is one that is to drain.
        """
        latest = {call["pid"]: call["sent"] for call in self._calls()}
        workers = [worker for worker in self.rig.workers if worker is not self._spared]
        worker = max(workers, key=lambda worker: latest.get(worker.pid, 0))
        if spare:
            self._spared = worker
        return worker

    def frozen_at_work(self):
        """A worker that is caught with a task in hand, unless the users are done first."""
        while True:
            worker = self.busy_worker()
            worker.freeze()
            held = f"SELECT id FROM tasks WHERE state = 'running' AND owner LIKE '%-{worker.pid}-%'"
            if self.rig.query(held) or self._users_are_done():
                return worker
            worker.wake()
            self.moment(1)

    def _users_are_done(self):
        return all(story.done() for story in self._stories)


def kill_workers(round):
    for _ in range(round.random.randint(1, 2)):
        round.moment(30)
        round.busy_worker().send(signal.SIGKILL)


def kill_every_worker(round):
    round.moment()
    outages.kill_every_worker(round.rig)


def kill_a_worker_with_the_default_lease(round):
    round.rig.replace_workers(lease_seconds=DEFAULT_LEASE)
    round.until_the_end.callback(round.rig.replace_workers)
    yield
    round.moment(20)
    round.frozen_at_work().send(signal.SIGKILL)


def freeze_a_worker(round):
    round.moment(30)
    _freeze(round, round.frozen_at_work())


def _freeze(round, worker):
    worker.freeze()
    time.sleep(SHORT_LEASE + round.random.uniform(0, 2.5))
    worker.wake()
    time.sleep(1)  # For whatever it still has in hand to land.


def drain_workers(round):
    for _ in range(2):
        round.moment(25)
        round.busy_worker(spare=True).send(signal.SIGTERM)


def kill_the_api(round):
    for _ in range(2):
        round.moment(25)
        round.rig.server.send(signal.SIGKILL)


def kill_the_embedded_server(round):
    round.use_an_embedded_server()
    yield
    kill_the_api(round)


def flush_redis(round):
    for _ in range(8):
        round.moment(8)
        round.rig.redis.flush()


def restart_redis(round):
    round.moment()
    round.rig.redis.kill()
    time.sleep(round.random.uniform(0, 1))
    round.rig.redis.start()


def lose_redis_for_good(round):
    round.moment(20)
    round.rig.redis.kill()
    round.until_the_end.callback(round.rig.redis.start)
    round.moment(20)
    round.busy_worker().send(signal.SIGKILL)  # Its successor has to start without Redis.


def crash_postgres(round):
    round.moment()
    round.rig.postgres.kill()
    time.sleep(round.random.uniform(0, 1))
    round.rig.postgres.start()


def garble_messages(round):
    round.until_the_end.enter_context(round.rig.switched_on(sabotage.GARBLE))


def run_a_task_that_kills_its_worker(round):
    round.moment(20)
    round.meanwhile(stories.live_dangerously, round.new_user(reckless=True))


def upgrade_one_process_at_a_time(round):
    """In the documented order: the API first, and then each worker."""
    round.use_own_fleet(round.new_database())
    yield
    rig, raised = round.rig, round.random.choice(next_release.format_names())
    round.name += f", {raised} raised"
    new_workers = set()

    def restart(process):
        pid = process.pid
        process.send(signal.SIGTERM)
        until(lambda: process.pid != pid, f"{process.name} to be started again")
        if process is rig.server:
            rig.start_server()
        else:
            rig.wait_for_workers([process])

    round.moment(20)
    for process in (rig.server, *rig.workers):
        round.add_load(deletes=round.random.random() < 0.5)
        process.prepare = partial(next_release.install, raised)
        restart(process)
        if process is rig.server:
            restart(rig.workers[-1])  # The old release must still start on the new schema.
        else:
            new_workers.add(process.pid)
            round.moment(30)

    def check():
        audits = rig.query(f"SELECT * FROM tasks WHERE kind = '{next_release.AUDIT}'")
        assert audits, "no worker of the next release finished an apply"
        assert {audit["state"] for audit in audits} == {"done"}
        assert {audit["audited_by"] for audit in audits} <= new_workers
        assert "lease given up" not in rig.logs()
        round.name += f", {len(rig.query(_HANDED_OFF))} handed off"

    round.last_checks.append(check)


_HANDED_OFF = "SELECT id FROM tasks WHERE site LIKE 'step:%' OR site LIKE 'format:%'"


def everything_at_once(round):
    garble_messages(round)
    round.moment(20)
    round.meanwhile(_freeze, round, round.busy_worker(spare=True))
    for fault in (kill_workers, kill_the_api, restart_redis, crash_postgres):
        round.meanwhile(fault, round)
    run_a_task_that_kills_its_worker(round)


FAULTS = (
    kill_workers,
    freeze_a_worker,
    kill_the_api,
    crash_postgres,
    garble_messages,
    flush_redis,
    restart_redis,
    lose_redis_for_good,
    drain_workers,
    kill_the_embedded_server,
    kill_every_worker,
    run_a_task_that_kills_its_worker,
    kill_a_worker_with_the_default_lease,
    everything_at_once,
    upgrade_one_process_at_a_time,
    outages.silence_the_open_connections,
    outages.suffer_two_outages_in_a_row,
    outages.promote_a_synchronous_standby,
    outages.promote_a_standby_that_lacks_commits,
    outages.fill_the_disk,
    outages.poll_the_embedded_server,
    outages.work_behind_pgbouncer,
)
