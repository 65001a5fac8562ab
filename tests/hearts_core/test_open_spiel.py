"""Every legal set, turn and score, against an independent Hearts: OpenSpiel's.

Where the two differ by design, OpenSpiel is told our ruling: by default its queen breaks hearts, and ours
does not. It plays single hands with the moon added, so the target, the other ways to score a moon and
`moon_needs_jack` are checked only in test_scoring.py and test_invariants.py.
"""

from collections import Counter
from itertools import product
from random import Random

import pytest

from hearts_core import Game, Rules, card_name
from tests.support.games import (
    DECK,
    QS,
    RANK_LETTERS,
    SEATS,
    SWITCHES,
    held,
    legal,
    penalty_of,
    scores_of,
    skewed_deal,
    suit_of,
)

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel is not installed; some platforms have no wheel")

HANDS_PER_RULESET = 40
ACTIONS = [RANK_LETTERS.index(name[0]) * 4 + "CDHS".index(name[1]) for name in map(card_name, DECK)]
DIRECTIONS = ("hold", "left", "across", "right")  # in the order of OpenSpiel's first chance node


def their_game(options):
    return pyspiel.load_game(
        "hearts",
        {
            "must_break_hearts": options["hearts_must_break"],
            "qs_breaks_hearts": options["queen_breaks_hearts"],
            "no_pts_on_first_trick": not options["first_trick_points"],
            "jd_bonus": options["jack_bonus"],
            "avoid_all_tricks_bonus": options["no_trick_bonus"],
            "can_lead_any_club": False,
            "can_lead_hearts_instead_of_qs": False,
        },
    )


def corner_of_turn(game):
    table, rules, hand = game.table, game.rules, held(game, game.turn)
    if not all(map(penalty_of, hand)):
        return None
    if table.count < 4 and not rules.first_trick_points:
        return "only points on the first trick"
    if not table.in_trick() and rules.hearts_must_break and not table.hearts_broken:
        return "forced queen lead" if QS in hand else "forced heart lead"
    return None


def corner_of_score(game):
    table = game.table
    if 26 not in table.points:
        return "no-trick bonus" if game.rules.no_trick_bonus and 0 in table.tricks else None
    if not game.rules.jack_bonus:
        return "moon"
    return "moon with the jack" if table.points[table.jack_taker] else "moon without the jack"


def compare_hand(theirs, options, random, corners):
    direction = random.choice(("hold", random.choice(DIRECTIONS)))
    hands = skewed_deal(random)
    game = Game(Rules(passing=(direction,), **options), seed=0)
    game.deal(hands)
    state = theirs.new_initial_state()
    state.apply_action(DIRECTIONS.index(direction))
    for round_of_cards in zip(*hands, strict=True):
        for card in round_of_cards:
            state.apply_action(ACTIONS[card])
    for seat in SEATS if game.pass_offset else ():
        chosen = random.sample(hands[seat], 3)
        game.pass_cards(seat, chosen)
        for card in chosen:
            state.apply_action(ACTIONS[card])
    while not state.is_terminal():
        choices = legal(game)
        assert game.turn == state.current_player()
        assert sorted(ACTIONS[card] for card in choices) == sorted(state.legal_actions()), str(state)
        corners[corner_of_turn(game)] += 1
        # Holding hearts back keeps them unbroken for longer.
        card = random.choice(
            [card for card in choices if suit_of(card) != "H" or random.random() < 0.3] or choices
        )
        game.play(card)
        state.apply_action(ACTIONS[card])
    assert game.turn == -1
    # OpenSpiel's returns are to be maximised: they are its upper bound less the score.
    assert scores_of(game) == tuple(26 - value for value in state.returns()), str(state)
    corners[corner_of_score(game)] += 1


@pytest.mark.long
def test_skewed_hands_agree_under_every_shared_option():
    random = Random(1)
    corners = Counter()
    for values in product((False, True), repeat=len(SWITCHES)):
        options = dict(zip(SWITCHES, values, strict=True))
        theirs = their_game(options)
        for _ in range(HANDS_PER_RULESET):
            compare_hand(theirs, options, random, corners)
    assert {corner for corner, times in corners.items() if corner and times >= 5} == {
        "only points on the first trick",
        "forced queen lead",
        "forced heart lead",
        "no-trick bonus",
        "moon",
        "moon with the jack",
        "moon without the jack",
    }
