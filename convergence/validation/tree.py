"""Validation at submission: the root, each distinct nested template once, and the tree's size."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import Any

from convergence.groups.stacks import runs_elsewhere
from convergence.providers.catalog import Catalog
from convergence.providers.schema import Child
from convergence.template.diagnostics import Invalid, TemplateError, over_limit
from convergence.template.model.blueprint import Blueprint, Definition
from convergence.template.model.template import Template
from convergence.template.unknown import UNKNOWN
from convergence.template.values import digest_of
from convergence.validation.kinds import Kind, includes_itself, nests
from convergence.validation.report import Report, StopValidation
from convergence.validation.stack import StackCheck, Strictness, part_of

_UNKNOWN_FACADE = dict.fromkeys(("metadata", "deletion_policy", "update_policy"), UNKNOWN)
_MOST_WALKED = 10_000
"""After this many resources, a template that is met again is walked with unknown parameters."""


def validate_submission(blueprint: Blueprint, catalog: Catalog, *, strict: bool = True) -> Report:
    """Finds every error that can be found before anything is created.

    Without `strict`, parameters may be left out, a nested template's too, and no cloud is asked.
    """
    report = Report(strict=int(strict), structural=int(not strict))
    with suppress(StopValidation):
        root = StackCheck(
            blueprint, catalog, report, Strictness.STRICT if strict else Strictness.DRAFT
        )
        root.run()
        root.check_outputs()
        _Tree(catalog, report).measure(root)
    return report


def sizes_below(blueprint: Blueprint, catalog: Catalog) -> Mapping[tuple[str, ...], int]:
    """By path, about how many resources a nested stack or group holds. Member 0 stands for all."""
    report = Report()
    tree = _Tree(catalog, report)
    with suppress(StopValidation):
        root = StackCheck(blueprint, catalog, report, Strictness.STRUCTURAL)
        root.run()
        tree.measure(root)
    return tree.below


class _Tree:
    """Walks down the tree and counts its resources. Identical stacks are walked once.

    Resources that depend on an unknown value are not counted. The engine enforces the limit on
    those.
    """

    def __init__(self, catalog: Catalog, report: Report) -> None:
        self._catalog = catalog
        self._report = report
        self._checked: set[Template] = set()
        self._fixed: dict[Hashable, int] = {}
        """The sizes of templates with no condition and no group in or below them."""
        self._variables = 0
        """How often the walk has met something whose size may depend on parameters."""
        self._sizes: dict[Hashable, int] = {}
        self._walked = 0
        self.below: dict[tuple[str, ...], int] = {}
        self._above: list[tuple[Template, str]] = []

    def measure(self, stack: StackCheck) -> int:
        blueprint, total = stack.blueprint, 0
        self._walked += len(blueprint.template.resources)
        for name, definition in blueprint.resources.items():
            kind, below = stack.kinds.get(name), 0
            if kind is not None and nests(kind) and definition.external_id is None:
                values, path = stack.properties(definition), (*blueprint.path, name)
                below = self._within(stack, definition, definition.type, kind, values, path)
                self.below[path] = below
            if blueprint.outcome(definition.declaration.condition) is not UNKNOWN:
                total += 1 + below
            if total > blueprint.bundle.limits.max_resources:
                what = "the tree of stacks has too many resources"
                self._refuse(
                    stack, definition, over_limit(what, blueprint.bundle.limits, "max_resources")
                )
        return total

    def _within(
        self,
        stack: StackCheck,
        owner: Definition,
        type: str,
        kind: Kind,
        values: Any,
        path: tuple[str, ...],
    ) -> int:
        """How many resources lie below one resource, which is `owner` or a member of it."""
        limits = stack.blueprint.bundle.limits
        if len(path) > limits.max_nested_depth:
            what = f"stacks are nested too deeply at {'/'.join(path)}"
            self._refuse(stack, owner, over_limit(what, limits, "max_nested_depth"))
        if isinstance(kind, Template):
            return self._nested(stack, owner, kind, values, path, (*stack.blueprint.inside, type))
        self._variables += 1
        if not isinstance(values, Mapping) or (size := kind.size(values)) <= 0:
            return 0
        if runs_elsewhere(kind, values, stack.blueprint.bundle.sources):
            return 0  # The service there has its own types and limits.
        children = enumerate(kind.children(values))
        return max(size, sum(self._copies(stack, owner, c, path, i, size) for i, c in children))

    def _copies(
        self,
        stack: StackCheck,
        owner: Definition,
        child: Child,
        path: tuple[str, ...],
        index: int,
        copies: int,
    ) -> int:
        blueprint = stack.blueprint
        kind: Kind | None
        if child.template is not None:
            try:
                name = blueprint.bundle.name_of(child.template, f"{owner.name}.template")
                kind = blueprint.bundle.inline(child.template, name)
            except Invalid as invalid:
                self._report.extend(invalid.diagnostics)
                return 0
            where = (*owner.properties.path, "parameters")
        else:
            path = (*path, str(index))
            if not isinstance(child.type, str) or not (
                kind := stack.find_kind(owner, child.type, path)
            ):
                return copies
            where = (*stack.place_of(owner, child.type)[:-1], "properties")
        if isinstance(child.properties, Mapping):
            is_below = len(where) > len(owner.properties.path)
            source = part_of(owner.properties, where) if is_below else owner.properties
            stack.check_properties(source, kind, child.properties, Strictness.STRUCTURAL)
        if isinstance(kind, Template) and child.template is not None:
            below = self._nested(stack, owner, kind, child.properties, path, blueprint.inside)
            return copies * below
        if not nests(kind):
            return copies
        first = others = self._within(stack, owner, child.type, kind, child.properties, path)
        if child.varying and copies > 1 and isinstance(kind, Template):
            with_unknowns = {**child.properties, **dict.fromkeys(child.varying, UNKNOWN)}
            others = self._within(stack, owner, child.type, kind, with_unknowns, path)
        self.below[path] = first
        return copies + first + (copies - 1) * others

    def _nested(
        self,
        parent: StackCheck,
        owner: Definition,
        template: Template,
        values: Any,
        path: tuple[str, ...],
        inside: tuple[str, ...],
    ) -> int:
        above = parent.blueprint
        place: Hashable = (
            template,
            inside,
            path if above.bundle.registry.has_entries_under(path) else len(path),
        )
        if self._walked > _MOST_WALKED and template in self._checked:
            place, values = (template, len(path)), UNKNOWN
        if place in self._fixed:
            return self._fixed[place]
        given = (
            values if isinstance(values, Mapping) else dict.fromkeys(template.parameters, UNKNOWN)
        )
        instance = (template, digest_of(given))
        if (place, instance) in self._sizes:
            self._variables += 1
            return self._sizes[place, instance]
        if above.outcome(owner.declaration.condition) is UNKNOWN and (
            template is above.template or any(template is outer for outer, _ in self._above)
        ):
            return 0  # A recursion whose condition is not known yet, so it may well end.
        if instance in self._above:
            self._refuse(parent, owner, includes_itself(template.name, above.bundle))
        blueprint = Blueprint(
            above.bundle,
            template,
            given,
            above.identity,
            path=path,
            inside=inside,
            hidden=frozenset(given) if above.is_secret(owner.properties) else frozenset(),
            facade=_UNKNOWN_FACADE,
        )
        stack = StackCheck(blueprint, self._catalog, self._report, Strictness.STRUCTURAL)
        if template not in self._checked:
            self._checked.add(template)
            self._report.structural += 1
            stack.run()
            stack.check_outputs()
        variables = self._variables
        self._variables += not template.is_static
        self._above.append(instance)
        size = self._sizes[place, instance] = self.measure(stack)
        self._above.pop()
        if self._variables == variables:
            self._fixed[place] = size
        return size

    def _refuse(self, stack: StackCheck, owner: Definition, error: TemplateError) -> None:
        document = stack.blueprint.template.document
        self._report.add(
            document.diagnose(owner.declaration.path, error.message(), at_key=True, kind=error.kind)
        )
