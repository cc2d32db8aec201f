"""Decrypts what Heat has encrypted with its `auth_encryption_key`."""

from base64 import b64decode, b64encode

from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from convergence.takeover.errors import NotReady

_BLOCK = 16


class Decrypter:
    def __init__(self, key: str) -> None:
        self._key = key

    def __call__(self, method: str, text: str) -> str:
        """`method` is stored beside each value, and names one of Heat's functions."""
        try:
            match method:
                case "cryptography_decrypt_v1":
                    return self._fernet(text).decode()
                case "oslo_decrypt_v1":
                    return self._aes_cbc(text).decode()
        except (InvalidToken, ValueError):
            raise NotReady("auth_encryption_key does not decrypt its values") from None
        raise NotReady(f"a value is encrypted by {method}, which Convergence can't decrypt")

    def _fernet(self, text: str) -> bytes:
        key = self._key if len(self._key) >= 32 else self._key * 2
        return Fernet(b64encode(key[:32].encode())).decrypt(text)

    def _aes_cbc(self, text: str) -> bytes:
        """Heat no longer writes this, but never rewrites what it wrote."""
        sealed = b64decode(text)
        cipher = Cipher(algorithms.AES(self._key[:32].encode()), modes.CBC(sealed[:_BLOCK]))
        decryptor = cipher.decryptor()
        padded = decryptor.update(sealed[_BLOCK:]) + decryptor.finalize()
        # The last byte counts the zeros before it.
        if not padded or padded[-1] > _BLOCK or any(padded[-1 - padded[-1] : -1]):
            raise ValueError("bad padding")
        return padded[: -1 - padded[-1]]
