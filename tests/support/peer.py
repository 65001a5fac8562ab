"""The other end of a link, written from docs/protocol.md with the `cryptography` package."""

import contextlib
import hmac
import socket
import struct
import zlib

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

VERSION = 2
REPORT, STATE, BEAT, WAIT, REFUSAL = range(5)
REASONS = "CLOSED GARBAGE OVERSIZED OTHER_VERSION TOO_FAST TOO_SLOW SILENT FOUL FULL".split()  # noqa: SIM905
NO_STAMP = bytes(4)
BASE_POINT = b"\x09".ljust(32, b"\0")


def x25519(secret, point):
    point = X25519PublicKey.from_public_bytes(point.ljust(32, b"\0"))
    try:
        return X25519PrivateKey.from_private_bytes(secret).exchange(point)
    except ValueError:  # which is how that package reports zero
        return bytes(32)


def quick_x25519(secret, point):
    yield
    return x25519(secret, point)


def _crc(data):
    return struct.pack("<I", zlib.crc32(data))


def frame(payload, echo=NO_STAMP, version=VERSION):
    head = struct.pack("<2sBHH", b"\xa5H", version, 0, len(payload))
    body = head + _crc(head)[:2] + (NO_STAMP + echo) * (version > 1) + payload
    return body + _crc(body)


def frames(stream):
    """Each one's stamp and payload, with no byte left over."""
    while stream:
        mark, version, zero, length = struct.unpack_from("<2sBHH", stream)
        assert (mark, version, zero, stream[7:9]) == (b"\xa5H", VERSION, 0, _crc(stream[:7])[:2])
        assert stream[17 + length :][:4] == _crc(stream[: 17 + length])
        yield stream[9:13], stream[17 : 17 + length]
        stream = stream[21 + length :]


def report(token=b"stranger", name=b"Eve", avatar=0, seen=0, text=b""):
    return struct.pack("<B8sI8sBH10x32s", REPORT, token, seen, name, avatar, 1200, text)


class Keys:
    def __init__(self, shared, guest_key, host_key):
        keys = HKDF(SHA256(), 48, guest_key + host_key, b"Pico Hearts link 2").derive(shared)
        self.aes_key, self.mac_key = keys[:16], keys[16:]

    def _ctr(self, nonce, text):
        return Cipher(algorithms.AES(self.aes_key), modes.CTR(nonce + bytes(11))).encryptor().update(text)

    def _tag(self, body):
        return hmac.digest(self.mac_key, body, "sha256")[:16]

    def seal(self, message, is_host, count):
        nonce = struct.pack("<BI", is_host, count)
        body = nonce + self._ctr(nonce, message)
        return body + self._tag(body)

    def unseal(self, sealed):
        assert sealed[-16:] == self._tag(sealed[:-16])
        return self._ctr(sealed[:5], sealed[5:-16])


class Peer:
    """On a socket of this machine. It sends whatever it is told to, as a guest or as a host."""

    def __init__(self, connection, is_host=False, secret=b"\1" * 32):
        self.socket, self.is_host, self._secret = connection, is_host, secret
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.key = x25519(secret, BASE_POINT)
        self.keys = self.reason = None  # for which the other end hung up
        self.echo, self.count = NO_STAMP, 0
        self.messages = []

    def sealed(self, message):
        self.count += 1
        return frame(b"S" + self.keys.seal(message, self.is_host, self.count), self.echo)

    def write(self, data):
        with contextlib.suppress(OSError):
            self.socket.sendall(data)

    def send(self, message):
        self.write(self.sealed(message))

    def say_hello(self):
        self.write(frame(b"H" + self.key, self.echo))

    def read(self):
        stream = b""
        with contextlib.suppress(OSError):
            stream = self.socket.recv(1 << 20)
        for self.echo, payload in frames(stream):
            kind, body = payload[:1], payload[1:]
            if kind == b"H":
                self.keys = Keys(x25519(self._secret, body), body, self.key)
                self.write(frame(b"A" + body + self.key, self.echo))
            elif kind == b"A" and body[32:]:
                self.keys = Keys(x25519(self._secret, body[32:]), self.key, body[32:])
            elif kind == b"S":
                self.messages.append(self.keys.unseal(body))
            elif kind == b"X":
                self.reason = REASONS[body[0]]
        return stream
