"""Feats, and the avatar, card back or table colour that each unlocks."""

from firmware.store.records import Records
from firmware.store.tally import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.store.match import Match

AVATAR, BACK, FELT = "avatar", "back", "table"  # the settings that they unlock a value of
FREE = {AVATAR: ("cat", "dog", "mouse"), BACK: ("red",), FELT: ("green",)}

_FEW_POINTS, _USUAL_TARGET = 25, 100


class _Facts:
    """What the feats ask about the game so far, for the person."""

    def __init__(self, records: Records, match: "Match") -> None:
        game = match.game
        self.records = records
        self.tally = match.sheet.tally(game)
        self.over = game.over
        self.won = game.wins(PERSON)
        self.rated = match.rated
        self.few_points = game.rules.target >= _USUAL_TARGET and game.total(PERSON) <= _FEW_POINTS


class Feat:
    def __init__(
        self, title: str, task: str, setting: str, reward: str, test: "Callable[[_Facts], object]"
    ) -> None:
        self.title = title
        self.task = task
        self.setting = setting
        self.reward = reward
        self.test = test

    def bit(self) -> int:
        return 1 << FEATS.index(self)


# A feat's place here is its bit in the saved records, so new ones go at the end.
FEATS = (
    Feat("Good game", "Finish a game.", AVATAR, "rabbit", lambda game: game.over),
    Feat("Winner", "Win a game.", BACK, "blue", lambda game: game.won),
    Feat("Clean hands", "Score nothing in a hand.", AVATAR, "koala", lambda game: game.tally.best_clean_run),
    Feat("Invisible", "Win no trick while points are out.", FELT, "blue", lambda game: game.tally.trickless),
    Feat("Moonshot", "Shoot the moon.", BACK, "gold", lambda game: game.tally.moons),
    Feat("Sheriff", "Stop a moon.", AVATAR, "lion", lambda game: game.tally.stopped),
    Feat(
        "Comeback",
        "Win a game from last place.",
        FELT,
        "wine",
        lambda game: game.won and game.tally.was_last,
    ),
    Feat(
        "Spotless",
        "Score 0 in three hands running.",
        AVATAR,
        "cow",
        lambda game: game.tally.best_clean_run >= 3,
    ),
    Feat(
        "Hat trick",
        "Win three games in a row.",
        BACK,
        "purple",
        lambda game: game.records.values["streak"] >= 3,
    ),
    Feat(
        "Queen dodger",
        "Never take the queen in a game.",
        AVATAR,
        "hamster",
        lambda game: game.over and game.tally.hands and not game.tally.queens,
    ),
    Feat(
        "Runaway",
        "Win a full game with 25 or less.",
        FELT,
        "slate",
        lambda game: game.won and game.few_points,
    ),
    Feat("Astronaut", "Shoot the moon twice in a game.", BACK, "black", lambda game: game.tally.moons >= 2),
    Feat("Regular", "Play ten games.", AVATAR, "monkey", lambda game: game.records.games() >= 10),
    Feat("Contender", "Win a rated game.", FELT, "purple", lambda game: game.won and game.rated),
    Feat(
        "Card shark", "Reach a rating of 1300.", AVATAR, "tiger", lambda game: game.records.rating() >= 1300
    ),
)


def has(records: Records, feat: Feat) -> bool:
    return bool(records.values["feats"] & feat.bit())


def count(setting: str) -> int:
    return len(FREE[setting]) + sum(feat.setting == setting for feat in FEATS)


def unlocked(records: Records, setting: str) -> list[str]:
    return list(FREE[setting]) + [
        feat.reward for feat in FEATS if feat.setting == setting and has(records, feat)
    ]


def note_achieved(records: Records, match: "Match") -> bool:
    """Add the match's feats to the records, and say whether any is new and needs saving."""
    facts, before = _Facts(records, match), records.values["feats"]
    for feat in FEATS:
        if feat.test(facts):
            records.values["feats"] |= feat.bit()
    return bool(records.values["feats"] != before)


def not_yet_shown(records: Records) -> list[Feat]:
    return [feat for feat in FEATS if has(records, feat) and not records.values["feats_shown"] & feat.bit()]


def note_shown(records: Records) -> None:
    records.values["feats_shown"] = records.values["feats"]
    records.save()
