"""The screen in words, for a screen reader."""

import re

from display import sheets
from display.stage import Widget
from firmware.table.pass_button import UNDER_CURSOR
from firmware.ui import theme
from firmware.ui.reading import read_lines
from hearts_core.cards import SEATS, SUIT_NAMES
from web.runner.widgets import holds, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = dict(zip(sheets.SUIT_SIGNS, SUIT_NAMES))
_CARD = re.compile("(10|[2-9JQKA]) ?([" + "".join(sheets.SUIT_SIGNS) + "])")
_SIGNS = {sheets.TICK: "done", sheets.DOG_EAR: "", sheets.POINT_DOWN: "down"}
_SIGNS.update(_SUITS)
_SIGNS.update(dict.fromkeys((sheets.POINT_LEFT, sheets.ARROW_LEFT), "left"))
_SIGNS.update(dict.fromkeys((sheets.POINT_RIGHT, sheets.ARROW_RIGHT), "right"))
_SIGNS.update({sheets.POINT_UP: "up", sheets.ARROW_UP: "across"})


def _name(rank: str, suit: str) -> str:
    return f"{_RANKS.get(rank, rank)} of {_SUITS[suit]}"


def in_words(text: str) -> str:
    """With the font's own signs spelt out."""
    text = text.replace(sheets.TEN, "10")
    text = _CARD.sub(lambda card: _name(card.group(1), card.group(2)), text)
    for sign, word in _SIGNS.items():
        text = text.replace(sign, f" {word} ")
    return " ".join(text.split())


def _text_of(widget: Widget, only_selected: bool) -> str:
    lines = [line for line in read_lines((widget,)) if line.ink != theme.FAINT]
    place = ""
    for number, each in enumerate(widget.selectables() if only_selected else (), 1):
        if each.is_selected:
            lines = [line for line in lines if holds(each.rectangle, line.left, line.top)]
            place = f", letter {number}" if kind_of(widget) == "_Wheels" else ""
    text = " ".join(line.text for line in lines) + place
    return "" if text == sheets.POINT_DOWN else text  # which only says that a menu goes on


def describe(widgets: "Sequence[Widget]") -> list[str]:
    """All that is on the screen."""
    kinds = [kind_of(widget) for widget in widgets]
    texts = [
        "" if kind in ("Crown", "Ring") else _text_of(widget, False)  # those two draw a card again
        for widget, kind in zip(widgets, kinds)
    ]
    if "Prompt" in kinds:
        texts.insert(kinds.index("Crown") - SEATS, "On the table:")
        texts.insert(kinds.index("Prompt") + 1, "Your hand:")
    return [in_words(text) for text in texts if text]


def _worth_following(widgets: "Sequence[Any]") -> list[str]:
    """At the table: the prompt, the cards picked, the cursor, and what covers them. `Ui.say` has the rest."""
    kinds = [kind_of(widget) for widget in widgets]
    if "Prompt" not in kinds:
        return [_text_of(widget, True) for widget in widgets]
    chosen = [
        each for each, kind in zip(widgets, kinds) if kind == "Card" and each.paper == theme.CHOSEN_PAPER
    ]
    cards = ", ".join(text for card in chosen if (text := _text_of(card, False)))
    button = widgets[kinds.index("PassButton")]
    return [
        _text_of(widgets[kinds.index("Prompt")], True),
        cards and "Raised: " + cards,
        "The button that passes them" if button.visible and button.state == UNDER_CURSOR else "",
    ] + [_text_of(widget, True) for widget in widgets[kinds.index("Ring") :]]


class Narrator:
    def __init__(self) -> None:
        self._said: list[str] = []

    def news(self, widgets: "Sequence[Widget]") -> list[str]:
        """What has changed since the last call."""
        before, self._said = self._said, _worth_following(widgets)
        return [text for text in self._said if text and text not in before]
