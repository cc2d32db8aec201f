"""Databases. A guest agent acts on databases and users some time after the answer."""

from tests.fakecloud.keystone import PROJECT
from tests.fakecloud.table import Refusal, Table, route

CATALOG = {"database": f"/v1.0/{PROJECT}"}
USER = "/{id}/users/{account}"


class Trove(Table):
    root = f"/database/v1.0/{PROJECT}"
    statuses = (200, 202, 202)

    def links(self, url):
        return {"links": [{"rel": "next", "href": url}]}


class Instances(Trove):
    path, one, many = "/instances", "instance", "instances"
    resizes_fail = False

    def make(self, thing):
        source = self.need(thing["replica_of"]) if "replica_of" in thing else None
        thing["flavor"] = dict(source["flavor"]) if source else {"id": thing.pop("flavorRef")}
        thing["replica_of"] = source and {"id": source["id"]}
        thing["volume"] = dict((source or thing)["volume"])
        thing["links"] = [{"rel": "self", "href": f"{self.cloud.url}{self.root}/{thing['id']}"}]
        thing["ip"] = ["10.0.0.5"]
        users, thing["users"] = thing["users"], {}
        thing["databases"] = {each["name"] for each in thing["databases"]}
        self._add_users(thing, users)
        self._work(thing, "BUILD", {})

    def view(self, thing):
        return {k: v for k, v in thing.items() if k not in ("users", "databases")}

    def _work(self, thing, status, changes):
        thing["status"] = status
        self.cloud.later(lambda: thing.update(changes, status="ACTIVE"))

    def _ready(self, call):
        if (thing := self.need(call["id"]))["status"] != "ACTIVE":
            raise Refusal(422, f"Instance {thing['id']} is not ready.")
        return thing

    def _add_users(self, thing, users):
        for user in users:
            granted = {each["name"] for each in user["databases"]}
            thing["users"][f"{user['name']}@{user['host']}"] = user | {"databases": granted}

    def _accept(self, effect):
        self.cloud.later(effect)
        return 202, None

    def remove(self, thing):
        if thing["status"] == "BUILD":
            raise Refusal(422, f"Instance {thing['id']} is not ready. (Status is BUILD).")
        thing["status"] = "SHUTDOWN"
        self.cloud.later(lambda: self.pop(thing["id"], None))

    @route("POST", "/{id}/action")
    def resize(self, call):
        how = call.body["resize"]
        changes = {"flavor": {"id": how["flavorRef"]}} if "flavorRef" in how else how
        self._work(self._ready(call), "RESIZE", {} if self.resizes_fail else changes)
        return 202, None

    @route("GET", "/{id}/databases")
    def databases(self, call):
        return {"databases": [{"name": name} for name in self._ready(call)["databases"]]}

    @route("POST", "/{id}/databases")
    def add_databases(self, call):
        held, names = self._ready(call)["databases"], [d["name"] for d in call.body["databases"]]
        return self._accept(lambda: held.update(names))

    @route("DELETE", "/{id}/databases/{name}")
    def drop_database(self, call):
        held = self._ready(call)["databases"]
        return self._accept(lambda: held.discard(call["name"]))

    @route("GET", "/{id}/users")
    def users(self, call):
        def shown(user):
            granted = [{"name": name} for name in user["databases"]]
            return {"name": user["name"], "host": user["host"], "databases": granted}

        return {"users": [shown(user) for user in self._ready(call)["users"].values()]}

    @route("POST", "/{id}/users")
    def add_users(self, call):
        thing = self._ready(call)
        return self._accept(lambda: self._add_users(thing, call.body["users"]))

    @route("PUT", USER)
    def change_user(self, call):
        self._ready(call)["users"][call["account"]].update(call.body["user"])
        return 202, None

    @route("DELETE", USER)
    def drop_user(self, call):
        users = self._ready(call)["users"]
        return self._accept(lambda: users.pop(call["account"], None))

    @route("PUT", USER + "/databases")
    def grant(self, call):
        granted = self._ready(call)["users"][call["account"]]["databases"]
        return self._accept(lambda: granted.update(d["name"] for d in call.body["databases"]))

    @route("DELETE", USER + "/databases/{name}")
    def revoke(self, call):
        granted = self._ready(call)["users"][call["account"]]["databases"]
        return self._accept(lambda: granted.discard(call["name"]))


class Catalogue(Trove):
    """What Heat validates a template against."""

    key = "database catalogue"

    def routes(self):
        yield "GET", f"{self.root}/flavors", self.flavors
        yield "GET", f"{self.root}/flavors/{{id}}", self.flavor
        yield "GET", f"{self.root}/datastores/{{type}}/versions", self.versions

    def flavors(self, call):
        return {"flavors": list(self.cloud["flavors"].values())}

    def flavor(self, call):
        return {"flavor": self.cloud["flavors"].need(call["id"])}

    def versions(self, call):
        return {"versions": [{"id": "8.0", "name": "8.0"}]}


class Clusters(Trove):
    path, one, many = "/clusters", "cluster", "clusters"
    key = "database clusters"
    defaults = {"task": {"name": "BUILDING"}}

    def make(self, thing):
        def set_status(status):
            thing["instances"] = [each | {"status": status} for each in thing["instances"]]

        def finish():
            set_status("ACTIVE")
            thing.update(task={"name": "NONE"}, ip=["10.0.0.6"])

        thing["instances"] = [
            {
                "id": f"{thing['id']}-{n}",
                "flavor": {"id": each["flavorRef"]},
                "volume": each["volume"],
            }
            for n, each in enumerate(thing["instances"])
        ]
        set_status("BUILD")
        self.cloud.later(finish)

    def remove(self, thing):
        thing["task"] = {"name": "DELETING"}
        self.cloud.later(lambda: self.pop(thing["id"], None))


TABLES = (Instances, Catalogue, Clusters)
