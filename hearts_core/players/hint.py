"""What `classic` would do in this seat, and why, in at most 30 characters of ASCII."""

from hearts_core.cards import RANKS, SUIT_NAMES
from hearts_core.players import advice
from hearts_core.players.classic import ClassicPlayer, advise_card
from hearts_core.view import View

_RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace")

# {rank} and {suit} are those of the card advised, and {top} is the rank that is winning the trick.
_WORDS = {
    advice.ONLY_CARD: "Your only legal card",
    advice.UNGUARDED_SPADE: "Too few spades guard the {rank}",
    advice.HIGH_HEART: "Sheds a high heart",
    advice.VOIDS_SUIT: "Leaves you with no {suit}s",
    advice.TOP_OF_SUIT: "Sheds your highest {suit}",
    advice.SPARE_CARD: "Sheds a {suit} you can spare",
    advice.LOSES_LEAD: "Sure to lose the lead",
    advice.SAFEST_LEAD: "Looks the least risky lead",
    advice.DUCKS: "Ducks under the {top}",
    advice.WINS_NO_POINTS: "Wins a trick with no points",
    advice.NO_POINTS_YET: "No points yet: sheds the {rank}",
    advice.FORCED_HIGH: "Cannot duck, so plays high",
    advice.FORCED_LOW: "Cannot duck, so stays low",
    advice.FORCED_OVER: "Cannot duck under the {top}",
    advice.FLUSHES_QUEEN: "Helps flush out the queen",
    advice.DUMPS_QUEEN: "Dumps the queen",
    advice.DUMPS_HIGH_SPADE: "It could catch the queen later",
    advice.WITHHOLDS_QUEEN: "Keeps the queen from a moon",
    advice.STOPS_MOON: "Stops a moon",
    advice.CONTESTS_MOON: "Tries to stop a moon",
    advice.TAKES_JACK: "Takes the jack of diamonds",
    advice.CONTESTS_JACK: "Tries for the jack of diamonds",
    advice.KEEPS_JACK: "Keeps the jack of diamonds",
}


def _words(view: View, card: int, reason: int) -> str:
    return _WORDS[reason].format(
        rank=_RANK_NAMES[card % RANKS],
        suit=SUIT_NAMES[card // RANKS].rstrip("s"),
        top=_RANK_NAMES[view.table.top_card % RANKS],
    )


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
