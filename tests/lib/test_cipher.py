"""The link's cryptography, against the RFCs and the `cryptography` package."""

import random
import subprocess
from array import array

import pytest

from pico_hearts.desktop.interpreter import Interpreter
from tests.support import peer
from tests.support.cipher_vectors import PRINTED, SCRIPT

PRIME = 2**255 - 19
SHARED, GUEST_KEY, HOST_KEY = b"s" * 32, b"g" * 32, b"h" * 32


def load(name):
    return Interpreter({}, {}).load(name)


def test_the_vectors_come_out_under_cpython():
    lines = []
    Interpreter({}, {"print": lines.append}).run(SCRIPT)
    assert lines == PRINTED


def test_the_vectors_come_out_under_micropython(micropython):
    command = [micropython, "-c", SCRIPT.read_text()]
    done = subprocess.run(command, cwd=SCRIPT.parents[2], capture_output=True, text=True, check=True)
    assert done.stdout.split() == PRINTED


@pytest.mark.parametrize("u", [0, 1, PRIME - 1, PRIME + 2, 2**256 - 1, random.Random(1).getrandbits(256)])
def test_x25519_agrees_with_the_cryptography_package_and_takes_many_steps(u):
    secret, point, results = random.Random(u).randbytes(32), u.to_bytes(32, "little"), []

    def steps():
        results.append((yield from load("lib.x25519").x25519(secret, point)))

    assert len(list(steps())) > 300
    assert results == [peer.x25519(secret, point)]


def test_the_fullest_limbs_stay_in_bounds_and_in_a_word():
    """Under CPython no sum overflows, so the bound that viper needs is worked out here."""
    module, rng = load("lib.x25519"), random.Random(1)
    most = [8191, 8191 + 100] + [8191] * 18

    def value(limbs):
        return sum(limb << 13 * at for at, limb in enumerate(limbs)) % PRIME

    assert sum(limb * limb for limb in most) + 2**18 < 2**31
    for _ in range(300):
        a, b = (
            array("H", rng.choice((most, [0] * 20, [rng.choice((0, top)) for top in most]))) for _ in "ab"
        )
        results = [array("H", most) for _ in range(3)]
        module._multiply(results[0], a, b)
        module._add(results[1], a, 1, b)
        module._add(results[2], a, -1, b)
        wanted = (value(a) * value(b), value(a) + value(b), value(a) - value(b))
        assert list(map(value, results)) == [each % PRIME for each in wanted]
        assert all(limb <= top for result in results for limb, top in zip(result, most, strict=True))


@pytest.fixture
def host():
    return load("lib.cipher").Cipher(SHARED, GUEST_KEY + HOST_KEY, True)


@pytest.fixture
def keys():
    return peer.Keys(SHARED, GUEST_KEY, HOST_KEY)


def test_messages_of_every_length_agree_with_the_cryptography_package(host, keys):
    for count in range(1, 500):
        message = random.Random(count).randbytes(count)
        assert host.seal(message) == keys.seal(message, True, count)
        assert host.unseal(keys.seal(message, False, count)) == message


def test_any_change_to_a_sealed_message_is_refused(host, keys):
    sealed = keys.seal(b"the queen", False, 1)
    turned = [(int.from_bytes(sealed) ^ 1 << bit).to_bytes(len(sealed)) for bit in range(8 * len(sealed))]
    for forged in [*turned, *(sealed[:size] for size in range(len(sealed))), sealed + b"\0"]:
        with pytest.raises(ValueError, match="forged"):
            host.unseal(forged)


def test_a_message_that_is_repeated_late_or_sent_back_is_dropped(host, keys):
    assert host.unseal(keys.seal(b"fifth", False, 5)) == b"fifth"
    for sealed in (keys.seal(b"fifth", False, 5), keys.seal(b"fourth", False, 4), keys.seal(b"own", True, 6)):
        assert host.unseal(sealed) is None
