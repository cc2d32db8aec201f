"""Software configs and deployments, as documents in a project's records.

The resource types, the servers and the HTTP API all go through these functions, which take and
give the shapes of Heat's API. A refusal is a `Failure` whose kind is Heat's error type.
"""

import re
import uuid
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from convergence.providers import (
    Failure,
    Number,
    Properties,
    Record,
    Records,
    Text,
)

CONFIG = "software_config"
"""The kind of a config's record. A derived config's key is its deployment's id."""
DEPLOYMENT = "software_deployment"
"""The kind of a deployment's record. Its key is the server's id."""

UNGROUPED = "Heat::Ungrouped"
STANDARD_OUTPUTS = ("deploy_stdout", "deploy_stderr", "deploy_status_code")

Document = dict[str, Any]
ValueType = Literal["String", "Number", "CommaDelimitedList", "Json", "Boolean"]
M = TypeVar("M", bound=BaseModel)

_INSTEAD_OF_ZAQAR = {
    "ZAQAR_SIGNAL": "CFN_SIGNAL, HEAT_SIGNAL or TEMP_URL_SIGNAL",
    "ZAQAR_MESSAGE": "POLL_SERVER_CFN, POLL_SERVER_HEAT or POLL_TEMP_URL",
}
# Each type's reader for an input's default, and what a null becomes.
_DEFAULTS: dict[ValueType, tuple[TypeAdapter[Any], object]] = {
    "String": (TypeAdapter(Text), ""),
    "Number": (TypeAdapter(Number), 0),
    "CommaDelimitedList": (TypeAdapter(list[Any]), []),
    "Json": (TypeAdapter(dict[Any, Any] | list[Any] | str), {}),
    "Boolean": (TypeAdapter(bool), False),
}


class Input(Properties):
    name: Text
    """What the config calls the input."""
    description: Text | None = None
    """What it is for."""
    type: ValueType = "String"
    """The type of its value."""
    default: Any = None
    """Its value in a deployment that gives none."""
    replace_on_change: bool = False
    """Whether a new value replaces the deployment instead of updating it."""


class Output(Properties):
    name: Text
    """What the config calls the output; also an attribute of its deployments."""
    description: Text | None = None
    """What it is for."""
    type: ValueType = "String"
    """The type of its value."""
    error_output: bool = False
    """Whether the deployment fails when the server sends this output."""


class _ConfigFields(BaseModel):
    name: Text | None = None
    group: Text | None = None
    config: Any = None
    inputs: list[Document] | None = None
    outputs: list[Document] | None = None
    options: Document | None = None


class _DeploymentChanges(BaseModel):
    config_id: str | None = None
    input_values: Document | None = None
    output_values: Document | None = None
    action: str | None = None
    status: str | None = None
    status_reason: Text | None = None


class _DeploymentFields(_DeploymentChanges):
    config_id: str
    server_id: Annotated[Text, Field(min_length=1, max_length=255)]
    stack_user_project_id: Annotated[str, Field(max_length=64)] | None = None


def is_id(text: str) -> bool:
    """Whether a text that may be a script or a config's id has the form of an id."""
    return re.fullmatch(r"[0-9a-fA-F-]{32,36}", text) is not None


async def create_config(
    records: Records, fields: Mapping[str, Any], id: str | None = None, key: str | None = None
) -> Document:
    """Store a config, with its inputs and outputs checked and in their full form."""
    given = _read(_ConfigFields, fields, "software config")
    body = {
        **dict(given),
        "inputs": [_input(each) for each in given.inputs or ()],
        "outputs": [_output(each) for each in given.outputs or ()],
        "options": given.options or {},
    }
    id = id or str(uuid.uuid4())
    await records.put(CONFIG, id, body, key)
    return await get_config(records, id)


async def get_config(records: Records, id: str) -> Document:
    return _shown(await _required(records, CONFIG, id))


async def list_configs(records: Records) -> list[Document]:
    """Every config in brief, oldest first."""
    return [
        {name: config[name] for name in ("id", "name", "group", "creation_time")}
        for config in map(_shown, await records.list(CONFIG))
    ]


async def delete_config(records: Records, id: str) -> None:
    await _required(records, CONFIG, id)
    if any(each.body["config_id"] == id for each in await records.list(DEPLOYMENT)):
        raise Failure(
            f"Software config with id {id} can not be deleted as it is referenced.",
            kind="InvalidRestrictedAction",
        )
    await records.delete(CONFIG, id)


async def create_deployment(
    records: Records, fields: Mapping[str, Any], id: str | None = None
) -> Document:
    given = _read(_DeploymentFields, fields, "software deployment")
    await _required(records, CONFIG, given.config_id)
    body = {
        "input_values": {},
        "output_values": None,
        "action": "INIT",
        "status": "COMPLETE",
        "status_reason": "",
        **{name: value for name, value in given if value is not None},
    }
    body.pop("stack_user_project_id", None)
    id = id or str(uuid.uuid4())
    await records.put(DEPLOYMENT, id, body, given.server_id)
    return await get_deployment(records, id)


async def get_deployment(records: Records, id: str) -> Document:
    return _shown(await _required(records, DEPLOYMENT, id))


async def list_deployments(records: Records, server_id: str | None = None) -> list[Document]:
    return [_shown(each) for each in await records.list(DEPLOYMENT, server_id)]


async def update_deployment(records: Records, id: str, fields: Mapping[str, Any]) -> Document:
    """Change the fields that are given and not null."""
    given = _read(_DeploymentChanges, fields, "software deployment")
    changes = {name: value for name, value in given if value is not None}
    while True:
        record = await _required(records, DEPLOYMENT, id)
        if given.config_id is not None:
            await _required(records, CONFIG, given.config_id)
        if await records.replace(DEPLOYMENT, record, {**record.body, **changes}):
            return await get_deployment(records, id)


async def delete_deployment(records: Records, id: str) -> None:
    await _required(records, DEPLOYMENT, id)
    await records.delete(DEPLOYMENT, id)


async def signal_deployment(records: Records, id: str, details: object) -> str:
    """Take a server's report of a deployment, and say what came of it."""
    details = {} if details is None else details
    if not isinstance(details, Mapping):
        raise Failure("A deployment's signal must be a JSON object of outputs.", kind="Invalid")
    record = await _required(records, DEPLOYMENT, id)
    # The report is of the config that was deployed when it came, and never of a later one.
    awaited = "IN_PROGRESS", record.body["config_id"]
    while (record.body["status"], record.body["config_id"]) == awaited:
        config = await get_config(records, record.body["config_id"])
        outcome, changes = _read_report(record.body, config, details)
        if await records.replace(DEPLOYMENT, record, {**record.body, **changes}):
            return f"deployment {id} {outcome}"
        record = await _required(records, DEPLOYMENT, id)
    return f"deployment {id} is not waiting for a signal"


def _read_report(
    deployment: Mapping[str, Any], config: Document, details: Mapping[str, Any]
) -> tuple[str, Document]:
    """The outcome in words, and the fields of the deployment that it changes."""
    sent = [output for output in config["outputs"] if output["name"] in details]
    faults = [f"{each['name']} : {details[each['name']]}" for each in sent if each["error_output"]]
    outcome = "failed" if faults else "succeeded"
    if (code := details.get("deploy_status_code")) and str(code) != "0":
        faults.insert(
            0, f"deploy_status_code : Deployment exited with non-zero status code: {code}"
        )
        outcome = f"failed ({code})"
    names = [*(output["name"] for output in sent), *STANDARD_OUTPUTS]
    outputs = {**(deployment["output_values"] or {}), **{name: details.get(name) for name in names}}
    return outcome, {
        "output_values": outputs,
        "status": "FAILED" if faults else "COMPLETE",
        "status_reason": ", ".join(faults) or "Outputs received",
    }


async def deployed_configs(records: Records, server_id: str) -> list[Document]:
    """The configs that a server's agent is to apply, in the order of their names."""
    deployments = await records.list(DEPLOYMENT, server_id)
    found = [await records.get(CONFIG, each.body["config_id"]) for each in deployments]
    return sorted((_shown(each) for each in found if each), key=lambda each: each["name"] or "")


def require_transport(transport: str) -> None:
    """Refuse a transport of signals or metadata that goes through Zaqar."""
    if others := _INSTEAD_OF_ZAQAR.get(transport):
        raise Failure(
            f"The transport {transport} needs Zaqar, which Convergence does not use. "
            f"Choose {others}.",
            kind="NotSupported",
        )


def _input(given: Document) -> Document:
    """As in Heat, a field that is left out stays out, and a null becomes its type's blank."""
    spec = _read(Input, {name: given[name] for name in given if name != "value"}, "input")
    full: Document = {"name": spec.name, "type": spec.type}
    if "description" in given:
        full["description"] = spec.description or ""
    if "default" in given:
        full["default"] = _default(spec)
    if spec.replace_on_change:
        full["replace_on_change"] = True
    if "value" in given:
        full["value"] = given["value"]
    return full


def _default(spec: Input) -> object:
    reader, blank = _DEFAULTS[spec.type]
    default = blank if spec.default is None else spec.default
    if default == "":
        return default
    if spec.type == "CommaDelimitedList" and isinstance(default, str):
        return default.split(",")
    try:
        return reader.validate_python(default)
    except ValidationError:
        raise Failure(
            f"The default of the input {spec.name} is not of its type, {spec.type}.", kind="Invalid"
        ) from None


def _output(given: Document) -> Document:
    spec = _read(Output, given, "output")
    full: Document = {"name": spec.name, "type": spec.type, "error_output": spec.error_output}
    if "description" in given:
        full["description"] = spec.description or ""
    return full


def _read(model: type[M], given: Mapping[str, Any], what: str) -> M:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise Failure(f"Invalid {what}: {'; '.join(faults)}", kind="Invalid") from None


async def _required(records: Records, kind: str, id: str) -> Record:
    if record := await records.get(kind, id):
        return record
    what = "Software config" if kind == CONFIG else "Deployment"
    raise Failure(f"{what} with id {id} not found", kind="NotFound")


async def shown(records: Records, kind: str, id: str | None) -> Document | None:
    """A resource's record, as its attribute `show`."""
    record = await records.get(kind, id) if id else None
    return _shown(record) if record else None


def _shown(record: Record) -> Document:
    shown = {"id": record.id, **record.body, "creation_time": _time(record.created_at)}
    # Configs never change; one is only written again when a create is repeated.
    if record.updated_at and "server_id" in record.body:
        shown["updated_time"] = _time(record.updated_at)
    return shown


def _time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"
