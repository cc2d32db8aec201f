"""What must be true of a stack once its user is done, whatever happened on the way."""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.chaos.ledger import enact
from tests.chaos.stories import PATIENCE, POLL
from tests.support.fleet import until

RESUMES_WITHIN = 15


def check(rig, user, *, may_stall=False):
    """Raises with all that is wrong. Returns the longest time that the stack stood still."""
    (root,) = rig.query(f"SELECT id FROM stacks WHERE name = '{user.name}'")
    of_tree = f"root_id = '{root['id']}'"
    live = f"SELECT id FROM tasks WHERE {of_tree} AND state NOT IN ('done', 'failed', 'cancelled')"
    until(lambda: not rig.query(live), f"the tasks of {user.name} to end", PATIENCE, 2 * POLL)

    events = rig.query(f"SELECT * FROM events WHERE {of_tree} ORDER BY seq")
    ledger = rig.ledger(user.name)
    stall = max(later["time"] - event["time"] for event, later in pairwise(events))
    problems = [
        *_unrest(rig, root["id"]),
        *_wrong_things(ledger.things(), user.expected),
        *_wrong_calls(ledger.entries(), events),
        *_wrong_events(events, ledger.things()),
    ]
    if stall > RESUMES_WITHIN and not may_stall:
        problems.append(f"work stood still for {stall:.1f} s")
    if problems:
        raise AssertionError("\n  ".join([f"{user.name}:", *problems]))
    return stall


def _unrest(rig, root_id):
    for table, wrong in {
        "stacks": "status = 'IN_PROGRESS'",
        "operations": "finished_at IS NULL",
        "resources": "status <> 'COMPLETE' OR task_id IS NOT NULL OR NOT \"current\"",
    }.items():
        for row in rig.query(f"SELECT * FROM {table} WHERE root_id = '{root_id}' AND ({wrong})"):
            what = row.get("name", row["id"])
            yield f"not at rest in {table}: {what} is {row['action']}_{row['status']}"
    rows = f"SELECT count(*) FROM resources WHERE root_id = '{root_id}'"
    (tree,) = rig.query(f"SELECT resources, ({rows}) AS found FROM trees WHERE id = '{root_id}'")
    if tree["resources"] != tree["found"]:
        yield f"the tree counts {tree['resources']} resources, and has {tree['found']}"


def _wrong_things(things, expected):
    def needed(thing):
        return thing["needs"] and things.get(thing["needs"], {"label": "a deleted thing"})["label"]

    found = Counter((t["label"], t["model"], t["value"], needed(t)) for t in things.values())
    yield from (f"lost: {thing}" for thing in (expected - found).elements())
    yield from (f"left over or doubled: {thing}" for thing in (found - expected).elements())


def _wrong_calls(entries, events):
    in_doubt = set()
    for entry in sorted(entries, key=lambda entry: entry["sent"]):
        if entry["verb"] == "find":
            in_doubt.discard(entry["token"])
        elif entry["verb"] == "create":
            if entry["token"] in in_doubt:
                yield f"{entry['label']} was created again with no look for the first"
            in_doubt.add(entry["token"])

    things, completed = {}, _completed_creates(events)
    for entry in entries:
        if entry["verb"] == "delete" and entry["id"] in things:
            for id, thing in things.items():
                if thing["needs"] == entry["id"] and id in completed:
                    yield f"{things[entry['id']]['label']} was deleted under {thing['label']}"
        enact(things, entry)


def _completed_creates(events):
    ends = (e for e in events if (e["action"], e["status"]) == ("CREATE", "COMPLETE"))
    return Counter(event["physical_id"] for event in ends if event["resource_id"])


def _wrong_events(events, things):
    if [event["seq"] for event in events] != list(range(1, len(events) + 1)):
        yield "the events' numbers have gaps"
    completed = _completed_creates(events)
    for id, thing in things.items():
        if completed[id] != 1:
            yield f"{thing['label']} has {completed[id]} CREATE_COMPLETE events"

    histories = defaultdict(list)
    for event in events:
        is_a_notice = event["action"] in ("SIGNAL", "INIT") or event["reason"].startswith("Moved")
        if not is_a_notice:
            histories[event["resource_id"] or event["stack_id"]].append(event)
    for history in histories.values():
        name, states = history[0]["name"], [(e["action"], e["status"]) for e in history]
        for before, (action, status) in pairwise([None, *states]):
            if status == "COMPLETE" and before != (action, "IN_PROGRESS"):
                yield f"{name} has an event too many: {action}_{status} after {before}"
        if states[-1][1] == "IN_PROGRESS":
            yield f"{name} has no event for the end of its {states[-1][0]}"
