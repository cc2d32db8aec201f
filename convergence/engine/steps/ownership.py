"""An import must not give a thing a second manager, which would change it and delete it too."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace
from typing import Any

from convergence.engine.runtime.context import OperationContext
from convergence.planning.rows import ResourceRow
from convergence.providers import Context, Failure, Resource
from convergence.providers.abilities import (
    HasParts,
    ImportsData,
    KnowsItsId,
    MayBeAPart,
    SharesThings,
    Wholes,
    can,
)
from convergence.providers.schema import ResourceType
from convergence.store.queries import lookups


def kind_of_thing(kind: ResourceType | None, implementation: str | None) -> Hashable:
    """An id alone says too little: an attachment has its volume's, and a key's is its name."""
    return kind.kind_of_thing() if can(kind, SharesThings) else implementation


async def other_manager(
    context: OperationContext, row: ResourceRow, own: Context, resource: Resource[Any]
) -> Failure | None:
    """Why the row can't import its thing, if something else manages that or a part of it."""
    kind, id, parts = context.kind(row), str(row.physical_id), list[str]()
    if can(kind, KnowsItsId) and (true_id := await kind.true_id(own, resource)) not in (None, id):
        return Failure(f"The id of this thing is {true_id}, and not {id}.", kind="NotSupported")
    data = await kind.import_data(own, resource) if can(kind, ImportsData) else {}
    if can(kind, HasParts):
        parts += await kind.parts(own, replace(resource, data=data))
    wholes = await kind.wholes(own, resource) if can(kind, MayBeAPart) else Wholes()

    search = _Search(context, row, own)
    why = await search.same_thing() or await search.whole(wholes, parts) or await search.part(parts)
    return Failure(why, kind="NotSupported") if why else None


@dataclass(frozen=True)
class _Search:
    """Three searches for another manager. Each gives the refusal, if it finds one."""

    context: OperationContext
    row: ResourceRow
    own: Context

    async def same_thing(self) -> str | None:
        id = str(self.row.physical_id)
        for other in filter(self._is_of_its_kind, await self._managers([id])):
            return f"{id} is managed by {await self._who(other)}."
        return None

    async def whole(self, wholes: Wholes, parts: Collection[str]) -> str | None:
        id = str(self.row.physical_id)
        others = [*await self._managers(wholes.physical_ids), *await self._of_types(wholes.types)]
        for other in others:
            if not {id, *parts}.isdisjoint(await self._parts(other)):
                return f"{id} is a part of what is managed by {await self._who(other)}."
        return None

    async def part(self, parts: Collection[str]) -> str | None:
        async def this_resource() -> tuple[str, str]:
            return self.row.stack_id, self.row.name

        for part in parts:
            what = f"The import of {self.row.physical_id} would take along {part}"
            first = await self.context.once(("importer of", part), this_resource)
            if part in self.context.imports.values() or first != await this_resource():
                return f"{what}, which another import takes too."
            for other in await self._managers([part]):
                return f"{what}, which is managed by {await self._who(other)}."
        return None

    def _kind(self, row: ResourceRow) -> ResourceType | None:
        return self.context.services.catalog.get(row.implementation or "")

    def _is_of_its_kind(self, other: ResourceRow) -> bool:
        ours, theirs = (kind_of_thing(self._kind(r), r.implementation) for r in (self.row, other))
        return ours == theirs

    def _manages(self, other: ResourceRow) -> bool:
        """An external resource only names its thing."""
        is_here = other.site == self.context.site(self._kind(self.row))
        has_a_thing = is_here and other.physical_id is not None
        return has_a_thing and not self.context.store.contents(other).external

    async def _managers(self, ids: Collection[str]) -> list[ResourceRow]:
        asked = [self.context.rows_of_any_tree(id) for id in ids]
        return [row for rows in asked for row in await rows or () if self._manages(row)]

    async def _of_types(self, types: tuple[str, ...]) -> list[ResourceRow]:
        store, project = self.context.store, self.context.tree.project
        if not types:
            return []
        rows = await self.context.once(types, lambda: lookups.rows_of_types(store, project, types))
        return list(filter(self._manages, rows))

    async def _parts(self, whole: ResourceRow) -> Collection[str]:
        """They are read with the importer's credentials, and not with the other stack's."""
        context, kind = self.context, self._kind(whole)
        if not can(kind, HasParts):
            return ()
        stack = await context.stack(whole.stack_id)
        resource = context.resource(stack, whole, context.store.contents(whole))
        try:
            return await context.once(("parts", whole.id), lambda: kind.parts(self.own, resource))
        except Failure as failure:  # Its text may quote that stack's values.
            what = f"{self.row.physical_id} may be a part of what is managed by"
            why = f"{what} {await self._who(whole)}, which can't be read ({failure.kind})."
            raise Failure(why, kind="NotSupported") from None

    async def _who(self, row: ResourceRow) -> str:
        root = await self.context.stack(row.root_id)
        is_ours = root.project == self.context.tree.project
        return f"the stack {root.name}, as {row.name}" if is_ours else "another project's stack"
