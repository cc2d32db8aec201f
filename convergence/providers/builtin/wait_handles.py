"""Handles: where the signals that a wait condition counts are sent."""

import json
import shlex
from collections.abc import Mapping
from typing import Any, Literal

from convergence.providers import (
    Attribute,
    Context,
    Diff,
    Done,
    Failure,
    Properties,
    Provider,
    Received,
    Resource,
    Step,
)
from convergence.providers.builtin.signals import refuse_while_stopping
from convergence.providers.builtin.software import require_transport

NATIVE_HANDLE = "OS::Heat::WaitConditionHandle"
HANDLE_TYPES = (
    NATIVE_HANDLE,
    "OS::Heat::UpdateWaitConditionHandle",
    "AWS::CloudFormation::WaitConditionHandle",
)

_FIELDS = ("id", "status", "reason", "data")
_CFN_FIELDS = ("UniqueId", "Status", "Reason", "Data")
# Boot scripts expect a token to put in a header, but the URL's signature is all that counts.
_NO_TOKEN = "unused"


def reports(handle: Resource[Any]) -> dict[str, dict[str, Any]]:
    """The latest status, reason and data under each id.

    Signals without an id are numbered here and not on arrival, when two could get one number.
    """
    latest: dict[str, dict[str, Any]] = {}
    for signal in handle.signals:
        number = len(latest) + 1
        while str(number) in latest:
            number += 1
        latest[str(signal.get("id", number))] = {
            "status": signal.get("status", "SUCCESS"),
            "reason": signal.get("reason", f"Signal {number} received"),
            "data": signal.get("data"),
        }
    return latest


class HandleProperties(Properties):
    signal_transport: Literal[
        "CFN_SIGNAL", "TEMP_URL_SIGNAL", "HEAT_SIGNAL", "NO_SIGNAL", "ZAQAR_SIGNAL", "TOKEN_SIGNAL"
    ] = "TOKEN_SIGNAL"
    """How signals arrive. TOKEN_SIGNAL, CFN_SIGNAL and HEAT_SIGNAL all use a signed URL; with
    NO_SIGNAL nothing is waited for. The transports through Swift and Zaqar fail."""


class WaitConditionHandle(Provider):
    """Takes signals for a wait condition: JSON with any of `status`, `reason`, `data` and `id`."""

    has_effects = False
    Properties = HandleProperties
    attributes = {
        "token": Attribute("With TOKEN_SIGNAL, a stand-in for a token; the URL needs none."),
        "endpoint": Attribute("With TOKEN_SIGNAL, the signed URL.", secret=True),
        "curl_cli": Attribute(
            "With TOKEN_SIGNAL, a command that signals success, or what `--data-binary` adds.",
            secret=True,
        ),
        "signal": Attribute(
            "With CFN_SIGNAL or HEAT_SIGNAL, JSON text whose `alarm_url` is the signed URL.",
            secret=True,
        ),
    }

    async def create(self, context: Context, resource: Resource[HandleProperties]) -> Step:
        transport, url = resource.properties.signal_transport, context.signal_url
        require_transport(transport)
        attributes: dict[str, Any] = dict.fromkeys(self.attributes)
        if transport == "TOKEN_SIGNAL":
            headers = "-H 'Content-Type: application/json' -H 'Accept: application/json'"
            command = f"curl -i -X POST {headers} {shlex.quote(url)}"
            attributes.update(token=_NO_TOKEN, endpoint=url, curl_cli=command, signal="null")
        else:
            attributes["signal"] = json.dumps(
                {} if transport == "NO_SIGNAL" else {"alarm_url": url}
            )
        return Done(resource.token, attributes)

    async def signal(self, context: Context, resource: Resource[Any], body: Any) -> Received:
        refuse_while_stopping(context)
        body = {} if body is None else body
        if not isinstance(body, dict) or not body.keys() <= set(_FIELDS):
            raise _malformed(f"send a JSON object with any of {', '.join(_FIELDS)}")
        return _received(resource, body)

    async def served_metadata(self, context: Context, resource: Resource[Any]) -> Mapping[str, Any]:
        return reports(resource)


class CfnWaitConditionHandle(Provider):
    """Takes signals for a wait condition in CloudFormation's form. Its reference is their URL."""

    has_effects = False
    attributes = {"Url": Attribute("The signed URL, which is also its reference.", secret=True)}

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        return Done(resource.token, {"Url": context.signal_url}, reference=context.signal_url)

    async def signal(self, context: Context, resource: Resource[Any], body: Any) -> Received:
        refuse_while_stopping(context)
        if body is None:
            return Received("No signal details provided")
        if not isinstance(body, dict) or body.keys() != set(_CFN_FIELDS):
            raise _malformed(f"send a JSON object with exactly {', '.join(_CFN_FIELDS)}")
        names = zip(_FIELDS, _CFN_FIELDS, strict=True)
        return _received(resource, {ours: body[theirs] for ours, theirs in names})

    async def served_metadata(self, context: Context, resource: Resource[Any]) -> Mapping[str, Any]:
        return {
            id: {field.capitalize(): value for field, value in report.items()}
            for id, report in reports(resource).items()
        }


class UpdateWaitConditionHandle(CfnWaitConditionHandle):
    """A handle that every update replaces, so that its wait condition waits for new signals."""

    def needs_replace(self, properties: Any, diff: Diff) -> bool:
        return True


def _received(handle: Resource[Any], signal: dict[str, Any]) -> Received:
    status = signal.get("status", "SUCCESS")
    if status not in ("SUCCESS", "FAILURE"):
        raise _malformed("the status must be SUCCESS or FAILURE")
    reason = signal.get("reason", f"Signal {len(reports(handle)) + 1} received")
    return Received(f"Signal: status:{status} reason:{reason}", {**signal, "status": status})


def _malformed(advice: str) -> Failure:
    return Failure(f"Metadata format invalid: {advice}.", kind="Invalid")
