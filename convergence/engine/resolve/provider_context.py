"""What a provider may use during one call."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar
from urllib.parse import quote

from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import ResourceRow
from convergence.providers import Resource
from convergence.store.model import Stack
from convergence.store.records import ProjectRecords

T = TypeVar("T")


def signature(services: Services, purpose: str, row: ResourceRow) -> str:
    return services.store.keyring.digest("url", purpose, row.made_in or row.stack_id, row.id)


class ResourceContext:
    """Implements the providers' `Context`. They are not told of moves, so all they derive stays."""

    def __init__(self, view: View, stack: Stack, row: ResourceRow) -> None:
        self._view, self._stack, self._row = view, stack, row

    @property
    def project(self) -> str:
        return self._stack.project

    @property
    def stack_id(self) -> str:
        return self._row.made_in or self._stack.id

    @property
    def stack_name(self) -> str:
        return self._row.first_names(self._stack.name)[0]

    @property
    def stack_action(self) -> str:
        return self._stack.action

    @property
    def records(self) -> ProjectRecords:
        return ProjectRecords(self._view.store, self._stack.project)

    @property
    def signal_url(self) -> str:
        return self._url("signal")

    @property
    def metadata_url(self) -> str:
        return self._url("metadata")

    @property
    def public_url(self) -> str:
        return self._view.tree.public_url

    @property
    def max_signal_bytes(self) -> int:
        return self._view.services.settings.max_signal_bytes

    def derive_secret(self, *names: str) -> str:
        return self._view.store.keyring.digest("provider secret", self.project, *names)

    def _url(self, purpose: str) -> str:
        row = self._row
        stack_name, name = row.first_names(self._stack.name)
        parts = self.project, "stacks", stack_name, self.stack_id, "resources", name
        path = "/".join(quote(part, safe="") for part in parts)
        signed = signature(self._view.services, purpose, row)
        return f"{self.public_url}/v1/{path}/{purpose}?signature={signed}"

    async def cloud(self) -> Any:
        return await self._view.cloud()

    async def lookup(self, reference: str) -> Resource[Any] | None:
        view = self._view
        row = await view.find_row(self._stack, reference)
        if row is None or row.contents is None:
            return None
        return view.resource(await view.stack(row.stack_id), row, view.store.contents(row))

    async def once(self, key: Hashable, ask: Callable[[], Awaitable[T]]) -> T:
        return await self._view.once(("provider", key), ask)
