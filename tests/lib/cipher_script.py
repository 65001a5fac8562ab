"""Prints what the link's ciphers make of the RFCs' inputs. Runs under either Python, and on the Pico."""

from lib.cipher import Cipher, Hmac, hkdf
from lib.x25519 import BASE_POINT, x25519


def show(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        print(end.value.hex())


# RFC 7748, 5.2 and 6.1.
for secret, point in (
    (
        "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
        "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
    ),
    (
        "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
        "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
    ),
    ("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a", BASE_POINT.hex()),
):
    show(x25519(bytes.fromhex(secret), bytes.fromhex(point)))
# RFC 4231, case 2, and RFC 5869, cases 1 and 3.
print(Hmac(b"Jefe").digest(b"what do ya want for nothing?").hex())
print(hkdf(b"\x0b" * 22, bytes(range(13)), bytes(range(0xF0, 0xFA)), 42).hex())
print(hkdf(b"\x0b" * 22, b"", b"", 42).hex())
print(Cipher(bytes(32), bytes(64), True).seal(bytes(range(40))).hex())
