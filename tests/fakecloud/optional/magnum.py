"""Kubernetes clusters. A conductor acts on each request some time after it is answered."""

import time
import uuid

from tests.fakecloud.optional.patched import Patched
from tests.fakecloud.table import Refusal, route

CATALOG = {"container-infra": "/v1"}


class Templates(Patched):
    root, path = "/container-infra/v1", "/clustertemplates"
    one, many = "clustertemplate", "clustertemplates"


class Clusters(Patched):
    root, path, one, many = "/container-infra/v1", "/clusters", "cluster", "clusters"
    statuses = (202, 202, 204)
    defaults = {"updated_at": None, "status_reason": None, "discovery_url": None}
    failure = None
    """The reason with which every create and update fails."""
    recording_lags = False

    def _work(self, thing, action, changes):
        def finish():
            outcome = "FAILED" if self.failure else "COMPLETE"
            thing.update({} if self.failure else changes, status_reason=self.failure)
            thing.update(status=f"{action}_{outcome}", updated_at=time.time())

        thing["status"] = f"{action}_IN_PROGRESS"
        self.cloud.later(finish)

    @route("POST", "")
    def post(self, call):
        id = str(uuid.uuid4())
        self.cloud["clustertemplates"].need(call.body["cluster_template_id"])

        def record():
            self._work(self.add(id=id, **call.body), "CREATE", {"api_address": "https://k8s"})

        if self.recording_lags:
            self.cloud.later(record)
        else:
            record()
        return 202, {"uuid": id}

    def change(self, thing, changes):
        if fixed := changes.keys() - {"node_count"}:
            raise Refusal(400, f"cannot change cluster property(ies) {', '.join(fixed)}.")
        self.cloud.later(lambda: self._work(thing, "UPDATE", changes))

    def remove(self, thing):
        self.cloud.later(lambda: self.pop(thing["id"], None))


TABLES = (Templates, Clusters)
