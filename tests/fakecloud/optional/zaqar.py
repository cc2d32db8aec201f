"""Message queues."""

from tests.fakecloud.keystone import PROJECT
from tests.fakecloud.table import Refusal, Table, route

CATALOG = {"messaging": ""}


class Zaqar(Table):
    root = "/messaging/v2"
    wrapped = False
    update_method = "PATCH"

    def links(self, url):
        return {"links": [{"rel": "next", "href": url}]}


class Queues(Zaqar):
    path, one, many = "/queues", "queue", "queues"
    defaults = {"metadata": {}}

    @route("PUT", "/{id}")
    def create(self, call):
        if call["id"] in self:
            return 204, None
        self.add(id=call["id"], name=call["id"], metadata=call.body)
        return 201, None

    @route("GET", "/{id}")
    def show(self, call):
        """It answers for any name at all."""
        return {"_default_message_ttl": 3600} | self.get(call["id"], {}).get("metadata", {})

    @route("UPDATE", "/{id}")
    def put(self, call):
        metadata = self.need(call["id"])["metadata"]
        for step in call.body:
            key = step["path"].split("/")[2].replace("~1", "/").replace("~0", "~")
            if step["op"] == "add":
                metadata[key] = step["value"]
            elif metadata.pop(key, None) is None:
                raise Refusal(409, f"Can't remove non-existent object {key}.")
        return metadata

    @route("DELETE", "/{id}")
    def delete(self, call):
        self.pop(call["id"], None)
        return 204, None

    @route("POST", "/{id}/share")
    def share(self, call):
        paths = [f"/v2/queues/{call['id']}/{path}" for path in call.body.get("paths", ["messages"])]
        return {
            "paths": paths,
            "methods": call.body.get("methods", ["GET"]),
            "project": PROJECT,
            "expires": call.body.get("expires", "tomorrow")[:19],
            "signature": "5eca1",
        }


class Subscriptions(Zaqar):
    path, one, many = "/queues/{queue_id}/subscriptions", "subscription", "subscriptions"
    defaults = {"options": {}}

    @route("POST", "")
    def post(self, call):
        """A second request for a subscriber that has not confirmed gets the first one's id."""
        same = self.where(subscriber=call.body["subscriber"], **self.parent(call))
        made = same[0] if same else self.add(**call.body, **self.parent(call))
        return 201, {"subscription_id": made["id"]}


TABLES = (Queues, Subscriptions)
