"""The top of the flow: what is stored, whose game it is, and whether the title or the table is up."""

import gc
import sys

from firmware.cast import ALONE, make_cast
from firmware.hardware import Hardware
from firmware.records import Records
from firmware.saves import TICKET, GameFiles, upgrade
from firmware.settings import Settings
from firmware.ui import Leave, Ui
from firmware.unload import EXTRAS, LINK, TABLE, unload
from lib.flash_code import load
from lib.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.link.flow import Flow
    from firmware.link.ticket import Ticket
    from firmware.match import Match
    from hearts_core import Rules

NOT_SAVED, LOW_BATTERY = "Not saved", "Low batt."

# From the bottom up, since the stack has no room for one to import all the rest.
_LINK_MODULES = ("hearts_core", "firmware.link.state", "firmware.link.session", "firmware.link.flow")


class App:
    """The game's modules are imported where they are first needed, so that the title comes up at once."""

    def __init__(self, hardware: Hardware) -> None:
        self.storage = Storage(upgrade)
        self.settings = Settings(self.storage)
        self.records = Records(self.storage)
        self.ui = Ui(hardware, self.settings)
        self._owner_files = GameFiles(self.storage, "")
        self._guest_files = GameFiles(self.storage, "guest-")
        self._at_table = self._new_game_wanted = self._menu_wanted = False
        self.has_guest = False
        self.practice: Match | None = None  # a hand of `match`, being played again
        self.link: Flow | None = None  # while this device is at a linked table
        self._link_wanted = bool(sys.argv[1:]) or self.storage.has_either(TICKET)
        self._ticket: Ticket | None = None  # for that table, if it could not be saved
        self.warned_of = ""
        self.cast = make_cast(self.settings.values, guest=False)
        self.match: Match | None = None
        self._set_aside: Match | None = None  # the match of whoever is not holding the device

    @staticmethod
    def _load(files: GameFiles) -> "Match | None":
        if not files.exist():
            return None
        load("firmware.match")
        from firmware.match import Match

        return Match.load(files)

    def _report_storage(self) -> None:
        """Nothing is written until damaged files are aside."""
        if self.storage.damaged or self.storage.too_new:
            from firmware.screens.notices import report_storage

            report_storage(self.ui, self.storage)

    def _sit_at_link(self) -> None:
        for name in _LINK_MODULES:
            load(name)
        from firmware.link.flow import sit_down

        self.link, self._link_wanted, self._ticket = sit_down(self, self._ticket), False, None
        self._report_storage()

    def _recover(self) -> None:
        """Load the games, and finish what the last power cut left undone."""
        self.match, self._set_aside = self._load(self._owner_files), self._load(self._guest_files)
        self._report_storage()
        if self.match and self.records.has_counted(self.match.serial) and not self.match.game.over:
            self.match.closed = True  # abandoned, but the next game was never saved
        self.count_if_over()
        if self._set_aside:
            self.lend()

    def run(self) -> None:
        is_recovered = False  # a linked table needs the room of a lone game
        while True:
            try:
                if self._link_wanted:
                    self._sit_at_link()
                if self.link:
                    self.link.next_screen()(self, self.link.session)
                    continue
                if not is_recovered:
                    is_recovered = True
                    self._recover()
                self._make_room()
                self._next_screen()(self)
            except Leave:
                pass

    def _make_room(self) -> None:
        self.ui.on_new_game = self.ask_new_game
        stays = self._at_table and not self._new_game_wanted
        unload(EXTRAS if stays else EXTRAS + TABLE + LINK)
        gc.collect()  # so that what comes next fills the gaps
        people = self.match.people if self.match and stays else ALONE
        self.cast = make_cast(self.settings.values, self.has_guest, people)

    def _next_screen(self) -> "Callable[[App], None]":
        """Apart from `run`, because a name that stayed bound there would keep its module in memory."""
        if self._new_game_wanted:
            load("firmware.screens.new_game")
            from firmware.screens.new_game import ask_new_game

            self._new_game_wanted = False
            self.ui.on_new_game = None
            return ask_new_game
        if self._menu_wanted:
            load("firmware.screens.game_menu")
            from firmware.screens.game_menu import show_game_menu

            self._menu_wanted = False
            return show_game_menu
        match = self.practice or self.match
        if match and self._at_table:
            load("firmware.coaching", is_hot=True)  # and with it the expert
        if match and self._at_table and match.hand_finished() and match.scores_seen != match.game.hand_number:
            load("firmware.screens.hand_end")
            from firmware.screens.hand_end import show_hand_end

            return show_hand_end
        if match and self._at_table and match.covered:
            from firmware.screens.cover import show_cover

            return show_cover
        if match and self._at_table:
            load("firmware.play")
            from firmware.play import play_match

            return play_match
        load("firmware.screens.title")
        from firmware.screens.title import show_title

        return show_title

    def go_to_table(self) -> None:
        self._at_table = True
        raise Leave

    def go_to_title(self) -> None:
        self._at_table = False
        self.practice = None
        if self.match:
            self.match.covered = self.match.is_shared  # anyone may choose Continue
        raise Leave

    def go_to_link(self, ticket: "Ticket") -> None:
        self.restart()
        self._link_wanted, self._ticket = True, ticket
        raise Leave

    def ask_menu(self) -> None:
        """The game's menu, which needs the memory of the table's widgets."""
        self._menu_wanted = True
        raise Leave

    def practise(self, practice: "Match | None") -> None:
        """Start practice, or with None go back to the real game."""
        self.practice = practice
        self.go_to_table()

    def warning(self) -> str:
        if self.storage.unsaved or self.storage.too_new:
            return NOT_SAVED
        return LOW_BATTERY if self.ui.hardware.battery_low() else ""

    def unfinished_match(self) -> "Match | None":
        match = self.match
        return match if match and not match.closed and not match.game.over else None

    def is_owners(self, match: "Match") -> bool:
        """Whether it counts for the records and the feats."""
        return not self.has_guest and not match.is_shared

    def count_if_over(self) -> None:
        if self.match and self.match.game.over:
            self._count(self.match)

    def _count(self, match: "Match") -> None:
        if self.is_owners(match) and not self.records.has_counted(match.serial):
            from firmware.results import count_game

            count_game(self.records, match)

    def ask_new_game(self) -> None:
        """Unless the player starts one, the old game is as it was."""
        self._new_game_wanted = True
        raise Leave

    def open_settings(self) -> None:
        unload(TABLE)
        from firmware.screens.settings import show_settings

        show_settings(self)

    def open_help(self) -> None:
        unload(TABLE)
        from firmware.screens.help import show_help

        show_help(self)

    def open_linking(self) -> None:
        load("hearts_core")
        load("firmware.screens.linking")
        from firmware.screens.linking import show_linking

        show_linking(self)

    def restart(self) -> None:
        """Unless that would lose something. Only a reset frees the names that modules have brought.

        With both a linked table's and a lone game's, a Pico W would run short.
        """
        if not (self.storage.unsaved or self.storage.too_new):
            self.ui.hardware.restart()

    def open_player(self) -> None:
        from firmware.screens.player import show_player

        show_player(self)

    def start_game(
        self,
        rules: "Rules",
        levels: "Sequence[int]",
        rated: bool = False,
        seed: int | None = None,
        people: int = ALONE,
    ) -> None:
        load("firmware.match")
        from firmware.match import Match
        from hearts_core import Game

        old = self.match
        if old and (old.rated or old.game.over):
            self._count(old)
        serial = max(self.records.values["last_serial"], old.serial if old else 0) + 1
        files = self._guest_files if self.has_guest else self._owner_files
        self.match = Match(files, Game(rules, seed), serial, rated, levels, people)
        self.practise(None)

    def lend(self) -> None:
        """From here until `take_back`, the owner's game, records and settings are left alone."""
        self.match, self._set_aside = self._set_aside, self.match
        self.has_guest = True
        self.settings.lend()

    def take_back(self) -> None:
        self._guest_files.erase()
        self.match, self._set_aside = self._set_aside, None
        self.has_guest = False
        self.settings.take_back()
        self.ui.apply_settings()
        self.go_to_title()
