"""Users' requests: each is validated off the loop, then stored by one transaction."""

import asyncio
import re
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from convergence.engine.commands import nested, reviews
from convergence.engine.commands.reviews import Review
from convergence.engine.errors import Conflict, NotFound, Refused
from convergence.engine.lifecycle import (
    drift_checks,
    history,
    moves,
    operations,
    restrictions,
    subscriptions,
)
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.checks import conclude
from convergence.engine.resolve.targets import Resolved, child_spec, known_properties, make_target
from convergence.engine.resolve.view import View
from convergence.engine.services import Services, plain
from convergence.groups.named import ResourceGroup
from convergence.groups.removals import GroupRequest
from convergence.planning.rows import CONVERGING, IN_PROGRESS, Action
from convergence.providers import Failure
from convergence.providers.openstack.retired import NOTHING, PLACEHOLDERS
from convergence.store import transitions as to
from convergence.store.formats import Options, Revision, Spec, StackSettings
from convergence.store.formats.documents import Refactoring, path_key
from convergence.store.formats.requests import Maintenance
from convergence.store.formats.requests import Request as Request
from convergence.store.model import Operation, Origin, Stack, Tree
from convergence.store.queries import history as history_queries
from convergence.store.queries import locked
from convergence.store.queries import project as project_queries
from convergence.store.transaction import Transaction
from convergence.template.diagnostics import Diagnostic, Invalid, over_limit
from convergence.template.model.bundle import Bundle, Sources
from convergence.validation import Report, check_immutable, validate_submission

_STACK_NAME = re.compile(r"[a-zA-Z][a-zA-Z0-9_.-]{0,254}")
_NOTHING = Sources('{"heat_template_version": "2021-04-16"}')


@dataclass(frozen=True)
class Caller:
    project: str
    user: str | None = None
    public_url: str = "http://127.0.0.1:8004"
    """Where servers and alarms can reach the API."""
    cloud: str | None = None
    credential: Mapping[str, Any] | None = None
    """With `cloud`, a trust to act through; else the configured cloud is used."""


@dataclass(frozen=True)
class Submitted:
    stack: Stack
    operation: Operation
    warnings: Sequence[Diagnostic] = ()
    superseded: Sequence[Operation] = ()


@dataclass(frozen=True)
class Checked:
    """A request that has passed validation, as the stack that it asks for."""

    request: Request
    loaded: LoadedStack
    view: View
    report: Report
    blobs: dict[str, bytes]
    export: str | None
    superseded: Mapping[str, list[GroupRequest]] = field(default_factory=dict)
    """What the updates that it would supersede asked of groups."""
    members: Mapping[str, str] | None = None
    """For a group's own stack, the digests of the members that its template names."""


async def create(services: Services, name: str, request: Request, caller: Caller) -> Submitted:
    checked = await check_create(services, name, request, caller)
    stack, tree = checked.loaded.stack, checked.view.tree
    fallback = None
    if not stack.disable_rollback:
        digest, checked.blobs[digest] = _blob(services, _NOTHING)
        fallback = Revision(digest, Spec())
    review = await reviews.review_create(checked)
    imported = review.refactoring
    options = replace(
        review.options, fallback=fallback, export=checked.export, since_fallback=imported
    )
    try:
        async with services.store.transaction() as tx:
            await _require_room(services, tx, stack.project)
            await locked.add_tree(tx, tree, stack)
            return await _begin(services, tx, stack, stack.action, options, checked, imported)
    except locked.NameTaken:
        raise Conflict(f"The Stack ({name}) already exists.", "StackExists") from None


async def _require_room(services: Services, tx: Transaction, project: str) -> None:
    limit = services.settings.max_stacks_per_project
    if limit is not None and await project_queries.lock_and_count_roots(tx, project) >= limit:
        what = "the project has as many stacks as it may, so delete one first"
        refusal = over_limit(what, services.settings, "max_stacks_per_project")
        raise Refused(refusal.message(), refusal.kind)


async def check_create(services: Services, name: str, request: Request, caller: Caller) -> Checked:
    if not _STACK_NAME.fullmatch(name):
        raise Refused(
            f"Invalid stack name {name[:300]!r}: it must start with a letter, go on with letters, "
            'digits, "_", "-" or ".", and have 255 characters at most.',
            "StackValidationFailed",
        )
    id, action = str(uuid.uuid4()), Action.ADOPT if request.export else Action.CREATE
    stack = Stack(id, id, caller.project, name, f"{id}/", action, "", b"", time.time())
    stack.owner = caller.user
    tree = Tree(id, caller.project, public_url=services.settings.public_url or caller.public_url)
    tree.public_url = tree.public_url.rstrip("/")
    return await check(services, stack, _with_cloud(services, tree, caller), request, Spec())


def _with_cloud(services: Services, tree: Tree, caller: Caller) -> Tree:
    """A stack is pinned to the first cloud that it meets; a later caller only renews the trust."""
    cloud = tree.cloud or caller.cloud or services.clouds.identity
    if caller.credential and caller.cloud == cloud:
        return replace(tree, cloud=cloud, credential=services.store.keyring.seal(caller.credential))
    return replace(tree, cloud=cloud)


async def check_update(
    services: Services, stack: Stack, request: Request, caller: Caller
) -> Checked:
    check_updatable(stack)
    tree = _with_cloud(services, await services.store.tree(stack.root_id), caller)
    before = await services.load(stack)
    request = _with_placeholders(request, before.bundle.sources)
    if stack.parent_id:
        sources = await nested.with_restrictions_from_above(services, stack, request.sources)
        request = replace(request, sources=sources)
    checked = await check(services, stack, tree, request, nested.own_spec(before.spec))
    if before.spec.group:
        members, blobs = await nested.members_of(checked.view, before, checked.loaded)
        checked.loaded.stack.spec = services.store.seal(before.spec)  # It stays a group.
        return replace(checked, blobs=checked.blobs | blobs, members=members)
    check_immutable(before.blueprint, checked.loaded.blueprint)
    return replace(checked, superseded=await _superseded_requests(services, before))


def _with_placeholders(request: Request, before: Sources) -> Request:
    """A retired type that does nothing in a stack stays so, for its template knows no mapping."""
    had = before.environment.get("resource_registry") or {}
    if not (kept := {name: NOTHING for name in had.keys() & PLACEHOLDERS if had[name] == NOTHING}):
        return request
    environment = dict(request.sources.environment)
    environment["resource_registry"] = kept | (environment.get("resource_registry") or {})
    return replace(request, sources=replace(request.sources, environment=environment))


async def _superseded_requests(
    services: Services, before: LoadedStack
) -> dict[str, list[GroupRequest]]:
    stack = before.stack
    is_busy = stack.status == IN_PROGRESS
    operation = await services.store.operation(stack.operation_id or 0) if is_busy else None
    if not operation or operation.action not in CONVERGING or before.spec.group:
        return {}
    found = dict(operations.options_if_readable(services.store, operation).superseded)
    for key, asked in (await asyncio.to_thread(_group_requests, before, operation.id)).items():
        found[key] = [*found.get(key, ()), asked]
    return found


async def check(
    services: Services, stack: Stack, tree: Tree, request: Request, place: Spec
) -> Checked:
    for tag in request.tags:
        if len(tag) > 80 or "," in tag or "\0" in tag:
            message = f"Invalid tag {tag[:100]!r}: it may have 80 characters, and no comma."
            raise Refused(message, "StackValidationFailed")
    drift_checks.period(request.tags)
    subscriptions.check(services.settings, request.sources)
    view = View(services, tree)

    def validate() -> Checked:
        keeps_rollback = request.disable_rollback is None
        wanted = replace(
            stack,
            tags=f",{','.join(dict.fromkeys(request.tags))}," if request.tags else "",
            timeout_mins=request.timeout_mins or stack.timeout_mins,
            disable_rollback=stack.disable_rollback
            if keeps_rollback
            else bool(request.disable_rollback),
        )
        spec = replace(
            place, parameters=dict(request.parameters), settings=StackSettings.of(wanted)
        )
        wanted.spec = services.store.seal(spec)
        loaded = LoadedStack(
            wanted, spec, Bundle(request.sources, services.settings), services.catalog
        )
        report = validate_submission(loaded.blueprint, services.catalog)
        report.raise_errors()
        wanted.sources, body = _blob(services, request.sources)
        blobs, export = {wanted.sources: body}, None
        if request.export:
            export = services.store.keyring.digest(request.export)
            blobs[export] = services.store.keyring.seal(request.export)
        return Checked(request, loaded, view, report, blobs, export)

    checked = await asyncio.to_thread(validate)
    services.keep_bundle(checked.loaded.stack.sources, checked.loaded.bundle)
    await conclude(view, checked.report)
    return checked


def _blob(services: Services, sources: Sources) -> tuple[str, bytes]:
    return services.store.keyring.digest(plain(sources)), services.store.seal(sources)


def _group_requests(loaded: LoadedStack, operation: int) -> dict[str, GroupRequest]:
    """By group, the size and the removals that a revision asks for, as far as parameters tell."""
    found = {}
    with suppress(Invalid, Failure):  # The run reports what is wrong with a nested stack.
        for name, definition in loaded.blueprint.resources.items():
            implementation = loaded.implementation(name, definition.type)
            if not (isinstance(implementation.kind, ResourceGroup) or implementation.is_template):
                continue
            if not isinstance(given := known_properties(loaded, name), dict):
                continue
            if isinstance(implementation.kind, ResourceGroup):
                found[path_key((*loaded.spec.path, name))] = implementation.kind.asked(
                    given, operation
                )
            elif loaded.bundle.contains("ResourceGroup"):
                target = make_target(loaded, name, Resolved(definition.type, given, {}))
                found |= _group_requests(
                    replace(loaded, spec=child_spec(loaded, name, target)), operation
                )
    return found


async def update(services: Services, stack: Stack, request: Request, caller: Caller) -> Submitted:
    """Supersedes whatever is under way."""
    submitted = await _update(services, stack, request, caller, exclusive=False)
    assert submitted is not None
    return submitted


async def patch(
    services: Services, stack: Stack, amend: Callable[[Request], Awaitable[Request]], caller: Caller
) -> Submitted:
    """Update with an amended copy of the stored request, afresh if another update comes between."""
    while True:
        request = await amend(await stored_request(services, stack))
        if submitted := await _update(services, stack, request, caller, exclusive=True):
            return submitted
        stack = await services.store.stack(stack.id) or stack


async def stored_request(services: Services, stack: Stack) -> Request:
    loaded = await services.load(stack)
    view = View(services, await services.store.tree(stack.root_id))
    return Request(await nested.own_sources(view, loaded), loaded.spec.parameters, stack.tag_list)


async def _update(
    services: Services, seen: Stack, request: Request, caller: Caller, *, exclusive: bool
) -> Submitted | None:
    checked = await check_update(services, seen, request, caller)
    while True:
        review = await reviews.review_update(checked, seen, checked.members, checked.blobs)
        async with services.store.transaction(seen.root_id) as tx:
            check_updatable(stack := await tx.stack(seen.id))
            if await review.still_holds(tx, stack):
                return await _begin_update(services, tx, stack, checked, review)
        if exclusive:
            return None
        # Another update has come between, and this one now supersedes it.
        seen = stack
        requests = await _superseded_requests(services, await services.load(seen))
        checked = replace(checked, superseded=requests)


async def _begin_update(
    services: Services, tx: Transaction, stack: Stack, checked: Checked, review: Review
) -> Submitted:
    tree, pinned = tx.trees[stack.root_id], checked.view.tree
    action = Action.RESTORE if checked.request.export else Action.UPDATE
    await reviews.require_outputs_kept(tx.execute, checked.loaded)
    superseded = await nested.make_way(tx, stack, action)
    moved = await moves.carry_out(services.store, tx, tree.id, review.refactoring.moves)
    review.refactoring = since_fallback = replace(review.refactoring, moves=moved)
    if tree.good_spec not in (None, stack.spec) and not stack.parent_id:
        earlier = history.refactored_by(await history_queries.since_last_good(tx, tree.id))
        since_fallback = earlier.then(since_fallback)
    options = replace(
        review.options,
        fallback=None if review.only_restrictions else _fallback(services, tree, stack),
        members=checked.members,
        interrupt=await locked.was_cancelled(tx, stack),
        export=checked.export,
        since_fallback=since_fallback,
    )
    if (tree.cloud, tree.credential) != (pinned.cloud, pinned.credential):
        await tx.change(tree, to.TrustRenewed(cloud=pinned.cloud, credential=pinned.credential))
    before = replace(stack)
    submitted = await _begin(services, tx, stack, action, options, checked, review.refactoring)
    if why := review.only_restrictions:
        if superseded:  # It would not carry on what they have begun.
            raise Conflict(f"Stack {stack.name} has a group that is being resized or changed.")
        await restrictions.end_at_once(services, tx, submitted.operation, before, why)
    return replace(submitted, superseded=superseded)


def _fallback(services: Services, tree: Tree, stack: Stack) -> Revision | None:
    """The root's last revision that succeeded, or what a nested stack has now."""
    sources, sealed = stack.sources, stack.spec
    if tree.good_sources and tree.good_spec and not stack.parent_id:
        sources, sealed = tree.good_sources, tree.good_spec
    spec = services.store.unseal(Spec, sealed)
    spec = replace(spec, settings=spec.settings or StackSettings.of(stack))
    return None if spec.group else Revision(sources, spec)


async def _begin(
    services: Services,
    tx: Transaction,
    stack: Stack,
    action: Action,
    options: Options,
    checked: Checked,
    refactoring: Refactoring,
) -> Submitted:
    wanted, request = checked.loaded.stack, checked.request
    await reviews.require_sole_importer(services.store, tx, stack, options.imports.values())
    origin = Origin.MAINTENANCE if request.maintenance else Origin.USER
    operation = operations.draft(services.store, tx, wanted, action, options, origin)
    await tx.put_blobs(stack.root_id, checked.blobs)
    services.keep_bundle(wanted.sources, checked.loaded.bundle)
    if not stack.parent_id:
        await drift_checks.schedule(tx, wanted)
        await subscriptions.replace(services.store, tx, stack.id, checked.loaded.bundle.sources)
        await history.record(services, tx, operation, (stack, wanted), _note(request), refactoring)
    operation.structural, operation.strict = checked.report.structural, checked.report.strict
    await operations.begin(services.store, tx, stack, operation, operations.revised(wanted))
    return Submitted(stack, operation, checked.report.warnings)


def _note(request: Request) -> str:
    """For the history: what a revision was for, where its template does not say."""
    asked = request.maintenance or Maintenance()
    verbs = {
        "replaces": asked.replace,
        "puts on standby": asked.standby,
        "returns": asked.returning,
    }
    parts = [
        f"{verb} {', '.join(addresses)}"[:1000] for verb, addresses in verbs.items() if addresses
    ]
    return f"goes back to revision {request.restores}" if request.restores else "; ".join(parts)


def check_exists(stack: Stack) -> None:
    if stack.deleted_at:
        raise NotFound(f"The Stack ({stack.name}) could not be found.")


def check_root(stack: Stack) -> None:
    check_exists(stack)
    if stack.parent_id:
        raise Refused(f"{stack.name} is a nested stack; act on its root, {stack.root_id}, instead.")


def check_updatable(stack: Stack) -> None:
    check_exists(stack)
    if stack.action in (Action.SUSPEND, Action.DELETE):
        doing = "suspended" if stack.action == Action.SUSPEND else "deleting"
        raise Refused(f"Updating a stack when it is {doing} is not supported.")
