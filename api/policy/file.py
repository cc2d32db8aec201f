"""Heat's policy.yaml, evaluated by oslo.policy."""

import re
import time
from pathlib import Path
from typing import Any

import structlog
import yaml
from oslo_config import cfg
from oslo_policy import policy as oslo

from api.errors import CannotServe
from api.policy import defaults
from api.policy.interface import Principal
from api.tokens import Role
from convergence.limits import setting_name

log = structlog.get_logger()

RELOAD_SECONDS = 1.0
_TYPES = "resource_types:"
_REMOTE_CHECK = re.compile(r"""(?:^|[\s('"])https?:""")

_ADMIN_TYPES = {
    "Blazar": "Host",
    "Cinder": "EncryptedVolumeType QoSAssociation QoSSpecs Quota VolumeType",
    "Keystone": "*",
    "Manila": "ShareType",
    "Neutron": """ProviderNet QoSBandwidthLimitRule QoSDscpMarkingRule QoSMinimumBandwidthRule
        QoSMinimumPacketRateRule QoSPolicy Quota Segment""",
    "Nova": "Flavor HostAggregate Quota",
    "Octavia": "AvailabilityZone AvailabilityZoneProfile Flavor FlavorProfile Quota",
}
"""A file that was written for Heat counts on Heat's defaults to keep these from members."""


def _check_for(role: Role) -> str:
    return " or ".join(f"role:{name}" for name in defaults.ROLE_NAMES[role])


_DEFAULTS = {
    **{rule: _check_for(role) for rule, role in defaults.ROLES.items()},
    **dict.fromkeys(defaults.ACROSS_PROJECTS, "is_admin:True"),
    defaults.CLOUD_ADMIN: "role:admin and is_admin_project:True",
    # An export holds every secret of a stack.
    defaults.SHOW_SECRETS: f"{_check_for(Role.MEMBER)} or rule:stacks:export",
    "stacks:update_no_change": "rule:stacks:update_patch",
    # Heat's files refer to these.
    "project_admin": "role:admin",
    "deny_stack_user": "not role:heat_stack_user",
    "deny_everybody": "!",
    "allow_everybody": "",
    **{
        f"{_TYPES}OS::{service}::{name}": "rule:project_admin"
        for service, names in _ADMIN_TYPES.items()
        for name in names.split()
    },
}


class FilePolicy:
    """Follows changes to the file and to the folder `policy.d` beside it, as Heat does."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._texts = _read(path)
        self._enforcer = _compile(self._texts)
        self._read_at = time.monotonic()
        self._complaint: str | None = None

    def allows(self, who: Principal, rule: str, project: str | None) -> bool:
        enforcer, credentials = self._current(), _credentials(who, project)
        # With no target, as in Heat, so that being in one's own project makes no administrator.
        is_admin = not who.confined and enforcer.enforce(defaults.CLOUD_ADMIN, {}, credentials)
        if rule == defaults.CLOUD_ADMIN:
            return is_admin
        return enforcer.enforce(rule, {"project_id": project}, credentials | {"is_admin": is_admin})

    def forbidden_types(self, who: Principal, project: str | None) -> tuple[str, ...]:
        rules = sorted(rule for rule in self._current().rules if rule.startswith(_TYPES))
        refusing = (rule for rule in rules if not self.allows(who, rule, project))
        return tuple(rule.removeprefix(_TYPES) for rule in refusing)

    def explain(self, rule: str) -> str:
        return f"the policy's rule {rule} does not allow it"

    def _current(self) -> oslo.Enforcer:
        """A file that is broken or gone must not bring back the defaults, which may allow more."""
        if time.monotonic() - self._read_at >= RELOAD_SECONDS:
            self._read_at = time.monotonic()
            try:
                if (texts := _read(self._path)) != self._texts:
                    self._enforcer, self._texts = _compile(texts), texts
                    log.info("the policy has changed", file=str(self._path))
                self._complaint = None
            except CannotServe as error:
                if str(error) != self._complaint:
                    log.error("the last good policy stays in force", error=str(error))
                self._complaint = str(error)
        return self._enforcer


def _credentials(who: Principal, project: str | None) -> dict[str, Any]:
    """What Heat's request context gives to a rule."""
    vouched = who.vouched
    user = vouched.user_id if vouched else who.user
    return {
        "roles": sorted(who.roles),
        "user_id": user,
        "user": user,
        "user_domain_id": vouched and vouched.user_domain_id,
        "project_id": project,
        "tenant": project,
        "project_domain_id": vouched and vouched.project_domain_id,
        "system_scope": "all" if vouched and vouched.project is None else None,
        "is_admin_project": who.is_admin_project,
    }


def _refusal(path: Path, why: str) -> CannotServe:
    return CannotServe(f"Can't use {path} ({setting_name('policy_file')}): {why}.")


def _read(path: Path) -> dict[Path, bytes]:
    texts = {}
    for file in (path, *sorted(filter(Path.is_file, path.parent.glob("policy.d/[!.]*")))):
        try:
            texts[file] = file.read_bytes()
        except OSError as error:
            raise _refusal(file, error.strerror or "it can't be read") from None
    return texts


def _rules_in(path: Path, text: bytes) -> dict[str, Any]:
    try:
        rules = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise _refusal(path, " ".join(str(error).split())) from None
    if not isinstance(rules, dict):
        raise _refusal(path, "it must map the names of rules to rules")
    for name, rule in rules.items():
        # oslo.policy takes null for "anyone", and YAML reads a bare ! as null.
        if not (isinstance(name, str) and isinstance(rule, str)):
            raise _refusal(path, f'the rule {name} must be a string in quotes, such as "!"')
        if _REMOTE_CHECK.search(rule):
            raise _refusal(path, f"the rule {name} asks a URL, which is not supported")
    return rules


def _compile(texts: dict[Path, bytes]) -> oslo.Enforcer:
    rules = dict(_DEFAULTS)
    for path, text in texts.items():
        rules |= _rules_in(path, text)
    nobody = oslo.Rules.from_dict({"default": "!"})["default"]
    enforcer = oslo.Enforcer(
        cfg.ConfigOpts(), rules=oslo.Rules.from_dict(rules), default_rule=nobody, use_conf=False
    )
    try:
        enforcer.check_rules(raise_on_violation=True)
    except oslo.InvalidDefinitionError as error:
        why = f"a rule refers to itself or to one that is not defined ({error})"
        raise _refusal(next(iter(texts)), why) from None
    return enforcer
