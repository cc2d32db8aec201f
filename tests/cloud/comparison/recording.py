"""Runs a case on one server, and records all that the server says after each step."""

import re
import time
import uuid
from contextlib import suppress

import requests

from tests.providers.openstack.sites import PATIENCE
from tests.support.client import Refused

_RANDOM_NAMES = "AutoScalingGroup", "InstanceGroup"
_HAS_METADATA = re.compile("OS::Heat::|AWS::|OS::Nova::Server$")
_POLL_SECONDS = 2


class Recording:
    """`steps` has the replies. `labels` says what each generated id or name stands for."""

    def __init__(self, client, case, names, attributes):
        self._client, self._case, self._attributes = client, case, attributes
        self._name = f"compare-{uuid.uuid4().hex[:8]}"
        self._names = names | {"unique": self._name}
        self._options = case.read(**self._names)
        self._path, self._events = None, set()
        self.steps = {}
        self.labels = {self._name: "<stack>", client.url: "<server>"}

    def run(self):
        try:
            for step in self._case.statuses:
                self._take(step)
                self._record(step)
                for name in self._options.get("signals", ()) if step == "create" else ():
                    self._signal(name)
        finally:
            if self._path and not self._status().startswith("DELETE_COMPLETE"):
                self._take("delete")
        return self

    def _take(self, step):
        call = self._client.call
        if step == "delete":
            call("DELETE", self._path)
        elif step in ("suspend", "resume", "check"):
            call("POST", f"{self._path}/actions", json={step: None})
        elif self._path:
            call("PUT", self._path, json=self._request(step))
        else:
            made = call("POST", "stacks", json=self._request(step) | {"stack_name": self._name})
            self._path = f"stacks/{self._name}/{made['stack']['id']}"
        self._wait(step)

    def _request(self, step):
        return self._case.request(step, self._attributes, **self._names)

    def _status(self):
        """From the list, which costs Heat far less than to show the stack."""
        listed = self._client.call("GET", "stacks", params={"id": self._id})["stacks"]
        return listed[0]["stack_status"] if listed else "DELETE_COMPLETE"

    def _wait(self, step):
        """Heat replies before it changes the status, and a rollback passes through FAILED."""
        action = self._case.statuses[step].partition("_")[0]
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            status = self._status()
            if status.startswith(action) and not status.endswith("IN_PROGRESS"):
                return
            for name, answer in self._options.get("answers", {}).items():
                self._answer(name, answer)
        raise TimeoutError(f"{self._name} is {status} after the step {step!r}")

    def _answer(self, name, answer):
        call, resources = self._client.call, f"{self._path}/resources"
        with suppress(Refused):  # The resource is not there yet.
            shown = call("GET", f"{resources}/{name}")["resource"]
            if not shown["resource_status"].endswith("IN_PROGRESS"):
                return
            if handle := answer.get("at_endpoint_of"):
                url = call("GET", f"{resources}/{handle}")["resource"]["attributes"]["endpoint"]
                requests.put(url, json=answer["body"], timeout=PATIENCE)
            elif "to" in answer or shown["physical_resource_id"]:
                call("POST", f"{resources}/{answer.get('to', name)}/signal", json=answer["body"])

    def _signal(self, name):
        call, url = self._client.call, f"{self._path}/resources/{name}"
        call("POST", f"{url}/signal")
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            signalled = self._get(f"{url}/events?resource_action=SIGNAL").get("events")
            stacks = call("GET", "stacks", params={"owner_id": self._id, "show_nested": True})
            busy = [s for s in stacks["stacks"] if s["stack_status"].endswith("IN_PROGRESS")]
            if signalled and not busy:
                break
        self._record(f"signal to {name}")

    @property
    def _id(self):
        return self._path.rpartition("/")[2]

    def _record(self, step):
        self.labels[self._id] = "<id of the stack>"
        self.steps[step] = self._stack(self._path, "")

    def _get(self, path):
        try:
            return self._client.call("GET", path)
        except Refused as refusal:
            return {"refused": refusal.status}

    def _stack(self, path, address, random_names=False):
        stack = self._client.call("GET", path)["stack"]
        if stack["stack_status"] == "DELETE_COMPLETE":
            return {"stack": stack}
        stack["outputs"] = {output.pop("output_key"): output for output in stack["outputs"]}
        listed = self._client.call("GET", f"{path}/resources?with_detail=true")["resources"]
        listed.sort(key=lambda entry: (entry["creation_time"], entry["resource_name"]))
        resources = {}
        for entry in listed:
            name = entry["resource_name"]
            if random_names and name not in self.labels:
                self.labels[name] = "<member>"
            key = f"{len(resources) if random_names else name} ({entry['resource_type']})"
            label = f"{address}{self.labels[name] if random_names else name}"
            resources[key] = self._resource(f"{path}/resources/{name}", entry, label)
        return {
            "stack": stack,
            "template": self._get(f"{path}/template"),
            "environment": self._get(f"{path}/environment"),
            "events": {} if random_names else self._new_events(path),
            "resources": resources,
        }

    def _resource(self, url, entry, address):
        found = dict(entry)
        if _HAS_METADATA.match(entry["resource_type"]):
            found["metadata"] = self._get(f"{url}/metadata")
        if len(id := entry["physical_resource_id"]) >= 32 and self._name not in id:
            self.labels.setdefault(id, f"<id of {address}>")
        for link in entry["links"]:
            if link["rel"] == "nested":
                path = "stacks/" + link["href"].partition("/stacks/")[2]
                random_names = entry["resource_type"].endswith(_RANDOM_NAMES)
                found["nested"] = self._stack(path, f"{address}/", random_names)
        return found

    def _new_events(self, path):
        """By resource, the states that it has been through since the last step."""
        found = {}
        for event in self._client.call("GET", f"{path}/events")["events"]:
            is_signal = (
                "SIGNAL" in (event["resource_status"] + event["resource_status_reason"]).upper()
            )
            if event["id"] not in self._events and not is_signal:
                found.setdefault(event["resource_name"], set()).add(event["resource_status"])
            self._events.add(event["id"])
        return {name: " ".join(sorted(states)) for name, states in found.items()}
