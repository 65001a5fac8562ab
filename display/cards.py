"""The look of a playing card."""

from display.canvas import CENTRE, LEFT, Canvas, rgb
from display.font import LARGE, SMALL
from display.sheets import DOG_EAR, SUIT_SIGNS, TEN
from display.stage import Widget

WIDTH = 31
HEIGHT = 39
RADIUS = 4
FACE_DOWN = -1

PAPER = rgb(255, 255, 255)
_SHADOW = rgb(8, 28, 20)
_DOG_EAR_INK = rgb(255, 136, 0)
_BLACK, _RED = rgb(16, 16, 24), rgb(216, 16, 32)
# By suit: clubs, diamonds, spades, hearts.
FOUR_COLOURS = (rgb(0, 124, 48), rgb(16, 72, 224), _BLACK, _RED)
TWO_COLOURS = (_BLACK, _RED, _BLACK, _RED)

RANK_SIGNS = tuple("23456789" + TEN + "JQKA")
_RANK_TOP = 3
_SUIT_TOP = 22
_NOTE_TOP, _NOTE_MIDDLE = 24, 22
_BACK_BORDER = 2


class Deck:
    """What all the cards have in common."""

    def __init__(self) -> None:
        self.inks = FOUR_COLOURS
        self.back = rgb(200, 32, 56)
        self.back_sign = SUIT_SIGNS[-1]


class Card(Widget):
    """A card numbered `suit * 13 + rank`, or FACE_DOWN. Its shadow takes one more row and column."""

    def __init__(self, deck: Deck, number: int = FACE_DOWN, x: int = 0, y: int = 0) -> None:
        super().__init__(x, y, WIDTH + 1, HEIGHT + 1)
        self._deck = deck
        self.number = number
        self.paper = PAPER
        self.dog_eared = False
        self.note = ""  # a sign or two beside the suit

    def restyle(self, number: int, paper: int = PAPER, dog_eared: bool = False, note: str = "") -> None:
        if number != self.number or paper != self.paper or dog_eared != self.dog_eared or note != self.note:
            self.number = number
            self.paper = paper
            self.dog_eared = dog_eared
            self.note = note
            self.touch()

    def draw(self, canvas: Canvas) -> None:
        # The shadow parts a card from one that it slides over.
        canvas.fill(self.x + WIDTH, self.y + RADIUS, 1, HEIGHT - RADIUS - 2, _SHADOW)
        canvas.fill(self.x + RADIUS, self.y + HEIGHT, WIDTH - RADIUS - 2, 1, _SHADOW)
        self.draw_face(canvas, self.paper)

    def draw_face(self, canvas: Canvas, paper: int) -> None:
        x, y, deck = self.x, self.y, self._deck
        middle = x + WIDTH // 2
        canvas.box(x, y, WIDTH, HEIGHT, RADIUS, paper)
        if self.number == FACE_DOWN:
            inset = _BACK_BORDER
            canvas.box(x + inset, y + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, RADIUS - 1, deck.back)
            canvas.text(SMALL, deck.back_sign, middle, y + (HEIGHT - SMALL.cap_height) // 2, PAPER, CENTRE)
            return
        suit = self.number // len(RANK_SIGNS)
        ink = deck.inks[suit]
        if self.dog_eared and not self.note:
            canvas.text(SMALL, DOG_EAR, x + WIDTH - SMALL.width(DOG_EAR), y + HEIGHT - 10, _DOG_EAR_INK, LEFT)
        canvas.text(LARGE, RANK_SIGNS[self.number % len(RANK_SIGNS)], middle, y + _RANK_TOP, ink, CENTRE)
        if self.note:
            canvas.text(SMALL, SUIT_SIGNS[suit], x + 1, y + _NOTE_TOP, ink, LEFT)
            canvas.text(SMALL, self.note, x + _NOTE_MIDDLE, y + _NOTE_TOP, _BLACK, CENTRE)
        else:
            canvas.text(LARGE, SUIT_SIGNS[suit], middle, y + _SUIT_TOP, ink, CENTRE)
