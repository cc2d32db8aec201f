"""Zaqar's validator, with its default limits."""

from types import SimpleNamespace

from oslo_config import cfg
from zaqar.common.urls import create_signed_url
from zaqar.transport.validation import Validator
from zaqar.transport.wsgi.v2_0 import urls

from tests.schemas.services import by_route, serve, takes_only

VALIDATOR = Validator(cfg.ConfigOpts())


def patch_queue(request):
    sent = SimpleNamespace(content_type=request.headers["Content-Type"])
    VALIDATOR.queue_patching(sent, request.body)


def share(request):
    assert request.body.keys() <= urls._KNOWN_KEYS
    assert set(request.body.pop("paths", ())) <= urls._VALID_PATHS
    create_signed_url("key", ["/path"], **request.body)


ROUTES = {
    "GET /queues": takes_only("marker", "limit", "name"),
    "PUT /queues/*": lambda request: VALIDATOR.queue_metadata_putting(request.body),
    "PATCH /queues/*": patch_queue,
    "(GET|DELETE) /queues/*(/subscriptions/*)?": takes_only(),
    "POST /queues/*/share": share,
    "GET /queues/*/subscriptions": takes_only("marker", "limit"),
    "POST /queues/*/subscriptions": lambda request: VALIDATOR.subscription_posting(request.body),
    "PATCH /queues/*/subscriptions/*": lambda each: VALIDATOR.subscription_patching(each.body),
}


def check(request):
    VALIDATOR.client_id_uuid_safe(request.headers["Client-ID"])
    for queue in request.path.split("/")[2:3]:
        VALIDATOR.queue_identification(queue, "project")
    by_route(ROUTES)(request)


serve(check)
