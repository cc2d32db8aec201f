"""Images."""

from tests.fakecloud.table import Refusal, Table, route

TASK = "os_glance_import_task"


class Images(Table):
    root, path, one, many = "/image/v2", "/images", "image", "images"
    wrapped = False
    update_method = "PATCH"
    defaults = {"status": "active", "size": 4096, "tags": [], "visibility": "public", "members": []}
    can_download = True

    def links(self, url):
        return {"next": "/v2" + url.partition(self.root)[2]}

    def view(self, thing):
        return {field: value for field, value in thing.items() if field != "members"}

    def matches(self, thing, field, value):
        if field == "id":
            return thing["id"] in value.removeprefix("in:").split(",")
        return super().matches(thing, field, value)

    def remove(self, thing):
        if thing.get("protected"):
            raise Refusal(403, f"Image {thing['id']} is protected and cannot be deleted.")
        super().remove(thing)

    @route("POST", "")
    def post(self, call):
        return 201, self.answer(self.add(**call.body, status="queued"))

    @route("GET", "//schemas/image")
    def schema(self, call):
        return {"name": "image", "properties": {}}

    @route("PATCH", "/{id}")
    def put(self, call):
        if call.request.content_type != "application/openstack-images-v2.1-json-patch":
            raise Refusal(415, "The request media type is not supported by this server.")
        image = self.need(call["id"])
        for change in call.body:
            field = change["path"][1:].replace("~1", "/").replace("~0", "~")
            if change["op"] != "add" and field not in image:
                raise Refusal(409, f"Property {field} does not exist.")
            image[field] = change.get("value")
            if change["op"] == "remove":
                del image[field]
        return self.answer(image)

    @route("POST", "/{id}/import")
    def start_import(self, call):
        image = self.need(call["id"])
        if image["status"] != "queued" or TASK in image:
            raise Refusal(409, "Image has active task")
        image[TASK] = "task"

        def end():
            del image[TASK]
            image["status"] = "active" if self.can_download else "queued"

        self.cloud.later(end)
        return 202, None

    @route("POST", "/{id}/actions/{action:deactivate|reactivate}")
    def activate(self, call):
        self.need(call["id"])["status"] = (
            "active" if call["action"] == "reactivate" else "deactivated"
        )
        return 204, None

    @route("GET", "/{id}/members")
    @route("POST", "/{id}/members")
    @route("DELETE", "/{id}/members/{member}")
    def members(self, call):
        image = self.need(call["id"])
        if image["visibility"] != "shared":
            raise Refusal(403, "Only shared images have members.")
        if call.request.method == "POST":
            image["members"].append(call.body["member"])
        elif call.request.method == "DELETE":
            image["members"].remove(call["member"])
        return {"members": [{"member_id": member} for member in image["members"]]}


TABLES = (Images,)


def seed(cloud):
    for name in ("cirros", "ubuntu-22.04"):
        cloud["images"].add(name=name)
