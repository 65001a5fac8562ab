"""Putting a game into the records. docs/records.md has the definitions and the formula."""

from firmware import feats, sheet
from firmware.match import PERSON, Match
from firmware.records import Records
from hearts_core.cards import SEATS
from hearts_core.players.ratings import RATINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_K_FACTOR = 32
_RATINGS_KEPT = 40
_PARS_KEPT = 20
_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0


def new_rating(rating: int, opponents: "Sequence[tuple[int, float]]") -> int:
    """Elo, with a game counted as one result against each opponent: its rating, and 1, 0.5 or 0."""
    surprise = sum(result - 1 / (1 + 10 ** ((other - rating) / 400)) for other, result in opponents)
    return rating + round(_K_FACTOR * surprise / len(opponents))


def count_game(records: Records, match: Match) -> None:
    """Count a finished game, or an abandoned one as last place. A second call does nothing."""
    if records.has_counted(match.serial):
        return
    totals = match.view.totals
    mine = totals[PERSON]
    others = [totals[seat] for seat in range(SEATS) if seat != PERSON]
    results = [
        _LOSS if not match.game.over or total < mine else _DRAW if total == mine else _WIN for total in others
    ]
    values = records.values
    ahead = results.count(_LOSS)
    values["places"][ahead] += 1
    values["streak"] = 0 if ahead else values["streak"] + 1
    values["best_streak"] = max(values["best_streak"], values["streak"])
    for row in match.sheet.all_rows():
        values["hands"] += 1
        values["points"] += row[PERSON]
        values["moons"] += row[sheet.SHOOTER] == PERSON
        values["stopped"] += row[sheet.MOON_STOPPER] == PERSON
        values["queens"] += row[sheet.QUEEN_TAKER] == PERSON
    if judged := [row for row in match.sheet.all_rows() if row[sheet.PAR] != sheet.UNKNOWN]:
        for key, slot, scale in (("game_points", PERSON, 10), ("game_pars", sheet.PAR, 1)):
            mean = round(scale * sum(row[slot] for row in judged) / len(judged))
            values[key] = (values[key] + [mean])[-_PARS_KEPT:]
    if match.rated:
        opponents = [(RATINGS[level], result) for level, result in zip(match.level_names(), results)]
        rating = new_rating(records.rating(), opponents)
        values["ratings"] = (values["ratings"] + [rating])[-_RATINGS_KEPT:]
    feats.note_achieved(records, match)
    # In the same write as the counts, so a power cut leaves both or neither.
    values["last_serial"] = match.serial
    records.save()
