"""The score sheet: every hand so far, and the totals."""

from display.canvas import CENTRE, LEFT, Canvas
from display.canvas import RIGHT as TO_THE_RIGHT
from display.font import LARGE, SMALL
from display.layout import choose
from display.sheets import POINT_RIGHT
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import screens
from firmware.session.cast import AVATAR_SIZE, NAME_WIDTH, line_up, seats_a_side, side_of, with_names
from firmware.session.session import Session
from firmware.store.sheet import mistakes_label, par_label, shows_sun
from firmware.store.tally import MISTAKES, PAR, SHOOTER, is_halved
from firmware.table.tips import PAR as PAR_TIP
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.waits import CHANGE, Screen
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.scoring import seats_ahead
from lib.buttons import DOWN, NO_PRESS, RIGHT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_NUMBER_WIDTH = choose(28, 18)
_FACES_Y, _NAMES_Y, _ROWS_Y = choose((32, 64, 81), (16, 33, 45))
_ROW_HEIGHT = choose(20, 13)
_TOTALS_HEIGHT = choose(32, 17)
_COACH_HEIGHT, _REVIEW_WIDTH = choose((23, 62), (12, 42))
_MOON_SIZE = choose(8, 5)
_MOON_X, _ROW_RADIUS = choose((14, 5), (10, 3))
_TITLE_Y, _NO_HAND_DOWN, _TOTAL_DOWN, _COACH_DOWN = choose((7, 30, 7, 4), (2, 14, 3, 1))
_PAIR_GAP, _PAIR_Y, _PAIR_HEIGHT = choose((1, 30, 50), (1, 15, 30))
# What a line of a hand has: for a seat's number, that its total was halved, or else one of these.
_SUN, _SCORES = SEATS, SEATS + 1
_LINE_KINDS = SEATS + 2


def _column_width(ui: Ui) -> int:
    return (ui.width - _NUMBER_WIDTH - chrome.MARGIN) // SEATS


def _score_spots(ui: Ui, partners: bool) -> list[int]:
    """The middle of each column of scores. With partners only the first two seats have one."""
    width = _column_width(ui) * seats_a_side(partners)
    return [_NUMBER_WIDTH + left + width // 2 for left in range(0, SEATS * _column_width(ui), width)]


def face_spots(ui: Ui, session: Session) -> list[tuple[int, int]]:
    """The top left of each seat's face."""
    width, columns = _column_width(ui), line_up(session.view.rules.partners)
    return [(_NUMBER_WIDTH + width * column + (width - AVATAR_SIZE) // 2, _FACES_Y) for column in columns]


class _Hands(chrome.ScrollingList):
    """Each hand's scores, and under them a line for a sun and for each total that was halved."""

    def __init__(self, ui: Ui, session: Session, bottom: int) -> None:
        self._session = session
        self._spots = _score_spots(ui, session.view.rules.partners)
        self._lines: list[int] = []  # each is a kind, plus _LINE_KINDS times its row of the sheet
        for index in range(len(session.sheet)):
            row = session.sheet.row(index)
            kinds = [_SCORES] + [_SUN] * shows_sun(row)
            kinds += [seat for seat in range(len(self._spots)) if is_halved(row, seat)]
            self._lines += [index * _LINE_KINDS + kind for kind in kinds]
        super().__init__(ui.stage, _ROWS_Y, bottom, _ROW_HEIGHT, len(self._lines))
        index = session.progress.highlighted - session.sheet.first_hand
        if not 0 <= index < len(session.sheet):
            index = len(session.sheet) - 1
        self.scroll_to(self.count)  # so that as many as fit of the lines under the hand's scores are seen
        self.select(self._lines.index(index * _LINE_KINDS + _SCORES) if self.count else 0)

    def select(self, row: int) -> None:
        self.selected = max(0, min(row, self.count - 1))
        self.scroll_to(max(min(self.first, self.selected), self.selected - self.shown + 1))
        self.touch()

    def hand_number(self) -> int:
        """Of the selected hand."""
        return self._session.sheet.first_hand + self._lines[self.selected] // _LINE_KINDS

    def against_par(self, coach_is_at_work: bool) -> str:
        """For the person, in the selected hand."""
        if not self.count:
            return ""
        sheet, index = self._session.sheet, self._lines[self.selected] // _LINE_KINDS
        row, experts = sheet.row(index), self._session.expert_scores
        if experts is not None:
            number = sheet.first_hand + index
            return f"The expert scored {experts[number - 1] if number <= len(experts) else '...'}"
        unknown = "..." if coach_is_at_work and index == len(sheet) - 1 else "?"
        return f"Par {par_label(row[PAR], unknown)}, {mistakes_label(row[MISTAKES], unknown)}"

    def draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        selected = row == self.selected
        if selected:
            canvas.box(2, y, self.width - chrome.MARGIN - 2, _ROW_HEIGHT, _ROW_RADIUS, theme.FELT)
        y += (_ROW_HEIGHT - SMALL.cap_height) // 2
        session, (index, kind) = self._session, divmod(self._lines[row], _LINE_KINDS)
        facts, rules = session.sheet.row(index), session.view.rules
        if kind != _SCORES:
            side = side_of(session.cast, rules, facts[SHOOTER] if kind == _SUN else kind)
            if kind == _SUN:
                news, ink = "Sun: {} took all 13", theme.GOLD
            else:
                before = choose(f"{rules.target} ", "")
                news, ink = f"{{}}: {before}halved to {rules.target // 2}", theme.GOOD
            width = self.width - chrome.MARGIN
            canvas.text(SMALL, with_names(news, side, width), width // 2, y, ink, CENTRE)
            return
        canvas.text(
            SMALL,
            str(session.sheet.first_hand + index),
            _NUMBER_WIDTH // 2 + 2,
            y,
            theme.SOFT if selected else theme.FAINT,
            CENTRE,
        )
        for seat, x in enumerate(self._spots):
            canvas.text(SMALL, str(facts[seat]), x, y, theme.WHITE, CENTRE)
            if facts[SHOOTER] != NO_SEAT and rules.side(seat) >> facts[SHOOTER] & 1:
                canvas.box(x + _MOON_X, y + 2, _MOON_SIZE, _MOON_SIZE, _MOON_SIZE // 2, theme.GOLD)


def celebrate_moon(ui: Ui, session: Session) -> Screen[None]:
    """If the last hand had one, and only once."""
    row = session.sheet.row(len(session.sheet) - 1)
    if row[SHOOTER] != NO_SEAT and not session.progress.has_seen_moon:
        session.progress.has_seen_moon = True
        yield from screens.show_moon(ui, session.cast, session.view.rules, row)


def onward_verb(session: Session, is_over: bool) -> str:
    """What A does at the end of a hand."""
    if is_over:
        return "Result"
    return "Play off tie" if max(session.view.totals) >= session.view.rules.target else "Next hand"


def run_sheet(
    ui: Ui, session: Session, verb: str, reviews: "Sequence[int]", chat: "Sequence[Widget]" = ()
) -> Screen[int]:
    """At the end of a hand, until A, B or RIGHT, and give which.

    RIGHT is for `chat`, or for the review of `progress.highlighted`, if that is among `reviews`.
    """
    return _run(ui, session, f"Hand {session.view.hand_number} over", (verb, "Menu"), reviews, chat)


def show_scores(ui: Ui, session: Session) -> Screen[None]:
    title = f"Scores to {session.view.rules.target}" if session.has_target and not session.goal else "Scores"
    yield from _run(ui, session, title, ("", "Back"), (), ())


def _columns(ui: Ui, session: Session, totals_y: int) -> list[Widget]:
    """The faces, the names and the totals."""
    totals, column = session.view.totals, _column_width(ui)
    widgets: list[Widget] = []
    partners = session.view.rules.partners
    for seat, x in enumerate(_score_spots(ui, partners)):
        ink = theme.WHITE if seats_ahead(totals, seat) else theme.GOLD
        widgets.append(Text(str(totals[seat]), x - column // 2, totals_y + _TOTAL_DOWN, column, ink, LARGE))
        if partners:
            left, width = x - column + _PAIR_GAP, 2 * (column - _PAIR_GAP)
            widgets.append(Box(left, _PAIR_Y, width, _PAIR_HEIGHT, theme.FELT, chrome.PANEL_RADIUS))
    for who, place in zip(session.cast, line_up(partners)):
        x = _NUMBER_WIDTH + column * place
        widgets.append(Picture(who.avatar, x + column // 2, _FACES_Y))
        label = who.short if not session.is_alone and SMALL.width(who.label) >= column else who.label
        widgets.append(Text(label, x + (column - NAME_WIDTH) // 2, _NAMES_Y, NAME_WIDTH, theme.WHITE))
    return widgets


def _say_scores(ui: Ui, session: Session) -> None:
    if ui.say:
        last = [("Last hand", session.sheet.row(len(session.sheet) - 1))] if len(session.sheet) else []
        for label, scores in last + [("Totals", session.view.totals)]:
            ui.say(
                label + ": " + ", ".join(f"{who.name} {score}" for who, score in zip(session.cast, scores))
            )


def _explain_par(ui: Ui) -> Screen[None]:
    """The first time."""
    if not ui.settings["tips_seen"] >> PAR_TIP & 1:
        yield from screens.show_tip(ui, PAR_TIP, 0)
        ui.settings["tips_seen"] |= 1 << PAR_TIP
        ui.apply_settings()
        ui.guard.put_up()


def _next_press(session: Session) -> Screen[int]:
    """Or NO_PRESS, once the coach or a challenge's expert has added a figure."""
    rows, experts, press = session.sheet.rows, len(session.expert_scores or ()), NO_PRESS
    while press == NO_PRESS and rows is session.sheet.rows and experts == len(session.expert_scores or ()):
        press = yield CHANGE
    return press


def _run(
    ui: Ui,
    session: Session,
    title: str,
    legend: tuple[str, str],
    reviews: "Sequence[int]",
    chat: "Sequence[Widget]",
) -> Screen[int]:
    """`legend` is for A and B."""
    a, b = legend
    coach_y = ui.height - chrome.LEGEND_HEIGHT - _COACH_HEIGHT
    totals_y = coach_y - _TOTALS_HEIGHT
    review_x = ui.width - chrome.MARGIN - _REVIEW_WIDTH
    against_par = Text(
        "", chrome.MARGIN, coach_y + _COACH_DOWN, review_x - chrome.MARGIN, theme.WHITE, align=LEFT
    )
    hands = _Hands(ui, session, totals_y)
    widgets: list[Widget] = [chrome.heading(ui.stage, title, _TITLE_Y), hands, chrome.footer(ui.stage, a, b)]
    widgets.append(Box(chrome.MARGIN, totals_y, ui.width - 2 * chrome.MARGIN, 1, theme.FAINT))
    if session.is_alone:
        widgets.append(against_par)
    onward = Text("", review_x, coach_y + _COACH_DOWN, _REVIEW_WIDTH, theme.GOLD, align=TO_THE_RIGHT)
    widgets.append(onward)
    if not hands.count:
        widgets.append(
            chrome.paragraph(ui.stage, "No hand is finished yet.", _ROWS_Y + _NO_HAND_DOWN, theme.SOFT)
        )
    widgets += _columns(ui, session, totals_y)
    _say_scores(ui, session)
    with ui.screen(widgets + list(chat)):
        if a:
            ui.guard.put_up()
        while True:
            against_par.set(hands.against_par(bool(reviews)), theme.WHITE)
            where = "Chat" if chat else "Review" if reviews and hands.hand_number() in reviews else ""
            onward.set(where and where + POINT_RIGHT, theme.GOLD)
            if reviews and session.expert_scores is None:
                yield from _explain_par(ui)
            press = yield from _next_press(session)
            if press == RIGHT and where == "Review":
                session.progress.highlighted = hands.hand_number()
            if press in (A, B) or (where and press == RIGHT):
                return press
            if press in (UP, DOWN):
                hands.select(hands.selected + (1 if press == DOWN else -1))
