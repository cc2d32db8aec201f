"""One project's view of a cloud."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from convergence.providers import Failure
from convergence.providers.openstack.client import names
from convergence.providers.openstack.client.errors import BadReference
from convergence.providers.openstack.client.session import Session

if TYPE_CHECKING:
    from convergence.providers.openstack.client.login import Login
    from convergence.providers.openstack.client.transport import Transport

T = TypeVar("T")


class OtherClouds(Protocol):
    async def __call__(self, credential: bytes, ca_cert: str | None, *, insecure: bool) -> "Cloud":
        """The cloud that a user's credential opens."""


class Cloud(Session):
    def __init__(self, login: "Login", transport: "Transport", other: OtherClouds) -> None:
        super().__init__(login, transport)
        self.other = other
        self._shared: dict[object, object] = {}

    def shared(self, kind: Callable[[Session], T]) -> T:
        """The one object of that kind which serves all the project's resources in this process."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        return cast(T, self._shared[kind])

    async def check(self, constraint: str, value: Any) -> str | None:
        """Why the value breaks a custom constraint such as `glance.image`, if it does."""
        if constraint not in names.KINDS or value in (None, ""):
            return None
        try:
            await names.look_up(self, constraint, str(value))
        except BadReference as error:
            return str(error)
        except Failure:
            # The cloud would not say. The resource's own request will, and fails it alone.
            return None
        return None
