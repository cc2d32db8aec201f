"""Runs pure work inline on the event loop, and stops it early if it turns out to need a thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class NeedsThread(BaseException):
    """Not an `Exception`, so that no handler reports it as an error in the template."""


class _ThreadState(threading.local):
    is_inline = False


_state = _ThreadState()


def run_inline(work: Callable[[], T]) -> T:
    """Raises `NeedsThread` before the work does anything slow, so it must be safe to repeat."""
    _state.is_inline = True
    try:
        return work()
    finally:
        _state.is_inline = False


def is_inline() -> bool:
    return _state.is_inline


def require_thread() -> None:
    """Call this before anything that may be slow. It stops work that is running inline."""
    if _state.is_inline:
        raise NeedsThread
