"""The settings."""

from firmware.device.hardware import SLEEP_AFTER_DIMMING_S
from firmware.store import saves, settings
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, confirm, run_menu, switch
from firmware.ui.waits import Screen

_PACE_NOTE = "How fast the cards move. A hurries them at any pace."
_PACES = (
    (settings.RELAXED, "Relaxed", _PACE_NOTE),
    (settings.NORMAL, "Normal", _PACE_NOTE),
    (settings.FAST, "Fast", _PACE_NOTE),
)
_BRIGHTNESSES = [
    (level, f"{level} of 5", "A dimmer screen saves the battery.") for level in settings.BRIGHTNESSES
]
_DIM_TIMES = [
    (seconds, f"{seconds} s", f"With no press. The screen sleeps {SLEEP_AFTER_DIMMING_S} s later.")
    for seconds in settings.DIM_TIMES_S
]
_SUIT_COLOURS = (
    (4, "Four", "Green clubs, blue diamonds, black spades and red hearts."),
    (2, "Two", "Black clubs and spades, red diamonds and hearts."),
)
_ORDERS = (
    (settings.LOW_TO_HIGH, "Low to high", "Your cards by suit, each suit from its lowest card."),
    (settings.HIGH_TO_LOW, "High to low", "Your cards by suit, each suit from its highest card."),
    (settings.BY_RANK, "By rank", "Your cards from the twos to the aces, whatever their suit."),
)


def show_settings(ui: Ui, store: Store) -> Screen[None]:
    values = ui.settings

    def erase_records() -> Screen[None]:
        detail = "Your counts, ratings, results and past hands will be lost. Your rewards stay."
        if (yield from confirm(ui, "Erase records?", detail, "Keep them", "Erase them")):
            store.records.erase()
            for file in (store.history_file, store.file(saves.PUZZLES), store.file(saves.CHALLENGES)):
                file.erase()

    items: list[Item] = [Choice("Pace", values, "pace", _PACES)]
    if ui.hardware.has_sound:
        items.append(switch("Sound", values, "sound", "Soft tones for cards, your turn and the big moments."))
    if ui.hardware.can_dim:
        items.append(Choice("Brightness", values, "brightness", _BRIGHTNESSES))
    if ui.hardware.can_dim or ui.hardware.may_sleep:
        items.append(Choice("Dim after", values, "dim_after", _DIM_TIMES))
    items += [
        Choice("Suit colours", values, "suit_colours", _SUIT_COLOURS),
        Choice("Hand", values, "order", _ORDERS),
        switch(
            "Play forced cards", values, "play_forced", "When only one card is legal, it is played for you."
        ),
        switch(
            "Blunder warning",
            values,
            "warn",
            "Asks before a card that the coach counts as a mistake.",
        ),
        switch("Aids", values, "aids", "The queen's sign, the mark of a moon, and the card tracker."),
        switch("Show points", values, "points", "Turn this off to count each hand's points yourself."),
        switch("Left-handed", values, "turned", "Turns the screen round, to put the d-pad on the right."),
    ]
    if not store.has_visitor:
        items.append(Item("Erase records", erase_records, "Start your counts and rating afresh."))
    yield from run_menu(ui, "Settings", items, lambda _: ui.apply_settings())
