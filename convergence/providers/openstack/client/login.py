"""Credentials from clouds.yaml, and the tokens and catalog that Keystone gives for them."""

import asyncio
import os
import re
import ssl
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from keystoneauth1 import exceptions, loading
from keystoneauth1.access import AccessInfo
from keystoneauth1.identity import BaseIdentityPlugin
from keystoneauth1.session import Session
from openstack.config import OpenStackConfig, loader
from openstack.exceptions import ConfigException

from convergence.providers import Failure
from convergence.providers.openstack.client import retries
from convergence.providers.openstack.client.reply import Reply

DEFAULT_CONCURRENCY = 16
SCOPE_OPTIONS = ("project_", "tenant_", "domain_", "system_scope")
RENEW_SECONDS_AHEAD = 30


class Account:
    """One entry of clouds.yaml."""

    def __init__(self, name: str) -> None:
        try:
            self.region = OpenStackConfig().get_one(name)
        except (ConfigException, exceptions.ClientException) as error:
            raise Failure(f"OS_CLOUD={name} cannot be used: {_unreadable() or error}") from None
        self._auth: dict[str, Any] = self.region.config.get("auth", {})
        if not isinstance(self.region.get_auth(), BaseIdentityPlugin):
            raise Failure(f"OS_CLOUD={name} does not log in through Keystone")

        keystone = re.sub(r"(/v3)?/*$", "", self._auth["auth_url"])
        realm = f"{keystone} {self.region.get_region_name() or '-'}"
        user = self._named("user_id", "username", "user_domain")
        project = self._named("project_id", "project_name", "project_domain")
        # An application credential carries its project, and the file does not name it.
        implied = self._auth.get("application_credential_id") or user
        self.identity = f"{realm} project {project or implied}"
        self.trustee = f"{realm} trusts to {user} on "

    def _named(self, id_key: str, name_key: str, domain: str) -> str | None:
        if id_key in self._auth or name_key not in self._auth:
            return self._auth.get(id_key)
        within = self._auth.get(f"{domain}_id") or self._auth.get(f"{domain}_name") or "default"
        return f"{str(within).lower()}/{self._auth[name_key]}"

    def concurrency(self, service: str) -> int:
        cap = self.region.config.get("concurrency")
        own = self.region.get_concurrency(service) if isinstance(cap, dict) else cap
        return int(own or DEFAULT_CONCURRENCY)

    def tls(self) -> ssl.SSLContext:
        verify, cert = self.region.get_requests_verify_args()
        try:
            context = ssl.create_default_context(cafile=verify if isinstance(verify, str) else None)
            if cert:
                context.load_cert_chain(*((cert,) if isinstance(cert, str) else cert))
        except OSError as error:
            raise Failure(f"The cacert, cert or key of clouds.yaml is unusable: {error}") from None
        if not verify:
            context.check_hostname = False
            context.verify_mode = ssl.CERT_NONE
        return context

    def login(
        self, trust_id: str | None, timeout: float, user: Mapping[str, str] | None = None
    ) -> "Login":
        """`user` has the options of another user's password login to the same Keystone."""
        plugin: Any = self.region.get_auth()
        if user:
            password: Any = loading.get_plugin_loader("password")
            plugin = password.load_from_options(
                auth_url=self._auth["auth_url"], trust_id=trust_id, **user
            )
        elif trust_id:
            options = {k: v for k, v in self._auth.items() if not k.startswith(SCOPE_OPTIONS)}
            plugins: Any = loading.get_plugin_loader(self.region.config["auth_type"])
            plugin = plugins.load_from_options(**options, trust_id=trust_id)
        verify, cert = self.region.get_requests_verify_args()
        return Login(self, plugin, Session(verify=verify, cert=cert, timeout=timeout))


def _unreadable() -> str | None:
    """The SDK passes over a file that it can't parse, and then says that the cloud is not there."""
    names = (os.environ.get("OS_CLIENT_CONFIG_FILE", ""), *loader.CONFIG_FILES)
    for file in filter(Path.is_file, map(Path, names)):
        try:
            yaml.safe_load(file.read_text("utf-8"))
        except UnicodeDecodeError:
            return f"{file} is not saved as UTF-8"
        except yaml.YAMLError as error:
            # The parser's own message quotes the line, which may hold a password.
            mark = getattr(error, "problem_mark", None)
            return f"{file} is not valid YAML" + (f" at line {mark.line + 1}" if mark else "")
        except OSError as error:
            return str(error)
    return None


def _pause_before_next_login(error: exceptions.ClientException, attempt: int) -> float:
    """Raises if there is to be none. A refused login is not repeated: it could lock the user."""
    status = error.http_status if isinstance(error, exceptions.HttpError) else 0
    unreachable = isinstance(error, exceptions.ConnectionError | exceptions.DiscoveryFailure)
    if retries.is_temporary("GET", status):
        attempts = retries.ATTEMPTS_IF_TURNED_AWAY
    elif unreachable or status in retries.LOST_BY_A_GATEWAY:
        attempts = retries.ATTEMPTS_IF_UNREACHABLE
    else:
        raise Failure(f"Keystone gave no token: {error}", kind="AuthorizationFailure") from None
    if attempt >= attempts:
        raise Failure(f"Keystone gave no token: {error}", kind="ServiceUnreachable") from None
    response = getattr(error, "response", None)
    asked = "" if response is None else response.headers.get("Retry-After", "")
    return retries.retry_after(Reply(status, {"retry-after": asked}, b"")) or retries.backoff(
        attempt
    )


class Login:
    """Keeps one valid token, however many requests want it at once."""

    def __init__(self, account: Account, plugin: BaseIdentityPlugin, session: Session) -> None:
        self._account = account
        self._plugin = plugin
        self._session = session
        self._access: AccessInfo | None = None
        self._renewal: asyncio.Task[AccessInfo] | None = None
        self._endpoints: dict[tuple[str, str | None], str] = {}

    async def access(self, *, refused: str | None = None) -> AccessInfo:
        """The current token and what it is good for; a new one if it is the `refused` one."""
        held = self._access
        if held and held.auth_token != refused and not held.will_expire_soon(RENEW_SECONDS_AHEAD):
            return held
        # One attempt serves all who wait, so a wrong password can't lock the account.
        if self._renewal is None or self._renewal.done():
            self._renewal = asyncio.create_task(self._renew())
        return await asyncio.shield(self._renewal)

    async def _renew(self) -> AccessInfo:
        attempt = 0
        while True:
            attempt += 1
            try:
                self._access = await asyncio.to_thread(self._plugin.get_auth_ref, self._session)
            except exceptions.ClientException as error:
                await asyncio.sleep(_pause_before_next_login(error, attempt))
            else:
                self._endpoints.clear()
                return self._access

    async def endpoint(self, service: str, region: str | None = None) -> str:
        access, key = await self.access(), (service, region)
        if key not in self._endpoints:
            override = None if region else self._account.region.get_endpoint(service)
            try:
                url = override or access.service_catalog.url_for(
                    service_type=service,
                    interface=self._account.region.get_interface(service) or "public",
                    region_name=region or self._account.region.get_region_name(service) or None,
                )
            except exceptions.CatalogException:
                where = f" in the region {region}" if region else ""
                raise Failure(
                    f"The cloud's catalog has no {service} service{where}.",
                    kind="ResourceTypeUnavailable",
                ) from None
            for name, id in ("project_id", access.project_id), ("user_id", access.user_id):
                url = str(url).replace(f"%({name})s", id or "")
            self._endpoints[key] = str(url).rstrip("/")
        return self._endpoints[key]
