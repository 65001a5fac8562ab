"""The screens other than the table. Each is imported when it is opened, and dropped once it is closed."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App


def unload() -> None:
    """Forget every screen's module, so that the collector can have its code once it stops running."""
    prefix = __name__ + "."
    for name in [name for name in sys.modules if name.startswith(prefix)]:
        del sys.modules[name]
        del globals()[name[len(prefix) :]]


def open_settings(app: "App") -> None:
    from firmware.screens.settings import show_settings

    show_settings(app)


def open_help(app: "App") -> None:
    from firmware.screens.help import show_help

    show_help(app)


def open_player(app: "App") -> None:
    from firmware.screens.player import show_player

    show_player(app)
