"""What tests/lib/cipher_script.py must print: the RFCs' results, and then the `cryptography` package's."""

from pathlib import Path

from tests.support.peer import Keys

SCRIPT = Path(__file__).parents[1] / "lib" / "cipher_script.py"
PRINTED = [
    "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a",
    "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",
    "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865",
    "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8",
    Keys(bytes(32), bytes(32), bytes(32)).seal(bytes(range(40)), True, 1).hex(),
]
