"""Types that turn a signal into a request to resize a group. The group decides what follows."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from convergence.providers import (
    Attribute,
    Context,
    Done,
    Number,
    Properties,
    Provider,
    Resize,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin.signals import refuse_while_stopping

_KINDS: dict[str, Literal["change", "exact", "percent"]] = {
    "change_in_capacity": "change",
    "exact_capacity": "exact",
    "percent_change_in_capacity": "percent",
    "ChangeInCapacity": "change",
    "ExactCapacity": "exact",
    "PercentChangeInCapacity": "percent",
}

Finite = Annotated[Number, Field(allow_inf_nan=False)]


class PolicyProperties(Properties):
    group: Text = Field(alias="auto_scaling_group_id")
    """A reference to the group."""
    scaling_adjustment: Annotated[Finite, Updatable]
    """The change, the new size or the percentage."""
    adjustment_type: Annotated[
        Literal["change_in_capacity", "exact_capacity", "percent_change_in_capacity"], Updatable
    ]
    """How `scaling_adjustment` is read."""
    cooldown: Annotated[Finite | None, Updatable] = None
    """Seconds after a resize in which the group ignores signals; the group's own if unset."""
    min_adjustment_step: Annotated[int | None, Updatable] = Field(None, ge=0)
    """The fewest members that a percentage adds or removes."""

    @model_validator(mode="after")
    def _step_needs_percentage(self) -> Self:
        if self.min_adjustment_step is not None and _KINDS[self.adjustment_type] != "percent":
            raise ValueError(
                "min_adjustment_step property should only be specified for adjustment_type "
                "with value percent_change_in_capacity."
            )
        return self


class CfnPolicyProperties(Properties):
    group: Text = Field(alias="AutoScalingGroupName")
    """A reference to the group."""
    scaling_adjustment: Annotated[int, Updatable] = Field(alias="ScalingAdjustment")
    """The change, the new size or the percentage."""
    adjustment_type: Annotated[
        Literal["ChangeInCapacity", "ExactCapacity", "PercentChangeInCapacity"], Updatable
    ] = Field(alias="AdjustmentType")
    """How `ScalingAdjustment` is read."""
    cooldown: Annotated[int | None, Updatable] = Field(None, alias="Cooldown")
    """Seconds after a resize in which the group ignores signals; the group's own if unset."""
    min_adjustment_step: Annotated[int | None, Updatable] = Field(
        None, alias="MinAdjustmentStep", ge=0
    )
    """The fewest members that a percentage adds or removes."""

    @model_validator(mode="after")
    def _step_needs_percentage(self) -> Self:
        if self.min_adjustment_step is not None and _KINDS[self.adjustment_type] != "percent":
            raise ValueError(
                "MinAdjustmentStep property should only be specified for AdjustmentType "
                "with value PercentChangeInCapacity."
            )
        return self


class Policy(Provider):
    has_effects = False

    async def signal(
        self,
        context: Context,
        resource: Resource[PolicyProperties | CfnPolicyProperties],
        body: Any,
    ) -> Resize:
        refuse_while_stopping(context)
        want = resource.properties
        return Resize(
            want.group,
            _KINDS[want.adjustment_type],
            want.scaling_adjustment,
            want.min_adjustment_step,
            want.cooldown,
        )


class ScalingPolicy(Policy):
    """Resizes a scaling group on every signal, whatever the signal holds."""

    Properties = PolicyProperties
    attributes = {
        "alarm_url": Attribute("A signed URL that signals the policy.", secret=True),
        "signal_url": Attribute("The same URL.", secret=True),
    }

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        return Done(resource.token, dict.fromkeys(self.attributes, context.signal_url))


class CfnScalingPolicy(Policy):
    """Resizes a scaling group on every signal. Its reference is the URL to signal."""

    Properties = CfnPolicyProperties
    attributes = {"AlarmUrl": Attribute("A signed URL that signals the policy.", secret=True)}

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        url = context.signal_url
        return Done(resource.token, {"AlarmUrl": url}, reference=url)
