"""What a key of the PC's keyboard means, on any layout."""

import sys
import unicodedata

import pygame

TYPE_KEY = pygame.K_t
KEYS = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_RETURN: "A",
    pygame.K_KP_ENTER: "A",
    pygame.K_z: "A",
    pygame.K_BACKSPACE: "B",
    pygame.K_x: "B",
    pygame.K_h: "HINT",
    pygame.K_l: "LAST_TRICK",
    pygame.K_n: "NEW_GAME",
}
# With one of these down, a key or a click is meant for the desktop or for another program.
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE

# Both run from A to Z.
_LETTER_AT = dict(enumerate(range(pygame.K_a, pygame.K_z + 1), pygame.KSCAN_A))


def _sign_on(key: int) -> str:
    """Nothing for an arrow and the like, or for a key that SDL does not know."""
    return chr(key) if 0 < key <= sys.maxunicode else ""


def latin_key(event: pygame.Event) -> int:
    """In another script, a key has the letter of its place on a US keyboard, which is usually on its cap."""
    sign, key = _sign_on(event.key), int(event.key)
    is_latin = sign.isascii() or unicodedata.name(sign, "").startswith("LATIN")
    return key if key and is_latin else _LETTER_AT.get(event.dict.get("scancode", 0), key)


def is_chord(event: pygame.Event, is_typing: bool) -> bool:
    """Whether a key went down as part of a shortcut. Shift with a letter is only its capital."""
    modifiers = event.dict.get("mod", pygame.KMOD_NONE)
    if not is_typing:
        is_letter = pygame.K_a <= latin_key(event) <= pygame.K_z
        return bool(modifiers & (SHORTCUT_MODIFIERS if is_letter else SHORTCUT_MODIFIERS | pygame.KMOD_SHIFT))
    # AltGr and Option give a key another character, as for the @ of many keyboards.
    sign = event.dict.get("unicode", "")
    is_other_sign = sign and sign.isprintable() and sign.lower() != _sign_on(event.key)
    return bool(modifiers & SHORTCUT_MODIFIERS and not is_other_sign)
