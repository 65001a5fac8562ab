"""Everything on the table, and keeping it in step with the cards shown so far."""

from display import canvas
from display.cards import Card
from display.stage import Widget
from display.widgets import Box, Text
from firmware.session.session import Session
from firmware.table import layout
from firmware.table.crown import Crown
from firmware.table.hand import Hand
from firmware.table.pass_button import PassButton
from firmware.table.plates import HeartsSign, Plate
from firmware.ui import theme
from firmware.ui.chrome import Legend
from firmware.ui.context import Ui
from hearts_core import scoring
from hearts_core.cards import HAND_SIZE, NO_SEAT, SEATS
from hearts_core.rules import ACROSS
from hearts_core.table import Table
from hearts_core.view import PASSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_COUNTER_WIDTH = 68
_LEGEND_WIDTH, _LEGEND_HEIGHT = 82, 34


class Prompt(Text):
    """What the table asks or tells, unless it has to say that A is being ignored."""

    _is_a_ignored = False
    _wanted = ("", 0)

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
        self._is_practice = session.is_practice
        self.view = view = session.view
        self.cast = cast = session.cast
        # The game runs ahead of the animations. This is the table as far as they have got.
        self.shown = Table(view.rules)
        self.layout = spots = layout.Layout(ui.width, ui.height)
        self.hand = Hand(ui, spots, view)
        self.trick = [Card(ui.deck) for _ in range(SEATS)]  # by place
        self.crown = Crown()
        self.pass_button = PassButton(spots)
        self.prompt = Prompt("", 0, spots.prompt_y + 3, ui.width, theme.GOLD)
        right = ui.width - spots.edge
        self.legend = Legend(right - _LEGEND_WIDTH, spots.corner_y - 1, _LEGEND_WIDTH, _LEGEND_HEIGHT)
        self._counter = Text("", spots.edge, 4, _COUNTER_WIDTH, theme.SOFT, align=canvas.LEFT)
        self._hearts = HeartsSign(right - HeartsSign.WIDTH, 2)
        self.plates: list[Plate] = []  # by seat
        for seat in range(SEATS):
            x, y = spots.plates[self.place(seat)]
            at_side = self.place(seat) in (layout.LEFT, layout.RIGHT)
            self.plates.append(Plate(cast[seat], x, y, at_side, view.rules.partners and not at_side))
        prompt_bar = Box(0, spots.prompt_y, ui.width, layout.PROMPT_HEIGHT, theme.PANEL)
        self.widgets: list[Widget] = [self._counter, self._hearts, self.legend, self.pass_button]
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
            plate.set(points, seat == shown.turn and not trick_complete, seat == leader)
        if view.rules.partners:  # the plate has no room for both the word and the name
            partner, is_first_trick = view.seat ^ ACROSS, shown.count - on_table < SEATS
            self.plates[partner].set_label("Partner" if is_first_trick else self.cast[partner].label)
        if on_table:
            winning = self.place(shown.top_seat)
            self.crown.put_on(self.trick[winning], under_plate=winning == layout.TOP)
        self.crown.set_visible(on_table > 0)
        self._hearts.set(shown.hearts_broken)
        warning = self._warning()
        counter = warning or ("Practice" if self._is_practice else f"Hand {view.hand_number}")
        if view.phase != PASSING:
            counter += f"\nTrick {min((shown.count - on_table) // SEATS + 1, HAND_SIZE)}"
        self._counter.set(counter, theme.BAD if warning else theme.SOFT)

    def ask(self, text: str) -> None:
        self.prompt.say(text, theme.GOLD)

    def tell(self, text: str) -> None:
        self.prompt.say(text, theme.WHITE)
