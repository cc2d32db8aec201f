"""A small synchronous client for Heat's API and ours. Stacks are given by name."""

import time

import requests


class Refused(Exception):
    def __init__(self, response):
        super().__init__(f"{response.status_code}: {response.text[:2000]}")
        self.status, self.text = response.status_code, response.text


class Client:
    def __init__(self, url, project="admin", token=None, timeout=120):
        self.url, self.project, self.timeout = url, project, timeout
        self.http = requests.Session()
        self.http.trust_env = False  # Loopback needs no proxy.
        if token:
            self.http.headers["X-Auth-Token"] = token

    def call(self, method, path, **options):
        """The decoded reply. A path with no leading slash is below `/v1/{project}/`."""
        base = self.url if path.startswith("/") else f"{self.url}/v1/{self.project}/"
        response = self.http.request(method, base + path, timeout=self.timeout, **options)
        if not response.ok:
            raise Refused(response)
        is_json = response.content and "json" in response.headers.get("Content-Type", "")
        return response.json() if is_json else None

    def create(self, name, template, parameters=None, **body):
        """The new stack's id. `body` takes Heat's other keys: files, environment, tags..."""
        body |= {"stack_name": name, "template": template, "parameters": parameters or {}}
        return self.call("POST", "stacks", json=body)["stack"]["id"]

    def update(self, name, template, parameters=None, **body):
        body |= {"template": template, "parameters": parameters or {}}
        self.call("PUT", self.path(name), json=body)

    def delete(self, name):
        self.call("DELETE", self.path(name))

    def act(self, name, action):
        self.call("POST", f"{self.path(name)}/actions", json={action: None})

    def signal(self, name, resource, body=None):
        self.call("POST", f"{self.path(name)}/resources/{resource}/signal", json=body)

    def stack(self, name, outputs=False):
        return self.call("GET", f"stacks/{name}", params={"resolve_outputs": outputs})["stack"]

    def path(self, name):
        stack = self.stack(name)
        return f"stacks/{stack['stack_name']}/{stack['id']}"

    def status(self, name):
        """GONE if there is no such stack, or no more."""
        try:
            return self.stack(name)["stack_status"].replace("DELETE_COMPLETE", "GONE")
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return "GONE"

    def wait(self, name, expect=None, seconds=120, every=0.05):
        """The status that the stack comes to rest in, which must be `expect` if that is given."""
        deadline = time.monotonic() + seconds
        while (status := self.status(name)).endswith("IN_PROGRESS"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{name} is still {status} after {seconds} s")
            time.sleep(every)
        if expect and status != expect:
            reason = "" if status == "GONE" else self.stack(name)["stack_status_reason"]
            raise AssertionError(f"{name} is {status}, not {expect}: {reason}")
        return status

    def outputs(self, name):
        outputs = self.stack(name, outputs=True)["outputs"]
        return {output["output_key"]: output["output_value"] for output in outputs}

    def resources(self, name, **query):
        return self.call("GET", f"{self.path(name)}/resources", params=query)["resources"]

    def events(self, name, **query):
        return self.call("GET", f"{self.path(name)}/events", params=query)["events"]

    def operations(self, name):
        return self.call("GET", f"/ops/v1/{self.project}/stacks/{name}/operations")["operations"]

    def steer(self, name, group, action, **body):
        path = f"/ops/v1/{self.project}/stacks/{name}/rollout"
        self.call("POST", path, json={"address": group, "action": action} | body)

    def workers(self):
        return self.call("GET", "/ops/v1/workers")["workers"]
