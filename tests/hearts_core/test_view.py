"""A view holds what its seat may know, and nothing else."""

from contextlib import suppress
from random import Random

import pytest

from hearts_core import Game, Rules, cards
from hearts_core.players import LEVELS, make_player
from tests.support.games import (
    DEAL_A,
    DECK,
    SEATS,
    SOUTH,
    WEST,
    held,
    legal,
    names,
    parse,
    snapshot,
    started,
)


def replayed(rules, hands, passes, plays):
    game = Game(rules, seed=0)
    game.deal(hands)
    for seat, chosen in enumerate(passes):
        game.pass_cards(seat, chosen)
    for card in plays:
        game.play(card)
    return game


def twins(seed, seat, plays):
    """Two games that look the same from `seat`, though the cards that it has not seen lie differently."""
    random = Random(seed)
    rules = Rules(jack_bonus=seed % 2 == 0)
    deck = random.sample(DECK, 52)
    hands = [deck[start::4] for start in SEATS]
    game = replayed(rules, hands, [hand[:3] for hand in hands], [])
    history = []
    while len(history) < plays or game.turn != seat:
        history.append(random.choice(legal(game)))
        game.play(history[-1])
    seen = {*history, *hands[seat], *hands[seat - 1][:3]}
    # Swapping within a suit keeps every play legal, provided that the queen stays put.
    swap = {card: card for card in DECK}
    for suit in range(4):
        hidden = [card for card in DECK if card // 13 == suit and card not in seen | set(parse("QS"))]
        swap.update(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    hands = [[swap[card] for card in hand] for hand in hands]
    twin = replayed(rules, hands, [hand[:3] for hand in hands], history)
    assert twin.dealt_to != game.dealt_to
    return game, twin


@pytest.mark.parametrize("plays", [0, 6, 15, 24])
@pytest.mark.parametrize("seat", SEATS)
def test_rearranging_hidden_cards_changes_no_view_and_no_choice(seat, plays, little_effort):
    for seed in range(5):
        first, second = (game.view(seat) for game in twins(seed, seat, plays))
        assert snapshot(first) == snapshot(second)
        for level in LEVELS:
            assert make_player(level, seed=1).choose_card(first) == make_player(level, seed=1).choose_card(
                second
            )


def test_before_the_exchange_a_seat_learns_nothing_of_the_others():
    views = []
    for seed in (1, 2):
        rest = Random(seed).sample(range(13, 52), 39)
        hands = [DEAL_A[SOUTH], rest[:13], rest[13:26], rest[26:]]
        game = Game(seed=seed)
        game.deal(hands)
        for seat in SEATS[1:]:
            game.pass_cards(seat, hands[seat][:3])
            game.view(seat)
        views.append(game.view(SOUTH))
    assert snapshot(views[0]) == snapshot(views[1])
    for level in LEVELS:
        assert make_player(level, 1).choose_pass(views[0]) == make_player(level, 1).choose_pass(views[1])


def test_a_view_shares_nothing_that_can_change_with_its_game():
    game = started(DEAL_A, "2C")
    view = game.view(WEST)
    parts = {id(part) for part in [*vars(view).values(), *vars(view.table).values()]}
    private = [game, game.table, game.dealt_to, *vars(game.table).values(), *vars(game).values()]
    private += [*game._hands, *game.passed]
    assert not [part for part in private if id(part) in parts and not isinstance(part, int | str)]


def test_a_view_shows_the_pass_and_then_what_was_received():
    game = replayed(Rules(), DEAL_A, [hand[:3] for hand in DEAL_A], [])
    view = game.view(WEST)
    assert view.seat == WEST
    assert names(cards.listed(view.passed)) == "3H 4H 5H"
    assert names(cards.listed(view.received)) == "2C 3C 4C"


@pytest.mark.parametrize("seat", SEATS)
def test_a_view_offers_cards_only_on_its_own_turn(seat):
    game = started(DEAL_A, "2C")
    view = game.view(seat)
    assert [card for card in DECK if view.holds(card)] == held(game, seat)
    assert [card for card in DECK if view.can_play(card)] == (legal(game) if seat == WEST else [])


def test_one_seats_view_outlasts_the_others_though_the_game_moves_on():
    game = started(DEAL_A)
    views = [game.view(seat) for seat in SEATS]
    assert [list(filter(view.holds, DECK)) for view in views] == [held(game, seat) for seat in SEATS]
    before = snapshot(views[SOUTH])
    game.play(*parse("2C"))
    assert game.view(WEST) is views[WEST]
    assert snapshot(views[SOUTH]) == before


@pytest.mark.parametrize("level", LEVELS)
def test_one_player_can_choose_every_pass_before_any_is_made(level):
    game, player = Game(seed=3), make_player(level, 1)
    game.deal()
    passes = [player.choose_pass(game.view(seat)) for seat in SEATS]
    assert passes == [make_player(level, 1).choose_pass(game.view(seat)) for seat in SEATS]


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: setattr(rules, "target", 50),
        lambda rules: delattr(rules, "target"),
        lambda rules: rules.__init__(target=50),
        lambda rules: vars(rules).clear(),
        lambda rules: object.__setattr__(rules, "target", 50),
        lambda rules: object.__delattr__(rules, "target"),
    ],
)
def test_nothing_done_to_a_views_rules_reaches_the_game_or_another_seat(change):
    game = started(DEAL_A)
    view = game.view(SOUTH)
    for rules in (view.rules, view.table.rules):
        with suppress(AttributeError):
            change(rules)
    assert game.rules == game.table.rules == game.view(WEST).rules == started(DEAL_A).rules


@pytest.mark.parametrize("change", [lambda rules: delattr(rules, "moon"), lambda rules: rules.__init__()])
def test_rules_refuse_to_be_deleted_or_made_again(change):
    rules = Rules(moon="auto")
    with pytest.raises(AttributeError, match="fixed for the length of a game"):
        change(rules)
    assert rules == Rules(moon="auto")


def test_replacing_a_views_methods_shows_no_more_of_the_game():
    game = replayed(Rules(), DEAL_A, [hand[:3] for hand in DEAL_A], [])
    view, seen = game.view(WEST), []
    view.giver, view.table.copy_from = lambda: 2, seen.append
    assert names(cards.listed(game.view(WEST).received)) == "2C 3C 4C"
    assert not seen
