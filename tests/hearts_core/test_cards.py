import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_core import card_name, cards, parse_card
from tests.support.games import DECK, RANK_LETTERS


def test_the_52_names_are_the_52_cards():
    names = [rank + suit for suit in "CDSH" for rank in RANK_LETTERS]
    assert [parse_card(name) for name in names] == list(DECK)
    assert [card_name(card) for card in DECK] == names


def test_a_name_may_be_in_lower_case():
    assert parse_card("qs") == parse_card("QS")


@pytest.mark.parametrize("name", ["", "Q", "SQ", "10H", "1C", "QX", "QS ", b"QS", None, 36])
def test_a_bad_name_is_refused(name):
    with pytest.raises(ValueError, match=r"a rank .* then a suit"):
        parse_card(name)


@pytest.mark.parametrize("card", [-1, 52, 1.0, True, "QS", None])
def test_only_a_card_has_a_name(card):
    with pytest.raises(ValueError, match="from 0 to 51"):
        card_name(card)


def test_every_mask_is_counted_and_bounded():
    for mask in range(cards.WHOLE_SUIT + 1):
        ranks = [rank for rank in range(13) if mask >> rank & 1]
        assert cards.count(mask) == len(ranks)
        assert cards.highest(mask) == max(ranks, default=-1)
        assert cards.lowest(mask) == min(ranks, default=-1)


@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(st.sets(st.sampled_from(DECK)), st.sets(st.sampled_from(DECK)))
def test_a_card_set_behaves_as_a_set(added, removed):
    some = cards.card_set()
    for card in added:
        cards.add(some, card)
    for card in removed:
        cards.remove(some, card)
    assert cards.listed(some) == sorted(added - removed)
    assert cards.is_empty(some) == (added <= removed)
