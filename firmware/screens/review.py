"""A finished hand, step by step: what the person's choices cost, and how the expert would have gone on."""

from display import sheets
from display.canvas import LEFT as TO_THE_LEFT
from display.canvas import RIGHT as TO_THE_RIGHT
from display.layout import choose
from display.stage import Widget
from display.widgets import Text
from firmware.screens.review_board import Board, cards_at
from firmware.session.cast import make_cast
from firmware.session.line import Line, branch, parting
from firmware.store.history import PastHand
from firmware.store.sheet import points_label
from firmware.store.store import Store
from firmware.store.tally import PERSON
from firmware.table.prompts import card_label
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import CHANGE, Screen, wait_for
from hearts_core import Game
from hearts_core.cards import HAND_SIZE, SEATS
from hearts_core.coach.coach import Coach
from hearts_core.coach.reasons import explain
from hearts_core.coach.verdict import NO_CHOICE, PASS, Verdict, mistakes
from lib.buttons import DOWN, LEFT, RIGHT, UP, A, B

_TITLE_Y, _TITLE_WIDTH, _CORNER_WIDTH, _EDGE = choose((3, 96, 70, 2), (1, 64, 48, 0))
# Of the verdict, its reason, and how the expert's line ends. On a small screen the reason may take two lines.
_WORDS_Y = choose((174, 190, 206), (73, 83, 104))


def _labels(some: list[int]) -> str:
    return " ".join(card_label(card) for card in some)


def _outcome(score: int, real: int, is_unlucky: bool) -> str:
    """Of the expert's line, in one line of the smallest screen."""
    if score == real:
        return f"The expert also scores {score}"
    return ("Unlucky this time: " if is_unlucky else "The expert scores ") + f"{score}, not {real}"


def show_review(ui: Ui, store: Store, hand: PastHand, experts: Game | None) -> Screen[int | None]:
    """If the player wants to practise a choice, gives the cards played before it, or BEFORE_PASS.

    `experts` is the same hand as the expert played it in a challenge.
    """
    review = _Review(ui, store, hand, experts)
    try:
        with ui.screen(review.widgets):
            return (yield from review.run())
    finally:
        ui.think = None


class _Review:
    def __init__(self, ui: Ui, store: Store, hand: PastHand, experts: Game | None) -> None:
        self._ui, self._hand, self._coach = ui, hand, Coach()
        self._game = hand.replay_for(self._coach)
        self._experts, self._parting = experts, parting(self._game, experts) if experts else None
        self._line: Line | None = None  # from the mistake that is shown
        top = chrome.centred_top(ui)
        self._board = Board(ui, make_cast(ui.settings, store.has_visitor, hand.levels), top)
        y, right = top + _TITLE_Y, ui.width - _EDGE - _CORNER_WIDTH
        self._title = Text("", (ui.width - _TITLE_WIDTH) // 2, y, _TITLE_WIDTH, theme.WHITE)
        self._jump = Text("", right, y, _CORNER_WIDTH, theme.SOFT, align=TO_THE_RIGHT)
        self._words = [Text("", 0, top + each, ui.width, theme.WHITE) for each in _WORDS_Y]
        self._legend = chrome.footer(ui.stage, "", "Back")
        hands = Text(sheets.POINT_UP + "Hands", _EDGE, y, _CORNER_WIDTH, theme.SOFT, align=TO_THE_LEFT)
        self.widgets: list[Widget] = [hands, self._title, self._jump, self._legend]
        self.widgets += self._words + self._board.widgets

    def run(self) -> Screen[int | None]:
        first = PASS if self._game.pass_offset else PASS + 1
        wrong = mistakes(self._coach.verdicts)
        decision = max(wrong, key=lambda each: self._verdict(each).cost or 0) if wrong else first
        decision = decision if self._parting is None else self._parting
        self._ui.guard.put_up()
        while True:
            self._show_choice(decision, first, wrong)
            while (press := (yield CHANGE)) not in (LEFT, RIGHT, DOWN, A, B):
                if press == UP:
                    self._board.seat = (self._board.seat + 1) % SEATS
                    self._show_choice(decision, first, wrong, self._line)
                self._tell_of_line()
            if press == B:
                return None
            if press == A and (not self._line or (yield from self._follow_line(decision))):
                return self._coach.played_at(decision)
            if press == DOWN and wrong:
                decision, self._board.seat = ([each for each in wrong if each > decision] + wrong)[0], PERSON
            elif press in (LEFT, RIGHT):
                decision = max(first, min(decision + (1 if press == RIGHT else -1), HAND_SIZE))

    def _verdict(self, decision: int) -> Verdict:
        verdict = self._coach.verdicts[decision]
        assert verdict
        return verdict

    def _say(self, first: str, ink: int, second: str = "") -> None:
        for words, text in zip(self._words, (first, second, "")):
            words.set(text, ink if text is first else theme.WHITE)

    def _name_step(self, decision: int, first: int) -> None:
        back = sheets.POINT_LEFT + " " if decision > first else ""
        onward = " " + sheets.POINT_RIGHT if decision < HAND_SIZE else ""
        self._title.set(
            back + ("The pass" if decision == PASS else f"Trick {decision}") + onward, theme.WHITE
        )

    def _show_choice(self, decision: int, first: int, wrong: list[int], line: Line | None = None) -> None:
        """`line` is the expert's from here, if that is under way."""
        coach, verdict = self._coach, self._verdict(decision)
        chosen, best = cards_at(self._game, PERSON, decision)[1], _labels(verdict.best)
        self._line = self._ui.think = None
        self._name_step(decision, first)
        self._jump.set(sheets.POINT_DOWN + "Mistake" if wrong else "", theme.SOFT)
        if self._experts and decision == self._parting:
            self._show_parting(self._experts, decision)
            return
        self._legend.set("Expert's line" if verdict.is_mistake() else "Play from here", "Back")
        self._board.show_step(self._game, decision, verdict.best if verdict.is_mistake() else ())
        if verdict.kind == NO_CHOICE:
            self._say("Nothing hung on your card", theme.SOFT)
            return
        reason = explain(coach.view_at(decision), verdict)[0][1]
        if verdict.is_mistake():
            cost = points_label(verdict.cost or 0)
            gain = f" by {cost}" if decision == PASS else choose(f": {cost} on average", f" by {cost}")
            self._say(f"{best} was better{gain}", theme.GOLD, reason)
            played = coach.played_at(decision)
            self._line = line or Line(
                branch(self._game, played, verdict.best), self._hand.levels, coach.search
            )
            self._ui.think = self._line.think
            self._tell_of_line()
        elif chosen == verdict.best:
            self._say("The coach agrees: " + best, theme.GOOD, reason)
        else:
            self._say("Fine. The hint was " + best, theme.GOOD, reason)

    def _show_parting(self, experts: Game, decision: int) -> None:
        its = cards_at(experts, PERSON, decision)[1]
        # If not, other totals have swayed an opponent.
        is_ours = its != cards_at(self._game, PERSON, decision)[1]
        self._line = Line(experts, self._hand.levels, self._coach.search)
        self._legend.set("Expert's line", "Back")
        self._board.show_step(self._game, decision, its if is_ours else ())
        reason = "The expert chose " + _labels(its) if is_ours else "An opponent played otherwise"
        self._say("Your lines part here", theme.GOLD, reason)
        self._tell_of_line()

    def _tell_of_line(self) -> None:
        if self._line and self._line.is_finished():
            score, real = self._line.game.hand_score(PERSON), self._hand.score
            is_unlucky = score > real and self._line.game is not self._experts
            self._words[-1].set(_outcome(score, real, is_unlucky), theme.SOFT)

    def _follow_line(self, start: int) -> Screen[bool]:
        """Step through the expert's line. Gives whether the player wants to practise from its start."""
        line, decision = self._line, start
        assert line
        while line.think():
            pass
        self._jump.set("", theme.SOFT)
        self._legend.set("Try it yourself", "Back")
        self._say("The expert plays on for you", theme.GOOD, "on the real deal")
        self._tell_of_line()
        while True:
            self._name_step(decision, start)
            self._board.show_step(line.game, decision, ())
            press = yield from wait_for(LEFT, RIGHT, UP, A, B)
            if press in (A, B):
                return press == A
            if press == UP:
                self._board.seat = (self._board.seat + 1) % SEATS
            else:
                decision = max(start, min(decision + (1 if press == RIGHT else -1), HAND_SIZE))
