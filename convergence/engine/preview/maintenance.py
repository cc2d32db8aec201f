"""What an update is to look at although no template has changed it."""

from collections.abc import Sequence
from dataclasses import replace

from convergence.engine.errors import NotFound, Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import addresses, stack_outputs
from convergence.engine.resolve.view import View
from convergence.store.formats import GroupState, Options
from convergence.store.formats.requests import Maintenance
from convergence.store.model import Stack
from convergence.store.queries import lookups
from convergence.store.queries.links import STACK_OUTPUT
from convergence.store.store import Store


async def with_revisits(
    view: View, before: LoadedStack, asked: Maintenance, options: Options
) -> Options:
    """Resources to replace, groups whose standby changes, and outputs that must be read again."""
    store, root = view.store, before.stack
    rows = []
    for address in asked.replace:
        _, row = await addresses.resource_at(store, root, address)
        if row.contents is None or store.contents(row).external:
            raise Refused(f"{address} is external, or not made yet, so it can't be replaced.")
        await _require_in_service(store, root, address)
        rows.append(row)
    replaced = frozenset(row.id for row in rows)
    if before.bundle.contains(STACK_OUTPUT):
        rows += await stack_outputs.outdated_rows(view)
    standby = await _standby(store, root, asked)
    if not (rows or standby):
        return options
    holders = await lookups.holders_above(store, {*standby, *(row.stack_id for row in rows)})
    revisited = frozenset(holders.union(row.id for row in rows))
    return replace(options, replaced=replaced, standby=standby, revisited=revisited)


async def _require_in_service(store: Store, root: Stack, address: str) -> None:
    names = address.split("/")
    for depth, name in enumerate(names):
        above = await addresses.stack_at(store, root, "/".join(names[:depth]))
        if name in GroupState.of(above).standby:
            raise Refused(f"{'/'.join(names[: depth + 1])} is on standby. Return it first.")


async def _standby(store: Store, root: Stack, asked: Maintenance) -> dict[str, Sequence[str]]:
    wanted: dict[str, dict[str, None]] = {}
    for address in (*asked.standby, *asked.returning):
        group, row = await addresses.resource_at(store, root, address)
        if group.group_state is None:
            raise NotFound(f"{address} is not a member of a group.")
        await _require_in_service(store, root, address.rpartition("/")[0])
        names = wanted.setdefault(group.id, dict.fromkeys(GroupState.of(group).standby))
        if address in asked.standby:
            names[row.name] = None
        else:
            names.pop(row.name, None)
    return {id: list(names) for id, names in wanted.items()}
