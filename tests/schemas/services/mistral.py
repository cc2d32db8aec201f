"""Mistral's WSME types, and its parser of workflows."""

import inspect
from datetime import datetime

from mistral.api.controllers.v2 import cron_trigger, resources, workflow
from mistral.lang import parser
from mistral.services.triggers import validate_cron_trigger_input

from tests.schemas.services import by_route, serve, takes_only, wsme_body


def create_trigger(request):
    trigger = wsme_body(resources.CronTrigger, request.body).to_dict()
    assert trigger["name"] and trigger["workflow_name"]
    first = trigger.get("first_execution_time")
    validate_cron_trigger_input(
        trigger.get("pattern"),
        first and datetime.strptime(first, "%Y-%m-%d %H:%M"),
        trigger.get("remaining_executions"),
    )


def lists(controller):
    return takes_only(*inspect.signature(controller.get_all).parameters)


ROUTES = {
    "(POST|PUT) /workflows": lambda each: parser.get_workflow_list_spec_from_yaml(each.body),
    "GET /workflows": lists(workflow.WorkflowsController),
    "POST /cron_triggers": create_trigger,
    "GET /cron_triggers": lists(cron_trigger.CronTriggersController),
    "POST /executions": lambda request: wsme_body(resources.Execution, request.body),
    "(GET|DELETE) /(workflows|cron_triggers|executions)/*": takes_only(),
}
serve(by_route(ROUTES))
