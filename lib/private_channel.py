"""A channel that a listener learns nothing from: new keys for each connection, and each message sealed."""

import os
from hashlib import sha256

from lib.cipher import Cipher
from lib.fields import require
from lib.frames import CLOSED, GARBAGE, Channel, LinkError
from lib.x25519 import BASE_POINT, KEY_SIZE, x25519

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# A payload's first byte.
_HELLO, _ANSWER, _SEALED, _HANG_UP = b"H", b"A", b"S", b"X"
# Before MicroPython 1.28 a Pico's random bytes are raw samples of an oscillator, so a key is a hash of many.
_RANDOM_BYTES = 128


class KeyAgreement:
    """One end's part. Once it has a `peer_key` it is of use to no other connection."""

    def __init__(self, is_host: bool) -> None:
        self.is_host = is_host
        self.public_key = self.peer_key = b""
        self.cipher: Cipher | None = None
        self._steps = self._agree()

    def work(self) -> bool:
        """One step, if there is one to take. A host does nothing for a peer that has sent no key."""
        if self.cipher or (not self.peer_key and (self.is_host or self.public_key)):
            return False
        for _ in self._steps:
            return True
        self._steps = iter(())  # the secret goes with the generator
        return bool(self.cipher)

    def _agree(self) -> "Iterator[None]":
        secret = sha256(os.urandom(_RANDOM_BYTES)).digest()
        self.public_key = yield from x25519(secret, BASE_POINT)
        yield
        shared = yield from x25519(secret, self.peer_key)
        # Some keys give zero whatever the secret. One of those gets no cipher, and its connection times out.
        if any(shared):
            both = self.peer_key + self.public_key if self.is_host else self.public_key + self.peer_key
            self.cipher = Cipher(shared, both, self.is_host)


class PrivateChannel:
    """Until the keys are agreed, a guest sends its key in place of each message, and the host answers."""

    def __init__(self, channel: Channel, keys: KeyAgreement) -> None:
        self.keys = keys
        self.is_busy = channel.is_busy
        self._channel = channel

    def send(self, message: bytes) -> None:
        keys = self.keys
        if keys.cipher:
            self._channel.send(_SEALED + keys.cipher.seal(message))
        else:
            self._channel.send(_HELLO + keys.public_key)

    def receive(self) -> bytes | None:
        """The next message, if it has all come. Call it often. Raises LinkError."""
        if not (payload := self._channel.receive()):
            return None
        kind, body, keys = payload[:1], payload[1:], self.keys
        try:
            if kind == _SEALED and keys.cipher:
                return keys.cipher.unseal(body)
            if kind == _HANG_UP:
                raise LinkError(CLOSED)
            (self._hear_guest if keys.is_host else self._hear_host)(kind, body)
        except ValueError:
            raise LinkError(GARBAGE)
        return None

    def _hear_guest(self, kind: bytes, body: bytes) -> None:
        keys = self.keys
        if kind == _HELLO:
            # Another key is another guest, as on a cable after a restart. It needs a new connection.
            require(len(body) == KEY_SIZE and keys.peer_key in (b"", body))
            keys.peer_key = body
        else:
            require(kind == _SEALED and keys.public_key)  # the guest has finished first
        self._channel.send(_ANSWER + keys.peer_key + keys.public_key)

    def _hear_host(self, kind: bytes, body: bytes) -> None:
        """A cable can still hold what was meant for an earlier connection."""
        keys = self.keys
        require(kind in (_ANSWER, _SEALED))
        if len(body) == 2 * KEY_SIZE and body.startswith(keys.public_key) and not keys.peer_key:
            keys.peer_key = body[KEY_SIZE:]

    def close(self, reason: int | None = None) -> None:
        """A `reason` is sent in the clear, since the keys may be at fault."""
        self._channel.close(b"" if reason is None else _HANG_UP + bytes((reason,)))
