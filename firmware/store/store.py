"""All that the device keeps: the settings, the records, past hands, and a saved game in each slot."""

from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.store import saves
from firmware.store.saves import FRIENDS, LONG, OWNERS_SLOTS, SHORT, VISITOR, GameFiles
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
        self.match: Match | None = None  # the game that is being played, or was last
        self.long_game: Match | None = None  # the owner's. Any other is in memory only as `match`.
        self.has_visitor = self.has_loaded_games = self._has_loaded_records = False
        self._slots: dict[str, GameFiles] = {}
        self._files: dict[str, StoredFile] = {}
        self._is_open: dict[
            str, bool
        ] = {}  # by slot, for those that have not been played since they were read
        self.history_file = StoredFile(
            self.storage, "history", saves.HISTORY_VERSION, saves.HISTORY_PIECE_SIZE
        )

    def file(self, name: str) -> StoredFile:
        """One of `saves.PROGRESS_FILES`."""
        if name not in self._files:
            self._files[name] = StoredFile(self.storage, name, saves.PROGRESS_VERSION)
        return self._files[name]

    def _slot(self, slot: str) -> GameFiles:
        if slot not in self._slots:
            self._slots[slot] = GameFiles(self.storage, slot)
        return self._slots[slot]

    def _is_used(self, slot: str) -> bool:
        return slot in self._slots or self.storage.has_either(slot + "game")

    def load_records(self) -> None:
        """All that a linked table needs."""
        if not self._has_loaded_records:
            self._has_loaded_records = True
            self.settings.check_rules()
            self.records: Records = load(manifest.RECORDS).Records(self.storage)

    def _load_game(self, slot: str) -> "Match | None":
        files = self._slot(slot)
        return load(manifest.MATCH).Match.load(files) if files.exist() else None

    def load_games(self) -> None:
        """`match` is then the one that Continue opens."""
        self.load_records()
        self.long_game = long = self._load_game(LONG)
        if long and self.records.has_counted(long.serial) and not long.is_over:
            long.closed = True  # abandoned, but the next game was never saved
        self.has_loaded_games = True
        self.match = self._load_game(VISITOR)
        if not self.match:
            self.resume((self.waiting() + [LONG])[0])

    def lend_if_lent(self) -> None:
        """After `load_games`."""
        if self.match and self.match.slot == VISITOR:
            self.lend()

    def is_first_start(self) -> bool:
        """Or no game has been started since."""
        return not any(self.storage.has_either(slot + "game") for slot in OWNERS_SLOTS) and not self.match

    def has_trouble(self) -> bool:
        return bool(self.storage.damaged or self.storage.too_new)

    def has_unsaved(self) -> bool:
        return bool(self.storage.unsaved or self.storage.too_new)

    def game_in(self, slot: str) -> "Match | None":
        if self.match and self.match.slot == slot:
            return self.match
        return self.long_game if slot == LONG else self._load_game(slot)

    def _has_open_game(self, slot: str) -> bool:
        if self.has_loaded_games and (slot == LONG or (self.match and self.match.slot == slot)):
            match = self.game_in(slot)
            return match is not None and not match.closed
        if slot not in self._is_open:
            self._is_open[slot] = self._is_used(slot) and self._slot(slot).has_open_game()
        return self._is_open[slot]

    def waiting(self) -> list[str]:
        """The slots whose games can be continued."""
        return [
            slot for slot in ((VISITOR,) if self.has_visitor else OWNERS_SLOTS) if self._has_open_game(slot)
        ]

    def resume(self, slot: str) -> None:
        self.match = self.game_in(slot)
        self._is_open.pop(slot, None)

    def unfinished_match(self) -> "Match | None":
        return self.match if self.match and self.match.is_unfinished() else None

    def slot_for(self, people: int, hands: int) -> str:
        return VISITOR if self.has_visitor else FRIENDS if people != ALONE else SHORT if hands else LONG

    def start_game(
        self,
        rules: "Rules",
        levels: "Sequence[int]",
        rated: bool = False,
        seed: int | None = None,
        people: int = ALONE,
        hands: int = 0,
        slot: str | None = None,
    ) -> None:
        """In place of that slot's old one, which `results.count_before_leaving` must have seen."""
        slot = self.slot_for(people, hands) if slot is None else slot
        self.resume(slot)  # or its files would not know which of their copies is the older
        serials = [self._slot(each).serial() for each in OWNERS_SLOTS if each != LONG and self._is_used(each)]
        serials += [match.serial for match in (self.match, self.long_game) if match]
        serial = max(serials + [self.records.values["last_serial"], self.records.values["last_short"]]) + 1
        game = load(manifest.CORE).Game(rules, seed)
        self.match = load(manifest.MATCH).Match(self._slot(slot), game, serial, rated, levels, people, hands)
        if slot == LONG:
            self.long_game = self.match

    def lend(self) -> None:
        """From here until `take_back`, the owner's games, records and settings are left alone."""
        self.has_visitor = True
        self.settings.lend()

    def take_back(self) -> None:
        self._slot(VISITOR).erase()
        self.match, self.has_visitor = self.long_game, False
        self.settings.take_back()
