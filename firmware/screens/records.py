"""The owner's counts."""

from firmware.store.records import Records
from firmware.ui.context import Ui
from firmware.ui.menu import Info, run_menu
from firmware.ui.waits import Screen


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
    yield from run_menu(ui, "Records", [Info(label, str(value), note) for label, value, note in rows])
