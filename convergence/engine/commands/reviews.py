"""What must be true of a request before it is taken, and that it still is when it begins."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from convergence.engine.errors import Conflict, Refused
from convergence.engine.lifecycle import operations
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import RootPlan, needs_a_plan, plan_members, plan_stack
from convergence.engine.preview.request import Checked
from convergence.planning.rows import IN_PROGRESS
from convergence.store.formats import Options
from convergence.store.formats.documents import Refactoring
from convergence.store.model import Stack
from convergence.store.queries import links, project, relocation
from convergence.store.queries.links import Read
from convergence.store.store import Store
from convergence.store.transaction import Transaction

PROTECTED = "protected"
"""The tag that refuses a stack's deletion."""
NO_STACK = "no stack"
"""The state that the plan of a create expects."""


async def state_of(store: Store, read: Read, stack: Stack) -> str:
    """Changes with anything that could change a plan. Whatever happens below moves a stamp."""
    rows = [] if stack.status == IN_PROGRESS else await relocation.rows_of(read, [stack.id])
    stamps = sorted((row.id, row.stamp, row.state) for row in rows)
    return store.keyring.digest(stack.id, stack.spec.hex(), stack.operation_id, stack.state, stamps)


def changed_since_plan(name: str) -> Conflict:
    why = f"Stack {name} has changed since the plan was made, so nothing was done. Plan again."
    return Conflict(why, "StackChanged")


@dataclass
class Review:
    checked: Checked
    seen: Stack | None
    options: Options
    refactoring: Refactoring = field(default_factory=Refactoring)
    state: str | None = None
    """Of the stack that was planned, if the answer depends on more than its revision."""
    only_restrictions: str | None = None
    """As in its plan."""

    async def still_holds(self, tx: Transaction, stack: Stack) -> bool:
        assert self.seen is not None
        request, store = self.checked.request, self.checked.view.store
        state = (self.state or request.expected_state) and await state_of(store, tx.execute, stack)
        if request.expected_state not in (None, state):
            raise changed_since_plan(stack.name)
        return stack.spec == self.seen.spec and self.state in (None, state)


def accepted(planned: RootPlan) -> RootPlan:
    if planned.refusals:
        first, more = planned.refusals[0], len(planned.refusals) - 1
        raise Refused(f"{first} A plan shows {more:,} more." if more else str(first), first.kind)
    return planned


async def _plan(checked: Checked, stack: Stack | None) -> RootPlan:
    planned, expected = accepted(await plan_stack(checked, stack)), checked.request.expected_outputs
    if expected is not None and planned.outputs_read != list(expected):
        what = f"An output that {checked.loaded.stack.name} reads"
        why = f"{what} has changed since the plan was made, so nothing was done. Plan again."
        raise Conflict(why, "StackChanged")
    return planned


async def review_create(checked: Checked) -> Review:
    request = checked.request
    if request.expected_state not in (None, NO_STACK):
        raise changed_since_plan(checked.loaded.stack.name)
    if not needs_a_plan(request, checked.loaded.bundle, None) or request.export:
        return Review(checked, None, Options())
    planned = await _plan(checked, None)
    return Review(checked, None, Options(imports=planned.options.imports), planned.refactoring)


async def review_update(
    checked: Checked, stack: Stack, members: Mapping[str, str] | None, blobs: Mapping[str, bytes]
) -> Review:
    """`members` are those that a group's own stack is to have, by the digests of their `blobs`."""
    request, view, store = checked.request, checked.view, checked.view.store
    review = Review(
        checked, stack, Options(converge=request.converge, superseded=checked.superseded)
    )
    before = await view.services.load(stack)
    if not needs_a_plan(request, checked.loaded.bundle, before.bundle):
        return review
    if members is not None:
        accepted(await plan_members(checked, before, members, blobs))
        return review
    state = await state_of(store, store.read, stack)
    if request.expected_state not in (None, state):
        raise changed_since_plan(stack.name)
    if request.maintenance:
        require_fit_for_maintenance(checked, stack)
    planned = await _plan(checked, stack)
    review.options, review.refactoring = planned.options, planned.refactoring
    review.only_restrictions = planned.only_restrictions
    if request.refuse or request.maintenance or planned.refactoring or review.only_restrictions:
        review.state = state
    return review


def require_fit_for_maintenance(checked: Checked, stack: Stack) -> None:
    if stack.status == IN_PROGRESS:
        raise Conflict(f"Stack {stack.name} already has an action ({stack.action}) in progress.")
    asked = checked.request.maintenance
    if asked and not asked.replace and stack.spec != checked.view.tree.good_spec:
        why = "and this would carry it on. Finish it or roll it back first"
        raise Conflict(f"The last update of {stack.name} did not complete, {why}.")


async def require_sole_importer(
    store: Store, tx: Transaction, stack: Stack, ids: Collection[str]
) -> None:
    """An import that is under way has no row with its thing yet."""
    for other in await project.lock_and_list_operations(tx, stack.project) if ids else ():
        theirs = operations.options_if_readable(store, other).imports.values()
        if other.root_id != stack.root_id and (both := set(ids).intersection(theirs)):
            name = (await tx.stack(other.root_id)).name
            raise Conflict(f"{min(both)} is being imported by the stack {name}.")


async def require_outputs_kept(read: Read, wanted: LoadedStack) -> None:
    if not wanted.stack.parent_id:
        for link in await links.to_producer(read, wanted.stack.id):
            if link.output not in wanted.blueprint.outputs:
                why = (
                    f"The output {link.output} can't be removed, since {link.reader_name} reads it."
                )
                raise Refused(why, "StackValidationFailed")


def require_no_protected_tag(stack: Stack) -> None:
    if PROTECTED in stack.tag_list:
        why = f"Stack {stack.name} has the tag {PROTECTED}. Take it off in an update of its own."
        raise Refused(why, "ResourceActionRestricted")


async def require_deletable(read: Read, stack: Stack) -> None:
    require_no_protected_tag(stack)
    if not stack.parent_id and (found := await links.to_producer(read, stack.id)):
        readers = ", ".join(f"{link.reader_name} ({link.output})" for link in found[:10])
        why = f"Stack {stack.name} can't be deleted while its outputs are read, by {readers}."
        raise Refused(why, "ResourceActionRestricted")
