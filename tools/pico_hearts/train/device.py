"""The device's own viper functions, compiled by numba: the trainer has no rules or features of its own.

Give them signed arrays, since numba turns a mix of signed and unsigned integers into a float.
"""

from collections.abc import Callable
from typing import Any

import numba

from hearts_core.brain import (
    clues,
    detail_features,
    guess_features,
    hand_features,
    pass_features,
    play_features,
    position,
    value_features,
)

# Nothing that is compiled this way allocates, so numba need not count references to arrays.
_OPTIONS: dict[str, Any] = {"nogil": True, "fastmath": True, "error_model": "numpy", "_nrt": False}


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    compiled: Callable[..., Any] = numba.njit(function, **_OPTIONS)
    return compiled


count_suits = kernel(position.count_suits)
copy = kernel(position.copy)
fill = kernel(position.fill)
find_choices = kernel(position.find_choices)
play = kernel(position.play)
score_so_far = kernel(position.score_so_far)
describe_hand = kernel(hand_features.describe_hand)
describe_trick = kernel(play_features.describe_trick)
describe_card = kernel(play_features.describe_card)
describe_seats = kernel(detail_features.describe_seats)
describe_in_detail = kernel(detail_features.describe_in_detail)
describe_pass = kernel(pass_features.describe_pass)
pick = kernel(pass_features.pick)
exchange = kernel(pass_features.exchange)
note_clues = kernel(clues.note_clues)
describe_holders = kernel(guess_features.describe_holders)
describe_acts = kernel(guess_features.describe_acts)
describe_gifts = kernel(guess_features.describe_gifts)
describe_suits = kernel(value_features.describe_suits)
describe_seat = kernel(value_features.describe_seat)
