"""Where things are on the table, in either layout and on a screen of any size.

The compact table has the hand in one row. That leaves no room above the top card, so its plate is beside it.
"""

from display import cards
from display.layout import choose, smallest

# Places, clockwise from the person at the buttons.
BOTTOM, LEFT, TOP, RIGHT = range(4)

PROMPT_HEIGHT = choose(19, 13)

_EDGE = choose(2, 0)
_PLATE_WIDTH, _PLATE_HEIGHT = choose((98, 32), (69, 23))
_SIDE_PLATE_WIDTH, _SIDE_PLATE_HEIGHT = choose((64, 52), (49, 27))
_PLATE_TWELFTHS = choose(0, 4)  # of any more width, by which a plate grows
_SIGNS_WIDTH = 68
_HAND_HEIGHT = choose(93, 40)
_ROW_PITCH = 44
_HEADROOM = choose(7, 12)  # above the first row, for a raised card and its ring
# Round the cards of a trick. Each needs room for its crown.
_TOP_CARD_Y, _ABOVE_BOTTOM_CARD, _BESIDE_CARD, _SIDE_CARD_SUNK = choose((36, 12, 5, 0), (8, 9, 3, 1))


class Layout:
    """Each gap takes a share of whatever the screen has beyond the smallest size."""

    def __init__(self, width: int, height: int) -> None:
        least_width, least_height = smallest()
        wider, taller = width - least_width, height - least_height
        self._width, self._more_gap = width, wider // 12
        self.middle = middle = width // 2

        hand_top = height - _HAND_HEIGHT - taller // 3
        self.prompt_y = hand_top - PROMPT_HEIGHT
        first_row = hand_top + _HEADROOM + taller // 10
        self.row_y = (first_row, first_row + _ROW_PITCH + taller // 10)

        self.edge = edge = _EDGE + wider // 10
        self.corner_y = corner_y = self.prompt_y - _PLATE_HEIGHT - _EDGE
        side_y = (self.prompt_y - _SIDE_PLATE_HEIGHT) // 2
        growth = wider * _PLATE_TWELFTHS // 12
        plate_width, side_width = _PLATE_WIDTH + growth, _SIDE_PLATE_WIDTH + growth
        top_x = choose(middle - plate_width // 2, width - edge - plate_width)
        # Each is its x, y, width and height.
        self.plates = (
            (edge, corner_y, plate_width, _PLATE_HEIGHT),
            (edge, side_y, side_width, _SIDE_PLATE_HEIGHT),
            (top_x, _EDGE, plate_width, _PLATE_HEIGHT),
            (width - edge - side_width, side_y, side_width, _SIDE_PLATE_HEIGHT),
        )
        # The counter is in the top left corner. The signs have the other, or share that one.
        self.signs = choose((width - edge - _SIGNS_WIDTH, _EDGE, _SIGNS_WIDTH), (edge, _EDGE, plate_width))

        x = middle - cards.WIDTH // 2
        north_y = _TOP_CARD_Y + taller // 8
        south_y = north_y + cards.HEIGHT + _ABOVE_BOTTOM_CARD + taller // 8
        across_y = side_y + _SIDE_PLATE_HEIGHT - cards.HEIGHT + _SIDE_CARD_SUNK
        spread = cards.WIDTH + _BESIDE_CARD + wider // choose(8, 20)
        self.trick = ((x, south_y), (x - spread, across_y), (x, north_y), (x + spread, across_y))
        self.deck = (x, (north_y + south_y) // 2)
        # Cards go to and come from a seat by way of the edge of the table behind it.
        self.exits = (
            (x, self.prompt_y),
            (-cards.WIDTH - 1, across_y),
            (x, -cards.HEIGHT - 1),
            (width, across_y),
        )

    def row(self, count: int) -> tuple[int, int, int]:
        """For so many of the hand's cards: the first one's x, their pitch and their width."""
        pitch, width = cards.spacing(self._width, count, self._more_gap)
        return self.middle - ((count - 1) * pitch + width) // 2, pitch, width
