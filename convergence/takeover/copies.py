"""Our copies of Heat's stacks and documents: finding them, and forgetting them again."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import Literal

from convergence.providers import Record
from convergence.providers.builtin.software import CONFIG, DEPLOYMENT
from convergence.store import takeovers
from convergence.store.formats.codec import decode
from convergence.store.records import ProjectRecords
from convergence.store.store import Store
from convergence.store.takeovers import FROM_HEAT, TakenOver
from convergence.store.transaction import Transaction
from convergence.takeover.heat.database import HeatDatabase
from convergence.takeover.heat.model import HeatDocument
from convergence.takeover.outcomes import Outcome, State
from convergence.takeover.trees import DOCUMENTS, own_version

AS_COPIED = "deployment_from_heat"
"""The kind of a record that has the digest of a deployment as it was when its project moved."""


async def origins(store: Store, project: str) -> dict[str, TakenOver]:
    """Of the project's trees that came from Heat, by id."""
    found = await ProjectRecords(store, project).list(FROM_HEAT)
    return {record.id: decode(TakenOver, record.body) for record in found}


async def is_unchanged(store: Store, tx: Transaction, id: str, origin: TakenOver) -> bool:
    """Locks the tree, so that it stays so until the transaction ends."""
    await tx.lock(id)
    tree = await takeovers.read_tree(tx, id)
    if tree.stacks:
        held = [row.physical_id for row in tree.rows if row.physical_id]
        project, stack_ids = tree.stacks[0].project, [stack.id for stack in tree.stacks]
        tree.records = await takeovers.read_record_times(tx, project, DOCUMENTS, held, stack_ids)
    return own_version(store, tree) == origin.own_version and not await tx.open_operations(id)


async def forget(tx: Transaction, project: str, id: str, origin: TakenOver) -> None:
    await takeovers.delete_tree(tx, id)
    await takeovers.delete_records(tx, project, [*origin.records, (FROM_HEAT, id)])


async def software_pages(
    heat: HeatDatabase, project: str, kinds: Iterable[str] = (CONFIG, DEPLOYMENT)
) -> AsyncIterator[tuple[str, list[HeatDocument]]]:
    """All of a project's configs and deployments, also those that no stack has made."""
    for kind in kinds:
        read, after = heat.configs if kind == CONFIG else heat.deployments, ""
        while page := await asyncio.to_thread(read, project, after):
            yield kind, page
            after = page[-1].id


def as_copied(store: Store, deployments: Iterable[HeatDocument]) -> list[tuple[str, Record]]:
    digest = store.keyring.digest
    return [
        (AS_COPIED, Record(each.id, None, {"digest": digest(each.body)}, each.created_at))
        for each in deployments
    ]


async def changed_deployments(
    store: Store, heat: HeatDatabase, project: str, where: Literal["here", "in Heat"]
) -> list[Outcome]:
    """Those that came with no stack, and that one engine has changed without the other."""
    records, digest = ProjectRecords(store, project), store.keyring.digest
    before = {each.id: each.body["digest"] for each in await records.list(AS_COPIED)}
    ours = {each.id: digest(each.body) for each in await records.list(DEPLOYMENT)}
    pages = software_pages(heat, project, [DEPLOYMENT])
    theirs = {each.id: digest(each.body) async for _, page in pages for each in page}
    now, other = (ours, theirs) if where == "here" else (theirs, ours)
    of_stacks = {id for each in (await origins(store, project)).values() for _, id in each.records}
    reason = f"it has been made, changed or deleted {where} since its project moved"
    return [
        Outcome(project, id, f"deployment {id}", State.LEFT, reason)
        for id in sorted((before.keys() | now.keys()) - of_stacks)
        if now.get(id) not in (before.get(id), other.get(id))
    ]
