"""Opening every save as the game would, to see whether a folder of them is whole. A Pico never does."""

from firmware.store import saves
from firmware.store.challenges import Challenges
from firmware.store.history import History
from firmware.store.saved_seat import SavedSeat
from firmware.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Survey:
    """What it finds damaged is in the store's `Storage`."""

    def __init__(self) -> None:
        self.store = store = Store()
        store.load_games()
        History(store)
        for slot in saves.OWNERS_SLOTS:
            store.game_in(slot)
        Challenges(store)
        for name in (saves.PUZZLES, saves.EXPERTS_ROUND):
            store.file(name).load(bytes)
        self.seat = SavedSeat(store.storage)
        self.seat.hosted_file.load(bytes)

    def version_of(self, name: str) -> int:
        """0 for a file that is no whole save."""
        try:
            return self.store.storage.read(name, saves.LATEST_VERSION)[0]
        except (OSError, ValueError):
            return 0

    def has_newer(self, names: "Iterable[str]") -> bool:
        """These files are looked at too, since a newer release may save things that have no name yet."""
        return self.store.storage.too_new or any(
            self.version_of(name) > saves.LATEST_VERSION for name in names
        )
