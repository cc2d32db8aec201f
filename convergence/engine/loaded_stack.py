"""A stack with its template, ready to evaluate."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from convergence.cached_property import cached_property
from convergence.engine.threads import off_loop
from convergence.groups.stacks import runs_elsewhere
from convergence.planning.rows import ResourceRow
from convergence.providers.catalog import Catalog
from convergence.providers.openstack.stack_context import REMOTE_STACK
from convergence.providers.schema import ResourceType
from convergence.store.formats import Spec
from convergence.store.model import Stack
from convergence.template.diagnostics import Invalid
from convergence.template.model.blueprint import Blueprint, Identity
from convergence.template.model.bundle import Bundle
from convergence.validation import dependencies

T = TypeVar("T")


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
class LoadedStack:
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

    def size(self) -> int:
        """About the bytes that it takes, besides its bundle."""
        return 16 * 2**10 + 4 * len(self.stack.spec) + 1000 * self.weight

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

    def implementation_for(
        self, name: str, type: str, properties: Mapping[str, Any]
    ) -> Implementation:
        """One type's implementation depends on its values."""
        found = self.implementation(name, type)
        if runs_elsewhere(found.kind, properties, self.bundle.sources):
            return Implementation(REMOTE_STACK, False, self.catalog.get(REMOTE_STACK))
        return found

    def defines(self, name: str) -> bool:
        """An update that has not got far may have taken a resource out, and not yet deleted it."""
        return not self.spec.group and name in self.blueprint.resources

    def restrictions_within(self, row: ResourceRow) -> frozenset[str]:
        path = *self.spec.path, row.name
        return self.bundle.registry.restrictions_within(path, nested=row.nested)

    def is_protected(self, row: ResourceRow) -> bool:
        """Whether deleting the resource would lose something whose deletion is restricted."""
        may_be = self.bundle.registry.has_protection and row.has_served
        return may_be and "delete" in self.restrictions_within(row)

    def secrets(self) -> list[Any]:
        if self.spec.group:
            return []
        return [self.blueprint.parameters.get(name) for name in self.blueprint.hidden]
