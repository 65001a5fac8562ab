"""The owner's counts."""

from firmware.store.history import History
from firmware.store.records import (
    BEST,
    GAMES,
    HELPED_GAMES,
    HELPED_WINS,
    LEVEL_SLOTS,
    SHORT_SLOTS,
    WINS,
    Records,
)
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.menu import Info, run_menu
from firmware.ui.waits import Screen
from hearts_core.coach import verdict
from hearts_core.players import LEVELS

_KINDS = (
    (verdict.PASSING, "The pass", "The three cards that you passed."),
    (verdict.MOON, "Moons", "Cards played while you could shoot, or a rival was close to it."),
    (verdict.QUEEN, "The queen", "Cards played when you could dump her, or catch her."),
    (verdict.LEADING, "Leading", "Your other leads."),
    (verdict.FOLLOWING, "Following suit", "When to duck, and when to take a trick."),
    (verdict.DISCARDING, "Discarding", "Cards thrown when you had none of the suit led."),
)


def _by_level(records: Records) -> list[Info]:
    rows = []
    for level, name in enumerate(LEVELS + ("mixed",)):
        counts = records.values["by_level"][level * LEVEL_SLOTS : (level + 1) * LEVEL_SLOTS]
        helped = f"Wins with help: {counts[HELPED_WINS]} of {counts[HELPED_GAMES]}."
        wins, games = counts[WINS] - counts[HELPED_WINS], counts[GAMES] - counts[HELPED_GAMES]
        alone = f"Wins without: {wins} of {games}."
        rows.append(Info(f"Against {name}", f"{counts[WINS]} of {counts[GAMES]}", helped + "\n" + alone))
    return rows


def _short_games(records: Records) -> list[Info]:
    rows = []
    for at, label in ((0, "One hand"), (SHORT_SLOTS, "Four hands")):
        counts = records.values["short"][at : at + SHORT_SLOTS]
        best = f" Your best score is {counts[BEST]}." if counts[GAMES] else ""
        rows.append(Info(label, f"{counts[WINS]} of {counts[GAMES]}", "Wins in such games." + best))
    return rows


def show_mistakes(ui: Ui, store: Store) -> Screen[None]:
    """The commonest first."""
    counts = History(store).kinds
    kinds = sorted(_KINDS, key=lambda kind: (-counts[kind[0]], kind[0]))
    yield from run_menu(
        ui, "Kinds of mistake", [Info(label, str(counts[kind]), note) for kind, label, note in kinds]
    )


def show_records(ui: Ui, records: Records) -> Screen[None]:
    values, games = records.values, records.games()
    wins = values["places"][0]
    rows = (
        ("Games", games, "Finished games, and rated ones that were left."),
        ("Wins", f"{wins} ({round(100 * wins / games)}%)" if games else 0, "A shared win counts."),
        ("Second", values["places"][1], "Games with one player ahead of you."),
        ("Third", values["places"][2], "Games with two players ahead of you."),
        ("Last", values["places"][3], "Games with all three ahead of you, or lost with a partner."),
        (
            "Points a hand",
            f"{values['points'] / values['hands']:.1f}" if values["hands"] else "-",
            "An even share is 6.5. Games with partners are left out.",
        ),
        ("Moons shot", values["moons"], "Hands in which you took every heart and the queen."),
        ("Moons stopped", values["stopped"], "One player took 20 or more, and you took the rest."),
        ("Queens taken", values["queens"], f"In {values['hands']} hands."),
        ("Winning streak", values["streak"], "Wins since you last lost."),
        ("Best streak", values["best_streak"], "The most wins in a row."),
    )
    counts = [Info(label, str(value), note) for label, value, note in rows]
    yield from run_menu(ui, "Records", counts + _by_level(records) + _short_games(records))
