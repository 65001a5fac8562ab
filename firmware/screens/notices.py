"""Things that the player is told once: tips, warnings, and trouble with the saves."""

from display.layout import choose
from display.widgets import Box
from firmware.store.saves import TOO_NEW
from firmware.store.store import Store
from firmware.table import tips
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import Screen, wait_for
from lib.buttons import A, B

_TIPS = {
    tips.PASS: "First pass three cards on. High cards are good ones to lose. Keep your low spades.",
    tips.RECEIVED: "You get three cards back. They keep an orange corner, so you can tell which they were.",
    tips.TRICK: (
        "Each plays a card, following the suit led. The highest of that suit takes the trick. Aces are high."
    ),
    tips.VOID: (
        "You have none of the suit led, so any card will do, and it cannot win. Throw away a dangerous one!"
    ),
    tips.LEAD: "You took the trick, so you lead. You cannot lead a heart until one has been played.",
    tips.MORE: "B opens More. Then press up for a hint, or go to the last trick, the scores or the menu.",
    tips.MARK: (
        "While others play, A hurries them. Or move to a card and mark it with A, to play on your turn."
    ),
    tips.POINTS: "A red number by a face is that player's points in this hand. The other is their total.",
    tips.QUEEN: "The queen of spades has been played. She costs whoever takes her 13 points.",
    tips.BROKEN: (
        "Hearts may now be led. Take them all and the queen to shoot the moon: the others get 26 each."
    ),
    tips.PAR: "Par is what the expert expects to take with your cards. Press right to review the hand.",
}
# These are about the lower half of the screen, so they cover the upper.
_AT_THE_TOP = (tips.PASS, tips.RECEIVED, tips.PAR)
_CARD_HEIGHT, _TOP_CARD_HEIGHT = choose((112, 128), (68, 75))
_CARD_BORDER, _CARD_TEXT_Y = choose((2, 12), (1, 5))
_NOTICE_TITLE_Y, _NOTICE_TEXT_Y = choose((50, 90), (14, 36))

_FLASH_FULL = "The flash is full, so this game is not being saved. You can play on, but do not switch off."
_LOW_BATTERY = "The battery is low. Your game is saved after every card, so nothing is lost if it runs out."


def show_card(ui: Ui, text: str, at_top: bool = False) -> Screen[None]:
    """Over half of the table, until A or B."""
    height = _TOP_CARD_HEIGHT if at_top else _CARD_HEIGHT
    top = 0 if at_top else ui.height - height
    inset = _CARD_BORDER
    legend = chrome.footer(ui.stage, "Got it", "")
    legend.y = top + height - chrome.LEGEND_HEIGHT
    overlay = (
        Box(0, top, ui.width, height, theme.GOLD, chrome.PANEL_RADIUS),
        Box(
            inset,
            top + inset,
            ui.width - 2 * inset,
            height - 2 * inset,
            theme.NIGHT,
            chrome.PANEL_RADIUS - inset,
        ),
        chrome.paragraph(ui.stage, text, top + _CARD_TEXT_Y),
        legend,
    )
    with ui.overlay(overlay):
        ui.guard.put_up()
        yield from wait_for(A, B)
    ui.guard.take_down()


def show_tip(ui: Ui, tip: int, target: int) -> Screen[None]:
    """A `target` of 0 is none."""
    yield from show_card(ui, chrome.goal(target) if tip == tips.GOAL else _TIPS[tip], tip in _AT_THE_TOP)


def show_warning(ui: Ui, store: Store) -> Screen[None]:
    storage = store.storage
    yield from show_card(ui, TOO_NEW if storage.too_new else _FLASH_FULL if storage.unsaved else _LOW_BATTERY)


def show_notice(ui: Ui, title: str, text: str, guard_ms: int = 0) -> Screen[None]:
    top = chrome.centred_top(ui)
    widgets = (
        chrome.heading(ui.stage, title, top + _NOTICE_TITLE_Y),
        chrome.paragraph(ui.stage, text, top + _NOTICE_TEXT_Y),
        chrome.footer(ui.stage, "OK", ""),
    )
    with ui.screen(widgets):
        ui.guard.put_up(guard_ms)
        yield from wait_for(A, B)
