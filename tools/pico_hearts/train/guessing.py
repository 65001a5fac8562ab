"""Teaching the `guess` network where hidden cards lie, by watching the trained players."""

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.cards import DECK_SIZE, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, RANKS, SEATS
from pico_hearts.train.decisions import choose, guess_backward, reinforce, score_holders
from pico_hearts.train.desk import Desk, Policy, deal, decide, make_pass, start_play
from pico_hearts.train.device import kernel, note_clues, play
from pico_hearts.train.network import Ints, Layers, Tape

# The share of turns that are learnt from. Those of one hand are much alike.
_WATCHED = 0.15
# Of a seat that is void, and so out of the question.
_IMPOSSIBLE = -30.0


@kernel
def _guess_each_card(weights: Layers, gradient: Layers, tape: Tape, desk: Desk) -> None:
    position, step = desk.position, np.int64(0)
    viewer = position[slots.TURN]
    for card in range(DECK_SIZE):
        is_known = position[card] == viewer or position[slots.PASSERS + card] == viewer
        if is_known or position[card] == slots.GONE:
            continue
        score_holders(weights, tape, position, desk.clues, card, desk.values)
        # The dealer multiplies each guess by the room left in that hand, so it is learnt on top of that.
        for index in range(SEATS - 1):
            seat, room = (viewer + 1 + index) % SEATS, 0
            for other in range(DECK_SIZE):
                room += position[other] == seat and position[slots.PASSERS + other] != viewer
            void = position[slots.VOIDS + seat] >> card // RANKS & 1
            tape.scores[step, index] += np.log(room) if room and not void else _IMPOSSIBLE
        choose(tape, step, True)
        reinforce(tape, step, np.int64((position[card] - viewer - 1) % SEATS), 1.0, 0.0)
        guess_backward(weights, tape, step, gradient)


@kernel
def _any_equal(position: Ints, card: int) -> int:
    """A network always plays the highest of cards that are equals, and people do not."""
    top = position[slots.TOP_CARD] if position[slots.PLAYED] % SEATS else DECK_SIZE
    drawn, equals = card, 0
    for other in range(card, card // RANKS * RANKS - 1, -1):
        if position[other] == position[slots.TURN]:
            if other == QUEEN_OF_SPADES or (other == JACK_OF_DIAMONDS and position[slots.JACK_BONUS]):
                break
            equals += 1
            drawn = drawn if np.random.randint(equals) else other
        elif position[other] != slots.GONE or other == top:
            break
    return drawn


@kernel
def watch(
    weights: Layers,
    gradient: Layers,
    tape: Tape,
    players: tuple[Policy, Policy],
    desk: Desk,
    situations: Ints,
    hands: int,
    seed: int,
) -> None:
    """Each seat is one of the players, at random."""
    np.random.seed(seed)
    position, step = desk.position, np.int64(0)
    for _ in range(hands):
        seating = np.random.randint(1 << SEATS)
        deal(situations, position)
        for seat in range(SEATS if position[slots.PASS_OFFSET] else 0):
            make_pass(players[seating >> seat & 1].passing, desk, step, position, seat, False)
        start_play(position, desk.clues)
        for _ in range(DECK_SIZE - SEATS):
            if np.random.random() < _WATCHED:
                _guess_each_card(weights, gradient, tape, desk)
            is_other = seating >> position[slots.TURN] & 1
            decide(players[is_other].playing, desk, step, False)
            card = desk.choices[desk.chosen[step]]
            if is_other and position[slots.PLAYED]:
                card = _any_equal(position, card)
            note_clues(position, card, desk.clues)
            play(position, card)
