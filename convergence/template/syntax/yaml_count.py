"""Counts the values and the depth of a long YAML text, much faster than PyYAML can read it.

rapidyaml does the counting in a child process, which is this file run as a script. It can't be told
to stop at a number of values, so it is given memory for that many and no more.
"""

import resource
import subprocess
import sys
from array import array
from contextlib import suppress
from threading import Lock
from typing import Any

_SEPARATORS = ",[{:-\n"
"""Each value comes with at least one of these."""
QUICK_TO_READ = 2**20
"""Characters. A longer text takes long enough to read that a refusal should not wait for it."""
_QUICK_VALUES = 200_000
_QUICK_LOOKUPS = 10**8
"""The most aliases times anchors to resolve. rapidyaml searches the anchors for each alias."""
_TIMEOUT = 10
"""Seconds. A count takes one or two; this only guards against a hang."""
_UNFINISHED_NODES = 2
"""A tree may hold the stream's node, and one that was made for a value still to come."""
_PARSER_BYTES = 64 * 2**20
_one_child = Lock()
"""Each child reserves memory for the whole limit, so only one runs at a time."""


def measure(text: str, most: int) -> tuple[int, int]:
    """Lower bounds on the number of values and the depth. The reader makes the exact count.

    Counting may stop anywhere past `most`.
    """
    if len(text) <= QUICK_TO_READ or sum(map(text.count, _SEPARATORS)) < min(most, _QUICK_VALUES):
        return 0, 0
    with _one_child, suppress(subprocess.SubprocessError, OSError):
        command = [sys.executable, "-P", __file__, str(most)]
        child = subprocess.run(
            command, input=text.encode(), capture_output=True, timeout=_TIMEOUT, check=True
        )
        values, depth = map(int, child.stdout.split())
        return values, depth
    return 0, 0


def _measure(text: bytearray, most: int) -> tuple[int, int]:
    import psutil
    import ryml

    tree, aliases, anchors = ryml.Tree(), text.count(b"*"), text.count(b"&")
    tree.reserve(most + 1 + _UNFINISHED_NODES + min(aliases, most))
    room = psutil.Process().memory_info().vms + _PARSER_BYTES
    with suppress(ValueError):  # A lower cap is already in force.
        resource.setrlimit(resource.RLIMIT_AS, (room, room))
    try:
        ryml.parse_in_place(text, tree)
    except ryml.ExceptionBasic:
        return tree.size() - _UNFINISHED_NODES, 0
    stream = int(tree.is_stream(tree.root_id()))
    written, depth = tree.size() - stream, _depth(tree) - stream
    if 0 < aliases * anchors < _QUICK_LOOKUPS and written <= most:
        with suppress(ryml.ExceptionBasic):
            tree.resolve()
    # An alias's own node may still stand beside the copy that was made for it.
    return max(written, tree.size() - stream - aliases), depth


def _depth(tree: Any) -> int:
    """The greatest depth among nodes that were made after their parent, as nearly all are."""
    depths = array("i", bytes(4 * tree.size()))
    for node, parent in enumerate(map(tree.parent, range(len(depths)))):
        if parent < node:
            depths[node] = depths[parent] + 1
    return max(depths)


if __name__ == "__main__":
    print(*_measure(bytearray(sys.stdin.buffer.read()), int(sys.argv[1])))
