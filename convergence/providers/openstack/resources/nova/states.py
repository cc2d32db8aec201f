"""A server's states, for every type that stands on one: it settles, fails, sleeps and goes."""

from typing import Any

from convergence.providers import Context, Failure, Resource, Step
from convergence.providers.openstack.base.provider import (
    CloudProvider,
    Job,
    NotYet,
    P,
    without_marks,
)
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import CloudError, NoSuchThing, in_error
from convergence.providers.openstack.client.services import SERVERS, nova
from convergence.providers.openstack.resources.nova import watch

_TASK = "OS-EXT-STS:task_state"


class OnAServer(CloudProvider[P]):
    def server_id(self, job: Job[P]) -> str:
        return job.id

    async def read(self, job: Job[P]) -> Json | None:
        server = await SERVERS.get(job.cloud, self.server_id(job))
        if server is None or server["status"] in ("DELETED", "SOFT_DELETED"):
            return None
        return server | {"tags": without_marks(server["tags"])}

    def fault(self, thing: Json) -> str | None:
        return f"ERROR: {_fault_of(thing)}" if thing["status"] == "ERROR" else None

    async def act(
        self, job: Job[P], action: str, details: Any = None, microversion: str = "2.26"
    ) -> Any:
        servers, id = SERVERS.at(nova(microversion)), self.server_id(job)
        return await servers.call(job.cloud, "POST", id, "action", body={action: details})

    async def built(self, job: Job[P]) -> Json:
        if (server := await watch.wait_for(job, id := self.server_id(job), _is_settled)) is None:
            raise NoSuchThing("server", id)
        return _unless_in_error(server, retry=True)

    async def idle(self, job: Job[P]) -> Json:
        """The server, once Nova has finished with it."""
        server = await SERVERS.require(job.cloud, self.server_id(job))
        if not _is_settled(server):
            raise NotYet
        return _unless_in_error(server)

    async def delete_server(self, job: Job[P]) -> None:
        if "delete" not in job.did:
            if not await SERVERS.delete(job.cloud, self.server_id(job)):
                return
            job.did.append("delete")
        if server := await watch.wait_for(job, self.server_id(job), _delete_has_ended):
            _unless_in_error(server, retry=True)

    async def suspend(self, context: Context, resource: Resource[P]) -> Step:
        return await self.run(context, resource, lambda job: self._go(job, "suspend", "SUSPENDED"))

    async def resume(self, context: Context, resource: Resource[P]) -> Step:
        return await self.run(context, resource, lambda job: self._go(job, "resume", "ACTIVE"))

    async def _go(self, job: Job[P], action: str, status: str) -> None:
        if (await self.idle(job))["status"] != status:
            if await job.once(action, lambda: self.act(job, action)):
                raise NotYet
            raise Failure(f"The server did not {action}: {await self.last_failure(job)}")

    async def last_failure(self, job: Job[P]) -> str:
        """A server that recovers from a failed action has no fault, only a line in its history."""
        try:
            history = await SERVERS.call(
                job.cloud, "GET", self.server_id(job), "os-instance-actions"
            )
        except CloudError as error:
            return str(error)
        messages = (action["message"] for action in history["instanceActions"][:1])
        return next(messages, None) or "Nova gives no reason"


def _is_settled(server: Json) -> bool:
    status = server["status"]
    return status == "ERROR" or not (server[_TASK] or status in ("BUILD", "DELETED"))


def _delete_has_ended(server: Json) -> bool:
    status = server["status"]
    return status == "SOFT_DELETED" or (status == "ERROR" and not server[_TASK])


def _unless_in_error(server: Json, *, retry: bool = False) -> Json:
    if server["status"] == "ERROR":
        raise in_error("ERROR", _fault_of(server), retry=retry)
    return server


def _fault_of(server: Json) -> str:
    fault = server.get("fault") or {}
    return f"Message: {fault.get('message', 'Unknown')}, Code: {fault.get('code', 'Unknown')}"
