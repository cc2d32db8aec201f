"""Deletes what Heat made in Keystone for a stack: its users, their project, and its trust."""

from collections.abc import Iterable

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_random

from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.services import KEYSTONE, PROJECTS, USERS


async def delete_project(domain_admin: Cloud, project_id: str, user_ids: Iterable[str]) -> None:
    """A user's EC2 keys go with it."""
    project = await PROJECTS.get(domain_admin, project_id)
    if project is None or project["domain_id"] != (await domain_admin.whoami()).domain_id:
        return
    for id in user_ids:
        # Whoever adopts a stack into Heat can put any id into its data.
        user = await USERS.get(domain_admin, id)
        if user and user.get("default_project_id") == project_id:
            await USERS.delete(domain_admin, id)
    await PROJECTS.delete(domain_admin, project_id)


async def delete_trust(through_the_trust: Cloud, trust_id: str) -> None:
    """A trust that can log in may delete itself, so a refusal is a passing fault of Keystone's."""
    await through_the_trust.whoami()
    async for attempt in AsyncRetrying(
        retry=retry_if_exception(lambda error: getattr(error, "status", None) == 403),
        stop=stop_after_attempt(6),
        wait=wait_random(0, 1),
        reraise=True,
    ):
        with attempt:
            await through_the_trust.call(KEYSTONE, "DELETE", f"/OS-TRUST/trusts/{trust_id}")
