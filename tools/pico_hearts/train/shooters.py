"""Players that go for the moon in every hand, each in its own way, for the levels to spar with."""

from hearts_core.brain.clues import CLUES_SIZE
from hearts_core.brain.judgement import Judgement
from hearts_core.brain.network import load_weights
from hearts_core.brain.position import SIZE, find_choices
from hearts_core.brain.setup import BEFORE_PASS, set_up
from hearts_core.cards import HEARTS, PASS_SIZE, QUEEN_OF_SPADES, RANKS, SEATS, SPADES, TEN, count, listed
from hearts_core.players.classic import ClassicPlayer
from hearts_core.players.counting import above, is_unbeatable, outstanding, seats_to_come, voids_to_come
from hearts_core.scoring import moon_is_open
from hearts_core.table import penalty
from hearts_core.view import View

# While the others hold this many cards of a suit, all are expected to follow.
_PLENTY = 6
_LONG_SUIT = 5
_BLUFFING_RANK = TEN - 2  # a heart that a careless table ducks

# In the pass a card's worth is its rank, adjusted by these.
_LOW_HEART_RISK = 4
_LENGTH_WORTH = 2  # for each card of the suit beyond the usual
_USUAL_LENGTH = 4


def _rank(card: int) -> tuple[int, int]:
    """An order with no ties, which the two Pythons would break differently."""
    return card % RANKS, card


def _length(view: View, card: int) -> int:
    return count(view.hand[card // RANKS])


def _is_heart(card: int) -> bool:
    return card // RANKS == HEARTS


def _beaters(view: View, card: int) -> int:
    return count(above(outstanding(view, card // RANKS), card % RANKS))


def _is_loser(view: View, card: int) -> bool:
    """Whether it may still be beaten after the suit has been led from the top."""
    higher = count(above(view.hand[card // RANKS], card % RANKS))
    return _beaters(view, card) > 0 and count(outstanding(view, card // RANKS)) > 2 * higher


def _is_free(view: View, suit: int) -> bool:
    """Whether a trick in this suit can probably be lost with no points in it."""
    table = view.table
    if suit == HEARTS or (table.in_trick() and table.trick_points):
        return False
    if table.count < SEATS or not seats_to_come(view):
        return True
    return not voids_to_come(view, suit) and count(outstanding(view, suit)) >= _PLENTY


class Casher:
    """It passes its lowest cards, takes every trick that it can, and cashes its winners at once."""

    def __init__(self, seed: int = 0) -> None:
        self._sober = ClassicPlayer()

    def worth(self, view: View, card: int) -> int:
        """How much it wants to keep a card from the pass."""
        return card % RANKS - (_LOW_HEART_RISK if _is_heart(card) and card % RANKS < TEN else 0)

    def lead(self, view: View, winners: list[int], others: list[int]) -> int:
        if winners:
            return max(winners, key=lambda card: (not penalty(card), _rank(card)))
        return max(others, key=lambda card: (not penalty(card), -_beaters(view, card), card))

    def lets_go(self, view: View, low: int) -> bool:
        """Whether to play its lowest card to a trick that seems free."""
        return False

    def choose_pass(self, view: View) -> list[int]:
        return sorted(listed(view.hand), key=lambda card: (self.worth(view, card), card))[:PASS_SIZE]

    def choose_card(self, view: View) -> int:
        table = view.table
        if not moon_is_open(view.table, view.seat):
            return self._sober.choose_card(view)
        legal = listed(view.legal)
        if not table.in_trick():
            winners = [card for card in legal if not _beaters(view, card)]
            return self.lead(view, winners, [card for card in legal if card not in winners])
        suit = table.led_suit()
        over = [card for card in legal if card // RANKS == suit and card > table.top_card]
        if not over and table.trick_points:
            return self._sober.choose_card(view)
        low = min(legal, key=lambda card: (penalty(card), not _is_loser(view, card), _rank(card)))
        if not over or (_is_free(view, suit) and not penalty(low) and self.lets_go(view, low)):
            return low
        sure = [card for card in over if is_unbeatable(view, suit, card % RANKS)]
        return sure[0] if sure else max(over, key=lambda card: (card != QUEEN_OF_SPADES, card))


class Sleeper(Casher):
    """It gives up its losers while tricks are clean, and shows its purpose only when they are gone."""

    def worth(self, view: View, card: int) -> int:
        return super().worth(view, card) + (0 if _is_loser(view, card) else RANKS)

    def lead(self, view: View, winners: list[int], others: list[int]) -> int:
        losers = [card for card in others if _is_loser(view, card) and not penalty(card)]
        losers = [card for card in losers if _is_free(view, card // RANKS)]
        return min(losers, key=_rank) if losers else super().lead(view, winners, others)

    def lets_go(self, view: View, low: int) -> bool:
        return _is_loser(view, low)


class Runner(Casher):
    """It passes from its short suits, sets up the longest and runs it, and keeps hearts to the end."""

    def worth(self, view: View, card: int) -> int:
        extra = 0 if _is_heart(card) else _length(view, card) - _USUAL_LENGTH
        return super().worth(view, card) + _LENGTH_WORTH * extra

    def lead(self, view: View, winners: list[int], others: list[int]) -> int:
        plain = [card for card in winners + others if not penalty(card)]
        if plain:
            top = max(plain, key=lambda card: (_length(view, card), card))
            if top in winners or _is_free(view, top // RANKS):
                return top
        return super().lead(view, winners, others)

    def lets_go(self, view: View, low: int) -> bool:
        return view.table.count < SEATS and _is_loser(view, low)


class Drawer(Sleeper):
    """It keeps a long heart suit, and draws the others' hearts as soon as it may."""

    def worth(self, view: View, card: int) -> int:
        is_long = _is_heart(card) and _length(view, card) >= _LONG_SUIT
        return super().worth(view, card) + (RANKS if is_long else 0)

    def lead(self, view: View, winners: list[int], others: list[int]) -> int:
        if winners and _is_heart(winners[-1]):
            return winners[-1]
        return super().lead(view, winners, others)


class Bluffer(Sleeper):
    """It passes its weak hearts, takes the queen as if by mishap, and leads hearts that may be ducked."""

    def worth(self, view: View, card: int) -> int:
        if _is_heart(card) and _is_loser(view, card):
            return card % RANKS - RANKS
        return card % RANKS + (RANKS if card // RANKS == SPADES and card >= QUEEN_OF_SPADES else 0)

    def lead(self, view: View, winners: list[int], others: list[int]) -> int:
        if QUEEN_OF_SPADES in winners:
            return QUEEN_OF_SPADES
        # The fewer points it has, the likelier the others are to duck.
        if others and _is_heart(others[-1]) and others[-1] % RANKS >= _BLUFFING_RANK:
            return others[-1]
        return super().lead(view, winners, others)


class Trained:
    """The exploiter that `make train` leaves in a file of weights."""

    def __init__(self, path: str) -> None:
        self._sober = ClassicPlayer()
        self._judgement = Judgement(load_weights(path))
        self._position, self._clues = bytearray(SIZE), bytearray(CLUES_SIZE)

    def _look_at(self, view: View, played: int) -> None:
        set_up(self._position, view, played, self._clues)
        self._judgement.stakes.write(self._position, view.rules, view.totals, 0)

    def choose_pass(self, view: View) -> list[int]:
        self._look_at(view, BEFORE_PASS)
        return [self._judgement.pick_for_pass(self._position, view.seat) for _ in range(PASS_SIZE)]

    def choose_card(self, view: View) -> int:
        if not moon_is_open(view.table, view.seat):
            return self._sober.choose_card(view)
        self._look_at(view, view.table.count)
        judgement = self._judgement
        choices = find_choices(self._position, judgement.choices)
        return judgement.choices[judgement.score_cards(self._position, self._clues, choices)]


SHOOTERS = (Casher, Sleeper, Runner, Drawer, Bluffer)
