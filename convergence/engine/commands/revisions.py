"""Requests that are made from a stack's stored revisions."""

from dataclasses import replace

from convergence.engine.commands import reviews, submit
from convergence.engine.commands.reviews import PROTECTED
from convergence.engine.errors import NotFound
from convergence.engine.lifecycle.history import as_found
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.services import Services
from convergence.store.formats.requests import Maintenance, Request
from convergence.store.model import RevisionRow, Stack
from convergence.store.queries import history


async def kept(services: Services, root: Stack) -> list[RevisionRow]:
    """Newest first."""
    found = await history.newest(services.store, root.id, 2**31 - 1)
    return found or [as_found(await services.store.tree(root.id), root)]


def numbered(revisions: list[RevisionRow], number: int) -> RevisionRow:
    for revision in revisions:
        if revision.number == number:
            return revision
    there = f"{revisions[-1].number} to {revisions[0].number}"
    raise NotFound(f"The stack has no revision {number}. Those that are kept are {there}.")


async def load(services: Services, root: Stack, revision: RevisionRow) -> LoadedStack:
    """The root as that revision had it."""
    loaded = await services.load(replace(root, sources=revision.sources, spec=revision.spec))
    if settings := loaded.spec.settings:
        loaded.stack.tags, loaded.stack.timeout_mins = settings.tags, settings.timeout_mins
        loaded.stack.disable_rollback = settings.disable_rollback
    return loaded


async def going_back_to(services: Services, root: Stack, number: int) -> Request:
    then = await load(services, root, numbered(await kept(services, root), number))
    stack, sources, parameters = then.stack, then.bundle.sources, then.spec.parameters
    # Going back is no way to lift the protection of the stack unawares.
    tags = dict.fromkeys([*stack.tag_list, *{PROTECTED} & {*root.tag_list}])
    return Request(
        sources, parameters, [*tags], stack.timeout_mins, stack.disable_rollback, restores=number
    )


async def for_maintenance(services: Services, root: Stack, asked: Maintenance) -> Request:
    """It is refused if an update comes between, which it would otherwise undo."""
    state = await reviews.state_of(services.store, services.store.read, root)
    stored = await submit.stored_request(services, root)
    return replace(stored, maintenance=asked, expected_state=state)
