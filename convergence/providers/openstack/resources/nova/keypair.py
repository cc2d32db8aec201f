"""OS::Nova::KeyPair."""

import asyncio
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from convergence.providers import Attribute, Text
from convergence.providers.openstack.base.fields import SHOW, Fields, UserRef
from convergence.providers.openstack.base.link import Link
from convergence.providers.openstack.base.provider import Job
from convergence.providers.openstack.client.collection import Json
from convergence.providers.openstack.client.services import KEYPAIRS


class KeyPairProperties(Fields):
    wire = {"user": "user_id", "save_private_key": None}

    name: Annotated[Text, Field(min_length=1, max_length=255)]
    save_private_key: bool = False
    """Whether to keep a generated private key, for the attribute `private_key`."""
    public_key: Text | None = None
    """A pair is generated if this is unset."""
    type: Literal["ssh", "x509"] | None = None
    user: UserRef | None = None


KeyJob = Job[KeyPairProperties]


class KeyPair(Link[KeyPairProperties]):
    """A public key to put on servers."""

    Properties = KeyPairProperties
    attributes = SHOW | {
        "public_key": Attribute("The public key."),
        "private_key": Attribute("The private key if it was generated and saved.", secret=True),
    }

    async def make(self, job: KeyJob) -> Json:
        # Nova would show a private key once, in a reply that a crash can lose.
        if not (job.properties.public_key or "public_key" in job.data):
            private, public = await asyncio.to_thread(_generate, job.properties.type)
            job.data["public_key"] = public
            job.data["private_key"] = private if job.properties.save_private_key else ""
        return await super().make(job)

    async def ends(self, job: KeyJob) -> Json:
        public_key = job.properties.public_key or job.data.get("public_key")
        return {"name": job.physical_id} | await super().ends(job) | {"public_key": public_key}

    def identify(self, job: KeyJob, ends: Json) -> str:
        return job.properties.name

    async def read_link(self, job: KeyJob, ends: Json) -> Json | None:
        """Someone else's key of the same name is not this one."""
        key = await KEYPAIRS.get(job.cloud, ends["name"], **_owner(ends))
        ours = (
            key and (ends["public_key"] or key["public_key"]).strip() == key["public_key"].strip()
        )
        return key if ours else None

    async def add_link(self, job: KeyJob, ends: Json) -> None:
        await KEYPAIRS.create(job.cloud, ends)

    async def remove_link(self, job: KeyJob, ends: Json) -> None:
        await KEYPAIRS.delete(job.cloud, ends["name"], **_owner(ends))

    async def fixed_properties(self, job: KeyJob, thing: Json) -> Json:
        """A key of the template's name may exist beside the one whose id is given."""
        return {"name": job.id, "type": thing.get("type", "ssh")}

    async def value_of(self, job: KeyJob, thing: Json, attribute: str) -> Any:
        return job.data.get("private_key", "") if attribute == "private_key" else thing[attribute]


def _owner(ends: Json) -> Json:
    return {"user_id": ends["user_id"]} if "user_id" in ends else {}


def _generate(kind: str | None) -> tuple[str, str]:
    """A private key, and its public key or certificate."""
    # Slow to import, and seldom needed.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import rsa

    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    )
    if kind != "x509":
        ssh = (serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
        return private.decode(), key.public_key().public_bytes(*ssh).decode()
    name, now = x509.Name.from_rfc4514_string("CN=convergence"), datetime.now(UTC)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now, now + timedelta(days=3650)
    ).add_extension(x509.ExtendedKeyUsage([x509.OID_CLIENT_AUTH]), critical=False)
    return private.decode(), certificate.sign(key, hashes.SHA256()).public_bytes(pem).decode()


TYPES = {"OS::Nova::KeyPair": KeyPair}
