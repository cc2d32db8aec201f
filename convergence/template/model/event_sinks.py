"""An environment's `event_sinks`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from yarl import URL

MOST_SINKS = 20
_LONGEST_URL = 2048


def is_webhook(sink: Any) -> bool:
    return isinstance(sink, dict) and sink.get("type") == "webhook"


def what_is_wrong(webhook: Mapping[str, Any]) -> str | None:
    if unknown := sorted(map(str, webhook.keys() - {"type", "target"})):
        return f'A webhook has the keys "type" and "target", and not "{unknown[0]}".'
    target = webhook.get("target")
    with suppress(ValueError):
        if isinstance(target, str) and target.isprintable() and len(target) <= _LONGEST_URL:
            url = URL(target)
            if url.scheme in ("http", "https") and url.host and "@" not in url.raw_authority:
                return None
    return (
        "A webhook's target must be an http:// or https:// URL, "
        f"of {_LONGEST_URL} characters at most and with no user or password."
    )


def webhook_targets(environment: Mapping[str, Any]) -> list[str]:
    sinks = filter(is_webhook, environment.get("event_sinks") or ())
    return list(dict.fromkeys(sink["target"] for sink in sinks if not what_is_wrong(sink)))
