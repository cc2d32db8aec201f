"""The end of a stack that was taken over from Heat: what Heat made for it in Keystone goes too."""

from dataclasses import replace

import structlog

from convergence.engine.services import Services
from convergence.providers import Failure, Unanswered
from convergence.providers.openstack.client import stack_users
from convergence.store.formats.codec import decode, encode
from convergence.store.model import Stack
from convergence.store.records import ProjectRecords
from convergence.store.takeovers import FROM_HEAT, TakenOver

log = structlog.get_logger()


async def delete(services: Services, root: Stack, *, retain: bool) -> None:
    """The guests of an abandoned stack live on, so their users stay."""
    records, clouds = ProjectRecords(services.store, root.project), services.clouds
    if (record := await records.get(FROM_HEAT, root.id)) is None:
        return
    origin = decode(TakenOver, record.body)
    if clouds.identity and not retain:
        for project, users in origin.users.items() if origin.domain_admin else ():
            try:
                admin = await clouds.connect({"login": origin.domain_admin})
                await stack_users.delete_project(admin, project, users)
            except Failure as failure:
                # If the operator has retired that login, trying again would never help.
                if failure.kind != "AuthorizationFailure":
                    raise
                log.warning("Heat's stack users were not deleted", project=project, stack=root.id)
        for id in origin.trusts:
            try:
                trust = await clouds.connect({"trust_id": id, "login": origin.trustee})
                await stack_users.delete_trust(trust, id)
            except (Failure, Unanswered) as error:  # It may have gone with its user or its roles.
                log.warning("Heat's trust was not deleted", stack=root.id, error=str(error))
    emptied = replace(origin, users={}, trusts=(), trustee=None, domain_admin=None)
    await records.put(FROM_HEAT, root.id, encode(emptied))
