"""Changing a stack that matters: protection, plans, history, moves, imports and links."""

from tests.api.conftest import api, member  # noqa: F401
from tests.engine.conftest import backing, either, engine  # noqa: F401
