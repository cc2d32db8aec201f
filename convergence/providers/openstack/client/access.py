"""Which cloud this process acts on, and as whom."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache

from convergence.providers import Failure
from convergence.providers.openstack.client.cloud import Cloud
from convergence.providers.openstack.client.settings import CloudSettings

if TYPE_CHECKING:
    from convergence.providers.openstack.client.login import Account
    from convergence.providers.openstack.client.transport import Transport

NO_CLOUD = (
    "No cloud is configured. Set OS_CLOUD to an entry of clouds.yaml, and OS_CLIENT_CONFIG_FILE "
    "to that file if it is not in a standard place, for the server and every worker."
)


class CloudAccess:
    """The configured cloud. Its libraries are slow to import, so they load only if there is one."""

    def __init__(self, other_clouds: Sequence[str] = ()) -> None:
        self._allowed = other_clouds
        self._settings = CloudSettings()
        self._account: Account | None = None
        self._why_not = NO_CLOUD
        self._transport: Transport | None = None
        self._clouds: LRUCache[tuple[str | None, str], Cloud] = LRUCache(maxsize=1024)
        self._others: LRUCache[tuple[bytes, str | None, bool], Cloud] = LRUCache(maxsize=128)
        if self._settings.cloud:
            from convergence.providers.openstack.client import login

            try:
                self._account = login.Account(self._settings.cloud)
            except Failure as failure:
                # Stacks that need no cloud still run.
                self._why_not = str(failure)

    @property
    def identity(self) -> str | None:
        """Names the cloud and the project. It holds no secret, and a stack is pinned to it."""
        return self._account.identity if self._account else None

    @property
    def region(self) -> str | None:
        return (self._account.region.get_region_name() or None) if self._account else None

    def trust_identity(self, project_id: str) -> str:
        """What a stack is pinned to when it acts through a trust on that project."""
        return self._configured().trustee + project_id

    def serves(self, identity: str) -> bool:
        account = self._account
        if account is None:
            return False
        return identity == account.identity or identity.startswith(account.trustee)

    async def connect(self, credential: Mapping[str, Any] | None) -> Cloud:
        """The cloud as the trust in `credential` sees it, or as the configured user does.

        A credential that came from Heat has a `login`, which stands in for the configured user's.
        """
        account, credential = self._configured(), credential or {}
        trust_id, user = credential.get("trust_id"), credential.get("login")
        if (key := (trust_id, repr(user))) not in self._clouds:
            from convergence.providers.openstack.client import transport

            timeout = self._settings.api_timeout
            self._transport = self._transport or transport.Transport(account, timeout)
            login = account.login(trust_id, timeout, user)
            self._clouds[key] = Cloud(login, self._transport, self._connect_to_other)
        return self._clouds[key]

    async def _connect_to_other(
        self, credential: bytes, ca_cert: str | None, *, insecure: bool
    ) -> Cloud:
        from convergence.providers.openstack.client.other_cloud import OtherAccount

        if (key := (credential, ca_cert, insecure)) not in self._others:
            assert self._transport is not None
            account = OtherAccount(credential, ca_cert, insecure=insecure, allowed=self._allowed)
            login = account.login(None, self._settings.api_timeout)
            transport = self._transport.to_other_cloud(account)
            self._others[key] = Cloud(login, transport, self._connect_to_other)
        return self._others[key]

    async def close(self) -> None:
        transport, self._transport = self._transport, None
        self._clouds.clear()
        self._others.clear()
        if transport:
            await transport.close()

    def _configured(self) -> "Account":
        if self._account is None:
            raise Failure(self._why_not, kind="CloudNotConfigured")
        return self._account
