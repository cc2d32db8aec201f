"""Why a command can't go on."""


class Problem(Exception):
    """`str()` is all that the user needs to read; the command exits with 1."""
