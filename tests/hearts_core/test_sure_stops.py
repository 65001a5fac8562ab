"""Sure stops, in set positions and against every way of playing out small endings."""

from collections import Counter
from random import Random

import pytest

from hearts_core import card_name, cards
from hearts_core.coach.coach import Coach
from hearts_core.coach.reasons import card_reason
from hearts_core.coach.verdict import NO_CHOICE, Verdict
from hearts_core.players import LEVELS, make_player
from hearts_core.players.moon import _keeps_stop, sure_stops
from hearts_core.record import rewound
from hearts_core.scoring import moon_shooter, side_sum
from tests.support.endings import ending
from tests.support.games import (
    EAST,
    NORTH,
    SEATS,
    SOUTH,
    WEST,
    finish_hand,
    hands_of,
    held,
    legal,
    names,
    parse,
    penalty_of,
    started,
    suit_of,
    varied_turns,
)
from tests.support.playing_on import after, choices_at, is_broken, trick_ends

BY_SOUTH, BY_NORTH = {"points": (20, 0, 0, 0)}, {"points": (0, 0, 20, 0)}
BEFORE_QUEEN = {"points": (9, 0, 0, 0)}
PAIR = {"points": (14, 0, 6, 0), "partners": True}
NEEDS_JACK = {"jack_bonus": True, "moon_needs_jack": True}
JUDGED = Verdict([], {}, NO_CHOICE)
JUDGED.cost = 0
TOP_HEART = ("6H 7H", "KH 4H 2D", "2C 3C 4C", "5C 6C 7C")

# What south, west, north and east hold; the trick so far; the rest of the position; west's sure stops.
POSITIONS = {
    "overtakes the shooter": (("6H", "KH 9H", "AH 3C", "4C 5C"), "5H", BY_SOUTH, "9H KH"),
    "beats a shooter to come": (("2C", "AH 9H", "KH 3C", "4C 5C"), "5H", BY_NORTH, "AH"),
    "may lose to a shooter to come": (("2C", "KH 9H", "AH 3C", "4C 5C"), "5H", BY_NORTH, ""),
    "beats a shooter that is void": (
        ("2C 3C", "4H 2D", "AH 6C", "4C 5C"),
        "",
        BY_SOUTH | {"voids": {SOUTH: "H"}},
        "4H",
    ),
    "wins a trick that must get a heart": (
        ("2H", "KC 2C", "3H 4H", "5H 6H"),
        "9C",
        BY_SOUTH,
        "KC",
    ),
    "wins nothing in a clean trick": (("2H", "KC 2C", "3H 4C", "5H 6C"), "9C", BY_SOUTH, ""),
    "leads the top heart": (("6H AC", "KH 2C", "2H 3C", "4H 5C"), "", BY_SOUTH, "KH"),
    "gives a heart": (("6H", "2H AC", "3H", "4H"), "AD 2D 3D", BY_SOUTH, "2H"),
    "gives a heart or the queen": (("6H", "2H QS", "3H", "4H"), "AD 2D 3D", BEFORE_QUEEN, "QS 2H"),
    "gives a heart under an ace": (("6H", "2H AC", "3H KD", "4H 2C"), "AD", BY_NORTH, "2H"),
    "does not pay the queen": (("2H", "KD 2D", "3H", "4H"), "3D QS 9D", BEFORE_QUEEN, ""),
    "does not risk the queen": (("6H", "KH 4H", "QS 3C", "4C 5C"), "5H", BEFORE_QUEEN, ""),
    "has nothing left to stop": (("2C", "KH 4H", "3C", "4C"), "9H 2D 5H", BY_SOUTH, ""),
    "may be squeezed": (TOP_HEART, "5H", BY_SOUTH, "KH"),
    "provably can wait": (TOP_HEART, "5H", BY_SOUTH | {"voids": {NORTH: "H", EAST: "H"}}, ""),
    "provably can wait for the last trick": (
        ("6H", "KH 4H", "2C 3C", "4C 5C"),
        "5H",
        BY_SOUTH | {"voids": {NORTH: "H", EAST: "H"}},
        "",
    ),
    "takes a jack that the moon needs": (
        ("2H", "QD 2D", "3H", "4C"),
        "3D 4D JD",
        BY_SOUTH | NEEDS_JACK,
        "QD",
    ),
    "must beat both of a pair": (("6H", "KH 9H", "AH 3C", "4C 5C"), "5H", PAIR, ""),
    "beats both of a pair": (("6H", "AH 9H", "KH 3C", "4C 5C"), "5H", PAIR, "AH"),
    "gives its partner a heart, not the queen": (
        ("6H", "2H QS", "3H", "4H"),
        "2D AD 3D",
        {"points": (5, 0, 4, 0), "partners": True},
        "2H",
    ),
    "leaves its partner's moon alone": (TOP_HEART, "5H", {"points": (0, 0, 0, 20), "partners": True}, ""),
}


def stops_of(view):
    stops = cards.card_set()
    assert sure_stops(view, stops) == (not cards.is_empty(stops))
    return cards.listed(stops)


@pytest.mark.parametrize(("hands", "trick", "rest", "right"), POSITIONS.values(), ids=POSITIONS)
def test_positions(hands, trick, rest, right):
    view = ending(hands, trick, **rest).view(WEST)
    assert names(stops_of(view)) == right
    assert {card_reason(view, card) for card in stops_of(view)} <= {"Stops a moon"}


def test_a_seat_that_was_handed_the_queen_and_a_heart_is_no_threat():
    hands = hands_of("AC KC 5H", "2C 3C AH 2H", "4C QS 2D-QD", "5C 3H 2S-JS KS")
    game = started(hands, "2C 4C 5C AC KC 3C QS 3H 5H")
    assert game.table.points[SOUTH] == 14
    assert stops_of(game.view(WEST)) == []


def test_every_level_above_easy_takes_a_sure_stop_and_so_does_the_coach_afterwards(little_effort):
    players, stopped = [make_player(level, seed=1) for level in LEVELS[1:]], 0
    for game, seat in varied_turns(Random(5), hands=60):
        if game.turn >= 0 and 0 < len(stops := stops_of(game.view(seat))) < len(legal(game)):
            stopped += 1
            assert {player.choose_card(game.view(seat)) for player in players} <= set(stops)
            coach, decision = Coach(), game.table.count // 4 + 1
            coach.follow(finish_hand(rewound(game, game.table.count)).view(seat), game.opening_totals)
            coach.verdicts[:decision] = [JUDGED] * decision
            while not coach.verdicts[decision]:
                coach.step()
            assert coach.verdicts[decision].best[0] in stops
    assert stopped > 10


def small_ending(random):
    """West to play in the last tricks, when a rival side has every point. Most voids are known."""
    size, played = random.choice((2, 3, 3)), random.randrange(4)
    live = random.sample(parse("2C-4C 2D JD AD 2S QS AS 2H-7H"), 4 * size)
    hands = [sorted(live[seat::4]) for seat in SEATS]
    voids = {
        seat: [suit for suit in "CDSH" if suit not in map(suit_of, hand) and random.random() < 0.8]
        for seat, hand in enumerate(hands)
    }
    trick = []
    for seat in range(WEST - played, WEST):
        following = [card for card in hands[seat] if trick and card // 13 == trick[0] // 13]
        trick.append(random.choice(following or hands[seat]))
        hands[seat].remove(trick[-1])
    partners, jack = random.random() < 0.2, random.random() < 0.2
    shooter = random.choice((SOUTH, NORTH) if partners else (SOUTH, NORTH, EAST))
    points = [(26 - sum(map(penalty_of, live))) * (seat == shooter) for seat in SEATS]
    rest = {"voids": voids, "partners": partners} | (NEEDS_JACK if jack else {})
    game = ending(map(names, hands), " ".join(map(card_name, trick)), points, shooter, **rest)
    game.table.tricks[shooter] = 13 - size
    return game, game.rules.side(shooter)


def can_stop(table, hands, seat, threat):
    """Whether the seat can end the moon, even if all the others help it along."""
    if is_broken(table, threat) or table.turn < 0:
        return moon_shooter(table) < 0
    outcomes = (can_stop(*after(table, hands, card), seat, threat) for card in choices_at(table, hands))
    return any(outcomes) if table.turn == seat else all(outcomes)


@pytest.mark.long
def test_against_every_way_of_playing_on():
    random, seen = Random(1), Counter()
    for _ in range(3000):
        game, threat = small_ending(random)
        table, hands = game.table, game._hands
        stops = stops_of(game.view(WEST))
        for card in stops:
            seen["sure and cheap"] += 1
            for end in trick_ends(*after(table, hands, card)):
                assert is_broken(end, threat)
                assert side_sum(game.rules, end.points, WEST) <= 4
        # With the queen gone and the last card to play, nothing is hidden and every stop is cheap.
        if table.in_trick() == 3 and max(table.points) > 13 and not game.rules.jack_bonus:
            now = [card for card in legal(game) if is_broken(after(table, hands, card)[0], threat)]
            if stops and len(now) < len(legal(game)):
                seen["none is missed"] += 1
                assert stops == now
            elif 0 < len(now) < len(legal(game)):
                seen["it can wait"] += 1
                later = set(legal(game)) - set(now)
                assert any(can_stop(*after(table, hands, card), WEST, threat) for card in later)
        elif not stops and _keeps_stop(game.view(WEST), threat):
            seen["it keeps a stop"] += 1
            later = set(legal(game)) - {max(held(game, WEST))}
            assert any(can_stop(*after(table, hands, card), WEST, threat) for card in later)
    assert len(seen) == 4
