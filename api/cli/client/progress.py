"""Waits for an operation, showing how far it is."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from rich.console import Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_fixed

from api.cli.client.connection import Client, Json, Stack
from api.cli.errors import Unreachable
from api.cli.render import views
from api.cli.render.terminal import err, say, status_text, text

T = TypeVar("T")

_RETRY_SECONDS = 120
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.02, 0.25
_SECONDS_BETWEEN_LINES = 2
_SECONDS_UNTIL_STALLED = 4
_EVENTS_SHOWN = 5


@dataclass(frozen=True)
class Outcome:
    operation: Json
    follow_up: Json | None
    """The rollback or repair that the operation started, which has also finished."""
    summary: Json

    @property
    def status(self) -> str:
        return views.status_of(self.follow_up or self.operation)

    @property
    def tolerated(self) -> str:
        return views.tolerated(self.follow_up or self.operation)

    @property
    def succeeded(self) -> bool:
        return all(
            each["status"] == "COMPLETE" for each in (self.operation, self.follow_up) if each
        )


async def with_retries(read: Callable[[], Awaitable[T]]) -> T:
    """Retries a read while the server or its database restarts."""
    try:
        return await read()
    except Unreachable as error:
        say("warning", f"{error}; trying again for {_RETRY_SECONDS} s")
    return await AsyncRetrying(
        retry=retry_if_exception_type(Unreachable),
        stop=stop_after_delay(_RETRY_SECONDS),
        wait=wait_fixed(1),
        reraise=True,
    )(read)


async def follow(
    client: Client, stack: Stack, operation_id: object, *, until_paused: bool = False
) -> Outcome:
    if client.start_worker:
        await client.start_worker(stack.id)
    display = _Animated(client, stack) if err.is_interactive else _Lines()
    try:
        operation, summary = await _until_finished(
            client, stack, str(operation_id), display, until_paused
        )
        follow_up = next(
            (each for each in summary["operations"] if _follows(each, operation)), None
        )
        if follow_up:
            follow_up, summary = await _until_finished(client, stack, follow_up["id"], display)
    except asyncio.CancelledError:
        display.close()
        say("note", _how_to_resume(client, stack))
        raise
    finally:
        display.close()
    return Outcome(operation, follow_up, summary)


def _follows(later: Json, earlier: Json) -> bool:
    """A follow-up operation is created in the commit that ends the earlier one."""
    is_follow_up = later["action"] == "ROLLBACK" or later["origin"] == "repair"
    return bool(is_follow_up and later["created_at"] == earlier["finished_at"])


def _how_to_resume(client: Client, stack: Stack) -> str:
    if client.start_worker:
        return (
            f"Interrupted; nothing is lost. Run the command again to go on where {stack.name} "
            f"stopped, or `convergence down {stack.name}` to delete it."
        )
    return (
        f"Interrupted; the server goes on with {stack.name}. "
        f"See how far it is with `convergence status {stack.name}`."
    )


async def _until_finished(
    client: Client, stack: Stack, id: str, display: "_Animated | _Lines", until_paused: bool = False
) -> tuple[Json, Json]:
    stall = _Stall(client, stack, id)

    def has_stopped(operation: Json, summary: Json) -> bool:
        return bool(operation["finished_at"] or (until_paused and summary["paused"]))

    async def poll() -> tuple[Json, Json]:
        summary = await client.progress(stack)
        listed = next((each for each in summary["operations"] if each["id"] == id), None)
        operation = listed or await client.operation(stack, id)
        if not has_stopped(operation, summary):
            await display.show(operation, summary, views.pauses(summary) + await stall.of(summary))
        return operation, summary

    pause = _SHORTEST_PAUSE
    while True:
        operation, summary = await with_retries(poll)
        if has_stopped(operation, summary):
            return operation, summary
        await asyncio.sleep(pause)
        pause = min(pause * 1.3, _LONGEST_PAUSE)


class _Stall:
    """Asks what an operation is waiting for. That is costly, so only when it makes no progress."""

    def __init__(self, client: Client, stack: Stack, operation_id: str) -> None:
        self._client, self._stack, self._operation_id = client, stack, operation_id
        self._last_event, self._since = 0, time.monotonic()
        self._reasons: list[str] = []

    async def of(self, summary: Json) -> list[str]:
        if summary["last_event"] != self._last_event:
            self._last_event, self._since = summary["last_event"], time.monotonic()
            self._reasons = []
        elif time.monotonic() > self._since + _SECONDS_UNTIL_STALLED:
            # Started tasks of a superseded operation still run, and this one may wait for them.
            earlier = [op["id"] for op in summary["operations"] if op["status"] == "SUPERSEDED"]
            ids = [self._operation_id, *earlier]
            self._reasons = views.waits([await self._client.operation(self._stack, i) for i in ids])
            self._since = time.monotonic()
        return self._reasons


class _Lines:
    """Progress for logs: one line when something has changed, at a limited rate."""

    def __init__(self) -> None:
        self._phase: object = None
        self._tally, self._written_at = views.tally(None), 0.0

    async def show(self, operation: Json, summary: Json, pauses: list[str]) -> None:
        tally = views.tally(summary["progress"])
        is_due = time.monotonic() > self._written_at + _SECONDS_BETWEEN_LINES
        if (phase := (operation["id"], pauses)) != self._phase:
            shown = "\n".join([f"{summary['name']}: {views.status_of(operation)}", *pauses])
        elif is_due and tally != self._tally:
            shown, self._tally = f"{summary['name']}: {tally}", tally
        else:
            return
        err.print(text(shown))
        self._phase, self._written_at = phase, time.monotonic()

    def close(self) -> None:
        pass


class _Animated:
    """Progress for a terminal: a bar and the latest events, erased at the end."""

    def __init__(self, client: Client, stack: Stack) -> None:
        self._client, self._stack = client, stack
        self._live = Live(console=err, transient=True, auto_refresh=False, redirect_stdout=False)
        self._spinner, self._began = Spinner("dots"), time.monotonic()

    async def show(self, operation: Json, summary: Json, pauses: list[str]) -> None:
        events = await self._client.events(self._stack, sort_dir="desc", limit=_EVENTS_SHOWN)
        lines = [text(pause, "yellow") for pause in pauses]
        lines += [views.event(each, self._stack.id) for each in reversed(events)]
        self._live.start()
        self._live.update(Group(self._bar(operation, summary), _clipped(lines)), refresh=True)

    def _bar(self, operation: Json, summary: Json) -> RenderableType:
        progress = summary["progress"] or {"done": 0, "total": 0}
        row = Table.grid(padding=(0, 1))
        row.add_row(
            self._spinner,
            text(summary["name"], "bold"),
            status_text(views.status_of(operation)),
            ProgressBar(progress["total"] or None, progress["done"], width=20),
            text(views.duration(time.monotonic() - self._began), "dim"),
        )
        return Group(row, _clipped([text(views.tally(summary["progress"]))]))

    def close(self) -> None:
        self._live.stop()


def _clipped(lines: list[Text]) -> Table:
    table = Table.grid(padding=(0, 2), pad_edge=True)
    table.add_column(no_wrap=True, overflow="ellipsis")
    for line in lines:
        table.add_row(line)
    return table
