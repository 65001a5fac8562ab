"""What the benchmark does on the Pico: a late game against three experts, every screen, and ten games.

A, B, UP ... [KIND]        presses the button; with a kind, times it until it is answered on the glass
choose LABEL               goes down a menu to this row, and presses A
await, hurry, fidget VERB  until the legend gives A this verb: waits, presses A, or presses RIGHT
wait MS                    waits
weigh, idle                reports the heap in use, or how busy the CPU is
shorten                    from here on, a game is the last three tricks of one hand
"""

GAMES = 10
AFTER_A_GAME = "weigh game"

_CURSOR = ["RIGHT cursor"] * 6 + ["DOWN cursor", "LEFT cursor", "UP cursor"]
_HINT = ["B", "UP", "wait 500", "await Play", "wait 1500", "RIGHT", "weigh"]
_MENU = ["B", "DOWN opened", "weigh"]
_TRICK = ["A", "wait 100", "fidget Play", *_CURSOR]


def _visit(label: str, *steps: str) -> list[str]:
    return [f"choose {label}", *steps, "weigh", "B"]


_SHARED_SCREENS = [
    *_visit(
        "How to play",
        *_visit("The rules", *["RIGHT"] * 5),
        *_visit("Strategy", *["RIGHT"] * 3),
        *_visit("The buttons", "RIGHT"),
    ),
    *_visit("Settings", *_visit("Erase records")),
]

END_OF_A_HAND = [
    *["A continue", "hurry Next hand", "weigh"],
    *["RIGHT", "await Play from here", *["LEFT"] * 12, "RIGHT", "weigh"],
    *["A", "hurry Play", *_HINT, *_MENU, "choose End practice", "await Next hand"],
]

_A_NEW_HAND = [
    *["A", "hurry Pick", *_CURSOR, "B", "UP", "wait 500", "await Pass", "weigh", "A", "await OK", "A"],
    *["fidget Play", *_CURSOR, *_TRICK, *_HINT, "wait 15000", "idle", *_TRICK],
    *["B", "LEFT opened", "weigh", "B opened", "B", "RIGHT opened", "weigh", "B opened"],
    *_MENU,
    *_visit("Cards gone"),
    *_visit("What you passed"),
    *["B opened", "await Play", *_MENU],
    *_visit("Options and code"),
    *_SHARED_SCREENS,
    *["choose Undo", "await Play", *_HINT, *_MENU, "choose Title screen"],
]

_THE_TITLE = [
    *_SHARED_SCREENS,
    "choose Player and records",
    *(
        step
        for label in ("Records", "Rating", "Points and par", "Feats and rewards")
        for step in _visit(label)
    ),
    *[*_visit("Avatar, cards and table"), *_visit("Name"), "B"],
    *["shorten", "choose New game", "choose Start a new game"],
    *[*_visit("Each opponent"), *_visit("All options"), *_visit("Deals"), *_visit("Names")],
    "choose Start",
]

_A_GAME = ["hurry Result", "weigh", "hurry Play again", AFTER_A_GAME]


_COMPANY = [
    "B",
    "choose New game",
    "choose People",
    "choose Start",
    "wait 3000",
    "weigh",
    "UP",
    "A",
    "hurry Play",
]


def steps(games: int = GAMES) -> list[str]:
    return [*END_OF_A_HAND, *_A_NEW_HAND, *_THE_TITLE, *_A_GAME, *["A", *_A_GAME] * (games - 1), *_COMPANY]
