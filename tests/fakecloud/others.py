"""Aodh, Designate, Barbican, Mistral and Swift."""

import base64
import hmac
import json
import time
import uuid
from urllib.parse import unquote_plus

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


def _invalid_object(message):
    errors = [{"path": ["type"], "message": message}]
    return Refusal(
        400, message, {"code": 400, "type": "invalid_object", "errors": {"errors": errors}}
    )


class Designate(Table):
    root = "/dns/v2"
    wrapped = False
    strict = True
    statuses = (202, 202, 202)
    over_quota = 413

    def links(self, url):
        return {"links": {"next": url}}

    def next_page(self, url, page, remaining):
        """Any full page has a link."""
        return url.update_query(marker=page[-1]["id"])

    def need(self, id):
        try:
            uuid.UUID(id)
        except ValueError:
            raise Refusal(400, f"Invalid UUID {self.one}_id: {id}") from None
        return super().need(id)

    def _propagate(self, thing):
        thing["status"] = "PENDING"
        self.cloud.later(lambda: thing.update(status="ACTIVE"))

    def make(self, thing):
        if not thing["name"].endswith("."):
            raise _invalid_object(f"Domain {thing['name']} does not end with a dot")
        self._propagate(thing)

    def change(self, thing, changes):
        thing.update(changes)
        self._propagate(thing)


class Zones(Designate):
    path, one, many = "/zones", "zone", "zones"
    update_method = "PATCH"
    required = unique = ("name",)
    read_only = ("name", "type")
    defaults = {"type": "PRIMARY", "ttl": None, "email": None, "description": None}
    defaults |= {"masters": [], "attributes": {}}

    @staticmethod
    def _check(kind, given):
        if kind == "PRIMARY" and given.get("masters"):
            raise _invalid_object("'masters' has more items than allowed")
        for field in ("email", "ttl"):
            if kind == "SECONDARY" and given.get(field) is not None:
                raise _invalid_object(f"'{field}' can't be specified when type is SECONDARY")

    def make(self, thing):
        self._check(thing["type"], thing)
        thing["ttl"] = thing["ttl"] or 3600
        super().make(thing)

    def change(self, thing, changes):
        self._check(thing["type"], changes)
        super().change(thing, changes)

    def remove(self, thing):
        def vanish():
            self.pop(thing["id"], None)
            for each in self.cloud["recordsets"].where(zone_id=thing["id"]):
                del self.cloud["recordsets"][each["id"]]

        thing["status"] = "PENDING"
        self.cloud.later(vanish)

    def view(self, thing):
        return thing | {"serial": 1 + len(self.cloud["recordsets"].where(zone_id=thing["id"]))}


class RecordSets(Designate):
    path, one, many = "/zones/{zone_id}/recordsets", "recordset", "recordsets"
    required = ("name", "type", "records")
    read_only = required[:2]
    defaults = {"ttl": None, "description": None}
    unique = ("zone_id", "name", "type")

    def make(self, thing):
        apex = self.cloud["zones"].need(thing["zone_id"])["name"]
        if not f".{thing['name']}".endswith(f".{apex}"):
            raise Refusal(400, "RecordSet is not contained within its parent zone")
        if thing["type"] == "CNAME" and thing["name"] == apex:
            raise Refusal(400, "CNAME recordsets may not be created at the zone apex")
        super().make(thing)


class Barbican(Table):
    root = "/key-manager/v1"
    wrapped = False
    strict = True
    over_quota = 403

    def links(self, url):
        return {"next": url}

    def next_page(self, url, page, remaining):
        offset = int(url.query.get("offset", 0)) + len(page)
        return url.with_query(limit=len(page), offset=offset) if remaining else None

    def reference(self, thing):
        return {f"{self.one}_ref": f"{self.cloud.url}{self.root}{self.path}/{thing['id']}"}

    def view(self, thing):
        shown = {k: v for k, v in thing.items() if k != "id" and not k.startswith("payload")}
        return {"status": "ACTIVE"} | shown | self.reference(thing)

    @route("POST", "")
    def post(self, call):
        thing = self.add(**self.checked(call.body, required=self.required))
        return self.statuses[0], self.reference(thing)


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

    def matches(self, thing, field, value):
        """The name is decoded once more than the rest of the query."""
        return super().matches(thing, field, unquote_plus(value) if field == "name" else value)

    def make(self, thing):
        thing["name"] = thing["name"] and thing["name"].strip()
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

    def make(self, thing):
        for each in thing["secret_refs"]:
            if each["secret_ref"].rpartition("/")[2] not in self.cloud["secrets"]:
                raise Refusal(404, f"Secret provided for '{each['name']}' doesn't exist.")
        thing["consumers"] = []


class Orders(Barbican):
    path, one, many = "/orders", "order", "orders"
    required = ("type", "meta")
    statuses = (202, None, 204)

    def make(self, thing):
        if thing["type"] not in ("key", "asymmetric"):
            raise Refusal(400, f"'{thing['type']}' is not one of ['key', 'asymmetric']")
        thing["status"] = "PENDING"
        self.cloud.later(lambda: self._generate(thing))

    def _generate(self, thing):
        meta = thing["meta"]
        if meta["algorithm"].lower() not in ("aes", "rsa", "dsa", "ec"):
            thing.update(status="ERROR", error_reason="Algorithm not supported.")
            return
        thing["status"] = "ACTIVE"

        def secret(name):
            kind = meta.get("payload_content_type", "application/octet-stream")
            payload = {"payload": f"-----BEGIN {name}", "payload_content_type": kind}
            payload["name"] = meta.get("name")
            return self.cloud["secrets"].reference(self.cloud["secrets"].add(**payload))

        if thing["type"] == "key":
            thing.update(secret("key"))
        else:
            names = ["public_key", "private_key"]
            if meta.get("passphrase"):
                names.append("private_key_passphrase")
            pair = [{"name": name} | secret(name) for name in names]
            containers = self.cloud["containers"]
            thing.update(containers.reference(containers.add(type="rsa", secret_refs=pair)))


class Workflows(Table):
    root, path, one, many = "/workflow/v2", "/workflows", "workflow", "workflows"
    wrapped = False
    unique = ("name",)
    defaults = {"scope": "private", "namespace": ""}

    def links(self, url):
        return {"next": url}

    def _parse(self, call):
        """These two calls offer only text, though what they answer is JSON."""
        if call.request.headers.get("Accept", "*/*") not in ("*/*", "text/plain"):
            raise Refusal(406, "The resource could not be generated that was acceptable.")
        document = yaml.safe_load(call.body)
        if document.pop("version", None) != "2.0" or not all(
            "tasks" in w for w in document.values()
        ):
            raise Refusal(400, "Invalid DSL: a workflow needs a version and tasks")
        for workflow in document.values():
            for task in (workflow.get("task-defaults", {}), *workflow["tasks"].values()):
                if [] in task.values():
                    raise Refusal(400, "Invalid DSL: [] is too short")
        return list(document)

    @route("POST", "")
    def post(self, call):
        made = [self.add(id=name, name=name, definition=call.body) for name in self._parse(call)]
        return web.Response(status=201, text=json.dumps({"workflows": made}))

    @route("PUT", "")
    def put(self, call):
        workflows = [self.need(name) for name in self._parse(call)]
        for workflow in workflows:
            workflow["definition"] = call.body
        return web.Response(text=json.dumps({"workflows": workflows}))


class Executions(Table):
    root, path, one, many = "/workflow/v2", "/executions", "execution", "executions"
    wrapped = False
    required = ("workflow_name",)
    defaults = {"state": "RUNNING", "output": "{}"}
    outcome = None
    """The fields with which an execution ends. With none it keeps running."""

    def make(self, thing):
        self.cloud["workflows"].need(thing["workflow_name"])
        if self.outcome:
            self.cloud.later(lambda: thing.update(self.outcome))

    @route("DELETE", "/{id}")
    def delete(self, call):
        if self.need(call["id"])["state"] == "RUNNING" and "force" not in call.request.query:
            raise Refusal(403, "Only completed executions can be deleted.")
        return super().delete(call)


TEMP_URL_KEY = "x-container-meta-temp-url-key"


class CronTriggers(Table):
    root, path = "/workflow/v2", "/cron_triggers"
    one, many = "cron_trigger", "cron_triggers"
    wrapped = False
    unique = ("name",)
    defaults = {"next_execution_time": "2099-01-01 00:00:00"}

    def make(self, thing):
        self.cloud["workflows"].need(thing["workflow_name"])
        thing["id"] = thing["name"]


class Buckets(Table):
    """Swift's containers. Everything but a listing travels in headers."""

    root, one, many = f"/object-store/v1/AUTH_{PROJECT}", "container", "buckets"
    defaults = {"headers": {}, "objects": {}}
    account = {}
    lags = False
    """Whether a plain HEAD is answered by a replica that missed the last change."""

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
        """Headers are merged with those that it has, and an empty one removes its name."""
        existing, given = self.get(call["id"]), self._headers(call, ("x-container-", "x-versions-"))
        if ".r:" in given.get("x-container-write", ""):
            raise Refusal(400, "Referrers not allowed in write ACL")
        bucket = existing or self.add(id=call["id"])
        merged = {name: value for name, value in (bucket["headers"] | given).items() if value}
        bucket.update(stale=bucket["headers"] or merged, headers=merged)
        return 202 if existing else 201, None

    @route("HEAD", "/{id}")
    def head(self, call):
        bucket = self.need(call["id"])
        sizes = {
            "x-container-object-count": str(len(bucket["objects"])),
            "x-container-bytes-used": str(sum(map(len, bucket["objects"].values()))),
        }
        is_stale = self.lags and "X-Newest" not in call.request.headers
        return web.Response(status=204, headers=bucket["stale" if is_stale else "headers"] | sizes)

    @route("GET", "/{id}")
    def show(self, call):
        query, objects = call.request.query, self.need(call["id"])["objects"]
        limit = min(int(query.get("limit", 10_000)), self.cloud.page_size)
        names = [name for name in sorted(objects) if name > query.get("marker", "")]
        names = [name for name in names if name.startswith(query.get("prefix", ""))]
        return [{"name": name, "bytes": len(objects[name])} for name in names[:limit]]

    def _bucket_of_object(self, call):
        """With no token, the request must have a temporary URL of the container's key."""
        request = call.request
        if "temp_url_sig" in request.query:
            key = (self.get(call["id"]) or {}).get("headers", {}).get(TEMP_URL_KEY)
            path = request.path.removeprefix("/object-store")
            text = f"{request.method}\n{request.query['temp_url_expires']}\n{path}"
            right = key and hmac.new(key.encode(), text.encode(), "sha256").hexdigest()
            if request.query["temp_url_sig"] != right:
                raise Refusal(401, "Temp URL invalid")
        return self.need(call["id"])

    @route("PUT", "/{id}/{object:.+}")
    def put_object(self, call):
        bucket, name = self._bucket_of_object(call), call["object"]
        objects = bucket["objects"]
        if name in objects and "x-versions-location" in bucket["headers"]:
            objects[f"{len(name):03x}{name}/{time.time_ns()}"] = objects[name]
        objects[name] = (
            call.body if isinstance(call.body, str) else json.dumps(call.body)
        ).encode()
        return 201, None

    @route("GET", "/{id}/{object:.+}")
    def get_object(self, call):
        body = self._bucket_of_object(call)["objects"].get(call["object"])
        if body is None:
            raise Refusal(404, "The resource could not be found.")
        if "Range" in call.request.headers and not body:
            raise Refusal(416, "The Range requested is not available.")
        return web.Response(body=body[call.request.http_range])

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
    CronTriggers,
    Buckets,
)
