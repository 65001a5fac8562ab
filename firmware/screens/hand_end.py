"""What follows the last card of a hand on this device: the scores, rewards, and at last the game's end."""

from firmware import screens
from firmware.screens.scores import celebrate_moon, run_sheet
from firmware.session.local import LocalSession
from firmware.store import feats, results
from firmware.store.codes import code_of
from firmware.store.store import Store
from firmware.store.tally import UNKNOWN
from firmware.ui.context import Ui
from firmware.ui.waits import Screen
from lib.buttons import A, B


def show_hand_end(ui: Ui, store: Store, session: LocalSession) -> Screen[LocalSession | bool]:
    """Gives a session of practice, or whether the menu is wanted. If neither, the game has moved on."""
    match = session.match
    # So that the records never depend on how fast the hand went. Par is almost always known by now.
    while match.par == UNKNOWN and session.think():
        pass
    results.count_if_over(store)
    if store.is_owners(match) and feats.note_achieved(store.records, match):
        store.records.save()
    yield from celebrate_moon(ui, session)
    verb = "Result" if match.game.over else "Next hand"
    while (press := (yield from run_sheet(ui, session, verb))) != A:
        if press == B:
            return True
        if practice := (yield from screens.show_review(ui, session)):
            return practice
    if store.is_owners(match) and feats.not_yet_shown(store.records):
        yield from screens.show_rewards(ui, store.records)
    if not match.game.over:
        session.deal()
        return False
    verb, code = "Play again, rated" if match.rated else "Play again", code_of(match.game.seed)
    again = yield from screens.show_game_over(ui, store.records, session, match.rated, code, verb, "Title")
    match.close()
    if again:
        store.start_game(match.game.rules, match.levels, match.rated, None, match.people)
    return False
