import random
import unicodedata

import pytest

from lib.plain_letters import in_ascii


def spelled(text):
    return in_ascii(text.encode()).decode("ascii")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("\u201cdon\u2019t\u201d \u2013 \u00abnon\u00bb \u2014 \u201eja\u2026", '"don\'t" - "non" - "ja...'),
        ("Straße Œuvre Þór", "Strasse OEuvre Thor"),
        ("Łódź Øre İstanbul Știu", "Lodz Ore Istanbul Stiu"),
        ("¿Qué? ¡Sí!", "?Que? !Si!"),
        ("Tiếng Việt", "Tieng Viet"),
        ("\ufeffa\u00a0b\u200b", "a b"),
        ("é|:a", "e|:a"),
        ("да 你好 \u2764\ufe0f \U0001f600", "?? ?? ? ?"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_typed_text_stays_readable(typed, said, form):
    assert spelled(unicodedata.normalize(form, typed)) == said


def test_every_accented_latin_letter_loses_its_accents_and_every_european_one_has_a_spelling():
    for letter in filter(str.isalpha, map(chr, [*range(0xC0, 0x250), *range(0x1E00, 0x1F00)])):
        if (base := unicodedata.normalize("NFD", letter)[0]).isascii():
            assert spelled(letter) == base, letter
        elif letter < "\u0180":
            assert spelled(letter).isalpha(), letter


def test_any_bytes_give_ascii():
    rng = random.Random(1)
    assert in_ascii(b"caf\xe9 \xe2\x80") == b"caf? ?"
    assert all(in_ascii(rng.randbytes(20)).isascii() for _ in range(2000))
