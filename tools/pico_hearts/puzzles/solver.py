"""An exact solver: whether seat 0 can reach a goal against any defence, on every deal that fits its view.

The defenders may play any card that some such deal allows, and seat 0 learns only what they show. So a win
needs no guess and no peeking. With each defender's cards known, this is the usual double-dummy search.

Cards are bits of one number. The rules are the standard ones, once hearts are broken.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hearts_core import Game
from hearts_core.cards import DECK_SIZE, HEARTS, QUEEN_OF_SPADES, RANKS, SEATS, SUITS, WHOLE_SUIT

# The numbers are those of the file of puzzles.
NO_POINTS, STOP_MOON, SHOOT_MOON, GIVE_QUEEN = range(4)

PERSON = 0
_SUITS = [WHOLE_SUIT << RANKS * suit for suit in range(SUITS)]
_QUEEN = 1 << QUEEN_OF_SPADES
_POINTS = _SUITS[HEARTS] | _QUEEN
_GROUPS = [group for size in (1, 2, 3) for group in combinations(range(1, SEATS), size)]


class Goal(NamedTuple):
    kind: int
    seat: int = PERSON  # the shooter to be stopped, or who is to get the queen


class Position(NamedTuple):
    may_hold: tuple[int, ...]  # by seat; for seat 0 it is its hand
    counts: tuple[int, ...]  # of the cards that each holds
    turn: int
    played: int = 0  # to this trick
    top_card: int = 0
    top_seat: int = 0
    points: int = 0  # those in this trick


def cards_of(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def position_of(game: Game, sees_all: bool) -> Position:
    """As it is, or as seat 0 knows it from its hand, the cards gone and the voids shown."""
    table = game.table
    if not table.hearts_broken:
        raise ValueError("the solver does not know the rule for leading hearts")
    hands = [sum(1 << card for card in range(DECK_SIZE) if game.holds(seat, card)) for seat in range(SEATS)]
    counts, hidden = tuple(hand.bit_count() for hand in hands), sum(hands[1:])
    for seat in range(1, 0 if sees_all else SEATS):
        hands[seat] = hidden & ~sum(_SUITS[suit] for suit in range(SUITS) if table.voids[seat] >> suit & 1)
    if not (played := table.in_trick()):
        return Position(tuple(hands), counts, table.turn)
    points = sum(1 << card for card in table.plays[table.count - played : table.count]) & _POINTS
    return Position(tuple(hands), counts, table.turn, played, table.top_card, table.top_seat, points)


def _can_be_dealt(may_hold: list[int], counts: list[int]) -> bool:
    """By Hall's theorem: every group of defenders has enough cards to choose from."""
    for group in _GROUPS:
        choice = wanted = 0
        for seat in group:
            choice, wanted = choice | may_hold[seat], wanted + counts[seat]
        if choice.bit_count() < wanted:
            return False
    return True


def _beats(card: int, top_card: int) -> bool:
    return card // RANKS == top_card // RANKS and card > top_card


def after(position: Position, card: int) -> Position | None:
    """None if no deal lets the seat in turn play it. A whole trick stays, with `played` at 4."""
    may_hold, counts, seat = (
        [cards & ~(1 << card) for cards in position.may_hold],
        [*position.counts],
        position.turn,
    )
    counts[seat] -= 1
    top_card, top_seat = position.top_card, position.top_seat
    if not position.played or _beats(card, top_card):
        top_card, top_seat = card, seat
    elif card // RANKS != top_card // RANKS:
        if seat == PERSON and may_hold[seat] & _SUITS[top_card // RANKS]:
            return None
        may_hold[seat] &= ~_SUITS[top_card // RANKS]
    if not (position.may_hold[seat] >> card & 1 and _can_be_dealt(may_hold, counts)):
        return None
    points = position.points | 1 << card & _POINTS
    return Position(
        tuple(may_hold), tuple(counts), (seat + 1) % SEATS, position.played + 1, top_card, top_seat, points
    )


def outcome(goal: Goal, position: Position) -> bool | None:
    """After a whole trick: whether the goal is reached or lost, or None while it is open."""
    taker = position.top_seat
    if goal.kind == GIVE_QUEEN:
        return taker == goal.seat if position.points & _QUEEN else None
    if position.points and (taker == PERSON if goal.kind == NO_POINTS else taker != goal.seat):
        return goal.kind == STOP_MOON
    return None if any(cards & _POINTS for cards in position.may_hold) else goal.kind != STOP_MOON


def next_trick(position: Position) -> Position:
    return Position(position.may_hold, position.counts, position.top_seat)


def _distinct(position: Position) -> Iterator[int]:
    """The cards that the seat in turn may hold, but of neighbours that are alike in all ways only one."""
    left = position.may_hold[0] | position.may_hold[1] | position.may_hold[2] | position.may_hold[3]
    before = None
    for card in cards_of(left | bool(position.played) << position.top_card):
        holders = [cards >> card & 1 for cards in position.may_hold]
        likeness = (card // RANKS, card == QUEEN_OF_SPADES, holders)
        # Its neighbours may be in other hands, so the rank of a hidden card that heads the trick matters.
        matters = sum(holders) > 1 and (not position.played or _beats(card, position.top_card))
        if holders[position.turn] and (matters or likeness != before):
            yield card
        before = likeness


class Solver:
    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._known: dict[Position, bool] = {}

    def wins(self, position: Position) -> bool:
        """Whether seat 0 can force the goal from here."""
        if position.played == SEATS:
            result = outcome(self._goal, position)
            return self.wins(next_trick(position)) if result is None else result
        if position not in self._known:
            results = (self.wins(then) for card in _distinct(position) if (then := after(position, card)))
            self._known[position] = any(results) if position.turn == PERSON else all(results)
        return self._known[position]

    def moves(self, position: Position) -> dict[int, bool]:
        """Each card that the seat in turn can play, and whether seat 0 then wins."""
        following = {card: after(position, card) for card in cards_of(position.may_hold[position.turn])}
        return {card: self.wins(then) for card, then in following.items() if then}
