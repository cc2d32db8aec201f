"""Handles: where the signals that a wait condition counts are sent."""

import json
import shlex
from collections.abc import Iterable, Mapping
from typing import Any, Literal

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
    Resource,
    Step,
)
from convergence.providers.builtin import temp_urls
from convergence.providers.builtin.signals import refuse_while_stopping
from convergence.providers.builtin.software import require_transport
from convergence.providers.builtin.temp_urls import SIGNAL_URL, SwiftObject

NATIVE_HANDLE = "OS::Heat::WaitConditionHandle"
HANDLE_TYPES = (
    NATIVE_HANDLE,
    "OS::Heat::UpdateWaitConditionHandle",
    "AWS::CloudFormation::WaitConditionHandle",
)

Reports = dict[str, dict[str, Any]]

_FIELDS = ("id", "status", "reason", "data")
_CFN_FIELDS = ("UniqueId", "Status", "Reason", "Data")
# Boot scripts expect a token to put in a header, but the URL's signature is all that counts.
_NO_TOKEN = "unused"


def reports(signals: Iterable[Mapping[str, Any]]) -> Reports:
    """The latest status, reason and data under each id.

    Signals without an id are numbered here and not on arrival, when two could get one number.
    """
    latest: Reports = {}
    for signal in signals:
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
    """How signals arrive. TOKEN_SIGNAL, CFN_SIGNAL and HEAT_SIGNAL all use a signed URL, and
    TEMP_URL_SIGNAL a Swift object. With NO_SIGNAL nothing is waited for. ZAQAR_SIGNAL fails."""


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
            "With any other transport, JSON text whose `alarm_url` takes the signals.",
            secret=True,
        ),
    }

    async def create(self, context: Context, resource: Resource[HandleProperties]) -> Step:
        transport, url = resource.properties.signal_transport, context.signal_url
        require_transport(transport)
        if transport == "TEMP_URL_SIGNAL":
            if pending := await _open_in_swift(context, resource, resource.token):
                return pending
            url = resource.data[SIGNAL_URL]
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

    async def delete(self, context: Context, resource: Resource[Any]) -> Step:
        await temp_urls.delete(context, resource.data.get(SIGNAL_URL))
        return Done()

    async def signal(self, context: Context, resource: Resource[Any], body: Any) -> Received:
        refuse_while_stopping(context)
        body = {} if body is None else body
        if not isinstance(body, dict) or not body.keys() <= set(_FIELDS):
            raise _malformed(f"send a JSON object with any of {', '.join(_FIELDS)}")
        return _received(resource, body)

    async def served_metadata(self, context: Context, resource: Resource[Any]) -> Mapping[str, Any]:
        return reports(resource.signals)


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
            for id, report in reports(resource.signals).items()
        }


class UpdateWaitConditionHandle(CfnWaitConditionHandle):
    """A handle that every update replaces, so that its wait condition waits for new signals."""

    def needs_replace(self, properties: Any, diff: Diff) -> bool:
        return True


class SwiftSignalHandle(Provider):
    """A Swift object that takes signals for an `OS::Heat::SwiftSignal`. Its reference is a URL."""

    site = "cloud"
    # It holds the signals. Also, a new one has a new URL, which would replace the server it is in.
    holds_data = True
    attributes = {
        "token": Attribute("Empty: the URL needs none."),
        "endpoint": Attribute("The temporary URL, which takes a PUT.", secret=True),
        "curl_cli": Attribute(
            "A command that signals success, or what `--data-binary` adds.", secret=True
        ),
    }

    async def create(self, context: Context, resource: Resource[Any]) -> Step:
        if pending := await _open_in_swift(context, resource, resource.physical_name):
            return pending
        url = resource.data[SIGNAL_URL]
        attributes = {
            "token": "",
            "endpoint": url,
            "curl_cli": f"curl -i -X PUT {shlex.quote(url)}",
        }
        return Done(attributes=attributes, reference=url)

    async def delete(self, context: Context, resource: Resource[Any]) -> Step:
        await temp_urls.delete(context, resource.data.get(SIGNAL_URL))
        return Done()

    async def observe(self, context: Context, resource: Resource[Any]) -> Observed | None:
        """Its id does not say where it is. Heat's exports have the URL as `endpoint`."""
        if not (url := resource.data.get(SIGNAL_URL) or resource.data.get("endpoint")):
            return None
        signals = await SwiftObject.at(await context.cloud(), url)
        return Observed() if await signals.has_container() else None


async def _open_in_swift(context: Context, handle: Resource[Any], id: str) -> Pending | None:
    """The URL is stored before its container is made, so that a delete finds it."""
    signals = SwiftObject.own(await context.cloud(), handle, "signal")
    if SIGNAL_URL not in handle.data:
        return Pending(0, physical_id=id, data={SIGNAL_URL: await signals.url(context, "PUT")})
    await signals.prepare(context, versioned=True)
    return None


def _received(handle: Resource[Any], signal: dict[str, Any]) -> Received:
    status = signal.get("status", "SUCCESS")
    if status not in ("SUCCESS", "FAILURE"):
        raise _malformed("the status must be SUCCESS or FAILURE")
    reason = signal.get("reason", f"Signal {len(reports(handle.signals)) + 1} received")
    return Received(f"Signal: status:{status} reason:{reason}", {**signal, "status": status})


def _malformed(advice: str) -> Failure:
    return Failure(f"Metadata format invalid: {advice}.", kind="Invalid")
