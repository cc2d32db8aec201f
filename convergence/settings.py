"""Every setting, read from `CONVERGENCE_*` variables or given as flags."""

import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from convergence.limits import Limits


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(
        env_prefix="CONVERGENCE_", env_ignore_empty=True, hide_input_in_errors=True
    )

    data_dir: Path = Field(
        default_factory=lambda: user_data_path("convergence"),
        description="Holds the SQLite file and the generated secret key.",
    )
    database: str | None = Field(None, description="A postgresql:// URL; SQLite if unset.")
    broker: str | None = Field(None, description="A redis:// URL; in-process if unset.")
    secret_key: SecretStr | None = Field(
        None, description="Protects stored values; generated in the data folder if unset."
    )
    url: str | None = Field(
        None, description="The server that commands talk to; they run the engine if unset."
    )
    project: str = Field("admin", description="The project that commands act in.")
    token: SecretStr | None = Field(None, description="The token that commands send.")
    public_url: str | None = Field(
        None, description="The server's address in signal URLs; the request's if unset."
    )
    cfn_port: int | None = Field(
        None, ge=1, le=65535, description="A second port, for guests that hold URLs of Heat's 8000."
    )
    heat_url: str | None = Field(
        None, description="Heat's own API, which serves the projects that are not taken over."
    )
    heat_cfn_url: str | None = Field(None, description="The same for Heat's CloudFormation API.")
    heat_timeout_seconds: float = Field(
        300.0, gt=0, description="Time that Heat gets to answer a request that is passed on."
    )
    heat_settle_seconds: float = Field(
        5.0, ge=0, description="Time after its answer in which Heat may still begin to act."
    )
    takeover_wait_seconds: float = Field(
        20.0, ge=0, description="Time that a takeover holds writes for Heat's work to end."
    )
    ec2_signature_seconds: float = Field(
        900.0, gt=0, description="Age at which a dated DescribeStackResource request is refused."
    )
    allow_urls: Annotated[tuple[str, ...], NoDecode] = Field(
        (), description="Comma-separated prefixes of the templates and webhooks to allow."
    )
    allow_clouds: Annotated[tuple[str, ...], NoDecode] = Field(
        (), description="Comma-separated Keystone URLs of other clouds that stacks may run in."
    )
    allow_local: bool = Field(False, description="Turn on the Local:: resource types.")
    auth: Literal["none", "token", "keystone"] = Field("none", description="Who may call the API.")
    policy_file: Path | None = Field(
        None, description="Heat's policy.yaml; the three roles decide if unset."
    )
    allow_trust_redelegation: bool = Field(
        False, description="Let services such as Aodh make trusts of their own from a stack's."
    )
    environment_dir: Path | None = Field(
        None, description="Heat's environment.d, whose registry lies under every stack's."
    )
    hidden_stack_tags: Annotated[tuple[str, ...], NoDecode] = Field(
        (), description="Comma-separated tags whose stacks are listed only with show_hidden."
    )
    concurrency: int = Field(20_000, gt=0, description="Tasks that one worker holds at a time.")
    cache_bytes: int = Field(
        128 * 2**20, gt=0, description="Templates and answers that one process keeps in memory."
    )
    lease_seconds: float = Field(
        10.0, ge=1, description="Silence after which a worker's tasks go to others."
    )
    cancel_grace_seconds: float = Field(
        10.0, ge=0, description="Time that a cancelled change gets to end before it is reverted."
    )
    retention_days: float = Field(
        30.0, gt=0, description="Age at which events, finished tasks and deleted stacks go."
    )
    revisions_kept: int = Field(
        100, ge=1, description="A stack's newest revisions that stay, whatever their age."
    )
    notification_url: SecretStr | None = Field(
        None, description="A transport_url of oslo.messaging; no notifications are sent if unset."
    )
    notification_exchange: str = Field("heat", description="The exchange for notifications.")
    notification_topics: Annotated[tuple[str, ...], NoDecode] = Field(
        ("notifications",), min_length=1, description="Comma-separated topics for notifications."
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="The least severe log entries that are written."
    )

    @field_validator(
        "allow_urls", "allow_clouds", "notification_topics", "hidden_stack_tags", mode="before"
    )
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if isinstance(value, str):
            return tuple(part.strip() for part in value.split(",") if part.strip())
        return value

    @field_validator("url", "public_url", "heat_url", "heat_cfn_url")
    @classmethod
    def _is_a_web_address(cls, value: str | None) -> str | None:
        if value and not is_web_address(value):
            raise PydanticCustomError("url", "must be a URL like http://127.0.0.1:8004")
        return value

    @field_validator("public_url", "heat_url", "heat_cfn_url")
    @classmethod
    def _takes_a_path(cls, value: str | None) -> str | None:
        if value and re.search(r"[?#\s]", value):
            raise PydanticCustomError("url", "must have no query, fragment or space")
        return value

    @field_validator("notification_url")
    @classmethod
    def _has_a_driver(cls, value: SecretStr | None) -> SecretStr | None:
        if value and not re.match(r"[\w+]+://", value.get_secret_value()):
            raise PydanticCustomError("url", "must be a URL like rabbit://USER:PASSWORD@HOST:5672/")
        if value and find_spec("oslo_messaging") is None:
            raise PydanticCustomError("extra", "needs `pip install convergence[notifications]`")
        return value

    @field_validator("project")
    @classmethod
    def _fits_a_route(cls, value: str) -> str:
        if not fits_a_route(value):
            raise PydanticCustomError("project", "must be a name, with no braces")
        return value


def is_web_address(text: str) -> bool:
    """Judged by the parsers that will use it; pydantic's would forgive `http:host` and the like."""
    with suppress(ValueError):
        url = URL(text)
        has_host = bool(url.host and url.host.encode("idna"))
        return url.scheme in ("http", "https") and has_host and url.port != 0
    return False


def fits_a_route(name: str) -> bool:
    """Whether the API's router takes it for one part of a path."""
    return bool(re.fullmatch("[^{}]+", name))
