"""Playing on a finished hand from one of its choices. It leaves no trace."""

from firmware import screens
from firmware.session.local import LocalSession
from firmware.store.match import Match
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Item
from firmware.ui.waits import Screen
from hearts_core import record
from hearts_core.brain.setup import BEFORE_PASS
from hearts_core.cards import SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.history import PastHand


def show_practice(ui: Ui, store: Store, hand: "PastHand", played: int) -> Screen[None]:
    """From when so many cards were played, or BEFORE_PASS."""
    game = record.replay(hand.record)
    first_scores = [game.hand_score(seat) for seat in range(SEATS)]
    game = record.rewound(game, None if played == BEFORE_PASS else played)
    session = LocalSession(store, Match(None, game, hand.serial, False, hand.levels))
    end = Item("End practice")
    options = Item("Options", lambda: screens.show_game_options(ui, session))
    try:
        ui.think = session.think
        while (yield from screens.show_hand(ui, store, session)):
            if (yield from screens.show_game_menu(ui, store, session, [end], [options], [])) is end:
                return
        yield from screens.show_practice_end(ui, session, first_scores)
    finally:
        ui.think = None
