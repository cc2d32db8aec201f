"""Encryption at rest.

Values are sealed with a random data key, which the database holds wrapped in the operator's
secret key. Changing the secret key therefore rewrites one row.
"""

import json
import os
from hashlib import blake2b, scrypt
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic_core import from_json, to_json

_NONCE_BYTES = 12


class WrongKey(Exception):
    def __init__(self) -> None:
        super().__init__(
            "CONVERGENCE_SECRET_KEY does not fit this database; "
            "use the key that the database was created with"
        )


def _encrypt(cipher: AESGCM, plain: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, plain, None)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)


def _wrapper(secret: str, salt: bytes) -> AESGCM:
    return AESGCM(scrypt(secret.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32))


class Keyring:
    def __init__(self, data_key: bytes | None = None) -> None:
        self._key = data_key or os.urandom(64)
        self._cipher = AESGCM(self._key[:32])

    @classmethod
    def unwrap(cls, wrapped: bytes, secret: str, salt: bytes) -> "Keyring":
        try:
            return cls(_decrypt(_wrapper(secret, salt), wrapped))
        except InvalidTag:
            raise WrongKey from None

    def wrap(self, secret: str, salt: bytes) -> bytes:
        return _encrypt(_wrapper(secret, salt), self._key)

    def seal(self, value: object) -> bytes:
        return _encrypt(self._cipher, to_json(value))

    def open(self, sealed: bytes) -> Any:
        return from_json(_decrypt(self._cipher, sealed))

    def digest(self, *values: object) -> str:
        """Keyed, so that it serves as a signature and gives no short secret away."""
        # A plan's values may be UNKNOWN, which must equal nothing that is stored.
        text = json.dumps(values, sort_keys=True, default=lambda v: {"": repr(v)}).encode()
        return blake2b(text, key=self._key[32:], digest_size=16).hexdigest()
