"""Roles for users and groups that exist already."""

from abc import abstractmethod
from typing import Annotated, TypeVar

from convergence.providers import (
    Constraint,
    Text,
)
from convergence.providers.openstack.base.fields import (
    Fields,
    InPlace,
    UserRef,
)
from convergence.providers.openstack.base.link_set import LinkSet
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.resources.keystone.identity import (
    Grant,
    grant_paths,
    has_relation,
    relation,
)


class Assigned(Fields):
    roles: InPlace[list[Grant] | None] = None

    @abstractmethod
    def holder(self) -> tuple[str, str]:
        """`user` or `group`, and its name or id."""


A = TypeVar("A", bound=Assigned)


class RoleAssignment(LinkSet[A]):
    listing = "roles"

    async def links(self, job: Job[A], properties: A) -> list[Json]:
        kind, name = properties.holder()
        holder = f"{kind}s/{await job.resolve(f'keystone.{kind}', name)}"
        return [{"path": path} for path in await grant_paths(job, holder, properties.roles)]

    async def has_link(self, job: Job[A], link: Json) -> bool:
        return await has_relation(job, link["path"])

    async def add_link(self, job: Job[A], link: Json) -> None:
        await relation(link["path"]).call(job.cloud, "PUT")

    async def remove_link(self, job: Job[A], link: Json) -> None:
        await relation(link["path"]).delete(job.cloud)


class UserAssignmentProperties(Assigned):
    user: InPlace[UserRef]

    def holder(self) -> tuple[str, str]:
        return "user", self.user


class UserRoleAssignment(RoleAssignment[UserAssignmentProperties]):
    """Gives a user roles on projects or domains."""

    Properties = UserAssignmentProperties


class GroupAssignmentProperties(Assigned):
    group: InPlace[Annotated[Text, Constraint("keystone.group")]]

    def holder(self) -> tuple[str, str]:
        return "group", self.group


class GroupRoleAssignment(RoleAssignment[GroupAssignmentProperties]):
    """Gives a group roles on projects or domains."""

    Properties = GroupAssignmentProperties


TYPES = {
    "OS::Keystone::UserRoleAssignment": UserRoleAssignment,
    "OS::Keystone::GroupRoleAssignment": GroupRoleAssignment,
}
