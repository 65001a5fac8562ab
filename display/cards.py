"""The look of a playing card."""

import micropython
from micropython import const

from display.canvas import CENTRE, LEFT, RIGHT, Canvas, rgb
from display.font import LARGE, SMALL
from display.sheets import DOG_EAR, SUIT_SIGNS, TEN
from display.stage import Widget

WIDTH = const(31)
HEIGHT = const(39)
RADIUS = const(4)
FACE_DOWN = const(-1)

PAPER = rgb(255, 255, 255)
_SHADOW = rgb(8, 28, 20)
_DOG_EAR_INK = rgb(255, 136, 0)
_BLACK, _RED = rgb(16, 16, 24), rgb(216, 16, 32)
# By suit: clubs, diamonds, spades, hearts.
FOUR_COLOURS = (rgb(0, 124, 48), rgb(16, 72, 224), _BLACK, _RED)
TWO_COLOURS = (_BLACK, _RED, _BLACK, _RED)

RANK_SIGNS = tuple("23456789" + TEN + "JQKA")
_RANK_TOP = const(3)
_SUIT_TOP = const(22)
_NOTE_TOP = const(24)
_NOTE_MIDDLE = const(22)
_DOG_EAR_TOP = const(29)
_BACK_SIGN_TOP = const(13)
_RANKS = const(13)
_BACK_BORDER = const(2)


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

    # A whole hand is drawn at once, and Python would take each call's frame from the heap, which is slow.
    @micropython.viper
    def draw_face(self, canvas: object, paper: int) -> object:
        x = int(self.x)
        y = int(self.y)
        number = int(self.number)
        middle = x + WIDTH // 2
        canvas.box(x, y, WIDTH, HEIGHT, RADIUS, paper)
        if number == FACE_DOWN:
            inset = _BACK_BORDER
            canvas.box(
                x + inset, y + inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, RADIUS - 1, self._deck.back
            )
            canvas.text(SMALL, self._deck.back_sign, middle, y + _BACK_SIGN_TOP, PAPER, CENTRE)
            return
        ink = self._deck.inks[number // _RANKS]
        suit = SUIT_SIGNS[number // _RANKS]
        if self.dog_eared and not self.note:
            canvas.text(SMALL, DOG_EAR, x + WIDTH, y + _DOG_EAR_TOP, _DOG_EAR_INK, RIGHT)
        canvas.text(LARGE, RANK_SIGNS[number % _RANKS], middle, y + _RANK_TOP, ink, CENTRE)
        if self.note:
            canvas.text(SMALL, suit, x + 1, y + _NOTE_TOP, ink, LEFT)
            canvas.text(SMALL, self.note, x + _NOTE_MIDDLE, y + _NOTE_TOP, _BLACK, CENTRE)
        else:
            canvas.text(LARGE, suit, middle, y + _SUIT_TOP, ink, CENTRE)
