"""Feats, and the avatar, card back or table colour that each unlocks."""

from firmware import sheet
from firmware.records import Records
from hearts_core.cards import NO_SEAT, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.match import Match

AVATAR, BACK, TABLE = "avatar", "back", "table"  # the settings that they unlock a value of
FREE = {AVATAR: ("cat", "dog", "mouse"), BACK: ("red",), TABLE: ("green",)}

_FEW_POINTS, _USUAL_TARGET = 25, 100
_MANY_GAMES = 10
_HIGH_RATING = 1300
_IN_A_ROW = 3


class Feat:
    def __init__(self, title: str, task: str, setting: str, reward: str) -> None:
        self.title = title
        self.task = task
        self.setting = setting
        self.reward = reward


# A feat's place here is its bit in the saved records, so new ones go at the end.
FEATS = (
    Feat("Good game", "Finish a game.", AVATAR, "rabbit"),
    Feat("Winner", "Win a game.", BACK, "blue"),
    Feat("Clean hands", "Score nothing in a hand.", AVATAR, "koala"),
    Feat("Invisible", "Win no trick while points are out.", TABLE, "blue"),
    Feat("Moonshot", "Shoot the moon.", BACK, "gold"),
    Feat("Sheriff", "Stop a moon.", AVATAR, "lion"),
    Feat("Comeback", "Win a game from last place.", TABLE, "wine"),
    Feat("Spotless", "Score 0 in three hands running.", AVATAR, "cow"),
    Feat("Hat trick", "Win three games in a row.", BACK, "purple"),
    Feat("Queen dodger", "Never take the queen in a game.", AVATAR, "hamster"),
    Feat("Runaway", "Win a full game with 25 or less.", TABLE, "slate"),
    Feat("Astronaut", "Shoot the moon twice in a game.", BACK, "black"),
    Feat("Regular", "Play ten games.", AVATAR, "monkey"),
    Feat("Contender", "Win a rated game.", TABLE, "purple"),
    Feat("Card shark", "Reach a rating of 1300.", AVATAR, "tiger"),
)


def has(records: Records, feat: Feat) -> bool:
    return bool(records.values["feats"] >> FEATS.index(feat) & 1)


def count(setting: str) -> int:
    return len(FREE[setting]) + sum(feat.setting == setting for feat in FEATS)


def unlocked(records: Records, setting: str) -> list[str]:
    return list(FREE[setting]) + [
        feat.reward for feat in FEATS if feat.setting == setting and has(records, feat)
    ]


def _was_last(rows: list[tuple[int, ...]], seat: int) -> bool:
    """Whether the seat was ever alone in last place after a hand."""
    totals = [0] * SEATS
    for row in rows:
        totals = [total + score for total, score in zip(totals, row)]
        if totals[seat] == max(totals) and totals.count(totals[seat]) == 1:
            return True
    return False


def _achieved(records: Records, match: "Match") -> dict[str, bool]:
    game, me, rows = match.game, match.view.seat, match.sheet.all_rows()
    won = game.wins(me)
    moons = sum(row[sheet.SHOOTER] == me for row in rows)
    clean = [row[me] <= 0 and row[sheet.SHOOTER] == NO_SEAT for row in rows]
    return {
        "Good game": game.over,
        "Winner": won,
        "Clean hands": any(clean),
        "Invisible": any(is_clean and row[sheet.TRICKLESS] >> me & 1 for is_clean, row in zip(clean, rows)),
        "Moonshot": moons > 0,
        "Sheriff": any(row[sheet.MOON_STOPPER] == me for row in rows),
        "Comeback": won and _was_last(rows, me),
        "Spotless": any(sum(clean[at : at + _IN_A_ROW]) == _IN_A_ROW for at in range(len(clean))),
        "Hat trick": records.values["streak"] >= _IN_A_ROW,
        "Queen dodger": game.over and all(row[sheet.QUEEN_TAKER] != me for row in rows),
        "Runaway": won and game.rules.target >= _USUAL_TARGET and game.total(me) <= _FEW_POINTS,
        "Astronaut": moons > 1,
        "Regular": records.games() >= _MANY_GAMES,
        "Contender": won and match.rated,
        "Card shark": records.rating() >= _HIGH_RATING,
    }


def award(records: Records, match: "Match") -> list[Feat]:
    """Record the feats that the match has newly achieved, and give them."""
    achieved = _achieved(records, match)
    new = [feat for feat in FEATS if achieved[feat.title] and not has(records, feat)]
    for feat in new:
        records.values["feats"] |= 1 << FEATS.index(feat)
    if new:
        records.save()
    return new
