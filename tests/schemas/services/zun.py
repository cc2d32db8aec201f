"""Zun's JSON schemas for bodies and queries."""

from zun.api.controllers.v1.schemas import containers
from zun.api.validation.validators import SchemaValidator

from tests.schemas.services import by_route, serve, takes_only


def fits(*, body=None, query=None):
    def check(request):
        if body:
            SchemaValidator(body).validate(request.body)
        if query:
            SchemaValidator(query, is_body=False).validate(request.query)

    return check


ROUTES = {
    "POST /containers": fits(body=containers.container_create, query=containers.query_param_create),
    "GET /containers": takes_only("marker", "limit"),
    "GET /containers/*": takes_only(),
    "PATCH /containers/*": fits(body=containers.container_update),
    "DELETE /containers/*": fits(query=containers.query_param_delete),
    "POST /containers/*/network_attach": fits(query=containers.network_attach),
    "POST /containers/*/network_detach": fits(query=containers.network_detach),
}
serve(by_route(ROUTES))
