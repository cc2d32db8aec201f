"""Every JSON document that is stored in a column, with its type and its version."""

from convergence.store.formats.codec import TooNew
from convergence.store.formats.documents import (
    Contents,
    GroupState,
    Options,
    Revision,
    Spec,
    StackSettings,
    StoredMember,
)

__all__ = [
    "Contents",
    "GroupState",
    "Options",
    "Revision",
    "Spec",
    "StackSettings",
    "StoredMember",
    "TooNew",
]
