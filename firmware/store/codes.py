"""A game's seed as six characters that can be read aloud."""

# Crockford's base 32, which leaves out the letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 6
_BITS = 5


def code_of(seed: int) -> str:
    return "".join(ALPHABET[(seed >> _BITS * place) % len(ALPHABET)] for place in range(LENGTH - 1, -1, -1))


def seed_of(code: str) -> int:
    seed = 0
    for character in code:
        seed = seed << _BITS | ALPHABET.index(character)
    return seed
