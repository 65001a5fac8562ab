"""A view holds what its seat may know, and nothing else."""

from random import Random

import pytest

from hearts_core import Game, Rules, cards
from hearts_core.players import LEVELS, make_player
from tests.hearts_core.helpers import (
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
    assert not [part for part in private if id(part) in parts and not isinstance(part, int | str | Rules)]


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


def test_the_view_is_a_reused_buffer():
    game = started(DEAL_A)
    assert game.view(SOUTH) is game.view(WEST)
