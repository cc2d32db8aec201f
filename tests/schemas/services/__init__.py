"""A program for each service, which runs in the Python that has the service's package.

Each reads requests as JSON and prints what the service's validation says of them. They are
separate processes because the services' settings clash in one.
"""

import json
import re
import sys
from types import SimpleNamespace


def serve(check):
    def complaint(request):
        try:
            check(SimpleNamespace(**request))
        except Exception as error:
            return f"{type(error).__name__}: {error}"[:500]
        return None

    print(json.dumps([complaint(request) for request in json.load(sys.stdin)]))


def by_route(routes):
    """Checks a request with the function of its `METHOD /path`, in which `*` is any one step."""

    def check(request):
        for route, function in routes.items():
            if re.fullmatch(route.replace("*", "[^/]+"), f"{request.method} {request.path}"):
                return function(request)
        raise LookupError("no such route")

    return check


def takes_only(*names):
    def check(request):
        if unknown := request.query.keys() - set(names):
            raise ValueError(f"unknown query parameters {unknown}")

    return check


def wsme_body(kind, body):
    """WSME's own reading of a body."""
    from wsme import types
    from wsme.rest.json import fromjson

    return fromjson(types.registry.resolve_type(kind), body)
