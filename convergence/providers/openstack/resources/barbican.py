"""Secrets. Barbican knows a thing by its URL, and so do templates."""

import base64
import binascii
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar
from urllib.parse import quote

from pydantic import model_validator

from convergence.providers import Attribute, Constraint, Text
from convergence.providers.openstack.base.fields import Fields, Natural, reported
from convergence.providers.openstack.base.provider import Job, P
from convergence.providers.openstack.base.rest import NaturalKey, Rest, States
from convergence.providers.openstack.client.collection import Json, segment
from convergence.providers.openstack.client.services import (
    BARBICAN,
    ORDERS,
    SECRET_CONTAINERS,
    SECRETS,
)

BINARY = "application/octet-stream"
GENERATED = ("public_key", "private_key", "certificate", "intermediates")
KEY_FIELDS = ("name", "algorithm", "bit_length", "mode", "payload_content_type", "expiration")
ORDER_FIELDS = {
    "key": KEY_FIELDS,
    "asymmetric": (*KEY_FIELDS, "pass_phrase"),
    "certificate": (
        *("name", "request_type", "subject_dn", "source_container_ref"),
        *("ca_id", "profile", "request_data"),
    ),
}
SecretType = Literal["symmetric", "public", "private", "certificate", "passphrase", "opaque"]


def _uuid(url: str) -> str:
    """Requests go to the catalog's address, whatever host the URL names."""
    return url.rstrip("/").rpartition("/")[2]


async def _payload(job: Job[Any], secret: Json) -> str | None:
    if not (kind := secret.get("content_types", {}).get("default")):
        return None
    path = f"{SECRETS.path}/{segment(_uuid(secret['secret_ref']))}/payload"
    payload = (await job.cloud.call(BARBICAN, "GET", path, headers={"Accept": kind})).body
    is_text = kind.startswith("text/") or payload.startswith(b"-----BEGIN ")
    return (payload if is_text else base64.b64encode(payload)).decode()


class Barbican(Rest[P]):
    known_by = NaturalKey()
    states = States("status", busy=("PENDING",))
    holds_data = True

    async def body(self, job: Job[P]) -> Json:
        """Barbican would strip the name, and the key would then fit nothing."""
        body = await super().body(job)
        return body | {"name": body["name"].strip()}

    async def read(self, job: Job[P]) -> Json | None:
        return await self.collection.get(job.cloud, _uuid(job.id))

    async def send_delete(self, job: Job[P]) -> None:
        await self.collection.delete(job.cloud, _uuid(job.id))


class SecretProperties(Fields):
    name: Text | None = None
    payload: Text | None = None
    secret_type: SecretType = "opaque"
    payload_content_type: Literal["text/plain", "application/octet-stream"] | None = None
    payload_content_encoding: Literal["base64"] | None = None
    expiration: Annotated[Text, Constraint("expiration")] | None = None
    algorithm: Text | None = None
    bit_length: Natural | None = None
    mode: Text | None = None

    @model_validator(mode="after")
    def _payload_is_as_described(self) -> Self:
        self.needs("payload_content_type", "payload")
        if (self.payload_content_type == BINARY) != bool(self.payload_content_encoding):
            raise ValueError(f"payload_content_encoding goes with the type {BINARY}, and only that")
        try:
            base64.b64decode(self.payload or "" if self.payload_content_encoding else "")
        except binascii.Error:
            raise ValueError("payload is not base64") from None
        return self


class Secret(Barbican[SecretProperties]):
    """A key, a password or a certificate, kept encrypted."""

    Properties = SecretProperties
    collection = SECRETS
    attributes = reported(string="status") | {
        "decrypted_payload": Attribute("The secret; in base64 if binary.", live=True, secret=True)
    }

    async def body(self, job: Job[SecretProperties]) -> Json:
        default = {"payload_content_type": "text/plain"} if job.properties.payload else {}
        return default | await super().body(job)

    async def search(self, job: Job[SecretProperties], query: Json) -> list[Json]:
        """Barbican decodes this one filter twice."""
        return await super().search(job, {"name": quote(query["name"], safe="")})

    async def fixed_properties(self, job: Job[SecretProperties], thing: Json) -> Json:
        own, live = job.properties, await super().fixed_properties(job, thing)
        live["payload_content_type"] = thing.get("content_types", {}).get("default")
        live.pop("payload", None)
        if own.payload:
            # A binary payload is given in base64, and may come back as text if it is a PEM.
            given = own.payload.encode()
            given = base64.b64decode(given) if own.payload_content_encoding else given
            forms = given.strip(), base64.b64encode(given)
            if (await _payload(job, thing) or "").encode().strip() not in forms:
                live["payload"] = "(another payload)"
        return live

    async def value_of(self, job: Job[SecretProperties], thing: Json, attribute: str) -> Any:
        return await _payload(job, thing) if attribute == "decrypted_payload" else thing["status"]


class NamedSecret(Fields):
    name: Text
    ref: Text


class ContainerProperties(Fields):
    name: Text | None = None

    def secret_refs(self) -> list[tuple[str, str]]:
        """Each secret's name in the container, and its URL."""
        return [(key.removesuffix("_ref"), ref) for key, ref in self if key != "name" and ref]

    @model_validator(mode="after")
    def _holds_each_once(self) -> Self:
        refs = [ref for _, ref in self.secret_refs()]
        if len(set(refs)) < len(refs):
            raise ValueError("Duplicate refs are not allowed")
        return self


C = TypeVar("C", bound=ContainerProperties)


class Container(Barbican[C]):
    collection = SECRET_CONTAINERS
    kind: ClassVar[str]
    attributes = reported(
        string="status container_ref", map="secret_refs", list="consumers", live="consumers"
    )

    async def body(self, job: Job[C]) -> Json:
        refs = [{"name": name, "secret_ref": ref} for name, ref in job.properties.secret_refs()]
        return {"name": (await super().body(job))["name"], "type": self.kind, "secret_refs": refs}

    async def fixed_properties(self, job: Job[C], thing: Json) -> Json:
        held = {each["name"]: each["secret_ref"] for each in thing["secret_refs"]}
        live = {name: held.get(name.removesuffix("_ref")) for name, _ in job.properties}
        if "secrets" in live:
            live["secrets"] = [{"name": name, "ref": ref} for name, ref in held.items()]
        return live | {"name": thing["name"]}

    async def value_of(self, job: Job[C], thing: Json, attribute: str) -> Any:
        if attribute == "secret_refs":
            return {each["name"]: each["secret_ref"] for each in thing["secret_refs"]}
        return thing.get(attribute)


class GenericContainerProperties(ContainerProperties):
    secrets: list[NamedSecret] | None = None

    def secret_refs(self) -> list[tuple[str, str]]:
        return [(each.name, each.ref) for each in self.secrets or ()]


class GenericContainer(Container[GenericContainerProperties]):
    """Secrets that belong together."""

    Properties = GenericContainerProperties
    kind = "generic"


class PrivateKeyProperties(ContainerProperties):
    private_key_ref: Text | None = None
    private_key_passphrase_ref: Text | None = None


class CertificateProperties(PrivateKeyProperties):
    certificate_ref: Text | None = None
    intermediates_ref: Text | None = None


class CertificateContainer(Container[CertificateProperties]):
    """A certificate with its private key and its chain."""

    Properties = CertificateProperties
    kind = "certificate"


class RsaProperties(PrivateKeyProperties):
    public_key_ref: Text | None = None


class RsaContainer(Container[RsaProperties]):
    """An RSA key pair."""

    Properties = RsaProperties
    kind = "rsa"


class OrderProperties(Fields):
    wire = {"pass_phrase": "passphrase", "source_container_ref": "container_ref"}

    type: Literal["key", "asymmetric", "certificate"]
    name: Text | None = None
    payload_content_type: Text | None = None
    expiration: Annotated[Text, Constraint("expiration")] | None = None
    algorithm: Text | None = None
    bit_length: int | None = None
    mode: Text | None = None
    pass_phrase: Text | None = None
    request_type: Literal["stored-key", "simple-cmc", "custom"] | None = None
    subject_dn: Text | None = None
    source_container_ref: Text | None = None
    ca_id: Text | None = None
    profile: Text | None = None
    request_data: Text | None = None

    @model_validator(mode="after")
    def _says_what_to_make(self) -> Self:
        self.needs("profile", "ca_id")
        if self.type != "certificate" and not (self.algorithm and self.bit_length):
            raise ValueError(f"algorithm and bit_length are required for the type {self.type}")
        allowed = ORDER_FIELDS[self.type]
        given = {name for name, value in self if value is not None}
        if unexpected := sorted(given - {"type", *allowed}):
            raise ValueError(
                f"Unexpected properties: {', '.join(unexpected)}. "
                f"An order of the type {self.type} takes {', '.join(allowed)}"
            )
        return self


class Order(Barbican[OrderProperties]):
    """Has Barbican generate a secret, which outlives the order."""

    Properties = OrderProperties
    collection = ORDERS
    known_by = NaturalKey(searchable=False)
    attributes = reported(string="status order_ref secret_ref container_ref") | dict.fromkeys(
        GENERATED, Attribute("That secret of the container that was made.", live=True, secret=True)
    )

    async def post(self, job: Job[OrderProperties], body: Json) -> Json:
        return await super().post(job, {"type": body.pop("type"), "meta": body})

    def fits(self, thing: Json, key: Json) -> bool:
        return super().fits(thing["meta"], key)

    async def fixed_properties(self, job: Job[OrderProperties], thing: Json) -> Json:
        """The pass phrase is left out, so that no plan shows it."""
        meta = {key: value for key, value in thing["meta"].items() if key != "passphrase"}
        return await super().fixed_properties(job, meta | {"type": thing["type"]})

    async def why(self, job: Job[OrderProperties], thing: Json) -> str | None:
        return thing.get("error_reason")

    async def value_of(self, job: Job[OrderProperties], thing: Json, attribute: str) -> Any:
        if attribute not in GENERATED or "container_ref" not in thing:
            return thing.get(attribute)
        container = await SECRET_CONTAINERS.require(job.cloud, _uuid(thing["container_ref"]))
        for each in container["secret_refs"]:
            if each["name"] == attribute:
                return await _payload(
                    job, await SECRETS.require(job.cloud, _uuid(each["secret_ref"]))
                )
        return None


TYPES = {
    "OS::Barbican::CertificateContainer": CertificateContainer,
    "OS::Barbican::RSAContainer": RsaContainer,
    "OS::Barbican::Secret": Secret,
    "OS::Barbican::GenericContainer": GenericContainer,
    "OS::Barbican::Order": Order,
}
