"""Why a card is good to pass or to throw away. Each reason comes with a number: the lower tells more."""

from hearts_core import cards
from hearts_core.cards import CLUBS, DIAMONDS, HEARTS, QUEEN, RANKS, SPADES, SUIT_NAMES, TEN, TWO_OF_CLUBS
from hearts_core.players.counting import QUEEN_BIT, above, below
from hearts_core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hearts_core.cards import CardSet

RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")
# As the Strategy page has it: the queen needs this many other spades, and the king or ace as many lower ones.
SPADE_GUARDS = 3

_DEPARTURE, _TOP_SPADE, _VOID, _HIGH_HEART, _HIGHEST, _OTHER = range(6)
_LOW_RANKS = 4  # the two to the five


def shedding(card: int, left: int) -> tuple[int, str]:
    """When these ranks of its suit are left."""
    suit, rank = divmod(card, RANKS)
    name = SUIT_NAMES[suit]
    if suit == HEARTS and rank >= TEN:
        return _HIGH_HEART, "Sheds a high heart"
    if not left:
        return _VOID, "Leaves you with no " + name
    if not above(left, rank):
        return _HIGHEST, "Sheds your highest " + name[:-1]
    if suit == HEARTS and above(left, TEN):
        return _OTHER, "Keeps a top heart as stopper"
    if rank >= _LOW_RANKS and below(left, rank):
        return _OTHER, "Keeps lower " + name + " to duck"
    return _OTHER, "Shortens your " + name


def _is_guarded(spades: int) -> bool:
    return cards.count(spades & ~QUEEN_BIT if spades & QUEEN_BIT else below(spades, QUEEN)) >= SPADE_GUARDS


def _reason(card: int, kept: "CardSet") -> tuple[int, str]:
    suit, rank = divmod(card, RANKS)
    if suit == SPADES and rank >= QUEEN:
        if not _is_guarded(kept[SPADES] | 1 << rank):
            return _TOP_SPADE, "Too few spades guard the " + RANK_NAMES[rank]
        if rank == QUEEN:
            return _DEPARTURE, "You will know who has her"
    if card == TWO_OF_CLUBS and kept[CLUBS]:
        return _OTHER, "Frees your card on trick 1"
    return shedding(card, kept[suit])


def _departure(card: int, kept: "CardSet") -> tuple[int, str]:
    """Why this card goes, and a top spade with too few guards stays."""
    suit = card // RANKS
    if not kept[SPADES] & QUEEN_BIT:
        return _OTHER, "Riskier than your top spade"
    if suit in (CLUBS, DIAMONDS) and not kept[suit]:
        return _VOID, "A void, to dump the queen"
    if suit in (CLUBS, DIAMONDS) and cards.count(kept[suit]) == 1:
        return _HIGHEST, "Near a void, to dump the queen"
    return _OTHER, "Riskier than keeping the queen"


def explain_pass(view: View, chosen: "Sequence[int]", is_for_moon: bool) -> list[tuple[int, str]]:
    """Each card and its reason, the most telling first."""
    kept = cards.card_set()
    cards.copy(view.hand, kept)
    for card in chosen:
        cards.remove(kept, card)
    if is_for_moon:
        return [(card, "Clears the way for a moon") for card in chosen]
    reasons = {card: _reason(card, kept) for card in chosen}
    if above(kept[SPADES], QUEEN - 1) and not _is_guarded(kept[SPADES]):
        # Of cards with the same reason, the highest is the riskiest.
        (_, reason), _, card = min((_departure(card, kept), -(card % RANKS), card) for card in chosen)
        reasons[card] = _DEPARTURE, reason
    return [(card, reasons[card][1]) for card in sorted(chosen, key=lambda card: (reasons[card][0], card))]
