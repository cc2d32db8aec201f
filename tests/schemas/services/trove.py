"""Trove's own router, and the JSON schema of the action that it picks."""

from types import SimpleNamespace

from trove.common.api import API
from trove.common.extensions import ExtensionMiddleware
from trove.extensions.routes.mysql import Mysql

from tests.schemas.services import serve

EXTENSIONS = SimpleNamespace(
    get_resources=Mysql().get_resources, get_actions=list, get_request_extensions=list
)
ROUTERS = (ExtensionMiddleware(None, None, EXTENSIONS)._router.mapper, API().map)


def check(request):
    where = f"/project{request.path}", {"REQUEST_METHOD": request.method}
    match = next(filter(None, (router.match(*where) for router in ROUTERS)))
    controller = match["controller"].controller
    getattr(controller, match["action"])
    controller.validate_request(match["action"], {"body": request.body})


serve(check)
