"""Types that only take time, or fail on request."""

import random
from typing import Annotated, Any, Literal

from pydantic import Field

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Number,
    Observed,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin.waiting import pause
from convergence.providers.schema import Ignored


class ActionWaits(Properties):
    create: Number | None = None
    """Seconds that a create takes."""
    update: Number | None = None
    """Seconds that an update to a new value takes."""
    delete: Number | None = None
    """Seconds that a delete takes."""


class TestProperties(Properties):
    value: Annotated[Text, Updatable] = "test_string"
    """The text that the attribute `output` gives back."""
    update_replace: Annotated[bool, Updatable] = False
    """Whether a new `value` replaces the resource."""
    update_replace_value: Text | None = None
    """Any text; changing it replaces the resource."""
    fail: Annotated[bool, Updatable] = False
    """Whether creates and in-place updates fail once their wait is over."""
    wait_secs: Annotated[Number, Updatable] = 0
    """Seconds that a create, a delete or a new value takes. Negative is for ever."""
    action_wait_secs: Annotated[ActionWaits | None, Updatable] = None
    """Waits for single actions, in place of `wait_secs`."""
    attr_wait_secs: Annotated[Number, Updatable] = 0
    """Seconds to work out `output`. It is stored, so they pass once for each value."""
    constraint_prop_secs: Annotated[Number, Updatable, Ignored("validation is never slowed")] = 0
    """Accepted for Heat's sake; validation is never slowed."""
    client_name: Annotated[Text, Updatable, Ignored("no cloud is polled")] = ""
    """Accepted for Heat's sake; a waiting resource polls nothing."""
    entity_name: Annotated[Text, Updatable, Ignored("no cloud is polled")] = ""
    """Accepted for Heat's sake; a waiting resource polls nothing."""

    def seconds(self, action: Literal["create", "update", "delete"]) -> float:
        own = getattr(self.action_wait_secs, action) if self.action_wait_secs else None
        seconds: float = self.wait_secs if own is None else own
        if self.attr_wait_secs > 0 and seconds >= 0 and action != "delete":
            return seconds + self.attr_wait_secs
        return seconds


class TestResource(Provider):
    """Stores a text, and can be told to be slow, to fail or to be replaced. For tests."""

    has_effects = False
    Properties = TestProperties
    attributes = {"output": Attribute("The text that was stored.")}

    async def create(self, context: Context, resource: Resource[TestProperties]) -> Step:
        want = resource.properties
        physical_id = None if want.fail else resource.physical_name
        if pending := pause(resource, want.seconds("create"), physical_id):
            return pending
        if want.fail:
            raise _failure(resource)
        return Done(physical_id, {"output": want.value})

    async def update(
        self, context: Context, resource: Resource[TestProperties], diff: Diff
    ) -> Step:
        want = resource.properties
        new_value = "value" in diff.changed and want.value
        if new_value and (pending := pause(resource, want.seconds("update"))):
            return pending
        if want.fail:
            raise _failure(resource)
        return Done(attributes={"output": want.value} if new_value else None)

    async def delete(self, context: Context, resource: Resource[TestProperties]) -> Step:
        return pause(resource, resource.properties.seconds("delete")) or Done()

    async def observe(
        self, context: Context, resource: Resource[TestProperties]
    ) -> Observed | None:
        if resource.physical_id is None:
            return None
        return Observed(attributes=resource.attributes or {"output": resource.properties.value})

    def needs_replace(self, properties: TestProperties, diff: Diff) -> bool:
        return properties.update_replace and "value" in diff.changed


def _failure(resource: Resource[Any]) -> Failure:
    return Failure(f"Test Resource failed {resource.name}", kind="ValueError")


DelayedAction = Literal["CREATE", "DELETE", "SUSPEND", "RESUME"]


class DelayProperties(Properties):
    min_wait: Annotated[Number, Field(ge=0), Updatable] = 0
    """The least number of seconds to wait."""
    max_jitter: Annotated[Number, Field(ge=0), Updatable] = 0
    """The most that is added at random, in units of `jitter_multiplier`."""
    jitter_multiplier: Annotated[Number, Field(ge=0), Updatable] = 1.0
    """Seconds in one unit of jitter."""
    actions: Annotated[list[DelayedAction], Updatable] = ["CREATE"]
    """The actions that wait."""


class Delay(Provider):
    """Holds back what depends on it. Jitter keeps a group's members from acting all at once."""

    has_effects = False
    Properties = DelayProperties

    async def create(self, context: Context, resource: Resource[DelayProperties]) -> Step:
        return _delay(resource, "CREATE")

    async def delete(self, context: Context, resource: Resource[DelayProperties]) -> Step:
        return _delay(resource, "DELETE")

    async def suspend(self, context: Context, resource: Resource[DelayProperties]) -> Step:
        return _delay(resource, "SUSPEND")

    async def resume(self, context: Context, resource: Resource[DelayProperties]) -> Step:
        return _delay(resource, "RESUME")


def _delay(resource: Resource[DelayProperties], action: DelayedAction) -> Step:
    want = resource.properties
    if action not in want.actions:
        return Done()
    jitter = random.uniform(0, want.max_jitter * want.jitter_multiplier)
    return pause(resource, want.min_wait + jitter) or Done()
