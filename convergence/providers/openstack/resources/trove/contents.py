"""The databases and users on a database server.

Only those that a template names, or named before, are touched. Trove's guest agent acts some time
after a request is accepted, so each step is asked for once and then waited for.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from convergence.providers import Text
from convergence.providers.openstack.base.fields import (
    Fields,
)
from convergence.providers.openstack.base.provider import Job, NotYet
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Json


class Database(Fields):
    name: Annotated[Text, Field(max_length=64)]
    character_set: Text = "utf8"
    collate: Text = "utf8_general_ci"


class User(Fields):
    name: Annotated[Text, Field(max_length=16)]
    password: Text
    host: Text = "%"
    """From where the user may connect."""
    databases: Annotated[list[Text], Field(min_length=1)]

    def request(self) -> Json:
        return self.plain() | {"databases": _named(self.databases)}


def _named(names: Sequence[str]) -> list[Json]:
    return [{"name": name} for name in names]


def _account(user: Mapping[str, Any]) -> str:
    return f"{user['name']}@{user.get('host') or '%'}"


async def live_databases(job: Job[Any]) -> set[str]:
    return {each["name"] for each in await services.DATABASES.under(job.id).list(job.cloud)}


async def live_grants(job: Job[Any]) -> dict[str, set[str]]:
    """The databases of each account."""
    users = await services.DATABASE_USERS.under(job.id).list(job.cloud)
    return {_account(user): {each["name"] for each in user["databases"]} for user in users}


async def live_users(job: Job[Any], wanted: Sequence[User]) -> list[Json]:
    """Those that exist, each with the databases that it may use. Passwords can't be read."""
    grants, found = await live_grants(job), []
    for user in (each.plain() for each in wanted):
        if (granted := grants.get(_account(user))) is not None:
            same = granted == set(user["databases"])
            found.append(user if same else user | {"databases": sorted(granted)})
    return found


async def set_databases(job: Job[Any], before: Sequence[Json], wanted: Sequence[Database]) -> None:
    databases, live = services.DATABASES.under(job.id), await live_databases(job)
    missing = [each.plain() for each in wanted if each.name not in live]
    dropped = live & {each["name"] for each in before} - {each.name for each in wanted}
    if missing:
        add = partial(databases.call, job.cloud, "POST", body={"databases": missing})
        await job.once("add databases", add)
    for name in sorted(dropped):
        await job.once(f"drop database {name}", partial(databases.delete, job.cloud, name))
    if missing or dropped:
        raise NotYet


async def set_users(job: Job[Any], before: Sequence[Json], wanted: Sequence[User]) -> None:
    users, live = services.DATABASE_USERS.under(job.id), await live_grants(job)
    old = {_account(user): user for user in before}
    new = {_account(user.plain()): user for user in wanted}
    call, steps = partial(users.call, job.cloud), {}
    for account in sorted(live.keys() & old.keys() - new.keys()):
        steps[f"drop user {account}"] = partial(call, "DELETE", account)
    for account, user in new.items():
        if account not in live:
            steps[f"add user {account}"] = partial(call, "POST", body={"users": [user.request()]})
            continue
        if user.password != old.get(account, {}).get("password"):
            body = {"user": {"password": user.password}}
            await job.once(f"password of {account}", partial(call, "PUT", account, body=body))
        if granted := sorted(set(user.databases) - live[account]):
            grant = {"databases": _named(granted)}
            steps[f"grant to {account}"] = partial(call, "PUT", account, "databases", body=grant)
        for name in sorted(live[account] - set(user.databases)):
            steps[f"revoke {name} from {account}"] = partial(
                call, "DELETE", account, "databases", name
            )
    for name, step in steps.items():
        await job.once(name, step)
    if steps:
        raise NotYet
