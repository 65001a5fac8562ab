"""The mark of the card that is winning a trick: an edge round it, and a crown."""

from display import cards, sheets
from display.canvas import Canvas
from display.stage import Widget
from firmware.ui import theme

_EDGE = 2
_ABOVE = 14  # how far the crown's picture starts above the card
# Under a plate the crown is pushed this far along, into the gap between the plate's two numbers.
_ASKEW_X = 13


class Crown(Widget):
    def __init__(self) -> None:
        self._picture = sheets.picture("crown")
        super().__init__(0, 0, cards.WIDTH + 2 * _EDGE + _ASKEW_X, _ABOVE + cards.HEIGHT + _EDGE)

    def put_on(self, card: cards.Card, under_plate: bool = False) -> None:
        self.card = card
        self._askew = _ASKEW_X if under_plate else 0
        self.move(card.x - _EDGE, card.y - _ABOVE)

    def draw(self, canvas: Canvas) -> None:
        width = cards.WIDTH + 2 * _EDGE
        crown_x = self.x + (width - sheets.width(self._picture)) // 2 + self._askew
        canvas.picture(self._picture, crown_x, self.y)
        edge_y, radius = self.y + _ABOVE - _EDGE, cards.RADIUS + _EDGE
        canvas.box(self.x, edge_y, width, cards.HEIGHT + 2 * _EDGE, radius, theme.CROWN)
        self.card.draw_face(canvas, cards.PAPER)
