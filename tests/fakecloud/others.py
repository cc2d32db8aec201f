"""Aodh, Designate, Barbican, Mistral and Swift."""

import base64

import yaml
from aiohttp import web

from tests.fakecloud.keystone import PROJECT
from tests.fakecloud.table import Refusal, Table, route


class Alarms(Table):
    root, path, one, many = "/alarming/v2", "/alarms", "alarm", "alarms"
    wrapped = False
    required = ("name", "type")
    defaults = {"state": "insufficient data"}

    def view(self, thing):
        return thing | {"alarm_id": thing["id"]}

    def change(self, thing, changes):
        """A PUT replaces the whole alarm."""
        id = thing["id"]
        self.checked(changes, required=self.required)
        thing.clear()
        thing.update(self.defaults, **changes, id=id)

    @route("GET", "")
    def index(self, call):
        query = call.request.query
        fields = {query["q.field"]: query["q.value"]} if query else {}
        return [self.view(alarm) for alarm in self.where(**fields)]


class Designate(Table):
    root = "/dns/v2"
    wrapped = False
    strict = True
    statuses = (202, 202, 202)
    over_quota = 413

    def links(self, url):
        return {"links": {"next": url}}

    def _propagate(self, thing):
        thing["status"] = "PENDING"
        self.cloud.later(lambda: thing.update(status="ACTIVE"))

    def make(self, thing):
        if not thing["name"].endswith("."):
            raise Refusal(400, f"Provided object is not valid: {thing['name']} is not a host name")
        self._propagate(thing)

    def change(self, thing, changes):
        thing.update(changes)
        self._propagate(thing)

    def remove(self, thing):
        thing["status"] = "PENDING"
        self.cloud.later(lambda: self.pop(thing["id"], None))


class Zones(Designate):
    path, one, many = "/zones", "zone", "zones"
    update_method = "PATCH"
    required = unique = ("name",)
    read_only = ("name", "type")
    defaults = {"type": "PRIMARY", "ttl": 3600, "email": None, "description": None}
    defaults |= {"masters": [], "attributes": {}}

    def view(self, thing):
        return thing | {"serial": 1 + len(self.cloud["recordsets"].where(zone_id=thing["id"]))}


class RecordSets(Designate):
    path, one, many = "/zones/{zone_id}/recordsets", "recordset", "recordsets"
    required = ("name", "type", "records")
    read_only = required[:2]
    defaults = {"ttl": None, "description": None}
    unique = ("zone_id", "name", "type")

    def make(self, thing):
        if not thing["name"].endswith(self.cloud["zones"].need(thing["zone_id"])["name"]):
            raise Refusal(400, "RecordSet is not contained within its parent zone")
        super().make(thing)


class Barbican(Table):
    root = "/key-manager/v1"
    wrapped = False
    strict = True
    over_quota = 403

    def links(self, url):
        return {"next": url}

    def reference(self, thing):
        return {f"{self.one}_ref": f"{self.cloud.url}{self.root}{self.path}/{thing['id']}"}

    def view(self, thing):
        shown = {k: v for k, v in thing.items() if k != "id" and not k.startswith("payload")}
        return shown | self.reference(thing) | {"status": "ACTIVE"}

    @route("POST", "")
    def post(self, call):
        return 201, self.reference(self.add(**self.checked(call.body, required=self.required)))


class Secrets(Barbican):
    path, one, many = "/secrets", "secret", "secrets"
    defaults = dict.fromkeys(
        (
            "name",
            "secret_type",
            "expiration",
            "algorithm",
            "bit_length",
            "mode",
            "payload",
            "payload_content_type",
            "payload_content_encoding",
        )
    )

    def make(self, thing):
        if thing["payload"] and not thing["payload_content_type"]:
            raise Refusal(400, "If 'payload' is supplied, 'payload_content_type' must also be.")
        if thing["payload"]:
            thing["content_types"] = {"default": thing["payload_content_type"]}

    @route("GET", "/{id}/payload")
    def payload(self, call):
        secret = self.need(call["id"])
        kind, payload = secret["payload_content_type"], secret["payload"].encode()
        if call.request.headers["Accept"] != kind:
            raise Refusal(406, "Secret payload retrieval issue seen - Wrong payload content-type.")
        body = base64.b64decode(payload) if secret["payload_content_encoding"] else payload
        return web.Response(body=body, content_type=kind)


class SecretContainers(Barbican):
    path, one, many = "/containers", "container", "containers"
    required = ("type",)
    defaults = {"name": None, "secret_refs": []}


class Orders(Barbican):
    path, one, many = "/orders", "order", "orders"
    required = ("type", "meta")

    def make(self, thing):
        def secret(name):
            payload = {"payload": f"-----BEGIN {name}", "payload_content_type": "text/plain"}
            return self.cloud["secrets"].reference(self.cloud["secrets"].add(**payload))

        if thing["type"] == "key":
            thing.update(secret("key"))
        else:
            pair = [{"name": name} | secret(name) for name in ("public_key", "private_key")]
            containers = self.cloud["containers"]
            thing.update(containers.reference(containers.add(type="rsa", secret_refs=pair)))


class Workflows(Table):
    root, path, one, many = "/workflow/v2", "/workflows", "workflow", "workflows"
    wrapped = False
    unique = ("name",)

    def links(self, url):
        return {"next": url}

    def _parse(self, call):
        if call.request.content_type != "text/plain":
            raise Refusal(415, "A definition is text/plain.")
        document = yaml.safe_load(call.body)
        if document.pop("version", None) != "2.0" or not all(
            "tasks" in w for w in document.values()
        ):
            raise Refusal(400, "Invalid DSL: a workflow needs a version and tasks")
        return list(document)

    @route("POST", "")
    def post(self, call):
        made = [self.add(id=name, name=name, definition=call.body) for name in self._parse(call)]
        return 201, {"workflows": made}

    @route("PUT", "")
    def put(self, call):
        workflows = [self.need(name) for name in self._parse(call)]
        for workflow in workflows:
            workflow["definition"] = call.body
        return {"workflows": workflows}


class Executions(Table):
    root, path, one, many = "/workflow/v2", "/executions", "execution", "executions"
    wrapped = False
    required = ("workflow_name",)
    defaults = {"state": "RUNNING", "output": "{}"}

    def make(self, thing):
        self.cloud["workflows"].need(thing["workflow_name"])


class Buckets(Table):
    """Swift's containers. Everything but a listing travels in headers."""

    root, one, many = f"/object-store/v1/AUTH_{PROJECT}", "container", "buckets"
    defaults = {"headers": {}, "objects": {}}
    account = {}

    @staticmethod
    def _headers(call, prefix):
        headers = {name.lower(): value for name, value in call.request.headers.items()}
        return {name: value for name, value in headers.items() if name.startswith(prefix)}

    @route("POST", "")
    def post(self, call):
        self.account = self.account | self._headers(call, "x-account-")
        return 204, None

    @route("PUT", "/{id}")
    def put(self, call):
        existing = self.get(call["id"])
        (existing or self.add(id=call["id"]))["headers"] |= self._headers(call, "x-container-")
        return 202 if existing else 201, None

    @route("HEAD", "/{id}")
    def head(self, call):
        bucket = self.need(call["id"])
        sizes = {
            "x-container-object-count": str(len(bucket["objects"])),
            "x-container-bytes-used": str(sum(map(len, bucket["objects"].values()))),
        }
        return web.Response(status=204, headers=bucket["headers"] | sizes)

    @route("GET", "/{id}")
    def show(self, call):
        limit = min(int(call.request.query.get("limit", 10_000)), self.cloud.page_size)
        return [{"name": name} for name in sorted(self.need(call["id"])["objects"])[:limit]]

    def remove(self, thing):
        if thing["objects"]:
            raise Refusal(409, "There was a conflict when trying to complete your request.")
        super().remove(thing)

    @route("DELETE", "/{id}/{object:.+}")
    def delete_object(self, call):
        if self.need(call["id"])["objects"].pop(call["object"], None) is None:
            raise Refusal(404, "The resource could not be found.")
        return 204, None


TABLES = (
    Alarms,
    Zones,
    RecordSets,
    Secrets,
    SecretContainers,
    Orders,
    Workflows,
    Executions,
    Buckets,
)
