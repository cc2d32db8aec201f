"""Where an `OS::Heat::Stack` runs."""

from convergence.providers import Properties, Text

REMOTE_STACK = "Convergence::RemoteStack"
"""The type that implements one which runs in another region or cloud."""


class StackContext(Properties):
    region_name: Text | None = None
    """The region; this one if unset."""
    credential_secret_id: Text | None = None
    """A Barbican secret with a login to another cloud: JSON with `auth_type` and `auth`."""
    ca_cert: Text | None = None
    """The certificate of the other cloud's authority, in PEM."""
    insecure: bool = False
    """Do not verify the other cloud's certificates."""
