"""What a caller may do, by the names of Heat's policy rules."""

from pathlib import Path

from api.policy.defaults import DefaultPolicy
from api.policy.interface import Policy, Principal


def load(path: Path | None) -> Policy:
    if path is None:
        return DefaultPolicy()
    # oslo.policy takes a quarter of a second to import, which every command would pay.
    from api.policy.file import FilePolicy

    return FilePolicy(path)


__all__ = ["Policy", "Principal", "load"]
