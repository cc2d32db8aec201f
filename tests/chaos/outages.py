"""Faults of the database and of all workers at once. Most need a fleet of their own."""

import json
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

from tests.chaos import provider, stories
from tests.chaos.infrastructure import Address, PgBouncer, SmallDisk, Standby, at_port
from tests.chaos.stories import PATIENCE, template, thing
from tests.support.client import Refused
from tests.support.fleet import until
from tests.support.services import Postgres

CROWD = 40
POLLERS = 30


def silence_the_open_connections(round):
    address = round.enter(Address(round.rig.postgres.port))
    round.use_own_fleet(at_port(round.new_database(), address.port))
    yield
    for _ in range(round.random.randint(1, 2)):
        round.moment(30)
        address.fail_over()


def work_behind_pgbouncer(round):
    pooler = round.enter(PgBouncer(round.rig.postgres))
    round.use_own_fleet(at_port(round.new_database(), pooler.port), short_lease=True)
    yield
    round.moment(20)
    round.busy_worker().send(signal.SIGKILL)
    round.moment(30)
    pooler.kill()
    pooler.start()


def _fleet_with_a_standby(round, *, synchronous):
    """Returns the standby, and what fails over to it."""
    primary = round.enter(Postgres())
    url = primary.create_database()
    standby = round.enter(Standby(primary, synchronous=synchronous))
    address = round.enter(Address(primary.port))
    round.use_own_fleet(at_port(url, address.port), postgres=standby)

    def fail_over():
        if round.random.random() < 0.5:  # The primary's host is gone, and says nothing.
            address.fail_over()
        primary.kill()
        address.target = standby.port
        standby.promote()

    return standby, fail_over


def promote_a_synchronous_standby(round):
    _, fail_over = _fleet_with_a_standby(round, synchronous=True)
    yield
    round.moment()
    fail_over()
    round.last_checks.append(lambda: _assert_empty(reported_tokens(round.rig)))


def _assert_empty(found):
    assert not found, found


def promote_a_standby_that_lacks_commits(round):
    """Requests would be lost too, and no user would know what to expect. So there is only one."""
    standby, fail_over = _fleet_with_a_standby(round, synchronous=False)
    round.has_usual_load = False
    yield
    rig, user = round.rig, round.new_user()
    shape = stories.Shape.draw(round.random)
    chain = {"gate": thing("gate", manner="held"), "next": thing("next", "gate")}
    document = template(**shape.template()["resources"], **chain)
    document["resources"]["pool"]["depends_on"] = "gate"  # The standby never hears of its members.
    user.expected = shape.things() + Counter([("gate", "1", "", None), ("next", "1", "", "gate")])
    with rig.switched_on(provider.HOLD):
        user.create(document)
        until(lambda: begun(rig, user), "the first create", PATIENCE)
        standby.fall_behind()
    until(lambda: "pooled" in str(rig.ledger(user.name).things()), "a member", PATIENCE)
    time.sleep(round.random.uniform(0, 0.3))
    fail_over()
    user.wait("CREATE_COMPLETE")
    rig.wait_for_workers()

    # As an operator would: delete what the log names, unless the stack has taken it up.
    ledger, reported = rig.ledger(user.name), reported_tokens(rig)
    held = {row["physical_id"] for row in rig.query("SELECT physical_id FROM resources")}
    left = {i: t for i, t in ledger.things().items() if t["token"] in reported and i not in held}
    assert left, "no commit was lost"
    assert not [t for t in left.values() if t["label"] in chain], "a token was not looked for"
    for id, made in left.items():
        ledger.write("delete", time.time(), id=id, token=made["token"])
    round.name += f", {len(left)} reported"


def reported_tokens(rig):
    lines = (line for line in rig.logs().splitlines() if "whose thing may be left" in line)
    return {json.loads(line)["token"] for line in lines}


def begun(rig, user):
    """How often each held create has been begun."""
    entries = rig.ledger(user.name).entries()
    return Counter(entry["token"] for entry in entries if entry["verb"] == "begin")


def submit_a_crowd(user, size=CROWD):
    user.expected = Counter({("held", "1", "", None): size})
    members = {"count": size, "resource_def": thing("held", manner="held")}
    user.create(template(crowd={"type": "OS::Heat::ResourceGroup", "properties": members}))


def strike_a_crowd(rig, user, outages, size=CROWD):
    """No call ends before all have begun again, so each time all must run at once."""

    def wait_for_all_to_begin(before):
        until(lambda: len(begun(rig, user) - before) == size, "all creates to begin", PATIENCE, 0.2)

    with rig.switched_on(provider.HOLD):
        submit_a_crowd(user, size)
        wait_for_all_to_begin(Counter())
        for outage in outages:
            before = begun(rig, user)
            outage(rig)
            wait_for_all_to_begin(before)
    user.wait("CREATE_COMPLETE")


def kill_every_worker(rig):
    for worker in rig.workers:
        worker.send(signal.SIGKILL)


def crash_postgres(rig):
    rig.postgres.kill()
    rig.postgres.start()


def suffer_two_outages_in_a_row(round):
    outages = round.random.choices([kill_every_worker, crash_postgres], k=2)
    strike_a_crowd(round.rig, round.new_user(), outages)


def fill_the_disk(round):
    disk = round.enter(SmallDisk())
    if round.random.random() < 0.5:
        round.name += ", embedded"
        round.use_an_embedded_server(data_dir=disk.folder / "data")
    else:
        postgres = round.enter(Postgres())
        round.use_own_fleet(disk.database_on(postgres), postgres=postgres, short_lease=True)
    yield
    round.moment(20)
    with disk.full():
        refuse_a_create(round.rig)
        assert health(round.rig) == 503
        time.sleep(round.random.uniform(0, 2))
        assert health(round.rig) == 503
    until(lambda: health(round.rig) == 200, "the server to be healthy again")


def refuse_a_create(rig):
    """A few may still fit into pages that have room."""
    for number in count():
        try:
            rig.client.create(f"filling{number}", template() | {"description": "x" * 100_000})
        except Refused as refusal:
            assert refusal.status == 503
            return


def health(rig):
    return rig.client.http.get(f"{rig.url}/healthz", timeout=PATIENCE).status_code


@contextmanager
def polled(url, name):
    """By clients that list all of a stack's resources, and never pause."""
    over = threading.Event()

    def poll():
        client = stories.User(url, name).client
        while not over.is_set():
            client.resources(name, nested_depth=3)

    with ThreadPoolExecutor(POLLERS) as threads:
        pollers = [threads.submit(poll) for _ in range(POLLERS)]
        try:
            yield
        finally:
            over.set()
    for poller in pollers:
        poller.result()


def poll_the_embedded_server(round):
    round.use_an_embedded_server()
    yield
    rig, user = round.rig, stories.User(round.rig.url, "polled")
    members = {"count": 500, "resource_def": {"type": "OS::Heat::None"}}
    user.create(template(many={"type": "OS::Heat::ResourceGroup", "properties": members}))
    user.wait("CREATE_COMPLETE")
    with polled(rig.url, user.name):
        time.sleep(2 * rig.settings["lease_seconds"])
    round.last_checks.append(lambda: _assert_empty(rig.query("SELECT id FROM workers")[1:]))
