"""The look of a playing card."""

import micropython
from micropython import const

from display.canvas import CENTRE, RIGHT, Canvas, rgb
from display.font import CARD, SMALL
from display.layout import choose
from display.sheets import DOG_EAR, NARROW_TEN, SUIT_SIGNS, TEN
from display.stage import Widget

WIDTH, HEIGHT, RADIUS = choose((31, 39, 4), (17, 28, 2))
ROW_CARDS = choose(7, 13)  # of a hand, which has a second row for any more
FACE_DOWN = const(-1)

PAPER = rgb(255, 255, 255)
_SHADOW = rgb(8, 28, 20)
_DOG_EAR_INK = rgb(255, 136, 0)
_BLACK, _RED = rgb(16, 16, 24), rgb(216, 16, 32)
# By suit: clubs, diamonds, spades, hearts.
FOUR_COLOURS = (rgb(0, 124, 48), rgb(16, 72, 224), _BLACK, _RED)
TWO_COLOURS = (_BLACK, _RED, _BLACK, _RED)

_RANK_SIGNS = tuple("23456789" + TEN + "JQKA")
_RANKS = const(13)
_TEN_RANK = const(8)
_RANK_TOP, _SUIT_TOP, _DOG_EAR_TOP = choose((3, 22, 29), (2, 17, 22))
_BACK_BORDER, _BACK_SIGN_TOP = choose((2, 13), (1, 9))
# A note goes beside a smaller suit, or under it on a longer card. The two others are from the card's middle.
NOTE_ROWS, _NOTED_SUIT_X, _NOTE_X = choose((0, -8, 7), (10, 0, 0))
_NOTED_SUIT_TOP, _NOTE_TOP = choose((24, 24), (18, 28))
_NARROWEST_FOR_A_TEN = const(16)
_EDGE, _GAP = 2, 2  # beside a row of cards, and between two


def spacing(screen_width: int, count: int, more_gap: int = 0) -> tuple[int, int]:
    """The pitch and the width of so many cards in a row. They are narrower if they must be."""
    pitch = min(WIDTH + _GAP + more_gap, (screen_width - 2 * _EDGE) // count)
    return pitch, min(WIDTH, pitch - 1)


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
            self.resize(self.width, HEIGHT + 1 + (NOTE_ROWS if note else 0))
            self.touch()

    def set_width(self, width: int) -> None:
        self.resize(width + 1, self.height)

    def draw(self, canvas: Canvas) -> None:
        # The shadow parts a card from one that it slides over.
        width, height = self.width - 1, self.height - 1
        canvas.fill(self.x + width, self.y + RADIUS, 1, height - RADIUS - 2, _SHADOW)
        canvas.fill(self.x + RADIUS, self.y + height, width - RADIUS - 2, 1, _SHADOW)
        self.draw_face(canvas, self.paper)

    # A whole hand is drawn at once, for which plain Python is too slow.
    @micropython.viper
    def draw_face(self, canvas: object, paper: int) -> object:
        x = int(self.x)
        y = int(self.y)
        width = int(self.width) - 1
        height = int(self.height) - 1
        number = int(self.number)
        middle = x + (width >> 1)
        canvas.box(x, y, width, height, RADIUS, paper)
        if number == FACE_DOWN:
            inset = int(_BACK_BORDER)
            radius = int(RADIUS) - 1
            canvas.box(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius, self._deck.back)
            canvas.text(SMALL, self._deck.back_sign, middle, y + int(_BACK_SIGN_TOP), PAPER, CENTRE)
            return
        ink = self._deck.inks[number // _RANKS]
        suit = SUIT_SIGNS[number // _RANKS]
        rank = _RANK_SIGNS[number % _RANKS]
        if number % _RANKS == _TEN_RANK and width < _NARROWEST_FOR_A_TEN:
            rank = NARROW_TEN
        if self.dog_eared and not self.note:
            canvas.text(SMALL, DOG_EAR, x + width, y + int(_DOG_EAR_TOP), _DOG_EAR_INK, RIGHT)
        canvas.text(CARD, rank, middle, y + int(_RANK_TOP), ink, CENTRE)
        if self.note:
            canvas.text(SMALL, suit, middle + int(_NOTED_SUIT_X), y + int(_NOTED_SUIT_TOP), ink, CENTRE)
            canvas.text(SMALL, self.note, middle + int(_NOTE_X), y + int(_NOTE_TOP), _BLACK, CENTRE)
        else:
            canvas.text(CARD, suit, middle, y + int(_SUIT_TOP), ink, CENTRE)
