"""Keys with which a guest reads metadata through the CloudFormation API, and what they reach.

Convergence checks the signatures itself, so none of this is made in Keystone. Rows that version 0.1
stored do stand for things there, and those are deleted with them.
"""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Any

from convergence.providers import (
    Attribute,
    Context,
    Done,
    Failure,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
)
from convergence.providers.openstack.client.services import CREDENTIALS, USERS
from convergence.providers.schema import Ignored

ACCESS_KEY = "AWS::IAM::AccessKey"
POLICY = "OS::Heat::AccessPolicy"
USER = "AWS::IAM::User"


class PolicyProperties(Properties):
    AllowedResources: list[Text]
    """Names of resources in the same stack."""


class AccessPolicy(Provider):
    """Says which resources the keys of an `AWS::IAM::User` may describe."""

    has_effects = False
    Properties = PolicyProperties
    property_with_resource_names = "AllowedResources"

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        return Done()


class Login(Properties):
    Password: Text | None = None
    """Not used."""


class UserProperties(Properties):
    Path: Text | None = None
    """Not used."""
    Groups: list[Any] | None = None
    """Not used."""
    LoginProfile: Annotated[Login | None, Ignored("the user can't log in")] = None
    """Not used: the user can't log in."""
    Policies: list[Any] | None = None
    """References to `OS::Heat::AccessPolicy`s, all of which must allow a resource. Policy
    documents are ignored, as in Heat."""


class User(Provider):
    """The owner of access keys. Its reference is its name."""

    has_effects = False
    Properties = UserProperties

    async def create(self, context: Context, resource: Resource[UserProperties]) -> Step:
        await _policies(context, resource)
        return Done(resource.physical_id or resource.token, reference=resource.physical_name)

    async def delete(self, context: Context, resource: Resource[Any]) -> Step:
        if "mark" in resource.data and resource.physical_id:
            await USERS.delete(await context.cloud(), resource.physical_id)
        return Done()


class AccessKeyProperties(Properties):
    UserName: Text
    """The reference of an `AWS::IAM::User` in the same stack."""


Key = Resource[AccessKeyProperties]


class AccessKey(Provider):
    """A key for `cfn-init` and `cfn-hup`. Its reference is the key's id.

    It may describe the resources that its user's policies allow. If the user has no policy, it may
    describe the resources that refer to it.
    """

    has_effects = False
    Properties = AccessKeyProperties
    attributes = {
        "UserName": Attribute("The user that it belongs to."),
        "SecretAccessKey": Attribute("The secret half.", secret=True),
    }

    async def create(self, context: Context, resource: Key) -> Step:
        await _user(context, resource)
        secret = secret_of(resource) or context.derive_secret("secret key", resource.token)
        return Done(
            resource.physical_id or context.derive_secret("access key", resource.token),
            {"UserName": resource.properties.UserName, "SecretAccessKey": secret},
            {**resource.data, "secret_key": secret},
        )

    async def delete(self, context: Context, resource: Key) -> Step:
        if "ends" in resource.data and resource.physical_id:
            id = hashlib.sha256(resource.physical_id.encode()).hexdigest()
            await CREDENTIALS.delete(await context.cloud(), id)
        return Done()


def secret_of(key: Resource[Any]) -> str | None:
    """Under Heat's name for it, or that of version 0.1."""
    return key.data.get("secret_key") or key.data.get("secret")


async def allowed_resources(context: Context, key: Key) -> set[str] | None:
    """The names that every policy of the key's user lists; None if it has no policy."""
    policies = await _policies(context, await _user(context, key))
    listed = [set(policy.properties.AllowedResources) for policy in policies]
    return set.intersection(*listed) if listed else None


async def _user(context: Context, key: Key) -> Resource[UserProperties]:
    return await _require(context, key.properties.UserName, USER)


async def _policies(
    context: Context, user: Resource[UserProperties]
) -> Sequence[Resource[PolicyProperties]]:
    references = [each for each in user.properties.Policies or () if isinstance(each, str)]
    return [await _require(context, reference, POLICY) for reference in references]


async def _require(context: Context, reference: str, type: str) -> Resource[Any]:
    found = await context.lookup(reference)
    if found is None or found.type != type:
        raise Failure(f"The {type} ({reference}) could not be found.", kind="EntityNotFound")
    return found
