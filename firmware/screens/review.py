"""The hand just played, trick by trick with every card face up, and what the person's choices cost."""

from display import sheets
from display.canvas import CENTRE, Canvas
from display.cards import PAPER, RANK_SIGNS
from display.font import LARGE, SMALL
from display.stage import Widget
from display.widgets import Text
from firmware.session.cast import AVATAR_SIZE, Character
from firmware.session.local import LocalSession
from firmware.store.sheet import points_label
from firmware.store.tally import PERSON
from firmware.table.prompts import card_label
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import CHANGE, Screen, wait_for
from hearts_core import Game, cards
from hearts_core.cards import DECK_SIZE, HAND_SIZE, RANKS, SEATS
from hearts_core.coach.coach import PASS, Verdict
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B

_TITLE_Y, _HANDS_Y, _VERDICT_Y = 5, 22, 184
_HAND_PITCH, _HAND_HEIGHT = 39, 37
_CARDS_X = AVATAR_SIZE + 3
_RANK_Y, _SUIT_Y, _RADIUS, _WIDEST_GAP = 2, 22, 3, 8
_WIDTHS = [max(LARGE.width(sign), SMALL.width(sheets.SUIT_SIGNS[0])) for sign in RANK_SIGNS]


class _Hand(Widget):
    """One seat's face and cards. They are narrow, to fit 13 in a row at full height."""

    def __init__(self, ui: Ui, who: Character, y: int) -> None:
        super().__init__(0, y, ui.width, _HAND_HEIGHT)
        self._inks = ui.deck.inks
        self._who = who
        self._cards: list[tuple[int, int, int, int]] = []  # each with its colour, its x and its width

    def set(self, papers: list[tuple[int, int]]) -> None:
        """Each card, and its colour."""
        widths = [_WIDTHS[card % RANKS] for card, _ in papers]
        spare = min(self.width - _CARDS_X - sum(widths), _WIDEST_GAP * len(widths))
        x = _CARDS_X
        self._cards = []
        for index, (card, paper) in enumerate(papers):
            share = spare // (len(widths) - index)
            spare -= share
            self._cards.append((card, paper, x, widths[index] + share))
            x += widths[index] + share
        self.touch()

    def draw(self, canvas: Canvas) -> None:
        y = self.y
        canvas.picture(self._who.avatar, 1, y + (_HAND_HEIGHT - AVATAR_SIZE) // 2)
        for card, paper, x, width in self._cards:
            middle, ink = x + width // 2, self._inks[card // RANKS]
            canvas.box(x, y, width - 1, _HAND_HEIGHT, _RADIUS, paper)
            canvas.text(LARGE, RANK_SIGNS[card % RANKS], middle, y + _RANK_Y, ink, CENTRE)
            canvas.text(SMALL, sheets.SUIT_SIGNS[card // RANKS], middle, y + _SUIT_Y, ink, CENTRE)


def _cards_at(game: Game, seat: int, decision: int) -> tuple[list[int], list[int]]:
    """What the seat held at the start of a decision, and what it passed or played."""
    if decision == PASS:
        dealt = [card for card in range(DECK_SIZE) if game.dealt_to[card] == seat]
        return dealt, cards.listed(game.passed[seat])
    table = game.table
    held = [table.plays[at] for at in range((decision - 1) * SEATS, DECK_SIZE) if table.players[at] == seat]
    return sorted(held), held[:1]


def _title(cast: list[Character], game: Game, decision: int, first: int) -> str:
    what = "The pass"
    if decision != PASS:
        table, start = game.table, (decision - 1) * SEATS
        taker = table.players[start + SEATS] if decision < HAND_SIZE else table.top_seat
        what = f"{decision}. {cast[table.players[start]].name} led. {cast[taker].name} took it."
    back = sheets.POINT_LEFT + " " if decision > first else ""
    return back + what + (" " + sheets.POINT_RIGHT if decision < HAND_SIZE else "")


def _labels(some: list[int]) -> str:
    return " ".join(card_label(card) for card in some)


def _judge(verdict: Verdict, chosen: list[int]) -> tuple[str, int]:
    """The words, and their ink."""
    assert verdict.made
    if not verdict.had_choice:
        return "Nothing hung on your card.", theme.SOFT
    if verdict.agrees(chosen):
        return f"The expert agrees: {_labels(chosen)}", theme.GOOD
    if verdict.made.is_mistake():
        cost = points_label(verdict.made.tenths())
        return f"{_labels(verdict.best)} was better,\nby {cost} points on average.", theme.GOLD
    return f"The expert: {_labels(verdict.best)}\nNo clear difference from yours.", theme.WHITE


def show_review(ui: Ui, session: LocalSession) -> Screen[LocalSession | None]:
    """Gives a session of practice, if the player wants one."""
    coaching = session.coaching
    assert coaching
    cast, game, coach = session.cast, session.match.game, coaching.coach
    top = chrome.centred_top(ui)
    title = Text("Weighing your choices", 0, top + _TITLE_Y, ui.width, theme.WHITE)
    words = Text("", 0, top + _VERDICT_Y, ui.width, theme.WHITE)
    legend = chrome.footer(ui.stage, "", "Back")
    # The person's is at the bottom, as at the table, and the others run clockwise down to it.
    hands = [
        _Hand(ui, cast[seat], top + _HANDS_Y + (seat - 1) % SEATS * _HAND_PITCH) for seat in range(SEATS)
    ]
    widgets: list[Widget] = [title, words, legend]
    widgets.extend(hands)
    with ui.screen(widgets):
        while not coaching.is_finished():
            if (yield CHANGE) == B:
                return None
        first = PASS if game.pass_offset else PASS + 1
        decision = max(first, coach.costliest())
        legend.set("Play from here", "Back")
        ui.guard.put_up()
        while True:
            verdict = coach.verdict(decision)
            assert verdict
            assert verdict.made
            better = verdict.best if verdict.made.is_mistake() else []
            for seat, hand in enumerate(hands):
                held, chosen = _cards_at(game, seat, decision)
                papers = [
                    (card, theme.GOLD if card in chosen else theme.GOOD if card in better else PAPER)
                    for card in held
                ]
                hand.set(papers)
            title.set(_title(cast, game, decision, first), theme.WHITE)
            words.set(*_judge(verdict, _cards_at(game, PERSON, decision)[1]))
            press = yield from wait_for(UP, DOWN, LEFT, RIGHT, A, B)
            if press == B:
                return None
            if press == A:
                return session.practise_from(None if decision == PASS else coach.played_at(decision))
            decision = max(first, min(decision + (1 if press in (RIGHT, DOWN) else -1), HAND_SIZE))
