"""asyncpg reads the database's URL. This settles first where it would differ from libpq."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, Self
from urllib.parse import parse_qsl, quote, unquote, urlencode

_URL = re.compile(r"[\w+]+://(?:(?P<login>[^@/]*)@)?(?P<place>[^?@]*)(?:\?(?P<options>.*))?")
_WITH_PORT = re.compile(r"(\[.*\]|[^:]*):\d+")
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
    hosts: Sequence[Mapping[str, Any]] = field(repr=False)
    """The arguments for `asyncpg.connect`, once for each host."""

    @classmethod
    def at(cls, url: str) -> Self:
        found = _URL.fullmatch(url)
        ports = re.findall(r":([^,:\]]*)(?:,|$)", found["place"].partition("/")[0]) if found else []
        if not (found and all(map(str.isdecimal, ports))):
            raise BadAddress(
                "it must be like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with %40 for an @ and %2F for a / in the password"
            )
        options = _options(found["options"] or "")
        timeout = options.pop("connect_timeout", "5")
        if not re.fullmatch(r"-?\d+", timeout):
            raise BadAddress("connect_timeout must be a whole number of seconds")
        given = options["port"].split(",") if "port" in options else []
        if not all(port.isdecimal() and 0 < int(port) < 2**16 for port in (*ports, *given)):
            raise BadAddress("a port must be a number from 1 to 65535")
        # libpq takes a ? or a # in a password as it is. With a bare slash, asyncpg would take the
        # database's name for given.
        login, place = quote(found["login"] or "", safe="%:"), found["place"].removesuffix("/")
        (user, _, password), (host, _, name) = login.partition(":"), place.partition("/")
        for key, value in {
            "user": user,
            "password": password,
            "host": host,
            "dbname": name,
        }.items():
            if value and key in options:  # libpq would take the option, and asyncpg the other.
                raise BadAddress(f"the {key} is given twice")
        arguments: dict[str, Any] = {
            "dsn": f"postgresql://{login}@{quote(place, safe='%:,/[]')}?{urlencode(options)}",
            "port": list(map(int, given)) or None,  # Beside a host, asyncpg overlooks the option.
            "timeout": int(timeout) if int(timeout) > 0 else None,
        }
        shown = [f"{k}={options[k]}" for k in ("service", "host", "port", "dbname") if k in options]
        hosts = [arguments | one for one in _each_host(host or options.get("host", ""), given)]
        return cls(f"postgresql://{place}?{'&'.join(shown)}".removesuffix("?"), hosts)


def _each_host(listed: str, ports: Sequence[str]) -> list[dict[str, Any]]:
    """Given them all, asyncpg would spend its whole timeout on a first host that is silent."""
    hosts = listed.split(",")
    if len(hosts) == 1:
        return [{}]
    if len(ports) not in (0, 1, len(hosts)):
        raise BadAddress("it must give one port, or one for each host")
    found = []
    for host, usual_port in zip(hosts, cycle(ports or [""])):
        name, port = host.rsplit(":", 1) if _WITH_PORT.fullmatch(host) else (host, usual_port)
        found.append({"host": unquote(name.strip("[]")), "port": int(port) if port else None})
    return found


def _options(query: str) -> dict[str, str]:
    try:  # To libpq a + is no space.
        given = parse_qsl(query.replace("+", "%2B").rstrip("&"), strict_parsing=True)
    except ValueError:
        raise BadAddress("its options must be like ?NAME=VALUE&NAME=VALUE") from None
    options = {key: value for key, value in given if not _IGNORED.fullmatch(f"{key}={value}")}
    if unknown := sorted(options.keys() - _UNDERSTOOD - {"connect_timeout"}):
        raise BadAddress(f"these options are not supported: {', '.join(unknown)}")
    for key in _TLS_FILES:
        if key in options and not os.access(options[key], os.R_OK):
            raise BadAddress(f"{key} names {options[key]}, which can't be read")
    return options
