"""The code, the opponents and the rules of a game on this device."""

from firmware.screens.opponents import describe
from firmware.screens.options import show_options
from firmware.session.local import LocalSession
from firmware.store.challenges import number_of
from firmware.store.codes import code_of
from firmware.store.saves import CHALLENGE
from firmware.ui.context import Ui
from firmware.ui.menu import Info, Item
from firmware.ui.waits import Screen

_CODE_NOTE = "Enter it at New game, on any device, to play the same deals."


def show_game_options(ui: Ui, session: LocalSession) -> Screen[None]:
    match = session.match
    rows: list[Item] = []
    if match.slot == CHALLENGE:
        rows.append(Info("Challenge", str(number_of(match.game.seed)), "The same cards on every device."))
    elif match.rated and not match.is_over:
        rows.append(Info("Code", "At the end", "A rated game shows its code only when it is over."))
    elif not match.is_practice:  # which may be of a rated game that is under way
        rows.append(Info("Code", code_of(match.game.seed), _CODE_NOTE))
    for seat, level in enumerate(match.levels, 1):
        if not match.people >> seat & 1:
            rows.append(Info(session.cast[seat].name, *describe(level, seat)[1:]))
    if match.hands:
        rows.append(Info("Hands", str(match.hands), "At the end, the lowest total wins."))
    yield from show_options(ui, match.game.rules, rows, match.has_target)
