"""The settings."""

from firmware import settings
from firmware.menu import Choice, titled_menu
from firmware.ui import Ui

_PACE_NOTE = "How fast the cards move. A hurries them at any pace."
_PACES = (
    (settings.RELAXED, "Relaxed", _PACE_NOTE),
    (settings.NORMAL, "Normal", _PACE_NOTE),
    (settings.FAST, "Fast", _PACE_NOTE),
)
_SUIT_COLOURS = (
    (4, "Four", "Green clubs, blue diamonds, black spades and red hearts."),
    (2, "Two", "Black and red, as in an ordinary pack."),
)


def show_settings(ui: Ui) -> None:
    items = (
        Choice("Pace", ui.settings, "pace", _PACES),
        Choice("Suit colours", ui.settings, "suit_colours", _SUIT_COLOURS),
    )
    titled_menu(ui, "Settings", items)
