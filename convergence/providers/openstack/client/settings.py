"""The `OS_*` variables that Convergence reads itself."""

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class CloudSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OS_", env_ignore_empty=True)

    cloud: str | None = None
    """An entry of clouds.yaml."""
    api_timeout: float = Field(60.0, gt=0)
    """Seconds that a request may take, and so how long after a crash its effect may appear."""
    failed_polls: int = Field(15, ge=0)
    """Polls in a row that a service may fail, each with all its attempts, before an action does."""
