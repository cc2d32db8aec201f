"""The documents from which the `openstack` command learns each service's versions."""

from tests.fakecloud.table import Table

VERSIONS = {
    "/compute": {"id": "v2.1", "min_version": "2.1", "version": "2.67"},
    "/image": {"id": "v2"},
    "/volume": {"id": "v3", "min_version": "3.0", "version": "3.47"},
    "/network": {"id": "v2.0"},
}


class Versions(Table):
    key = "versions"

    def routes(self):
        for root, version in VERSIONS.items():
            for path in (root, f"{root}/{version['id']}"):
                yield "GET", path + "{slash:/?}", self.document

    def document(self, call):
        root = "/" + call.request.path.split("/")[1]
        link = {"rel": "self", "href": f"{self.cloud.url}{root}/{VERSIONS[root]['id']}/"}
        version = VERSIONS[root] | {"status": "CURRENT", "links": [link]}
        is_one = call.request.path.rstrip("/") == "/compute/v2.1"
        return {"version": version} if is_one else {"versions": [version]}


TABLES = (Versions,)
