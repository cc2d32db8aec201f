"""What every group's `update_policy` may say: about members that fail, and about checkpoints."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field

from convergence.providers import Properties, Text

_AMOUNT = re.compile(r"\d{1,9}|\d{1,3}(\.\d{1,6})?%", re.ASCII)
# What differs from one member to the next: generated names, ids, addresses and counts.
# A number of three digits may be an HTTP status, so it stays.
_PARTICULARS = re.compile(
    r"[\w.-]+-[a-z2-7]{12}\b|\b[0-9a-f]{8}[0-9a-f-]{24,28}\b|\b\d+(?:[.:]\d+)+\b"
    r"|(?<!\d)(?![45]\d\d\b)\d+"
)
_MANY_TIMES = 20
_WHY_STOPPED = re.compile(r" \([\d,]+ members? [^()]*the group [^()]*\)")


def _is_an_amount(written: str) -> str:
    if not _AMOUNT.fullmatch(written) or (written.endswith("%") and float(written[:-1]) > 100):
        raise ValueError("it must be a count such as 3, or a share from 0% to 100%")
    return written


Amount = Annotated[Text, AfterValidator(_is_an_amount)]


def _of(amount: str, size: int) -> float:
    return round(float(amount[:-1]) * size / 100, 6) if amount.endswith("%") else int(amount)


@dataclass(frozen=True)
class FailureLimits:
    retries: int = 0
    tolerate: str = "0"

    def tolerated(self, size: int) -> int:
        return math.floor(_of(self.tolerate, size))

    def repeated_error(self, errors: Collection[str], size: int) -> tuple[str, int] | None:
        """One that so many members have at once that it is no bad luck, with their number."""
        limit = max(_MANY_TIMES, min(max(self.tolerated(size), size // 10), size // 2) + 1)
        if len(errors) < limit:
            return None
        error, count = most_common(errors)
        return (error, count) if count >= limit else None

    def why_stop(self, failed: Mapping[str, str], retried: Mapping[str, int], size: int) -> str:
        """What a group adds to a member's error if it can't take it. Empty if it can."""
        if repeated := self.repeated_error(failed.values(), size):
            count = repeated[1]
            return f" ({count:,} members failed with the same error, so the group has stopped)"
        count = sum(retried.get(name, 0) >= self.retries for name in failed)
        # The spares of a rolling update can fail too.
        if count > (tolerated := self.tolerated(max(size, count))):
            members = "1 member has" if count == 1 else f"{count:,} members have"
            return f" ({members} failed for good, and the group tolerates {tolerated:,})"
        return ""


def why_groups_stopped(reason: str) -> str:
    """All that `why_stop` has added to an operation's reason."""
    return "".join(_WHY_STOPPED.findall(reason))


def kind_of_error(error: str) -> str:
    return _PARTICULARS.sub("0", error[:500])


def most_common(errors: Collection[str]) -> tuple[str, int]:
    """The first of the errors that are alike most often, and how many those are."""
    kinds = {error: kind_of_error(error) for error in dict.fromkeys(errors)}
    ((kind, count),) = Counter(map(kinds.__getitem__, errors)).most_common(1)
    return next(error for error in kinds if kinds[error] == kind), count


class Failures(Properties):
    retries: Annotated[int, Field(ge=0, le=100)] = 0
    """How often a member that fails is made again."""
    tolerate: Amount = "0"
    """How many members, or what share, may fail for good without failing the operation."""


class CommonPolicy(Properties):
    failures: Failures | None = None
    checkpoints: list[Amount] = Field(default_factory=list)
    """Counts or shares of the members to change, after which a rollout waits to be resumed."""

    def failure_limits(self) -> FailureLimits | None:
        given = self.failures
        return FailureLimits(given.retries, given.tolerate) if given else None

    def stops(self, total: int) -> list[int]:
        """After how many members a rollout of that many waits. It never waits at its end."""
        counts = {math.ceil(_of(amount, total)) for amount in self.checkpoints}
        return sorted(count for count in counts if count < total)


class LenientPolicy(CommonPolicy):
    """For the groups to which Heat gives no update policy, and so lets say anything there."""

    model_config = ConfigDict(extra="ignore")


def ignored_keys(model: type[Properties], values: Any) -> list[str]:
    is_lenient = issubclass(model, LenientPolicy) and isinstance(values, dict)
    return [key for key in values if key not in model.model_fields] if is_lenient else []
