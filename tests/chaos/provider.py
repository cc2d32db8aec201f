"""`Ledger::Thing`, which `site/` installs as any other package would install a provider.

Like a cloud, it makes a new thing for each create, whoever asks and however late.
"""

import asyncio
import os
import signal
import time
import uuid
from pathlib import Path
from typing import Annotated, Literal

from convergence.providers import (
    Done,
    Failure,
    Observed,
    Pending,
    Properties,
    Provider,
    Text,
    Unanswered,
    Updatable,
)
from convergence.providers.guard import SEND_GUARD
from tests.chaos.ledger import Ledger

LATENCY = 0.02
"""Each way, so that faults fall before an effect and between it and its answer."""

Manner = Literal["prompt", "polled", "parked", "mute", "broken", "lethal", "freezing", "held"]
HOLD = "hold"
"""While this file exists, a held create waits inside its call, as for a slot of a cloud."""


class ThingProperties(Properties):
    label: Text
    model: Text = "1"
    value: Annotated[Text, Updatable] = ""
    needs: Annotated[Text | None, Updatable] = None
    manner: Annotated[Manner, Updatable] = "prompt"
    seconds: Annotated[float, Updatable] = 0.1
    duds: int = 0
    """So many of the first things with this label and model are made, and then fail."""


class Thing(Provider):
    """A line in a ledger."""

    Properties = ThingProperties
    request_timeout = 0.5

    async def create(self, context, resource):
        want, ledger, sent = resource.properties, _ledger(context), time.time()
        if resource.physical_id:
            if ledger.things().get(resource.physical_id, {}).get("is_dud"):
                raise Failure("It did not boot.")
            return _wait(resource) or Done()
        if want.manner == "broken":
            raise Failure("It is broken.")
        if want.manner == "held":
            ledger.write("begin", sent, token=resource.token)
            await _wait_for_the_hold()
            sent = time.time()
        if want.manner == "lethal":
            await asyncio.sleep(want.seconds)
            signal.raise_signal(signal.SIGKILL)
        first = not any(entry["token"] == resource.token for entry in ledger.entries())
        if want.manner == "freezing" and first:
            ledger.write("freeze", sent, token=resource.token)
            signal.raise_signal(signal.SIGSTOP)
        await asyncio.sleep(LATENCY)
        id = uuid.uuid4().hex
        alike = ("create", want.label, want.model)
        earlier = [
            (call["verb"], call.get("label"), call.get("model")) for call in ledger.entries()
        ]
        is_dud = earlier.count(alike) < want.duds
        await _send(ledger, "create", sent, resource, id=id, is_dud=is_dud, **want.plain())
        if is_dud:
            return Pending(0, physical_id=id)
        if want.manner == "mute" and first:
            raise Unanswered("The answer was lost.")
        return _wait(resource, id) or Done(id)

    async def update(self, context, resource, diff):
        if resource.progress is None:
            facts = {"id": resource.physical_id, **resource.properties.plain()}
            await _send(_ledger(context), "update", time.time(), resource, **facts)
        return _wait(resource) or Done()

    async def delete(self, context, resource):
        if resource.progress is None:
            await _send(_ledger(context), "delete", time.time(), resource, id=resource.physical_id)
        return _wait(resource) or Done()

    async def observe(self, context, resource):
        thing = _ledger(context).things().get(resource.physical_id)
        return thing and Observed({"value": thing["value"], "needs": thing["needs"]})

    async def find(self, context, resource):
        ledger = _ledger(context)
        found = [id for id, thing in ledger.things().items() if thing["token"] == resource.token]
        await _send(ledger, "find", time.time(), resource)
        return found


async def _wait_for_the_hold():
    while Path(os.environ["CHAOS_FOLDER"], HOLD).exists():
        await asyncio.sleep(0.05)
    SEND_GUARD.get()()


def _ledger(context):
    return Ledger(os.environ["CHAOS_FOLDER"], context.stack_name)


async def _send(ledger, verb, sent, resource, **facts):
    ledger.write(verb, sent, token=resource.token, **facts)
    await asyncio.sleep(LATENCY)


def _wait(resource, physical_id=None):
    """A polled thing waits in its worker, a parked one in the database."""
    want = resource.properties
    until = resource.progress or time.time() + want.seconds
    if want.manner in ("polled", "parked") and (left := until - time.time()) > 0:
        return Pending(left, until, physical_id, for_signal=want.manner == "parked")
    return None


TYPES = {"Ledger::Thing": Thing}
