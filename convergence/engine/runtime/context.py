"""What the tasks of one operation share in a worker."""

from collections.abc import Awaitable, Mapping
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.engine.sizes import size_of
from convergence.groups.scaling import LAUNCH_CONFIGURATION
from convergence.planning.rows import ResourceRow
from convergence.store.formats import Contents, StoredMember
from convergence.store.formats.documents import path_key
from convergence.store.model import Operation, Origin, Stack, Tree


class OperationContext(View):
    def __init__(self, services: Services, tree: Tree, operation: Operation) -> None:
        super().__init__(services, tree)
        self.operation, self.options = operation, services.store.options(operation)
        self.keeps_sizes = operation.origin != Origin.USER
        """Scaling groups stay at the size that signals gave them."""
        self.is_unplanned = operation.origin in (Origin.SIGNAL, Origin.REPAIR)
        """No submission has held it against `restricted_actions`."""
        self.keeps_statuses = operation.origin == Origin.DRIFT_CHECK or self.options.as_last_applied
        self.imports: Mapping[str, str] = self.options.imports

    def size(self) -> int:
        return 4 * len(self.operation.options)

    def reference_of(self, group: Stack) -> Any:
        return group.id

    async def launch_configuration(self, stack: Stack, reference: str) -> Contents | None:
        row = await self.find_row(stack, reference)
        is_one = row is not None and row.implementation == LAUNCH_CONFIGURATION
        return self.store.contents(row) if row and is_one else None

    def import_id(self, loaded: LoadedStack, name: str) -> str | None:
        return self.imports.get(path_key((*loaded.spec.path, name))) if self.imports else None

    def is_thorough(self, loaded: LoadedStack) -> bool:
        """Whether it applies every resource, changed or not."""
        asked = loaded.bundle.has_hooks or self.options.converge or self.options.export
        return bool(asked) and not self.keeps_sizes

    def may_skip(self, loaded: LoadedStack, row: ResourceRow) -> bool:
        """Whether a row of this stack needs no apply, given that its definition is as it was."""
        if self.is_thorough(loaded) or not row.at_rest or (row.scaled and not self.keeps_sizes):
            return False
        if row.id in self.options.revisited:
            return False
        # A superseded update may have removed members from a group at or below the row.
        return not any(
            key.startswith(path_key((*loaded.spec.path, row.name))) and request.removals
            for key, requests in self.options.superseded.items()
            for request in requests
        )

    def member(self, digest: str) -> Awaitable[tuple[StoredMember, int]]:
        return self.services.member(self.tree.id, digest)

    async def exported(self, path: tuple[str, ...]) -> Mapping[str, Any]:
        """What the export that is being adopted or restored says of a resource."""
        if (digest := self.options.export) is None:
            return {}

        async def read() -> Any:
            return self.store.keyring.open(await self.store.blob(self.tree.id, digest))

        entry: Mapping[str, Any] = await self.once(digest, read, size_of)
        for name in path:
            entry = (entry.get("resources") or {}).get(name) or {}
        return entry
