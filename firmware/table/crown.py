"""The mark of the card that is winning a trick: an edge round it, and a crown."""

from display import cards, sheets
from display.canvas import Canvas
from display.layout import choose
from display.stage import Widget
from firmware.ui import theme

_EDGE = choose(2, 1)
_ABOVE = choose(14, 8)  # how far the crown's picture starts above the card


class Crown(Widget):
    def __init__(self) -> None:
        self._picture = sheets.picture("crown")
        super().__init__(0, 0, 0, 0)

    def put_on(self, card: cards.Card, across: int = 0, down: int = 0) -> None:
        """The crown itself is pushed so far from its place, where something else is in the way."""
        self.card = card
        self._across, self._down = across, down
        self.resize(cards.WIDTH + 2 * _EDGE + across, _ABOVE + cards.HEIGHT + _EDGE)
        self.move(card.x - _EDGE, card.y - _ABOVE)

    def draw(self, canvas: Canvas) -> None:
        width = cards.WIDTH + 2 * _EDGE
        crown_x = self.x + (width - sheets.width(self._picture)) // 2 + self._across
        canvas.picture(self._picture, crown_x, self.y + self._down)
        edge_y, radius = self.y + _ABOVE - _EDGE, cards.RADIUS + _EDGE
        canvas.box(self.x, edge_y, width, cards.HEIGHT + 2 * _EDGE, radius, theme.CROWN)
        self.card.draw_face(canvas, cards.PAPER)
