"""The menu during a game."""

from firmware.menu import Item, titled_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def show_game_menu(app: "App") -> None:
    items = (
        Item("Back to the game"),
        Item("Settings", app.open_settings),
        Item("New game", app.ask_new_game),
        Item("Title screen", app.go_to_title),
    )
    titled_menu(app.ui, "Menu", items)
