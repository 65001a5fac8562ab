"""A game as bytes: its rules, seed, hand number and totals, and this hand's deal and actions.

The state is what replaying a record gives, so a record that breaks a rule is refused like any other call.
docs/saves.md has the layout.
"""

import struct

from hearts_core import cards
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.game import Game
from hearts_core.rules import CHOICES, PASSES, Rules

# The rules, the seed, the hand's number, and the totals before this hand.
_HEAD = "<4sII4i"
_DEAL_AT = struct.calcsize(_HEAD)
_PLAYS_AT = _DEAL_AT + DECK_SIZE
# A card's byte in the deal is its seat, with this bit if that seat passed it.
_PASSED = 4
# In the order of their bits.
_SWITCHES = (
    "hearts_must_break",
    "queen_breaks_hearts",
    "first_trick_points",
    "jack_bonus",
    "moon_needs_jack",
    "no_trick_bonus",
    "play_off_ties",
    "partners",
    "sun",
    "exact_target_resets",
)
# The first seven switches have a byte of their own. The rest follow the two bits of the moon, where a
# release that does not know them finds no way to score the moon, and refuses the record.
_FIRST_SWITCHES, _MOON_BITS = 7, 2


def pack_rules(rules: Rules) -> bytes:
    """The target, the passes, seven switches, and the moon with the other switches, a byte each."""
    passes = sum(1 << bit for bit, name in enumerate(PASSES) if name in rules.passing)
    switches = sum(1 << bit for bit, name in enumerate(_SWITCHES) if getattr(rules, name))
    later, first = divmod(switches, 1 << _FIRST_SWITCHES)
    return bytes((rules.target, passes, first, later << _MOON_BITS | CHOICES["moon"].index(rules.moon)))


def unpack_rules(packed: bytes) -> Rules:
    target, passes, first, last = packed
    later, moon = divmod(last, 1 << _MOON_BITS)
    switches = later << _FIRST_SWITCHES | first
    if moon >= len(CHOICES["moon"]) or first >> _FIRST_SWITCHES or switches >> len(_SWITCHES):
        raise ValueError("the record names a rule that is not known")
    options = {name: bool(switches >> bit & 1) for bit, name in enumerate(_SWITCHES)}
    passing = [name for bit, name in enumerate(PASSES) if passes >> bit & 1]
    return Rules(target=target, passing=passing, moon=CHOICES["moon"][moon], **options)


def write_record(game: Game) -> bytes:
    head = struct.pack(_HEAD, pack_rules(game.rules), game.seed, game.hand_number, *game.opening_totals)
    deal = bytearray(game.dealt_to)
    for card in range(DECK_SIZE):
        if cards.contains(game.passed[deal[card]], card):
            deal[card] |= _PASSED
    return head + deal + game.table.plays[: game.table.count]


def replay(record: bytes) -> Game:
    if len(record) < _PLAYS_AT:
        raise ValueError("the record is cut short")
    rules, seed, hand_number, *totals = struct.unpack_from(_HEAD, record)
    game = Game(unpack_rules(rules), seed, totals)
    if hand_number:
        deal = record[_DEAL_AT:_PLAYS_AT]
        hands = [
            [card for card in range(DECK_SIZE) if deal[card] & ~_PASSED == seat] for seat in range(SEATS)
        ]
        game.hand_number = hand_number - 1
        game.deal(hands)
        for seat, hand in enumerate(hands):
            if passed := [card for card in hand if deal[card] & _PASSED]:
                game.pass_cards(seat, passed)
        for card in record[_PLAYS_AT:]:
            game.play(card)
    return game


def from_plays(leader: int, plays: bytes, played: int) -> Game:
    """The hand with no pass whose 52 cards fall in this order, as it stands after so many of them."""
    game = Game(Rules(passing=("hold",)), 0)
    game.table.reset(leader)
    hands: list[list[int]] = [[] for _ in range(SEATS)]
    for card in plays:
        hands[game.table.turn].append(card)
        game.table.place(card)
    game.deal(hands)
    for card in plays[:played]:
        game.play(card)
    return game


def rewound(game: Game, played: int | None) -> Game:
    """The game as it stood with this many cards of the hand played, or for None before the pass."""
    record = write_record(game)
    return replay(record[:_DEAL_AT] + game.dealt_to if played is None else record[: _PLAYS_AT + played])


def before_last_action(game: Game, seat: int) -> Game:
    """The game as it stood before the seat's last card of this hand, or else before the pass."""
    table = game.table
    for at in range(table.count - 1, -1, -1):
        if table.players[at] == seat:
            return rewound(game, at)
    return rewound(game, None)
