"""What every part of the engine works with, and the stacks' templates, ready to evaluate."""

import asyncio
import socket
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Self, TypeVar
from weakref import WeakValueDictionary

from convergence.cached_property import cached_property
from convergence.providers.catalog import Catalog
from convergence.providers.openstack.client.access import CloudAccess
from convergence.providers.schema import ResourceType
from convergence.settings import Settings
from convergence.store.model import Stack
from convergence.store.store import Store
from convergence.template.diagnostics import Invalid
from convergence.template.inline import NeedsThread, run_inline
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle, Sources
from convergence.validation import dependencies

T = TypeVar("T")

_WORTH_A_THREAD = 300
_turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()


async def off_loop(weight: int, work: Callable[[], T], root_id: str | None = None) -> T:
    """Run pure work in a thread if it spans many resources, or turns out to be slow.

    Slow work for one tree takes turns, which leaves the other threads to other trees.
    """
    if weight > _WORTH_A_THREAD:
        return await asyncio.to_thread(work)
    try:
        return run_inline(work)
    except NeedsThread:
        pass
    async with _turns.setdefault(root_id, asyncio.Lock()):
        return await asyncio.to_thread(work)


class Memo:
    """Asks once for each key, also while the answer is under way. Failures are not kept."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    def __call__(
        self, key: Hashable, ask: Callable[..., Awaitable[T]], *arguments: Any
    ) -> Awaitable[T]:
        answer: asyncio.Future[T] | None = self._answers.get(key)
        if answer is None:
            self._keep(key, answer := asyncio.ensure_future(ask(*arguments)))
            answer.add_done_callback(partial(self._forget_failure, key))
        self._answers.move_to_end(key)
        # `shield` would see that too, but only after a system call.
        return answer if answer.done() else asyncio.shield(answer)

    def put(self, key: Hashable, value: object) -> None:
        self._keep(key, answer := asyncio.get_running_loop().create_future())
        answer.set_result(value)

    def _keep(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        self._answers[key] = answer
        if len(self._answers) > self._size:
            self._answers.popitem(last=False)

    def _forget_failure(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        if answer.cancelled() or answer.exception():
            self._answers.pop(key, None)


def plain(record: Any) -> dict[str, Any]:
    """A dataclass's fields, to be stored as JSON."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


@dataclass(frozen=True)
class Spec:
    """Which of the tree's templates a stack runs, and with what."""

    parameters: Mapping[str, Any] = field(default_factory=dict)
    template: str | None = None
    """A key of the files; None for the root's template."""
    inline: str | None = None
    group: str | None = None
    """For a group's stack, which has no template: the group's type."""
    path: tuple[str, ...] = ()
    """Names of the resources from the root down to this stack."""
    inside: tuple[str, ...] = ()
    """Types of the provider resources on that path."""
    hidden: tuple[str, ...] = ()
    facade: Mapping[str, Any] | None = None
    text_is_secret: bool = False
    """The inline template may be made from a secret."""
    settings: Mapping[str, Any] | None = None
    """For a root: the stack's other fields that this revision set, for a rollback to restore."""

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> Self:
        tuples: dict[str, Any] = {key: tuple(stored[key]) for key in ("path", "inside", "hidden")}
        return cls(**{**stored, **tuples})


@dataclass(slots=True)
class Implementation:
    """What the registry makes of a resource's type."""

    name: str
    """In the catalog, or a template's key."""
    is_template: bool
    kind: ResourceType | None
    """None for a template, and for a type that this process lacks."""

    @property
    def is_missing(self) -> bool:
        return self.kind is None and not self.is_template


@dataclass
class Frame:
    """A stack with its template."""

    stack: Stack
    spec: Spec
    bundle: Bundle
    catalog: Catalog
    _implementations: dict[str, Implementation] = field(default_factory=dict, init=False)

    @cached_property
    def blueprint(self) -> Blueprint:
        """Groups have none."""
        spec, stack, bundle = self.spec, self.stack, self.bundle
        if spec.inline is None:
            template = bundle.template(spec.template)
        else:
            template = bundle.inline(spec.inline, spec.path[-1])
        return Blueprint(
            bundle,
            template,
            spec.parameters,
            Identity(stack_name=stack.name, stack_id=stack.id, project=stack.project),
            path=spec.path,
            inside=spec.inside,
            hidden=frozenset(spec.hidden),
            facade=spec.facade,
            text_is_secret=spec.text_is_secret,
        )

    @cached_property
    def dependencies(self) -> Mapping[str, frozenset[str]]:
        return dependencies(self.blueprint, self.catalog)

    @property
    def weight(self) -> int:
        """About how many resources the template has, known without parsing it."""
        sources, spec = self.bundle.sources, self.spec
        if spec.group:
            return 0
        text = spec.inline or (sources.files.get(spec.template, "") if spec.template else None)
        return len(sources.template if text is None else text) // 100

    def work_out(self, work: Callable[[], T]) -> Awaitable[T]:
        """For pure work on the whole template."""
        return off_loop(self.weight, work, self.stack.root_id)

    async def prepared(self) -> Self:
        """With its template read and its conditions decided, so that the loop need do neither."""

        def prepare() -> object:
            with suppress(Invalid):  # It is raised again for whoever needs the template.
                return self.blueprint.resources, self.blueprint.outputs
            return None

        if not self.spec.group:
            await self.work_out(prepare)
        return self

    @property
    def maps_by_name(self) -> bool:
        """Whether the registry may implement resources of one type differently."""
        return self.bundle.registry.has_overrides

    def implementation(self, name: str, type: str) -> Implementation:
        if known := self._implementations.get(type):
            return known
        bundle, spec = self.bundle, self.spec
        mapped = bundle.implementation(type, (*spec.path, name), inside=spec.inside)
        is_template = bundle.is_template(mapped)
        found = Implementation(
            mapped, is_template, None if is_template else self.catalog.get(mapped)
        )
        if not self.maps_by_name:
            self._implementations[type] = found
        return found

    def secrets(self) -> list[Any]:
        if self.spec.group:
            return []
        return [self.blueprint.parameters.get(name) for name in self.blueprint.hidden]


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.catalog = Catalog(settings)
        self.clouds = CloudAccess()
        self.host = f"host:{socket.gethostname()}"
        self.bundles = Memo(64)

    def serves(self, site: str) -> bool:
        """Whether this process can act on what is pinned to a cloud, a host or a type."""
        kind, _, name = site.partition(":")
        if kind == "cloud":
            return self.clouds.serves(name)
        if kind == "type":
            return name in self.catalog
        return site == self.host and self.settings.allow_local

    async def frame(self, stack: Stack) -> Frame:
        async def read_bundle() -> Bundle:
            stored = await self.store.blob(stack.root_id, stack.sources)
            return Bundle(Sources(**stored), self.settings)

        bundle = await self.bundles(stack.sources, read_bundle)
        frame = Frame(stack, Spec.load(self.store.keyring.open(stack.spec)), bundle, self.catalog)
        if frame.weight > _WORTH_A_THREAD:
            await asyncio.to_thread(lambda: frame.dependencies)
        return await frame.prepared()
