"""The mark of the card that is winning a trick."""

from display import cards, sheets
from display.canvas import Canvas
from display.stage import Widget
from firmware import theme

_EDGE = 2
_ABOVE = 14  # how far the crown's picture starts above the card


class Crown(Widget):
    def __init__(self) -> None:
        super().__init__(0, 0, cards.WIDTH + 2 * _EDGE, _ABOVE + cards.HEIGHT + _EDGE)
        self._picture = sheets.load("crown")

    def put_on(self, card: cards.Card) -> None:
        self.card = card
        self.move(card.x - _EDGE, card.y - _ABOVE)

    def draw(self, canvas: Canvas) -> None:
        top = self.y + _ABOVE - _EDGE
        canvas.picture(self._picture, self.x + (self.width - sheets.width(self._picture)) // 2, self.y)
        canvas.box(self.x, top, self.width, cards.HEIGHT + 2 * _EDGE, cards.RADIUS + _EDGE, theme.CROWN)
        self.card.draw_face(canvas, cards.PAPER)
