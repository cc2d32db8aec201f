"""A `rediss://` broker must prove who it is before it is sent anything."""

import socket
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from convergence.settings import Settings
from convergence.store.transaction import Hint
from workers.broker import Broker


def self_signed(file, address):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=redis")
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address(address))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    certificate = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    file.write_bytes(certificate.public_bytes(pem) + private)


@pytest.mark.parametrize(
    ("issued_to", "query", "is_trusted"),
    [
        ("127.0.0.1", "", False),
        ("127.0.0.1", "?ssl_ca_certs={file}", True),
        ("127.0.0.2", "?ssl_ca_certs={file}", False),
        ("127.0.0.2", "?ssl_cert_reqs=none", True),
    ],
)
def test_the_certificate_is_verified_unless_the_url_says_not_to(
    tmp_path, issued_to, query, is_trusted
):
    file, context = tmp_path / "redis.pem", ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    self_signed(file, issued_to)
    context.load_cert_chain(file)
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"rediss://127.0.0.1:{server.getsockname()[1]}/0{query.format(file=file)}"
        broker = Broker(Settings(broker=url))
        broker.publish([Hint(1, bulk=False)])
        try:
            with context.wrap_socket(server.accept()[0], server_side=True) as connection:
                sent = connection.recv(100)
        except OSError:
            sent = b""
        finally:
            broker.close()
    assert bool(sent) is is_trusted
