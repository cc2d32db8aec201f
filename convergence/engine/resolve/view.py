"""A tree of stacks as providers and templates see it."""

from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Any, TypeVar

from convergence.engine.errors import NotFound
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.services import Services
from convergence.planning.rows import TEMPLATE, Action, ResourceRow
from convergence.providers import Failure, Properties, Provider, Resource
from convergence.providers.interface import NAME_IN_HEAT
from convergence.providers.schema import ResourceType
from convergence.store.batching import Loader
from convergence.store.formats import Contents
from convergence.store.model import Stack, Tree
from convergence.store.queries import lookups

T = TypeVar("T")


class View:
    """It remembers templates and answers, so it lives for one operation or one request.

    Views that are given the same `scope` share what they remember.
    """

    def __init__(self, services: Services, tree: Tree, scope: Hashable = None) -> None:
        self.services, self.store, self.tree = services, services.store, tree
        self._cache, self._scope = services.cache, scope or object()
        self._anywhere = Loader(self._search_tree)
        self.rows_with_physical_id = Loader(self._by_physical_id)
        """The current rows of the tree that have a thing and are not being deleted."""
        self.rows_of_any_tree = Loader(self._in_any_tree)
        """By physical id."""

    def once(
        self, key: Hashable, ask: Callable[[], Awaitable[T]], size: Callable[[T], int] = lambda _: 0
    ) -> Awaitable[T]:
        return self._cache.get((self._scope, key), ask, size)

    async def stack(self, id: str) -> Stack:
        stack = await self.store.stack(id)
        if stack is None:
            raise NotFound(f"The Stack ({id}) could not be found.")
        return stack

    async def load(self, stack_id: str, turn: int | None = None) -> LoadedStack:
        """A stack has one spec in an operation; a load balancer has one for each `turn`."""

        async def read() -> LoadedStack:
            return await self.services.load(await self.stack(stack_id))

        loaded = await self.once((stack_id, turn), read, LoadedStack.size)
        self.services.keep_bundle(loaded.stack.sources, loaded.bundle)
        return loaded

    def remember(self, loaded: LoadedStack, turn: int | None) -> None:
        self._cache.put((self._scope, (loaded.stack.id, turn)), loaded, loaded.size())

    def kind(self, row: ResourceRow) -> ResourceType | None:
        """None for a provider template, and for a row that is not made yet."""
        if row.implementation in (None, TEMPLATE):
            return None
        if row.implementation not in self.services.catalog:
            raise Failure(f"The type {row.implementation} is not available here.")
        return self.services.catalog[row.implementation]

    @property
    def cloud_site(self) -> str | None:
        identity = self.tree.cloud or self.services.clouds.identity
        return f"cloud:{identity}" if identity else None

    def site(self, kind: ResourceType | None) -> str | None:
        """What a new resource of this kind is pinned to."""
        if not isinstance(kind, Provider) or kind.site is None:
            return None
        return self.services.host if kind.site == "host" else self.cloud_site

    async def cloud(self) -> Any:
        clouds, sealed = self.services.clouds, self.tree.credential
        if self.tree.cloud and not clouds.serves(self.tree.cloud):
            raise Failure(f"The stack is on {self.tree.cloud}, which this process can't reach.")
        return await clouds.connect(self.store.keyring.open(sealed) if sealed else None)

    async def objection(self, constraint: str, value: Any) -> str | None:
        """What the cloud has against a value. With no cloud, any value is accepted."""
        if not (self.cloud_site and self.services.serves(self.cloud_site)):
            return None

        async def ask() -> str | None:
            answer: str | None = await (await self.cloud()).check(constraint, value)
            return answer

        return await self.once(("constraint", constraint, repr(value)), ask)

    def resource(
        self,
        stack: Stack,
        row: ResourceRow,
        contents: Contents,
        properties: Properties | None = None,
        progress: Any = None,
    ) -> Resource[Any]:
        if properties is None:
            kind = self.kind(row)
            properties = stored_properties(kind, contents) if kind else None
        token, physical_name = row.identify(stack.name)
        return Resource(
            row.first_names(stack.name)[1],
            row.implementation or row.type,
            contents.data.get(NAME_IN_HEAT, physical_name),
            token,
            properties,
            contents.metadata,
            row.physical_id,
            contents.attributes,
            contents.data,
            progress,
            self.store.keyring.open(row.inbox) if row.inbox else (),
            (row.id, row.signals),
        )

    async def find_row(self, stack: Stack, reference: str) -> ResourceRow | None:
        """By reference, physical id or name: in this stack, above it, or anywhere in the tree."""
        # A reference mostly comes down as a parameter, and not from among a group's many members.
        near = await lookups.rows_known_as(
            self.store, self.tree.id, [reference], within=stack.ancestry
        )
        if near:
            return max(near, key=lambda row: (row.stack_id == stack.id, row.current))
        named = await self.store.current_row((stack.id, reference))
        return named or await self._anywhere(reference)

    async def _by_physical_id(self, ids: list[str]) -> dict[str, list[ResourceRow]]:
        rows = await lookups.rows_known_as(self.store, self.tree.id, ids)
        return _by_thing(row for row in rows if row.current and row.action != Action.DELETE)

    async def _in_any_tree(self, ids: list[str]) -> dict[str, list[ResourceRow]]:
        return _by_thing(await lookups.rows_with_things(self.store, ids))

    async def _search_tree(self, references: list[str]) -> dict[str, ResourceRow]:
        """No index serves this, since every member would pay for one; so many share each scan."""
        rows = sorted(
            await lookups.rows_known_as(self.store, self.tree.id, references),
            key=lambda row: row.current,
        )
        known = {key: row for row in rows for key in (row.physical_id, row.alias)}
        found = {r: known.get(r) or known.get(self.store.keyring.digest(r)) for r in references}
        return {reference: row for reference, row in found.items() if row}


def _by_thing(rows: Iterable[ResourceRow]) -> dict[str, list[ResourceRow]]:
    found: dict[str, list[ResourceRow]] = {}
    for row in rows:
        found.setdefault(str(row.physical_id), []).append(row)
    return found


def stored_properties(kind: ResourceType, contents: Contents) -> Properties:
    # Those of an external resource were never checked, and a failover may have lost the others.
    if contents.external or not contents.properties:
        return kind.Properties.model_construct(**contents.properties)
    return kind.Properties.model_validate(contents.properties)
