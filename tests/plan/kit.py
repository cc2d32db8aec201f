"""Plans through the engine, and what a run then did."""

import re
from collections import Counter, defaultdict

from api.ops import plan_changes
from convergence.engine import preview
from convergence.engine.commands import submit
from tests.support.engine import CALLER, request


async def plan(harness, document, name="s", **fields):
    wanted, services = request(document, **fields), harness.services
    stack = await harness.stack(name) if name in harness.ids else None
    if stack:
        checked = await submit.check_update(services, stack, wanted, CALLER)
    else:
        checked = await submit.check_create(services, name, wanted, CALLER)
    return list(plan_changes.changes(await preview.plan_stack(checked, stack)))


def brief(changes):
    """By address, the action; with a question mark if it is not certain."""
    return {c["address"]: c["action"] + ("" if c["certain"] else "?") for c in changes}


def at(changes, address):
    (found,) = [change for change in changes if change["address"] == address]
    return found


async def deeds(harness, since, before, name="s"):
    """(address, action) for all that the events from `since` on tell of.

    `before` is `harness.rows()` from then. A new member with a random name reads `(new)`.
    """
    prefixes = {}

    async def address_of(stack_id, resource):
        if stack_id not in prefixes:
            stack = await harness.store.stack(stack_id)
            above = stack.parent_id and await address_of(stack.parent_id, stack.parent_name)
            prefixes[stack_id] = f"{above}/" if above else ""
        return prefixes[stack_id] + resource

    events = await harness.events(name)
    known = {event.name for event in events[:since]} | {row.name for row in before.values()}
    verbs = defaultdict(lambda: defaultdict(set))
    for event in events[since:]:
        if event.resource_id and event.status == "IN_PROGRESS":
            verbs[await address_of(event.stack_id, event.name)][event.resource_id].add(event.action)

    done = Counter()
    for address, rows in verbs.items():
        old = before.get(address)
        made = [id for id, did in rows.items() if "CREATE" in did]
        is_replaced = made and old and old.action != "INIT"
        shown = re.sub(r"[a-z2-7]{12}", lambda m: m[0] if m[0] in known else "(new)", address)
        if made:
            done[shown, "replace" if is_replaced else "create"] += 1
        for id, did in rows.items():
            if is_replaced and id == old.id:
                continue
            if "DELETE" in did:
                done[shown, "delete"] += 1
            elif "UPDATE" in did and not made:  # A row that is being replaced has such events too.
                done[shown, "update"] += 1
    return done
