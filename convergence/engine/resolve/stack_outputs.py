"""What a `Convergence::StackOutput` reads. Its value is resolved as if it were a property."""

from contextlib import suppress
from dataclasses import replace

from convergence.engine.errors import Fault, Objection
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import values
from convergence.engine.resolve.targets import Resolved
from convergence.engine.resolve.values import Lookup, Value
from convergence.engine.resolve.view import View
from convergence.engine.sizes import size_of
from convergence.planning.rows import Action, ResourceRow
from convergence.providers import Failure
from convergence.store.model import Stack
from convergence.store.queries import links, listings
from convergence.store.queries.links import STACK_OUTPUT
from convergence.template.diagnostics import Invalid, did_you_mean
from convergence.template.unknown import UNKNOWN, is_known


def is_one(loaded: LoadedStack, name: str, resolved: Resolved) -> bool:
    is_given = isinstance(resolved.properties, dict)
    return is_given and loaded.implementation(name, resolved.type).name == STACK_OUTPUT


async def filled_in(view: View, resolved: Resolved) -> Resolved:
    given = dict(resolved.properties)
    stack, output = given.get("stack"), given.get("output")
    if not is_known([stack, output]):
        return replace(resolved, properties=given | {"stack_id": UNKNOWN, "value": UNKNOWN})
    if stack is None or output is None:  # The check of its properties says so.
        return resolved
    id, found = await _read_once(view, str(stack), str(output))
    hidden = resolved.hidden | {"value"} if found.secret else resolved.hidden
    return replace(
        resolved, properties=given | {"stack_id": id, "value": found.value}, hidden=hidden
    )


async def outdated_rows(view: View) -> list[ResourceRow]:
    """Those of the tree whose output has changed since they read it."""
    outdated = []
    for row in await links.reading_rows(view.store, view.tree.id):
        contents = view.store.contents(row)
        had = contents.properties
        with suppress(Objection):  # It keeps what it has read, until it has to read again.
            _, found = await _read_once(view, str(had.get("stack")), str(had.get("output")))
            if found.value != had.get("value") or found.secret > ("value" in contents.hidden):
                outdated.append(row)
    return outdated


async def _read_once(view: View, reference: str, name: str) -> tuple[str, Value]:
    key = "output of another stack", reference, name
    return await view.once(key, lambda: _read(view, reference, name), lambda r: size_of(r[1].value))


async def _has_in_good_revision(view: View, root: Stack, output: str) -> bool:
    sources, spec = view.tree.good_sources, view.tree.good_spec
    if sources is None or spec is None:
        return False
    good = await view.services.load(replace(root, sources=sources, spec=spec))
    return output in good.blueprint.outputs


async def _read(view: View, reference: str, name: str) -> tuple[str, Value]:
    store = view.store
    stack = await listings.find_stack(store, view.tree.project, reference)
    if stack is None or stack.parent_id or stack.action == Action.DELETE:
        raise Objection(f"The project has no stack {reference}.", kind="EntityNotFound")
    if await links.reads_from(store.read, stack.id, view.tree.id):
        why = f"{stack.name} is this stack or reads from it, so this would be a cycle."
        raise Objection(why, kind="CircularDependencyException")
    other = View(view.services, await store.tree(stack.id))
    loaded = await other.load(stack.id)
    if name not in (outputs := loaded.blueprint.outputs):
        hint = f"; {hint}" if (hint := did_you_mean(name, outputs)) else "."
        raise Objection(f"{stack.name} has no output {name}{hint}", kind="EntityNotFound")
    rows = (await Lookup.load(other, stack.id, outputs[name].value.resources)).rows
    for needed in filter(loaded.blueprint.has_resource, rows):
        if not ((row := rows[needed]) and row.has_succeeded and row.action != Action.INIT):
            raise Objection(f"The output {name} of {stack.name} needs {needed}, which isn't ready.")
    if not await _has_in_good_revision(other, stack, name):
        why = "is new, and a rollback could take it away. Wait until that stack is complete"
        raise Objection(f"The output {name} of {stack.name} {why}.")
    try:
        return stack.id, await values.output(other, loaded, name)
    except (Failure, Invalid) as error:
        why = Fault.of(error, loaded.secrets()).text
        raise Objection(f"The output {name} of {stack.name} has no value: {why}") from None
