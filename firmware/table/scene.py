"""Everything on the table, and keeping it in step with the cards shown so far."""

from display import canvas, sheets
from display.canvas import Canvas
from display.cards import Card
from display.font import SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Text
from firmware.session.session import Session
from firmware.table import layout
from firmware.table.crown import Crown
from firmware.table.hand import Hand
from firmware.table.pass_button import PassButton
from firmware.table.plates import QUEEN_GONE, QUEEN_HELD, QUEEN_OUT, Plate, Signs
from firmware.ui import theme
from firmware.ui.chrome import Legend
from firmware.ui.context import Ui
from hearts_core import cards, scoring
from hearts_core.cards import HAND_SIZE, NO_SEAT, QUEEN_OF_SPADES, SEATS
from hearts_core.rules import ACROSS
from hearts_core.table import QUEEN_POINTS, Table
from hearts_core.view import PASSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_COUNTER_X, _COUNTER_Y, _COUNTER_WIDTH = choose((0, 4, 68), (1, 1, 52))
_LEGEND_UP, _PROMPT_DOWN = choose((1, 3), (0, 1))
# Under the top plate the crown is pushed this far along, into the gap between the plate's two numbers.
_CROWN_ASKEW = choose(13, 0)
_LEGEND_WIDTH, _LEGEND_HEIGHT = choose((82, 34), (62, 25))
_PASS_ARROWS = ("", sheets.ARROW_LEFT, sheets.ARROW_UP, sheets.ARROW_RIGHT)  # by pass offset
# A side with all the points is close to a moon with this many hearts, or with the queen and this many.
_MOON_HEARTS, _MOON_HEARTS_WITH_QUEEN = 6, 3


def _is_near_moon(table: Table, seat: int) -> bool:
    if not scoring.moon_is_open(table, seat):
        return False
    points = sum(table.points)
    has_no_queen = not cards.contains(table.gone, QUEEN_OF_SPADES) or points < QUEEN_POINTS
    return points >= (_MOON_HEARTS if has_no_queen else QUEEN_POINTS + _MOON_HEARTS_WITH_QUEEN)


class Prompt(Text):
    """What the table asks or tells, unless it has to say that A is being ignored.

    A second line grows upwards, over the table.
    """

    _is_a_ignored = False
    _wanted = ("", 0)

    def set(self, text: str, ink: int) -> None:
        bottom = self.y + (self.height or SMALL.line_height)
        Text.set(self, text, ink)
        self.move(self.x, bottom - (self.height or SMALL.line_height))

    def draw(self, canvas: Canvas) -> None:
        if self.height > SMALL.line_height:
            canvas.fill(self.x, self.y, self.width, SMALL.line_height, theme.PANEL)
        Text.draw(self, canvas)

    def say(self, text: str, ink: int) -> None:
        if self._is_a_ignored:
            self._wanted = (text, ink)
        else:
            self.set(text, ink)

    def show_a_ignored(self, is_ignored: bool) -> None:
        self._is_a_ignored = is_ignored
        if is_ignored:
            self._wanted = (self.text, self._ink)
            self.set("Tapping is ignored: pause, then A", theme.BAD)
        else:
            self.set(*self._wanted)


class Scene:
    def __init__(self, ui: Ui, session: Session, warning: "Callable[[], str]") -> None:
        self._warning = warning
        self._kind = session.kind
        self._has_aids = ui.settings["aids"]
        self.view = view = session.view
        self.cast = cast = session.cast
        # The game runs ahead of the animations. This is the table as far as they have got.
        self.shown = Table(view.rules)
        self.layout = spots = layout.Layout(ui.width, ui.height)
        self.hand = Hand(ui, spots, view)
        self.trick = [Card(ui.deck) for _ in range(SEATS)]  # by place
        self.crown = Crown()
        self.pass_button = PassButton(spots)
        self.prompt = Prompt("", 0, spots.prompt_y + _PROMPT_DOWN, ui.width, theme.GOLD)
        right = ui.width - spots.edge
        self.legend = Legend(
            right - _LEGEND_WIDTH, spots.corner_y - _LEGEND_UP, _LEGEND_WIDTH, _LEGEND_HEIGHT
        )
        self._counter = Text(
            "", spots.edge + _COUNTER_X, _COUNTER_Y, _COUNTER_WIDTH, theme.SOFT, align=canvas.LEFT
        )
        self.signs = Signs(*spots.signs)
        self.plates: list[Plate] = []  # by seat
        for seat in range(SEATS):
            box = spots.plates[self.place(seat)]
            at_side = self.place(seat) in (layout.LEFT, layout.RIGHT)
            self.plates.append(Plate(cast[seat], box, at_side, view.rules.partners and not at_side))
            self.plates[seat].shows_points = ui.settings["points"]
        prompt_bar = Box(0, spots.prompt_y, ui.width, layout.PROMPT_HEIGHT, theme.PANEL)
        self.widgets: list[Widget] = [self._counter, self.signs, self.legend, self.pass_button]
        for layer in (self.plates, (prompt_bar, self.prompt), self.hand.sprites, self.trick):
            self.widgets.extend(layer)
        self.widgets += [self.crown, self.hand.cursor]

    def place(self, seat: int) -> int:
        return (seat - self.view.seat) % SEATS

    def set_up(self, played: int | None = None) -> None:
        """Show the view as it stands, or the table as it stood after so many cards, with no animation."""
        shown, table = self.shown, self.view.table
        shown.copy_from(table)
        if played is not None and played < table.count:
            shown.reset(table.players[0])
            for at in range(played):
                shown.place(table.plays[at])
        self.hand.fill()
        for seat, plate in enumerate(self.plates):
            plate.show_thinking(False)
            plate.total = str(self.view.totals[seat])
        for card in self.trick:
            card.set_visible(False)
        for at in range(shown.count - shown.in_trick(), shown.count):
            place = self.place(shown.players[at])
            card = self.trick[place]
            card.restyle(shown.plays[at])
            card.move(*self.layout.trick[place])
            card.set_visible(True)
        self.refresh()

    def refresh(self, trick_complete: bool = False) -> None:
        """Update the plates and signs from `shown`. A complete trick is one not yet swept away."""
        shown, view = self.shown, self.view
        on_table = SEATS if trick_complete else shown.in_trick()
        leader = shown.players[shown.count - on_table] if on_table else NO_SEAT
        for seat, plate in enumerate(self.plates):
            points = plate.points if trick_complete else scoring.points_taken(shown, seat)
            near_moon = self._has_aids and _is_near_moon(shown, seat)
            plate.set(points, seat == shown.turn and not trick_complete, seat == leader, near_moon)
        if view.rules.partners:  # the plate has no room for both the word and the name
            partner, is_first_trick = view.seat ^ ACROSS, shown.count - on_table < SEATS
            self.plates[partner].set_label("Partner" if is_first_trick else self.cast[partner].label)
        if on_table:
            winning = self.place(shown.top_seat)
            self.crown.put_on(self.trick[winning], _CROWN_ASKEW if winning == layout.TOP else 0)
        self.crown.set_visible(on_table > 0)
        queen = QUEEN_HELD if view.holds(QUEEN_OF_SPADES) else QUEEN_OUT
        queen = QUEEN_GONE if cards.contains(shown.gone, QUEEN_OF_SPADES) else queen
        self.signs.set(shown.hearts_broken, queen if self._has_aids else "")
        warning = self._warning()
        step = (
            "Pass "
            if view.phase == PASSING
            else f"Trick {min((shown.count - on_table) // SEATS + 1, HAND_SIZE)}"
        )
        news, step = warning or self._kind, step + _PASS_ARROWS[view.pass_offset]
        counter = choose((news or f"Hand {view.hand_number}") + "\n" + step, news or step)
        self._counter.set(counter, theme.BAD if warning else theme.SOFT)

    def ask(self, text: str) -> None:
        self.prompt.say(text, theme.GOLD)

    def tell(self, text: str) -> None:
        self.prompt.say(text, theme.WHITE)
