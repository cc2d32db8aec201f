"""Ctrl-C and SIGTERM."""

import asyncio
import signal

INTERRUPTED = 130
"""The exit code that shells give a command that Ctrl-C ended."""


def cancel_on_signals() -> None:
    """The first signal cancels the current task, which drains. A second ends the process."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    numbers = signal.SIGINT, signal.SIGTERM

    def stop() -> None:
        for number in numbers:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_DFL)
        task.cancel()

    for number in numbers:
        loop.add_signal_handler(number, stop)
