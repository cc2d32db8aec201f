"""Runs yaql expressions and regular expressions within the limits.

A thread can't be stopped inside `pow(9, 999999999)`, so yaql runs in a child process, which is
started on first use and kept.
"""

import atexit
import json
import math
import re
import signal
import subprocess
import sys
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal

from cachetools import LRUCache, cached

from convergence.limits import Limits
from convergence.template.budget import too_deep, too_many, too_slow
from convergence.template.diagnostics import TemplateError
from convergence.template.inline import is_inline, require_thread

if TYPE_CHECKING:
    import regex

_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("sandbox_child.py"))]
_IDLE_KEPT = 2
_LARGEST_UNROLLED = 100_000
_QUICK_MATCH_SECONDS = 0.001
_idle: list[subprocess.Popen[bytes]] = []


def run(
    job: Literal["parse", "evaluate", "match"], expression: str, data: Any, limits: Limits
) -> Any:
    require_thread()
    request = [job, expression, data, limits.max_expression_seconds, limits.max_request_bytes]
    line = json.dumps(request).encode() + b"\n"
    child = _take()
    assert child.stdin and child.stdout
    answer = b""
    try:
        with suppress(BrokenPipeError):
            child.stdin.write(line)
            child.stdin.flush()
            answer = child.stdout.readline()
    finally:
        if answer and len(_idle) < _IDLE_KEPT:
            _idle.append(child)
        else:
            _stop(child)
    if not answer:
        if child.returncode == -signal.SIGPROF:
            raise too_slow(limits)
        raise TemplateError(f"The process that evaluates expressions ended ({child.returncode}).")
    try:
        outcome, value = json.loads(answer)
    except RecursionError:
        raise too_deep(limits) from None
    if outcome == "too large":
        raise too_many(limits)
    if outcome == "error":
        name, text = value
        raise TemplateError("Bad expression: {}" if job == "parse" else f"yaql: {name}: {{}}", text)
    return value


def _digest(expression: str, limits: Limits) -> bytes:
    """An expression may be as long as a request, so the cache does not keep it."""
    return blake2b(expression.encode(errors="surrogatepass")).digest()


@cached(LRUCache(1024), key=_digest, lock=Lock())
def check_syntax(expression: str, limits: Limits) -> None:
    run("parse", expression, None, limits)


def matches(pattern: str, text: str, limits: Limits) -> bool:
    """Whether the first match at the start takes the whole text, which is Heat's rule."""
    compiled = _compile(pattern) if len(pattern) <= _LARGEST_UNROLLED else None
    if compiled is None:
        return bool(run("match", pattern, text, limits))
    seconds = _QUICK_MATCH_SECONDS if is_inline() else limits.max_expression_seconds
    try:
        found = compiled.match(text, timeout=seconds)
    except (TimeoutError, MemoryError):
        require_thread()
        raise too_slow(limits) from None
    return found is not None and found.end() == len(text)


@lru_cache(maxsize=256)
def _compile(pattern: str) -> "regex.Pattern[str] | None":
    """None if compiling could be slow: `regex` unrolls counted repeats, with no timeout."""
    import regex  # Few templates have a pattern.

    counts = (float(count) or 1 for count in re.findall(r"\{\s*([0-9]+)", pattern))
    if len(pattern) * math.prod(counts) > _LARGEST_UNROLLED:
        return None
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError):
        return None


def _take() -> subprocess.Popen[bytes]:
    with suppress(IndexError):
        while (child := _idle.pop()).poll() is not None:
            _stop(child)
        return child
    # In a session of its own, so that Ctrl-C is the parent's to handle.
    return subprocess.Popen(
        _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    )


def _stop(child: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), child:
        child.kill()
    child.wait()


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _stop(_idle.pop())
