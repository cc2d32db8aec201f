"""The records of one tree while they are being worked out."""

import asyncio
from typing import Any

from convergence.engine.resolve.view import View
from convergence.engine.services import Services, plain
from convergence.planning.rows import Action, ResourceRow, Status
from convergence.store import takeovers
from convergence.store.formats import Spec
from convergence.store.model import Stack, Tree
from convergence.store.takeovers import TreeRecords
from convergence.takeover.heat.model import HeatResource, HeatStack, HeatTree
from convergence.template.model.bundle import Sources


class Draft:
    """They are also written to a store in memory, where the engine's own functions read them."""

    def __init__(self, scratch: Services, heat: HeatTree, tree: Tree) -> None:
        self.heat, self.view, self.store = heat, View(scratch, tree), scratch.store
        self.records = TreeRecords()
        self.secrets: list[Any] = []
        """Values that must not show in a reason."""
        self.unsettled: set[str] = set()
        """Stacks that hold, at any depth, what has failed or is not as their template has it."""
        # Members that were made in the same second are ordered by name in Heat, and by id here.
        in_order = sorted(heat.resources(), key=lambda each: (each.created_at, each.name))
        self.row_ids = {each.id: self.store.new_id() for each in in_order}
        self._unwritten, self._writing = TreeRecords(), asyncio.Lock()

    async def add(self, records: TreeRecords) -> None:
        """Returns once they can be read. Those that are added side by side are written together."""
        self.records.extend(records)
        self._unwritten.extend(records)
        await asyncio.sleep(0)
        async with self._writing:
            due, self._unwritten = self._unwritten, TreeRecords()
            if due != TreeRecords():
                async with self.store.transaction() as tx:
                    await takeovers.insert_tree(self.store, tx, self.view.tree, due)

    async def add_sources(self, sources: Sources) -> str:
        """Gives their digest."""
        digest = self.store.keyring.digest(plain(sources))
        if digest not in self.records.blobs:
            await self.add(TreeRecords(blobs={digest: self.store.seal(sources)}))
        return digest

    def unsettle(self, stack: Stack) -> None:
        self.unsettled.update(stack.ancestry)

    def new_stack(self, heat: HeatStack, sources: str, spec: Spec, parent: Stack | None) -> Stack:
        return Stack(
            id=heat.id,
            root_id=self.heat.id,
            project=self.heat.project,
            name=heat.name,
            lineage=f"{parent.lineage if parent else ''}{heat.id}/",
            action=Action(heat.action),
            sources=sources,
            spec=self.store.seal(spec),
            created_at=heat.created_at,
            status=Status(heat.status),
            reason=heat.reason,
            parent_id=parent.id if parent else None,
            depth=parent.depth + 1 if parent else 0,
            owner=heat.owner or self.heat.root.owner,
            timeout_mins=heat.timeout_mins,
            disable_rollback=heat.disable_rollback,
            updated_at=heat.updated_at,
        )

    def new_row(self, heat: HeatResource, stack: Stack, type: str) -> ResourceRow:
        return ResourceRow(
            id=self.row_ids[heat.id],
            root_id=stack.root_id,
            stack_id=stack.id,
            name=heat.name,
            type=type,
            created_at=heat.created_at,
            updated_at=heat.updated_at,
            action=Action(heat.action),
            status=Status(heat.status),
            reason=heat.reason,
            physical_id=heat.physical_id,
        )

    def required_in_heat(self, heat: HeatResource, stamp: int) -> dict[int, int]:
        return {self.row_ids[id]: stamp for id in heat.requires if id in self.row_ids}
