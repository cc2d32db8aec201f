"""A libpq URL as asyncpg's arguments, or a refusal that says what in it can't work."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import parse_qsl, quote, urlencode

# libpq's grammar. Neither urllib nor SQLAlchemy knows its lists of hosts.
_HOST = r"(?:\[[^\]/]+\]|[^\[\]:,/?@#]*)(?::\d+)?"
_LIBPQ_URL = re.compile(
    rf"[\w+]+://(?:(?P<user>[^:@/]*)(?::(?P<password>[^@/]*))?@)?(?P<host>{_HOST}(?:,{_HOST})*)"
    r"(?:/(?P<dbname>[^?@]*))?(?:\?(?P<options>.*))?"
)
_TLS_FILES = "sslrootcert", "sslcert", "sslkey", "sslcrl"
# Any other option asyncpg would send to the server, which would know nothing of it.
_UNDERSTOOD = {
    *("host", "port", "dbname", "user", "password", "passfile", "service", "options"),
    *("sslmode", "sslpassword", "sslnegotiation", *_TLS_FILES),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("target_session_attrs", "krbsrvname", "gsslib"),
}
# Options that we set ourselves, and wishes that no one's safety rests on.
_IGNORED = re.compile(
    r"((fallback_)?application_name|client_encoding|keepalives\w*|tcp_user_timeout|sslsni"
    r"|sslcompression|load_balance_hosts)=.*|(channel_binding|gssencmode)=(disable|prefer)"
)


class BadAddress(Exception):
    """No waiting will make the database's URL work. The message never quotes a password."""


@dataclass(frozen=True)
class Server:
    name: str
    arguments: Mapping[str, Any] = field(repr=False)

    @classmethod
    def at(cls, url: str) -> Self:
        if not (found := _LIBPQ_URL.fullmatch(url)):
            raise BadAddress(
                "it must be like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with %40 for an @ and %2F for a / in the password"
            )
        parts = found.groupdict("")
        try:  # To libpq a + is no space.
            given = parse_qsl(parts["options"].replace("+", "%2B").rstrip("&"), strict_parsing=True)
        except ValueError:
            raise BadAddress("its options must be like ?NAME=VALUE&NAME=VALUE") from None
        options = {key: value for key, value in given if not _IGNORED.fullmatch(f"{key}={value}")}
        timeout = options.pop("connect_timeout", "5")
        if not re.fullmatch(r"-?\d+", timeout):
            raise BadAddress("connect_timeout must be a whole number of seconds")
        if unknown := sorted(options.keys() - _UNDERSTOOD):
            raise BadAddress(f"these options are not supported: {', '.join(unknown)}")
        for key in _TLS_FILES:
            if key in options and not os.access(options[key], os.R_OK):
                raise BadAddress(f"{key} names {options[key]}, which can't be read")
        for key in options.keys() & parts.keys() - {"options"}:
            if parts[key]:  # libpq would take the option, and asyncpg the other.
                raise BadAddress(f"the {key} is given twice")
        ports = options["port"].split(",") if "port" in options else []
        for port in (*ports, *re.findall(r":(\d+)(?:,|$)", parts["host"])):
            if not (port.isdecimal() and 0 < int(port) < 2**16):
                raise BadAddress("a port must be a number from 1 to 65535")
        login = ":".join(quote(parts[key], safe="%") for key in ("user", "password"))
        # With a bare slash, asyncpg would take the name for given.
        place = f"{parts['host']}/{quote(parts['dbname'], safe='%')}".removesuffix("/")
        arguments = {
            "dsn": f"postgresql://{login}@{place}?{urlencode(options)}",
            "port": list(map(int, ports)) or None,  # Beside a host, asyncpg overlooks the option.
            "timeout": int(timeout) if int(timeout) > 0 else None,
        }
        shown = "&".join(
            f"{key}={options[key]}"
            for key in ("service", "host", "port", "dbname")
            if key in options
        )
        return cls(f"postgresql://{place}?{shown}".removesuffix("?"), arguments)
