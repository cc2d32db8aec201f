"""What the tasks of one operation share in a worker."""

from collections.abc import Awaitable, Mapping
from typing import Any

from convergence.engine.lifecycle.operations import options_of
from convergence.engine.resolve.targets import StoredMember
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import ResourceRow
from convergence.store.model import Operation, Origin, Tree


class OperationContext(View):
    """What the tasks of one operation share in a worker."""

    def __init__(self, services: Services, tree: Tree, operation: Operation) -> None:
        super().__init__(services, tree)
        self.operation = operation
        self.options = options_of(services, operation)
        self.keeps_sizes = operation.origin != Origin.USER
        self.keeps_statuses = operation.origin == Origin.DRIFT_CHECK or self.options.as_last_applied

    def skips(self, has_hooks: bool) -> bool:
        thorough = has_hooks or self.options.converge or self.options.export
        return self.keeps_sizes or not thorough

    def may_skip(self, row: ResourceRow) -> bool:
        return row.at_rest and (self.keeps_sizes or not row.scaled)

    def member(self, digest: str) -> Awaitable[StoredMember]:
        return self.once(digest, self._read_member, digest)

    async def _read_member(self, digest: str) -> StoredMember:
        return StoredMember.load(await self.store.blob(self.tree.id, digest))

    async def exported(self, path: tuple[str, ...]) -> Mapping[str, Any]:
        """What the export that is being adopted or restored says of a resource."""
        digest = self.options.export
        if digest is None:
            return {}
        entry = await self.once(digest, lambda: self.store.blob(self.tree.id, digest))
        for name in path:
            entry = (entry.get("resources") or {}).get(name) or {}
        return entry  # type: ignore[no-any-return]
