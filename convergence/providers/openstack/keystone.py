"""Projects, users, roles and the catalog; and IAM's users, which are Keystone's."""

import hashlib
import secrets
import uuid
from collections.abc import Set
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

import orjson
from pydantic import model_validator

from convergence.providers import Attribute, Constraint, Text
from convergence.providers.openstack import services
from convergence.providers.openstack.collection import Json
from convergence.providers.openstack.errors import NoSuchThing
from convergence.providers.openstack.fields import (
    SHOW,
    DomainRef,
    Fields,
    InPlace,
    ProjectRef,
    reported,
)
from convergence.providers.openstack.link import Link
from convergence.providers.openstack.provider import Job, P, ReusesIds
from convergence.providers.openstack.rest import TOKEN_KEY, Rest, Token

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


class Actor(Identity[P]):
    """A user or a group. It takes back only the roles and memberships that it gave."""

    async def hold(self, job: Job[P], name: str, paths: set[str]) -> None:
        """Have exactly these of the relations that Keystone makes by PUT on a path."""
        for path in set(job.data.get(name, ())) - paths:
            await replace(self.collection, path=path).delete(job.cloud)
        for path in paths:
            await replace(self.collection, path=path).call(job.cloud, "PUT")
        job.data[name] = sorted(paths)

    async def grant(self, job: Job[P], grants: list[Grant] | None) -> None:
        paths = set()
        for ids in [await job.wire(grant) for grant in grants or ()]:
            scope = "project" if "project" in ids else "domain"
            actor = f"{self.collection.many}/{job.id}"
            paths.add(f"/{scope}s/{ids[scope]}/{actor}/roles/{ids['role']}")
        await self.hold(job, "grants", paths)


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


class Group(Actor[GroupProperties]):
    """Users who share roles."""

    Properties = GroupProperties
    collection = services.GROUPS

    async def finish(self, job: Job[GroupProperties], thing: Json, changed: Set[str]) -> None:
        if "roles" in changed:
            await self.grant(job, job.properties.roles)


class UserProperties(GroupProperties):
    enabled: InPlace[bool] = True
    email: InPlace[Text | None] = None
    password: InPlace[Text | None] = None
    default_project: InPlace[ProjectRef | None] = None
    groups: InPlace[list[Annotated[Text, Constraint("keystone.group")]] | None] = None


class User(Actor[UserProperties]):
    """Someone who can log in."""

    Properties = UserProperties
    collection = services.USERS
    attributes = reported(
        string="name default_project_id domain_id password_expires_at", boolean="enabled"
    )

    async def finish(self, job: Job[UserProperties], thing: Json, changed: Set[str]) -> None:
        if "roles" in changed:
            await self.grant(job, job.properties.roles)
        if "groups" in changed:
            ids = [await job.resolve("keystone.group", g) for g in job.properties.groups or ()]
            await self.hold(job, "memberships", {f"/groups/{id}/users/{job.id}" for id in ids})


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


class Login(Fields):
    Password: Text | None = None


class IamUserProperties(Fields):
    Path: Text | None = None
    """Not used."""
    Groups: list[Any] | None = None
    """Not used."""
    LoginProfile: Login | None = None
    Policies: list[Any] | None = None
    """Not used: the user has no rights."""


class IamUser(Identity[IamUserProperties]):
    """A Keystone user with no roles, to own access keys. Its reference is its name."""

    Properties = IamUserProperties
    collection = services.USERS

    async def body(self, job: Job[IamUserProperties]) -> Json:
        profile = job.properties.LoginProfile
        return {
            "name": job.resource.physical_name,
            "domain_id": (await job.cloud.whoami()).project_domain_id,
            "password": profile and profile.Password,
        }

    async def stored_attributes(self, job: Job[IamUserProperties], thing: Json) -> Json:
        job.reference = thing["name"]
        return {}


class AccessKeyProperties(Fields):
    UserName: Text
    """The reference of an `AWS::IAM::User` in the same stack."""


KeyJob = Job[AccessKeyProperties]


class AccessKey(Link[AccessKeyProperties]):
    """An EC2 credential in Keystone. Its reference is the access key's id."""

    Properties = AccessKeyProperties
    attributes = SHOW | {
        "UserName": Attribute("The user that it belongs to."),
        "SecretAccessKey": Attribute("The secret half.", secret=True),
    }

    async def ends(self, job: KeyJob) -> Json:
        user = await job.context.lookup(job.properties.UserName)
        if user is None or user.type != "AWS::IAM::User":
            raise NoSuchThing("User", job.properties.UserName)
        job.data.setdefault("secret", secrets.token_hex(16))
        return {"user_id": user.physical_id, "access": uuid.UUID(job.resource.token).hex}

    def identify(self, job: KeyJob, ends: Json) -> str:
        return str(ends["access"])

    async def look(self, job: KeyJob, ends: Json) -> Json | None:
        credential = await services.CREDENTIALS.get(job.cloud, _credential_id(ends))
        return credential and {key: value for key, value in credential.items() if key != "blob"}

    async def join(self, job: KeyJob, ends: Json) -> None:
        credential = {
            "type": "ec2",
            "user_id": ends["user_id"],
            "project_id": (await job.cloud.whoami()).project_id,
            "blob": orjson.dumps({"access": ends["access"], "secret": job.data["secret"]}).decode(),
        }
        await services.CREDENTIALS.create(job.cloud, credential)

    async def part(self, job: KeyJob, ends: Json) -> None:
        await services.CREDENTIALS.delete(job.cloud, _credential_id(ends))

    async def value_of(self, job: KeyJob, thing: Json, attribute: str) -> Any:
        return job.properties.UserName if attribute == "UserName" else job.data.get("secret")


def _credential_id(ends: Json) -> str:
    """Keystone derives it from the access key."""
    return hashlib.sha256(ends["access"].encode()).hexdigest()
