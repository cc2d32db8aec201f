"""Block storage."""

import json

from tests.fakecloud.keystone import PROJECT
from tests.fakecloud.table import Refusal, Table, route


class Cinder(Table):
    root = f"/volume/v3/{PROJECT}"
    statuses = (202, 200, 202)
    over_quota = 413

    def pass_through(self, thing, status, /, **then):
        """Be in `status` for a while."""
        then.setdefault("status", thing["status"])
        thing["status"] = status
        self.cloud.later(lambda: thing.update(then))


class Volumes(Cinder):
    path, one, many = "/volumes", "volume", "volumes"
    defaults = {
        "status": "available",
        "attachments": [],
        "metadata": {},
        "description": None,
        "availability_zone": "nova",
        "volume_type": "__DEFAULT__",
        "multiattach": False,
    }

    def make(self, thing):
        if image := thing.get("imageRef"):
            thing["volume_image_metadata"] = {"image_id": image}
        if backup := thing.get("backup_id"):
            thing.setdefault("size", self.cloud["backups"].need(backup)["size"])
        self.pass_through(thing, "creating")

    def remove(self, thing):
        if thing["status"] not in ("available", "error"):
            raise Refusal(400, "Invalid volume: Volume status must be available or error.")
        thing["status"] = "deleting"
        self.cloud.later(lambda: self.pop(thing["id"], None))

    def matches(self, thing, field, value):
        if field == "metadata":
            return json.loads(value).items() <= thing["metadata"].items()
        return super().matches(thing, field, value)

    @route("GET", "/detail")
    def detail(self, call):
        return self.index(call)

    @route("GET", "//messages")
    def messages(self, call):
        reason = self.need(call.request.query["resource_uuid"]).get("failure")
        return {"messages": [{"user_message": reason}] if reason else []}

    @route("PUT", "/{id}/metadata")
    def metadata(self, call):
        self.need(call["id"])["metadata"] = call.body["metadata"]
        return call.body

    @route("POST", "/{id}/action")
    def action(self, call):
        volume = self.need(call["id"])
        if volume["status"] != "available" and not (
            call.microversion >= 42 and volume["attachments"]
        ):
            raise Refusal(400, f"Invalid volume: it must be available, and is {volume['status']}.")
        match call.body:
            case {"os-extend": {"new_size": size}}:
                self.pass_through(volume, "extending", size=size)
            case {"os-retype": {"new_type": kind}}:
                self.pass_through(volume, "retyping", volume_type=kind)
            case {"os-update_readonly_flag": {"readonly": flag}}:
                volume["metadata"]["readonly"] = str(flag)
            case _:
                raise Refusal(400, "There is no such action.")
        return 202, None


class Backups(Cinder):
    path, one, many = "/backups", "backup", "backups"
    required = ("volume_id",)

    def make(self, thing):
        thing.update(
            size=self.cloud["volumes"].need(thing["volume_id"])["size"], status="available"
        )
        self.pass_through(thing, "creating")

    @route("POST", "/{id}/restore")
    def restore(self, call):
        volume = self.cloud["volumes"].need(call.body["restore"]["volume_id"])
        if volume["status"] != "available":
            raise Refusal(400, "Invalid volume: Volume to be restored to must be available.")
        self.pass_through(volume, "restoring-backup", restored_from=self.need(call["id"])["id"])
        return 202, call.body


class Types(Cinder):
    path, one, many = "/types", "volume_type", "volume_types"
    statuses = (200, 200, 202)
    defaults = {"extra_specs": {}, "projects": [], "encryption": {}}
    unique = ("name",)

    def matches(self, thing, field, value):
        return True

    @route("POST", "/{id}/extra_specs")
    def set_specs(self, call):
        self.need(call["id"])["extra_specs"].update(call.body["extra_specs"])
        return call.body

    @route("DELETE", "/{id}/extra_specs/{key}")
    def unset_spec(self, call):
        del self.need(call["id"])["extra_specs"][call["key"]]
        return 202, None

    @route("GET", "/{id}/os-volume-type-access")
    def access(self, call):
        projects = self.need(call["id"])["projects"]
        return {"volume_type_access": [{"project_id": id} for id in projects]}

    @route("POST", "/{id}/action")
    def action(self, call):
        ((name, details),) = call.body.items()
        projects = self.need(call["id"])["projects"]
        (projects.append if name == "addProjectAccess" else projects.remove)(details["project"])
        return 202, None

    @route("GET", "/{id}/encryption")
    @route("POST", "/{id}/encryption")
    @route("PUT", "/{id}/encryption/{any}")
    @route("DELETE", "/{id}/encryption/{any}")
    def encryption(self, call):
        encryption = self.need(call["id"])["encryption"]
        if call.request.method == "DELETE":
            encryption.clear()
        encryption.update(call.body and call.body["encryption"])
        return encryption


class QosSpecs(Cinder):
    path, one, many = "/qos-specs", "qos_specs", "qos_specs"
    statuses = (200, 200, 202)
    unique = ("name",)

    def add(self, name, consumer="back-end", **specs):
        return super().add(name=name, consumer=consumer, specs=specs)

    def change(self, thing, changes):
        thing["consumer"] = changes.pop("consumer", thing["consumer"])
        thing["specs"] |= changes

    @route("PUT", "/{id}/delete_keys")
    def delete_keys(self, call):
        for key in call.body["keys"]:
            del self.need(call["id"])["specs"][key]
        return 202, None

    @route("GET", "/{id}/{verb:associate|disassociate}")
    def associate(self, call):
        kind = self.cloud["volume_types"].need(call.request.query["vol_type_id"])
        kind["qos_specs_id"] = self.need(call["id"])["id"] if call["verb"] == "associate" else None
        return 202, None

    @route("GET", "/{id}/associations")
    def associations(self, call):
        kinds = self.cloud["volume_types"].where(qos_specs_id=self.need(call["id"])["id"])
        return {"qos_associations": kinds}


TABLES = (Volumes, Backups, Types, QosSpecs)


def seed(cloud):
    for name in ("__DEFAULT__", "fast"):
        cloud["volume_types"].add(name=name)
