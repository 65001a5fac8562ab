"""The words on the prompt bar."""

from display.sheets import SUIT_SIGNS
from firmware.session.cast import Character, does
from hearts_core import card_name, table
from hearts_core.cards import RANKS, SUIT_NAMES
from hearts_core.view import View

DIRECTIONS = ("hold", "left", "across", "right")  # by pass offset


def card_label(card: int) -> str:
    return card_name(card)[0].replace("T", "10") + SUIT_SIGNS[card // RANKS]


def _narrowing(view: View) -> str:
    restriction = view.table.restriction(view.hand)
    if restriction == table.OPENING_LEAD:
        return "lead the 2 of clubs"
    if restriction == table.FOLLOW_SUIT:
        return "follow " + SUIT_NAMES[view.table.led_suit()]
    if restriction == table.NO_POINTS_YET:
        return "no points on trick 1"
    if restriction == table.HEARTS_UNBROKEN:
        return "hearts not broken"
    return ""


def your_turn(view: View) -> str:
    narrowing = _narrowing(view)
    if not view.table.in_trick() and view.table.count:
        return "Your lead: " + (narrowing or "any card")
    if narrowing:
        return "Your turn: " + narrowing
    return f"No {SUIT_NAMES[view.table.led_suit()]}: play any card"


def to_play(who: Character, played: table.Table) -> str:
    return who.name + (" to play" if played.in_trick() else " to lead")


def mark_dropped(view: View, card: int) -> str:
    if view.can_play(card):
        return f"Your lead: confirm {card_label(card)} with A"
    return f"Not {card_label(card)}: {_narrowing(view)}"


def trick_taken(taker: Character, points: int) -> str:
    if not points:
        return does(taker, "take") + " the trick"
    return does(taker, "take") + f" {points} point" + ("" if points == 1 else "s")
