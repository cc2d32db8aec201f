"""The plan of a whole request: its changes, and whether it may be carried out."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Protocol

from convergence.engine.errors import NotFound, Refused
from convergence.engine.lifecycle.history import refactored_by
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import own_group, removals
from convergence.engine.preview.dry_run import DryRun
from convergence.engine.preview.external import spare_external
from convergence.engine.preview.maintenance import with_revisits
from convergence.engine.preview.members import Moves
from convergence.engine.preview.outcomes import Action, RootPlan, below
from convergence.engine.preview.refactoring import Refactorer, suggest_moves
from convergence.engine.preview.resources import unborn
from convergence.engine.preview.restrictions import held_back, protection
from convergence.engine.preview.walk import Walk
from convergence.engine.resolve.view import View
from convergence.groups.removals import GroupRequest
from convergence.planning.rows import IN_PROGRESS, ResourceRow
from convergence.store.formats import Options, StoredMember
from convergence.store.formats.documents import Refactoring
from convergence.store.formats.requests import Maintenance, Request
from convergence.store.model import Origin, Stack
from convergence.store.queries import history
from convergence.store.queries.links import STACK_OUTPUT
from convergence.template.model.bundle import Bundle


class Checked(Protocol):
    @property
    def view(self) -> View: ...
    @property
    def loaded(self) -> LoadedStack: ...
    @property
    def request(self) -> Request: ...
    @property
    def superseded(self) -> Mapping[str, list[GroupRequest]]: ...


def needs_a_plan(request: Request, asked: Bundle, stored: Bundle | None) -> bool:
    """Whether a submission depends on what would change. Most don't, and are spared the work."""
    if asked.may_have_section("import") or asked.contains(STACK_OUTPUT):
        return True
    if stored is None:
        return False
    is_special = request.refuse or request.restores or request.maintenance
    is_protected = stored.registry.has_protection or asked.registry.has_protection
    may_keep_things = asked.contains("external_id") or asked.may_have_section("moved")
    return bool(is_special or is_protected or may_keep_things)


async def plan_stack(checked: Checked, stack: Stack | None, *, advise: bool = False) -> RootPlan:
    """What a request would do to a stack; with none, to the one that it would create."""
    if stack and stack.group_state:
        raise Refused("A group's own stack has no plan; plan the stack that holds the group.")
    view, loaded, request = checked.view, checked.loaded, checked.request
    options = Options(converge=request.converge, superseded=checked.superseded)
    if stack is None:
        planned = RootPlan(unborn(loaded), None, ("the stack is new",))
    else:
        before = await view.services.load(stack)
        planned = RootPlan(loaded, before, sure=stack.status != IN_PROGRESS)
        options = await with_revisits(view, before, request.maintenance or Maintenance(), options)

    origin = Origin.MAINTENANCE if request.maintenance else Origin.USER
    context, undone = DryRun(view, loaded.stack, options, origin), await _undone(view, request)
    refactorer, planned.view = Refactorer(context, planned), context
    if stack is None:
        context.mover.tree.named[loaded.stack.id] = {}
        context.mover.tree.stacks[loaded.stack.id] = loaded.stack
    await refactorer.go_back(undone.moves_back)
    await (walk := Walk(context, refactorer)).template(planned)
    planned.warnings = walk.warnings

    spared: list[str] = []
    if stack and (undone.imported or loaded.bundle.contains("external_id")):
        spared = await spare_external(context, planned, undone.imported)
    planned.options = replace(options, external_ids=spared, imports=context.imports)
    planned.outputs_read = sorted(context.outputs_read)
    planned.refactoring = Refactoring(context.mover.made, [*context.imports.values()])
    if needs_a_plan(request, loaded.bundle, planned.before.bundle if planned.before else None):
        planned.refusals = [*refactorer.refusals(), *_refusals(planned, request)]
    if planned.refusals and (said := _instead_of_a_refusal(planned, request)):
        warnings = [f"{said[0].upper()}{said[1:]}."]
        return RootPlan(
            loaded, planned.before, view=view, only_restrictions=said, warnings=warnings
        )
    if advise and stack:
        planned.warnings += await suggest_moves(context, planned)
    return planned


def _instead_of_a_refusal(planned: RootPlan, request: Request) -> str | None:
    """What to tell of an update that differs only in restrictions, and would break one."""
    before, found = planned.before, next(held_back.restricted(planned), None)
    if not (before and found) or before.stack.parent_id or before.stack.status == IN_PROGRESS:
        return None
    had, asked = before.bundle.sources, planned.loaded.bundle.sources
    is_same = had.without_restrictions() == asked.without_restrictions()
    is_same &= before.blueprint.parameters == planned.loaded.blueprint.parameters
    asks_more = request.maintenance or request.restores or request.export
    if asks_more or not is_same or had.registry == asked.registry:
        return None
    what = f"{protection.would(found[1])} {'/'.join(found[0])}"
    return f"this changes only restricted_actions; to apply the template {what}"


async def plan_members(
    checked: Checked, before: LoadedStack, digests: Mapping[str, str], blobs: Mapping[str, bytes]
) -> RootPlan:
    """What a template for a group's own stack would do."""
    view, request = checked.view, checked.request
    loaded = replace(checked.loaded, spec=before.spec)
    context, planned = DryRun(view, loaded.stack, Options(), Origin.USER), RootPlan(loaded, before)
    context.new_members = {
        digest: view.store.unseal(StoredMember, blobs[digest]) for digest in set(digests.values())
    }
    group_plan = await (await own_group.planner_of(context, loaded)).plan_members(digests)
    moves = Moves.of(group_plan, random_names=False)
    await own_group.walk_members(context, planned, group_plan, moves)
    inner = [each.inside for _, each in planned.walk()] if _has_new_entries(planned) else []
    stacks = [checked.loaded, *(each.loaded for each in inner if each and not each.opaque)]
    if any(map(_moves_or_imports, stacks)):
        why = "A group's own stack takes no moved or import. Update the stack that holds it."
        raise Refused(why)
    planned.refusals = [*_refusals(planned, request)]
    for balancer in await own_group.plan_balancers(context, before.stack):
        planned.refusals += protection.in_stored_stack(balancer)
    return planned


def _moves_or_imports(loaded: LoadedStack) -> bool:
    template = None if loaded.spec.group else loaded.blueprint.template
    return bool(template and (template.moved or template.imports))


async def _undone(view: View, request: Request) -> Refactoring:
    """What has been moved and imported since the revision that the request goes back to."""
    if request.restores is None:
        return Refactoring()
    count = (view.tree.last_revision or 1) - request.restores
    later = await history.newest(view.store, view.tree.id, count)
    if len(later) < count:
        raise NotFound(f"Revision {request.restores} is no longer kept.")
    return refactored_by(later[::-1])


def _refusals(planned: RootPlan, request: Request) -> Iterator[Refused]:
    path, asked = planned.loaded.spec.path, planned.loaded.bundle
    if planned.before:
        stored, back = planned.before.bundle, planned.refactoring.moves_back
        if stored.registry.has_protection or asked.registry.has_protection:
            yield from protection.restricted(
                planned.walk(path), stored.registry, asked.registry, back
            )
            yield from protection.left_behind(planned.moves, asked.registry)
        if request.refuse:
            yield from protection.refused_by_request(planned.walk(path), request.refuse)
    for address, outcome in planned.walk(path):
        shown, inside = "/".join(address), outcome.inside
        if outcome.objection:
            yield Refused(f"{shown}: {outcome.error}", outcome.objection.kind)
        elif inside and inside.opaque and inside.before and _has_new_entries(planned):
            why = "so the moved and import sections in it can't be followed"
            what = "Make the two changes one at a time"
            yield Refused(f"It is not yet known what {shown} will hold, {why}. {what}.")


def _has_new_entries(planned: RootPlan) -> bool:
    """In a nested template, which a plan that can't look into a stack may not have come to."""
    assert planned.before is not None
    sources, had = planned.loaded.bundle.sources, planned.before.bundle.sources.files
    files = {key: text for key, text in sources.files.items() if had.get(key) != text}
    changed = Bundle(replace(sources, template="", files=files), planned.loaded.bundle.limits)
    return changed.may_have_section("moved") or changed.may_have_section("import")


async def plan_removal(
    view: View, loaded: LoadedStack, rows: list[ResourceRow], retained: frozenset[int] = frozenset()
) -> RootPlan:
    """What deleting these rows of a stack would do."""
    planned, path = RootPlan(loaded, loaded), loaded.spec.path
    cause = ("the stack is deleted",)
    planned.removals = await removals.remove(view, rows, cause, sure=True)
    let_go = [
        (address, each)
        for address, each in planned.walk(path)
        if each.row and each.row.id in retained
    ]
    kept = set()
    for address, outcome in let_go:
        for _, each in below(address[:-1], [(address[-1], outcome)]):
            each.retained = True
            kept.add(id(each))
    doomed = (
        c for c in planned.walk(path) if id(c[1]) not in kept and c[1].action is Action.DELETE
    )
    registry = loaded.bundle.registry
    planned.refusals = protection.restricted(doomed, registry, registry)
    return planned
