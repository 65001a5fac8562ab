"""Putting a game into the records. docs/records.md has the definitions."""

from firmware.store import feats
from firmware.store.elo import new_rating
from firmware.store.match import Match
from firmware.store.records import (
    BEST,
    GAMES,
    HELPED_GAMES,
    HELPED_WINS,
    LEVEL_SLOTS,
    MIXED,
    SHORT_SLOTS,
    WINS,
    Records,
)
from firmware.store.saves import LONG, SHORT
from firmware.store.tally import PERSON
from hearts_core.cards import SEATS
from hearts_core.players.ratings import opponent_rating
from hearts_core.rules import ACROSS
from hearts_core.scoring import seats_ahead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.store.saved_seat import LinkedResult

_RATINGS_KEPT = 40
_PARS_KEPT = 20
_LAST = SEATS - 1  # of the places, counted from 0
_WIN, _DRAW, _LOSS = 1.0, 0.5, 0.0


def _result(totals: "Sequence[int] | None", seat: int, other: int) -> float:
    if not totals or totals[other] < totals[seat]:
        return _LOSS
    return _DRAW if totals[other] == totals[seat] else _WIN


def _count_result(
    records: Records,
    totals: "Sequence[int] | None",
    seat: int,
    ratings: "Sequence[int] | None",
    partners: bool,
) -> None:
    """The place, and with each seat's rating the new one. A game with no totals was abandoned."""
    values = records.values
    ahead = seats_ahead(totals, seat) if totals else _LAST
    if partners and ahead:
        ahead = _LAST
    values["places"][ahead] += 1
    values["streak"] = 0 if ahead else values["streak"] + 1
    values["best_streak"] = max(values["best_streak"], values["streak"])
    if not ratings:
        return
    rating = records.rating()
    if partners:  # one result, against someone as far above this seat as the other pair is above its own
        other = seat ^ 1
        gap = (ratings[other] + ratings[other ^ ACROSS] - rating - ratings[seat ^ ACROSS]) / 2
        opponents = [(rating + gap, _result(totals, seat, other))]
    else:
        opponents = [
            (ratings[other], _result(totals, seat, other)) for other in range(SEATS) if other != seat
        ]
    values["ratings"] = (values["ratings"] + [new_rating(rating, opponents)])[-_RATINGS_KEPT:]


def count_linked(records: Records, result: "LinkedResult", has_quit: bool) -> bool:
    """Count a finished game, or a rated one that was quit, and say if it did. A second call does nothing."""
    is_new = result.game_id not in (0, records.values["last_linked"])
    if not (is_new and (result.is_over or (result.rated and has_quit))):
        return False
    _count_result(
        records,
        result.totals if result.is_over else None,
        result.seat,
        result.ratings if result.rated else None,
        result.partners,
    )
    records.values["last_linked"] = result.game_id
    records.save_result()
    return True


def count_if_over(records: Records, match: Match | None) -> None:
    if match and match.is_over:
        count_before_leaving(records, match)


def count_before_leaving(records: Records, match: Match | None) -> None:
    """For a game that another is about to replace. A rated one counts even if it is not over."""
    if match and match.is_owners and match.slot == LONG and (match.rated or match.is_over):
        _count_game(records, match)
    elif match and match.slot == SHORT and match.is_over:
        _count_short_game(records, match)


def _count_short_game(records: Records, match: Match) -> None:
    """A second call does nothing."""
    if match.serial > records.values["last_short"]:
        counts, at, total = records.values["short"], SHORT_SLOTS * (match.hands > 1), match.game.total(PERSON)
        counts[at + BEST] = min(counts[at + BEST], total) if counts[at + GAMES] else total
        counts[at + GAMES] += 1
        counts[at + WINS] += match.is_won()
        records.values["last_short"] = match.serial
        records.save_result()


def _count_game(records: Records, match: Match) -> None:
    """Count a finished game, or an abandoned one as last place. A second call does nothing."""
    if records.has_counted(match.serial):
        return
    ratings = [records.rating()] + [
        opponent_rating(level, seat) for seat, level in enumerate(match.levels, 1)
    ]
    totals = [match.game.total(seat) for seat in range(SEATS)] if match.game.over else None
    _count_result(records, totals, PERSON, ratings if match.rated else None, match.game.rules.partners)
    values, tally = records.values, match.sheet.tally(match.game)
    for seat, level in enumerate(match.levels, 1):
        if not match.game.rules.side(PERSON) >> seat & 1:
            records.against(level, seat, 1, _result(totals, PERSON, seat) == _WIN)
    sole_level = match.sole_level()
    at = LEVEL_SLOTS * (MIXED if sole_level is None else sole_level)
    has_won, is_helped = match.game.wins(PERSON), match.is_helped
    for slot, count in (
        (GAMES, 1),
        (WINS, has_won),
        (HELPED_GAMES, is_helped),
        (HELPED_WINS, is_helped and has_won),
    ):
        values["by_level"][at + slot] += count
    for key in ("hands", "points", "moons", "stopped", "queens"):
        values[key] += getattr(tally, key)
    if tally.judged:
        for key, tenths in (("game_points", 10 * tally.judged_points), ("game_pars", tally.par)):
            values[key] = (values[key] + [round(tenths / tally.judged)])[-_PARS_KEPT:]
    feats.note_achieved(records, match)
    # In the same write as the counts, so a power cut leaves both or neither.
    values["last_serial"] = match.serial
    records.save_result()
