"""Shared file systems."""

import json
import uuid

from tests.fakecloud.table import Refusal, Table, route

CATALOG = {"shared-file-system": "/v2"}


class Manila(Table):
    root = "/shared-file-system/v2"
    statuses = (200, 200, 202)


class Shares(Manila):
    path, one, many = "/shares", "share", "shares"
    required = ("share_proto", "size")
    defaults = {"name": None, "description": None, "metadata": {}, "rules": []}
    failing_clients = ()
    """Those whose access rules go to error."""

    def make(self, thing):
        thing["status"] = "creating"
        self.cloud.later(lambda: thing.update(status="available"))

    def change(self, thing, changes):
        known = changes.keys() & {"display_name", "display_description", "is_public"}
        thing.update({field.removeprefix("display_"): changes[field] for field in known})

    def remove(self, thing):
        if thing["status"] not in ("available", "error"):
            raise Refusal(403, "Invalid share: Share status must be available or error.")
        thing["status"] = "deleting"
        self.cloud.later(lambda: self.pop(thing["id"]))

    def matches(self, thing, field, value):
        return json.loads(value).items() <= thing[field].items()

    @route("GET", "/detail")
    def detail(self, call):
        return self.index(call)

    @route("PUT", "/{id}/metadata")
    def metadata(self, call):
        self.need(call["id"])["metadata"] = call.body["metadata"]
        return call.body

    @route("GET", "/{id}/export_locations")
    def export_locations(self, call):
        return {"export_locations": [{"path": f"10.0.0.9:/{self.need(call['id'])['id']}"}]}

    @route("POST", "/{id}/action")
    def action(self, call):
        rules = self.need(call["id"])["rules"]
        match call.body:
            case {"allow_access": given}:
                if any(rule["access_to"] == given["access_to"] for rule in rules):
                    raise Refusal(400, f"Share access {given['access_to']} exists.")
                rules.append(rule := given | {"id": str(uuid.uuid4()), "state": "new"})
                state = "error" if given["access_to"] in self.failing_clients else "active"
                self.cloud.later(lambda: rule.update(state=state))
            case {"deny_access": {"access_id": id}}:
                (rule,) = (rule for rule in rules if rule["id"] == id)
                rule["state"] = "new"
                self.cloud.later(lambda: rule in rules and rules.remove(rule))
        return {"access_list": rules}


class ShareTypes(Manila):
    path, one, many = "/types", "share_type", "share_types"
    required = ("name", "extra_specs")
    unique = ("name",)

    def matches(self, thing, field, value):
        return value == "all"

    @route("POST", "/{id}/extra_specs")
    def set_specs(self, call):
        self.need(call["id"])["extra_specs"].update(call.body["extra_specs"])
        return call.body

    @route("DELETE", "/{id}/extra_specs/{key}")
    def unset_spec(self, call):
        if self.need(call["id"])["extra_specs"].pop(call["key"], None) is None:
            raise Refusal(404, f"Share Type has no extra specs with key {call['key']}.")
        return 202, None


class SecurityServices(Manila):
    path, one, many = "/security-services", "security_service", "security_services"
    required = ("type",)

    def matches(self, thing, field, value):
        if field == "share_network_id":
            return thing["id"] in self.cloud["share_networks"].need(value)["services"]
        return super().matches(thing, field, value)


class ShareNetworks(Manila):
    path, one, many = "/share-networks", "share_network", "share_networks"
    defaults = {"description": None, "services": []}

    @route("POST", "/{id}/action")
    def action(self, call):
        ((name, details),) = call.body.items()
        services = self.need(call["id"])["services"]
        change = services.append if name == "add_security_service" else services.remove
        change(details["security_service_id"])
        return 200, None


TABLES = (Shares, ShareTypes, SecurityServices, ShareNetworks)
