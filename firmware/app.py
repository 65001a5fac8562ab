"""The top of the flow: the title, or a game."""

from firmware import screens
from firmware.cast import default_cast
from firmware.hardware import Hardware
from firmware.ui import Leave, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.match import Match


class App:
    """The game's modules are imported where they are first needed, so that the title comes up at once."""

    def __init__(self, hardware: Hardware) -> None:
        self.ui = Ui(hardware)
        self.cast = default_cast()
        self.options: dict[str, object] = {}  # for `Rules`; empty means its defaults
        self.match: Match | None = None
        self._at_table = False

    def run(self) -> None:
        while True:
            self.ui.on_new_game = self.ask_new_game
            screens.unload()
            try:
                if self.match and self._at_table:
                    from firmware.play import play_match

                    play_match(self, self.match)
                else:
                    from firmware.screens.title import show_title

                    show_title(self)
            except Leave:
                pass

    def has_unfinished_game(self) -> bool:
        return self.match is not None and not self.match.game.over

    def go_to_table(self) -> None:
        self._at_table = True
        raise Leave

    def go_to_title(self) -> None:
        self._at_table = False
        raise Leave

    def ask_new_game(self) -> None:
        """Returns only if the player thinks better of it, and then the old game is as it was."""
        from firmware.screens.new_game import ask_new_game

        self.ui.on_new_game = None
        if ask_new_game(self):
            self.start_game()
        self.ui.on_new_game = self.ask_new_game

    def start_game(self) -> None:
        from firmware.match import Match
        from hearts_core import Game, Rules

        self.match = Match(Game(Rules(**self.options)))
        self.go_to_table()

    def open_settings(self) -> None:
        from firmware.screens.settings import show_settings

        show_settings(self.ui)
