"""Keystone's users and EC2 credentials, in IAM's terms."""

import hashlib
import secrets
import uuid
from typing import Any

import orjson

from convergence.providers import Attribute, Text
from convergence.providers.openstack.base.fields import (
    SHOW,
    Fields,
)
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.errors import NoSuchThing
from convergence.providers.openstack.resources.keystone.identity import (
    Identity,
)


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

    async def read_link(self, job: KeyJob, ends: Json) -> Json | None:
        credential = await services.CREDENTIALS.get(job.cloud, _credential_id(ends))
        return credential and {key: value for key, value in credential.items() if key != "blob"}

    async def add_link(self, job: KeyJob, ends: Json) -> None:
        credential = {
            "type": "ec2",
            "user_id": ends["user_id"],
            "project_id": (await job.cloud.whoami()).project_id,
            "blob": orjson.dumps({"access": ends["access"], "secret": job.data["secret"]}).decode(),
        }
        await services.CREDENTIALS.create(job.cloud, credential)

    async def remove_link(self, job: KeyJob, ends: Json) -> None:
        await services.CREDENTIALS.delete(job.cloud, _credential_id(ends))

    async def value_of(self, job: KeyJob, thing: Json, attribute: str) -> Any:
        return job.properties.UserName if attribute == "UserName" else job.data.get("secret")


def _credential_id(ends: Json) -> str:
    """Keystone derives it from the access key."""
    return hashlib.sha256(ends["access"].encode()).hexdigest()


TYPES = {"AWS::IAM::User": IamUser, "AWS::IAM::AccessKey": AccessKey}
