"""The players that the networks meet in training. With one alone, they would learn its quirks."""

from typing import NamedTuple

import numpy as np

from hearts_core.brain.detail_features import BOLD, MOON_KIND, SUN
from hearts_core.brain.play_features import MOON, SHOOTER_TRICKS, SHOOTER_VOID
from hearts_core.cards import SEATS
from pico_hearts.train.device import kernel
from pico_hearts.train.network import Floats, Ints, Shape


class Tables(NamedTuple):
    """The share of tables at which each player is the guest."""

    own: float = 0.2  # the networks in training
    plain: float = 0.2  # those, as they were before the hands of defence
    careless: float = 0.37  # `plain`, blind to moons, with the pass of `ducker`
    classic: float = 0.08
    easy: float = 0.06
    ducker: float = 0.03
    shooter: float = 0.03
    exploiter: float = 0.03


PLAYERS = Tables._fields
OWN, FIRST_SHOOTER = PLAYERS.index("own"), PLAYERS.index("shooter")

# How often a guest has three seats. With more, the networks shoot too boldly for a table of good players.
_ALONE = 0.1

# The features that tell of a moon, each with how many of its first values say that none can be shot.
_SHARED_SIGNS = dict.fromkeys((MOON, SHOOTER_TRICKS, SUN, *range(BOLD, BOLD + SEATS - 1)), 1)
_EACH_SIGNS = {SHOOTER_VOID: 1, MOON_KIND: 5 * 2}


@kernel
def seat_players(tables: Floats, players: Ints) -> None:
    """Draw a table. Seat 0 is `own`. A shooter has one seat, and another guest two or three."""
    draw, guest = np.random.random(), 0
    while guest + 1 < len(tables) and draw >= tables[guest]:
        draw -= tables[guest]
        guest += 1
    seats = 1 << np.random.randint(1, SEATS)
    if guest < FIRST_SHOOTER:
        seats = ~seats if np.random.random() > _ALONE else ~0
    for seat in range(SEATS):
        players[seat] = guest if seat and seats >> seat & 1 else OWN


def blind_to_moons(shape: Shape, flat: Floats) -> None:
    """Make a `play` network read every position as if no moon could be shot."""
    by_feature = np.split(shape.layers(flat).rows, np.cumsum(shape.sizes)[:-1])
    for feature, (slot, rows) in enumerate(zip(shape.slots.tolist(), by_feature, strict=True)):
        kept = (_SHARED_SIGNS if feature < shape.shared_rows else _EACH_SIGNS).get(slot, len(rows))
        rows[:] = rows[np.arange(len(rows)) % kept]
