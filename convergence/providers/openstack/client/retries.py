"""Which requests are sent again, and after how long."""

import random
import time
from email.utils import mktime_tz, parsedate_tz

from convergence.providers.openstack.client.reply import Reply

TURNED_AWAY = (429, 498, 503)
"""The request was not acted on, so even a create may be sent again. 498 is Swift's rate limit."""
READ_FAULTS = (413, 500)
"""To a read, these say nothing of the thing: 413 is an old rate limit, and 500 a passing fault."""
LOST_BY_A_GATEWAY = (502, 504)
ATTEMPTS_IF_TURNED_AWAY = 8
ATTEMPTS_IF_UNREACHABLE = 4
FIRST_BACKOFF_SECONDS = 0.2
LONGEST_PAUSE = 60.0


def is_temporary(method: str, status: int) -> bool:
    """Whether the same request is safe to send again, and may then succeed."""
    return status in TURNED_AWAY or (method in ("GET", "HEAD") and status in READ_FAULTS)


def backoff(attempt: int) -> float:
    return FIRST_BACKOFF_SECONDS * 2.0 ** (attempt - 1) * random.uniform(0.5, 1)


def retry_after(reply: Reply) -> float | None:
    """The header holds seconds or a date."""
    value = reply.headers.get("retry-after", "")
    if value.isdecimal():
        return min(int(value), LONGEST_PAUSE)
    date = parsedate_tz(value)
    return min(max(mktime_tz(date) - time.time(), 0), LONGEST_PAUSE) if date else None
