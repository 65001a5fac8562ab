"""The mark of the card that is winning a trick: an edge round it, and a crown."""

from display import cards, sheets
from display.canvas import Canvas
from display.stage import Widget
from firmware import theme

_EDGE = 2
_ABOVE = 14  # how far the crown's picture starts above the card


class Crown(Widget):
    def __init__(self) -> None:
        self._picture = sheets.load("crown")
        width = cards.WIDTH + 2 * _EDGE + sheets.width(self._picture)
        super().__init__(0, 0, width, _ABOVE + cards.HEIGHT + _EDGE)

    def put_on(self, card: cards.Card, beside: bool = False) -> None:
        """`beside` is for a card with no room above it."""
        self.card = card
        self._beside = beside
        self.move(card.x - _EDGE, card.y - _ABOVE)

    def draw(self, canvas: Canvas) -> None:
        top, width = self.y + _ABOVE - _EDGE, cards.WIDTH + 2 * _EDGE
        if self._beside:
            canvas.picture(self._picture, self.x + width, top - _EDGE)
        else:
            canvas.picture(self._picture, self.x + (width - sheets.width(self._picture)) // 2, self.y)
        canvas.box(self.x, top, width, cards.HEIGHT + 2 * _EDGE, cards.RADIUS + _EDGE, theme.CROWN)
        self.card.draw_face(canvas, cards.PAPER)
