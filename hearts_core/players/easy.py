"""The `easy` player: `classic` with a beginner's memory and reflexes. It allocates nothing.

It is never absurd. Given a choice it does not lead the queen, top a trick with her, keep her when
she could be dumped, play over her head while she may fall, or overtake points that it could duck.
"""

from hearts_core import cards
from hearts_core.cards import ACE, NO_CARD, PASS_SIZE, QUEEN, QUEEN_OF_SPADES, RANKS, SEATS, SPADES, SUITS
from hearts_core.players.aiming import lands_exactly, passes_to_partner, spares
from hearts_core.players.classic import ClassicPlayer, sober_card
from hearts_core.players.counting import QUEEN_BIT, below, jack_catchers, queen_is_out
from hearts_core.players.moon import ANY_THREAT, REAL_THREAT, moon_threat
from hearts_core.rng import Generator, checked_seed
from hearts_core.rules import Rules
from hearts_core.table import ALL_POINTS, QUEEN_POINTS
from hearts_core.view import View

# Percentages. Together they set how far it falls behind `classic`.
_FORGETS = 60  # a card played before the last trick
_PASSES_BY_REFLEX = 50
_PLAYS_BY_REFLEX = 65
_REFLEX_IS_HIGH = 50  # to a trick with no points in it


def _tempting(view: View, suit: int) -> int:
    """The legal ranks that a reflex may pick: even a beginner minds the queen, and a jack that scores."""
    ranks = view.legal[suit] & ~jack_catchers(view, suit)
    if suit == SPADES:
        return below(ranks, QUEEN) if queen_is_out(view) else ranks & ~QUEEN_BIT
    return ranks


def _minds_house_rule(view: View) -> bool:
    """Whether the trick matters to a partner or to an exact landing, which even a beginner sees."""
    if not view.table.in_trick() or not (view.rules.partners or view.rules.exact_target_resets):
        return False
    left = ALL_POINTS - sum(view.table.points)
    return spares(view, 0) or spares(view, 1) or spares(view, QUEEN_POINTS) or lands_exactly(view, left)


def _resists_moon(view: View) -> bool:
    """Whether it minds what it throws to a rival that has every point so far, as that costs it nothing."""
    table = view.table
    is_discard = table.in_trick() and not view.legal[table.led_suit()]
    return bool(is_discard and not view.can_play(QUEEN_OF_SPADES) and moon_threat(view, ANY_THREAT))


class EasyPlayer:
    """It holds only its seed and buffers: nothing from one call affects the next."""

    def __init__(self, seed: int | None = None, habit: str = "") -> None:
        self._seed = checked_seed(seed)
        self._generator = Generator()
        self._classic = ClassicPlayer(habit)
        self._recalled = View(Rules())

    def choose_pass(self, view: View) -> list[int]:
        """Three cards, in a list that is reused for that seat. The reflex is to give a rival the highest."""
        View.check_pass(view)
        chosen = self._classic.pick_pass(view, False)
        if self._classic.habit.fills_pass(view, chosen):
            return chosen
        self._reseed(view)
        if not passes_to_partner(view) and self._happens(_PASSES_BY_REFLEX):
            picked = 0
            for rank in range(ACE, -1, -1):
                for suit in range(SUITS):
                    if picked < PASS_SIZE and (view.hand[suit] & ~jack_catchers(view, suit)) >> rank & 1:
                        chosen[picked] = suit * RANKS + rank
                        picked += 1
        return chosen

    def choose_card(self, view: View) -> int:
        View.check_play(view)
        if _minds_house_rule(view):
            return sober_card(view)
        if (card := self._classic.habit.wish(view)) != NO_CARD:
            return card
        if _resists_moon(view):
            return sober_card(view)
        self._reseed(view)
        card = sober_card(self._recall(view))
        # A real threat of a moon makes it careful, though it takes no points to stop one.
        if card != QUEEN_OF_SPADES and not moon_threat(view, REAL_THREAT) and self._happens(_PLAYS_BY_REFLEX):
            return self._by_reflex(view, card)
        return card

    def _reseed(self, view: View) -> None:
        # Every term fits in 30 bits, so that none is a heap object on the Pico.
        stream = view.hand_number ^ view.table.count << 16
        for suit in range(SUITS):
            stream ^= view.hand[suit] << 5 * suit
        self._generator.start(self._seed, stream)

    def _happens(self, percent: int) -> bool:
        return self._generator.below(100) < percent

    def _recall(self, view: View) -> View:
        """The view without who is void, who has the points, and many of the older cards."""
        recalled = self._recalled
        table = recalled.table
        recalled.rules = table.rules = view.rules
        recalled.seat = view.seat
        cards.copy(view.hand, recalled.hand)
        cards.copy(view.legal, recalled.legal)
        table.copy_from(view.table)
        for seat in range(SEATS):
            table.voids[seat] = table.points[seat] = 0
        for index in range(table.count - table.in_trick() - SEATS):
            if table.plays[index] != QUEEN_OF_SPADES and self._happens(_FORGETS):
                cards.remove(table.gone, table.plays[index])
        if not table.in_trick():
            # `classic` leads her when it has counted the spades, which a beginner does not dare.
            cards.remove(recalled.legal, QUEEN_OF_SPADES)
            if cards.is_empty(recalled.legal):
                cards.copy(view.legal, recalled.legal)
        return recalled

    def _by_reflex(self, view: View, sound_card: int) -> int:
        """The top or the bottom card of any suit, or `sound_card` if none is tempting."""
        table = view.table
        first = self._generator.below(SUITS)
        for step in range(SUITS):
            suit = (first + step) % SUITS
            ranks = _tempting(view, suit)
            if not ranks:
                continue
            if table.in_trick() and suit != table.led_suit():
                high = True
            else:
                sees_points = table.in_trick() and table.trick_points
                high = not sees_points and self._happens(_REFLEX_IS_HIGH)
            return suit * RANKS + (cards.highest(ranks) if high else cards.lowest(ranks))
        return sound_card
