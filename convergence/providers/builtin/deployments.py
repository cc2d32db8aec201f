"""Types that hand a software config to a server's agent, and wait for its report.

Each action that runs makes a *derived* config: the source config with the values of its inputs.
An agent applies every config id once, so a new id is what makes it run again.
"""

import json
import uuid
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any, Literal

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Observed,
    Pending,
    Properties,
    Provider,
    Received,
    Records,
    Replace,
    Resource,
    Step,
    Text,
    Updatable,
)
from convergence.providers.builtin import agents, nova, software, temp_urls
from convergence.providers.builtin.software import CONFIG, DEPLOYMENT, Document
from convergence.providers.builtin.temp_urls import SIGNAL_URL, SwiftObject
from convergence.providers.builtin.waiting import LONGEST_NAP

Action = Literal["CREATE", "UPDATE", "DELETE", "SUSPEND", "RESUME"]

_NO_CONFIG: Document = {
    "name": None,
    "group": None,
    "config": None,
    "inputs": [],
    "outputs": [],
    "options": {},
}


class DeploymentProperties(Properties):
    config: Annotated[Text | None, Updatable] = None
    """The id of the software config to apply."""
    server: Text
    """The id of the server to apply it to."""
    input_values: Annotated[dict[Text, Any] | None, Updatable] = None
    """Values for the config's inputs, by name."""
    actions: Annotated[list[Action], Updatable] = ["CREATE", "UPDATE"]
    """The actions of this resource that run the config. A component names its own."""
    name: Annotated[Text | None, Updatable] = None
    """A server applies its configs in the order of these names."""
    signal_transport: Literal[
        "CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL", "ZAQAR_SIGNAL"
    ] = "CFN_SIGNAL"
    """How the server reports back. CFN_SIGNAL and HEAT_SIGNAL both use a signed URL, and
    TEMP_URL_SIGNAL a Swift object. With NO_SIGNAL nothing is waited for. ZAQAR_SIGNAL fails."""


Deployment = Resource[DeploymentProperties]


class SoftwareDeployment(Provider):
    """Applies a software config to a server. The config's outputs are its attributes."""

    Properties = DeploymentProperties
    attributes = {
        "deploy_stdout": Attribute("What the config wrote to standard output.", live=True),
        "deploy_stderr": Attribute("What the config wrote to standard error.", live=True),
        "deploy_status_code": Attribute("The config's exit status.", live=True),
        "show": Attribute("The deployment's whole record.", "map", live=True, secret=True),
    }
    any_attribute = True

    async def create(self, context: Context, resource: Deployment) -> Step:
        if resource.progress is None:
            software.require_transport(resource.properties.signal_transport)
            await _require_agent(context, resource.properties.server)
        return await self._act(context, resource, "CREATE")

    async def update(self, context: Context, resource: Deployment, diff: Diff) -> Step:
        if resource.progress is None and await _replacing_input_changed(context.records, resource):
            raise Replace
        return await self._act(context, resource, "UPDATE")

    async def may_replace(self, context: Context, resource: Deployment) -> bool:
        inputs = await _applied_inputs(context.records, resource)
        return any(each.get("replace_on_change") for each in inputs)

    async def suspend(self, context: Context, resource: Deployment) -> Step:
        return await self._act(context, resource, "SUSPEND")

    async def resume(self, context: Context, resource: Deployment) -> Step:
        return await self._act(context, resource, "RESUME")

    async def delete(self, context: Context, resource: Deployment) -> Step:
        try:
            step = await self._act(context, resource, "DELETE")
        except Failure as failure:
            # With its config or its record gone, or no way to report, there is nothing to run.
            if failure.kind not in ("NotFound", "NotSupported"):
                raise
            step = Done()
        if isinstance(step, Done):
            await context.records.delete(DEPLOYMENT, _id(resource))
            await _drop_derived(context.records, _id(resource))
            await agents.refresh(context.records, context.cloud, resource.properties.server)
            await temp_urls.delete(context, resource.data.get(SIGNAL_URL))
        return step

    async def observe(self, context: Context, resource: Deployment) -> Observed | None:
        if resource.physical_id is None:  # No action has run it yet.
            return Observed()
        record = await context.records.get(DEPLOYMENT, resource.physical_id)
        if record is None:
            return None
        failed = record.body["status"] == "FAILED"
        return Observed(fault=record.body["status_reason"] if failed else None)

    async def differences(
        self, context: Context, resource: Deployment, unknown: Collection[str]
    ) -> Mapping[str, Any]:
        server = (await software.get_deployment(context.records, _id(resource)))["server_id"]
        return {} if server == resource.properties.server else {"server": server}

    async def find(self, context: Context, resource: Deployment) -> Sequence[str]:
        return [resource.token] if await context.records.list(CONFIG, resource.token) else []

    async def signal(self, context: Context, resource: Deployment, body: Any) -> Received:
        outcome = await software.signal_deployment(context.records, _id(resource), body)
        return Received(f"Signal: {outcome}")

    async def attribute(self, context: Context, resource: Deployment, name: str) -> Any:
        if name == "show":
            return await software.shown(context.records, DEPLOYMENT, resource.physical_id)
        record = await context.records.get(DEPLOYMENT, _id(resource))
        outputs = (record and record.body["output_values"]) or {}
        if name in outputs or name in self.attributes:
            return outputs.get(name)
        source = await _source(context.records, resource.properties)
        if all(output["name"] != name for output in source["outputs"]):
            raise Failure(
                f"The Referenced Attribute ({resource.name} {name}) is incorrect. "
                "The deployment's config has no such output.",
                kind="InvalidTemplateAttribute",
            )
        return None

    def filled(self, properties: Any, config: Any, values: Mapping[str, Any]) -> Any:
        """The config as the server gets it."""
        return config or ""

    async def _act(self, context: Context, resource: Deployment, action: Action) -> Step:
        if resource.progress is not None:
            return await _report(context, resource)
        want = resource.properties
        source = await _source(context.records, want)
        if action not in _actions(want, source):
            return Done()
        software.require_transport(want.signal_transport)
        if action == "DELETE" and not await _server_exists(context, want.server):
            return Done()
        run = resource.data.get("runs", 0) + 1
        if want.signal_transport == "TEMP_URL_SIGNAL":
            # Each run has an object of its own, so that no report is taken for a later run's.
            report = SwiftObject.own(await context.cloud(), resource, f"run-{run}")
            if (url := await report.url(context, "PUT")) != resource.data.get(SIGNAL_URL):
                await temp_urls.delete(context, resource.data.get(SIGNAL_URL))
                return Pending(0, None, _id(resource), {**resource.data, SIGNAL_URL: url})
            await report.prepare(context)
        inputs = _inputs(want, source) + _own_inputs(context, resource, action)
        values = {each["name"]: each["value"] for each in inputs}
        derived = {
            "name": want.name or source["name"] or resource.physical_name,
            "group": source["group"] or software.UNGROUPED,
            "config": self.filled(want, source["config"], values),
            "inputs": inputs,
            "outputs": source["outputs"],
            "options": source["options"],
        }
        data = {**resource.data, "runs": run}
        await _publish(context.records, resource, action, derived, run)
        await agents.refresh(context.records, context.cloud, want.server)
        if want.signal_transport == "NO_SIGNAL":
            return Done(_id(resource), data=data)
        # If this call is a repeat, the report may have come already, so look before waiting.
        return Pending(0, physical_id=_id(resource), data=data)


class StructuredDeploymentProperties(DeploymentProperties):
    input_key: Text = "get_input"
    """The one-key map in the config that stands for an input's value."""
    input_values_validate: Literal["LAX", "STRICT"] = "LAX"
    """With STRICT, asking for an unknown input is an error instead of null."""


class StructuredDeployment(SoftwareDeployment):
    """Applies a structured config to a server, with the values of its inputs filled in."""

    Properties = StructuredDeploymentProperties

    def filled(
        self, properties: StructuredDeploymentProperties, config: Any, values: Mapping[str, Any]
    ) -> Any:
        def fill(node: Any) -> Any:
            if isinstance(node, list):
                return [fill(each) for each in node]
            if not isinstance(node, dict):
                return node
            name = node.get(properties.input_key)
            if len(node) > 1 or not isinstance(name, str):
                return {key: fill(each) for key, each in node.items()}
            if name not in values and properties.input_values_validate == "STRICT":
                raise Failure(
                    f"The Parameter ({name}) was not provided.", kind="UserParameterMissing"
                )
            return values.get(name)

        return fill(config) or {}


def _id(resource: Deployment) -> str:
    return resource.physical_id or resource.token


async def _source(records: Records, want: DeploymentProperties) -> Document:
    return await software.get_config(records, want.config) if want.config else _NO_CONFIG


def _actions(want: DeploymentProperties, source: Document) -> Sequence[str]:
    if source["group"] == "component":
        return [action for each in source["config"]["configs"] for action in each["actions"]]
    return want.actions


def _inputs(want: DeploymentProperties, source: Document) -> list[Document]:
    """The config's inputs with their values, then the values that it does not declare."""
    given = dict(want.input_values or {})
    declared = [
        {**each, "value": given.pop(each["name"], each.get("default"))} for each in source["inputs"]
    ]
    return declared + [{"name": name, "value": value} for name, value in given.items()]


def _own_inputs(context: Context, resource: Deployment, action: Action) -> list[Document]:
    want = resource.properties
    inputs = [
        ("deploy_server_id", want.server, "The server that is deployed to"),
        ("deploy_action", action, "The action under way"),
        ("deploy_stack_id", f"{context.stack_name}/{context.stack_id}", "The deployment's stack"),
        ("deploy_resource_name", resource.name, "The deployment's name in its stack"),
        ("deploy_signal_transport", want.signal_transport, "How outputs are reported"),
    ]
    if want.signal_transport != "NO_SIGNAL":
        in_swift = resource.data.get(SIGNAL_URL)
        inputs += [
            ("deploy_signal_id", in_swift or context.signal_url, "The URL to report outputs to"),
            (
                "deploy_signal_verb",
                "PUT" if in_swift else "POST",
                "The HTTP method to report them with",
            ),
        ]
    return [{"name": name, "value": value, "description": text} for name, value, text in inputs]


async def _publish(
    records: Records, resource: Deployment, action: Action, derived: Document, run: int
) -> None:
    """Point the deployment at the derived config. A repeat keeps a report that came meanwhile."""
    id, want = _id(resource), resource.properties
    config_id = str(uuid.uuid5(uuid.NAMESPACE_OID, json.dumps([id, run, derived])))
    record = await records.get(DEPLOYMENT, id)
    if record is None or record.body["config_id"] != config_id:
        waits = want.signal_transport != "NO_SIGNAL"
        fields = {
            "config_id": config_id,
            "input_values": want.input_values or {},
            "action": action,
            "status": "IN_PROGRESS" if waits else "COMPLETE",
            "status_reason": "Deploy data available" if waits else "Not waiting for outputs signal",
        }
        await software.create_config(records, derived, config_id, key=id)
        if record is None:
            await software.create_deployment(records, {**fields, "server_id": want.server}, id)
        else:
            await software.update_deployment(records, id, fields)
    await _drop_derived(records, id, keep=config_id)


async def _drop_derived(records: Records, deployment_id: str, keep: str | None = None) -> None:
    for config in await records.list(CONFIG, deployment_id):
        if config.id != keep:
            await records.delete(CONFIG, config.id)


async def _report(context: Context, resource: Deployment) -> Step:
    records, id, in_swift = context.records, _id(resource), resource.data.get(SIGNAL_URL)
    for report in await temp_urls.read_signals(context, in_swift, versioned=False):
        await software.signal_deployment(records, id, report)
    deployment = await software.get_deployment(records, id)
    if deployment["status"] == "FAILED":
        raise Failure(f"Deployment to server failed: {deployment['status_reason']}", kind="Error")
    if deployment["status"] == "COMPLETE":
        return Done(id)
    seconds = temp_urls.POLL_SECONDS if in_swift else LONGEST_NAP
    return Pending(seconds, for_signal=True, signal_to=resource)


async def _applied_inputs(records: Records, resource: Deployment) -> list[dict[str, Any]]:
    record = await records.get(DEPLOYMENT, _id(resource))
    if record is None:
        return []
    return list((await software.get_config(records, record.body["config_id"]))["inputs"])


async def _replacing_input_changed(records: Records, resource: Deployment) -> bool:
    before = {each["name"]: each.get("value") for each in await _applied_inputs(records, resource)}
    return any(
        each.get("replace_on_change") and before.get(each["name"], each["value"]) != each["value"]
        for each in _inputs(resource.properties, await _source(records, resource.properties))
    )


async def _require_agent(context: Context, server_id: str) -> None:
    """A server that gets no deployments would leave this one waiting until the stack times out."""
    server = await context.lookup(server_id)
    user_data_format = server and getattr(server.properties, "user_data_format", None)
    if server and user_data_format not in (None, "SOFTWARE_CONFIG"):
        raise Failure(
            f"Resource {server.name}'s property user_data_format should be set to "
            "SOFTWARE_CONFIG since there are software deployments on it.",
            kind="StackValidationFailed",
        )


async def _server_exists(context: Context, server_id: str) -> bool:
    """False if Nova says that the server is gone, for then no report will ever come."""
    server = await context.lookup(server_id)
    if server and server.type == "OS::Heat::DeployedServer":
        return True
    try:
        cloud = await context.cloud()
    except Failure:
        return True
    return await nova.server(cloud, server_id) is not None
