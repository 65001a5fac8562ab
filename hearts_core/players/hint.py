"""What `classic` would do in this seat, and why, in at most 30 characters of ASCII."""

from hearts_core.cards import RANKS, SUIT_NAMES
from hearts_core.players import advice
from hearts_core.players.classic import ClassicPlayer, advise_card
from hearts_core.view import View

_RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")

# {suit} is the suit of the card advised, and {top} the rank that is winning the trick.
_WORDS = {
    advice.ONLY_CARD: "Your only legal card",
    advice.UNGUARDED_QUEEN: "Too few spades guard the queen",
    advice.UNGUARDED_SPADE: "High spades catch the queen",
    advice.HIGH_HEART: "Sheds a high heart",
    advice.VOIDS_SUIT: "Leaves you with no {suit}",
    advice.RISKIEST_CARD: "Sheds what you need least",
    advice.FLUSHES_QUEEN: "Helps flush out the queen",
    advice.LOSES_LEAD: "Sure to lose the lead",
    advice.SAFEST_LEAD: "Leads low in {suit}",
    advice.DUCKS: "Ducks under the {top}",
    advice.WINS_NO_POINTS: "Wins a trick with no points",
    advice.SHEDS_HIGH: "Sheds a high card",
    advice.STAYS_LOW: "Cannot duck, so stays low",
    advice.DUMPS_QUEEN: "Dumps the queen",
    advice.DUMPS_HIGH_SPADE: "It could catch the queen",
    advice.STOPS_MOON: "Stops a moon",
    advice.CONTESTS_MOON: "Tries to stop a moon",
    advice.TAKES_JACK: "Takes the jack of diamonds",
    advice.CONTESTS_JACK: "Tries for the jack of diamonds",
}


def _words(view: View, card: int, reason: int) -> str:
    return _WORDS[reason].format(suit=SUIT_NAMES[card // RANKS], top=_RANK_NAMES[view.table.top_card % RANKS])


def hint_pass(view: View) -> tuple[list[int], str]:
    """Three cards to pass, and the weightiest reason among them."""
    player = ClassicPlayer()
    chosen = player.choose_pass(view)
    reason, card = min(zip(player.pass_reasons, chosen))
    return chosen, _words(view, card, reason)


def hint_card(view: View) -> tuple[int, str]:
    packed = advise_card(view)
    card = advice.card_of(packed)
    return card, _words(view, card, advice.reason_of(packed))
