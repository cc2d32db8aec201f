"""A nested stack or a group's stack may be updated or deleted by itself, as Tacker does.

Its parent is not told. The next update of the root brings it back to what the parent says.
"""

import json
from dataclasses import replace

from convergence.engine.commands import reviews
from convergence.engine.errors import Conflict, Refused
from convergence.engine.lifecycle import operations
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.restrictions.protection import restriction_refusal
from convergence.engine.resolve import group_stacks
from convergence.engine.resolve.view import View
from convergence.engine.services import Services, plain
from convergence.groups.base import Member
from convergence.planning.rows import Action
from convergence.store import transitions as to
from convergence.store.formats import GroupState, Spec, StoredMember
from convergence.store.model import SUPERSEDED, Operation, Origin, Stack
from convergence.store.queries import locked
from convergence.store.transaction import Transaction
from convergence.template.model.bundle import Sources
from convergence.template.model.registry import with_restrictions
from convergence.template.syntax.nodes import UNCREATED
from convergence.template.unknown import is_known


async def own_sources(view: View, loaded: LoadedStack) -> Sources:
    """The tree's files and environment, with this stack's template in the place of the root's."""
    spec, sources = loaded.spec, loaded.bundle.sources
    if spec.group:
        text = json.dumps(await group_stacks.template(view, loaded), indent=2)
        return replace(sources, template=text, name=loaded.stack.name)
    if spec.inline is not None:
        return replace(sources, template=spec.inline, name=spec.path[-1])
    if spec.template is not None:
        return replace(sources, template=sources.files[spec.template], name=spec.template)
    return sources


def own_spec(before: Spec) -> Spec:
    """It keeps its place in the tree, and what its parent has said is secret."""
    return replace(before, template=None, inline=None, group=None)


async def _parent(services: Services, stack: Stack) -> LoadedStack:
    parent = await services.store.stack(stack.parent_id or "")
    assert parent is not None
    return await services.load(parent)


async def with_restrictions_from_above(
    services: Services, stack: Stack, sources: Sources
) -> Sources:
    """Only an update of the stack that has set a restriction can lift it."""
    above = (await _parent(services, stack)).bundle.sources.registry
    own = sources.environment.get("resource_registry") or {}
    if (registry := with_restrictions(own, above)) == own:
        return sources
    return replace(sources, environment={**sources.environment, "resource_registry": registry})


async def require_unprotected(services: Services, stack: Stack) -> None:
    """To delete it is to delete the resource that holds it, and a part of the root."""
    parent, root = await _parent(services, stack), await services.store.stack(stack.root_id)
    path = *parent.spec.path, str(stack.parent_name)
    if "delete" in parent.bundle.restricted_actions(path):
        raise restriction_refusal(f"This would delete {'/'.join(path)}")
    assert root is not None
    reviews.require_no_protected_tag(root)


async def members_of(
    view: View, before: LoadedStack, asked: LoadedStack
) -> tuple[dict[str, str], dict[str, bytes]]:
    """The digest of each member that a template for a group's stack names, and their blobs."""
    store, blueprint, hidden = view.store, asked.blueprint, bool(before.spec.hidden)
    if shared := GroupState.of(before.stack).member:
        hidden |= store.unseal(StoredMember, await store.blob(view.tree.id, shared)).hidden

    def read() -> tuple[dict[str, str], dict[str, bytes]]:
        digests, blobs = {}, {}
        for name, definition in blueprint.resources.items():
            expressions = definition.properties, definition.metadata
            properties, metadata = (blueprint.evaluate(e, UNCREATED) or {} for e in expressions)
            if definition.requires or not is_known([properties, metadata]):
                raise Refused(f"The member {name} of a group can't depend on another member.")
            member = Member(definition.type, properties, metadata)
            is_secret = hidden or any(map(blueprint.is_secret, expressions))
            digest = digests[name] = store.keyring.digest(plain(member), is_secret)
            if digest not in blobs:
                blobs[digest] = store.seal(StoredMember(member, is_secret))
        return digests, blobs

    return await asked.work_out(read)


async def make_way(tx: Transaction, stack: Stack, action: Action) -> list[Operation]:
    """Supersede what is under way in the stack, unless that is part of a change to one above it.

    Returns the changes that were cut short.
    """
    others = await tx.open_operations(stack.root_id)
    within = [other for other in others if other.lineage.startswith(stack.lineage)]
    if any(operations.is_in_the_way(o, stack) for o in others if o not in within):
        raise Conflict(f"Stack {stack.name} is part of a stack that has an action in progress.")
    await operations.supersede_all(tx, action, stack.id, within)
    if stack.parent_id:
        await locked.mark_holders_scaled(tx, stack)
        await locked.invalidate_holders(tx, stack)
        await tx.change(tx.trees[stack.root_id], to.Diverged(diverged=True))
    return [o for o in within if o.status == SUPERSEDED and o.origin != Origin.DRIFT_CHECK]
