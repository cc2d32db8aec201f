"""The types of the stored stacks, and the world outside that they act on.

It uses only the public provider interface, since both the release and today's code run it.
"""

import uuid
from collections import Counter
from typing import Annotated, Any

from convergence.providers import (
    Done,
    Failure,
    Observed,
    Pending,
    Properties,
    Provider,
    Replace,
    Unanswered,
    Updatable,
)


class World:
    def __init__(self, things=None, tried=()):
        self.things = things or {}
        """By id. Like a cloud, it makes a new one for each create."""
        self.tried = list(tried)
        """Tokens of the resources that have had their one mishap."""
        self.closed = set()
        """Stacks whose things with a `gate` stay pending."""

    def of(self, stack_name):
        return {id: made for id, made in self.things.items() if made["stack"] == stack_name}

    def summary(self, stack_name):
        """How many things there are of each value and state."""
        return Counter(f"{made['value']}, {made['state']}" for made in self.of(stack_name).values())

    async def kill_the_worker(self, stack_name):
        raise AssertionError("the deaths that a resource causes are all in the past")

    def types(world):
        class Thing(Provider):
            """Every action takes two calls, so it has progress to store."""

            class Properties(Properties):
                value: Annotated[Any, Updatable] = None
                fixed: Any = None
                mishap: Annotated[str | None, Updatable] = None
                gate: Annotated[bool, Updatable] = False
                Instances: Annotated[list[str], Updatable] = []

            request_timeout = 0.2

            def has(self, mishap, resource):
                """True the first time only."""
                if resource.properties.mishap != mishap or resource.token in world.tried:
                    return False
                world.tried.append(resource.token)
                return True

            def change(self, context, resource, **facts):
                if resource.progress is None:
                    world.things[resource.physical_id] |= facts
                held = resource.properties.gate and _root(context) in world.closed
                return Pending(0.02, "sent") if held or resource.progress is None else Done()

            async def create(self, context, resource):
                want = resource.properties
                if resource.physical_id:
                    if self.has("the first build fails", resource):
                        raise Failure("It went into error.", retry=True)
                    if want.mishap == "every build fails":
                        raise Failure("It went into error.")
                    return self.change(context, resource)
                if self.has("the request is lost", resource):
                    raise Unanswered("The request was lost.")
                id = uuid.uuid4().hex[:8]
                world.things[id] = {"stack": _root(context), "token": resource.token}
                world.things[id] |= {"value": want.value, "state": "running"}
                if self.has("the answer is lost", resource):
                    raise Unanswered("The answer was lost.")
                if self.has("the worker dies", resource):
                    await world.kill_the_worker(_root(context))
                return Pending(0.02, "sent", id)

            async def update(self, context, resource, diff):
                if resource.properties.mishap == "it must be replaced":
                    raise Replace
                return self.change(context, resource, value=resource.properties.value)

            async def delete(self, context, resource):
                if self.has("the first delete fails", resource):
                    raise Failure("It is in use.", retry=True)
                world.things.pop(resource.physical_id, None)
                return Done() if resource.progress else Pending(0.02, "sent")

            async def observe(self, context, resource):
                made = world.things.get(resource.physical_id)
                return made and Observed({"value": made["value"]})

            async def find(self, context, resource):
                return [id for id, made in world.things.items() if made["token"] == resource.token]

            async def suspend(self, context, resource):
                return self.change(context, resource, state="suspended")

            async def resume(self, context, resource):
                return self.change(context, resource, state="running")

            async def snapshot(self, context, resource):
                id = f"backup-{resource.token}"
                if resource.progress:
                    return Done(data={"backup": id})
                world.things[id] = world.things[resource.physical_id] | {"token": None}
                world.things[id]["state"] = "backup"
                return Pending(0.02, "sent")

            def restored(self, properties, data):
                return properties

            async def discard_snapshot(self, context, data):
                world.things.pop(data.get("backup"), None)

        class Holder(Thing):
            """It lets go of something before its replacement is made, as a server does."""

            async def release(self, context, resource):
                return self.change(context, resource, state="released")

            async def take_back(self, context, resource):
                return self.change(context, resource, state="running")

        return {"Stored::Thing": Thing, "Stored::Holder": Holder}


def _root(context):
    return context.stack_name.partition("-")[0]
