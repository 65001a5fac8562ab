"""How to play: the rules in force, strategy, and the buttons, as pages with pictures of cards."""

from display import cards as card_art
from display.cards import Card
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Text
from firmware.table.crown import Crown
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.menu import Item, run_menu
from firmware.ui.waits import PRESS, Screen
from hearts_core import Rules, parse_card
from lib.buttons import DOWN, RIGHT, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # A title, the cards to show, with a star after one that wears the crown, and the text.
    Page = tuple[str, str, str]

_CARD_PITCH = choose(38, 24)
_SHELF_Y, _SHELF_HEIGHT = choose((38, 64), (18, 40))
_CARDS_DOWN_SHELF, _TEXT_GAP = choose((16, 12), (9, 3))
_COUNTER_WIDTH = choose(60, 44)

_STRATEGY = (
    (
        "Pass danger",
        "QS KS AS",
        "Pass the top spades unless three others guard them, and then high cards. Keep your low spades.",
    ),
    (
        "Empty a suit",
        "4D KD",
        "Pass or play out a short suit. When it is led again, you can throw away the queen or a high heart.",
    ),
    (
        "Duck high",
        "JC* 5C TC",
        "Play the highest card that still loses. Save your low cards for the end, when leads are risky.",
    ),
    (
        "Flush the queen",
        "3S 7S 9S QS*",
        "With no spade above the jack, lead spades until whoever holds the queen has to play her.",
    ),
    (
        "Count",
        "2D 6D 9D KD",
        "A suit has 13 cards. By its third round someone is probably out of it, and will throw points on it.",
    ),
    (
        "Guard the moon",
        "4H KH*",
        "Keep a high heart. If one player has every point so far, take a heart yourself: 1 beats 26.",
    ),
    (
        "Shoot the moon",
        "AC KC AH QS",
        "With high cards and a long suit, do the opposite: keep the top cards, and pass the losers.",
    ),
    (
        "Exceptions",
        "QS JS",
        "The coach may keep a bare queen, to dump her on a void, or shed a riskier card. Its hint says so.",
    ),
)
_BUTTONS = (
    (
        "Your turn",
        "",
        (
            "The d-pad moves among the cards that you may play, which are raised. A plays one.\n\n"
            "When passing, A picks a card or puts it back."
        ),
    ),
    (
        "Their turn",
        "",
        (
            "A hurries the others.\n\n"
            "Or move to a card and press A to mark it. "
            "It is played when your turn comes, if it is legal and not a lead."
        ),
    ),
    (
        "More",
        "",
        (
            "B opens it. Then press:\nup for a hint,\nleft for the last trick,\n"
            "right for the scores,\n"
            "down for undo and the menu,\nA for the card tracker."
        ),
    ),
    (
        "The coach",
        "",
        (
            "A hint marks each legal card with the points that it would cost.\n\n"
            "Par is what the expert expects to take with your cards. "
            "Press right at the scores to review the hand."
        ),
    ),
    (
        "Switching off",
        "",
        "Switch off whenever you like. Every card is saved, and Continue brings you back to it.",
    ),
)
_PARTNERS = (
    "Partners",
    "",
    (
        "You and the player opposite share one score and one win.\n\n"
        "A blue edge marks you both.\n\n"
        "Your cards count together, also for the moon."
    ),
)
_MOON_SCORES = {
    "add": "{} 26.",
    "subtract": "26 comes off your total.",
    "auto": "{} 26, or you lose 26 if that would cost you the game.",
}


def _rule_pages(rules: Rules, has_target: bool) -> "list[Page]":
    ties = " A tie is played off." if rules.play_off_ties else ""
    first_trick = (
        "Points may fall on it."
        if rules.first_trick_points
        else "No heart or queen of spades on it, if you can help it."
    )
    breaker = "a heart or the queen" if rules.queen_breaks_hearts else "a heart"
    leading = (
        f"No heart may be led until {breaker} has been played."
        if rules.hearts_must_break
        else "A heart may be led from the second trick on."
    )
    passing = "Pass three cards before each hand. The round goes: " + ", ".join(rules.passing) + "."
    jack = ", the jack of diamonds" if rules.moon_needs_jack else ""
    moon = _MOON_SCORES[rules.moon].format("the other pair gets" if rules.partners else "the others each get")
    pages = [
        ("The goal", "5H QS", chrome.goal(rules.target if has_target else 0) + ties),
        ("The pass", "KS AH QD", "Nobody passes in this game." if rules.passing == ("hold",) else passing),
        (
            "A trick",
            "7D KD* AS 2D",
            "Follow the suit led if you can. The highest card of that suit takes the trick, and leads next.",
        ),
        ("The first trick", "2C", "The two of clubs leads it. " + first_trick),
        ("Leading hearts", "8H", leading),
        (
            "The moon",
            "2H 9H AH QS" + (" JD" if jack else ""),
            f"Take every heart{jack} and the queen, and {moon}",
        ),
    ]
    if rules.partners:
        pages.insert(1, _PARTNERS)
    if rules.sun:
        pages.append(("The sun", "AC AD AS AH", "Take all 13 tricks, and the moon counts double: 52 for 26."))
    if rules.exact_target_resets:
        text = f"A total of exactly {rules.target} at a hand's end is halved to {rules.target // 2}."
        pages.append(("Exact target", "", text + "\n\nThe game goes on, unless another total is beyond it."))
    if rules.jack_bonus:
        pages.append(("The jack", "JD", "Taking the jack of diamonds scores -10."))
    if rules.no_trick_bonus:
        pages.append(("No trick", "", "Taking no trick in a hand scores -5, unless someone shoots the moon."))
    return pages


def _shelf(ui: Ui, names: list[str], top: int) -> list[Widget]:
    widgets: list[Widget] = [
        Box(chrome.MARGIN, top, ui.width - 2 * chrome.MARGIN, _SHELF_HEIGHT, theme.FELT, chrome.PANEL_RADIUS)
    ]
    left = (ui.width - (len(names) - 1) * _CARD_PITCH - card_art.WIDTH) // 2
    for place, name in enumerate(names):
        card = Card(ui.deck, parse_card(name[:2]), left + place * _CARD_PITCH, top + _CARDS_DOWN_SHELF)
        widgets.append(card)
        if name.endswith("*"):
            crown = Crown()
            crown.put_on(card)
            widgets.append(crown)
    return widgets


def _read(ui: Ui, pages: "Sequence[Page]") -> Screen[None]:
    number = 0
    while number < len(pages):
        title, names, text = pages[number]
        top = chrome.centred_top(ui) + _SHELF_Y
        widgets = _shelf(ui, names.split(), top) if names else []
        counter_x, counter_y = (ui.width - _COUNTER_WIDTH) // 2, ui.height - chrome.LEGEND_HEIGHT + 3
        widgets += [
            chrome.heading(ui.stage, title),
            chrome.paragraph(ui.stage, text, top + _TEXT_GAP + (_SHELF_HEIGHT if names else 0)),
            Text(f"{number + 1} of {len(pages)}", counter_x, counter_y, _COUNTER_WIDTH, theme.SOFT),
            chrome.footer(ui.stage, "Next" if number + 1 < len(pages) else "Done", "Back"),
        ]
        with ui.screen(widgets):
            press = yield PRESS
        if press == B:
            return
        number = number + 1 if press in (A, RIGHT, DOWN) else max(0, number - 1)


def show_help(ui: Ui, rules: Rules, which_game: str, has_target: bool = True) -> Screen[None]:
    items = (
        Item(
            "The rules", lambda: _read(ui, _rule_pages(rules, has_target)), f"As they stand for {which_game}."
        ),
        Item("Strategy", lambda: _read(ui, _STRATEGY), "Habits that save points."),
        Item("The buttons", lambda: _read(ui, _BUTTONS), "Playing, marking, More and the coach."),
    )
    yield from run_menu(ui, "How to play", items)
