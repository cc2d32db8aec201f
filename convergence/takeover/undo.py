"""The way back: forget a project's stacks, so that Heat serves them again."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from convergence.engine.resolve import snapshots
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.providers.builtin.software import DEPLOYMENT
from convergence.providers.interface import NAME_IN_HEAT
from convergence.store import takeovers
from convergence.store.queries import links
from convergence.store.records import ProjectRecords
from convergence.store.store import Store
from convergence.store.takeovers import TakenOver
from convergence.takeover import copies
from convergence.takeover.errors import CannotStart
from convergence.takeover.haproxy import LOAD_BALANCER
from convergence.takeover.heat.database import HeatDatabase
from convergence.takeover.lease import Lease, ProjectUnavailable
from convergence.takeover.outcomes import Outcome, State

_NOT_ADOPTED = {
    *("OS::Heat::AutoScalingGroup", "AWS::AutoScaling::AutoScalingGroup"),
    *("OS::Heat::InstanceGroup", "OS::Heat::ResourceChain", "OS::Heat::Stack"),
    *("OS::Heat::SoftwareConfig", "OS::Heat::StructuredConfig", "OS::Heat::SoftwareComponent"),
    *("OS::Heat::CloudConfig", "OS::Heat::MultipartMime", LOAD_BALANCER),
}


async def undo(
    services: Services, heat: HeatDatabase, project: str, folder: Path, *, dry_run: bool
) -> list[Outcome]:
    """All of the project's stacks are forgotten, or none. Adopt data goes into `folder`."""
    store = services.store
    if dry_run:
        return await _judge(services, heat, project, None)
    lease = Lease(store, project, services.settings)
    try:
        async with lease.held():
            await lease.hold_writes()
            outcomes = await _judge(services, heat, project, folder)
            if any(outcome.state is State.LEFT for outcome in outcomes):
                return outcomes
            origins = await copies.origins(store, project)
            live = await takeovers.live_roots(store, project)
            pages = copies.software_pages(heat, project)
            software = [(kind, each.id) async for kind, page in pages for each in page]
            copied = await ProjectRecords(store, project).list(copies.AS_COPIED)
            software += [(k, each.id) for each in copied for k in (DEPLOYMENT, copies.AS_COPIED)]
            async with lease.transaction(moved=False, holding=False) as tx:
                for id, origin in origins.items():
                    if id in live and not await copies.is_unchanged(store, tx, id, origin):
                        raise ProjectUnavailable(f"{origin.name} has just changed; run this again")
                    await copies.forget(tx, project, id, origin)
                await takeovers.delete_records(tx, project, software)
    except ProjectUnavailable as error:
        raise CannotStart(f"project {project}: {error}") from None
    return [Outcome(project, each.id, each.name, State.FORGOTTEN) for each in outcomes]


async def _judge(
    services: Services, heat: HeatDatabase, project: str, folder: Path | None
) -> list[Outcome]:
    store = services.store
    origins, live = await copies.origins(store, project), await takeovers.live_roots(store, project)
    if not (origins or (await takeovers.project_state(store, project)).is_moved):
        return []

    async def objection(id: str, origin: TakenOver | None) -> str | None:
        if origin is None:
            # With no requests passed on, a stack that was made here simply stays.
            return "it was made here" if services.settings.heat_url else None
        if id not in live:
            is_in_heat = heat.summary(project, id) is not None
            return "it is gone here, and Heat still has it" if is_in_heat else None
        async with store.transaction() as tx:
            if not await copies.is_unchanged(store, tx, id, origin):
                return "it has changed here"
        readers = await links.to_producer(store.read, id)
        return f"{readers[0].reader_name} reads its outputs here" if readers else None

    outcomes = []
    names = {id: origin.name for id, origin in origins.items()} | live
    for id, name in sorted(names.items(), key=lambda item: item[1]):
        if why := await objection(id, origins.get(id)):
            file = await _write_adopt_data(services, id, folder) if folder and id in live else None
            if id in live and (types := await _beyond_adoption(store, id)):
                why += f", and Heat can't adopt its {', '.join(types)}"
            outcomes.append(Outcome(project, id, name, State.LEFT, why, file))
        elif id in origins:
            outcomes.append(Outcome(project, id, name, State.READY))
    if any(outcome.state is State.LEFT for outcome in outcomes):
        return outcomes
    changed = await copies.changed_deployments(store, heat, project, "here")
    if not services.settings.heat_url:  # As with stacks, those that were made here stay.
        copied = {each.id for each in await ProjectRecords(store, project).list(copies.AS_COPIED)}
        changed = [each for each in changed if each.id in copied]
    return outcomes + changed


async def _beyond_adoption(store: Store, id: str) -> list[str]:
    """To be said early, since both copies of a stack are abandoned before Heat adopts it."""
    async with store.transaction() as tx:
        rows = (await takeovers.read_tree(tx, id)).rows
    return sorted(_NOT_ADOPTED.intersection(row.implementation for row in rows))


async def _write_adopt_data(services: Services, id: str, folder: Path) -> str:
    view = View(services, await services.store.tree(id))
    data = _for_heat(await snapshots.export(view, await view.load(id)))
    path = folder / f"{data['name'][:200]}-{id}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        # It holds the stack's secrets.
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            json.dump(data, file, indent=2)
    except OSError as error:
        raise CannotStart(f"cannot write {path}: {error.strerror}") from None
    return str(path)


def _for_heat(exported: Mapping[str, Any]) -> dict[str, Any]:
    """Heat can store only text as a resource's data."""
    if "resources" in exported:
        resources = {name: _for_heat(entry) for name, entry in exported["resources"].items()}
        return {**exported, "resources": resources}
    data = {k: v for k, v in exported["resource_data"].items() if isinstance(v, str)}
    data.pop(NAME_IN_HEAT, None)
    if exported.get("implementation") == "OS::Heat::TestResource":  # Heat keeps its output there.
        data["value"] = exported["attributes"].get("output") or ""
    return {**exported, "resource_data": data}
