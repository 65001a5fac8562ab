"""The end of a challenge: the owner's scores beside the expert's."""

from firmware.session.challenge import ChallengeSession
from firmware.store.challenges import HANDS, Challenges, margin, result_line, result_of
from firmware.store.store import Store
from firmware.store.tally import PERSON
from firmware.ui import chrome
from firmware.ui.context import Ui
from firmware.ui.guard import REACTION_MS
from firmware.ui.menu import Info, Item, Link, run_menu
from firmware.ui.waits import CHANGE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def _verdict(points: int) -> str:
    return f"You won by {-points}" if points < 0 else f"Expert by {points}" if points else "A tie!"


def show_challenge_end(
    ui: Ui, store: Store, session: ChallengeSession, reviews: "Sequence[int]"
) -> Screen[int | None]:
    """Gives the number of a hand to review, 0 when it is done with, or None for B."""
    experts = session.expert_scores
    with ui.screen((chrome.paragraph(ui.stage, "The expert is finishing", ui.height // 2),)):
        while len(experts) < HANDS:
            yield CHANGE
    result = result_of(session.number, session.view.totals[PERSON], sum(experts))
    if session.match.rated:
        Challenges(store).count(result)
    rows = [
        Item("Done", note=result_line(result) + ("" if session.match.rated else "\nOnly a first try counts."))
    ]
    for index in range(len(session.sheet)):
        number = session.sheet.first_hand + index
        scores = f"You {session.sheet.row(index)[PERSON]}, expert {experts[number - 1]}"
        if number in reviews:
            rows.append(Link(f"Hand {number}", scores, "See where your lines parted.", "Review"))
        else:
            rows.append(Info(f"Hand {number}", scores, ""))
    chosen = yield from run_menu(ui, _verdict(margin(result)), rows, guard_ms=REACTION_MS)
    if not chosen:
        return None
    return 0 if chosen is rows[0] else session.sheet.first_hand + rows.index(chosen) - 1
