"""Encrypt-then-MAC with a counter: AES-128 in CTR mode, and HMAC-SHA-256, under keys from HKDF."""

import struct
from hashlib import sha256

import micropython
from cryptolib import aes
from micropython import const

_ECB = 1  # stock MicroPython has no CTR mode, so it is made from this one
_AES_BLOCK = const(16)
_AES_KEY_SIZE, _MAC_KEY_SIZE, _TAG_SIZE = 16, 32, 16
_HASH_BLOCK, _INNER_PAD, _OUTER_PAD = 64, 0x36, 0x5C
# Whether the host sent the message, and how many its sender has sent, counting this one.
_NONCE, _NONCE_SIZE = "<BI", 5
_KEYS_LABEL = b"Pico Hearts link 2"


@micropython.viper
def _xor(target: ptr8, other: ptr8, size: int) -> object:
    for at in range(size):
        target[at] = target[at] ^ other[at]


def _padded(key: bytes, pad: int) -> bytearray:
    block = bytearray(bytes((pad,)) * _HASH_BLOCK)
    _xor(block, key, len(key))
    return block


class Hmac:
    """RFC 2104, for a key of at most 64 bytes."""

    def __init__(self, key: bytes) -> None:
        self._inner, self._outer = _padded(key, _INNER_PAD), _padded(key, _OUTER_PAD)

    def digest(self, message: bytes) -> bytes:
        inner, outer = sha256(self._inner), sha256(self._outer)
        inner.update(message)
        outer.update(inner.digest())
        return bytes(outer.digest())


def hkdf(secret: bytes, salt: bytes, info: bytes, size: int) -> bytes:
    """RFC 5869."""
    expander, keys, block, count = Hmac(Hmac(salt).digest(secret)), b"", b"", 0
    while len(keys) < size:
        count += 1
        block = expander.digest(block + info + bytes((count,)))
        keys += block
    return keys[:size]


class Cipher:
    """One end of one connection. A sealed message is its nonce, the ciphertext, and a tag over both."""

    def __init__(self, shared_secret: bytes, salt: bytes, is_host: bool) -> None:
        keys = hkdf(shared_secret, salt, _KEYS_LABEL, _AES_KEY_SIZE + _MAC_KEY_SIZE)
        self._aes, self._mac = aes(keys[:_AES_KEY_SIZE], _ECB), Hmac(keys[_AES_KEY_SIZE:])
        self._is_host = is_host
        self._sealed = self._unsealed = 0  # the count in the latest nonce each way

    def _ctr(self, nonce: bytes, text: bytes) -> bytes:
        """A counter block is the nonce, zeros, and in its last byte its number. It decrypts too."""
        blocks = len(text) // _AES_BLOCK + 1
        stream = bytearray((nonce + bytes(_AES_BLOCK - _NONCE_SIZE)) * blocks)
        for number in range(blocks):
            stream[_AES_BLOCK * (number + 1) - 1] = number
        self._aes.encrypt(stream, stream)
        _xor(stream, text, len(text))
        return bytes(memoryview(stream)[: len(text)])

    def seal(self, message: bytes) -> bytes:
        self._sealed += 1
        nonce = struct.pack(_NONCE, self._is_host, self._sealed)
        body = nonce + self._ctr(nonce, message)
        return body + self._mac.digest(body)[:_TAG_SIZE]

    def unseal(self, sealed: bytes) -> bytes | None:
        """None for one that has come before. Raises ValueError unless the other end sealed it."""
        body = sealed[:-_TAG_SIZE]
        # This comparison's time gives nothing away, since the keys are dropped at the first wrong tag.
        if len(body) < _NONCE_SIZE or self._mac.digest(body)[:_TAG_SIZE] != sealed[-_TAG_SIZE:]:
            raise ValueError("the message is forged")
        is_from_host, count = struct.unpack_from(_NONCE, body)
        if is_from_host == self._is_host or count <= self._unsealed:
            return None
        self._unsealed = count
        return self._ctr(body[:_NONCE_SIZE], body[_NONCE_SIZE:])
