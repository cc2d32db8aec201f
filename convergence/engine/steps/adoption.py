"""Resources that we did not make: `external_id`, imports, adopted stacks, restored snapshots."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve.targets import Resolved
from convergence.engine.runtime.driver import ProviderDriver
from convergence.engine.runtime.journal import move_row
from convergence.engine.runtime.run import TaskRun
from convergence.engine.steps.intent import Intent, Rejected, begin_create
from convergence.engine.steps.ownership import other_manager
from convergence.planning.decide import Decision, Verdict, decide_import
from convergence.planning.drift import describe_drift
from convergence.planning.rows import COMPLETE, IN_PROGRESS, Action
from convergence.providers import (
    ChecksImport,
    Done,
    Failure,
    ImportsData,
    Provider,
    ServesMetadata,
    Snapshots,
)
from convergence.providers.abilities import can
from convergence.providers.builtin.random_string import RandomString
from convergence.store import transitions as to
from convergence.store.commit import DONE, Changes, Park
from convergence.store.queries import locked

_SIGNED_URL = re.compile(r"""https?://[^\s'"\\]*[?&][Ss]ignature=[^\s'"\\]*""")


async def adopt(run: TaskRun, intent: Intent) -> Changes:
    """Take a thing over as it is."""
    row, target, stack = intent.row, intent.target, intent.loaded.stack
    assert isinstance(target.kind, Provider)
    contents, physical_id = target.contents, target.external_id
    contents.external = physical_id is not None
    if not contents.external:
        entry = await run.context.exported((*intent.loaded.spec.path, row.name))
        physical_id, contents.reference = entry.get("resource_id"), entry.get("reference")
        if not physical_id and "attributes" not in entry:
            raise Failure("Resource ID was not provided.")
        contents.data = dict(entry.get("resource_data") or {})
        contents.metadata = dict(entry.get("metadata") or contents.metadata)
        # Heat's exports have no attributes, but keep generated values in the resource's data.
        generated = {k: v for k, v in contents.data.items() if k in target.kind.attributes}
        contents.attributes = dict(entry.get("attributes") or generated)
        if "reference" not in entry and isinstance(target.kind, RandomString):
            contents.reference = generated.get("value")

    changes, row = begin_create(run, intent, Decision(Verdict.ADOPT), Action.ADOPT)
    row.physical_id, changes.outcome = physical_id, DONE
    driver = ProviderDriver(run, stack, row, contents, target.properties)
    seen = await driver.observe()
    if seen is None:
        raise Failure(f"{target.type} {physical_id} was not found.", kind="EntityNotFound")
    contents.attributes |= seen.attributes or {}
    # What serves metadata from outside any cloud has the URL of it among its attributes.
    is_ours_alone = not target.kind.has_effects or (
        not row.site and can(target.kind, ServesMetadata)
    )
    if not contents.external and is_ours_alone:
        await _work_out_again(driver)
    elif not contents.external and (old := await _values_with_old_urls(driver)):
        contents.in_doubt = old
        changes.change(row, to.Invalidated(generation=row.generation + 1))
        changes.then = lambda tx: locked.invalidate_holders(tx, stack)
    changes.change(row, driver.reported(), to.Changed(version=1))
    move_row(changes, stack, row, Action.ADOPT, COMPLETE)
    if contents.external:
        move_row(changes, stack, row, Action.CHECK, IN_PROGRESS)
        move_row(changes, stack, row, Action.CHECK, COMPLETE)
    return changes


async def take_in(run: TaskRun, intent: Intent) -> Changes:
    """Import a thing. Where it differs from the template, it has drifted, and is then updated."""
    target, stack, id = intent.target, intent.loaded.stack, str(intent.target.import_id)
    changes, row = begin_create(run, intent, Decision(Verdict.IMPORT), Action.ADOPT)
    row.physical_id, row.unanswered, target.contents.imported = id, False, True
    driver = ProviderDriver(run, stack, row, target.contents, target.properties)
    seen = await driver.observe()
    # The plan has compared them too, but the thing may have changed since.
    others: Mapping[str, Any] = {}
    if seen and can(driver.provider, ChecksImport):
        others = await driver.ask(driver.provider.differences, ())
    decision = decide_import(target, seen, others)
    if refusal := decision.refusal or await driver.ask(partial(other_manager, run.context, row)):
        raise Rejected(str(refusal), kind=refusal.kind) if intent.have.external else refusal
    assert seen is not None
    target.contents.attributes = dict(seen.attributes or {})
    if can(driver.provider, ImportsData):
        target.contents.data = dict(await driver.ask(driver.provider.import_data))
    changes.change(row, driver.reported(), to.Changed(version=row.version + 1))
    move_row(changes, stack, row, Action.ADOPT, COMPLETE)
    changes.outcome = DONE
    if decision.diff:
        drifted = to.DriftNoted(drift=describe_drift(target.contents, seen))
        changes.change(row, drifted, to.Invalidated(generation=row.generation + 1))
        changes.outcome = Park(time.time())
    return changes


async def _work_out_again(driver: ProviderDriver) -> None:
    """Heat's exports have no attributes, and signed URLs are of the stack that was abandoned."""
    contents = driver.contents
    with suppress(Failure):
        made = await driver.ask(driver.provider.create)
        if isinstance(made, Done):
            kept = {k: v for k, v in contents.attributes.items() if v and not _is_signed(v)}
            contents.attributes = {**contents.attributes, **(made.attributes or {}), **kept}
            contents.data = {**(made.data or {}), **contents.data}
            if contents.reference is None or _is_signed(contents.reference):
                contents.reference = made.reference


def _is_signed(value: object) -> bool:
    return bool(_SIGNED_URL.search(str(value)))


async def _values_with_old_urls(driver: ProviderDriver) -> dict[str, Any]:
    """The thing was made before this stack was, so it can't hold the URLs that it is to have."""
    root = await driver.run.context.stack(driver.stack.root_id)
    properties, provider = driver.contents.properties, driver.provider

    def holds_one(value: object) -> bool:
        return any(root.name[:200] in url for url in _SIGNED_URL.findall(str(value)))

    def as_it_was(value: object) -> Any:
        return json.loads(_SIGNED_URL.sub("(an earlier signed URL)", json.dumps(value)))

    found = {name: as_it_was(value) for name, value in properties.items() if holds_one(value)}
    # A server's agent learns the URL of its metadata from the user data.
    if "user_data" in properties and can(provider, ServesMetadata):
        served = await driver.ask(provider.served_metadata)
        if holds_one(served.get("os-collect-config")):
            found.setdefault("user_data", "(with an earlier metadata URL)")
    return found


async def restored(run: TaskRun, loaded: LoadedStack, name: str, resolved: Resolved) -> Resolved:
    """The definition that makes the resource from its backup in the snapshot, if it has one."""
    kind = loaded.implementation(name, resolved.type).kind
    data = (await run.context.exported((*loaded.spec.path, name))).get("resource_data")
    if data and can(kind, Snapshots):
        return replace(resolved, properties=kind.restored(resolved.properties, data))
    return resolved
