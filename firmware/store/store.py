"""All that the device keeps: the settings, the records, past hands, and the owner's game and a visitor's."""

from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.store import saves
from firmware.store.saves import GameFiles
from firmware.store.settings import ALONE, Settings
from lib.storage import Storage, StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.store.match import Match
    from firmware.store.records import Records
    from hearts_core import Rules


class Store:
    """It starts with the settings alone: `load_games` would hold up the first screen."""

    def __init__(self) -> None:
        self.storage = Storage(saves.upgrade)
        self.settings = Settings(self.storage)
        self.match: Match | None = None
        self.has_visitor = self.has_loaded_games = self._has_loaded_records = False
        self._set_aside: Match | None = None  # the match of whoever is not holding the device
        self._owner_files = GameFiles(self.storage, "")
        self._visitor_files = GameFiles(self.storage, saves.VISITOR)
        self.history_file = StoredFile(
            self.storage, "history", saves.HISTORY_VERSION, saves.HISTORY_PIECE_SIZE
        )

    def load_records(self) -> None:
        """All that a linked table needs."""
        if not self._has_loaded_records:
            self._has_loaded_records = True
            self.settings.check_rules()
            self.records: Records = load(manifest.RECORDS).Records(self.storage)

    def load_games(self) -> None:
        self.has_loaded_games = True
        self.load_records()
        self.match, self._set_aside = (
            load(manifest.MATCH).Match.load(files) if files.exist() else None
            for files in (self._owner_files, self._visitor_files)
        )
        if self.match and self.records.has_counted(self.match.serial) and not self.match.game.over:
            self.match.closed = True  # abandoned, but the next game was never saved

    def lend_if_lent(self) -> None:
        """After `load_games`, once the owner's game has been counted."""
        if self._set_aside:
            self.lend()

    def has_trouble(self) -> bool:
        return bool(self.storage.damaged or self.storage.too_new)

    def has_unsaved(self) -> bool:
        return bool(self.storage.unsaved or self.storage.too_new)

    def can_continue(self) -> bool:
        if not self.has_loaded_games:
            return self._owner_files.has_open_game()
        return self.match is not None and not self.match.closed

    def unfinished_match(self) -> "Match | None":
        match = self.match
        return match if match and not match.closed and not match.game.over else None

    def is_owners(self, match: "Match") -> bool:
        """Whether it counts for the records and the feats."""
        return not self.has_visitor and not match.is_shared

    def start_game(
        self,
        rules: "Rules",
        levels: "Sequence[int]",
        rated: bool = False,
        seed: int | None = None,
        people: int = ALONE,
    ) -> None:
        """In place of the old one, which `results.count_before_leaving` must have seen."""
        serial = max(self.records.values["last_serial"], self.match.serial if self.match else 0) + 1
        files = self._visitor_files if self.has_visitor else self._owner_files
        game = load(manifest.CORE).Game(rules, seed)
        self.match = load(manifest.MATCH).Match(files, game, serial, rated, levels, people)

    def lend(self) -> None:
        """From here until `take_back`, the owner's game, records and settings are left alone."""
        self.match, self._set_aside = self._set_aside, self.match
        self.has_visitor = True
        self.settings.lend()

    def take_back(self) -> None:
        self._visitor_files.erase()
        self.match, self._set_aside = self._set_aside, None
        self.has_visitor = False
        self.settings.take_back()
