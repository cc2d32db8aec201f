"""A collection in the style of Ironic, which Magnum and Zun took over."""

from tests.fakecloud.table import Refusal, Table, route


class Patched(Table):
    wrapped = False
    update_method = "PATCH"

    def view(self, thing):
        return {("uuid" if field == "id" else field): value for field, value in thing.items()}

    def links(self, url):
        return {"next": url}

    @route("UPDATE", "/{id}")
    def put(self, call):
        thing = self.need(call["id"])
        changes = {step["path"][1:]: step.get("value") for step in call.body}
        if unknown := changes.keys() - thing.keys():
            raise Refusal(400, f"Couldn't apply patch: no member {unknown}")
        self.change(thing, changes)
        return self.statuses[1], self.answer(thing)
