"""X25519, as in RFC 7748, in steps of a few milliseconds.

Python's own long integers would do, but collecting their garbage makes a Pico 3 times as slow. So a number
modulo 2^255 - 19 is an array of limbs, lowest first, small enough for 20 products to add up in viper's word.
"""

from array import array

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

KEY_SIZE = 32
BASE_POINT = b"\x09"

_PRIME_BITS, _PRIME_LESS = 255, 19
_A24 = 121665
_BITS_IN_A_STEP = 5  # of the division, for as many products as a step of the ladder has

_LIMBS = const(20)
_LIMB_BITS = const(13)
_FULL_LIMB = const((1 << _LIMB_BITS) - 1)
_OVERFLOW = const(19 << 5)  # what a carry out of the top limb, 2^260, is worth modulo the prime

_product = array("H", [0] * (2 * _LIMBS))


@micropython.viper
def _wrap(limbs: ptr16, carry: int) -> object:
    """Bring the carry out of the top limb in at the bottom. The second limb may end a little over full."""
    carry = limbs[0] + carry * _OVERFLOW
    limbs[0] = carry & _FULL_LIMB
    limbs[1] = limbs[1] + (carry >> _LIMB_BITS)


@micropython.viper
def _add(result: object, a: ptr16, sign: int, b: ptr16) -> object:
    out = ptr16(result)
    # With twice 2^260 - _OVERFLOW added, which is worth 0, no limb goes below zero.
    carry = 2 - 2 * _OVERFLOW
    for at in range(_LIMBS):
        carry += a[at] + sign * b[at] + 2 * _FULL_LIMB
        out[at] = carry & _FULL_LIMB
        carry >>= _LIMB_BITS
    _wrap(result, carry)


@micropython.viper
def _multiply(result: object, a: ptr16, b: ptr16) -> object:
    carry = 0
    product = ptr16(_product)
    for column in range(2 * _LIMBS - 1):
        first = 0 if column < _LIMBS else column - _LIMBS + 1
        at = column - first
        while at >= first:
            carry += a[at] * b[column - at]
            at -= 1
        product[column] = carry & _FULL_LIMB
        carry >>= _LIMB_BITS
    product[2 * _LIMBS - 1] = carry
    out = ptr16(result)
    carry = 0
    for at in range(_LIMBS):
        carry += product[at] + product[_LIMBS + at] * _OVERFLOW
        out[at] = carry & _FULL_LIMB
        carry >>= _LIMB_BITS
    _wrap(result, carry)


def _limbs_of(value: int) -> "array[int]":
    return array("H", [value >> _LIMB_BITS * at & _FULL_LIMB for at in range(_LIMBS)])


def x25519(secret: bytes, point: bytes) -> "Generator[None, None, bytes]":
    """The Montgomery ladder of the RFC's section 5, with its names. It yields after each step."""
    top_bit = 1 << _PRIME_BITS - 1
    scalar = int.from_bytes(secret, "little") % top_bit // 8 * 8 + top_bit
    u = int.from_bytes(point, "little") % (2 * top_bit)
    x1, x2, z2, x3, z3, a24, a, b, c, d = map(_limbs_of, (u, 1, 0, u, 1, _A24, 0, 0, 0, 0))
    for bit in bin(scalar)[2:]:
        if bit == "1":
            x2, z2, x3, z3 = x3, z3, x2, z2
        _add(a, x2, 1, z2)
        _add(b, x2, -1, z2)
        _add(c, x3, 1, z3)
        _add(d, x3, -1, z3)
        _multiply(d, d, a)  # DA
        _multiply(c, c, b)  # CB
        _add(x3, d, 1, c)
        _multiply(x3, x3, x3)
        _add(z3, d, -1, c)
        _multiply(z3, z3, z3)
        _multiply(z3, z3, x1)
        _multiply(a, a, a)  # AA
        _multiply(b, b, b)  # BB
        _multiply(x2, a, b)
        _add(b, a, -1, b)  # E
        _multiply(z2, a24, b)
        _add(z2, z2, 1, a)
        _multiply(z2, z2, b)
        if bit == "1":
            x2, z2, x3, z3 = x3, z3, x2, z2
        yield
    # To divide by z2 is to multiply by its power of the prime less 2.
    prime, inverse = 2 * top_bit - _PRIME_LESS, _limbs_of(1)
    for at, bit in enumerate(bin(prime - 2)[2:]):
        _multiply(inverse, inverse, inverse)
        if bit == "1":
            _multiply(inverse, inverse, z2)
        if at % _BITS_IN_A_STEP == 0:
            yield
    _multiply(x2, x2, inverse)
    value = sum(x2[at] << _LIMB_BITS * at for at in range(_LIMBS))
    return (value % prime).to_bytes(KEY_SIZE, "little")
