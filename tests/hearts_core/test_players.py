"""What holds for every level."""

from random import Random

import pytest

from hearts_core import Game, Rules, card_name
from hearts_core.players import LEVELS, make_player
from hearts_core.players.ratings import RATINGS
from hearts_core.rules import CHOICES, PASSES
from tests.support.cases import CASES, case
from tests.support.games import (
    DEAL_A,
    SEATS,
    WEST,
    hands_of,
    held,
    legal,
    rearranged,
    skewed_deal,
    snapshot,
    started,
    varied_turns,
)

every_level = pytest.mark.parametrize("level", LEVELS)
# The expert takes seconds a hand under CPython.
every_level_at_length = pytest.mark.parametrize(
    "level", [pytest.param(level, marks=[pytest.mark.long] if level == "expert" else []) for level in LEVELS]
)
ONE_OPTION_CHANGED = [
    {name: value, "jack_bonus": "jack" in name} for name, values in CHOICES.items() for value in values[1:]
] + [{"passing": (direction,)} for direction in PASSES]


def choice(player, view):
    return sorted(player.choose_pass(view)) if view.must_pass() else [player.choose_card(view)]


def play_hand(game, player):
    for seat in SEATS if game.pass_offset else ():
        game.pass_cards(seat, player.choose_pass(game.view(seat)))
    while game.turn >= 0:
        game.play(player.choose_card(game.view(game.turn)))


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("name", CASES)
def test_the_cases(level, name):
    game, right = case(name)
    assert len(legal(game)) == 2
    assert card_name(make_player(level, seed=1).choose_card(game.view(WEST))) == right


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize("totals", [(70, 40, 25, 80), (80, 30, 20, 90)])
def test_a_moon_is_stopped_even_if_it_would_lose_its_shooter_the_game(level, totals):
    game, right = case("stops a moon", totals)
    assert card_name(make_player(level, seed=1).choose_card(game.view(WEST))) == right


@every_level
def test_the_queen_is_led_when_only_hearts_are_left_beside_her(level):
    game = started(hands_of("2C-8C", "AC QS 4H-AH", "9C TC", "JC QC"), "2C AC 9C JC")
    assert card_name(make_player(level, seed=1).choose_card(game.view(WEST))) == "QS"


@every_level_at_length
def test_it_plays_legally_under_each_option_and_at_any_totals(level, little_effort):
    random, player = Random(1), make_player(level, seed=1)
    for options in ONE_OPTION_CHANGED:
        rules = Rules(**options)
        totals = [random.randrange(-60, rules.target) for _ in SEATS]
        game = Game(rules, totals=totals[:2] * 2 if rules.partners else totals)
        game.deal(skewed_deal(random))
        play_hand(game, player)
        assert game.table.count == 52


@every_level
def test_totals_far_apart_are_no_trouble(level, little_effort):
    game = Game(seed=1, totals=(-100_000_000, 99, 0, -5))
    game.deal()
    play_hand(game, make_player(level, seed=1))
    assert game.table.count == 52


@every_level_at_length
def test_choices_are_legal_leave_the_view_alone_and_owe_nothing_to_earlier_calls(level, little_effort):
    veteran = make_player(level, seed=1)
    for game, seat in varied_turns(Random(1), hands=12):
        view = game.view(seat)
        before = snapshot(view)
        chosen = choice(veteran, view)
        assert chosen == choice(make_player(level, seed=1), view)
        assert snapshot(view) == before
        assert len(set(chosen)) == (3 if view.must_pass() else 1)
        assert set(chosen) <= set(held(game, seat) if view.must_pass() else legal(game))


@every_level_at_length
def test_no_choice_changes_when_the_hidden_cards_are_rearranged(level, little_effort):
    random, player, moved = Random(2), make_player(level, seed=1), 0
    for game, seat in varied_turns(Random(3), hands=10):
        other = rearranged(game, seat, random)
        moved += other.dealt_to != game.dealt_to
        assert choice(player, other.view(seat)) == choice(player, game.view(seat))
    assert moved > 200


@every_level_at_length
def test_no_seat_is_treated_differently(level, little_effort):
    """The same deal, with everyone moved one seat round, is played the same way."""
    random = Random(4)
    for _ in range(4):
        hands, totals = skewed_deal(random), [random.randrange(95) for _ in SEATS]
        games = [Game(totals=totals[turn:] + totals[:turn]) for turn in (0, 1)]
        for turn, game in enumerate(games):
            game.deal(hands[turn:] + hands[:turn])
            play_hand(game, make_player(level, seed=1))
        assert games[0].table.plays == games[1].table.plays


@every_level
def test_a_view_that_asks_for_nothing_is_refused(level):
    player, view = make_player(level), started(DEAL_A).view(WEST)
    with pytest.raises(ValueError, match="seat 1 is not to play"):
        player.choose_card(view)
    with pytest.raises(ValueError, match="seat 1 is not to pass"):
        player.choose_pass(view)


@pytest.mark.parametrize("level", ["grandmaster", "Classic", None])
def test_an_unknown_level_is_refused_with_the_levels(level):
    with pytest.raises(ValueError, match=r"level must be one of .*classic"):
        make_player(level)


@every_level
def test_a_bad_seed_is_refused(level):
    with pytest.raises(ValueError, match="seed"):
        make_player(level, seed="1")


def test_the_levels_are_in_order_of_their_ratings():
    assert tuple(sorted(RATINGS, key=RATINGS.get)) == LEVELS


def test_the_expert_spends_no_thought_on_a_forced_card():
    expert = make_player("expert", seed=1)
    expert.begin(started(DEAL_A).view(0))
    assert card_name(expert.think()) == "2C"
