"""What the benchmark does on the Pico: late games against three experts and as a host, and every screen.

A, B, UP ... [KIND]        presses the button; with a kind, times it until it is answered on the glass
choose LABEL               goes down a menu to this row, and presses A
await, hurry, fidget VERB  until the legend gives A this verb: waits, presses A, or presses RIGHT
wait MS                    waits
weigh, idle                reports the heap in use, or how busy the CPU is
shorten                    at the title, makes the saved game the last three tricks of one hand
"""

from pico_hearts.bench.runs import Run
from pico_hearts.bench.starting_saves import EXPERTS, late_game

LONE_BUDGET, HOST_BUDGET = 185_000, 195_000  # bytes of heap
GAMES, _GAMES_SQUEEZED = 10, 2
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

_REVIEW_AND_PRACTICE = [
    *["await Expert's line", "UP", "weigh", "A", "await Try it yourself", "RIGHT", "weigh"],
    *["A", "hurry Play", *_HINT, *_MENU, "choose End practice"],
]

END_OF_A_HAND = [
    *["wait 1000", "A continue", "hurry Next hand", "weigh"],
    *["RIGHT", *_REVIEW_AND_PRACTICE, "await Next hand"],
]

_A_NEW_HAND = [
    *["A", "hurry Pick", *_CURSOR, "B", "UP", "wait 500", "await Pass", "weigh", "A", "await OK", "A"],
    *["fidget Play", *_CURSOR, *_TRICK, *_HINT, "wait 15000", "idle", *_TRICK],
    *["B", "LEFT opened", "weigh", "B opened", "B", "RIGHT opened", "weigh", "B opened"],
    *["wait 1000", "B", "A opened", "weigh", "B opened"],
    *_MENU,
    *_visit("What you passed"),
    *["B opened", "await Play", *_MENU],
    *_visit("Options and code"),
    *_SHARED_SCREENS,
    *["choose Undo", "await Play", "RIGHT", *_HINT, *_MENU, "choose Title screen"],
]

_THE_TITLE = [
    *_SHARED_SCREENS,
    "choose Player and records",
    *(
        step
        for label in (
            "Records",
            "Rating",
            "Points and par",
            "Accuracy",
            "Kinds of mistake",
            "Feats and rewards",
        )
        for step in _visit(label)
    ),
    *[*_visit("Avatar, cards and felt"), *_visit("Name"), "B"],
    *_visit("Past hands", "A", *_REVIEW_AND_PRACTICE, "await Review"),
    "choose New game",
    *[*_visit("Each opponent"), *_visit("All options"), *_visit("Deals"), *_visit("Names")],
    *["choose Start", "choose Start a new game", "hurry Play", *_MENU, "choose Title screen"],
]

_AN_ANSWER = ["await Play", "weigh", "wait 1000", "A", "await Got it", "weigh"]
FIVE_MINUTES = [
    *["choose Continue challenge", "hurry Result", "weigh", "hurry Select", "weigh"],
    *["choose Hand 4", "await Expert's line", "weigh", "B", "hurry Select", "wait 1000", "choose Done"],
    *["wait 1000", "RIGHT opened", "RIGHT opened", "await Start", "weigh", "A", "hurry Play", *_TRICK * 2],
    *["weigh", *_MENU, "choose Title screen"],
    *["RIGHT", "LEFT opened", "weigh", "B", "await Select"],
    *["RIGHT", "DOWN opened", "await Learn", "weigh", "wait 1000", "A", "hurry Play", *_AN_ANSWER],
    *["hurry Play", *_MENU, "choose Leave the lesson", "await Learn", "B", "await Select"],
    *["RIGHT", "UP opened", "await Select", "wait 1000", "A", *_AN_ANSWER, "hurry Select"],
    *["choose Your mistakes", *_AN_ANSWER, "hurry Select", "B", "await Select"],
]

_A_GAME = ["shorten", "choose Continue", "hurry Result", "weigh", "hurry Play again", AFTER_A_GAME]
_AGAIN = ["A", "hurry Play", *_MENU, "choose Title screen"]


_COMPANY = [
    "B",
    "choose Title screen",
    "hurry Select",  # past any reward
    "choose New game",
    "choose People",
    "choose Start",
    "wait 3000",
    "weigh",
    "UP",
    "A",
    "hurry Play",
]


def _from_the_menu(label: str, *steps: str) -> list[str]:
    return ["await Play", "B", "DOWN", *_visit(label, *steps), "B"]


# The chat, the score sheet and the longest screen of the menu.
FULLEST_AT_A_HOST = [
    *["await Play", "weigh", "B", "UP", "weigh", "DOWN", "A", "await Play", "B", "RIGHT", "weigh", "B"],
    *_from_the_menu("How to play", *_visit("The rules")),
]

_HOST = [
    *FULLEST_AT_A_HOST,
    *_from_the_menu("Players", "choose Vote out Bob"),
    *[*_from_the_menu("Options"), *_from_the_menu("Settings")],
    *["hurry Result", "weigh", "A", "await Stay at the table", "weigh", "A", "await Select", "wait 2000"],
    *[*_visit("Seats"), *_visit("Options"), "choose Start", "hurry Pick", "weigh", "hurry Play", "weigh"],
    *_TRICK * 3,
]


def _lone(games: int) -> list[str]:
    return [
        *END_OF_A_HAND,
        *_A_NEW_HAND,
        *_THE_TITLE,
        *FIVE_MINUTES,
        *_A_GAME,
        *[*_AGAIN, *_A_GAME] * (games - 1),
        *_COMPANY,
    ]


def lone_runs(heap: int | None) -> dict[str, Run]:
    """By title: the one that is timed, and the one that is squeezed."""
    saves, heap = late_game(), heap or LONE_BUDGET
    return {
        "Timing a lone game": Run(_lone(GAMES), saves),
        f"A lone game in {heap:,} bytes": Run(_lone(_GAMES_SQUEEZED), saves, heap),
    }


def host_runs(heap: int | None) -> dict[str, Run]:
    """The busiest host has three guests, and the fullest has two guests and an expert."""
    heap = heap or HOST_BUDGET
    return {
        "Timing a host": Run(_HOST, late_game(EXPERTS, 3), 0, 3),
        f"A host in {heap:,} bytes": Run(_HOST, late_game(EXPERTS, 2), heap, 2),
    }
