"""Counts the values of a JSON text without building them.

`json.loads` can't be stopped half way, and allocates up to 30 bytes for each byte that it reads.
"""

import re
from collections.abc import Iterator

_OPENERS = ",[{"
"""Each value below the top follows one of these."""
_WITH_NO_VALUE = "[]", "{}", ",]", ",}"
_YAML_ONLY = re.compile("['#]")
_NO_WHITE_SPACE = str.maketrans("", "", " \t\r\n")
_CHUNK = 2**20


def holds_more_than(most: int, text: str) -> bool:
    """The text may turn out to be YAML, so it is counted only as far as it looks like JSON."""
    if not text.lstrip().startswith(("{", "[")) or len(text) <= most:
        return False
    values, bare = 1, ""
    for piece in _without_strings(text):
        # Keep the last character: only the next piece shows whether its list or map is empty.
        bare, *rest = _YAML_ONLY.split(bare[-1:] + piece.translate(_NO_WHITE_SPACE), maxsplit=1)
        values += sum(map(bare[:-1].count, _OPENERS)) - sum(map(bare.count, _WITH_NO_VALUE))
        if rest or values > most:
            break
    return values > most


def _without_strings(text: str) -> Iterator[str]:
    """The text in pieces, with each string replaced by 0. A regular expression takes seconds."""
    text, inside = text.replace("\\\\", "").replace('\\"', ""), 0
    for start in range(0, len(text), _CHUNK):
        parts = text[start : start + _CHUNK].split('"')
        parts[1 - inside :: 2] = "0" * len(parts[1 - inside :: 2])
        inside ^= (len(parts) - 1) % 2
        yield "".join(parts)
