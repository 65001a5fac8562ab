"""Going over a finished hand: its review, and then practice. The heap has room for one of them at a time."""

from firmware import screens
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.waits import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.history import PastHand
    from hearts_core import Game


def show_study(ui: Ui, store: Store, hand: "PastHand", experts: "Game | None" = None) -> Screen[None]:
    judged = hand if all(hand.verdicts()) else (yield from screens.show_judging(ui, store, hand))
    if judged and (played := (yield from screens.show_review(ui, store, judged, experts))) is not None:
        yield from screens.show_practice(ui, store, judged, played)
