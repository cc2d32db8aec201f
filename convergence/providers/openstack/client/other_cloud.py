"""A login to another cloud, which a user has supplied."""

import ssl
from collections.abc import Sequence
from tempfile import NamedTemporaryFile
from typing import Any

import orjson
from keystoneauth1 import exceptions, loading
from openstack.config.cloud_region import CloudRegion

from convergence.limits import setting_name
from convergence.providers import Failure
from convergence.providers.openstack.client.login import Account
from convergence.urls import is_allowed

# Other plug-ins read files or call further URLs that the credential names.
AUTH_TYPES = "password", "v3password", "token", "v3token", "v3applicationcredential"


class OtherAccount(Account):
    def __init__(
        self, credential: bytes, ca_cert: str | None, *, insecure: bool, allowed: Sequence[str]
    ) -> None:
        auth_type, self._auth = _parse(credential)
        if not is_allowed(self._auth["auth_url"], tuple(allowed)):
            raise _refusal(f"its auth_url is not under {setting_name('allow_clouds')}")
        try:
            plugins: Any = loading.get_plugin_loader(auth_type)
            plugin = plugins.load_from_options(**self._auth)
        except (TypeError, exceptions.ClientException):  # Their messages may quote a value.
            raise _refusal(f"its auth does not have the options of {auth_type}") from None
        config: dict[str, Any] = {"verify": not insecure}
        if ca_cert and not insecure:
            try:
                ssl.create_default_context(cadata=ca_cert)
            except (ssl.SSLError, TypeError):
                raise Failure("ca_cert is not a certificate in PEM.", kind="Invalid") from None
            # keystoneauth takes only a path. The file goes when this account does.
            self._ca_file = NamedTemporaryFile("w", suffix=".pem")  # noqa: SIM115
            self._ca_file.write(ca_cert)
            self._ca_file.flush()
            config["cacert"] = self._ca_file.name
        self.region = CloudRegion(config=config, auth_plugin=plugin)


def _parse(credential: bytes) -> tuple[str, dict[str, Any]]:
    try:
        document = orjson.loads(credential)
    except orjson.JSONDecodeError:
        raise _refusal("it is not JSON") from None
    match document:
        case {"auth_type": str(auth_type), "auth": {"auth_url": str()} as auth}:
            if auth_type not in AUTH_TYPES:
                raise _refusal(f"its auth_type is none of {', '.join(AUTH_TYPES)}")
            return auth_type, dict(auth)
    raise _refusal("it must have an auth_type, and an auth with an auth_url")


def _refusal(why: str) -> Failure:
    return Failure(f"The credential for the other cloud can't be used: {why}.", kind="Invalid")
