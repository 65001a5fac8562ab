"""What follows the last card of a hand on this device: the scores, at last the game's end, and rewards."""

from firmware import screens
from firmware.screens.scores import celebrate_moon, onward_verb, run_sheet
from firmware.session.cast import opponent
from firmware.session.local import LocalSession
from firmware.store import feats, results
from firmware.store.codes import code_of
from firmware.store.history import History, PastHand
from firmware.store.match import Match
from firmware.store.saves import CHALLENGE, LONG
from firmware.store.settings import EXPERT
from firmware.store.store import Store
from firmware.store.tally import MISTAKES, UNKNOWN
from firmware.ui import chrome
from firmware.ui.context import Ui
from firmware.ui.guard import REACTION_MS
from firmware.ui.menu import Item, run_menu
from firmware.ui.waits import AT_ONCE, Screen
from hearts_core.cards import SEATS
from hearts_core.coach.verdict import mistakes
from lib.buttons import RIGHT, B

_SCORES, _SAME_DEALS, _TITLE, _AGAIN = "Scores and reviews", "Same deals again", "Title screen", "Play again"


def show_hand_end(ui: Ui, store: Store, session: LocalSession) -> Screen[PastHand | bool]:
    """Gives a hand to review, or whether the menu is wanted. If neither, the game has moved on."""
    match = session.match
    yield from _await_par(ui, session)
    results.count_if_over(store.records, match)
    if match.is_owners and not match.hands and feats.note_achieved(store.records, match):
        store.records.save()
    reviews = _Reviews(store, session)
    yield from celebrate_moon(ui, session)
    choice = _SCORES
    while choice == _SCORES:
        press = yield from run_sheet(ui, session, onward_verb(session, match.is_over), reviews.numbers)
        reviews.keep_up()
        if press == B:
            return True
        if press == RIGHT:
            return reviews.hand(session.progress.highlighted)
        if not match.is_over:
            choice = ""
        elif match.slot != CHALLENGE:
            choice = yield from _show_result(ui, store, session)
        elif number := (yield from screens.show_challenge_end(ui, store, session, reviews.numbers)):  # type: ignore[arg-type]
            session.progress.highlighted = number
            return reviews.hand(number)
        elif number is not None:
            choice = _TITLE
    if match.is_owners and feats.not_yet_shown(store.records):
        yield from screens.show_rewards(ui, store.records)
    reviews.keep_up()
    if not match.is_over:
        session.deal()
        return False
    yield from _tell_of_next_table(ui, store, match)
    match.close()
    if choice != _TITLE:
        seed, rated = (match.game.seed, False) if choice == _SAME_DEALS else (None, match.rated)
        store.start_game(match.game.rules, match.levels, rated, seed, match.people, match.hands, match.slot)
    return False


def _await_par(ui: Ui, session: LocalSession) -> Screen[None]:
    """So that the records never depend on how fast the hand went. It is almost always known by now."""
    with ui.screen((chrome.paragraph(ui.stage, "Scoring the hand", ui.height // 2),)):
        while session.match.par == UNKNOWN and session.think():
            yield AT_ONCE


def _tell_of_next_table(ui: Ui, store: Store, match: Match) -> Screen[None]:
    """If this is the first win at its level, and none above it has been won."""
    level = match.sole_level()
    if level is None or level == EXPERT or not (match.slot == LONG and match.is_owners and match.is_won()):
        return
    if sum(store.records.wins_at(each) for each in range(level, EXPERT + 1)) == 1:
        first, second, third = (opponent(level + 1, seat).name for seat in range(1, SEATS))
        text = f"{first}, {second} and {third} wait at the next. See the ladder, under Five minutes."
        yield from screens.show_notice(ui, "Table beaten!", text, REACTION_MS)


class _Reviews:
    """The hands of this game that can be reviewed: the last, and the owner's that are kept."""

    def __init__(self, store: Store, session: LocalSession) -> None:
        self._store, self._session = store, session
        self._last: PastHand | None = None
        self.numbers: list[int] = []
        self.keep_up()

    def keep_up(self) -> None:
        """With the coach, which may still be at work on the last hand."""
        match, coaching = self._session.match, self._session.coaching
        if not coaching:
            return
        coaching.catch_up()
        hand = PastHand.of(match, coaching.coach.verdicts)
        if self._last and hand.packed == self._last.packed:
            return
        self._last, self.numbers = hand, [hand.number]
        if match.is_owners:
            history = History(self._store)
            self._last = history.keep(hand, match.is_helped)
            for number, index in history.of_game(match.serial).items():
                self.numbers.append(number)
                self._complete_row(history.hand(index))
            if self._last.packed != hand.packed:  # a review, or a coach before a power cut, got further
                coaching.adopt(self._last.verdicts())

    def _complete_row(self, hand: PastHand) -> None:
        """Of a hand that was left too soon, and has been judged for its review since."""
        sheet = self._session.sheet
        index = hand.number - sheet.first_hand
        if (
            0 <= index < len(sheet)
            and sheet.row(index)[MISTAKES] == UNKNOWN
            and all(verdicts := hand.verdicts())
        ):
            sheet.note_coach(index, hand.par, len(mistakes(verdicts)))

    def hand(self, number: int) -> PastHand:
        assert self._last
        if number == self._last.number:
            return self._last
        history = History(self._store)
        return history.hand(history.of_game(self._last.serial)[number])


def _show_result(ui: Ui, store: Store, session: LocalSession) -> Screen[str]:
    match = session.match
    again, code = _AGAIN + ", rated" * match.rated, code_of(match.game.seed)
    while not (
        yield from screens.show_game_over(ui, store.records, session, match.rated, code, again, "Menu")
    ):
        rows = (
            Item(_SCORES if session.coaching else "Scores"),
            Item(_SAME_DEALS, note="A new game with this one's code. It is not rated."),
            Item(_TITLE),
        )
        if chosen := (yield from run_menu(ui, "Game over", rows)):
            return _SCORES if chosen is rows[0] else chosen.label
    return _AGAIN
