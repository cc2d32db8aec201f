"""The EC2-signed URLs that Heat has given to guests and alarms."""

import hmac
import re
from base64 import b32encode, b64encode
from functools import cached_property
from urllib.parse import quote, unquote, urlencode, urlsplit
from uuid import UUID

from convergence.takeover.errors import NotReady
from convergence.takeover.heat.model import HeatResource, HeatStack, HeatTree

_SIGNED_URL = re.compile(
    r"https?://[^\s'\"\\]+/(?:signal|waitcondition)/arn%3A[^\s'\"\\?]+\?SignatureMethod=HmacSHA256"
    r"&SignatureVersion=2&AWSAccessKeyId=(\w+)(?:&Timestamp=[\w%-]+)?&Signature=[\w%]+?%3D"
)
_LONGEST_NAME = 255


def physical_name(stack: HeatStack, resource: HeatResource) -> str:
    """Heat does not store it. It ends in 60 bits of the resource's UUID."""
    suffix = b32encode((UUID(resource.uuid).time << 4).to_bytes(8))[:12].decode().lower()
    name = f"{stack.name}-{resource.name}-{suffix}"
    return name if len(name) <= _LONGEST_NAME else f"{name[:2]}-{name[3 - _LONGEST_NAME :]}"


class AlarmUrls:
    """Heat signs a policy's or a workflow's URL anew each time, and always to the same result."""

    def __init__(self, tree: HeatTree, wait_condition_url: str | None) -> None:
        self._tree, self._wait_condition_url = tree, wait_condition_url

    def of(self, stack: HeatStack, policy: HeatResource) -> str | None:
        """None if Heat has never given one out."""
        data = policy.data
        if "ec2_signed_url" in data:  # Earlier releases stored it.
            return data["ec2_signed_url"]
        if not ("access_key" in data and "secret_key" in data):
            return None
        return self._in_use.get(data["access_key"]) or self._signed(stack, policy)

    def of_handle(self, handle: HeatResource) -> str | None:
        """Heat may have signed it twice, at different times, and stored the one that is unused."""
        data = handle.data
        return self._in_use.get(data.get("access_key", "")) or data.get("ec2_signed_url")

    @cached_property
    def _in_use(self) -> dict[str, str]:
        """By access key. These stay right even if Heat's address has changed since."""
        text = repr([resource.properties for resource in self._tree.resources()])
        return {found[1]: found[0] for found in _SIGNED_URL.finditer(text)}

    def _signed(self, stack: HeatStack, policy: HeatResource) -> str:
        if not self._wait_condition_url:
            raise NotReady(
                "its signed URL would change, since the catalog gave no cloudformation endpoint; "
                "set heat_waitcondition_server_url in heat.conf to the address that Heat signs for"
            )
        base = self._wait_condition_url.replace("/waitcondition", "/signal")
        project, name, own = (quote(p, "") for p in (self._tree.project, stack.name, policy.name))
        arn = quote(f"arn:openstack:heat::{project}:stacks/{name}/{stack.id}/resources/{own}")
        query = {
            "SignatureMethod": "HmacSHA256",
            "SignatureVersion": "2",
            "AWSAccessKeyId": policy.data["access_key"],
        }
        address = urlsplit(base)
        path, sorted_query = unquote(f"{address.path}/{arn}"), urlencode(sorted(query.items()))
        text = "\n".join(["POST", address.netloc.lower(), path, sorted_query])
        signature = hmac.digest(policy.data["secret_key"].encode(), text.encode(), "sha256")
        return f"{base.lower()}/{arn}?{urlencode(query | {'Signature': b64encode(signature)})}"
