"""Magnum's WSME types, and its rule for what an update may change."""

from magnum.api import validation
from magnum.api.controllers.v1.cluster import Cluster, ClusterPatchType
from magnum.api.controllers.v1.cluster_template import ClusterTemplate, ClusterTemplatePatchType

from tests.schemas.services import by_route, serve, takes_only, wsme_body


def patch_cluster(request):
    steps = [wsme_body(ClusterPatchType, step) for step in request.body]
    validation.validate_cluster_properties({step["path"][1:] for step in steps})


def patch_template(request):
    for step in request.body:
        wsme_body(ClusterTemplatePatchType, step)


ROUTES = {
    "POST /clusters": lambda request: wsme_body(Cluster, request.body),
    "PATCH /clusters/*": patch_cluster,
    "POST /clustertemplates": lambda request: wsme_body(ClusterTemplate, request.body),
    "PATCH /clustertemplates/*": patch_template,
    "GET /cluster(template)?s": takes_only("marker", "limit", "sort_key", "sort_dir"),
    "(GET|DELETE) /cluster(template)?s/*": takes_only(),
}
serve(by_route(ROUTES))
