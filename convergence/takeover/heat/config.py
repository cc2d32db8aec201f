"""What a takeover needs of heat.conf, read by the library that Heat reads it with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from oslo_config import cfg

from convergence.limits import setting_name
from convergence.takeover.errors import CannotStart

_DEFAULT_KEY = "notgood but just long enough i t"
"""Heat's own default for `auth_encryption_key`."""

_TRUSTEE = "username", "user_id", "password", "user_domain_id", "user_domain_name"
_INTERFACE = ("clients_heat", "endpoint_type"), ("clients", "endpoint_type")
_EQUIVALENTS = {
    ("DEFAULT", "environment_dir"): "environment_dir",
    ("DEFAULT", "max_resources_per_stack"): "max_resources",
    ("DEFAULT", "max_nested_stack_depth"): "max_nested_depth",
    ("DEFAULT", "max_json_body_size"): "max_request_bytes",
    ("DEFAULT", "max_stacks_per_tenant"): "max_stacks_per_project",
    ("DEFAULT", "allow_trusts_redelegation"): "allow_trust_redelegation",
    ("DEFAULT", "hidden_stack_tags"): "hidden_stack_tags",
    ("DEFAULT", "control_exchange"): "notification_exchange",
    # The bus's URL has a password, so the option that turns notifications on stands for it.
    ("oslo_messaging_notifications", "driver"): "notification_url",
    ("oslo_messaging_notifications", "topics"): "notification_topics",
    ("heat_api_cfn", "bind_port"): "cfn_port",
    ("oslo_policy", "policy_file"): "policy_file",
}
_OPTIONS = [
    *_EQUIVALENTS,
    ("database", "connection"),
    *_INTERFACE,
    *(("trustee", name) for name in _TRUSTEE),
    *(
        ("DEFAULT", name)
        for name in (
            *("auth_encryption_key", "heat_waitcondition_server_url", "region_name_for_services"),
            *("stack_user_domain_id", "stack_user_domain", "stack_user_domain_name"),
            *("stack_domain_admin", "stack_domain_admin_password"),
            # Other values are often made from these, with `$name`.
            *("host", "my_ip", "state_path"),
        )
    ),
]


@dataclass(frozen=True)
class Equivalent:
    """An option that heat.conf sets, and the setting that does its job here."""

    option: str
    value: str
    setting: str


@dataclass(frozen=True)
class HeatConfig:
    database_url: str = field(repr=False)
    encryption_key: str = field(repr=False)
    trustee: Mapping[str, str] | None = field(repr=False)
    """Options of Keystone's password login, for the user to whom Heat's trusts were given."""
    domain_admin: Mapping[str, str] | None = field(repr=False)
    """The same, for the administrator of the stack users' domain."""
    wait_condition_url: str | None
    interface: str
    """Which of its own endpoints Heat takes from the catalog."""
    region: str | None
    equivalents: tuple[Equivalent, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        """With the files in `heat.conf.d` beside it, as Heat does."""
        values = _values(path)
        main = {name: value for (group, name), value in values.items() if group == "DEFAULT"}
        if ("database", "connection") not in values:
            raise CannotStart(f"{path} has no `connection` in [database]; is it Heat's?")
        trustee = {name: value for (group, name), value in values.items() if group == "trustee"}
        return cls(
            values["database", "connection"],
            main.get("auth_encryption_key", _DEFAULT_KEY),
            _with_domain(trustee) if "password" in trustee else None,
            _domain_admin(main),
            main.get("heat_waitcondition_server_url"),
            next(filter(None, map(values.get, _INTERFACE)), "public").removesuffix("URL"),
            main.get("region_name_for_services"),
            tuple(
                Equivalent(f"[{group}] {name}", values[group, name], setting_name(setting))
                for (group, name), setting in _EQUIVALENTS.items()
                if values.get((group, name), "noop") != "noop"
            ),
        )


def _values(path: Path) -> dict[tuple[str, str], str]:
    conf, folder = cfg.ConfigOpts(), path.with_name(f"{path.name}.d")
    for group, name in _OPTIONS:
        conf.register_opt(cfg.StrOpt(name, secret=True), None if group == "DEFAULT" else group)
    try:
        path.read_bytes()  # The library's own message would not say why it can't.
        conf(
            args=[],
            default_config_files=[str(path)],
            default_config_dirs=[str(folder)] if folder.is_dir() else [],
            use_env=False,
        )
        found = {(g, name): (conf if g == "DEFAULT" else conf[g])[name] for g, name in _OPTIONS}
    except OSError as error:
        raise CannotStart(f"cannot read {error.filename or path}: {error.strerror}") from None
    except (cfg.Error, ValueError):
        # The parser's message quotes the line, which may hold a password.
        raise CannotStart(
            f"{path}, or a file in {folder.name}, has a line that is no option, "
            "or a `$name` that can't be filled in"
        ) from None
    return {option: value for option, value in found.items() if value}


def _with_domain(login: dict[str, str]) -> dict[str, str]:
    is_clear = login.keys() & {"user_id", "user_domain_id", "user_domain_name"}
    return login if is_clear else login | {"user_domain_id": "default"}


def _domain_admin(main: Mapping[str, str]) -> dict[str, str] | None:
    id = main.get("stack_user_domain_id") or main.get("stack_user_domain")
    key, domain = ("domain_id", id) if id else ("domain_name", main.get("stack_user_domain_name"))
    name, password = main.get("stack_domain_admin"), main.get("stack_domain_admin_password")
    if not (domain and name and password):
        return None
    return {"username": name, "password": password, key: domain, f"user_{key}": domain}
