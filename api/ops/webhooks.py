"""The secret with which a project's calls to a webhook are signed."""

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from api import auth
from api.exchange import bad_request, read_body, reply, services_of
from api.openapi import described
from convergence.engine import webhooks
from convergence.template.model.event_sinks import what_is_wrong

routes = web.RouteTableDef()


class Webhook(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    target: str = Field(description="The URL, exactly as `event_sinks` has it.")


@routes.post("/ops/v1/{project}/webhook-secret")
@auth.needs("stacks:export")
@described(body=Webhook)
async def secret(request: web.Request) -> web.Response:
    """The secret that signs this project's calls to a URL. It changes nothing."""
    target = (await read_body(request, Webhook)).target
    if message := what_is_wrong({"target": target}):
        raise bad_request(message)
    keyring, project = services_of(request).store.keyring, request.match_info["project"]
    return reply({"secret": webhooks.secret(keyring, project, target)})
