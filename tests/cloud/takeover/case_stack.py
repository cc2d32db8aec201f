"""The stack of one of the comparison's cases, from its creation in Heat to its deletion here."""

import time
from contextlib import suppress

import requests

from tests.cloud.comparison.case import STEPS
from tests.cloud.comparison.differences import ALLOWED, differences
from tests.takeover.real_heat import until


class CaseStack:
    def __init__(self, api, case, names, attributes):
        self.api, self._case, self._attributes = api, case, attributes
        self._name = f"{case.name.replace('_', '-')}-{api.root[-6:]}"
        self._names = names | {"unique": self._name}
        self._options = case.read(**self._names)
        self._steps = self._options.get("steps", STEPS)
        self.path = self.in_heat = None

    def make_in_heat(self):
        """Tries twice, since a busy Keystone now and then refuses Heat by mistake."""
        try:
            self._create()
        except AssertionError as error:
            print(f"Heat did not make {self._name}: {error}")
            if self.path:
                self.delete()
            self._create()
        self.scale()
        self.in_heat = self._seen()

    def _create(self):
        self.path = self.api.create(self._name, self._request(self._steps[0]))
        status = self._wait()
        assert status == "CREATE_COMPLETE" or self._steps[0] != "create", self._reason()

    def differences_from_heat(self):
        """Less is allowed than between two stacks: every id, URL and secret must be the same."""
        seen = self._seen()
        # A link that has no id in Heat gets its physical name.
        for name in (thing for thing in self.in_heat["things"] if thing.endswith(" ")):
            seen["things"] = [name if t.startswith(name) else t for t in seen["things"]]
        found = differences(self.in_heat, seen)
        own, documented = ALLOWED["taken over"], ALLOWED["documented"]
        rules = own["changed by the cloud"] + [r for w in own["documented"] for r in documented[w]]
        return [str(each) for each in found if not any(map(each.matches, rules))]

    def repeat_request(self):
        """Gives its plan. A stack that has failed has work left, so it is not asked."""
        if self.in_heat["status"] != "CREATE_COMPLETE":
            return {}
        plan = self.api.plan(self.path, self._request("create"))
        self._update("create")
        return plan

    def change(self):
        if "update" in self._steps:
            self._update("update")

    def scale(self):
        for name in self._options.get("signals", ()):
            before = len(self.api.resources(self.path))
            outputs = self.api.outputs(self.path)
            url = outputs.get(f"{name}.alarm_url") or outputs[f"{name}.AlarmUrl"]
            requests.post(url, timeout=300).raise_for_status()

            def has_grown(before=before):
                found = self.api.resources(self.path)
                states = {each["resource_status"] for each in found}
                return len(found) > before and states <= {"CREATE_COMPLETE", "UPDATE_COMPLETE"}

            until(has_grown)
            # Heat keeps a group's old attributes until it has quite finished.
            until(lambda outputs=outputs: self.api.outputs(self.path) != outputs)

    def delete(self):
        self.api.delete(self.path)

    def _request(self, step):
        return self._case.request(step, self._attributes, **self._names) | {"timeout_mins": 60}

    def _update(self, step):
        self.api.call("PUT", self.path, self._request(step))
        assert self._wait() == "UPDATE_COMPLETE", self._reason()

    def _seen(self):
        stack = self.api.show(self.path)
        is_complete = stack["stack_status"] == "CREATE_COMPLETE"
        found = self.api.resources(self.path)
        # Heat does not list what is in these.
        inline = {r["resource_name"] for r in found if r["resource_type"] == "OS::Heat::Stack"}
        return {
            "status": stack["stack_status"],
            "outputs": {o.pop("output_key"): o for o in stack["outputs"] if is_complete},
            "things": sorted(
                f"{each['resource_name']} {each['resource_status']} {each['physical_resource_id']}"
                for each in found
                if each.get("parent_resource") not in inline
            ),
        }

    def _listed(self):
        """From the list, which costs Heat far less than to show the stack."""
        return self.api.call("GET", f"stacks?name={self._name}")["stacks"][0]

    def _reason(self):
        return self._listed()["stack_status_reason"]

    def _wait(self):
        while True:
            time.sleep(3)
            if not (status := self._listed()["stack_status"]).endswith("IN_PROGRESS"):
                return status
            for name, answer in self._options.get("answers", {}).items():
                with suppress(AssertionError):  # The resource is not there yet.
                    self._answer(name, answer)

    def _answer(self, name, answer):
        call, resources = self.api.call, f"{self.path}/resources"
        shown = call("GET", f"{resources}/{name}")["resource"]
        if not shown["resource_status"].endswith("IN_PROGRESS"):
            return
        if handle := answer.get("at_endpoint_of"):
            url = call("GET", f"{resources}/{handle}")["resource"]["attributes"]["endpoint"]
            requests.put(url, json=answer["body"], timeout=300)
        elif "to" in answer or shown["physical_resource_id"]:
            call("POST", f"{resources}/{answer.get('to', name)}/signal", answer["body"])
