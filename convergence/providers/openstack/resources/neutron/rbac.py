"""Sharing with other projects."""

from typing import Literal, Self

from pydantic import model_validator

from convergence.providers import Text
from convergence.providers.openstack.base.fields import Fields, InPlace
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json


class RbacProperties(Fields):
    object_type: Literal["network", "qos_policy", "security_group", "address_scope", "subnetpool"]
    object_id: Text
    """The name or id of what is shared."""
    action: Literal["access_as_shared", "access_as_external"]
    target_tenant: InPlace[Text]
    """A project's id, or `*` for all."""
    tenant_id: Text | None = None

    @model_validator(mode="after")
    def _only_a_network_is_external(self) -> Self:
        if self.action == "access_as_external" and self.object_type != "network":
            raise ValueError(f'Invalid action "{self.action}" for object type {self.object_type}')
        return self


class RbacPolicy(Rest[RbacProperties]):
    """Lets another project use a network, a security group or the like."""

    Properties = RbacProperties
    collection = services.RBAC_POLICIES
    known_by = NaturalKey(("object_type", "object_id", "action", "target_tenant"))
    named = False

    async def body(self, job: Job[RbacProperties]) -> Json:
        shared = await job.resolve(
            f"neutron.{job.properties.object_type}", job.properties.object_id
        )
        return await super().body(job) | {"object_id": shared}


TYPES = {"OS::Neutron::RBACPolicy": RbacPolicy}
