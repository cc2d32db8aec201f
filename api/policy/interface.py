"""Who is asking, and what a policy is asked."""

from dataclasses import dataclass
from typing import Protocol

from api import keystone


@dataclass(frozen=True)
class Principal:
    project: str | None
    """None with no auth, where every project is open, and for a token with system scope."""
    roles: frozenset[str]
    """In lower case."""
    user: str | None = None
    is_admin_project: bool = False
    """The token is for the cloud as a whole: for its admin project, or with system scope."""
    confined: bool = False
    """No rule lets it out of its project."""
    vouched: keystone.Caller | None = None


class Policy(Protocol):
    def allows(self, who: Principal, rule: str, project: str | None) -> bool:
        """Whether the rule passes for someone who acts in their own project, which is this one."""

    def forbidden_types(self, who: Principal, project: str | None) -> tuple[str, ...]:
        """Names of resource types, and patterns such as `OS::Keystone::*`."""

    def explain(self, rule: str) -> str:
        """Why the rule refuses someone."""
