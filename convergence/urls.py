"""Which URLs the operator allows the server to call."""

import re
from urllib.parse import unquote

from yarl import URL

# Servers differ in what they take for a step up, so every spelling of one is refused.
_STEP_UP = re.compile(r"[/\\]\.\.(?:[/\\;]|$)")


def is_allowed(address: str, prefixes: tuple[str, ...]) -> bool:
    """A prefix allows its own scheme, host and port, and the paths at and below its own."""
    try:
        url = URL(address)
        if url.scheme not in ("http", "https") or "@" in url.raw_authority:
            return False
        return not _STEP_UP.search(unquote(url.path)) and any(
            (url.scheme, url.host, url.port) == (prefix.scheme, prefix.host, prefix.port)
            and f"{url.raw_path}/".startswith(f"{prefix.raw_path.rstrip('/')}/")
            for prefix in map(URL, prefixes)
        )
    except ValueError:
        return False
