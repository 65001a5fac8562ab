"""The owner's records: counts over all finished games, the rating, and the feats achieved."""

from firmware.store import saves
from lib.storage import Storage, StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIRST_RATING = 1200

# `by_level` has these slots for each level of opponents, and then for a mix.
GAMES, WINS, HELPED_GAMES, HELPED_WINS, LEVEL_SLOTS = range(5)
MIXED = 4

# `short` has these for games of one hand, and then for those of four. The first two are as above.
BEST, SHORT_SLOTS = 2, 3

_PLACES = 4
_OPPONENTS_A_LEVEL = 3
# The lists of counts, and their lengths. `against` has the games and the wins, for each opponent in turn.
_TABLES = {"places": _PLACES, "by_level": (MIXED + 1) * LEVEL_SLOTS, "short": 2 * SHORT_SLOTS}
_TABLES["against"] = 2 * MIXED * _OPPONENTS_A_LEVEL
_COUNTS = ("hands", "points", "moons", "stopped", "queens", "streak", "best_streak")


def _blank() -> "dict[str, Any]":
    values: dict[str, Any] = dict.fromkeys(_COUNTS, 0)
    values.update({key: [0] * length for key, length in _TABLES.items()})
    values.update(
        {"ratings": [FIRST_RATING], "last_serial": 0, "last_short": 0, "feats": 0, "feats_shown": 0}
    )
    # For each of the latest games, a hand's mean in tenths of a point.
    values.update({"game_points": [], "game_pars": []})
    values["last_linked"] = 0  # the id of the last linked game that was counted
    return values


def _decode(content: bytes) -> "dict[str, Any]":
    values = saves.from_json(content, _blank())
    ratings, points, pars = values["ratings"], values["game_points"], values["game_pars"]
    lists = [ratings, points, pars] + [values[key] for key in _TABLES]
    whole = all(type(number) is int for numbers in lists for number in numbers)
    whole = whole and all(len(values[key]) == length for key, length in _TABLES.items())
    if not ratings or len(points) != len(pars) or not whole:
        raise ValueError("the places, the ratings, the pars or the results are not whole")
    return values


class Records:
    """`values` changes in firmware.store.results, which is loaded only when a hand ends."""

    def __init__(self, storage: Storage) -> None:
        self._store = StoredFile(storage, "records", saves.RECORDS_VERSION)
        self.values = self._store.load(_decode) or _blank()

    def games(self) -> int:
        return int(sum(self.values["places"]))

    def rating(self) -> int:
        return int(self.values["ratings"][-1])

    def wins_at(self, level: int) -> int:
        return int(self.values["by_level"][level * LEVEL_SLOTS + WINS])

    def against(self, level: int, seat: int, games: int = 0, wins: int = 0) -> tuple[int, int]:
        """The games and the wins against one opponent, once these have been added."""
        counts, at = self.values["against"], 2 * (level * _OPPONENTS_A_LEVEL + seat - 1)
        counts[at + GAMES] += games
        counts[at + WINS] += wins
        return counts[at + GAMES], counts[at + WINS]

    def has_counted(self, serial: int) -> bool:
        return bool(serial <= self.values["last_serial"])

    def save(self) -> None:
        self._store.save_both(saves.to_json(self.values))

    def save_result(self) -> None:
        """After a game is counted. On a full flash that game is kept, so a restart counts it again."""
        self._store.save_urgently(saves.to_json(self.values))

    def erase(self) -> None:
        """Forget the counts and the rating. Rewards stay, and so does which games have been counted."""
        kept = {
            key: self.values[key]
            for key in ("last_serial", "last_short", "last_linked", "feats", "feats_shown")
        }
        self.values = _blank()
        self.values.update(kept)
        self.save()
