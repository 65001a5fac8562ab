"""Learning from the search's own trials, made on the real deal, and teaching the network that plays them."""

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.cards import DECK_SIZE, SEATS
from pico_hearts.train.critic import forecast, worth
from pico_hearts.train.decisions import choose, playout_backward, score_for_playout
from pico_hearts.train.desk import TRIED, Desk
from pico_hearts.train.device import copy, find_choices, kernel, play
from pico_hearts.train.network import Floats, Layers

# A card with a smaller chance of being played is tried only now and then, and counts for more when it is.
_ALWAYS_TRIED = 0.05
_TRICKS_TRIED, _PLAY_OUT_FROM = 2, 44
# In points: the most that a card is taken to lose, and how much `playout` also copies the chances of `play`.
_MOST_REGRET, _COPYING = 8.0, 0.05


@kernel
def begin_trial(desk: Desk, card: int) -> int:
    """Play the card in `desk.other`, and give the count of cards at which the trial ends."""
    trial = desk.other
    copy(desk.position, trial, np.int64(slots.SIZE))
    end = (trial[slots.PLAYED] // SEATS + _TRICKS_TRIED) * SEATS
    play(trial, card)
    return int(end if end < _PLAY_OUT_FROM else DECK_SIZE)


@kernel
def play_on(playout: Layers, desk: Desk) -> None:
    trial, choices, tape = desk.other, desk.other_choices, desk.playout_tape
    count, best = find_choices(trial, choices), 0
    if count > 1:
        score_for_playout(playout, tape, trial, choices, count, desk.values)
        for index in range(1, count):
            if tape.scores[0, index] > tape.scores[0, best]:
                best = index
    play(trial, choices[best])


@kernel
def end_trial(critic: Layers, desk: Desk) -> float:
    """What it is worth to the seat that is to play."""
    forecast(critic, desk, np.int64(TRIED), desk.other)
    return float(worth(desk.other, desk.position[slots.TURN], desk.forecasts[TRIED]))


@kernel
def share_out(desk: Desk, step: int) -> None:
    """Draw the cards to try: two or more, or none. The rest get a share of 0."""
    chances, count = desk.play_tape.slopes[step], desk.play_tape.counts[step]
    tried = 0
    for index in range(count):
        is_tried = np.random.random() * _ALWAYS_TRIED < chances[index]
        desk.shares[index] = max(chances[index], _ALWAYS_TRIED) * is_tried
        tried += is_tried
    for index in range(count):
        desk.shares[index] *= tried > 1
        desk.results[index] = 0


@kernel
def favour_best(desk: Desk, step: int, pull: float) -> None:
    """Turn the chances of a decision into slopes, towards the cards whose trials did best."""
    slopes, count = desk.play_tape.slopes[step], desk.play_tape.counts[step]
    total = mean = 0.0
    for index in range(count):
        total += desk.shares[index]
        mean += desk.shares[index] * desk.results[index]
    mean = mean / total if total else 0.0
    for index in range(count):
        slopes[index] = desk.shares[index] * (desk.results[index] - mean) + pull * (1 / count - slopes[index])


@kernel
def try_cards(playouts: tuple[Layers, ...], critic: Layers, desk: Desk, step: int, pull: float) -> None:
    """`playouts` are by player."""
    share_out(desk, step)
    for index in range(desk.play_tape.counts[step]):
        if desk.shares[index]:
            end = begin_trial(desk, desk.choices[index])
            while desk.other[slots.PLAYED] < end:
                play_on(playouts[desk.players[desk.other[slots.TURN]]], desk)
            desk.results[index] = end_trial(critic, desk)
    favour_best(desk, step, pull)


@kernel
def regret(chances: Floats, index: int, pull: float) -> float:
    """The points that a card loses, from its chance: `pull` holds that in inverse proportion to them."""
    largest = 0.0
    for chance in chances:
        largest = max(largest, chance)
    return float(min(pull / len(chances) * (1 / chances[index] - 1 / largest), _MOST_REGRET))


@kernel
def avoid_regret(slopes: Floats, taught: Floats, pull: float) -> None:
    """Turn a pupil's chances into slopes, away from the cards that the `taught` chances call costly."""
    expected = 0.0
    for index in range(len(taught)):
        expected += slopes[index] * regret(taught, index, pull)
    for index in range(len(taught)):
        chance = slopes[index]
        slopes[index] = chance * (expected - regret(taught, index, pull)) + _COPYING * (
            taught[index] - chance
        )


@kernel
def teach_playout(playout: Layers, gradient: Layers, desk: Desk, step: int, pull: float) -> None:
    """From the last decision of `play`. It is too small to copy that, so it learns what matters most."""
    tape, count, first = desk.playout_tape, desk.play_tape.counts[step], np.int64(0)
    score_for_playout(playout, tape, desk.position, desk.choices, count, desk.values)
    choose(tape, first, True)
    avoid_regret(tape.slopes[first], desk.play_tape.slopes[step, :count], pull)
    playout_backward(playout, tape, first, gradient)
