"""Projects, users, roles and the catalog."""

from collections.abc import Mapping, Set
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import model_validator

from convergence.providers import Constraint, Diff, Text
from convergence.providers.openstack.base.fields import (
    DomainRef,
    Fields,
    InPlace,
    ProjectRef,
    reported,
)
from convergence.providers.openstack.base.provider import Job, P, ReusesIds
from convergence.providers.openstack.base.rest import TOKEN_KEY, Rest, Token
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.client.errors import CloudError

RegionRef = Annotated[Text, Constraint("keystone.region")]


class Identity(Rest[P]):
    """Keystone keeps fields that it does not know, so the token has one of its own."""

    known_by = Token(TOKEN_KEY, searchable=False)
    resets = {"description": "", "email": None, "default_project_id": None, "region_id": None}

    async def search(self, job: Job[P], query: Json) -> list[Json]:
        body = await self.body(job)
        return await super().search(job, {k: body[k] for k in ("name", "domain_id") if k in body})


class Grant(Fields):
    role: Annotated[Text, Constraint("keystone.role")]
    project: ProjectRef | None = None
    domain: DomainRef | None = None

    @model_validator(mode="after")
    def _has_one_scope(self) -> Self:
        self.exactly_one("project", "domain")
        return self


def relation(path: str) -> Collection:
    """A role or a membership, which Keystone makes by a PUT on its path."""
    return Collection(services.KEYSTONE, path, None, None)


async def has_relation(job: Job[Any], path: str) -> bool:
    try:
        await relation(path).call(job.cloud, "HEAD")
    except CloudError as error:
        if error.status == 404:
            return False
        raise
    return True


async def grant_paths(job: Job[Any], holder: str, grants: list[Grant] | None) -> list[str]:
    paths = []
    for grant in grants or ():
        ids = await job.wire(grant)
        scope = "project" if "project" in ids else "domain"
        paths.append(f"/{scope}s/{ids[scope]}/{holder}/roles/{ids['role']}")
    return paths


class RoleHolder(Identity[P]):
    """A user or a group. It takes back only the roles and memberships that it gave."""

    relations: ClassVar[Mapping[str, str]] = {"roles": "grants"}
    """Properties that list relations, and the key of the data that holds their paths."""

    async def paths(self, job: Job[P], name: str, properties: Any) -> list[str]:
        """One for each entry of that property."""
        return await grant_paths(job, f"{self.collection.many}/{job.id}", properties.roles)

    async def change(self, job: Job[P], diff: Diff) -> Json | None:
        for name, key in self.relations.items():
            # An adopted resource has stored nothing, and holds what its properties said.
            if name in diff.changed and key not in job.data:
                before = type(job.properties).model_validate(diff.before)
                job.data[key] = await self.paths(job, name, before)
        return await super().change(job, diff)

    async def finish(self, job: Job[P], thing: Json, changed: Set[str]) -> None:
        for name in changed & self.relations.keys():
            key, wanted = self.relations[name], await self.paths(job, name, job.properties)
            for path in set(job.data.get(key, ())).difference(wanted):
                await relation(path).delete(job.cloud)
            for path in wanted:
                await relation(path).call(job.cloud, "PUT")
            job.data[key] = wanted

    async def live_properties(self, job: Job[P], thing: Json) -> Json:
        live, own = await super().live_properties(job, thing), job.properties.plain()
        for name in filter(own.get, self.relations):
            entries = zip(own[name], await self.paths(job, name, job.properties), strict=True)
            live[name] = [entry for entry, path in entries if await has_relation(job, path)]
        return live


class Described(Fields):
    wire = {
        "domain": "domain_id",
        "parent": "parent_id",
        "default_project": "default_project_id",
        "roles": None,
        "groups": None,
    }

    name: InPlace[Text | None] = None
    domain: InPlace[DomainRef] = "default"
    description: InPlace[Text] = ""


class ProjectProperties(Described):
    enabled: InPlace[bool] = True
    parent: ProjectRef | None = None
    tags: InPlace[list[Text]] = []


class Project(Identity[ProjectProperties]):
    """The owner of things in a cloud."""

    Properties = ProjectProperties
    collection = services.PROJECTS
    attributes = reported(string="name parent_id domain_id", boolean="enabled is_domain")


class GroupProperties(Described):
    roles: InPlace[list[Grant] | None] = None


class Group(RoleHolder[GroupProperties]):
    """Users who share roles."""

    Properties = GroupProperties
    collection = services.GROUPS


class UserProperties(GroupProperties):
    enabled: InPlace[bool] = True
    email: InPlace[Text | None] = None
    password: InPlace[Text | None] = None
    default_project: InPlace[ProjectRef | None] = None
    groups: InPlace[list[Annotated[Text, Constraint("keystone.group")]] | None] = None


class User(RoleHolder[UserProperties]):
    """Someone who can log in."""

    Properties = UserProperties
    collection = services.USERS
    attributes = reported(
        string="name default_project_id domain_id password_expires_at", boolean="enabled"
    )
    relations = {"roles": "grants", "groups": "memberships"}

    async def paths(self, job: Job[UserProperties], name: str, properties: Any) -> list[str]:
        if name == "roles":
            return await super().paths(job, name, properties)
        ids = [await job.resolve("keystone.group", group) for group in properties.groups or ()]
        return [f"/groups/{id}/users/{job.id}" for id in ids]


class RoleProperties(Fields):
    wire = {"domain": "domain_id"}

    name: InPlace[Text | None] = None
    domain: DomainRef | None = None


class Role(Identity[RoleProperties]):
    """A name that policies grant rights to."""

    Properties = RoleProperties
    collection = services.ROLES


class Switchable(Fields):
    description: InPlace[Text | None] = None
    enabled: InPlace[bool] = True


class DomainProperties(Switchable):
    name: InPlace[Text | None] = None


class Domain(Identity[DomainProperties]):
    """A namespace for projects, users and groups."""

    Properties = DomainProperties
    collection = services.DOMAINS

    async def send_delete(self, job: Job[DomainProperties]) -> None:
        """Keystone deletes only a disabled one."""
        if await self.read(job):
            await self.put(job, {"enabled": False})
            await super().send_delete(job)


class RegionProperties(Switchable):
    wire = {"parent_region": "parent_region_id"}

    id: Text | None = None
    parent_region: InPlace[RegionRef | None] = None


class Region(ReusesIds[RegionProperties], Identity[RegionProperties]):
    """A division of the catalog."""

    Properties = RegionProperties
    collection = services.REGIONS
    named = False
    resets = {"description": "", "parent_region_id": None}


class ServiceProperties(DomainProperties):
    type: InPlace[Text]


class Service(Identity[ServiceProperties]):
    """An entry of the catalog."""

    Properties = ServiceProperties
    collection = services.SERVICES


class EndpointProperties(Fields):
    wire = {"region": "region_id", "service": "service_id"}

    name: InPlace[Text | None] = None
    region: InPlace[RegionRef | None] = None
    service: InPlace[Annotated[Text, Constraint("keystone.service")]]
    interface: InPlace[Literal["public", "internal", "admin"]]
    url: InPlace[Text]
    enabled: InPlace[bool] = True


class Endpoint(Identity[EndpointProperties]):
    """Where a service of the catalog answers."""

    Properties = EndpointProperties
    collection = services.ENDPOINTS


TYPES = {
    "OS::Keystone::Project": Project,
    "OS::Keystone::User": User,
    "OS::Keystone::Group": Group,
    "OS::Keystone::Role": Role,
    "OS::Keystone::Domain": Domain,
    "OS::Keystone::Region": Region,
    "OS::Keystone::Service": Service,
    "OS::Keystone::Endpoint": Endpoint,
}
