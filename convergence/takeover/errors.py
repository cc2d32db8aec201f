"""Why a takeover stops, or leaves a stack behind. No message quotes a stored value."""


class CannotStart(Exception):
    """Nothing can be moved until the operator has mended this."""


class NotReady(Exception):
    """One stack can't be moved as it is."""
