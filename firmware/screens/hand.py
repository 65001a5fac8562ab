"""A hand of any session: the table, and the screens that it closes for."""

from firmware import screens
from firmware.session.session import Session
from firmware.store.store import Store
from firmware.table import more
from firmware.table.controls import CLAIM, UNDO
from firmware.ui.chrome import warning
from firmware.ui.context import Ui
from firmware.ui.waits import Screen


def show_hand(ui: Ui, store: Store, session: Session) -> Screen[bool]:
    """Until the hand ends, or is another person's to play, or the menu is wanted, which gives True."""

    def brief(fitting_tips: list[int]) -> Screen[None]:
        """Give the session's note, or spell out a new warning, or give the first tip that is unseen."""
        store.storage.retry()
        now, values = warning(ui, store), ui.settings
        unseen = [tip for tip in fitting_tips if not values["tips_seen"] >> tip & 1]
        if session.note:
            yield from screens.show_card(ui, session.note, session.view.must_pass())
            session.note = ""
        elif now and now != ui.warned_of:
            ui.warned_of = now
            yield from screens.show_warning(ui, store)
        elif unseen and session.is_alone:
            yield from screens.show_tip(ui, unseen[0], session.view.rules.target if session.has_target else 0)
            values["tips_seen"] |= 1 << unseen[0]
            store.settings.save()

    while session.note or not session.is_hand_over():
        arm = yield from screens.show_table(ui, session, lambda: warning(ui, store), brief)
        if arm is None or arm == more.MENU:
            return arm == more.MENU
        if arm == more.LAST_TRICK:
            yield from screens.show_last_trick(ui, session.cast, session.view.table)
        elif arm == more.SCORES:
            yield from screens.show_scores(ui, session)
        elif arm == more.TRACKER:
            yield from screens.show_tracker(ui, session.cast, session.view)
        elif arm == UNDO:
            session.undo()
        elif arm == CLAIM:
            session.progress.has_seen_claim = True
            if (yield from screens.show_claim(ui, session)):
                session.accept_claim()
        else:
            yield from screens.show_chat(ui, session)
    return False
