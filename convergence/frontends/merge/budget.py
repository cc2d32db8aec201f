"""Limits the size of a merge. Includes and copies multiply, so a few lines can expand hugely."""

from convergence.frontends.errors import FrontendError, Place
from convergence.limits import Limits, setting_name


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._spent = 0

    def spend(self, place: Place, depth: int = 0) -> None:
        """Count one value, found `depth` levels down."""
        self._spent += 1
        if self._spent > self._limits.max_values:
            raise self._refusal("values", "max_values", place)
        if depth > self._limits.max_data_depth:
            raise self._refusal("levels", "max_data_depth", place)

    def _refusal(self, unit: str, limit: str, place: Place) -> FrontendError:
        most = getattr(self._limits, limit)
        message = f"the result would have more than {most:,} {unit} ({setting_name(limit)})"
        return FrontendError(message, place)
