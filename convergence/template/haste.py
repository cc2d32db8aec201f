"""Lets an event loop try pure work itself, and learn early that it belongs in a thread."""

import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class TakesLong(BaseException):
    """Not an `Exception`, so that nothing on the way out takes it for a fault of the template."""


class _Thread(threading.local):
    hasty = False


_thread = _Thread()


def hastily(work: Callable[[], T]) -> T:
    """Raises `TakesLong` rather than begin anything slow. The work must bear being done again."""
    _thread.hasty = True
    try:
        return work()
    finally:
        _thread.hasty = False


def is_hasty() -> bool:
    return _thread.hasty


def take_time() -> None:
    """Call this before whatever may be slow."""
    if _thread.hasty:
        raise TakesLong
