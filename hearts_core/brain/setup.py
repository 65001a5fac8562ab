"""From what a seat may know to a position, in which every card that it cannot see is HIDDEN."""

from hearts_core.brain import position as slots
from hearts_core.brain.clues import CLUES_SIZE, note_clues
from hearts_core.brain.position import HIDDEN, NOBODY, PASSERS, count_suits, fill, play
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.rules import Rules
from hearts_core.view import View
from hearts_core.viper import const, micropython, ptr8, ptr16

BEFORE_PASS = -1

# Generated from hearts_core.cards by pico_hearts.viper_constants.
_SUITS = const(4)
_RANKS = const(13)


def set_rules(position: bytearray, rules: Rules, pass_offset: int) -> None:
    """Start a hand under these rules, with nothing known of any card."""
    # From the start each time, so the last part is filled first.
    fill(position, NOBODY, PASSERS + DECK_SIZE)
    fill(position, 0, PASSERS)
    fill(position, HIDDEN, DECK_SIZE)
    position[slots.JACK_TAKER] = NOBODY
    position[slots.SHOOTERS] = (1 << SEATS) - 1
    position[slots.HEARTS_OPEN] = not rules.hearts_must_break
    position[slots.PASS_OFFSET] = pass_offset
    position[slots.QUEEN_BREAKS] = rules.queen_breaks_hearts
    position[slots.FIRST_TRICK_POINTS] = rules.first_trick_points
    position[slots.JACK_BONUS] = rules.jack_bonus
    position[slots.MOON_NEEDS_JACK] = rules.moon_needs_jack
    position[slots.NO_TRICK_BONUS] = rules.no_trick_bonus
    position[slots.PARTNERS] = rules.partners
    position[slots.SUNS] = position[slots.SHOOTERS] * rules.sun
    position[slots.HALF_TARGET] = rules.target // 2 * rules.exact_target_resets
    for seat in range(SEATS):
        position[slots.SIDES + seat] = rules.side(seat)


@micropython.viper
def _mark(position: ptr8, first_slot: int, some: ptr16, seat: int) -> object:
    """`some` is a set of cards."""
    for suit in range(_SUITS):
        ranks = some[suit]
        slot = first_slot + suit * _RANKS
        while ranks:
            if ranks & 1:
                position[slot] = seat
            ranks >>= 1
            slot += 1


def set_up(position: bytearray, view: View, played: int, clues: bytearray) -> None:
    """What the view's seat knew when this many cards had been played, or BEFORE_PASS."""
    table, seat = view.table, view.seat
    set_rules(position, view.rules, view.pass_offset)
    _mark(position, 0, view.hand, seat)
    for at in range(table.count):
        if at < played or table.players[at] == seat:
            position[table.plays[at]] = table.players[at]
    if played == BEFORE_PASS:
        _mark(position, 0, view.received, HIDDEN)
        _mark(position, 0, view.passed, seat)
    else:
        _mark(position, 0, view.passed, view.receiver())
        _mark(position, PASSERS, view.passed, seat)
        _mark(position, PASSERS, view.received, view.giver())
    count_suits(position)
    fill(clues, 0, CLUES_SIZE)
    for at in range(played):
        note_clues(position, table.plays[at], clues)
        play(position, table.plays[at])
