"""Types that hold a stack back until a handle has had enough signals."""

import json
import math
import time
from typing import Annotated, Any, ClassVar

from pydantic import Field

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Number,
    Pending,
    Properties,
    Provider,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin import temp_urls
from convergence.providers.builtin.temp_urls import SIGNAL_URL
from convergence.providers.builtin.wait_handles import HANDLE_TYPES, NATIVE_HANDLE, Reports, reports


class ConditionProperties(Properties):
    handle: Text
    """A reference to the handle that gets the signals."""
    timeout: Annotated[Number, Field(ge=1, le=43200)]
    """Seconds to wait."""
    count: Annotated[int, Field(ge=1), Updatable] = 1
    """Successes to wait for, each with an id of its own."""


class SwiftSignalProperties(ConditionProperties):
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """Successes to wait for, each with an id of its own."""


class CfnConditionProperties(Properties):
    handle: Text = Field(alias="Handle")
    """A reference to the handle that gets the signals."""
    timeout: int = Field(alias="Timeout", ge=1, le=43200)
    """Seconds to wait."""
    count: Annotated[int, Updatable] = Field(1, alias="Count", ge=1)
    """Successes to wait for, each with an id of its own."""


Condition = Resource[ConditionProperties | CfnConditionProperties]

_DATA = Attribute("JSON text that maps each signal's id to its data.", live=True)


class Waiting(Provider):
    has_effects = False
    handle_types: ClassVar[tuple[str, ...]] = HANDLE_TYPES
    failure_kind: ClassVar[str] = "WaitConditionFailure"
    timeout_kind: ClassVar[str] = "WaitConditionTimeout"

    async def create(self, context: Context, resource: Condition) -> Step:
        want = resource.properties
        handle = await context.lookup(want.handle)
        if handle is None or handle.type not in self.handle_types:
            # A reference may be a signed URL, which must not reach an event.
            name = handle.name if handle else f"The handle of {resource.name}"
            raise Failure(f"{name} is not a valid wait condition handle.", kind="ValueError")
        if handle.type == NATIVE_HANDLE and handle.properties.signal_transport == "NO_SIGNAL":
            return Done()
        received = await _reports(context, handle)
        if failures := _reasons(received, "FAILURE"):
            raise Failure(";".join(failures), kind=self.failure_kind)
        successes = _reasons(received, "SUCCESS")
        if len(successes) < len(received):
            raise Failure("Unknown status: it must be SUCCESS or FAILURE.", kind=self.failure_kind)
        if len(successes) >= want.count:
            return Done()
        now = time.time()
        deadline = resource.progress or now + want.timeout
        if now < deadline:
            longest = temp_urls.POLL_SECONDS if SIGNAL_URL in handle.data else math.inf
            seconds = min(deadline - now, longest)
            return Pending(seconds, deadline, for_signal=True, signal_to=handle)
        detail = f" - {';'.join(successes)}" if successes else ""
        raise Failure(f"{len(successes)} of {want.count} received{detail}", kind=self.timeout_kind)

    async def update(self, context: Context, resource: Condition, diff: Diff) -> Step:
        return await self.create(context, resource)

    async def attribute(self, context: Context, resource: Condition, name: str) -> str:
        handle = await context.lookup(resource.properties.handle)
        if handle is None:
            return ""
        received = await _reports(context, handle)
        return json.dumps({id: report["data"] for id, report in received.items()})


class WaitCondition(Waiting):
    """Completes once its handle has `count` successes. One failure, or the timeout, fails it."""

    Properties = ConditionProperties
    attributes = {"data": _DATA}


class CfnWaitCondition(Waiting):
    """Completes once its handle has `Count` successes. One failure, or the timeout, fails it."""

    Properties = CfnConditionProperties
    attributes = {"Data": _DATA}


class SwiftSignal(Waiting):
    """Completes once its handle has `count` successes. One failure, or the timeout, fails it."""

    Properties = SwiftSignalProperties
    attributes = {"data": _DATA}
    site = "cloud"
    handle_types = ("OS::Heat::SwiftSignalHandle",)
    failure_kind = "SwiftSignalFailure"
    timeout_kind = "SwiftSignalTimeout"


async def _reports(context: Context, handle: Resource[Any]) -> Reports:
    in_swift = await temp_urls.read_signals(context, handle.data.get(SIGNAL_URL), versioned=True)
    return reports([*handle.signals, *in_swift])


def _reasons(received: Reports, status: str) -> list[str]:
    return [str(each["reason"]) for each in received.values() if each["status"] == status]
