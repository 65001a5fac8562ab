from random import Random

import pytest

from hearts_core import Game, Rules, card_name, parse_card
from hearts_core.coach import advise
from hearts_core.coach.coach import Coach
from hearts_core.coach.par import par
from hearts_core.coach.verdict import NO_CHOICE, PASS, QUEEN, mistakes
from hearts_core.view import View
from tests.support.cases import case
from tests.support.games import (
    DEAL_A,
    SEATS,
    SOUTH,
    WEST,
    finish_hand,
    hands_of,
    held,
    legal,
    rearranged,
    started,
)


class Pupil:
    """A coach that follows one seat of a game."""

    def __init__(self, game, seat):
        self.game, self.seat, self.view, self.coach = game, seat, View(game.rules), Coach()
        self.coach.follow(self.view, game.opening_totals)

    def caught_up(self):
        self.game.fill_view(self.view, self.seat)
        while self.coach.step():
            pass
        return self.coach


def summary(coach):
    return coach.expected, [
        (each.best, each.cost, each.kind, each.is_for_moon) for each in coach.verdicts if each
    ]


def random_hand(seed, before_each_choice):
    random, game = Random(seed), Game(seed=seed, totals=(10, 80, 40, 50))
    game.deal()
    pupil = Pupil(game, SOUTH)
    before_each_choice(pupil)
    for seat in SEATS:
        game.pass_cards(seat, random.sample(held(game, seat), 3))
    while game.turn >= 0:
        if game.turn == SOUTH:
            before_each_choice(pupil)
        game.play(random.choice(legal(game)))
    return pupil


def test_each_card_costs_what_the_advice_said_that_it_would(little_effort):
    advised = []
    pupil = random_hand(1, lambda pupil: advised.append(advise(pupil.game.view(SOUTH))))
    table, verdicts = pupil.game.table, pupil.caught_up().verdicts
    played = [table.plays[at] for at in range(52) if table.players[at] == SOUTH]
    assert [verdict.best for verdict in verdicts] == [sorted(advice.cards) for advice in advised]
    assert [verdict.cost / 10 for verdict in verdicts[1:]] == [
        advice.cost(card) for advice, card in zip(advised[1:], played, strict=True)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_verdict_after_the_hand_is_the_one_given_at_the_time(seed, little_effort):
    """So nothing that was learnt later counts, and a power cut or a quick player changes nothing."""
    live, afterwards = random_hand(seed, Pupil.caught_up), random_hand(seed, lambda _: None)
    assert summary(live.caught_up()) == summary(afterwards.caught_up())
    assert len(summary(live.coach)[1]) == 14


def test_the_verdicts_do_not_depend_on_the_hidden_cards(little_effort):
    game = started(hands_of("2C 5C 9D QS", "3C", "4C", "KC"))
    for _ in range(21):
        game.play(legal(game)[0])
    other = rearranged(game, SOUTH, Random(1))
    assert other.dealt_to != game.dealt_to
    assert summary(Pupil(game, SOUTH).caught_up()) == summary(Pupil(other, SOUTH).caught_up())


def test_taking_the_queen_needlessly_is_a_mistake_about_the_queen(little_effort):
    game, right = case("ducks a trick with the queen")
    game.play(parse_card("QD"))
    verdicts = Pupil(finish_hand(game), WEST).caught_up().verdicts
    assert (card_name(verdicts[12].best[0]), verdicts[12].kind) == (right, QUEEN)
    assert 12 in mistakes(verdicts)


def test_cards_played_by_a_claim_are_not_held_against_the_seat(little_effort):
    game, _ = case("ducks a trick with the queen")
    pupil = Pupil(game, WEST)
    pupil.caught_up().chosen_until = 44
    game.play(parse_card("QD"))
    verdict = pupil.caught_up().verdicts[12]
    assert (verdict.cost, verdict.kind) == (0, NO_CHOICE)


def test_a_choice_that_is_waited_for_is_weighed_before_the_earlier_ones(little_effort):
    game, _ = case("ducks a trick with the queen")
    coach = Coach()
    coach.follow(game.view(WEST), game.opening_totals)
    coach.hurry()
    while not any(coach.verdicts):
        coach.step()
    assert coach.verdicts[12]


def test_taking_a_decision_back_forgets_it_and_keeps_the_earlier_ones(little_effort):
    coach = random_hand(1, lambda _: None).caught_up()
    before = summary(coach)
    coach.take_back(5)
    assert summary(coach) == (before[0], before[1][:5])
    coach.take_back(PASS)
    assert summary(coach) == (None, [])


def test_par_is_lower_for_a_better_hand_and_an_easier_table():
    def expected(hand):
        return Pupil(started(hands_of(hand)), SOUTH).caught_up().expected

    low, high = expected("2C-4C 2D-4D 2S-5S 2H-4H"), expected("9C JC KC 9D JD KD QS KS 8H 9H TH JH QH")
    assert low < -30 < 30 < high
    assert par(high, Rules(), ["easy"] * 3) < par(high, Rules(), ["expert"] * 3)


def test_with_partners_par_is_the_pairs_and_a_better_partner_lowers_it():
    rules = Rules(partners=True)
    assert par(0, rules, ["expert"] * 3) == 134
    assert par(0, rules, ["classic", "expert", "classic"]) < par(0, rules, ["classic", "easy", "classic"])
    sure_moon = Pupil(started(DEAL_A, partners=True), SOUTH).caught_up().expected
    assert -130 <= sure_moon < -20  # a pair is never more than 13 points under the mean


def test_par_for_a_sure_moon_is_what_the_moon_scores():
    expected = Pupil(started(DEAL_A), SOUTH).caught_up().expected
    assert par(expected, Rules(), ["classic"] * 3) == 0
    assert par(expected, Rules(moon="subtract"), ["classic"] * 3) < 0
