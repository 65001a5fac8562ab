"""The menu during a game."""

from firmware import codes
from firmware.match import Match
from firmware.menu import Info, Item, run_menu
from firmware.unload import TABLE, unload
from hearts_core import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def _undo(app: "App", match: Match) -> None:
    match.undo()
    app.go_to_table()


def _show_passed(app: "App", match: Match) -> None:
    from firmware.screens.passed import show_passed

    show_passed(app.ui, app.cast, match.view)


def _show_tracker(app: "App", match: Match) -> None:
    from firmware.screens.tracker import show_tracker

    show_tracker(app.ui, app.cast, match.view)


def _show_game(app: "App", match: Match) -> None:
    unload(TABLE)
    from firmware.screens.opponents import describe
    from firmware.screens.options import show_options

    if app.match and app.match.rated and not app.match.game.over:
        code = Info("Code", "At the end", "A rated game shows its code only when it is over.")
    else:
        code = Info(
            "Code",
            codes.code_of(match.game.seed),
            "Enter it at New game, on any device, to play the same deals.",
        )
    rows: list[Item] = [code]
    for seat, level in enumerate(match.levels, 1):
        if not match.people >> seat & 1:
            rows.append(Info(app.cast[seat].name, *describe(level)[1:]))
    show_options(app.ui, match.game.rules, rows)


def show_game_menu(app: "App") -> None:
    match = app.practice or app.match
    assert match
    items = [Item("Back to the game")]
    if match.is_practice:
        items.append(Item("End practice", lambda: app.practise(None)))
    if match.can_undo():
        items.append(Item("Undo", lambda: _undo(app, match)))
    if app.settings.values["tracker"] and not match.rated:
        items.append(Item("Cards gone", lambda: _show_tracker(app, match)))
    if not cards.is_empty(match.view.received):
        items.append(Item("What you passed", lambda: _show_passed(app, match)))
    items += [
        Item("Options and code", lambda: _show_game(app, match)),
        Item("How to play", app.open_help),
        Item("Settings", app.open_settings),
        Item("New game", app.ask_new_game),
        Item("Title screen", app.go_to_title),
    ]
    run_menu(app.ui, "Menu", items)
