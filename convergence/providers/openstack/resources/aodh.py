"""Alarms."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar
from urllib.parse import parse_qs, urlencode, urlsplit

from pydantic import Field

from convergence.providers import Constraint, Context, Diff, Failure, Number, Resource, Step, Text
from convergence.providers.openstack.base.fields import Fields, InPlace, Natural
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.base.rest import NaturalKey, Rest
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import ALARMS, TRUSTS

Comparison = Literal["le", "ge", "eq", "lt", "gt", "ne"]
TRUSTED = "trust+"
STATES = ("alarm", "ok", "insufficient_data")


class TimeConstraint(Fields):
    name: Text
    start: Annotated[Text, Constraint("cron_expression")]
    description: Text | None = None
    duration: Natural
    """In seconds."""
    timezone: Annotated[Text, Constraint("timezone")] | None = None


class AlarmProperties(Fields):
    """What every alarm has. A subclass's own properties make up its rule."""

    description: InPlace[Text | None] = None
    enabled: InPlace[bool] = True
    alarm_actions: InPlace[list[Text | None] | None] = None
    """URLs to call, or names of scaling policies in the same stack."""
    ok_actions: InPlace[list[Text | None] | None] = None
    insufficient_data_actions: InPlace[list[Text | None] | None] = None
    alarm_queues: InPlace[list[Text]] = []
    """Zaqar queues to post to."""
    ok_queues: InPlace[list[Text]] = []
    insufficient_data_queues: InPlace[list[Text]] = []
    repeat_actions: InPlace[bool] = True
    severity: InPlace[Literal["low", "moderate", "critical"]] = "low"
    time_constraints: list[TimeConstraint] = []


A = TypeVar("A", bound=AlarmProperties)


class Alarm(Rest[A]):
    collection = ALARMS
    known_by = NaturalKey()
    kind: ClassVar[str]

    async def body(self, job: Job[A]) -> Json:
        fields = await job.wire(job.properties)
        body = {name: fields.pop(name) for name in AlarmProperties.model_fields if name in fields}
        for state in STATES:
            actions = filter(None, body.get(f"{state}_actions", ()))
            queues = (urlencode({"queue_name": name}) for name in body.pop(f"{state}_queues"))
            body[f"{state}_actions"] = [
                *[await _action_url(job, action) for action in actions],
                *(f"{TRUSTED}zaqar://?{queue}" for queue in queues),
            ]
        name = job.resource.physical_name
        return body | {"name": name, "type": self.kind, f"{self.kind}_rule": self.rule(fields)}

    def rule(self, fields: Json) -> Json:
        """The alarm's rule, from the properties that are the subclass's own."""
        return fields

    async def post(self, job: Job[A], body: Json) -> Json:
        await _require_redelegation(job, body)
        return await super().post(job, body)

    async def put(self, job: Job[A], changes: Json) -> None:
        await _require_redelegation(job, changes)
        await super().put(job, changes)

    async def search(self, job: Job[A], query: Json) -> list[Json]:
        return await super().search(
            job, {"q.field": "name", "q.op": "eq", "q.value": query["name"]}
        )

    async def changes(self, job: Job[A], diff: Diff) -> Json:
        """Aodh takes a whole alarm, and would reset a state that is left out."""
        alarm = await ALARMS.require(job.cloud, job.id)
        return {"state": alarm["state"]} | await self.body(job)

    async def live_properties(self, job: Job[A], thing: Json) -> Json:
        own = job.properties.plain()
        # Aodh rewrites queries and actions, so only the plain settings can be compared.
        return {
            name: value
            for name, value in (thing | thing[f"{self.kind}_rule"]).items()
            if name in ("description", "enabled", "repeat_actions", "severity", "threshold")
            and own.get(name) is not None
        }

    async def fixed_properties(self, job: Job[A], thing: Json) -> Json:
        return await super().fixed_properties(job, thing | thing[f"{self.kind}_rule"])

    async def suspend(self, context: Context, resource: Resource[A]) -> Step:
        return await self.run(context, resource, lambda job: self._enable(job, False))

    async def resume(self, context: Context, resource: Resource[A]) -> Step:
        enabled = resource.properties.enabled
        return await self.run(context, resource, lambda job: self._enable(job, enabled))

    async def _enable(self, job: Job[A], enabled: bool) -> None:
        await self.put(job, await self.changes(job, Diff()) | {"enabled": enabled})


async def _action_url(job: Job[Any], action: str) -> str:
    policy = None if "://" in action else await job.context.lookup(action)
    urls: Mapping[str, Any] = policy.attributes if policy else {}
    url = str(urls.get("AlarmUrl") or urls.get("alarm_url") or action)
    plain = url.removeprefix(TRUSTED)
    # Aodh would need a trust of its own to send a token, and a signed URL needs none.
    return plain if _is_signed_by_us(job, plain) else url


def _is_signed_by_us(job: Job[Any], url: str) -> bool:
    ours = urlsplit(job.context.signal_url)
    is_ours = url.startswith(f"{ours.scheme}://{ours.netloc}/")
    return is_ours and "signature" in parse_qs(urlsplit(url).query)


async def _require_redelegation(job: Job[Any], alarm: Json) -> None:
    """Aodh makes a trust from our token for such actions, and does not say why it can't."""
    actions = (action for state in STATES for action in alarm[f"{state}_actions"])
    trust_id = (await job.cloud.whoami()).trust_id
    if not (trust_id and any(action.startswith(TRUSTED) for action in actions)):
        return
    if not (await TRUSTS.require(job.cloud, trust_id)).get("redelegation_count"):
        raise Failure(
            "An alarm with a queue or a trust+ action needs a trust that can be redelegated. Set "
            "CONVERGENCE_ALLOW_TRUST_REDELEGATION=true on the server, then update the stack.",
            kind="Forbidden",
        )


class Condition(Fields):
    field: Text | None = None
    type: Literal["integer", "float", "string", "boolean", "datetime"] = "string"
    op: Comparison | None = None
    value: Text | None = None


class EventProperties(AlarmProperties):
    event_type: InPlace[Text] = "*"
    query: InPlace[list[Condition] | None] = None


class EventAlarm(Alarm[EventProperties]):
    """Fires on a notification from another service."""

    Properties = EventProperties
    kind = "event"


class Threshold(AlarmProperties):
    comparison_operator: InPlace[Comparison | None] = None
    threshold: InPlace[Number]


class PrometheusProperties(Threshold):
    query: InPlace[Text]


class PrometheusAlarm(Alarm[PrometheusProperties]):
    """Fires when a PromQL query crosses a threshold."""

    Properties = PrometheusProperties
    kind = "prometheus"


class Gnocchi(Threshold):
    evaluation_periods: InPlace[int | None] = None
    aggregation_method: InPlace[Text | None] = None
    granularity: InPlace[int | None] = None
    """In seconds."""


class ResourceProperties(Gnocchi):
    metric: InPlace[Text]
    resource_id: InPlace[Text]
    resource_type: InPlace[Text]


class GnocchiResourcesAlarm(Alarm[ResourceProperties]):
    """Fires when a metric of one resource crosses a threshold."""

    Properties = ResourceProperties
    kind = "gnocchi_resources_threshold"


class ByMetricsProperties(Gnocchi):
    metrics: InPlace[list[Text]]


class GnocchiAggregationByMetricsAlarm(Alarm[ByMetricsProperties]):
    """Fires when the aggregate of several metrics crosses a threshold."""

    Properties = ByMetricsProperties
    kind = "gnocchi_aggregation_by_metrics_threshold"


class ByResourcesProperties(Gnocchi):
    metric: InPlace[Text]
    query: InPlace[Text]
    """A Gnocchi search, as JSON text."""
    resource_type: InPlace[Text]


class GnocchiAggregationByResourcesAlarm(Alarm[ByResourcesProperties]):
    """Fires when a metric crosses a threshold, over the resources that a query finds."""

    Properties = ByResourcesProperties
    kind = "gnocchi_aggregation_by_resources_threshold"


class CompositeRule(Fields):
    operator: Literal["or", "and"]
    rules: Annotated[list[Any], Field(min_length=2)]
    """Threshold rules as Aodh takes them, each with its `type`; or more `and` and `or` maps."""


class CompositeProperties(AlarmProperties):
    composite_rule: InPlace[CompositeRule]


class CompositeAlarm(Alarm[CompositeProperties]):
    """Fires when all, or any, of several threshold rules hold."""

    Properties = CompositeProperties
    kind = "composite"

    def rule(self, fields: Json) -> Json:
        return {fields["composite_rule"]["operator"]: fields["composite_rule"]["rules"]}


class MemberHealthProperties(AlarmProperties):
    wire = {"pool": "pool_id", "stack": "stack_id"}

    pool: InPlace[Annotated[Text, Constraint("octavia.pool")]]
    stack: Text
    """The id of the root stack that holds the group."""
    autoscaling_group_id: InPlace[Text]


class MemberHealthAlarm(Alarm[MemberHealthProperties]):
    """Fires when a member of a load balancer's pool is unhealthy."""

    Properties = MemberHealthProperties
    kind = "loadbalancer_member_health"


TYPES = {
    "OS::Aodh::CompositeAlarm": CompositeAlarm,
    "OS::Aodh::LBMemberHealthAlarm": MemberHealthAlarm,
    "OS::Aodh::EventAlarm": EventAlarm,
    "OS::Aodh::PrometheusAlarm": PrometheusAlarm,
    "OS::Aodh::GnocchiResourcesAlarm": GnocchiResourcesAlarm,
    "OS::Aodh::GnocchiAggregationByMetricsAlarm": GnocchiAggregationByMetricsAlarm,
    "OS::Aodh::GnocchiAggregationByResourcesAlarm": GnocchiAggregationByResourcesAlarm,
}
