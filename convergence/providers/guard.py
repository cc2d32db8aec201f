"""A request may queue or sleep for longer than the lease of the worker that makes it."""

from collections.abc import Callable
from contextvars import ContextVar

SEND_GUARD: ContextVar[Callable[[], None]] = ContextVar("send_guard", default=lambda: None)
"""Called just before each send. It raises if the task may have gone to another worker."""
