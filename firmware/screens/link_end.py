"""The end of a linked table for this device: counting what was at stake, and saying why."""

from firmware import screens
from firmware.link import messages
from firmware.session.linked import LinkedSession
from firmware.store.results import count_linked
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.guard import REACTION_MS
from firmware.ui.waits import Screen
from lib import frames

_ENDINGS = {
    frames.GARBAGE: "The host sent a message that is not valid, or is against the rules.",
    messages.OLDER_HOST: "The host has an older version of the game. Upgrade the host.",
    messages.NEWER_HOST: "The host has a newer version of the game. Upgrade this device.",
    messages.FOUL: "The host refused a move that is against the rules.",
    messages.FULL: "The table has no free seat.",
    messages.TURNED_AWAY: "The host has not let you in.",
    messages.REMOVED: "You were removed from the table.",
    messages.REPLACED: "The host did not wait, and a computer player has your seat.",
    messages.TIMED_OUT: "You were away for more than ten minutes.",
    messages.QUIT: "You have left the table.",
    messages.ENDED: "The host has closed the table.",
    messages.NO_ANSWER: "The host does not answer.",
}
# Each of these is a loss in a rated game. So is no answer, for one who was the first to go.
_QUITS = (messages.FOUL, messages.REPLACED, messages.TIMED_OUT, messages.QUIT)


def show_link_end(ui: Ui, store: Store, session: LinkedSession) -> Screen[None]:
    ending, result = session.endpoint.ending, session.saved_seat.result
    assert ending is not None
    has_quit = ending in _QUITS or (ending == messages.NO_ANSWER and not session.is_blameless())
    is_loss = count_linked(store.records, result, has_quit) and not result.is_over
    session.saved_seat.erase()
    text = _ENDINGS[messages.QUIT if session.host else ending]
    print("table closed:", text)
    if is_loss or not (session.host or ending == messages.QUIT):
        loss = f" That counts as a loss: your rating is now {store.records.rating()}." if is_loss else ""
        ui.hardware.brighten()
        yield from screens.show_notice(ui, "Table closed", text + loss, REACTION_MS)
