"""The deal is fair, and a seed always gives the same game."""

from collections import Counter
from math import comb, sqrt

import pytest

from hearts_core import Game, Rules
from hearts_core.rng import Generator
from tests.support.games import DEAL_A, DECK, SEATS, finish_hand, held, names

DEALS = 3000
# Each statistic must be within this many standard deviations of its mean, on either side.
TOLERANCE = 4


def owners(seed, hand_number):
    game = Game(seed=seed)
    game.hand_number = hand_number - 1
    game.deal()
    return bytes(game.dealt_to)


def assert_chi_squared_is_ordinary(statistic, freedom):
    # Wilson and Hilferty: the cube root of chi-squared over its degrees of freedom is nearly normal.
    variance = 2 / (9 * freedom)
    assert abs((statistic / freedom) ** (1 / 3) - (1 - variance)) < TOLERANCE * sqrt(variance)


@pytest.fixture(scope="module", params=["over seeds", "over high seed bits", "over hand numbers"])
def deals(request):
    start = {
        "over seeds": lambda index: (index, 1),
        "over high seed bits": lambda index: (index << 18, 1),
        "over hand numbers": lambda index: (7, index + 1),
    }[request.param]
    return [owners(*start(index)) for index in range(DEALS)]


def test_each_card_goes_to_each_seat_equally_often(deals):
    counts = Counter(pair for deal in deals for pair in enumerate(deal))
    expected = DEALS / 4
    statistic = sum((counts[card, seat] - expected) ** 2 / expected for card in DECK for seat in SEATS)
    # Every seat gets exactly 13 cards, which takes one card's freedom away and widens the others'.
    assert_chi_squared_is_ordinary(statistic * 51 / 52, 51 * 3)


@pytest.mark.parametrize("seat", SEATS)
def test_suit_lengths_are_hypergeometric(deals, seat):
    # One suit from each deal, since the suits of a hand are not independent.
    longest = 7
    lengths = Counter(
        min(deal.count(seat, index % 4 * 13, index % 4 * 13 + 13), longest)
        for index, deal in enumerate(deals)
    )
    expected = [DEALS * comb(13, n) * comb(39, 13 - n) / comb(52, 13) for n in range(longest)]
    expected.append(DEALS - sum(expected))
    statistic = sum((lengths[n] - mean) ** 2 / mean for n, mean in enumerate(expected))
    assert_chi_squared_is_ordinary(statistic, longest)


def test_a_deal_says_nothing_of_the_next(deals):
    assert len(set(deals)) == DEALS
    pairs = list(zip(deals[::2], deals[1::2], strict=True))
    same_seat = sum(a == b for first, second in pairs for a, b in zip(first, second, strict=True))
    variance = 52 * 1 / 4 * 3 / 4 * 52 / 51
    assert abs(same_seat - 13 * len(pairs)) < TOLERANCE * sqrt(variance * len(pairs))


def test_a_limit_that_does_not_divide_the_word_is_not_biased():
    # A plain remainder would land in the first third half of the time.
    generator = Generator(1)
    draws = 3000
    low = sum(generator.below(3 << 14) < 1 << 14 for _ in range(draws))
    assert abs(low - draws / 3) < TOLERANCE * sqrt(draws * 2 / 9)


@pytest.mark.parametrize(
    ("seed", "hand_number", "south", "west", "north"),
    [
        (
            0,
            1,
            "3C 5C 9C QC 4D QD 3S 9S JS AS 4H 9H AH",
            "4C 7C KC AC 2D 3D 8D JD 2H 5H 7H JH KH",
            "6C 8C TC 5D 7D AD 2S 4S 5S 7S 8S 6H TH",
        ),
        (
            7,
            1,
            "2C 7C KC 6D TD 3S 7S TS QS 3H 5H 8H 9H",
            "5C 6C 9C 2D 7D JD QD KD 6S JS AS 7H KH",
            "4C TC 3D 5D 8D AD 5S KS 2H 6H TH JH AH",
        ),
        (
            7,
            2,
            "3C 4C 3D 4D KD 6S 8S 9S QS AS 6H TH AH",
            "2C TC JC 7D QD 5S 7S JS KS 2H 5H QH KH",
            "5C 7C 8C 9C QC KC 8D TD JD 4S 4H 9H JH",
        ),
        (
            2**30 - 1,
            1,
            "5C TC JC AC 3D 9D KD 2S 3S 4S 7S 8S 6H",
            "2C 7C 9C 7D 8D JD 5S TS QS 2H 3H JH AH",
            "3C 4C 8C QC KC 2D TD AD 9S AS 4H 7H 9H",
        ),
    ],
)
def test_pinned_deals(seed, hand_number, south, west, north):
    """A change here would change the game behind every seed that anyone has kept."""
    game = Game(seed=seed)
    game.deal()
    for _ in range(hand_number - 1):
        finish_hand(game).deal()
    assert [names(held(game, seat)) for seat in range(3)] == [south, west, north]


def test_a_deal_depends_on_neither_the_rules_nor_the_hands_before():
    game = Game(Rules(passing=("hold",), jack_bonus=True), seed=7, totals=(1, 2, 3, 4))
    game.deal(DEAL_A)
    finish_hand(game).deal()
    assert game.dealt_to == owners(7, 2)


def test_any_whole_number_is_a_seed():
    seeds = (0, 1, -2, 2**30 + 5, 2**64, 10**30)
    assert len({owners(seed, 1) for seed in seeds}) == len(seeds)


def test_hand_numbers_do_not_wrap_at_16_bits():
    assert owners(7, 1) != owners(7, 1 + 2**16)


def test_without_a_seed_one_comes_from_the_system(monkeypatch):
    monkeypatch.setattr("os.urandom", lambda size: b"\x01\x02\x03\xff"[:size])
    assert Game().seed == 0x3F030201
