"""The process that runs users' expressions: one line of JSON in, one out.

It is started as a script and imports nothing of the engine. The kernel enforces the limits: a
timer on CPU time kills it, and its address space is capped.
"""

import json
import re
import resource
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any

_ADDRESS_SPACE = 512 * 2**20


@cache
def _yaql() -> tuple[Any, Any]:
    import yaql

    return yaql.YaqlFactory().create(), yaql.create_context()


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    return list(value) if isinstance(value, Iterable) else str(value)


def _run(job: str, expression: str, data: Any) -> Any:
    if job == "match":
        found = re.match(expression, data)
        return found is not None and found.end() == len(data)
    engine, context = _yaql()
    statement = engine(expression)
    if job == "parse":
        return None
    return statement.evaluate({"data": data}, context.create_child_context())


def _answer(line: str) -> str:
    job, expression, data, seconds, longest = json.loads(line)
    if job != "match":
        _yaql()  # Importing yaql does not count against the time limit.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        answer = json.dumps(["value", _run(job, expression, data)], default=_plain)
        if len(answer) <= longest:
            return answer
    except MemoryError:
        pass
    except Exception as error:
        return json.dumps(["error", [type(error).__name__, str(error)[:1000]]])
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return json.dumps(["too large", None])


def main() -> None:
    with suppress(ValueError):  # A lower cap is already in force.
        resource.setrlimit(resource.RLIMIT_AS, (_ADDRESS_SPACE, _ADDRESS_SPACE))
    for line in sys.stdin:
        print(_answer(line), flush=True)


if __name__ == "__main__":
    main()
