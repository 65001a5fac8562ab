"""Each habit shows, and the players of a challenge keep to their version."""

import binascii

import pytest

from hearts_core import Game
from hearts_core.cards import DECK_SIZE
from hearts_core.players import PLAYERS_VERSION, SEAT_HABITS, make_player
from pico_hearts.arena.habit_counts import HabitCounts

TRICKS, BIDS, _, _, TO_ANOTHER, KEPT_BACK = range(6)
# By the players' version, a checksum of how they play some hands.
PLAYS = {2: 1404249510}


def play_hand(game, players):
    game.deal()
    for seat in range(4 if game.pass_offset else 0):
        game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
    while game.table.count < DECK_SIZE:
        game.play(players[game.turn].choose_card(game.view(game.turn)))


@pytest.fixture(scope="module")
def counts():
    """Of each habit in seat 0, on the same deals."""
    found = {}
    for habit in ("", *SEAT_HABITS):
        players, counted = [make_player("classic", 0, habit)] + [make_player("classic")] * 3, HabitCounts()
        for seed in range(400):
            play_hand(game := Game(seed=seed, totals=(20, 10, 15, 18)), players)
            counted.add(game)
        found[habit] = counted.listed()[1::4]
    return found


@pytest.mark.long
def test_each_habit_shows_beside_the_plain_player(counts):
    assert counts["chaser"][BIDS] > 1.5 * counts[""][BIDS]
    assert counts["cautious"][TRICKS] < 0.85 * counts[""][TRICKS]
    assert counts["hunter"][TO_ANOTHER] < 0.75 * counts[""][TO_ANOTHER]
    assert counts["hunter"][KEPT_BACK] > 1.5 * counts[""][KEPT_BACK]


def test_an_unknown_habit_is_refused():
    with pytest.raises(ValueError, match="habit must be one of"):
        make_player("classic", habit="reckless")


@pytest.mark.long
def test_a_change_to_the_players_of_a_challenge_comes_with_a_new_version():
    players = [make_player("expert", 1)] + [make_player("strong", 0, habit) for habit in SEAT_HABITS]
    play_hand(game := Game(seed=1), players)
    plays = bytes(game.table.plays)
    for seed in range(2, 22):
        play_hand(game := Game(seed=seed), players[1:2] + players[1:])
        plays += bytes(game.table.plays)
    assert binascii.crc32(plays) == PLAYS[PLAYERS_VERSION]
