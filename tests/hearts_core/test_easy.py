"""The `easy` player makes mistakes, but no absurd ones."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from hearts_core import cards, parse_card
from hearts_core.players import make_player
from tests.support.endings import ending
from tests.support.games import JD, QS, WEST, parse, snapshot, varied_turns

SCRIPT = Path(__file__).with_name("easy_script.py")
OVER_THE_QUEEN = set(parse("KS AS"))


def absurdities(view):
    """For each kind of absurd play, the legal cards that would be one."""
    table = view.table
    legal = set(cards.listed(view.legal))
    leading = not table.in_trick()
    topping = {
        card for card in legal if leading or (card // 13 == table.led_suit() and card > table.top_card)
    }
    queen_may_fall = (
        not view.holds(QS)
        and not cards.contains(table.gone, QS)
        and table.in_trick() < 3
        and (leading or table.led_suit() == QS // 13)
    )
    jack_in_play = view.rules.jack_bonus and table.jack_taker < 0
    costly = not leading and table.trick_points >= (10 if jack_in_play else 1)
    return legal, {
        "leads the queen": {QS} & legal if leading else set(),
        "tops a trick with the queen": set() if leading else {QS} & topping,
        "keeps the queen": legal - {QS} if QS in legal - topping else set(),
        "plays over the queen's head": OVER_THE_QUEEN & topping if queen_may_fall else set(),
        "overtakes points": topping if costly else set(),
        "discards a jack that scores": (
            {JD} & legal if jack_in_play and not leading and table.led_suit() != JD // 13 else set()
        ),
    }


@pytest.mark.long
def test_given_a_choice_it_is_never_absurd():
    chances = Counter()
    for turn, (game, seat) in enumerate(varied_turns(Random(2), hands=250)):
        view = game.view(seat)
        if view.must_play():
            card = make_player("easy", seed=turn).choose_card(view)
            legal, kinds = absurdities(view)
            if legal - set().union(*kinds.values()):
                chances.update(kind for kind, absurd in kinds.items() if absurd)
                assert not [kind for kind, absurd in kinds.items() if card in absurd]
    assert len(chances) == len(kinds)
    assert min(chances.values()) >= 20


def test_it_does_not_lead_the_queen_even_where_classic_does():
    view = ending(("KS 2C", "QS JD", "3C 4C", "5C 6C"), jack_bonus=True).view(WEST)
    assert {make_player("easy", seed).choose_card(view) for seed in range(50)} == {JD}


def test_it_takes_no_points_to_stop_a_moon():
    view = ending(("6H", "KH 4H", "2C 3C", "4C 5C"), "5H", points=(22, 0, 0, 0)).view(WEST)
    assert make_player("easy", seed=1).choose_card(view) == parse_card("4H")


def test_it_does_not_throw_away_its_stopper():
    view = ending(("6H 7H", "AH 9C 3C", "2H 4C 3D", "5C 6C 4D"), "AD", points=(17, 0, 0, 0)).view(WEST)
    assert parse_card("AH") not in {make_player("easy", seed).choose_card(view) for seed in range(50)}


def test_choices_are_legal_leave_the_view_alone_and_depend_only_on_the_seed_and_the_view():
    veteran, other = make_player("easy", seed=1), make_player("easy", seed=2)
    differences = Counter()
    for game, seat in varied_turns(Random(1), hands=40):
        view = game.view(seat)
        before = snapshot(view)
        newcomer = make_player("easy", seed=1)
        if view.must_pass():
            chosen = veteran.choose_pass(view)
            assert chosen == newcomer.choose_pass(view)
            assert len({card for card in chosen if game.holds(seat, card)}) == 3
            differences["pass"] += chosen != other.choose_pass(view)
        else:
            card = veteran.choose_card(view)
            assert card == newcomer.choose_card(view)
            assert game.can_play(card)
            differences["card"] += card != other.choose_card(view)
        assert snapshot(view) == before
    assert differences["pass"]
    assert differences["card"]


def test_it_plays_the_same_card_from_every_seat():
    player = make_player("easy", seed=3)
    for game, seat in varied_turns(Random(3), hands=10):
        view = game.view(seat)
        if view.must_play():
            card = player.choose_card(view)
            table = view.table
            view.seat = table.turn = (seat + 1) % 4
            table.top_seat, table.jack_taker = (
                taker if taker < 0 else (taker + 1) % 4 for taker in (table.top_seat, table.jack_taker)
            )
            for by_seat in (table.voids, table.points, table.tricks):
                by_seat.insert(0, by_seat.pop())
            assert player.choose_card(view) == card


def test_both_pythons_play_alike_and_micropython_allocates_nothing(micropython):
    paths = dict.fromkeys(("PYTHONPATH", "MICROPYPATH"), str(SCRIPT.parents[2]))
    first, second = (
        subprocess.check_output([python, SCRIPT], env=os.environ | paths, text=True).splitlines()
        for python in (micropython, sys.executable)
    )
    assert len(first) > 12
    assert first == second
