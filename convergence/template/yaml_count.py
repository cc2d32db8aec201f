"""Counts the values that a long YAML text spells out, far sooner than it can be read.

rapidyaml does the counting in a child process, which is this file run as a script. It can't be
told to stop at a number, so it gets room for that many values and no memory to grow into.
"""

import resource
import subprocess
import sys
from contextlib import suppress
from threading import Lock

_SEPARATORS = ",[{:-\n"
"""Each value comes with at least one of these."""
QUICK_TO_READ = 2**20
"""Characters. A longer text takes long enough to read that a refusal should not wait for it."""
_PATIENCE = 10
"""Seconds. A count takes one or two; this only guards against a hang."""
_UNFINISHED_NODES = 2
"""A tree may hold the stream's node, and one that was made for a value still to come."""
_PARSER_BYTES = 64 * 2**20
_one_child = Lock()
"""Each takes room for the whole limit, however short its text."""


def holds_more_than(most: int, text: str) -> bool:
    """False if it can't tell: the reader counts as well, and has the last word."""
    if len(text) <= QUICK_TO_READ or sum(map(text.count, _SEPARATORS)) < most:
        return False
    with _one_child, suppress(subprocess.SubprocessError, OSError):
        command = [sys.executable, "-P", __file__, str(most)]
        child = subprocess.run(
            command, input=text.encode(), capture_output=True, timeout=_PATIENCE, check=True
        )
        return int(child.stdout) > most
    return False


def _count(text: bytearray, most: int) -> int:
    """Never too high. It may stop anywhere past `most`."""
    import psutil
    import ryml

    tree = ryml.Tree()
    tree.reserve(most + 1 + _UNFINISHED_NODES)
    room = psutil.Process().memory_info().vms + _PARSER_BYTES
    with suppress(ValueError):  # A lower cap is already in force.
        resource.setrlimit(resource.RLIMIT_AS, (room, room))
    try:
        ryml.parse_in_place(text, tree)
    except ryml.ExceptionBasic:
        return int(tree.size() - _UNFINISHED_NODES)
    return int(tree.size() - tree.is_stream(tree.root_id()))


if __name__ == "__main__":
    print(_count(bytearray(sys.stdin.buffer.read()), int(sys.argv[1])))
