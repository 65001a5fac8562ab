"""Ending a hand early, when no way of playing on could change any score."""

from hearts_core import cards, scoring
from hearts_core.cards import DECK_SIZE, NO_SEAT, SUITS, WHOLE_SUIT
from hearts_core.game import Game
from hearts_core.table import ALL_POINTS, Table
from hearts_core.view import PLAYING

NO_CLAIM, NOTHING_LEFT, LEADER_TAKES_ALL = range(3)


def _nothing_left(table: Table) -> bool:
    rules = table.rules
    if sum(table.points) < ALL_POINTS or (rules.jack_bonus and table.jack_taker == NO_SEAT):
        return False
    if (shooter := scoring.moon_shooter(table)) != NO_SEAT:
        return not scoring.is_sun(table, shooter)
    return not rules.no_trick_bonus or all(table.tricks)


def _leader_takes_all(game: Game) -> bool:
    """Whether even the leader's lowest card of each suit beats all that the others have of it."""
    hand = game.view(game.turn).hand
    for suit in range(SUITS):
        others = WHOLE_SUIT & ~game.table.gone[suit] & ~hand[suit]
        if hand[suit] and cards.highest(others) > cards.lowest(hand[suit]):
            return False
    return True


def find_claim(game: Game) -> int:
    """Why the scores of this hand are already certain, or NO_CLAIM. It is judged between tricks."""
    if game.phase != PLAYING or game.table.in_trick():
        return NO_CLAIM
    if _nothing_left(game.table):
        return NOTHING_LEFT
    return LEADER_TAKES_ALL if _leader_takes_all(game) else NO_CLAIM


def play_out(game: Game) -> None:
    """Finish a claimed hand with any legal cards, so that it is scored and recorded like every other."""
    if not find_claim(game):
        raise ValueError("a hand ends early only when no way of playing on could change a score")
    while game.table.count < DECK_SIZE:
        game.play(cards.listed(game.view(game.turn).legal)[0])
