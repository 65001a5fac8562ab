"""Learning from the search's own trials, made on the real deal, and teaching the network that plays them."""

import numpy as np

from hearts_core.brain import position as slots
from hearts_core.cards import DECK_SIZE, SEATS
from pico_hearts.train.critic import forecast, worth
from pico_hearts.train.decisions import choose, playout_backward, score_for_playout
from pico_hearts.train.desk import TRIED, Desk
from pico_hearts.train.device import copy, find_choices, kernel, play
from pico_hearts.train.network import Layers

# A card with a smaller chance of being played is tried only now and then, and counts for more when it is.
_ALWAYS_TRIED = 0.05
_PLAY_OUT_FROM = 44


@kernel
def _try_card(playout: Layers, critic: Layers, desk: Desk, card: int, tricks: int) -> float:
    trial, choices, tape = desk.other, desk.other_choices, desk.playout_tape
    copy(desk.position, trial, np.int64(slots.SIZE))
    seat, end = trial[slots.TURN], (trial[slots.PLAYED] // SEATS + tricks) * SEATS
    play(trial, card)
    while trial[slots.PLAYED] < (end if end < _PLAY_OUT_FROM else DECK_SIZE):
        count, best = find_choices(trial, choices), 0
        if count > 1:
            score_for_playout(playout, tape, trial, choices, count, desk.values)
            for index in range(1, count):
                if tape.scores[0, index] > tape.scores[0, best]:
                    best = index
        play(trial, choices[best])
    forecast(critic, desk, np.int64(TRIED), trial)
    return float(worth(trial, seat, desk.forecasts[TRIED]))


@kernel
def try_cards(playout: Layers, critic: Layers, desk: Desk, step: int, pull: float, tricks: int) -> None:
    """Turn the chances of a decision into slopes, towards the cards that do best."""
    slopes, count = desk.play_tape.slopes[step], desk.play_tape.counts[step]
    shares, results = desk.by_choice[0], desk.by_choice[1]
    tried = 0
    for index in range(count):
        is_tried = np.random.random() * _ALWAYS_TRIED < slopes[index]
        shares[index] = max(slopes[index], _ALWAYS_TRIED) * is_tried
        tried += is_tried
    total = mean = 0.0
    for index in range(count):
        results[index] = 0
        if tried > 1 and shares[index]:
            results[index] = _try_card(playout, critic, desk, desk.choices[index], tricks)
        total += shares[index]
        mean += shares[index] * results[index]
    for index in range(count):
        slopes[index] = shares[index] * (results[index] - mean / total) + pull * (1 / count - slopes[index])


@kernel
def teach_playout(playout: Layers, gradient: Layers, desk: Desk, step: int) -> None:
    """Towards the chances that the `play` network has just given."""
    tape, count, first = desk.playout_tape, desk.play_tape.counts[step], np.int64(0)
    score_for_playout(playout, tape, desk.position, desk.choices, count, desk.values)
    choose(tape, first, True)
    for index in range(count):
        tape.slopes[first, index] = desk.play_tape.slopes[step, index] - tape.slopes[first, index]
    playout_backward(playout, tape, first, gradient)
