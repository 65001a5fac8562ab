"""The tables that training hands are dealt at: rules, totals and the direction of the pass."""

import random
from array import array

import numpy as np

from hearts_core import Rules
from hearts_core.brain import position as slots
from hearts_core.brain.setup import set_rules
from hearts_core.brain.stakes import Stakes
from hearts_core.cards import SEATS
from hearts_core.rules import CHOICES
from pico_hearts.train.network import Ints

_OTHER_RULES, _UNEVEN_TOTALS = 0.35, 0.35
_SWITCHED = 0.35
EVERY_SEAT = (1 << SEATS) - 1


def random_rules(generator: random.Random) -> Rules:
    if generator.random() > _OTHER_RULES:
        return Rules()
    options = {
        name: generator.choice(values[1:])
        for name, values in CHOICES.items()
        if generator.random() < _SWITCHED
    }
    if "moon_needs_jack" in options and generator.random() < _SWITCHED:
        options["jack_bonus"] = True
    if "jack_bonus" not in options:
        options.pop("moon_needs_jack", None)
    return Rules(**options)


def random_totals(generator: random.Random, rules: Rules) -> list[int]:
    if generator.random() > _UNEVEN_TOTALS:
        return [0] * SEATS
    highest = rules.target - 1 - int(generator.triangular(0, rules.target, 0))
    totals = [highest] + [int(highest * generator.uniform(0.2, 1)) for _ in range(SEATS - 1)]
    generator.shuffle(totals)
    return totals[:2] * 2 if rules.partners else totals


def situations(count: int, seed: int, varied: bool = True) -> Ints:
    """Positions before the deal. Unless `varied`, they are first hands under the default rules."""
    generator, stakes = random.Random(seed), Stakes()
    positions = [bytearray(slots.SIZE) for _ in range(count)]
    for number, position in enumerate(positions):
        rules = random_rules(generator) if varied else Rules()
        totals = random_totals(generator, rules) if varied else [0] * SEATS
        set_rules(position, rules, number % SEATS)
        stakes.write(position, rules, array("i", totals), EVERY_SEAT)
    return np.array([list(position) for position in positions], np.int32)
