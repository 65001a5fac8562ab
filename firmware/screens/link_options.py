"""The rules of a linked game. The host can change them between games."""

from firmware.screens.options import edit_options, show_options
from firmware.session.linked import LinkedSession
from firmware.ui.context import Ui
from firmware.ui.menu import Info, switch
from firmware.ui.waits import Screen
from hearts_core import Rules

_RATED_NOTE = "Counts for each person's rating. Leaving counts as a loss."


def show_link_options(ui: Ui, session: LinkedSession) -> Screen[None]:
    state, host = session.state, session.host
    assert state
    rules = session.view.rules if state.deal else session.next_rules
    if not host or state.deal:
        yield from show_options(ui, rules, [Info("Rated", "On" if state.rated else "Off", _RATED_NOTE)])
        return
    chosen, terms = rules.options(), {"rated": bool(state.rated)}
    try:
        yield from edit_options(ui, chosen, (switch("Rated", terms, "rated", _RATED_NOTE),))
    finally:  # also when a newcomer's request closes the screen
        host.set_terms(Rules(**chosen), terms["rated"])
