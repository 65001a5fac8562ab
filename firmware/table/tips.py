"""Which of the first game's explanations is due. Their words load only when one is."""

from hearts_core import table
from hearts_core.cards import QUEEN_OF_SPADES, SEATS, contains
from hearts_core.view import View

# Each is a bit of the saved setting `tips_seen`, so new ones go at the end.
GOAL, PASS, RECEIVED, TRICK, VOID, LEAD, MORE, MARK, POINTS, QUEEN, BROKEN, PAR = range(12)


def for_turn(view: View) -> list[int]:
    """The tips that fit the person's turn, the most pressing first."""
    played = view.table
    leading = not played.in_trick()
    fitting = (
        (TRICK, True),
        (VOID, not leading and played.restriction(view.hand) == table.ANY_CARD),
        (LEAD, played.restriction(view.hand) == table.HEARTS_UNBROKEN),
        (QUEEN, contains(played.gone, QUEEN_OF_SPADES)),
        (BROKEN, played.hearts_broken and view.rules.hearts_must_break),
        (POINTS, any(played.points)),
        (MORE, played.count >= SEATS),
        (MARK, played.count >= 3 * SEATS),
    )
    return [tip for tip, fits in fitting if fits]
