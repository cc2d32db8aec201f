"""Routing by the content of a request."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from convergence.providers import Constraint, Text
from convergence.providers.openstack.base.fields import InPlace, Positive, reported
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client import services
from convergence.providers.openstack.client.collection import Collection, Json
from convergence.providers.openstack.resources.octavia.load_balancers import (
    Octavia,
    OctaviaFields,
    PoolRef,
)

TARGETS = {"REDIRECT_TO_POOL": "redirect_pool", "REDIRECT_TO_URL": "redirect_url"}


class L7PolicyProperties(OctaviaFields):
    wire = {"listener": "listener_id", "redirect_pool": "redirect_pool_id"}

    name: InPlace[Text | None] = None
    description: InPlace[Text | None] = None
    listener: Annotated[Text, Constraint("octavia.listener")]
    action: InPlace[Literal["REJECT", "REDIRECT_TO_POOL", "REDIRECT_TO_URL"]]
    redirect_pool: InPlace[PoolRef | None] = None
    redirect_url: InPlace[Text | None] = None
    position: InPlace[Positive | None] = None
    """Among the listener's policies, from 1; the last if unset."""

    @model_validator(mode="after")
    def _has_the_target_of_its_action(self) -> Self:
        for action, target in TARGETS.items():
            if bool(self.given(target)) != (self.action == action):
                raise ValueError(f"{target} goes with the action {action}, and only that")
        return self


class L7Policy(Octavia[L7PolicyProperties]):
    """What a listener does with requests that match all of the policy's rules."""

    Properties = L7PolicyProperties
    collection = services.L7_POLICIES
    resets = {"description": ""}
    attributes = reported(list="rules", live="rules")

    async def live_properties(self, job: Job[L7PolicyProperties], thing: Json) -> Json:
        """Octavia numbers the policies anew whenever one comes or goes."""
        live = await super().live_properties(job, thing)
        return {name: value for name, value in live.items() if name != "position"}


class L7RuleProperties(OctaviaFields):
    wire = {"l7policy": None}

    l7policy: Annotated[Text, Constraint("octavia.l7policy")]
    type: InPlace[Literal["HOST_NAME", "PATH", "FILE_TYPE", "HEADER", "COOKIE"]]
    compare_type: InPlace[Literal["REGEX", "STARTS_WITH", "ENDS_WITH", "CONTAINS", "EQUAL_TO"]]
    key: InPlace[Text | None] = None
    """The name of the header or cookie."""
    value: InPlace[Text]
    invert: InPlace[bool] = False

    @model_validator(mode="after")
    def _names_what_it_reads(self) -> Self:
        if self.type in ("HEADER", "COOKIE"):
            self.at_least_one("key")
        return self


class L7Rule(Octavia[L7RuleProperties]):
    """One test of a request, in an L7 policy."""

    Properties = L7RuleProperties
    collection = services.L7_RULES
    named = False
    resets = {"key": None}

    async def where(self, job: Job[L7RuleProperties]) -> Collection:
        return self.collection.under(await job.resolve("octavia.l7policy", job.properties.l7policy))


TYPES = {"OS::Octavia::L7Policy": L7Policy, "OS::Octavia::L7Rule": L7Rule}
