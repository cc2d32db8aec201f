"""What users do while the faults fall, and what the ledger must hold when they are done."""

import json
import time
from collections import Counter
from dataclasses import dataclass, replace

import requests

from tests.support.client import Client, Refused
from tests.support.fleet import until

PATIENCE = 90
POLL = 0.2
VERSION = {"heat_template_version": "2021-04-16"}


def thing(label, needs=None, **properties):
    needed = {"needs": {"get_resource": needs}} if needs else {}
    return {"type": "Ledger::Thing", "properties": {"label": label, **needed, **properties}}


def template(**resources):
    return VERSION | {"resources": resources}


def _numbered(word):
    return {"list_join": ["", [word, {"get_param": "index"}]]}


_MEMBER = template(
    disk=thing(_numbered("disk"), model={"get_param": "model"}, duds={"get_param": "duds"}),
    server=thing(_numbered("server"), "disk", value={"get_param": "value"}, manner="polled"),
) | {"parameters": {name: {"type": "string"} for name in ("index", "model", "value")}}
_MEMBER["parameters"]["duds"] = {"type": "number", "default": 0}
FILES = {"member.yaml": json.dumps(_MEMBER)}


@dataclass(frozen=True)
class Shape:
    """One revision. A new `model` replaces things, and a new `value` changes them in place."""

    model: str
    value: str
    manner: str
    members: int
    pool: int
    scaled: int
    """The size that the pool's policy sets."""
    rolling: bool
    extra: bool
    reversed: bool
    """Whether `base` needs `app`, and not the other way round."""
    kept: bool = False
    broken: bool = False

    @classmethod
    def draw(cls, random, **fixed):
        return cls(
            model=random.choice("12"),
            value=random.choice("abc"),
            manner=random.choice(["prompt", "polled", "parked", "mute"]),
            members=random.randint(0, 3),
            pool=random.randint(1, 4),
            scaled=random.randint(0, 6),
            rolling=random.random() < 0.3,
            extra=random.random() < 0.5,
            reversed=random.random() < 0.2,
            **fixed,
        )

    @property
    def _needs(self):
        return (None, "app") if self.reversed else ("base", None)

    def template(self):
        app_needs, base_needs = self._needs
        both = {"model": self.model, "value": self.value}
        member = {"type": "member.yaml", "properties": {"index": "%index%", **both}}
        sizes = {"min_size": 0, "max_size": 6, "desired_capacity": self.pool}
        resources = {
            "base": thing("base", base_needs, model=self.model, manner=self.manner),
            "app": thing("app", app_needs, value=self.value),
            "group": {
                "type": "OS::Heat::ResourceGroup",
                "properties": {"count": self.members, "resource_def": member},
            },
            "pool": {
                "type": "OS::Heat::AutoScalingGroup",
                "properties": {**sizes, "resource": thing("pooled", **both)},
            },
            "policy": {
                "type": "OS::Heat::ScalingPolicy",
                "properties": {
                    "auto_scaling_group_id": {"get_resource": "pool"},
                    "adjustment_type": "exact_capacity",
                    "scaling_adjustment": self.scaled,
                },
            },
        }
        if self.rolling:
            pace = {"max_batch_size": 2, "min_in_service": 1}
            resources["group"]["update_policy"] = {"rolling_update": pace}
            resources["pool"]["properties"]["rolling_updates"] = pace
        if self.extra:
            resources["extra"] = thing("extra", "app")
        if self.kept:
            resources["kept"] = thing("kept") | {"deletion_policy": "Retain"}
        if self.broken:
            resources["broken"] = thing("broken", "app", manner="broken")
        return template(**resources)

    def things(self):
        """Each as its label, its model, its value and the label of what it needs."""
        app_needs, base_needs = self._needs
        things = [("base", self.model, "", base_needs), ("app", "1", self.value, app_needs)]
        for index in range(self.members):
            things += [(f"disk{index}", self.model, "", None)]
            things += [(f"server{index}", "1", self.value, f"disk{index}")]
        things += [("pooled", self.model, self.value, None)] * self.pool
        things += [("extra", "1", "", "app")] * self.extra
        return Counter(things) + self.retained()

    def retained(self):
        return Counter([("kept", "1", "", None)] * self.kept)


class User:
    """Has one stack, and asks again when a request gets no answer, as a script would."""

    def __init__(self, url, name):
        self.name, self.client = name, Client(url)
        self.expected = Counter()
        self.steps = []
        """What was done so far, for the report of a failure."""

    def ask(self, method, *arguments, done_if=None, **options):
        """`done_if` is the status that shows that an unanswered request had been carried out."""
        deadline, repeated = time.monotonic() + PATIENCE, False
        while True:
            try:
                return method(self.name, *arguments, **options)
            except (requests.RequestException, Refused) as error:
                status = getattr(error, "status", 503)
                if repeated and status == done_if:
                    return None
                if status != 503 or time.monotonic() > deadline:
                    raise
            repeated = True
            time.sleep(POLL)

    def create(self, template):
        self.ask(self.client.create, template, files=FILES, done_if=409)

    def update(self, template, **body):
        self.ask(self.client.update, template, files=FILES, **{"disable_rollback": True} | body)

    def delete(self):
        self.ask(self.client.delete, done_if=404)

    def wait(self, status):
        self.ask(self.client.wait, status, PATIENCE, POLL)

    def times_told(self, what):
        events = self.ask(self.client.events, nested_depth=1)
        return sum(what in event["resource_status_reason"] for event in events)

    def resume(self):
        """One that is asked for again must not also pass the next checkpoint."""
        before = self.times_told("Rollout resumed")

        def resume_once(name):
            if self.times_told("Rollout resumed") == before:
                self.client.steer(name, "group", "resume")

        self.ask(resume_once, done_if=409)

    def abort(self):
        paused = self.ask(self.client.operations)[0]["id"]
        self.ask(self.client.steer, "group", "abort", operation=paused, done_if=409)

    def scale(self):
        def done():
            statuses = {operation["status"] for operation in self.ask(self.client.operations)}
            return not statuses & {"IN_PROGRESS", "QUEUED"}

        self.ask(self.client.signal, "policy")
        until(done, f"the pool of {self.name} to be resized", PATIENCE, POLL)


def live(user, random, *, deletes):
    """Create, update, scale, roll back and delete, as often as not without waiting in between."""
    kept = random.random() < 0.3
    shape, status = Shape.draw(random, kept=kept), "CREATE_COMPLETE"
    user.steps.append(shape)
    user.create(shape.template())
    user.expected = shape.things()
    if kept:  # Or there would be no telling whether it was ever made.
        user.wait(status)
    for step in random.choices(["update", "supersede", "scale", "roll back"], [3, 3, 2, 1], k=2):
        user.steps.append(step)
        if step == "supersede":
            time.sleep(random.uniform(0, 0.4))
        else:
            user.wait(status)
        if step == "scale":
            user.scale()
            user.expected = replace(shape, pool=shape.scaled).things()
            continue
        wanted = Shape.draw(random, kept=kept, broken=step == "roll back")
        user.steps.append(wanted)
        user.update(wanted.template(), disable_rollback=not wanted.broken)
        if wanted.broken:
            user.wait(status := "ROLLBACK_COMPLETE")
        else:
            shape, status = wanted, "UPDATE_COMPLETE"
        user.expected = shape.things()
    if deletes:
        user.steps.append("delete")
        time.sleep(random.uniform(0, 0.6))
        user.delete()
        status, user.expected = "GONE", shape.retained()
    user.wait(status)


def roll_out(user, random, ledger):
    """A group whose members fail and are retried gets a canary, and then the rest or an abort."""
    size, is_nested = random.randint(3, 4), random.random() < 0.5
    duds = random.randint(1, 2)

    def group(model):
        member = thing("disk%index%", model=model, duds=duds)
        if is_nested:
            given = {"index": "%index%", "model": model, "value": "", "duds": duds}
            member = {"type": "member.yaml", "properties": given}
        return {
            "type": "OS::Heat::ResourceGroup",
            "properties": {"count": size, "resource_def": member},
            "update_policy": {"failures": {"retries": 2}, "checkpoints": [1, 2]},
        }

    def things(model):
        disks = [(f"disk{index}", model, "", None) for index in range(size)]
        servers = [(f"server{index}", "1", "", f"disk{index}") for index in range(size)]
        return Counter(disks + servers * is_nested)

    def wait_at_checkpoint(reached):
        said = f"Rollout paused at a checkpoint, after {reached} of"
        until(lambda: user.times_told(said), f"{user.name} to wait at a checkpoint", PATIENCE, POLL)
        changed = {call["label"] for call in ledger.entries() if call.get("model") == "2"}
        assert len(changed) == reached, f"{changed} were changed before checkpoint {reached}"

    aborts_at = random.choice([None, 1, 2])
    user.steps.append({"size": size, "is_nested": is_nested, "duds": duds, "aborts_at": aborts_at})
    user.create(template(group=group("1")))
    user.wait("CREATE_COMPLETE")
    user.update(template(group=group("2")))
    for reached in (1, 2)[:aborts_at]:
        wait_at_checkpoint(reached)
        (user.abort if reached == aborts_at else user.resume)()
    user.expected = things("1" if aborts_at else "2")
    user.wait("ROLLBACK_COMPLETE" if aborts_at else "UPDATE_COMPLETE")


def live_dangerously(user):
    """A resource that kills every worker that tries it must fail, and be deletable."""
    user.create(template(lethal=thing("lethal", manner="lethal")))
    user.wait("CREATE_FAILED")
    reason = user.ask(user.client.stack)["stack_status_reason"]
    assert "workers died" in reason, reason
    user.delete()
    user.wait("GONE")
