"""Trying every card from a position, with all four hands in sight."""

from copy import deepcopy

from hearts_core import cards
from hearts_core.table import Table
from tests.support.games import SEATS


def after(table, hands, card):
    table_after, hands_after = Table(table.rules), deepcopy(hands)
    table_after.copy_from(table)
    cards.remove(hands_after[table.turn], card)
    table_after.place(card)
    return table_after, hands_after


def choices_at(table, hands):
    choices = cards.card_set()
    table.find_legal(hands[table.turn], choices)
    return cards.listed(choices)


def trick_ends(table, hands):
    """Every table that finishing the trick can give."""
    if not table.in_trick():
        yield table
        return
    for card in choices_at(table, hands):
        yield from trick_ends(*after(table, hands, card))


def is_broken(table, threat):
    """Whether the moon of a mask of seats is over."""
    has_lost_jack = (
        table.rules.moon_needs_jack and table.jack_taker >= 0 and not threat >> table.jack_taker & 1
    )
    return has_lost_jack or any(table.points[seat] for seat in SEATS if not threat >> seat & 1)
